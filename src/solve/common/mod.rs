//! What hints and plans both use.

pub mod allowed;
pub mod error;
pub mod interchange;
pub mod progress;
pub mod split;
pub mod strategy;
