use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;
use strikeball::error::{AlphabetError, ParseRulesError};
use strikeball::{Alphabet, Counting, LeadingZero, Notation, Repeats, Rules};

use crate::common::*;

#[test]
fn rules_are_read_by_name_or_by_their_parts() {
    let hex = Rules::new(6, Alphabet::radix(16), Repeats::InGuess)
        .with_leading_zero(LeadingZero::Never)
        .with_counting(Counting::StrikesOnly);
    let pegs = Rules::new(4, Alphabet::new("RGBYOP"), Repeats::Anywhere);
    for (text, rules) in [
        ("PNZ", Rules::PNZ),
        ("baseball", Rules::BASEBALL),
        ("BASEBALL_LENIENT", Rules::BASEBALL_LENIENT),
        ("Bulls and Cows", Rules::BULLS_AND_COWS),
        (" bulls-and-cows\r\n", Rules::BULLS_AND_COWS),
        ("mastermind", Rules::MASTERMIND),
        ("Wordle", Rules::new(5, Alphabet::LETTERS, Repeats::Anywhere)),
        ("4 of 0-9", Rules::BULLS_AND_COWS),
        ("\u{feff}４ ＯＦ ０－９", Rules::BULLS_AND_COWS),
        ("4 of RGBYOP, repeats anywhere", pegs),
        ("4 of R, G, B,Y , O-P, repeats anywhere", pegs),
        ("6 of 0-9A-F, repeats in guess, leading zero never, counting strikes only", hex),
        ("6 of a-f0-9,Counting Strikes_Only、leading-zero never , repeats in-guess", hex),
        ("pnz, counting per guess symbol", Rules::PNZ.with_counting(Counting::PerGuessSymbol)),
    ] {
        assert_eq!(text.parse(), Ok(rules), "{text}");
    }
    assert_eq!(
        hex.to_string(),
        "6 of 0-9A-F, repeats in guess, leading zero never, counting strikes only"
    );
    assert_eq!(
        [Rules::BASEBALL, pegs].map(|rules| rules.to_string()),
        ["3 of 1-9", "4 of BGOPRY, repeats anywhere"]
    );
    assert_eq!(Alphabet::new("01345689ABXYZ").to_string(), "013-689ABX-Z");
}

