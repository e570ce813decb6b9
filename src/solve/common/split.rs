//! Splitting a set of secrets by the feedback that they give a guess, one secret at a time.

use alloc::vec;
use alloc::vec::Vec;

use crate::bulk::{SLOTS, slot_count, slot_of};
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::score::score;
use crate::secret::Secret;

/// How many parts a guess splits some secrets into, the win among them.
#[inline]
pub(crate) fn count_parts(secrets: impl Iterator<Item = Secret>, guess: Guess) -> usize {
    let mut is_given = [false; SLOTS];
    let mut parts = 0;
    for secret in secrets {
        let was_given = core::mem::replace(&mut is_given[slot_of(score(secret, guess))], true);
        parts += usize::from(!was_given);
    }
    parts
}

/// Items that stand for secrets, sorted into parts by their feedback. Each part keeps its order.
pub(crate) struct Split<T> {
    items: Vec<T>,
    /// Where the part of each slot starts, and then where the last ends.
    starts: [u32; SLOTS + 1],
}

impl<T: Copy> Split<T> {
    /// A counting sort of some items, at least one, given the length of a code and the slot of
    /// each.
    pub fn new(length: usize, slots: &[u8], item: impl Fn(usize) -> T) -> Self {
        let mut starts = [0; SLOTS + 1];
        for &slot in slots {
            starts[usize::from(slot)] += 1;
        }
        let mut end = 0;
        for start in &mut starts[..=slot_count(length)] {
            end += *start;
            *start = end;
        }
        // Filling each part from its end moves its entry back to its start.
        let mut items = vec![item(0); slots.len()];
        for (index, &slot) in slots.iter().enumerate().rev() {
            let start = &mut starts[usize::from(slot)];
            *start -= 1;
            items[*start as usize] = item(index);
        }
        Self { items, starts }
    }

    #[inline]
    pub fn part(&self, feedback: Feedback) -> &[T] {
        let slot = slot_of(feedback);
        &self.items[self.starts[slot] as usize..self.starts[slot + 1] as usize]
    }
}
