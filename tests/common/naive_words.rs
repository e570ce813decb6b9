//! The naive word game: a word is a row of chars, and everything is computed from the start.

use std::collections::BTreeMap;
use std::prelude::rust_2024::*;

/// `G`, `Y` or `-` for each letter: the strikes first, then balls from the left.
pub fn marks(secret: &str, guess: &str) -> String {
    let (mut held, tried): (Vec<_>, Vec<_>) = secret.chars().map(Some).zip(guess.chars()).unzip();
    let mut marks = vec!['-'; tried.len()];
    for i in 0..tried.len() {
        if held[i] == Some(tried[i]) {
            (marks[i], held[i]) = ('G', None);
        }
    }
    for i in 0..tried.len() {
        if let (Some(found), '-') = (held.iter().position(|&it| it == Some(tried[i])), marks[i]) {
            (marks[i], held[found]) = ('Y', None);
        }
    }
    marks.into_iter().collect()
}

/// Whether the hard mode with this name accepts a word after `played` got the marks `given`.
pub fn accepts(mode: &str, played: &str, given: &str, word: &str) -> bool {
    let counts = |marks: &str| [marks.matches('G').count(), marks.matches('Y').count()];
    let tiles = || played.chars().zip(given.chars());
    match mode {
        "consistent" => counts(&marks(word, played)) == counts(given),
        "consistent marks" => marks(word, played) == given,
        "keep marks" => tiles().zip(word.chars()).all(|((letter, mark), now)| {
            let scored = tiles().filter(|&(other, mark)| other == letter && mark != '-').count();
            (mark != 'G' || now == letter) && word.matches(letter).count() >= scored
        }),
        _ => true,
    }
}

/// The information that a guess gives about some secrets, in bits.
pub fn entropy(secrets: &[&str], guess: &str) -> f64 {
    let mut parts = BTreeMap::<_, f64>::new();
    for secret in secrets {
        *parts.entry(marks(secret, guess)).or_default() += 1.0;
    }
    let all: f64 = parts.values().sum();
    parts.values().map(|size| size / all * (all / size).log2()).sum()
}

/// Words of ideographs. Low letters are more common, so that words have letters in common.
pub fn random_words(count: usize, length: usize, letters: u32, seed: u64) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut letter = || {
        let end = rng.u32(1..=letters);
        char::from_u32(0x4e00 + rng.u32(..end)).unwrap()
    };
    (0..count).map(|_| (0..length).map(|_| letter()).collect()).collect()
}
