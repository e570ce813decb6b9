use proptest::prelude::*;
use strikeball::{Feedback, Wording};

use crate::common::*;

const RUSSIAN: Wording<'_> =
    Wording::counted(&["бык", "быка", "быков"], &["корова", "коровы", "коров"]);
const PEGS: Wording<'_> = Wording::repeated(&["●"], &["○"]);
const SIGNS: Wording<'_> = Wording::repeated(&["+"], &["-"]).with_out(&["0", "none"]);

#[test]
fn a_wording_is_written_in_its_first_words() {
    let spaced = Wording::repeated(&["yes", "y"], &["?"]);
    let long_ball = Wording::repeated(&["!"], &["no"]);
    let wordings = [RUSSIAN, RUSSIAN.with_out(&["мимо"]), PEGS, SIGNS, spaced, long_ball];
    let written = wordings.map(|wording| {
        [(0, 0), (1, 2), (2, 1)].map(|(s, b)| wording.render(feedback(s, b)).to_string()).join("|")
    });
    assert_eq!(
        written,
        [
            "0 быка 0 коровы|1 бык 2 коровы|2 быка 1 корова",
            "мимо|1 бык 2 коровы|2 быка 1 корова",
            "|●○○|●●○",
            "0|+--|++-",
            "|yes ? ?|yes yes ?",
            "|! no no|! ! no",
        ]
    );
}

#[test]
fn a_wording_is_read_as_forgivingly_as_a_notation() {
    for (wording, text) in [
        (RUSSIAN, "1 БЫК, 2 коровы"),
        (RUSSIAN, "Коров: ２; быков: 1."),
        (PEGS, "○●○"),
        (PEGS, "● ○, ○\u{fe0f}!"),
        (SIGNS, "- + -"),
    ] {
        assert_eq!(wording.parse(text), Ok(feedback(1, 2)), "{text}");
    }
    assert_eq!([PEGS.parse(" "), SIGNS.parse("None!")], [Ok(Feedback::OUT); 2]);
}

#[test]
fn a_turkish_wording_pairs_each_i_with_its_own_capital() {
    let turkish = Wording::counted(&["artı"], &["eksi"]);
    assert_eq!(turkish.parse("1 ARTI 2 EKSİ"), Ok(feedback(1, 2)));
    assert_eq!(Wording::counted(&["fija"], &["pica"]).parse("1 FIJA"), Ok(feedback(1, 0)));
}

#[test]
fn what_a_wording_cannot_tell_is_refused() {
    for (wording, text, message) in [
        (RUSSIAN, "2 1", "'1' at place 3 does not belong in the answer"),
        (RUSSIAN.with_out(&["0"]), "0 быков 1 x", "'x' at place 11 does not belong in the answer"),
        (RUSSIAN, "", "the answer is empty"),
        (SIGNS, "", "the answer is empty"),
        (PEGS, "●x", "'x' at place 2 does not belong in the answer"),
        (PEGS, &format!("{:255}", "●"), "the answer is too long: over 256 bytes"),
        (
            Wording::counted(&["bull", "b"], &["ball", "b"]),
            "2 b",
            "the part at place 3 could mean two things; give both counts",
        ),
        (
            Wording::repeated(&[&"x".repeat(99)], &["y"]),
            &"y".repeat(1501),
            "the answer is too long: over 1500 bytes",
        ),
    ] {
        assert_eq!(wording.parse(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_bad_wording_is_refused_with_its_list_and_its_place() {
    let messages = [
        Wording::try_counted(&[], &[]),
        Wording::try_repeated(&["a"], &[]),
        Wording::try_repeated(&["\u{200b}"], &["b"]),
        PEGS.try_with_out(&["x", "y", " "]),
    ];
    assert_eq!(
        messages.map(|result| result.unwrap_err().to_string()),
        [
            "there is no word for a strike",
            "there is no word for a ball",
            "word 1 for a strike is blank",
            "word 3 for OUT is blank"
        ]
    );
}

#[test]
#[should_panic = "needs a word"]
fn an_empty_list_panics() {
    let _ = Wording::counted(&["a"], &[]);
}

#[test]
#[should_panic = "is blank"]
fn a_blank_word_panics() {
    let _ = PEGS.with_out(&["x", " "]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_feedback_in_any_wording_is_read_back(
        words in prop::collection::btree_set(prop_oneof!["[ansdя●볼.!,-]{1,3}", "[а-я]{20}"], 5)
            .prop_map(Vec::from_iter)
            .prop_shuffle(),
        is_counted: bool,
        has_out: bool,
    ) {
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let wording = if is_counted {
            Wording::counted(&words[..2], &words[2..4])
        } else {
            Wording::repeated(&words[..1], &words[1..2])
        };
        // In a row with no spaces, such a word could be the other two.
        let is_clear = is_counted || words[4].chars().any(|c| !words[..2].concat().contains(c));
        let wording = if has_out && is_clear { wording.with_out(&words[4..]) } else { wording };
        for feedback in every_feedback() {
            let text = wording.render(feedback).to_string();
            prop_assert_eq!(wording.parse(&text.to_uppercase()), Ok(feedback), "{}", text);
        }
    }
}
