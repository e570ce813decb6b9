//! Working out a whole strategy.

mod consult;
mod exact;
mod job;
pub mod planner;
pub mod tree;

pub(crate) use consult::CodeGame;
pub(crate) use job::{EXACT_LIMIT, guesses_for_a_proof};
