//! Lower bounds on the cost of a set, from a perfect tree.
//!
//! The branching of a set is the largest number of parts that any guess splits it into, not
//! counting the win. A subset never has a higher branching. With a branching of `b`, at most 1
//! secret is found on the first turn, `b` on the second, `b * b` on the third, and so on.

use alloc::vec::Vec;
use core::ops::Range;

use super::canonical::Set;
use super::caps::{Goal, turns_saved};
use super::guess_pool::{Duplicates, GuessPool, Source, SweepOrder};
use crate::bulk::Sweep;
use crate::code::Code;
use crate::solve::common::{Meter, SolveError};
use crate::solve::outcome::Cost;

/// The cost of a set that cannot be solved in the turns that are left. It is above any real cost.
pub(super) const UNSOLVABLE: u32 = 1 << 25;

/// What is known about a set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CostBound {
    /// The cost is at least this.
    pub cost: u32,
    /// The branching is at most this.
    pub branching: u16,
    /// A guess that reaches that cost, which is then exact.
    pub guess: Option<Code>,
}

/// The same cost or limit, for this search, in which every game must be won.
#[inline]
pub(super) fn turns_or_unsolvable(cost: Cost) -> u32 {
    cost.min(Cost::of_turns(UNSOLVABLE)).turns()
}

/// The cost of a [perfect tree](Cost::of_perfect_tree).
#[inline]
pub(super) fn perfect_cost(secrets: usize, branching: u16, turns: u32) -> u32 {
    turns_or_unsolvable(Cost::of_perfect_tree(secrets, branching, turns))
}

/// A guess, and a lower bound on the cost of a set if that guess is played first.
#[derive(Clone, Copy)]
pub(super) struct Bounded {
    pub bound: u32,
    source: Source,
}

/// The bound of each guess on one set.
pub(super) struct GuessBounds {
    /// No bound is below this.
    pub base: u32,
    /// How far the bound of each guess is above the base, or [`SKIPPED`]. These are plain numbers, so
    /// that one vector can test many of them.
    pub excess: Vec<u16>,
    order: SweepOrder,
}

/// Takes the place of a guess that came earlier in the sweep. No range includes it.
const SKIPPED: u16 = u16::MAX;

/// How far a bound is above a base. If that does not fit, the highest number below [`SKIPPED`] is
/// used, which is still a valid lower bound.
fn excess(bound: u32, base: u32) -> u16 {
    bound.saturating_sub(base).min(u32::from(SKIPPED - 1)) as u16
}

impl GuessBounds {
    /// The lowest bound of any guess.
    pub fn least(&self) -> u32 {
        self.base + u32::from(self.excess.iter().copied().fold(SKIPPED - 1, u16::min))
    }

    /// Every bound is below this.
    pub fn highest(&self) -> u32 {
        // The addition turns `SKIPPED` into 0.
        self.base + u32::from(self.excess.iter().map(|it| it.wrapping_add(1)).fold(0, u16::max))
    }

    /// The guesses whose bound is in a range, which is not empty. The lowest bound comes first.
    pub fn within(
        &self,
        range: Range<u32>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Bounded>, SolveError> {
        const RUN: usize = 32;
        const WORK_TO_SORT: usize = 64;
        let lowest = excess(range.start, self.base);
        let spread = excess(range.end - 1, self.base) - lowest;
        let is_wanted = |excess: u16| excess.wrapping_sub(lowest) <= spread;
        let mut listed = Vec::new();
        for (start, run) in (0..).step_by(RUN).zip(self.excess.chunks(RUN)) {
            // Few are in range, and a test of a whole run with no branch is quick.
            if run.iter().fold(false, |any, &excess| any | is_wanted(excess)) {
                meter.handle(1)?;
                for (place, &excess) in (start..).zip(run).filter(|&(_, &excess)| is_wanted(excess))
                {
                    let source = self.order.source(place);
                    listed.push(Bounded { bound: self.base + u32::from(excess), source });
                }
            }
        }
        meter.sweep(listed.len(), WORK_TO_SORT)?;
        listed.sort_by_key(|listed| listed.bound);
        Ok(listed)
    }
}

/// Bounds the cost of a set under each guess: one real turn, and a perfect tree under each part.
pub(super) struct Bounds<'a, S> {
    pub guesses: GuessPool<'a, S>,
    /// For each guess, the bound that its parts' sizes gave last.
    by_sizes: Vec<u32>,
}

impl<'a, S: Sweep> Bounds<'a, S> {
    pub fn new(guesses: GuessPool<'a, S>) -> Self {
        Self { guesses, by_sizes: Vec::new() }
    }

    /// The lowest bound of any guess, and a bound on the set's own branching.
    pub fn least(
        &mut self,
        set: &Set,
        branching: u16,
        meter: &mut Meter<'_>,
    ) -> Result<CostBound, SolveError> {
        if !Self::is_small(set, branching) {
            let branching = self.size_parts(set, branching, meter)?;
            let cost = self.by_sizes.iter().copied().fold(u32::MAX, u32::min);
            return Ok(CostBound { cost, branching, guess: None });
        }
        let most = self.guesses.most(set, Goal::TurnsSaved, meter)?;
        let cost = 3 * set.codes.len() as u32 - u32::from(most.score);
        Ok(CostBound { cost, branching: most.parts.min(branching), guess: None })
    }

