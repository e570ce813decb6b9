//! Working out a whole strategy.

mod exact;
mod job;
mod planned_hint;
pub mod planner;
pub mod tree;
