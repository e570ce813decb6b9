//! How a guess splits the candidates.

use core::{fmt, iter, ops::Range};

use crate::bulk::{SLOTS, slot_count, slot_of};
use crate::feedback::Feedback;
use crate::marks::Marks;
use crate::rules::Rules;

/// How many candidates give each feedback to one guess, from
/// [`Candidates::partition`](crate::Candidates::partition).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Partition {
    /// The size of each part, indexed by the slot of its feedback.
    pub(super) sizes: [u32; SLOTS],
}

/// The candidates that give one feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    /// The feedback.
    pub feedback: Feedback,
    /// How many candidates give it.
    pub count: usize,
}

/// The candidates that give one kind of marks, from
/// [`Candidates::partition_marked`](crate::Candidates::partition_marked).
///
/// ```
/// use strikeball::{Candidates, Guess, Rules};
///
/// let guess = Guess::parse(Rules::BASEBALL, "123")?;
/// let parts = Candidates::new(Rules::BASEBALL)?.partition_marked(guess);
/// let win = parts.iter().find(|part| part.marks.is_win());
/// assert_eq!(win.map(|part| part.count), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MarkedPart {
    /// The marks.
    pub marks: Marks,
    /// How many candidates give them.
    pub count: usize,
}

impl Partition {
    /// How many candidates give this feedback.
    #[must_use]
    #[inline]
    pub fn count(&self, feedback: Feedback) -> usize {
        self.sizes.get(slot_of(feedback)).map_or(0, |&size| size as usize)
    }

    /// The size of each part that a guess of this length can have. Some may be 0.
    pub(crate) fn sizes(&self, length: usize) -> &[u32] {
        &self.sizes[..slot_count(length)]
    }

    /// The parts that are not empty, in the order of their feedback.
    pub fn iter(&self) -> Parts<'_> {
        Parts { partition: self, bytes: 0..16 * Rules::MAX_LENGTH as u8 + 1 }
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

/// The iterator returned by [`Partition::iter`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Parts<'a> {
    partition: &'a Partition,
    /// The bytes of the feedback that is still to come.
    bytes: Range<u8>,
}

impl Iterator for Parts<'_> {
    type Item = Part;

    #[inline]
    fn next(&mut self) -> Option<Part> {
        let part = |feedback| Part { feedback, count: self.partition.count(feedback) };
        self.bytes.by_ref().map(Feedback).map(part).find(|part| part.count > 0)
    }
}

impl iter::FusedIterator for Parts<'_> {}
