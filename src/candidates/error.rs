//! The errors from creating and narrowing candidates.

use crate::chars::display::error_message;

/// The error returned when a game has too many secrets for [`Candidates`](crate::Candidates).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TooLarge {
    /// The number of secrets in the game.
    pub secrets: u64,
    /// The maximum number of secrets.
    pub limit: u64,
}

error_message!(TooLarge, |error, out| write!(
    out,
    "the game has {} secrets, over the limit of {}",
    error.secrets, error.limit
));

/// The error returned when no secret would be left. [`suspects`](crate::Candidates::suspects) finds
/// the clues that could be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Contradiction;

error_message!(Contradiction, |_, out| out.write_str("no secret fits all the answers"));

/// The error returned when [`Candidates::from_secrets`](crate::Candidates::from_secrets) refuses a
/// list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ListError {
    /// The list is empty.
    Empty,
    /// The list is too long. Duplicates count too, so that an infinite iterator is also refused.
    #[non_exhaustive]
    TooMany {
        /// The maximum number of secrets.
        limit: u64,
    },
    /// A secret was made under other rules.
    #[non_exhaustive]
    OtherRules {
        /// Its index in the list, from 0.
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
