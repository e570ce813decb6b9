//! The computer as player.
//!
//! | For | Use |
//! |---|---|
//! | A hint, or an opponent's next guess | [`suggest`], or a [`Guesser`] for options and for games of any size |
//! | A secret that fits the clues, with no allocator | [`Deduction`] |
//! | The feedback that a player got wrong | [`suspects`] |
//! | A whole game plan, greedy or proven optimal | A [`Planner`], which gives a [`Tree`] |
//! | Playing a stored plan, with no allocator | [`Node`] |
//!
//! An unoptimized build is hundreds of times slower here. The README has the two lines of
//! `Cargo.toml` that keep hints fast while you debug your game.

mod deduction;
mod format;
mod mix;
mod node;

pub use deduction::Deduction;
pub use format::TreeError;
pub use node::{Answers, Node};

#[cfg(feature = "alloc")]
mod chooser;
#[cfg(feature = "alloc")]
mod entropy;
#[cfg(feature = "alloc")]
mod error;
#[cfg(feature = "alloc")]
mod exact;
#[cfg(feature = "alloc")]
mod guesser;
#[cfg(feature = "alloc")]
mod interchange;
#[cfg(feature = "alloc")]
mod planner;
#[cfg(feature = "alloc")]
mod progress;
#[cfg(feature = "alloc")]
mod ranker;
#[cfg(feature = "alloc")]
mod sample;
#[cfg(feature = "alloc")]
mod split;
#[cfg(feature = "alloc")]
mod strategy;
#[cfg(feature = "alloc")]
mod survey;
#[cfg(feature = "alloc")]
mod suspects;
#[cfg(feature = "alloc")]
mod tree;
#[cfg(feature = "alloc")]
mod vary;

#[cfg(feature = "alloc")]
pub use self::{
    error::{SolveError, SuggestError},
    guesser::{Guesser, suggest},
    planner::Planner,
    progress::Progress,
    strategy::Strategy,
    suspects::suspects,
    tree::Tree,
};
