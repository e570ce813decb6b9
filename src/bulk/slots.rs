//! Numbering the kinds of feedback without gaps, so that an array can hold one item for each.
//!
//! A feedback's number is its slot. Slots are ordered by matches, then by strikes: OUT is 0, 0S1B
//! is 1, 1S0B is 2 and 0S2B is 3. A game's slots are then `0..slot_count(length)`, and the last is
//! the win.

use crate::code::MAX_LENGTH;
use crate::feedback::Feedback;

/// How many kinds of feedback have at most `length` strikes and balls.
pub(crate) const fn slot_count(length: usize) -> usize {
    (length + 1) * (length + 2) / 2
}

/// The maximum number of slots in any game.
pub(crate) const SLOTS: usize = slot_count(MAX_LENGTH);

/// The slot of some feedback, or a number past the last if no game gives it.
#[inline]
pub(crate) const fn slot_of(feedback: Feedback) -> usize {
    const TABLE: &[u8; 256] = &{
        let mut table = [u8::MAX; 256];
        let mut slot = 0;
        while slot < SLOTS {
            table[FEEDBACK[slot].0 as usize] = slot as u8;
            slot += 1;
        }
        table
    };
    TABLE[feedback.0 as usize] as usize
}

/// The feedback of each slot. One flat loop over this unrolls where two nested loops would not.
pub(super) const FEEDBACK: [Feedback; SLOTS] = {
    let mut table = [Feedback::OUT; SLOTS];
    let mut slot = 1;
    while slot < SLOTS {
        // The next feedback turns a ball into a strike, or else has one more match, all balls.
        table[slot] = match table[slot - 1] {
            last if last.balls() > 0 => Feedback(last.0 + 15),
            last => Feedback(last.strikes() + 1),
        };
        slot += 1;
    }
    table
};
