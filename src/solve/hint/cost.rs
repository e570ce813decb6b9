//! What each strategy minimizes. Hints, ratings and reviews all take their costs from here.

use super::entropy::SMALL_TERMS;
use crate::bulk::{Costs, PartSizes};
use crate::solve::common::Strategy;

/// Writes the cost of each guess of a batch. `term` gives the [term](super::entropy::term) of a
/// large part.
pub(super) fn write_costs(
    strategy: Strategy,
    sizes: PartSizes<'_>,
    term: impl FnMut(u32) -> u64,
    costs: &mut Costs,
) {
    match strategy {
        Strategy::First => costs.clear(sizes.guesses.len()),
        Strategy::Minimax => sizes.largest(costs),
        Strategy::MostParts => sizes.repeats(costs),
        Strategy::ExpectedSize => sizes.sum_of_squares(costs),
        Strategy::Entropy => sizes.sum_of(SMALL_TERMS, term, costs),
    }
}

/// The cost of a guess to which every secret gives a different answer. No cost is lower.
pub(super) fn lowest_cost(strategy: Strategy, secrets: usize) -> u64 {
    match strategy {
        Strategy::First | Strategy::MostParts | Strategy::Entropy => 0,
        Strategy::Minimax => 1,
        Strategy::ExpectedSize => secrets as u64,
    }
}
