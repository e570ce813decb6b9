use strikeball::Notation::{self, Ab, Bagels, BullsCows, Korean, Pnz, StrikeBall};

use crate::common::*;

const NOTATIONS: [Notation; 6] = [Pnz, StrikeBall, Ab, Korean, BullsCows, Bagels];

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
        ]
    );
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
    ] {
        for text in texts {
            assert_eq!(notation.parse(text), Ok(feedback(strikes, balls)), "{text:?}");
        }
    }
}

#[test]
fn a_bad_answer_is_refused_with_its_cause() {
    for (notation, text, message) in [
        (StrikeBall, " \n", "the answer is empty"),
        (StrikeBall, "1S1S", "the count at place 3 was given already"),
        (StrikeBall, "0B 1S 0B", "the count at place 7 was given already"),
        (StrikeBall, "S", "a number is missing at place 1"),
        (StrikeBall, "1S B", "a number is missing at place 4"),
        (StrikeBall, "9S9B", "the counts add up to more than 15"),
        (StrikeBall, "300S", "the counts add up to more than 15"),
        (StrikeBall, "256S256B", "the counts add up to more than 15"),
        (StrikeBall, "1S2", "the answer stops before its last word"),
        (StrikeBall, "1S,", "the answer stops before its last word"),
        (StrikeBall, "1 0S", "'0' at place 3 does not belong in the answer"),
        (StrikeBall, "-1S", "'-' at place 1 does not belong in the answer"),
        (StrikeBall, "1S,,2B", "',' at place 4 does not belong in the answer"),
        (StrikeBall, "OUT 1S", "'1' at place 5 does not belong in the answer"),
        (StrikeBall, "1S OUT", "'O' at place 4 does not belong in the answer"),
        (Pnz, "ZP", "'P' at place 2 does not belong in the answer"),
        (Pnz, "2P", "'2' at place 1 does not belong in the answer"),
        (Pnz, "P\x07", r"'\u{7}' at place 2 does not belong in the answer"),
        (Pnz, &"P".repeat(256), "the counts add up to more than 15"),
        (Pnz, &format!("{:257}", "P"), "the answer is too long: over 256 bytes"),
    ] {
        assert_eq!(notation.parse(text).unwrap_err().to_string(), message, "{text:?}");
    }
    for text in ["", "1S1S", "ZP", "S", "9S9B", "300S"] {
        assert!(NOTATIONS.iter().all(|notation| notation.parse(text).is_err()), "{text:?}");
    }
}
