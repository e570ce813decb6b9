//! Why candidates could not be made or narrowed.

use crate::chars::display::error_message;

/// A game has more secrets than [`Candidates`](crate::Candidates) holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TooLarge {
    /// How many the game has.
    pub secrets: u64,
    /// How many are allowed.
    pub limit: u64,
}

error_message!(TooLarge, |error, out| write!(
    out,
    "the game has {} secrets, over the limit of {}",
    error.secrets, error.limit
));

/// No secret would be left. [`suspects`](crate::Candidates::suspects) finds the clue to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Contradiction;

error_message!(Contradiction, |_, out| out.write_str("no secret fits all the answers"));

/// Why [`Candidates::from_secrets`](crate::Candidates::from_secrets) refused a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ListError {
    /// It has no secrets.
    Empty,
    /// It has too many secrets. Duplicates count here, so that an endless list is refused too.
    #[non_exhaustive]
    TooMany {
        /// How many are allowed.
        limit: u64,
    },
    /// A secret was made under other rules.
    #[non_exhaustive]
    OtherRules {
        /// Where it stands in the list, from 0.
        index: usize,
    },
}

error_message!(ListError, |error, out| match error {
    Self::Empty => out.write_str("the list has no secrets"),
    Self::TooMany { limit } => write!(out, "the list has over {limit} secrets"),
    Self::OtherRules { index } => {
        write!(out, "secret {} of the list was made under other rules", index + 1)
    }
});
