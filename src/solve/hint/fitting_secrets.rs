//! The secrets that fit some clues in a game too large to list: all of them, or a uniform sample.
//!
//! ```text
//! list the secrets that fit, until there are no more or far more than a sample needs
//! if there are more:
//!     start many searches with different seeds, and take one secret from each
//!     from each of those, make small random changes that still fit, and sample the results
//! ```
//!
//! A search finds some secrets more often than others. The random walks remove that bias, because
//! each change is as likely as its reverse.

use alloc::vec;
use alloc::vec::Vec;
use core::task::Poll;

use super::vary::Variator;
use crate::code::Code;
use crate::guess::Guess;
use crate::rules::Rules;
use crate::secret::Secret;
use crate::solve::common::SuggestError;
use crate::solve::deduction::Deduction;
use crate::solve::random::QuickRng;

/// What a step of a [`Deduction`] costs, in scores.
const STEP_COST: u64 = 256;

/// How much work finding the secrets may take.
#[derive(Clone, Copy)]
struct Budget {
    /// The number of steps for each of the three phases: listing, new searches, and walking.
    steps: u64,
    /// The maximum number of steps to find the first secret.
    patience: u64,
    /// If more secrets than this fit, a sample is used.
    listed: usize,
    /// The size of a sample.
    sampled: usize,
}

impl Budget {
    fn new(effort: Option<u64>) -> Self {
        let Some(scores) = effort else {
            return Self { steps: 1 << 16, patience: 1 << 26, listed: 1 << 13, sampled: 1 << 12 };
        };
        let steps = scores / STEP_COST / 3;
        Self {
            steps,
            // Even an effort of 0 should find a secret if the clues are easy.
            patience: (scores / STEP_COST).max(1 << 14),
            listed: steps.min(1 << 24) as usize,
            sampled: scores.isqrt().clamp(1, 1 << 16) as usize,
        }
    }
}

/// The clues of a game, each once, and the search for the secrets that fit them.
pub(super) struct Evidence<'a> {
    pub rules: Rules,
    pub search: Deduction<'a>,
    pub clue_count: usize,
    pub admits: &'a dyn Fn(Secret) -> bool,
}

/// The clues in their original order, without those that repeat the first clue of the same guess.
/// Any other clue of that guess is a contradiction, which the search soon finds.
pub(super) fn without_repeats<C: Copy + Eq>(clues: &[C], guess: impl Fn(&C) -> Guess) -> Vec<C> {
    let guesses = Code::sorted(clues.iter().map(|clue| guess(clue).code()).collect());
    let mut first_clues = vec![None; guesses.len()];
    let mut kept = Vec::new();
    for &clue in clues {
        let code = guess(&clue).code();
        let first = &mut first_clues[guesses.partition_point(|&other| other < code)];
        if *first != Some(clue) {
            first.get_or_insert(clue);
            kept.push(clue);
        }
    }
    kept
}

/// Some secrets that fit the clues, at least one, in ascending order.
pub(super) fn fitting_secrets(
    evidence: &Evidence<'_>,
    effort: Option<u64>,
    seed: Option<u64>,
) -> Result<Vec<Code>, SuggestError> {
    let budget = Budget::new(effort);
    let mut rng = QuickRng::new(seed.unwrap_or(0));
    let mut search = evidence.search.clone().with_seed(rng.below(u64::MAX));
    let mut found = match search.spend(&mut { budget.patience }) {
        Poll::Ready(Some(first)) => Vec::from([first]),
        Poll::Ready(None) => return Err(SuggestError::Contradiction),
        Poll::Pending => return Err(SuggestError::OutOfEffort),
    };
    if !list_rest(&mut search, budget, &mut found) {
        let starts = restart(evidence, budget, &mut rng, &found);
        found = walk(evidence, budget, &mut rng, starts);
    }
    Ok(Code::sorted(found))
}

/// Adds the other secrets that the search finds within the budget. Returns whether it found all of
/// them.
fn list_rest(search: &mut Deduction<'_>, budget: Budget, found: &mut Vec<Code>) -> bool {
    let mut steps = budget.steps;
    while found.len() <= budget.listed {
        match search.spend(&mut steps) {
            Poll::Ready(Some(code)) => found.push(code),
            Poll::Ready(None) => return true,
            Poll::Pending => break,
        }
    }
    false
}

/// The first secret of each of many searches. If those take too long, it adds some of the listed
/// secrets.
fn restart(
    evidence: &Evidence<'_>,
    budget: Budget,
    rng: &mut QuickRng,
    listed: &[Code],
) -> Vec<Code> {
    /// What it costs to set up a search, in steps.
    const SETUP: u64 = 32;
    const FEWEST: usize = 64;
    let mut starts = Vec::new();
    let mut steps = budget.steps;
    while starts.len() < budget.sampled {
        steps = steps.saturating_sub(SETUP);
        match evidence.search.clone().with_seed(rng.below(u64::MAX)).spend(&mut steps) {
            Poll::Ready(Some(code)) => starts.push(code),
            Poll::Ready(None) | Poll::Pending => break,
        }
    }
    while starts.len() < budget.sampled.min(FEWEST) {
        starts.push(listed[rng.below(listed.len() as u64) as usize]);
    }
    starts
}

/// A sample from random walks, which take turns to continue from each start.
fn walk(
    evidence: &Evidence<'_>,
    budget: Budget,
    rng: &mut QuickRng,
    mut walkers: Vec<Code>,
) -> Vec<Code> {
    // A try is quicker than a step of the search, unless it has very many clues to pass.
    let tries = budget.steps * 3 / (1 + evidence.clue_count as u64 / 64) / budget.sampled as u64;
    let variator = Variator::new(evidence.rules.secret_shape());
    let fits = |&code: &Code| (evidence.admits)(Secret::from_code(evidence.rules, code));
    let mut sample = Vec::with_capacity(budget.sampled);
    for index in (0..walkers.len()).cycle().take(budget.sampled) {
        let walker = &mut walkers[index];
        for _ in 0..tries.min(1024) {
            *walker = variator.vary(*walker, rng).filter(fits).unwrap_or(*walker);
        }
        sample.push(*walker);
    }
    sample
}

#[cfg(test)]
#[path = "../../../tests/internal/fitting_secrets.rs"]
mod tests;
