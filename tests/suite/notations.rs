use strikeball::Notation::{
    self, Ab, Bagels, BlackWhite, BullsCows, HitBlow, Korean, Pnz, StrikeBall,
};

use crate::common::*;

const NOTATIONS: [Notation; 8] =
    [Pnz, StrikeBall, Ab, Korean, BullsCows, Bagels, BlackWhite, HitBlow];

#[test]
fn each_notation_is_written_as_its_players_do() {
    let answers = [(0, 0), (1, 0), (0, 2), (1, 2), (3, 0)].map(|(s, b)| feedback(s, b));
    let written = NOTATIONS.map(|n| answers.map(|answer| n.render(answer).to_string()).join("|"));
    assert_eq!(
        written,
        [
            "Z|P|NN|PNN|PPP",
            "OUT|1S0B|0S2B|1S2B|3S0B",
            "0A0B|1A0B|0A2B|1A2B|3A0B",
            "낫싱|1스트라이크|2볼|2볼 1스트라이크|3스트라이크",
            "0 bulls 0 cows|1 bull 0 cows|0 bulls 2 cows|1 bull 2 cows|3 bulls 0 cows",
            "Bagels|Fermi|Pico Pico|Fermi Pico Pico|Fermi Fermi Fermi",
            "0 black 0 white|1 black 0 white|0 black 2 white|1 black 2 white|3 black 0 white",
            "0 Hit 0 Blow|1 Hit 0 Blow|0 Hit 2 Blow|1 Hit 2 Blow|3 Hit 0 Blow",
        ]
    );
    assert_eq!(Notation::ALL, NOTATIONS);
    assert_eq!(BullsCows.render(feedback(10, 1)).to_string(), "10 bulls 1 cow");
}

#[test]
fn every_feedback_survives_every_notation_and_no_other_misreads_it() {
    for (notation, answer) in
        NOTATIONS.into_iter().flat_map(|n| every_feedback().map(move |f| (n, f)))
    {
        let text = notation.render(answer).to_string();
        assert_eq!(notation.parse(&text), Ok(answer), "{text}");
        assert!(
            NOTATIONS.iter().filter_map(|other| other.parse(&text).ok()).all(|read| read == answer)
        );
    }
}

#[test]
fn the_ready_texts_are_those_of_the_reference() {
    for answer in every_feedback() {
        let (strikes, balls) = (answer.strikes().into(), answer.balls().into());
        let wanted = [naive::strike_ball(strikes, balls), naive::pnz(strikes, balls)];
        assert_eq!([answer.as_str(), answer.as_pnz()], wanted);
        assert_eq!([StrikeBall, Pnz].map(|it| it.render(answer).to_string()), wanted);
        assert_eq!(answer.to_string(), wanted[0]);
    }
}

