//! Working out a whole strategy.

mod exact;
mod job;
pub mod planner;
pub mod tree;
