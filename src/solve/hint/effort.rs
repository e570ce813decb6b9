//! Spending an effort: how many secrets and guesses are sampled to choose one guess, and which ones.
//!
//! Rating one guess costs a score for each secret, and 256 more. If the effort pays for that for every
//! guess, there is no sample. Otherwise it is divided like this, here for an effort of 1,000,000 and
//! 5,000 secrets:
//!
//! | Step | Rule | Example |
//! |---|---|--:|
//! | Secrets | Half the square root of the effort, which leaves a few guesses for each secret | 500 |
//! | Guesses | The effort, divided by the cost of rating one on those secrets | 1,322 |
//! | of them, secrets | Up to half, because these can win at once | 500 |
//! | of them, at random | Half of the rest, or all of it if the guesses come from a list | 411 |
//! | of them, variations of the best so far | What is left | 411 |

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::remaining::RemainingSecrets;
use crate::bulk::SWEEP_LIMIT;
use crate::code::space::LegalCodes;
use crate::code::{Code, Shape, space};
use crate::rules::Rules;
use crate::solve::answer::AnswerKind;
use crate::solve::common::Accepted;
use crate::solve::random::{GOLDEN, mix, scale};

/// The default limits on guesses × secrets × kinds of feedback: for rating everything, and for a
/// sample.
const FULL_WORK: u64 = 1 << 35;
const SAMPLE_WORK: u64 = 1 << 33;
/// The default limit on the secrets in a sample, and on the guesses of each kind.
const MOST: u64 = 1 << 14;
/// What it costs to lay out and rank one guess, in scores.
const GUESS_OVERHEAD: u64 = 256;
/// With an explicit effort, the limit on guesses that are picked at random from all legal ones.
/// Beyond that, it is better to try variations of the best guess so far.
const MOST_BLIND: u64 = 1 << 11;

/// The size of the problem of choosing one guess.
#[derive(Clone, Copy)]
struct Workload {
    pub secrets: u64,
    /// How many guesses may be played, including the secrets.
    pub guesses: u64,
    /// How many kinds of feedback there are. A score takes longer if there are more.
    pub slots: u64,
    /// Whether any legal guess may be played, so that a good one can be varied.
    pub is_open: bool,
}

/// The maximum number of secrets, and of each kind of guess, in a sample.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub secrets: u64,
    /// Guesses that are taken from the sampled secrets: at least 1.
    pub candidates: u64,
    /// Guesses that are taken from all that may be played.
    pub others: u64,
    /// Guesses that are made by varying the best so far.
    pub variations: u64,
}

impl Sample {
    /// The guesses to rate first: some of the secrets, and some of the list or of all legal ones.
    pub fn guesses(
        self,
        shape: Shape,
        secrets: &[Code],
        listed: Option<&[Code]>,
        seed: Option<u64>,
    ) -> Vec<Code> {
        let from = |codes: &[Code], count| {
            spread(count, codes.len() as u64, seed).map(|index| codes[index as usize]).collect()
        };
        let others: Vec<_> = match listed {
            None => {
                spread(self.others, shape.count(), seed).map(|i| space::nth(shape, i)).collect()
            }
            Some(listed) => from(listed, self.others),
        };
        // If the list is short, use the spare effort to try more of the secrets as guesses.
        let candidates = self.candidates + (self.others - others.len() as u64);
        [from(secrets, candidates), others].concat()
    }
}

impl Workload {
    /// `listed` is how many guesses may be played besides the secrets, or `None` for all.
    pub fn of<A: AnswerKind>(rules: Rules, secrets: usize, listed: Option<usize>) -> Self {
        Self {
            secrets: secrets as u64,
            guesses: listed.map_or(rules.guess_count(), |listed| (listed + secrets) as u64),
            slots: A::relative_work(rules.length()) as u64,
            is_open: listed.is_none(),
        }
    }

