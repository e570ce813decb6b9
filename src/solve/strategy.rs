//! What makes one guess better than another, looking one turn ahead.

use super::entropy::Terms;
use super::sweep::{Lanes, Size};
use crate::candidates::cpu::{Level, on_cpu};
use crate::candidates::planes::BLOCK;

/// How to pick a guess, from the parts into which its answers would split the candidates.
///
/// A tie goes to a guess that may be the secret, and then to the lowest guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The lowest candidate, with no weighing: the weakest player.
    First,
    /// The smallest largest part, which keeps the longest game short. This is Knuth's rule.
    Minimax,
    /// The most parts.
    MostParts,
    /// The fewest candidates left on average: the least sum of the parts' squared sizes.
    ExpectedSize,
    /// The most information: the least sum of `n * log2(n)` over the parts' sizes.
    Entropy,
}

/// Ranks guesses by one strategy.
pub(super) struct Scale {
    pub strategy: Strategy,
    level: Level,
    terms: Terms,
}

impl Scale {
    pub fn new(strategy: Strategy, level: Level) -> Self {
        Self { strategy, level, terms: Terms::default() }
    }

    /// The rank of a guess that tells all of the secrets apart but is none of them.
    pub fn all_apart(&self, secrets: usize, answers: usize) -> Option<u64> {
        let empty = answers.checked_sub(secrets)?;
        let cost = match self.strategy {
            Strategy::First | Strategy::Entropy => 0,
            Strategy::Minimax => 1,
            Strategy::MostParts => empty,
            Strategy::ExpectedSize => secrets,
        };
        Some(rank(cost as u64, 0_u8))
    }

    /// The lowest rank among the first `count` guesses of a block, and the first lane that has it.
    /// `sizes` has the size of each guess's part for each answer, the win last.
    pub fn best<T: Size>(&mut self, sizes: &[Lanes<T>], count: usize) -> (u64, usize) {
        let (zero, wins) = (T::default(), &sizes[sizes.len() - 1]);
        on_cpu!(self.level, _ => match self.strategy {
            Strategy::First => lowest(&Lanes([zero; BLOCK]), wins, count),
            Strategy::Minimax => lowest(&Lanes::fold(sizes, zero, T::max), wins, count),
            Strategy::MostParts => {
                let empty = Lanes::fold(sizes, 0, |empty, size| empty + u8::from(size == zero));
                lowest(&empty, wins, count)
            }
            Strategy::ExpectedSize => {
                let add_square = |sum, size| sum + Into::<u64>::into(size).pow(2);
                lowest(&Lanes::fold(sizes, 0, add_square), wins, count)
            }
            Strategy::Entropy => {
                let terms = Lanes::fold(sizes, 0, |sum, size| sum + self.terms.get(size.into()));
                lowest(&terms, wins, count)
            }
        })
    }
}

/// Orders guesses by cost, and then those that may win first.
#[inline(always)]
fn rank<T: Size>(cost: u64, wins: T) -> u64 {
    cost * 2 + u64::from(wins == T::default())
}

#[inline(always)]
fn lowest<A: Copy + Into<u64>, T: Size>(
    costs: &Lanes<A>,
    wins: &Lanes<T>,
    count: usize,
) -> (u64, usize) {
    let mut ranks = [0; BLOCK];
    for ((slot, &cost), &wins) in ranks.iter_mut().zip(&costs.0).zip(&wins.0) {
        *slot = rank(cost.into(), wins);
    }
    let (mut best, mut first) = (u64::MAX, u64::MAX);
    for &rank in &ranks[..count] {
        best = best.min(rank);
    }
    for (lane, &rank) in (0..).zip(&ranks) {
        first = first.min(if rank == best { lane } else { u64::MAX });
    }
    (best, first as usize)
}