    /// The bound of each guess. It may leave out guesses whose bound is `limit` or more.
    ///
    /// The bounds give the order of the guesses, and the first of the best guesses goes into the
    /// tree. So they must depend only on the set. `branching` depends on what the table happened to
    /// hold, so it is only a first estimate here.
    pub fn of_each_guess(
        &mut self,
        set: &Set,
        branching: u16,
        limit: u32,
        meter: &mut Meter<'_>,
    ) -> Result<GuessBounds, SolveError> {
        let by_counts =
            if Self::is_small(set, branching) { self.by_counts(set, limit, meter)? } else { None };
        by_counts.map_or_else(|| self.by_sizes(set, branching, meter), Ok)
    }

    /// Bounds each guess by the [turns that it saves](turns_saved). `None` if the counts show that the
    /// set is not [small](Self::is_small) after all.
    fn by_counts(
        &mut self,
        set: &Set,
        limit: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<GuessBounds>, SolveError> {
        // A guess that saves no turn costs `unsaved`, and a perfect one costs `base`.
        let (unsaved, base) = (3 * set.codes.len() as u32, 2 * set.codes.len() as u32 - 1);
        let (most, useless) = (excess(unsaved, base), excess(unsaved, limit));
        let mut each = Vec::with_capacity(self.guesses.codes().len());
        // This leaves out the listed guesses, because which of those are counted depends on the limit.
        let mut most_parts = S::Count::default();
        self.guesses.count_each(set, useless, meter, |counts, duplicates| {
            let start = each.len();
            each.extend(turns_saved(counts).map(|saved| most.saturating_sub(saved.into())));
            if duplicates == Duplicates::Winners {
                for (excess, &wins) in each[start..].iter_mut().zip(counts.wins) {
                    *excess = if wins.into() == 0 { *excess } else { SKIPPED };
                }
            } else {
                most_parts = counts.parts.iter().copied().fold(most_parts, Ord::max);
            }
        })?;
        let bounds = GuessBounds { base, excess: each, order: self.guesses.order(set) };
        Ok(Self::is_small(set, most_parts.into()).then_some(bounds))
    }

    /// Bounds each guess by the sizes of its parts. If the estimate of the `branching` was too high,
    /// it does that again with the true one.
    fn by_sizes(
        &mut self,
        set: &Set,
        branching: u16,
        meter: &mut Meter<'_>,
    ) -> Result<GuessBounds, SolveError> {
        let exact = self.size_parts(set, branching, meter)?;
        if exact != branching {
            self.size_parts(set, exact, meter)?;
        }
        let base = self.by_sizes.iter().copied().fold(u32::MAX, u32::min);
        let excess = self.by_sizes.iter().map(|&bound| excess(bound, base)).collect();
        Ok(GuessBounds { base, excess, order: self.guesses.order(set) })
    }

    /// The most secrets that any guess leaves outside its largest part.
    pub fn most_separated(&mut self, set: &Set, meter: &mut Meter<'_>) -> Result<u32, SolveError> {
        let secrets = set.codes.len() as u32;
        let mut smallest = secrets;
        self.guesses.split_each(set, meter, |sizes| {
            smallest = smallest.min(sizes.least_largest_part());
        })?;
        Ok(secrets - smallest)
    }

    /// The code of a guess that was bounded on this set.
    pub fn guess(&self, set: &Set, bounded: Bounded) -> Code {
        self.guesses.guess(set, bounded.source)
    }

    /// Bounds each guess by this turn and the [`perfect_cost`] of each part except the win. Returns
    /// the set's own branching.
    fn size_parts(
        &mut self,
        set: &Set,
        branching: u16,
        meter: &mut Meter<'_>,
    ) -> Result<u16, SolveError> {
        let secrets = set.codes.len() as u32;
        let mut most_parts = 0;
        self.by_sizes.clear();
        self.guesses.split_each(set, meter, |sizes| {
            most_parts = most_parts.max(sizes.most_parts());
            let start = self.by_sizes.len();
            self.by_sizes.resize(start + sizes.guesses.len(), secrets);
            let mut found = 0;
            while found < secrets {
                sizes.add_excess(found, &mut self.by_sizes[start..]);
                found = found * u32::from(branching) + 1;
            }
        })?;
        Ok(most_parts)
    }

    /// Whether to bound by the number of parts and not by their sizes. Both bounds are valid.
    /// Counting is faster, and its bound is just as tight if no part is larger than the branching
    /// plus 1.
    fn is_small(set: &Set, branching: u16) -> bool {
        set.codes.len() <= (S::FEW_SECRETS_A_PART * usize::from(branching)).min(1 << 14)
    }
}
