//! Choosing one guess.

pub mod chooser;
mod climb;
mod compare;
mod effort;
mod entropy;
mod fitting_secrets;
mod from_board;
mod from_clues;
pub mod guesser;
mod penalty;
mod rank;
pub mod rating;
pub mod remaining;
mod vary;

pub(crate) use self::effort::spread;
#[cfg(feature = "words")]
pub(crate) use self::{entropy::Terms, penalty::penalty};
