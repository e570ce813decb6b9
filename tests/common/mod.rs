//! The bridge from the crate's types to the naive reference, and arbitrary inputs for proptest.
//!
//! The parent module names the crate under test `strikeball`.
#![allow(dead_code, reason = "each test program uses a part")]

pub mod naive;
#[cfg(feature = "words")]
pub mod naive_spelling;
pub mod naive_words;
#[cfg(feature = "solve")]
pub mod weigher;

use std::prelude::rust_2024::*;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use super::strikeball::{
    Alphabet, Clue, Counting, Feedback, Guess, LeadingZero, Repeats, Rules, Secret,
};

pub const PRESETS: [Rules; 5] = [
    Rules::PNZ,
    Rules::BASEBALL,
    Rules::BASEBALL_LENIENT,
    Rules::BULLS_AND_COWS,
    Rules::MASTERMIND,
];

pub const WORDLE: Rules = Rules::WORDLE;

pub const COUNTINGS: [Counting; 3] =
    [Counting::Multiset, Counting::PerGuessSymbol, Counting::StrikesOnly];

pub const fn mastermind(length: usize, colours: u8) -> Rules {
    Rules::new(length, Alphabet::radix(colours), Repeats::Anywhere)
}

pub fn guess(rules: Rules, text: &str) -> Guess {
    Guess::parse(rules, text).unwrap()
}

pub fn secret(rules: Rules, text: &str) -> Secret {
    Secret::parse(rules, text).unwrap()
}

pub fn feedback(strikes: u8, balls: u8) -> Feedback {
    Feedback::new(strikes, balls).unwrap()
}

pub fn clue(rules: Rules, text: &str, strikes: u8, balls: u8) -> Clue {
    Clue { guess: guess(rules, text), feedback: feedback(strikes, balls) }
}

pub fn every_feedback() -> impl Iterator<Item = Feedback> {
    (0..=15).flat_map(|strikes| (0..=15 - strikes).map(move |balls| feedback(strikes, balls)))
}

pub fn symbols(code: Guess) -> Vec<u8> {
    code.symbols().collect()
}

pub fn secret_shape(rules: Rules) -> naive::Shape {
    naive::Shape {
        length: rules.length(),
        symbols: rules.alphabet().symbols().collect(),
        repeats: rules.repeats() == Repeats::Anywhere,
        leading_zero: rules.leading_zero() == LeadingZero::Anywhere,
    }
}

pub fn guess_shape(rules: Rules) -> naive::Shape {
    naive::Shape {
        repeats: rules.repeats() != Repeats::Never,
        leading_zero: rules.leading_zero() != LeadingZero::Never,
        ..secret_shape(rules)
    }
}

/// The reference's feedback for two rows of symbols.
pub fn judge(rules: Rules, secret: &[u8], guess: &[u8]) -> Feedback {
    let (strikes, balls) = match rules.counting() {
        Counting::Multiset => naive::multiset(secret, guess),
        Counting::PerGuessSymbol => naive::per_guess_symbol(secret, guess),
        _ => naive::strikes_only(secret, guess),
    };
    feedback(strikes as u8, balls as u8)
}

/// The reference's marks for two rows of symbols.
pub fn judge_marks(rules: Rules, secret: &[u8], guess: &[u8]) -> String {
    match rules.counting() {
        Counting::Multiset => naive::multiset_marks(secret, guess),
        Counting::PerGuessSymbol => naive::per_guess_symbol_marks(secret, guess),
        _ => naive::multiset_marks(secret, guess).replace('Y', "-"),
    }
}

/// What `mark` should return, according to the reference.
pub fn expected_marks(secret: Secret, guess: Guess) -> String {
    judge_marks(secret.rules(), &symbols(secret.reveal()), &symbols(guess))
}

/// What `score` should return, according to the reference.
pub fn expected(secret: Secret, guess: Guess) -> Feedback {
    judge(secret.rules(), &symbols(secret.reveal()), &symbols(guess))
}

/// A list whose keyboard has too many keys for codes, so that it takes the general path.
#[cfg(feature = "words")]
pub fn list_without_codes<S: AsRef<str>>(
    answers: &[S],
    guesses: &[S],
) -> super::strikeball::words::WordList {
    use super::strikeball::words::{Spelling, WordList};

    let letters = answers.iter().chain(guesses).flat_map(|word| word.as_ref().chars());
    let keys = letters.chain(('\u{e000}'..).take(37)).map(String::from);
    WordList::with_spelling(answers, guesses, &Spelling::keyboard(keys)).unwrap()
}

/// The same cases on every run. `PROPTEST_RNG_SEED` picks others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let mut config =
        ProptestConfig { cases, failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// Any rules, with the length cut until they have no more than the given number of guesses.
pub fn rules_up_to(guesses: u64) -> impl Strategy<Value = Rules> {
    let every: Vec<char> = ('0'..='9').chain('A'..='Z').collect();
    let chars = prop_oneof![
        3 => subsequence(every[..6].to_vec(), 2..=6),
        2 => subsequence(every.clone(), 2..=10),
        1 => subsequence(every, 2..=36),
    ];
    let repeats = select(&[Repeats::Never, Repeats::InGuess, Repeats::Anywhere][..]);
    let zero = select(&[LeadingZero::Never, LeadingZero::InGuess, LeadingZero::Anywhere][..]);
    let counting = select(&COUNTINGS[..]);
    (1..=Rules::MAX_LENGTH, chars, repeats, zero, counting).prop_map(
        move |(longest, chars, repeats, zero, counting)| {
            let alphabet = Alphabet::new(&String::from_iter(chars));
            let rules = (1..=longest)
                .filter_map(|length| Rules::try_new(length, alphabet, repeats).ok())
                .rfind(|rules| rules.length() == 1 || rules.guess_count() <= guesses);
            rules.unwrap().with_leading_zero(zero).with_counting(counting)
        },
    )
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    rules_up_to(u64::MAX)
}

pub fn pick_secret(rules: Rules, pick: u64) -> Secret {
    Secret::nth(rules, pick % rules.secret_count()).unwrap()
}

pub fn pick_guess(rules: Rules, pick: u64) -> Guess {
    Guess::all(rules).nth((pick % rules.guess_count()) as usize).unwrap()
}
