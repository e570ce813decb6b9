//! Finding the best of some guesses by a strategy.
//!
//! A guess's rank is twice its cost by the strategy, plus 1 if it cannot win. The lowest is best.

use alloc::vec::Vec;

use super::entropy::Terms;
use crate::bulk::{BLOCK, Costs, MarkCounter, PartSizes, Sweep, slot_count};
use crate::code::Code;
use crate::solve::common::error::SolveError;
use crate::solve::common::progress::Meter;
use crate::solve::common::strategy::Strategy;
use crate::solve::random::mix;

/// Ranks guesses by one strategy, in integers so that every platform agrees.
pub(crate) struct Ranker {
    strategy: Strategy,
    seed: Option<u64>,
    terms: Terms,
    /// The first terms, up to the size of the largest set so far.
    small_terms: [u64; 256],
}

/// A guess, ordered so that the best is least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked {
    rank: u64,
    tie_break: u64,
    guess: Code,
}

impl Ranked {
    const WORST: Self = Self { rank: u64::MAX, tie_break: u64::MAX, guess: Code::EMPTY };
}

impl Ranker {
    pub fn new(strategy: Strategy, seed: Option<u64>) -> Self {
        Self { strategy, seed, terms: Terms::default(), small_terms: [0; 256] }
    }

    /// Among equally good guesses, the one with the lowest such number is played.
    pub fn tie_break(&self, guess: Code) -> u64 {
        self.seed.map_or(guess.0, |seed| mix(guess.0 ^ mix(seed)))
    }

    /// The best guess of a sweep, which is in ascending order, by strikes and balls. None of the
    /// secrets tells all the others apart.
    pub fn best_by_counts(
        &mut self,
        sweep: &mut Sweep,
        secrets: &[Code],
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        debug_assert!(sweep.guesses().is_sorted());
        let probes: Vec<_> = secrets.iter().map(|&secret| sweep.probe(secret)).collect();
        let unbeatable = self.rank_of_all_apart(secrets.len(), slot_count(secrets[0].length()));
        if self.strategy == Strategy::Entropy {
            for (size, term) in (0..).zip(&mut self.small_terms).take(secrets.len() + 1) {
                *term = self.terms.get(size);
            }
        }
        let mut best = Ranked::WORST;
        let mut ranks = [0; BLOCK];
        for start in (0..sweep.guesses().len()).step_by(BLOCK) {
            meter.sweep(BLOCK, secrets.len())?;
            let count = BLOCK.min(sweep.guesses().len() - start);
            let sizes = sweep.split(start / BLOCK, &probes);
            self.write_costs(sizes, &mut ranks);
            let rank = sizes.favour_wins(&mut ranks, count);
            // With no seed, a tie goes to the lower guess, which an earlier block has.
            if rank < best.rank || (rank == best.rank && self.seed.is_some()) {
                let guesses = sweep.guesses()[start..].iter().zip(&ranks);
                for (&guess, _) in guesses.filter(|&(_, &other)| other == rank) {
                    best = best.min(Ranked { rank, tie_break: self.tie_break(guess), guess });
                }
            }
            if Some(rank) == unbeatable {
                break;
            }
        }
        Ok(best.guess)
    }

    /// The best of some guesses, by marks.
    pub fn best_by_marks(&mut self, guesses: &[Code], secrets: &mut MarkCounter) -> Code {
        let mut best = Ranked::WORST;
        let mut sizes = Vec::new();
        for &guess in guesses {
            secrets.split(&guess.to_array()[..guess.length()], &mut sizes);
            let rank = self.cost(&sizes) * 2 + u64::from(sizes[0] == 0);
            best = best.min(Ranked { rank, tie_break: self.tie_break(guess), guess });
        }
        best.guess
    }

    /// The cost of one guess with parts of these sizes.
    fn cost(&mut self, sizes: &[u32]) -> u64 {
        let sizes = sizes.iter().copied();
        match self.strategy {
            Strategy::First => 0,
            Strategy::Minimax => sizes.fold(0, u32::max).into(),
            // The fewer the parts, the more secrets there are besides the first of each.
            Strategy::MostParts => sizes.map(|size| u64::from(size.saturating_sub(1))).sum(),
            Strategy::ExpectedSize => sizes.map(|size| u64::from(size).pow(2)).sum(),
            Strategy::Entropy => sizes.map(|size| self.terms.get(size)).sum(),
        }
    }

    /// The costs of a whole block of guesses.
    fn write_costs(&mut self, sizes: PartSizes<'_>, costs: &mut Costs) {
        match self.strategy {
            Strategy::First => costs.fill(0),
            Strategy::Minimax => sizes.largest(costs),
            Strategy::MostParts => sizes.empty_parts(costs),
            Strategy::ExpectedSize => sizes.sum_of_squares(costs),
            Strategy::Entropy => {
                sizes.sum_of(&self.small_terms, |size| self.terms.get(size), costs);
            }
        }
    }

    /// The rank, within a block, of a guess that tells all the secrets apart but is none of them.
    fn rank_of_all_apart(&self, secrets: usize, slots: usize) -> Option<u64> {
        let empty = slots.checked_sub(secrets)?;
        let cost = match self.strategy {
            Strategy::First | Strategy::Entropy => 0,
            Strategy::Minimax => 1,
            Strategy::MostParts => empty,
            Strategy::ExpectedSize => secrets,
        };
        Some(cost as u64 * 2 + 1)
    }
}
