//! What makes one guess better than another, looking one turn ahead.

use crate::chars::names::named;

/// How to pick a guess, from the parts into which its feedback would split the candidates.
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

impl Strategy {
    /// Every strategy, for a menu.
    pub const ALL: &'static [Self] =
        &[Self::First, Self::Minimax, Self::MostParts, Self::ExpectedSize, Self::Entropy];
}

named!(Strategy {
    First = "first",
    Minimax = "minimax",
    MostParts = "most parts",
    ExpectedSize = "expected size",
    Entropy = "entropy",
});
