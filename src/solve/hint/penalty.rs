//! What each strategy minimizes. Hints, ratings and reviews all take their penalties from here.

use super::entropy::{SMALL_TERMS, Terms};
use crate::bulk::{Batch, PartSizes, Penalties};
use crate::solve::common::Strategy;

/// The penalty of a guess whose parts have these sizes. An empty part has none. `term` gives the
/// [term](super::entropy::term) of a large part.
#[inline]
pub(crate) fn penalty(
    strategy: Strategy,
    sizes: impl Iterator<Item = u32>,
    mut term: impl FnMut(u32) -> u64,
) -> u64 {
    let term = |size| SMALL_TERMS.get(size as usize).copied().unwrap_or_else(|| term(size));
    match strategy {
        Strategy::First => 0,
        Strategy::Minimax => sizes.fold(0, u32::max).into(),
        Strategy::MostParts => sizes.map(|size| size.saturating_sub(1)).sum::<u32>().into(),
        Strategy::ExpectedSize => sizes.map(|size| u64::from(size).pow(2)).sum(),
        Strategy::Entropy => sizes.map(term).sum(),
    }
}

/// Writes the [`penalty`] of each guess of a batch. A block of guesses takes a vector kernel.
pub(super) fn write_penalties(
    strategy: Strategy,
    sizes: PartSizes<'_>,
    terms: &mut Terms,
    penalties: &mut Penalties,
) {
    let term = |size| terms.get(size);
    match (sizes.batch, strategy) {
        (Batch::OneGuess(parts), _) => {
            penalties.0[0] = penalty(strategy, parts.iter().copied(), term);
        }
        (Batch::Block(_), Strategy::First) => *penalties = Penalties::ZERO,
        (Batch::Block(rows), Strategy::Minimax) => rows.largest(penalties),
        (Batch::Block(rows), Strategy::MostParts) => rows.repeats(sizes.secrets, penalties),
        (Batch::Block(rows), Strategy::ExpectedSize) => rows.sum_of_squares(penalties),
        (Batch::Block(rows), Strategy::Entropy) => rows.sum_of(SMALL_TERMS, term, penalties),
    }
}
