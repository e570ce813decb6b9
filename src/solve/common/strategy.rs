//! What makes one guess better than another, looking one turn ahead.

use crate::chars::names::named;

/// How to pick a guess, from the parts into which its feedback would split the candidates.
///
/// If several guesses are equally good, one that could be the secret is preferred, and then the
/// lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The lowest candidate, without comparing guesses. This is the weakest player.
    First,
    /// The guess whose largest part is smallest, which keeps the longest game short. This is
    /// Knuth's rule.
    Minimax,
    /// The guess with the most parts.
    MostParts,
    /// The fewest candidates left on average: the lowest sum of the parts' squared sizes.
    ExpectedSize,
    /// The most information: the lowest sum of `n * log2(n)` over the parts' sizes.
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