#[test]
fn bad_rules_are_refused_with_their_cause() {
    const GAMES: &str = r#"is not one of: pnz, baseball, baseball lenient, bulls and cows, mastermind, wordle; other rules are written like "4 of 0-9""#;
    const RANGE: &str = "'-' at place 7 needs a lower symbol before it and a higher one after it";
    for (text, message) in [
        ("4 of 9-0", RANGE),
        ("4 of 0-0", RANGE),
        ("4 of 0-", RANGE),
        ("4 of A-ZE", "'E' at place 9 is already in the alphabet"),
        ("4 of 0-9 repeats never", "' ' at place 9 is not one of 0-9 and A-Z"),
        ("4 of 0-9A, B", "',' at place 10 is not one of 0-9 and A-Z"),
        ("2 of 1, 2, 1", "'1' at place 12 is already in the alphabet"),
        ("2 of 1, 2, 10", r#"the option "10" is not one of: repeats, leading zero, counting"#),
        ("4 of A", "an alphabet has 2 to 36 symbols, not 1"),
        ("11 of A-Z", "a code has 1 to 10 symbols, not 11"),
        ("4 of 1-3", "a secret needs 4 different symbols, but the alphabet has only 3"),
        (
            "4 of 0-9, repeats",
            r#"repeats needs a value, and "" is not one of: never, in guess, anywhere"#,
        ),
        (
            "pnz, leading zero maybe",
            r#"leading zero needs a value, and "maybe" is not one of: never, in guess, anywhere"#,
        ),
        ("4 of 0-9, repeats never, repeats anywhere", "repeats is given twice"),
        ("pnz, hard", r#"the option "hard" is not one of: repeats, leading zero, counting"#),
        ("baseballs\x07", &format!(r#""baseballs\u{{7}}" {GAMES}"#)),
        ("baseball-", &format!(r#""baseball-" {GAMES}"#)),
        ("4x6", &format!(r#""4x6" {GAMES}"#)),
        (&format!("{:257}", "pnz"), "the text is too long: over 256 bytes"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap_err().to_string(), message);
    }
    let [fits, too_long] = [256, 257].map(|width| move |text: &str| format!("{text:width$}"));
    assert!(fits("pnz").parse::<Rules>().is_ok() && fits("01").parse::<Alphabet>().is_ok());
    assert!(
        fits("never").parse::<Repeats>().is_ok() && too_long("never").parse::<Repeats>().is_err()
    );
    assert_eq!(
        too_long("01").parse::<Alphabet>().unwrap_err().to_string(),
        "the text is too long: over 256 bytes"
    );
}

#[test]
fn an_alphabet_that_may_be_numbers_is_refused_with_both_readings() {
    for (typed, numbers, for_numbers, for_symbols) in [
        ("1-49", 1..=49, None, Some("1-4, 9")),
        ("１-４５", 1..=45, None, Some("1-5")),
        ("1-90", 1..=90, None, Some("0-9")),
        ("01-49", 1..=49, None, Some("0-4, 9")),
        ("1-36", 1..=36, None, Some("1-3, 6")),
        ("40-49", 40..=49, None, None),
        ("0-99", 0..=99, None, None),
        ("49", 1..=49, None, Some("4, 9")),
        ("100", 1..=100, None, None),
        ("0-35", 0..=35, Some("0-9A-Z"), Some("0-3, 5")),
        ("0-15", 0..=15, Some("0-9A-F"), Some("015")),
        ("0-10", 0..=10, Some("0-9A"), None),
        ("１－１２", 1..=12, Some("1-9A-C"), None),
        ("1-20", 1..=20, Some("1-9A-K"), Some("0-2")),
        ("10-15", 10..=15, Some("A-F"), None),
        ("12", 0..=11, Some("0-9AB"), Some("1, 2")),
        ("20", 0..=19, Some("0-9A-J"), Some("02")),
        ("6", 1..=6, Some("1-6"), None),
        ("2", 1..=2, Some("1, 2"), None),
    ] {
        let error = format!("4 of {typed}, repeats anywhere").parse::<Rules>().unwrap_err();
        let ParseRulesError::Numbers { first, last, alphabet, symbols, .. } = error else {
            panic!("{typed}: {error}")
        };
        assert_eq!(first..=last, numbers);
        for (reading, advice) in [(alphabet, for_numbers), (symbols, for_symbols)] {
            assert_eq!(reading.map(|it| it.to_string()).as_deref(), advice, "{typed}");
            assert!(advice.is_none_or(|it| error.to_string().contains(&format!("write {it}"))));
        }
        assert_eq!(typed.parse::<Alphabet>().unwrap_err().to_string(), error.to_string());
    }
    assert_eq!(
        Rules::parse("3 of 1-49").unwrap_err().to_string(),
        "each symbol of the alphabet is one character; there are at most 36, 0-9A-Z; for these digits as symbols, write 1-4, 9"
    );
    let huge = "9".repeat(30);
    assert!(
        [format!("4 of 1-{huge}"), format!("4 of {huge}-{huge}")]
            .iter()
            .all(|it| Rules::parse(it).is_err())
    );
}

#[test]
fn text_that_cannot_be_numbers_is_read_as_symbols() {
    // A number does not start with 0, and a range of numbers does not end where it starts.
    assert_eq!("3 of 021".parse::<Rules>().map(Rules::alphabet), Ok(Alphabet::radix(3)));
    let error = "4 of 12-12".parse::<Rules>().unwrap_err().to_string();
    assert!(!error.contains("the numbers"), "{error}");
}

#[test]
fn an_alphabet_has_a_comma_after_every_range_or_after_none() {
    assert_eq!("1，3 , 5-7".parse(), Ok(Alphabet::new("13567")));
    for (text, comma) in [("1, 23", 1), ("12, 3", 2), ("1, 2,", 1), ("1-3,", 3), ("1,,2", 2)] {
        let error = text.parse::<Alphabet>();
        assert!(
            matches!(error, Err(AlphabetError::NotASymbol { position, .. }) if position == comma),
            "{text}"
        );
    }
}

#[test]
fn rules_may_name_their_alphabet() {
    for (typed, symbols) in [
        ("1-2", "12"),
        ("12349", "12349"),
        ("01", "01"),
        ("numbers", "0123456789"),
        ("Digits ", "0123456789"),
        ("letters", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        ("numbersx", "BEMNRSUX"),
    ] {
        let rules = Rules::parse(&format!("4 of {typed}, repeats anywhere"));
        assert_eq!(rules.map(Rules::alphabet), Ok(Alphabet::new(symbols)), "{typed}");
        assert_eq!(typed.parse(), Ok(Alphabet::new(symbols)), "{typed}");
    }
    assert_eq!(Rules::parse("wordle"), Ok(WORDLE));
}

#[test]
fn a_message_lists_the_symbols_so_that_they_cannot_be_misread() {
    let rules = Rules::new(3, Alphabet::new("12349"), Repeats::Never);
    let error = strikeball::Guess::parse(rules, "567").unwrap_err().to_string();
    assert_eq!(error, "'5' at place 1 is not a symbol of this game, which has 1-4, 9");
    assert_eq!(format!("{:#}", Alphabet::new("1289ABC")), "1, 2, 8, 9, A-C");
}

#[test]
fn every_alphabet_of_digits_is_read_back() {
    for mask in (0..1024_u32).filter(|mask| mask.count_ones() > 1) {
        let digits: String = ('0'..='9')
            .zip(0..)
            .filter(|(_, bit)| mask >> bit & 1 == 1)
            .map(|pair| pair.0)
            .collect();
        let rules = Rules::new(4, Alphabet::new(&digits), Repeats::Anywhere);
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert_eq!(rules.alphabet().to_string().parse(), Ok(rules.alphabet()));
    }
}

fn assert_named<T: Display + Debug + FromStr<Err: Debug> + PartialEq>(values: &[T], names: &str) {
    assert_eq!(values.iter().map(T::to_string).collect::<Vec<_>>().join(", "), names);
    for value in values {
        for text in [value.to_string(), value.to_string().replace(' ', "_"), format!("{value:?}")] {
            assert_eq!(&text.parse::<T>().unwrap(), value);
        }
    }
}

#[test]
fn every_variant_has_a_name_that_is_read_back() {
    assert_named(
        &[Repeats::Never, Repeats::InGuess, Repeats::Anywhere],
        "never, in guess, anywhere",
    );
    assert_named(
        &[LeadingZero::Never, LeadingZero::InGuess, LeadingZero::Anywhere],
        "never, in guess, anywhere",
    );
    assert_named(strikeball::HardMode::ALL, "off, consistent, keep marks, consistent marks");
    assert_named(&COUNTINGS, "multiset, per guess symbol, strikes only");
    assert_named(
        Notation::ALL,
        "pnz, strike ball, ab, korean, bulls cows, bagels, black white, hit blow",
    );
    #[cfg(feature = "solve")]
    assert_named(
        strikeball::solve::Strategy::ALL,
        "first, minimax, most parts, expected size, entropy",
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_rules_are_read_back(rules in any_rules()) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        prop_assert_eq!(format!("{:#}", rules.alphabet()).parse(), Ok(rules.alphabet()));
        prop_assert_eq!(rules.alphabet().to_string().to_lowercase().parse(), Ok(rules.alphabet()));
    }
}
