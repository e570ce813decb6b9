//! Advice and reviews by outcome, for a board and for a grid.

mod board;
pub mod review;
mod situation;

#[cfg(feature = "words")]
pub(crate) use situation::{DEFAULT_EFFORT, Reach, Situation, advise};
