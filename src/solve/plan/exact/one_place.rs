//! A lower bound for secrets that differ in only one place, such as `bills`, `fills` and `hills`.
//!
//! A guess can test only a few of the symbols in that place. All the other secrets give the same
//! answer, so they stay together. A perfect tree is a poor bound for such a set, and without a
//! better one the search would visit nearly every subset.

use super::bounds::UNSOLVABLE;
use crate::code::Code;

/// Whether some codes are the same in every position but one.
pub(super) fn differ_in_one_place(codes: &[Code]) -> bool {
    let varies = |&position: &usize| {
        codes.iter().any(|code| code.symbol(position) != codes[0].symbol(position))
    };
    (0..codes[0].length()).filter(varies).nth(1).is_none()
}

/// The least cost of a set if no guess can separate more than `separated` secrets from its largest
/// part. No guess can do better on a subset, so this holds at every turn.
pub(super) fn chain_cost(secrets: usize, separated: u32, turns: u32) -> u32 {
    let mut left = secrets as u32;
    let mut cost = 0;
    for _ in 0..turns {
        if left == 1 {
            return cost + 1;
        }
        let largest_part = left.saturating_sub(separated.max(1)).max(1);
        // One of the separated secrets may be the guess. Each of the others takes one more turn.
        cost += left + (left - largest_part - 1);
        left = largest_part;
    }
    UNSOLVABLE
}
