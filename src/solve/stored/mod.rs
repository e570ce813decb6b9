//! The stored form of a tree, and playing it with no allocator.

pub mod format;
pub mod node;
