//! The proven optimum, by depth-first branch and bound.
//!
//! The cost of a set of secrets is the total of their games' turns under the best play: one turn
//! for each secret now, plus the least sum, over all guesses, of the costs of the guess's parts.

mod bounds;
mod memory;
mod search;
mod sets;
mod symmetry;

pub(super) use search::Search;
