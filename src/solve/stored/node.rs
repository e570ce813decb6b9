//! Checking and playing a stored tree in place.

use core::marker::PhantomData;
use core::{fmt, iter, ops::Range};

use super::format::{Header, Record, TreeError};
use crate::code::space;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::marks::Marks;
use crate::rules::Rules;
use crate::solve::answer::Answer;

/// A node of a strategy tree: the guess to play now, and where each answer leads. The answers are
/// counts ([`Feedback`]) or [`Marks`].
///
/// It reads a tree's bytes in place, so a microcontroller can play from `include_bytes!`.
///
/// ```
/// # #[cfg(feature = "solve")] {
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
pub struct Node<'a, A = Feedback> {
    index: usize,
    header: Header,
    bytes: &'a [u8],
    kind: PhantomData<A>,
}

impl<'a> Node<'a> {
    /// Opens a stored tree for a game with counts, and returns its root. It checks all the bytes,
    /// in linear time and constant space.
    ///
    /// In a tree that passes the check, every path ends and every guess is legal. The check does
    /// not prove that the tree plays well.
    ///
    /// # Errors
    /// Fails if the bytes are not exactly one complete, undamaged tree for a game with counts.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, TreeError> {
        Self::checked(bytes)
    }
}

impl<'a> Node<'a, Marks> {
    /// Opens a stored tree for a game with marks, and returns its root. It checks the bytes as
    /// [`from_bytes`](Node::from_bytes) does.
    ///
    /// # Errors
    /// Fails if the bytes are not exactly one complete, undamaged tree for a game with marks.
    ///
    /// ```
    /// # #[cfg(feature = "solve")] {
    /// use strikeball::solve::{Node, Planner};
    /// use strikeball::{Candidates, Rules, Secret, mark};
    ///
    /// let tree = Planner::new(&Candidates::new(Rules::BASEBALL)?).with_marks().optimal()?;
    /// let mut node = Node::from_marked_bytes(tree.as_bytes())?;
    /// let secret = Secret::from_seed(node.rules(), 42);
    /// while let Some(next) = node.after(mark(secret, node.guess())) {
    ///     node = next;
    /// }
    /// assert_eq!(node.guess(), secret.reveal());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_marked_bytes(bytes: &'a [u8]) -> Result<Self, TreeError> {
        Self::checked(bytes)
    }
}

impl<'a, A: Answer> Node<'a, A> {
    fn checked(bytes: &'a [u8]) -> Result<Self, TreeError> {
        let header = Header::of::<A>(bytes)?;
        let root = Self::root(header, bytes);
        let guesses = header.rules.guess_count();
        match (0..header.nodes).find(|&index| !Self { index, ..root }.is_sound(guesses)) {
            Some(index) => Err(TreeError::BadNode { offset: header.offset(index) }),
            None => Ok(root),
        }
    }

    /// Checks one node. Children must come after their parent, so there is no cycle. The ranges of
    /// children must follow one another from node 1 to the end, so every node except the root has
    /// exactly one parent.
    fn is_sound(self, guesses: u64) -> bool {
        let record = self.record(self.index);
        let children = self.children();
        let length = self.rules().length();
        let answers = children.clone().map(|child| self.record(child).answer);
        let goes_on = |number| {
            number < A::win(length) && A::from_number(number, length).number(length).is_some()
        };
        record.guess < guesses
            && (self.index > 0 || (record.answer == 0 && children.start == 1))
            && self.index < children.start
            && children.start <= children.end
            && children.end <= self.header.nodes
            && answers.clone().all(goes_on)
            && answers.is_sorted_by(|a, b| a < b)
    }

    /// The root of bytes that are known to be valid.
    pub(crate) fn root(header: Header, bytes: &'a [u8]) -> Self {
        Self { index: 0, header, bytes, kind: PhantomData }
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

    /// The next node after this answer. `None` for a win, or for an answer that no secret would
    /// give. [`Rules::is_win`] or [`Marks::is_win`] tells you which.
    #[must_use]
    pub fn after(self, answer: A) -> Option<Self> {
        let number = answer.number(self.rules().length())?;
        let index = self.children().find(|&child| self.record(child).answer == number)?;
        Some(Self { index, ..self })
    }

    /// The answers that [`after`](Self::after) accepts, in ascending order. Marks are compared from
    /// the first position, with a miss lowest and a strike highest.
    pub fn answers(self) -> Answers<'a, A> {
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

impl<A: Answer> fmt::Debug for Node<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node").field("guess", &self.guess()).finish_non_exhaustive()
    }
}

/// The iterator returned by [`Node::answers`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Answers<'a, A: Answer = Feedback> {
    node: Node<'a, A>,
    children: Range<usize>,
}

impl<A: Answer> Iterator for Answers<'_, A> {
    type Item = A;

    fn next(&mut self) -> Option<A> {
        let record = self.node.record(self.children.next()?);
        Some(A::from_number(record.answer, self.node.rules().length()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.children.size_hint()
    }
}

impl<A: Answer> ExactSizeIterator for Answers<'_, A> {}
impl<A: Answer> iter::FusedIterator for Answers<'_, A> {}
