//! Working out a whole strategy.

mod exact;
pub mod planner;
pub mod tree;
