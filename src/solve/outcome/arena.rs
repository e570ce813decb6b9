//! What the search needs to know about a game.

use alloc::vec::Vec;

use super::cost::Cost;
use super::question::Root;
use crate::solve::common::{Meter, SolveError, Split};

/// A search reached its limit of work, or a plan would be too long for the stack.
pub(crate) struct OutOfWork;

/// The exact search reports its limit as it reports a planner that was stopped.
impl From<SolveError> for OutOfWork {
    fn from(_: SolveError) -> Self {
        Self
    }
}

/// A game's secrets and guesses, with kernels for them. Each method counts its work on the meter.
///
/// Where a method takes `turns`, at least two are left. Where it takes a `branching`, that is an upper
/// bound on the parts that any guess makes of the set, not counting the win.
pub(crate) trait Arena {
    /// From 1 to 2<sup>15</sup> secrets, and the guesses that a hard mode still accepts. Its own secrets
    /// may always be played.
    type Set;
    /// A guess has a meaning only for its own set, because each set may rename the symbols.
    type Guess: Copy + Eq;

    fn size(set: &Self::Set) -> usize;

    /// Numbers that are equal for two sets only if their costs are.
    fn key(set: &Self::Set, turns: u32) -> Vec<u64>;

    /// The indices of the set's secrets, sorted into parts by their answers to a guess.
    fn split(
        &mut self,
        set: &Self::Set,
        guess: Self::Guess,
        meter: &mut Meter<'_>,
    ) -> Result<Split<u16>, OutOfWork>;

    /// One of those parts, as a set.
    fn part(
        &mut self,
        set: &Self::Set,
        guess: Self::Guess,
        indices: &[u16],
        meter: &mut Meter<'_>,
    ) -> Result<Self::Set, OutOfWork>;

    /// What one sweep of the guesses shows about the cost of a set. With two turns left, that is its
    /// real cost.
    fn survey(
        &mut self,
        set: &Self::Set,
        branching: u16,
        turns: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Bound<Self::Guess>, OutOfWork>;

    /// At most `count` guesses that may cost less than `limit`, with the most promising first.
    fn shortlist(
        &mut self,
        set: &Self::Set,
        branching: u16,
        limit: Cost,
        count: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Prospects<Self::Guess>, OutOfWork>;

    /// The best plan that wins every secret, by a faster search that knows no losses. If there is no
    /// such plan under the limit, it gives a bound. `None` if this arena has no such search.
    fn prove(
        &mut self,
        _set: &Self::Set,
        _branching: u16,
        _turns: u32,
        _limit: Cost,
        _meter: &mut Meter<'_>,
    ) -> Result<Option<Bound<Self::Guess>>, OutOfWork> {
        Ok(None)
    }

    /// Whether that search finds a plan under the limit that starts with this guess. `None` if this arena
    /// has no such search.
    fn prove_guess(
        &mut self,
        _root: &Root<'_, Self::Set>,
        _guess: Self::Guess,
        _limit: Cost,
        _meter: &mut Meter<'_>,
    ) -> Result<Option<bool>, OutOfWork> {
        Ok(None)
    }
}

/// A proven lower bound for a set.
pub(crate) struct Bound<G> {
    pub cost: Cost,
    pub branching: u16,
    /// A guess that reaches the cost, if one is known.
    pub guess: Option<G>,
}

/// A guess, and a lower bound on the cost of a set if it is played first.
#[derive(Clone, Copy)]
pub(crate) struct Prospect<G> {
    pub guess: G,
    pub floor: Cost,
}

pub(crate) struct Prospects<G> {
    pub prospects: Vec<Prospect<G>>,
    /// A lower bound for the guesses that were left out, apart from those that are no better than one
    /// of the prospects.
    pub floor_of_rest: Cost,
}
