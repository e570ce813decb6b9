//! How a guess splits the candidates.

use core::{fmt, iter};

use crate::feedback::Feedback;
use crate::rules::Rules;

/// How many answers there are with at most `length` strikes and balls.
pub(crate) const fn answer_count(length: usize) -> usize {
    (length + 1) * (length + 2) / 2
}

/// The most answers of any game.
pub(crate) const ANSWERS: usize = answer_count(Rules::MAX_LENGTH);

/// Numbers the answers by matches, then strikes: OUT is 0, 0S1B is 1, 1S0B is 2, 0S2B is 3. A
/// game's answers are then `0..answer_count(length)`, and the last of them is the win.
#[inline(always)]
pub(crate) const fn slot(strikes: usize, matches: usize) -> usize {
    matches * (matches + 1) / 2 + strikes
}

#[inline]
pub(crate) const fn slot_of(feedback: Feedback) -> usize {
    slot(feedback.strikes() as usize, feedback.matches() as usize)
}

/// How many candidates give each answer to one guess, from
/// [`Candidates::partition`](crate::Candidates::partition).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Partition {
    /// By [`slot`].
    pub(crate) sizes: [u32; ANSWERS],
}

/// The candidates that give one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    /// The answer.
    pub feedback: Feedback,
    /// How many give it.
    pub count: usize,
}

impl Partition {
    /// How many candidates give this answer.
    #[must_use]
    #[inline]
    pub fn count(&self, feedback: Feedback) -> usize {
        self.sizes.get(slot_of(feedback)).map_or(0, |&size| size as usize)
    }

    /// The parts that are not empty, in the order of their feedback.
    pub fn iter(&self) -> Parts<'_> {
        Parts { partition: self, next: Feedback::OUT }
    }
}

impl<'a> IntoIterator for &'a Partition {
    type Item = Part;
    type IntoIter = Parts<'a>;

    fn into_iter(self) -> Parts<'a> {
        self.iter()
    }
}

impl fmt::Debug for Partition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// The iterator of [`Partition::iter`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Parts<'a> {
    partition: &'a Partition,
    next: Feedback,
}

impl Iterator for Parts<'_> {
    type Item = Part;

    #[inline]
    fn next(&mut self) -> Option<Part> {
        while usize::from(self.next.strikes()) <= Rules::MAX_LENGTH {
            let feedback = self.next;
            let (strikes, matches) = (feedback.strikes(), feedback.matches());
            self.next = if usize::from(matches) < Rules::MAX_LENGTH {
                Feedback::from_matches(strikes, matches + 1)
            } else {
                Feedback::from_matches(strikes + 1, strikes + 1)
            };
            let count = self.partition.count(feedback);
            if count > 0 {
                return Some(Part { feedback, count });
            }
        }
        None
    }
}

impl iter::FusedIterator for Parts<'_> {}
