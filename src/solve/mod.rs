//! The computer as a player: advice, reviews, ratings and whole strategies.
//!
//! | You have | For a hint button | For a quick move of an opponent | To judge a guess |
//! |---|---|---|---|
//! | A [`Board`](crate::Board), or a [`Position`] with no secret | [`Guesser::advise`] | [`Guesser::hint`] | [`Guesser::review`] |
//! | A [`Grid`](crate::words::Grid) of words | [`Grid::advise`](crate::words::Grid::advise) | [`Grid::hint`](crate::words::Grid::hint) | [`Grid::review`](crate::words::Grid::review) |
//! | [`Candidates`](crate::Candidates) | [`Guesser::advise`], with a new [`Position`] | [`Guesser::suggest`] | [`Guesser::rate`], [`Guesser::rank`] |
//! | Only clues, of a game too large to list | [`Guesser::suggest_from_clues`] | The same, or [`Deduction`] with no allocator | |
//!
//! Advice and reviews judge a guess by its [`Outlook`]: the most wins, and then the fewest turns. The
//! other calls look only one turn ahead, by a [`Strategy`]. They are faster, and link less code.
//!
//! A [`Planner`] computes a whole strategy as a [`Tree`], and [`Node`] plays a stored one with no
//! allocator. [`Candidates::suspects`](crate::Candidates::suspects) finds an answer that a player got wrong.
//!
//! All but [`Deduction`] and [`Node`] need the feature `solve`. The solver is hundreds of times slower in
//! an unoptimized build, so put all of these lines in your `Cargo.toml`:
//!
//! ```toml
//! [dependencies]
//! strikeball = { version = "0.2", features = ["solve"] }
//!
//! [profile.dev.package.strikeball]
//! opt-level = 3
//! ```

#[cfg(feature = "solve")]
pub(crate) mod advice;
pub(crate) mod answer;
#[cfg(feature = "solve")]
pub(crate) mod common;
mod deduction;
#[cfg(feature = "solve")]
pub(crate) mod hint;
#[cfg(feature = "solve")]
pub(crate) mod outcome;
#[cfg(feature = "solve")]
pub(crate) mod plan;
mod random;
mod stored;

pub use self::answer::Answer;
pub use self::deduction::Deduction;
pub use self::stored::format::TreeError;
pub use self::stored::node::{Answers, Node};
#[cfg(feature = "solve")]
pub use self::{
    advice::{review::Review, verdict::Verdict},
    common::{Position, PositionError, Progress, SolveError, Strategy, SuggestError},
    hint::{guesser::Guesser, rating::Rating},
    outcome::Outlook,
    plan::{planner::Planner, tree::Tree},
};
