//! The stored form of a tree, which `docs/formats.md` describes: writing, checking and playing it.

use core::{fmt, iter, ops::Range};

use crate::alphabet::{Alphabet, SYMBOLS};
use crate::display::pad;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::rules::{Counting, LeadingZero, Repeats, Rules};
use crate::space;

const MAGIC: [u8; 4] = *b"SBTR";
const VERSION: u8 = 1;
const HEADER: usize = 18;
const CHECKSUM: usize = 4;

// An option is stored as its index here.
const REPEATS: [Repeats; 3] = [Repeats::Never, Repeats::InGuess, Repeats::Anywhere];
const LEADING_ZERO: [LeadingZero; 3] =
    [LeadingZero::Never, LeadingZero::InGuess, LeadingZero::Anywhere];
const COUNTING: [Counting; 2] = [Counting::Multiset, Counting::PerGuessSymbol];

/// A node as it is stored. Nodes are in breadth-first order, so a node's children run from its
/// `first_child` to that of the next node.
#[derive(Clone, Copy)]
pub(super) struct Record {
    /// The answer that leads here, as `strikes * 16 + balls`.
    pub answer: u8,
    /// The index of the guess in [`Guess::all`].
    pub guess: u64,
    pub first_child: usize,
}

/// What the header says, and the sizes that follow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Header {
    rules: Rules,
    nodes: usize,
    guess_width: usize,
    child_width: usize,
}

impl Header {
    pub fn new(rules: Rules, nodes: usize) -> Self {
        let width = |largest: u64| largest.max(1).ilog2() as usize / 8 + 1;
        let (guess_width, child_width) = (width(rules.guess_count() - 1), width(nodes as u64));
        Self { rules, nodes, guess_width, child_width }
    }

    fn read(bytes: &[u8; HEADER]) -> Option<Self> {
        let mask = number(&bytes[9..14]);
        if mask >> SYMBOLS != 0 || mask.count_ones() < 2 {
            return None;
        }
        let repeats = *REPEATS.get(usize::from(bytes[6]))?;
        let rules = Rules::try_new(bytes[5].into(), Alphabet { mask }, repeats)
            .ok()?
            .with_leading_zero(*LEADING_ZERO.get(usize::from(bytes[7]))?)
            .with_counting(*COUNTING.get(usize::from(bytes[8]))?);
        let nodes = usize::try_from(number(&bytes[14..])).ok()?;
        (nodes > 0).then(|| Self::new(rules, nodes))
    }

    /// The whole stored form of a tree with these records.
    #[cfg(feature = "alloc")]
    pub fn write(self, records: impl Iterator<Item = Record>) -> alloc::vec::Vec<u8> {
        fn index<T: PartialEq>(options: &[T], option: &T) -> u8 {
            options.iter().take_while(|&other| other != option).count() as u8
        }
        let Self { rules, nodes, guess_width, child_width } = self;
        let mut bytes = alloc::vec::Vec::with_capacity(self.size() as usize);
        bytes.extend(MAGIC);
        bytes.extend([VERSION, rules.length() as u8, index(&REPEATS, &rules.repeats())]);
        bytes.push(index(&LEADING_ZERO, &rules.leading_zero()));
        bytes.push(index(&COUNTING, &rules.counting()));
        bytes.extend(&rules.alphabet().mask.to_le_bytes()[..5]);
        bytes.extend((nodes as u32).to_le_bytes());
        for record in records {
            bytes.push(record.answer);
            bytes.extend(&record.guess.to_le_bytes()[..guess_width]);
            bytes.extend(&record.first_child.to_le_bytes()[..child_width]);
        }
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }

    fn record_size(self) -> usize {
        1 + self.guess_width + self.child_width
    }

    fn size(self) -> u64 {
        (HEADER + CHECKSUM) as u64 + self.nodes as u64 * self.record_size() as u64
    }
}

