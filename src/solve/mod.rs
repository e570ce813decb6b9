//! The computer as a player: hints, ratings and whole strategies.
//!
//! | For | Use |
//! |---|---|
//! | A hint for a [`Board`](crate::Board), or a review of its turns | [`Guesser::hint`] and [`Guesser::review`] |
//! | A hint that is proven to win in time, in the fewest turns | [`Guesser::planned_hint`] |
//! | A guess with no board, as when the player has the secret | [`suggest`], or a [`Guesser`] for options and for games of any size |
//! | How good a guess is, or the best guesses in order | [`Guesser::rate`] and [`Guesser::rank`], which give a [`Rating`] |
//! | A secret that fits the clues, with no allocator | [`Deduction`] |
//! | The feedback that a player got wrong | [`suspects`] |
//! | A whole game plan, greedy or proven optimal | A [`Planner`], which gives a [`Tree`] |
//! | Playing a stored plan, with no allocator | [`Node`] |
//!
//! This module is hundreds of times slower in an unoptimized build. These lines in your
//! `Cargo.toml` keep hints fast while you debug your game:
//!
//! ```toml
//! [profile.dev.package.strikeball]
//! opt-level = 3
//! ```

mod answer;
#[cfg(feature = "alloc")]
pub(crate) mod common;
mod deduction;
#[cfg(feature = "alloc")]
pub(crate) mod hint;
#[cfg(feature = "alloc")]
mod plan;
mod random;
mod stored;

pub use self::answer::Answer;
pub use self::deduction::Deduction;
pub use self::stored::format::TreeError;
pub use self::stored::node::{Answers, Node};
#[cfg(feature = "alloc")]
pub use self::{
    common::{Progress, SolveError, Strategy, SuggestError},
    hint::guesser::{Guesser, suggest},
    hint::{rating::Rating, review::Review, suspects::suspects},
    plan::{planner::Planner, tree::Tree},
};
