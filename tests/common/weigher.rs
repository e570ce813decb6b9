//! The reference for hints: it scores every guess against every secret, with no shortcuts.

use std::collections::BTreeMap;
use std::prelude::rust_2024::*;

use super::super::strikeball::Rules;
use super::super::strikeball::solve::Strategy;
use super::{judge, judge_marks};

/// Like [`best_among`], where the secrets may be guessed too.
pub fn best_guesses(
    rules: Rules,
    strategy: Strategy,
    by_marks: bool,
    secrets: &[Vec<u8>],
    guesses: &[Vec<u8>],
) -> Vec<Vec<u8>> {
    best_among(rules, strategy, by_marks, secrets, &[guesses, secrets].concat())
}

/// The guesses that a strategy likes best, in ascending order, and only candidates if any is among
/// them. It works in floating point, with a margin for ties.
pub fn best_among(
    rules: Rules,
    strategy: Strategy,
    by_marks: bool,
    secrets: &[Vec<u8>],
    guesses: &[Vec<u8>],
) -> Vec<Vec<u8>> {
    let cost = |guess: &Vec<u8>| {
        let mut parts = BTreeMap::<_, f64>::new();
        for secret in secrets {
            let marks = by_marks.then(|| judge_marks(rules, secret, guess));
            *parts.entry((judge(rules, secret, guess), marks)).or_default() += 1.0;
        }
        match strategy {
            Strategy::Minimax => parts.into_values().fold(0.0, f64::max),
            Strategy::MostParts => parts.values().map(|_| -1.0).sum(),
            Strategy::ExpectedSize => parts.values().map(|n| n * n).sum(),
            Strategy::Entropy => parts.values().map(|n| n * n.log2()).sum(),
            _ => 0.0,
        }
    };
    let weighed: Vec<_> = guesses.iter().map(|guess| (cost(guess), guess)).collect();
    let least = weighed.iter().map(|&(cost, _)| cost).fold(f64::MAX, f64::min);
    let tied = weighed.iter().filter(|&&(cost, _)| cost < least + 1e-9);
    let mut best: Vec<_> = tied.map(|&(_, guess)| guess.clone()).collect();
    if best.iter().any(|guess| secrets.contains(guess)) {
        best.retain(|guess| secrets.contains(guess));
    }
    best.sort();
    best
}
