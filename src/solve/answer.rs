//! The seam between games that answer with counts and games that answer with marks.
//!
//! The rest of the solver knows an answer only as a small number, which sorts secrets into parts.

use crate::bulk::{CountSweep, MarkSweep, SLOTS, Sweep, slot_count};
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::mark::mark;
use crate::marks::Marks;
use crate::score::score;
use crate::secret::Secret;

/// What differs between counts and marks.
pub(crate) trait AnswerKind {
    /// The kernels that split a set by many guesses.
    type Sweep: Sweep;

    /// The number of the answer that a secret gives to a guess of its length.
    fn number_of(secret: Secret, guess: Guess) -> u16;
    /// The number of the winning answer, which is the highest.
    fn win(length: usize) -> u16;
    /// How many different answers there can be, including the win.
    fn kinds(length: usize) -> usize;
    /// The time that a sweep takes for each pair of codes, compared with other games.
    fn relative_work(length: usize) -> usize;
}

/// The number is the feedback's byte.
impl AnswerKind for Feedback {
    type Sweep = CountSweep;

    #[inline]
    fn number_of(secret: Secret, guess: Guess) -> u16 {
        score(secret, guess).0.into()
    }

    fn win(length: usize) -> u16 {
        16 * length as u16
    }

    fn kinds(length: usize) -> usize {
        slot_count(length)
    }

    fn relative_work(length: usize) -> usize {
        slot_count(length)
    }
}

impl AnswerKind for Marks {
    type Sweep = MarkSweep;

    #[inline]
    fn number_of(secret: Secret, guess: Guess) -> u16 {
        mark(secret, guess).number()
    }

    fn win(length: usize) -> u16 {
        3_u16.pow(length as u32) - 1
    }

    fn kinds(length: usize) -> usize {
        3_usize.pow(length as u32)
    }

    /// Counting marks takes about as long at any length as counting the longest feedback.
    fn relative_work(_: usize) -> usize {
        SLOTS
    }
}
