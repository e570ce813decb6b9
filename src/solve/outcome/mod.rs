//! Valuing guesses by how the game ends: the most wins within the turn limit, then the fewest turns.
//!
//! One number, a `Cost`, puts plans in that order. The search is a branch and bound that tries only
//! the first few guesses of each set. That number is its width:
//!
//! ```text
//! solve(set, limit, width):                                                     search
//!     for each of the `width` most promising guesses:
//!         total = the size of the set, for this turn
//!               + a lower bound for each part that the guess leaves
//!         for each part, while total < limit:
//!             replace its bound by solve(part, what the limit leaves for it, a smaller width)
//!         if total < limit: limit = total, and this is the best plan so far
//!     remember the best plan, and what was proven                               records
//!
//! advise(set):                                                                  schedule
//!     if a proof of the fewest turns is within reach, try that
//!     value the hint with a width of 1, which is a greedy plan
//!     while effort is left and the best plan is not proven:
//!         solve(set, the cost of the best plan, a larger width)
//! ```
//!
//! So each result is the cost of a real plan, at any effort. It is proven once a lower bound meets it.
//!
//! The search knows a game only as an `Arena`. Codes have one in `plan/exact/`, whose exact search
//! takes over wherever a plan wins every secret. Words that do not fit in codes have one in `words/`.

mod arena;
mod cost;
mod estimates;
mod outlook;
mod records;
mod schedule;
mod search;

pub(crate) use arena::{Arena, Bound, Prospect, Prospects};
pub(crate) use cost::Cost;
pub(crate) use estimates::{Estimates, Size};
pub use outlook::Outlook;
pub(crate) use schedule::{Findings, Question, Valued};
