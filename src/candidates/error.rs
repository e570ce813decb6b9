//! Why candidates could not be made or narrowed.

use core::fmt;

use crate::chars::display::pad;

/// A game has more secrets than [`Candidates`](crate::Candidates) holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TooLarge {
    /// How many the game has.
    pub secrets: u64,
    /// How many are allowed.
    pub limit: u64,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { secrets, limit } = self;
        pad(f, |out| write!(out, "the game has {secrets} secrets, over the limit of {limit}"))
    }
}

impl core::error::Error for TooLarge {}

/// No secret would be left. [`suspects`](crate::solve::suspects) finds the clue to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Contradiction;

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| out.write_str("no secret fits all the answers"))
    }
}

impl core::error::Error for Contradiction {}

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

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| match *self {
            Self::Empty => out.write_str("the list has no secrets"),
            Self::TooMany { limit } => write!(out, "the list has over {limit} secrets"),
            Self::OtherRules { index } => {
                write!(out, "secret {} of the list was made under other rules", index + 1)
            }
        })
    }
}

impl core::error::Error for ListError {}
