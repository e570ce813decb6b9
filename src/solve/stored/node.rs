//! Checking and playing a stored tree in place.

use core::{fmt, iter, ops::Range};

use super::format::{Header, Record, TreeError};
use crate::code::space;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::rules::Rules;

/// A point in a game plan: the guess to play now, and where each feedback leads.
///
/// It reads a tree's bytes in place, so a microcontroller can play from `include_bytes!`.
///
/// ```
/// # #[cfg(feature = "alloc")] {
/// use strikeball::solve::{Node, Planner};
/// use strikeball::{Candidates, Rules, Secret, score};
///
/// let bytes = Planner::new(&Candidates::new(Rules::BASEBALL)?).optimal()?.as_bytes().to_vec();
///
/// let mut node = Node::from_bytes(&bytes)?;
/// let secret = Secret::from_seed(node.rules(), 42);
/// while let Some(next) = node.after(score(secret, node.guess())) {
///     node = next;
/// }
/// assert_eq!(node.guess(), secret.reveal());
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node<'a> {
    index: usize,
    header: Header,
    bytes: &'a [u8],
}

impl<'a> Node<'a> {
    /// The root of a stored tree. It checks all of the bytes, in linear time and constant space.
    ///
    /// Every walk through an accepted tree ends, and every guess in it is legal. That does not show
    /// that a stranger's tree plays well.
    ///
    /// # Errors
    /// If the bytes are not exactly one whole and undamaged tree.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, TreeError> {
        let header = Header::of(bytes)?;
        let root = Self::root(header, bytes);
        let guesses = header.rules.guess_count();
        match (0..header.nodes).find(|&index| !Self { index, ..root }.is_sound(guesses)) {
            Some(index) => Err(TreeError::BadNode { offset: header.offset(index) }),
            None => Ok(root),
        }
    }

    /// Children lie after their parent, so there is no cycle; and the runs of children follow one
    /// another from node 1 to the end, so every node but the root has exactly one parent.
    fn is_sound(self, guesses: u64) -> bool {
        let record = self.record(self.index);
        let children = self.children();
        let length = self.rules().length() as u8;
        let goes_on =
            |feedback: Feedback| feedback.strikes() < length && feedback.matches() <= length;
        record.guess < guesses
            && (self.index > 0 || (record.feedback.is_out() && children.start == 1))
            && self.index < children.start
            && children.start <= children.end
            && children.end <= self.header.nodes
            && self.answers().all(goes_on)
            && self.answers().is_sorted_by(|a, b| a < b)
    }

    /// The root of bytes that are known to be sound.
    pub(crate) fn root(header: Header, bytes: &'a [u8]) -> Self {
        Self { index: 0, header, bytes }
    }

    /// The rules of the game.
    #[must_use]
    pub fn rules(self) -> Rules {
        self.header.rules
    }

    /// The guess to play now.
    #[must_use]
    pub fn guess(self) -> Guess {
        Guess::from_code(space::nth(self.rules().guess_shape(), self.record(self.index).guess))
    }

    /// Where the plan goes on after this feedback. `None` for a win, or for feedback that no secret
    /// would give: [`Rules::is_win`] tells which.
    #[must_use]
    pub fn after(self, feedback: Feedback) -> Option<Self> {
        let index = self.children().find(|&child| self.record(child).feedback == feedback)?;
        Some(Self { index, ..self })
    }

    /// The feedback that [`after`](Self::after) accepts, in ascending order.
    pub fn answers(self) -> Answers<'a> {
        Answers { node: self, children: self.children() }
    }

    fn children(self) -> Range<usize> {
        let next = self.index + 1;
        let end = if next < self.header.nodes { self.record(next).first_child } else { next };
        self.record(self.index).first_child..end
    }

    fn record(self, index: usize) -> Record {
        self.header.record(self.bytes, index)
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node").field("guess", &self.guess()).finish_non_exhaustive()
    }
}

/// The iterator of [`Node::answers`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Answers<'a> {
    node: Node<'a>,
    children: Range<usize>,
}

impl Iterator for Answers<'_> {
    type Item = Feedback;

    fn next(&mut self) -> Option<Feedback> {
        self.children.next().map(|child| self.node.record(child).feedback)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.children.size_hint()
    }
}

impl ExactSizeIterator for Answers<'_> {}
impl iter::FusedIterator for Answers<'_> {}
