#![cfg_attr(feature = "alloc", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "alloc"), doc = "Judges guess-the-code games. Start at [`score`].")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(all(test, feature = "alloc"))]
#[macro_use]
extern crate std;

#[cfg(all(test, feature = "alloc"))]
#[path = "../tests/levels/mod.rs"]
mod levels;

mod alphabet;
#[cfg(feature = "alloc")]
mod candidates;
mod code;
mod display;
mod feedback;
mod game;
mod guess;
mod notation;
mod parse;
mod rules;
mod score;
mod secret;
#[cfg(feature = "serde")]
mod serde;
pub mod solve;
mod space;
mod tally;
mod text;

pub use rand_core;

pub use alphabet::{Alphabet, AlphabetError, Symbols};
#[cfg(feature = "alloc")]
pub use candidates::partition::{Part, Partition, Parts};
#[cfg(feature = "alloc")]
pub use candidates::{Candidates, Contradiction, Remaining, TooLarge};
pub use code::CodeError;
pub use feedback::Feedback;
pub use game::{Game, PlayError, Status};
pub use guess::{Guess, Guesses};
pub use notation::{FeedbackError, Notation, Rendered};
pub use rules::{Counting, LeadingZero, Repeats, Rules, RulesError};
pub use score::{Clue, score};
pub use secret::{Secret, Secrets};
pub use tally::{Tally, score_bytes};
