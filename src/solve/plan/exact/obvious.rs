//! The cost of a tiny set, where one of its own secrets is clearly the best guess.

use alloc::vec::Vec;

use super::bounds::CostBound;
use crate::code::Code;
use crate::rules::Rules;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;
use crate::solve::common::Splitter;

/// Up to this size, a set is first checked for an obvious best guess.
pub(super) const TINY: usize = 7;

/// Bounds the cost of `n` secrets by trying each of them as the guess. At least two turns must be
/// left.
///
/// If one of them gets a different answer from every secret, the cost is `2n - 1`, which is the
/// minimum. Otherwise the cost is at least `2n`. A guess that leaves only one pair together reaches
/// `2n`, if a third turn is left.
pub(super) fn obvious<'a>(
    splitter: &mut Splitter<impl AnswerKind>,
    secrets: &(impl ExactSizeIterator<Item = &'a Secret> + Clone),
    turns: u32,
) -> CostBound {
    let count = secrets.len();
    let mut bound = CostBound { cost: 2 * count as u32, branching: count as u16, guess: None };
    for guess in secrets.clone().map(|secret| secret.reveal()) {
        match count - splitter.count_parts(secrets.clone().copied(), guess) {
            0 => return CostBound { cost: bound.cost - 1, guess: Some(guess.code()), ..bound },
            1 if turns >= 3 && bound.guess.is_none() => bound.guess = Some(guess.code()),
            _ => {}
        }
    }
    bound
}

/// The best guess for a few secrets, if [`obvious`] finds it.
pub(super) fn obvious_guess(
    splitter: &mut Splitter<impl AnswerKind>,
    rules: Rules,
    codes: &[Code],
    turns: u32,
) -> Option<Code> {
    let secrets: Vec<_> = codes.iter().map(|&code| Secret::from_code(rules, code)).collect();
    obvious(splitter, &secrets.iter(), turns).guess
}