    /// Whether the effort is enough to rate every guess on every secret.
    fn fits(self, effort: Option<u64>) -> bool {
        let affordable = match effort {
            Some(scores) => scores / (self.secrets + GUESS_OVERHEAD),
            None => FULL_WORK / self.slots / self.secrets,
        };
        self.guesses <= affordable.min(SWEEP_LIMIT)
    }

    /// The sample to use, or `None` if the work [`fits`](Self::fits) without one.
    pub fn sample(self, effort: Option<u64>) -> Option<Sample> {
        if self.fits(effort) {
            return None;
        }
        // The default effort pays for so many guesses that variations would add little.
        let Some(scores) = effort else {
            let secrets = self.secrets.min(MOST);
            let half = MOST.min(SAMPLE_WORK / self.slots / secrets / 2);
            return Some(Sample { secrets, candidates: half, others: half, variations: 0 });
        };
        let secrets = self.secrets.min((scores.isqrt() / 2).max(1));
        let guesses = SWEEP_LIMIT.min(scores / (secrets + GUESS_OVERHEAD));
        let candidates = secrets.min(guesses / 2).max(1);
        let rest = guesses.saturating_sub(candidates);
        let others = if self.is_open { MOST_BLIND.min(rest / 2) } else { rest };
        Some(Sample { secrets, candidates, others, variations: rest - others })
    }
}

/// What one choice will rate.
pub(super) struct Shortlist<'a> {
    /// What may be played besides the secrets, or `None` for every legal guess. It may still
    /// include guesses that are not accepted.
    pub listed: Option<Cow<'a, [Code]>>,
    pub sample: Option<Sample>,
}

impl<'a> Shortlist<'a> {
    /// Before it settles for a sample, this tries to make the work fit the effort. It leaves out
    /// the guesses that are not accepted, and then those that are listed and also secrets.
    pub fn new<A: AnswerKind>(
        rules: Rules,
        effort: Option<u64>,
        left: RemainingSecrets<'_>,
        listed: Option<&'a [Code]>,
        accepted: &Accepted,
    ) -> Self {
        let workload = |listed| Workload::of::<A>(rules, left.count, listed);
        let fits = |listed| workload(listed).fits(effort);
        let mut listed = listed.map(Cow::Borrowed);
        if !accepted.is_all() && !fits(listed.as_deref().map(<[_]>::len)) {
            let is_accepted = |&guess: &Code| accepted.contains(rules, guess);
            listed = match listed {
                Some(listed) => Some(listed.iter().copied().filter(is_accepted).collect()),
                None => can_check_all(rules, effort)
                    .then(|| LegalCodes::new(rules.guess_shape()).filter(is_accepted).collect()),
            };
        }
        if let Some(listed) = &mut listed
            && !fits(Some(listed.len()))
            && fits(Some(listed.len().saturating_sub(left.count)))
        {
            let secrets: Vec<_> = (0..left.count).map(left.secret).collect();
            listed.to_mut().retain(|guess| secrets.binary_search(guess).is_err());
        }
        Self { sample: workload(listed.as_deref().map(<[_]>::len)).sample(effort), listed }
    }
}

/// Whether the effort is enough to check every legal guess against a hard mode.
fn can_check_all(rules: Rules, effort: Option<u64>) -> bool {
    rules.guess_count()
        <= effort.map_or(u64::MAX, |scores| scores / Accepted::CHECK_COST as u64).min(SWEEP_LIMIT)
}

/// `count` numbers below `end`, or all of them if they are fewer. Steps of the golden ratio spread
/// them evenly, whereas a fixed stride could keep picking the same symbol at some position.
pub(crate) fn spread(count: u64, end: u64, seed: Option<u64>) -> impl Iterator<Item = u64> {
    let start = seed.map_or(0, mix);
    (0..count.min(end)).map(move |step| {
        if count < end { scale(step.wrapping_mul(GOLDEN).wrapping_add(start), end) } else { step }
    })
}

#[cfg(test)]
#[path = "../../../tests/internal/effort.rs"]
mod tests;