#[test]
fn the_fast_path_reads_what_the_full_parser_does() {
    let written = NOTATIONS
        .iter()
        .flat_map(|it| every_feedback().map(|answer| it.render(answer).to_string()));
    for text in written.chain(
        ["", "9S9B", "0볼", "0볼 0스트라이크", &"P".repeat(16), &"N".repeat(250)].map(String::from),
    ) {
        let other_case =
            text.chars().map(|c| if c.is_ascii() { char::from(c as u8 ^ 0x20) } else { c });
        let cut = text.char_indices().map(|(end, _)| text[..end].to_owned());
        let changed = [
            text.to_lowercase(),
            text.to_uppercase(),
            text.replace('1', ":"),
            text.replace(' ', ""),
            other_case.collect(),
        ];
        for start in cut.chain(changed).chain([text.clone()]) {
            for text in ["", "\n", "\r\n", " ", "1", "s"].map(|end| format!("{start}{end}")) {
                for notation in NOTATIONS {
                    // An invisible character at the end sends any text to the full parser.
                    assert_eq!(
                        notation.parse(&text),
                        notation.parse(&format!("{text}\u{200b}")),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn answers_are_read_as_they_are_typed() {
    for (notation, texts, strikes, balls) in [
        (
            StrikeBall,
            &["1s2b", "1S 2B", "2B1S", "１Ｓ２Ｂ", "1 s , 2 b", "\u{feff}1S，٢B\r\n"][..],
            1,
            2,
        ),
        (StrikeBall, &["2B", "02b", "0s2b"], 0, 2),
        (StrikeBall, &["out", "0S0B", "0s", " ＯＵＴ "], 0, 0),
        (Pnz, &["np", "P N", "p,n"], 1, 1),
        (Pnz, &["z"], 0, 0),
        (Ab, &["4A"], 4, 0),
        (Korean, &["1 스트라이크 1볼", "1볼, 1스트라이크"], 1, 1),
        (Korean, &["아웃", "0볼"], 0, 0),
        (BullsCows, &["1 Bull, 2 Cows", "2cow1bulls"], 1, 2),
        (Bagels, &["pico fermi PICO", "FermiPicoPico"], 1, 2),
        (
            BullsCows,
            &["1 bull and 2 cows", "Bulls: 1, Cows: 2", "1 bull(s), 2 cow(s).", "1B 2C"],
            1,
            2,
        ),
        (
            BullsCows,
            &["cows 2 bulls 1", "B=1; C=2", "2c/1b", "\u{200f}1 bu\u{ad}ll & 2 cows!!"],
            1,
            2,
        ),
        (BullsCows, &["4 cows, 2 bulls"], 2, 4),
        (StrikeBall, &["1 strike 2 balls", "1 Strike(s), 2 Ball(s)!", "S1 B2", "1️⃣S2️⃣B"], 1, 2),
        (StrikeBall, &["1S 1B 1O", "1 out, 1 ball, 1 strike", "Out: 1 Strike: 1 Ball: 1"], 1, 1),
        (StrikeBall, &["Out!", "3 Out", "3 outs", "0S 0O"], 0, 0),
        (
            Korean,
            &["1스트라이크 1볼 1아웃", "1스 1볼", "1\u{1109}\u{1173} 1\u{1107}\u{1169}\u{11af}"],
            1,
            1,
        ),
        (BlackWhite, &["1 black 2 white", "1 black and 2 whites", "1b2w"], 1, 2),
        (
            HitBlow,
            &[
                "1 Hit 2 Blow",
                "1ヒット2ブロー",
                "1EAT-2BITE",
                "1H2B",
                "1ﾋｯﾄ､2ﾌﾞﾛｰ｡",
                "1ヒット2フ\u{3099}ロー",
            ],
            1,
            2,
        ),
    ] {
        for text in texts {
            assert_eq!(notation.parse(text), Ok(feedback(strikes, balls)), "{text:?}");
            let mut readings = NOTATIONS.iter().filter_map(|other| other.parse(text).ok());
            assert!(readings.all(|read| read == feedback(strikes, balls)), "{text:?}");
        }
    }
}

#[test]
fn a_bad_answer_is_refused_with_its_cause() {
    for (notation, text, message) in [
        (StrikeBall, " \n", "the answer is empty"),
        (StrikeBall, "1S1S", "the count at place 3 was already given"),
        (StrikeBall, "0B 1S 0B", "the count at place 7 was already given"),
        (StrikeBall, "S", "a number is missing at place 1"),
        (StrikeBall, "1S B", "a number is missing at place 4"),
        (StrikeBall, "9S9B", "the counts add up to more than 15"),
        (StrikeBall, "300S", "the counts add up to more than 15"),
        (StrikeBall, "256S256B", "the counts add up to more than 15"),
        (StrikeBall, "1S2", "the answer is not finished"),
        (StrikeBall, "1S,", "the answer is not finished"),
        (StrikeBall, "1 0S", "'0' at place 3 does not belong in the answer"),
        (StrikeBall, "-1S", "'-' at place 1 does not belong in the answer"),
        (StrikeBall, "1S,,2B", "',' at place 4 does not belong in the answer"),
        (StrikeBall, "OUT 1S", "'1' at place 5 does not belong in the answer"),
        (StrikeBall, "1S OUT", "'O' at place 4 does not belong in the answer"),
        (StrikeBall, "1O 2O", "the count at place 4 was already given"),
        (StrikeBall, "0 out", "the part at place 1 could mean two things; give both counts"),
        (StrikeBall, "S: 1, 2B", "'2' at place 7 does not belong in the answer"),
        (StrikeBall, "1S. 2B", "'.' at place 3 does not belong in the answer"),
        (BullsCows, " 1B", "the part at place 2 could mean two things; give both counts"),
        (BlackWhite, "2w", "the part at place 1 could mean two things; give both counts"),
        (BullsCows, "1 bull and", "the answer is not finished"),
        (Korean, "1\u{3164}볼", r"'\u{3164}' at place 2 does not belong in the answer"),
        (Pnz, "ZP", "'P' at place 2 does not belong in the answer"),
        (Pnz, "2P", "'2' at place 1 does not belong in the answer"),
        (Pnz, "1P2N", "'1' at place 1 does not belong in the answer"),
        (Pnz, "P\x07", r"'\u{7}' at place 2 does not belong in the answer"),
        (Pnz, &"P".repeat(256), "the counts add up to more than 15"),
        (Pnz, &format!("{:257}", "P"), "the answer is too long: over 256 bytes"),
    ] {
        assert_eq!(notation.parse(text).unwrap_err().to_string(), message, "{text:?}");
    }
    for text in ["", "1S1S", "ZP", "S", "9S9B", "300S", "2 1", "12", "2 hits, 2 misses"] {
        assert!(NOTATIONS.iter().all(|notation| notation.parse(text).is_err()), "{text:?}");
    }
}

proptest::proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_text_means_different_things_in_two_notations(
        text in "([0-2]?(s|b|a|c|w|h|o|p|n|z|out|ball|bull|black|bite|and|:|-) ?[0-2]?){1,3}",
    ) {
        let readings: Vec<_> =
            NOTATIONS.iter().filter_map(|notation| notation.parse(&text).ok()).collect();
        proptest::prop_assert!(readings.windows(2).all(|pair| pair[0] == pair[1]));
    }
}

#[test]
fn korean_reads_each_spelling_of_nothing_but_not_a_walk() {
    for text in ["낫싱", "나씽", "낫씽", "나싱!"] {
        assert_eq!(Notation::Korean.parse(text), Ok(feedback(0, 0)));
    }
    // It may mean four balls.
    assert!(Notation::Korean.parse("포볼").is_err());
}
