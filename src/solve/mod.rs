//! The computer as player.
//!
//! - `suggest` gives a hint, or the next move of an opponent, and `suspects` finds a wrong answer.
//! - A `Planner` works out a whole game plan, greedy or proven optimal, as a `Tree`.
//! - A [`Node`] plays a stored tree. It alone needs no allocator; the rest needs the `alloc`
//!   feature.
//!
//! An unoptimized build is some hundred times slower here. To keep hints instant while you debug
//! your game, put this in its `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package.strikeball]
//! opt-level = 3
//! ```

mod stored;

pub use stored::{Answers, Node, TreeError};

#[cfg(feature = "alloc")]
mod entropy;
#[cfg(feature = "alloc")]
mod exact;
#[cfg(feature = "alloc")]
mod planner;
#[cfg(feature = "alloc")]
mod progress;
#[cfg(feature = "alloc")]
mod strategy;
#[cfg(feature = "alloc")]
mod suggest;
#[cfg(feature = "alloc")]
mod suspects;
#[cfg(feature = "alloc")]
mod sweep;
#[cfg(feature = "alloc")]
mod tree;

#[cfg(feature = "alloc")]
pub use self::{
    planner::Planner,
    progress::{Progress, SolveError},
    strategy::Strategy,
    suggest::suggest,
    suspects::suspects,
    tree::Tree,
};
