//! A lower bound for secrets that differ in only one place, such as `bills`, `fills` and `hills`.
//!
//! A guess can test only a few of the symbols in that place. All the other secrets give the same
//! answer, so they stay together. A perfect tree is a poor bound for such a set, and without a
//! better one the search would visit nearly every subset.

use super::bounds::turns_or_unsolvable;
use crate::code::Code;
use crate::solve::outcome::Cost;

/// Whether some codes are the same in every position but one.
pub(super) fn differ_in_one_place(codes: &[Code]) -> bool {
    let varies = |&position: &usize| {
        codes.iter().any(|code| code.symbol(position) != codes[0].symbol(position))
    };
    (0..codes[0].length()).filter(varies).nth(1).is_none()
}

/// The [least cost](Cost::of_chain) of such a set, if every game must be won.
pub(super) fn chain_cost(secrets: usize, separated: u32, turns: u32) -> u32 {
    turns_or_unsolvable(Cost::of_chain(secrets, separated, turns))
}
