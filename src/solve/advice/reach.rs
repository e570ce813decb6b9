//! Which guesses a search may put into its plans.

use alloc::vec::Vec;

use crate::solve::common::Meter;
use crate::solve::hint::spread;
use crate::solve::outcome::Share;

/// The guesses that each set may play besides its own secrets.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    AllGuesses,
    /// At most this many, for a turn that has too many guesses for the effort. The plans are real, but
    /// nothing about them is proven.
    Sample(u64),
}

impl Reach {
    /// In the order in which they are tried.
    pub(super) const ALL: [Self; 4] =
        [Self::AllGuesses, Self::Sample(2048), Self::Sample(256), Self::Sample(0)];

    /// Those of `total` guesses that it includes, in their order. `guess` gives the one at an index.
    pub fn pick<G>(self, total: u64, guess: impl Fn(u64) -> G) -> Vec<G> {
        let Self::Sample(count) = self else { return (0..total).map(guess).collect() };
        let mut indices: Vec<_> = spread(count, total, None).collect();
        indices.sort_unstable();
        indices.dedup();
        indices.into_iter().map(guess).collect()
    }

    /// The work for one search.
    pub(super) fn meter(self, effort: u64) -> Meter<'static> {
        Meter::limited(if self == Self::AllGuesses { effort } else { Share::SAMPLED.of(effort) })
    }
}
