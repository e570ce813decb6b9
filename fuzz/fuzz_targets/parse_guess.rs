//! Any text as a guess under any rules. The input is a byte for the length, one for the options,
//! five for the alphabet, and then the text.
#![no_main]

#[path = "../../tests/common/naive.rs"]
#[expect(dead_code, reason = "nothing is enumerated here")]
mod naive;

use strikeball::{
    Alphabet, CodeError, Counting, Guess, LeadingZero, Repeats, Rules, Secret, score,
};

fn rules([length, options, mask @ ..]: [u8; 7]) -> Option<Rules> {
    let is_held = |&symbol: &u32| mask[symbol as usize / 8] >> (symbol % 8) & 1 == 1;
    let chars: String = (0..36).filter(is_held).filter_map(|s| char::from_digit(s, 36)).collect();
    let options = usize::from(options);
    let repeats = [Repeats::Never, Repeats::InGuess, Repeats::Anywhere][options % 3];
    let zero = [LeadingZero::Anywhere, LeadingZero::InGuess, LeadingZero::Never][options / 3 % 3];
    let counting = [Counting::Multiset, Counting::PerGuessSymbol][options / 9 % 2];
    let rules = Rules::try_new(usize::from(length % 12), Alphabet::try_new(&chars).ok()?, repeats);
    Some(rules.ok()?.with_leading_zero(zero).with_counting(counting))
}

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
            _ => naive::per_guess_symbol(&held, &symbols),
        };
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

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&header, text)) = input.split_first_chunk() else { return };
    let (Some(rules), text) = (rules(header), String::from_utf8_lossy(text)) else { return };
    match Guess::parse(rules, &text) {
        Ok(guess) => check_accepted(rules, &text, guess),
        Err(error) => check_refused(rules, &text, error),
    }
});
