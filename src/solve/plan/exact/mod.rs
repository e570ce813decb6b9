//! The proven optimum, by depth-first branch and bound.
//!
//! The cost of a set of secrets is the total number of turns to find each of them, with the best
//! play. `solve` returns the exact cost if it is below a limit. Otherwise it only proves that the
//! cost reaches the limit:
//!
//! ```text
//! solve(set, limit):
//!     for each guess whose bound is under the limit, the lowest bound first:    bounds
//!         skip it if it is equivalent to one that was tried         equivalent_guesses
//!         total = the size of the set, for this turn
//!               + a lower bound for each part that the guess leaves             obvious, bounds, one_place
//!         for each part, while total < limit:
//!             replace its bound by solve(part, what the limit leaves for it)
//!         if total < limit: limit = total, and this is the best guess so far
//!     remember the result                                                       table
//! ```
//!
//! Each part is first renamed to a canonical form (`canonical`), so that sets which differ only in
//! the names of their symbols and the order of their positions are solved once. Under a hard
//! mode, a set also carries the guesses that it may still play (`hard_list`). If only the candidates
//! may be played, small parts have a quicker bound (`own_answers`). Several threads can share the
//! outer loop of one set (`threads`).
//!
//! Hashes are used to choose a renaming and to find a record, but never to decide that two things
//! are equal, so a collision cannot cause a wrong result. Any renaming that the rules allow keeps
//! the cost, a symmetry is checked against the whole set, and the table compares whole sets.
//!
//! These ideas did not make the search faster:
//!
//! - skipping guesses that split a set in the same way;
//! - ordering guesses by the squared sizes of their parts;
//! - solving large parts first, or raising the limits of the parts in small steps;
//! - for marks: a first pass that counts only 51 kinds of marks, a looser bound on each part where a
//!   guess has room to spare, and counting the first listed guesses together with a set's own.

mod arena;
mod bounds;
mod canonical;
mod caps;
mod context;
mod equivalent_guesses;
mod guess_pool;
mod hard_list;
mod obvious;
mod one_guess;
mod one_place;
mod own_answers;
mod search;
mod setup;
mod shared_table;
mod table;
#[cfg(test)]
#[path = "../../../../tests/internal/search.rs"]
mod tests;
#[cfg(feature = "std")]
mod threads;
mod trial;

pub(super) use setup::{Setup, Storage};
pub(super) use table::TABLE_BYTES;
