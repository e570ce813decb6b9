//! Advice and reviews by outcome, for a board and for a grid.

mod board;
mod judge;
mod reach;
pub mod review;
mod sentences;
pub mod verdict;

#[cfg(feature = "words")]
pub(crate) use {
    judge::{Adviser, DEFAULT_EFFORT, advice},
    reach::Reach,
};
