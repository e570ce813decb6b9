//! Any text as a guess under any rules. The input is the rules, and then the text.
#![no_main]

mod common;
#[path = "../../tests/common/naive.rs"]
#[expect(dead_code, reason = "nothing is enumerated here")]
mod naive;

use strikeball::{CodeError, Counting, Guess, LeadingZero, Repeats, Rules, Secret, mark, score};

fn check_accepted(rules: Rules, text: &str, guess: Guess) {
    let symbols: Vec<u8> = guess.symbols().collect();
    let shape = naive::Shape {
        length: rules.length(),
        symbols: rules.alphabet().symbols().collect(),
        repeats: rules.repeats() != Repeats::Never,
        leading_zero: rules.leading_zero() != LeadingZero::Never,
    };
    assert!(shape.allows(&symbols));
    assert_eq!(Guess::parse(rules, &guess.to_string()), Ok(guess));
    if text.is_ascii() {
        let spelled = text.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        assert_eq!(spelled.to_uppercase(), guess.to_string());
    }

    let drawn = Secret::from_seed(rules, text.bytes().map(u64::from).sum());
    for secret in Secret::parse(rules, text).into_iter().chain([drawn]) {
        let held: Vec<u8> = secret.reveal().symbols().collect();
        let expected = match rules.counting() {
            Counting::Multiset => naive::multiset(&held, &symbols),
            Counting::PerGuessSymbol => naive::per_guess_symbol(&held, &symbols),
            _ => naive::strikes_only(&held, &symbols),
        };
        if rules.counting() == Counting::Multiset {
            assert_eq!(mark(secret, guess).to_string(), naive::multiset_marks(&held, &symbols));
        }
        let feedback = score(secret, guess);
        assert_eq!((feedback.strikes().into(), feedback.balls().into()), expected);
    }
}

fn check_refused(rules: Rules, text: &str, error: CodeError) {
    assert!(!error.to_string().contains(char::is_control));
    assert!(Secret::parse(rules, text).is_err());
    assert_eq!(matches!(error, CodeError::TooLong { .. }), text.len() > 256);
    match error {
        CodeError::NotInAlphabet { position, found, .. }
        | CodeError::Repeated { position, found, .. } => {
            assert_eq!(text.chars().nth(position), Some(found));
        }
        CodeError::WrongLength { expected, found, .. } => {
            assert!(expected == rules.length() && found != expected);
        }
        CodeError::LeadingZero => assert_eq!(rules.leading_zero(), LeadingZero::Never),
        _ => {}
    }
}

/// A prefix is the start of a legal guess, and it has the full length only if the text is a guess.
fn check_prefix(rules: Rules, text: &str) {
    let whole = Guess::parse(rules, text).ok();
    match rules.parse_prefix(text).map(Vec::from_iter) {
        Ok(symbols) => {
            assert_eq!(rules.check_prefix(&symbols), Ok(()));
            assert_eq!(Guess::new(rules, &symbols).ok(), whole);
        }
        Err(error) => {
            assert_eq!(whole, None);
            check_refused(rules, text, error);
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&header, text)) = input.split_first_chunk() else { return };
    let (Some(rules), text) = (common::rules(header), String::from_utf8_lossy(text)) else {
        return;
    };
    check_prefix(rules, &text);
    // An invisible character at the end sends any text to the full parser, and moves no position.
    let for_full_parser = format!("{text}\u{200b}");
    if for_full_parser.len() <= 256 {
        assert_eq!(Guess::parse(rules, &text), Guess::parse(rules, &for_full_parser));
        assert_eq!(Secret::parse(rules, &text), Secret::parse(rules, &for_full_parser));
    }
    match Guess::parse(rules, &text) {
        Ok(guess) => check_accepted(rules, &text, guess),
        Err(error) => check_refused(rules, &text, error),
    }
});
