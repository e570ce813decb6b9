//! Finding the best of some guesses by a strategy.

use core::iter;

use super::entropy::{Terms, term};
use super::penalty::{penalty, write_penalties};
use crate::bulk::{Penalties, Rank, SLOTS, Sweep};
use crate::code::Code;
use crate::solve::common::{Meter, SolveError, Strategy};
use crate::solve::random::mix;

/// With at most this many secrets, the caller of a [`Comparer`] first looks for a secret that gets a
/// different answer from each secret. By counts there is never one among more, because no game has
/// more kinds of feedback. By marks there may be, but looking would take longer than it saves.
pub(super) const FEW: usize = SLOTS;

/// Compares guesses by one strategy, in integers so that every platform agrees.
pub(super) struct Comparer {
    strategy: Strategy,
    seed: Option<u64>,
    terms: Terms,
}

impl Comparer {
    pub fn new(strategy: Strategy, seed: Option<u64>) -> Self {
        Self { strategy, seed, terms: Terms::default() }
    }

    /// Among equally good guesses, the one with the lowest such number is played.
    pub fn tie_break(&self, guess: Code) -> u64 {
        self.seed.map_or(guess.0, |seed| mix(guess.0 ^ mix(seed)))
    }

    /// The one to play of some equally good guesses. With no seed, that is the first.
    pub fn first_of(&self, mut guesses: impl Iterator<Item = Code>) -> Option<Code> {
        match self.seed {
            Some(_) => guesses.min_by_key(|&guess| self.tie_break(guess)),
            None => guesses.next(),
        }
    }

    /// The best guess of a sweep that has `secrets` secrets. Its guesses must be in ascending
    /// order.
    pub fn best(
        &mut self,
        sweep: &mut impl Sweep,
        secrets: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        debug_assert!(sweep.guesses().is_sorted());
        let all_apart = penalty(self.strategy, iter::repeat_n(1, secrets), term);
        // If there are few secrets, the caller has already checked that none of them is a perfect
        // guess.
        let unbeatable = Rank { penalty: all_apart, cannot_win: secrets <= FEW };
        let mut best = (Rank { penalty: u64::MAX, cannot_win: true }, u64::MAX, Code::EMPTY);
        let mut penalties = Penalties::ZERO;
        let mut rest = 0..sweep.guesses().len();
        while !rest.is_empty() && best.0 > unbeatable {
            let sizes = sweep.split(rest.clone());
            rest.start += sizes.guesses.len();
            meter.sweep(sizes.guesses.len(), secrets)?;
            write_penalties(self.strategy, sizes, &mut self.terms, &mut penalties);
            let (rank, guesses) = sizes.best(&mut penalties);
            // With no seed, the lowest guess wins a tie, and that is in the earlier batch.
            if rank < best.0 || (rank == best.0 && self.seed.is_some()) {
                let tied = guesses.take(if self.seed.is_some() { usize::MAX } else { 1 });
                best = tied.map(|guess| (rank, self.tie_break(guess), guess)).fold(best, Ord::min);
            }
        }
        Ok(best.2)
    }
}
