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
//! value(set, guess):                                                            value
//!     solve each part with a width of 1, which gives a greedy plan
//!     if the choice was proven, try to prove each part
//!     solve the parts that lose games ever more widely, aiming only at wins     request
//!     solve all the parts ever more widely
//!
//! choose(set):                                                                  choice
//!     if a proof of the fewest turns is within reach, try that
//!     make a greedy plan after the hint
//!     while work is left and the best plan is not proven:                       shares
//!         hold a contest among twice as many guesses as before, or more:
//!             each round drops the worse guesses, and doubles the width for the others
//!         go on with the proof that no other guess is better
//!     once that is proven, take the first of the caller's preferred guesses that is as good
//! ```
//!
//! So each result is the cost of a real plan, at any effort. It is proven once a lower bound meets it.
//!
//! A narrow search proves little, so a set also remembers the cost that its last search left *unbeaten*.
//! A search that is no wider would not beat that either. The *hope* of a set is that cost, or its lower
//! bound if it has had no such search. `total` sums the hopes, so a guess is dropped without a new search.
//!
//! The search knows a game only as an `Arena`. Codes have one in `plan/exact/`, whose exact search
//! takes over wherever a plan wins every secret. Words that do not fit in codes have one in `words/`.

mod arena;
mod choice;
mod cost;
mod estimates;
mod outlook;
mod question;
mod records;
mod request;
mod search;
mod shares;
mod value;

pub(crate) use arena::{Arena, Bound, OutOfWork, Prospect, Prospects};
pub(crate) use cost::Cost;
pub(crate) use estimates::{Estimates, Size};
pub use outlook::Outlook;
pub(crate) use question::{Question, Root, Valued};
pub(crate) use shares::Share;
