//! Notations, wordings, palettes, and rules as text.

mod alphabet;
pub mod feedback;
pub mod notation;
pub mod palette;
pub mod peg_error;
pub mod pegs;
pub mod rules;
mod vocabulary;
pub mod wording;