/// A little-endian number.
fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// 32-bit FNV-1a. A change to any one byte changes it.
fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// A point in a game plan: the guess to play now, and where each answer leads.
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
        if bytes.iter().zip(&MAGIC).any(|(found, expected)| found != expected) {
            return Err(TreeError::NotATree);
        }
        if let Some(&found) = bytes.get(MAGIC.len()).filter(|&&found| found != VERSION) {
            return Err(TreeError::UnknownVersion { found });
        }
        let wrong_size = |expected| TreeError::WrongSize { expected, found: bytes.len() };
        let header = bytes.first_chunk().ok_or(wrong_size(HEADER as u64))?;
        let header = Header::read(header).ok_or(TreeError::BadHeader)?;
        if bytes.len() as u64 != header.size() {
            return Err(wrong_size(header.size()));
        }
        let (body, stored) = bytes.split_at(bytes.len() - CHECKSUM);
        if number(stored) != u64::from(checksum(body)) {
            return Err(TreeError::BadChecksum);
        }
        let (root, guesses) = (Self::root(header, bytes), header.rules.guess_count());
        match (0..header.nodes).find(|&index| !Self { index, ..root }.is_sound(guesses)) {
            Some(index) => {
                Err(TreeError::BadNode { offset: HEADER + index * header.record_size() })
            }
            None => Ok(root),
        }
    }

    /// Children lie after their parent, so there is no cycle; and the runs of children follow one
    /// another from node 1 to the end, so every node but the root has exactly one parent.
    fn is_sound(self, guesses: u64) -> bool {
        let (record, children) = (self.record(self.index), self.children());
        let length = self.rules().length() as u8;
        let is_answer = |answer: Feedback| answer.strikes() < length && answer.matches() <= length;
        record.guess < guesses
            && (self.index > 0 || (record.answer == 0 && children.start == 1))
            && self.index < children.start
            && children.start <= children.end
            && children.end <= self.header.nodes
            && self.answers().all(is_answer)
            && self.answers().is_sorted_by(|a, b| a < b)
    }

    /// The root of bytes that are known to be sound.
    pub(super) fn root(header: Header, bytes: &'a [u8]) -> Self {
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

    /// Where the plan goes on after this answer. `None` for a win, or for an answer that no secret
    /// would give: [`Rules::is_win`] tells which.
    #[must_use]
    pub fn after(self, feedback: Feedback) -> Option<Self> {
        let index = self.children().find(|&child| self.record(child).answer == feedback.0)?;
        Some(Self { index, ..self })
    }

    /// The answers that [`after`](Self::after) accepts, in ascending order.
    pub fn answers(self) -> Answers<'a> {
        Answers { node: self, children: self.children() }
    }

    fn children(self) -> Range<usize> {
        let next = self.index + 1;
        let end = if next < self.header.nodes { self.record(next).first_child } else { next };
        self.record(self.index).first_child..end
    }

    fn record(self, index: usize) -> Record {
        let size = self.header.record_size();
        let bytes = &self.bytes[HEADER + index * size..][..size];
        let (guess, first_child) = bytes[1..].split_at(self.header.guess_width);
        Record { answer: bytes[0], guess: number(guess), first_child: number(first_child) as usize }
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
        self.children.next().map(|child| Feedback(self.node.record(child).answer))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.children.size_hint()
    }
}

impl ExactSizeIterator for Answers<'_> {}
impl iter::FusedIterator for Answers<'_> {}

/// Why bytes are no stored tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TreeError {
    /// They do not start as a tree does.
    NotATree,
    /// The format is not one that this release knows.
    #[non_exhaustive]
    UnknownVersion {
        /// The version that they give.
        found: u8,
    },
    /// The header gives rules that cannot be played, or no nodes.
    BadHeader,
    /// They are cut short, or go on after the tree.
    #[non_exhaustive]
    WrongSize {
        /// The size that the header gives, or that of the header if it is cut short itself.
        expected: u64,
        /// How many bytes there are.
        found: usize,
    },
    /// They have changed since they were written.
    BadChecksum,
    /// A node has an illegal guess, or children that are out of place or have impossible answers.
    #[non_exhaustive]
    BadNode {
        /// Where the node starts, in bytes from 0.
        offset: usize,
    },
}

impl fmt::Display for TreeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| match *self {
            Self::NotATree => out.write_str("the bytes are not a stored tree"),
            Self::UnknownVersion { found } => {
                write!(out, "the tree has format {found}, but this release reads format {VERSION}")
            }
            Self::BadHeader => out.write_str("the tree's header gives bad rules or no nodes"),
            Self::WrongSize { expected, found } => {
                write!(out, "the tree needs {expected} bytes, but there are {found}")
            }
            Self::BadChecksum => out.write_str("the tree is damaged: its checksum does not match"),
            Self::BadNode { offset } => write!(out, "the tree has a bad node at byte {offset}"),
        })
    }
}

impl core::error::Error for TreeError {}
