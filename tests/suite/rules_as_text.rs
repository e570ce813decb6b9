use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;
use strikeball::{
    Alphabet, AlphabetError, Counting, LeadingZero, Notation, ParseRulesError, Repeats, Rules,
};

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
    const RANGE: &str = "'-' at place 7 needs a lower symbol before it and a higher one after it; for 0 to 15, write 0-9A-F";
    for (text, message) in [
        ("4 of 9-0", RANGE),
        ("4 of 0-0", RANGE),
        ("4 of 0-", RANGE),
        ("4 of A-ZE", "'E' at place 9 is already in the alphabet"),
        ("4 of 0-9 repeats never", "' ' at place 9 is not one of 0-9 and A-Z"),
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
fn numbers_in_place_of_an_alphabet_are_refused_with_the_right_spelling() {
    for (alphabet, advice) in [
        ("0-15", "for the numbers 0 to 15, write 0-9A-F"),
        ("1-20", "for the numbers 1 to 20, write 1-9A-K"),
        ("１－１２", "write 1-9A-C"),
        ("1-26", "write 1-9A-Q"),
        ("0-10", "write 0-9A"),
        ("1-30", "write 1-9A-U"),
        ("10-15", "write A-F"),
        ("1-50", "there are at most 36, 0-9A-Z"),
        ("40-49", "there are at most 36, 0-9A-Z"),
        ("0-99", "there are at most 36, 0-9A-Z"),
        ("6", "for the numbers 1 to 6, write 1-6"),
        ("10", "write 0-9"),
        ("20", "write 0-9A-J"),
    ] {
        let error = format!("4 of {alphabet}, repeats anywhere").parse::<Rules>().unwrap_err();
        assert!(error.to_string().ends_with(advice), "{alphabet}: {error}");
        if alphabet.contains('-') {
            assert!(alphabet.parse::<Alphabet>().unwrap_err().to_string().ends_with("0-9A-F"));
        }
    }
    for (text, symbols) in
        [("12", "12"), ("0-35", "01235"), ("1-90", "0123456789"), ("1-2", "12"), ("70", "07")]
    {
        let rules: Rules = format!("4 of {text}, repeats anywhere").parse().unwrap();
        assert_eq!(rules.alphabet(), Alphabet::new(symbols));
    }
}

#[test]
fn only_a_range_of_numbers_is_refused_as_an_alphabet_and_the_error_points_at_its_hyphen() {
    let error = "10-15".parse::<Alphabet>();
    assert!(matches!(error, Err(AlphabetError::BadRange { position: 2, .. })), "{error:?}");
    assert_eq!("20".parse(), Ok(Alphabet::new("02")));
    // A number does not start with 0, and a range of numbers does not end where it starts.
    assert_eq!("3 of 021".parse::<Rules>().map(Rules::alphabet), Ok(Alphabet::radix(3)));
    let error = "4 of 12-12".parse::<Rules>().unwrap_err().to_string();
    assert!(!error.contains("the numbers"), "{error}");
}

#[test]
fn typed_rules_are_refused_if_the_alphabet_may_be_numbers() {
    for (typed, numbers, advice) in [
        ("1-49", 1..=49, None),
        ("１-４５", 1..=45, None),
        ("1-90", 1..=90, None),
        ("01-49", 1..=49, None),
        ("1-36", 1..=36, None),
        ("49", 1..=49, None),
        ("100", 1..=100, None),
        ("0-35", 0..=35, Some("0-9A-Z")),
        ("12", 0..=11, Some("0-9AB")),
        ("6", 1..=6, Some("1-6")),
    ] {
        let error = Rules::parse(&format!("4 of {typed}, repeats anywhere")).unwrap_err();
        let ParseRulesError::Numbers { first, last, alphabet, .. } = error else {
            panic!("{typed}: {error}")
        };
        assert_eq!(first..=last, numbers);
        assert_eq!(alphabet.map(|alphabet| alphabet.to_string()).as_deref(), advice);
        assert!(error.to_string().ends_with(advice.unwrap_or("at most 36, 0-9A-Z")));
    }
    let huge = "9".repeat(30);
    assert!(Rules::parse(&format!("4 of 1-{huge}")).is_err());
    assert!(format!("4 of {huge}-{huge}").parse::<Rules>().is_err());
}

#[test]
fn typed_rules_may_name_their_alphabet() {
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
    #[cfg(feature = "alloc")]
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
        let typed = Rules::parse(&rules.to_string());
        let may_be_numbers = matches!(typed, Err(ParseRulesError::Numbers { .. }));
        prop_assert!(typed == Ok(rules) || may_be_numbers);
        prop_assert_eq!(rules.alphabet().to_string().to_lowercase().parse(), Ok(rules.alphabet()));
    }
}
