//! Dealing one item a day from a shuffled list. Users rely on the results, so the method must never
//! change. `docs/formats.md` describes it.

use alloc::vec::Vec;

use crate::secret::{draw_index, seeded};

/// The index of a day's item in a list of 1 to 2<sup>32</sup> items.
///
/// Step `i` of the shuffle swaps item `i` with itself or a later one. This function does not move
/// any items. It follows the one that ends at the day's place backwards through the swaps.
pub(crate) fn deal_index(count: usize, seed: u64, day: u64) -> usize {
    let count = count as u64;
    let last = day % count;
    let mut rng = seeded(seed);
    let partner = |step| (step + draw_index(count - step, &mut rng)) as u32;
    let partners: Vec<_> = (0..=last).map(partner).collect();
    let mut place = partners[last as usize] as usize;
    for (step, &partner) in partners[..last as usize].iter().enumerate().rev() {
        if place == partner as usize {
            place = step;
        }
    }
    place
}
