//! What hints and plans both use.

mod accepted;
mod allowed;
mod error;
mod interchange;
mod kept_marks;
mod knowledge;
mod position;
mod progress;
mod split;
mod strategy;

pub(super) use accepted::Accepted;
pub(super) use allowed::{AllowedGuesses, count_guesses};
pub use error::{PositionError, SolveError, SuggestError};
pub(super) use interchange::{Interchangeable, unplayed_symbols};
pub(super) use kept_marks::KeptMarks;
pub(crate) use knowledge::{Knowledge, must_guess_a_secret};
pub(crate) use position::BoardOrPosition;
pub use position::Position;
pub use progress::Progress;
pub(crate) use progress::{Meter, Span};
pub(crate) use split::{Split, Splitter};
pub use strategy::Strategy;
