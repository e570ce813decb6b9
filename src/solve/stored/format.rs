//! The bytes of a stored tree, which `docs/formats.md` describes.

use crate::alphabet::{Alphabet, SYMBOLS};
use crate::chars::display::error_message;
use crate::rules::{Counting, LeadingZero, Repeats, Rules};
use crate::solve::answer::{Numbered, Shown};

const MAGIC: [u8; 4] = *b"SBTR";
/// The format of a tree by counts, and of a tree by marks.
const COUNTS_FORMAT: u8 = 1;
const MARKS_FORMAT: u8 = 2;
const HEADER: usize = 18;
const CHECKSUM: usize = 4;

/// An option of the rules is stored as its index here, which is also its number as a variant.
const REPEATS: [Repeats; 3] = [Repeats::Never, Repeats::InGuess, Repeats::Anywhere];
const ZEROS: [LeadingZero; 3] = [LeadingZero::Never, LeadingZero::InGuess, LeadingZero::Anywhere];
const COUNTINGS: [Counting; 3] =
    [Counting::Multiset, Counting::PerGuessSymbol, Counting::StrikesOnly];

/// A node as it is stored. Nodes are in breadth-first order, so a node's children run from its
/// `first_child` to that of the next node.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    /// The number of the answer that leads here. Until the tree is checked, it may be any number.
    pub answer: u16,
    /// The index of the guess in [`Guess::all`](crate::Guess::all).
    pub guess: u64,
    pub first_child: usize,
}

/// What the header says, and the sizes that follow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Header {
    pub rules: Rules,
    pub nodes: usize,
    answer_width: usize,
    guess_width: usize,
    child_width: usize,
}

impl Header {
    pub fn new<A: Numbered>(rules: Rules, nodes: usize) -> Self {
        let width = |largest: u64| largest.max(1).ilog2() as usize / 8 + 1;
        let answer_width = width(A::win(rules.length()).into());
        let guess_width = width(rules.guess_count() - 1);
        let child_width = width(nodes as u64);
        Self { rules, nodes, answer_width, guess_width, child_width }
    }

    /// The header of a whole tree, after checking its size and its checksum.
    pub fn of<A: Numbered>(bytes: &[u8]) -> Result<Self, TreeError> {
        if bytes.iter().zip(&MAGIC).any(|(found, expected)| found != expected) {
            return Err(TreeError::NotATree);
        }
        match bytes.get(MAGIC.len()) {
            Some(&COUNTS_FORMAT) if A::SHOWN == Shown::Marks => return Err(TreeError::ByCounts),
            Some(&MARKS_FORMAT) if A::SHOWN == Shown::Counts => return Err(TreeError::ByMarks),
            Some(&(COUNTS_FORMAT | MARKS_FORMAT)) | None => {}
            Some(&found) => return Err(TreeError::UnknownVersion { found }),
        }
        let wrong_size = |expected| TreeError::WrongSize { expected, found: bytes.len() };
        let header = bytes.first_chunk().ok_or(wrong_size(HEADER as u64))?;
        let header = Self::read::<A>(header).ok_or(TreeError::BadHeader)?;
        if bytes.len() as u64 != header.size() {
            return Err(wrong_size(header.size()));
        }
        let (body, stored) = bytes.split_at(bytes.len() - CHECKSUM);
        if number(stored) != u64::from(checksum(body)) {
            return Err(TreeError::BadChecksum);
        }
        Ok(header)
    }

    fn read<A: Numbered>(bytes: &[u8; HEADER]) -> Option<Self> {
        let mask = number(&bytes[9..14]);
        if mask >> SYMBOLS != 0 || mask.count_ones() < 2 {
            return None;
        }
        let repeats = *REPEATS.get(usize::from(bytes[6]))?;
        let rules = Rules::try_new(bytes[5].into(), Alphabet { mask }, repeats)
            .ok()?
            .with_leading_zero(*ZEROS.get(usize::from(bytes[7]))?)
            .with_counting(*COUNTINGS.get(usize::from(bytes[8]))?);
        let nodes = usize::try_from(number(&bytes[14..])).ok()?;
        (nodes > 0).then(|| Self::new::<A>(rules, nodes))
    }

    /// The whole stored form of a tree with these records.
    #[cfg(feature = "solve")]
    pub fn write<A: Numbered>(self, records: impl Iterator<Item = Record>) -> alloc::vec::Vec<u8> {
        let Self { rules, nodes, answer_width, guess_width, child_width } = self;
        let mut bytes = alloc::vec::Vec::with_capacity(self.size() as usize);
        bytes.extend(MAGIC);
        bytes.push(if A::SHOWN == Shown::Marks { MARKS_FORMAT } else { COUNTS_FORMAT });
        bytes.extend([rules.length() as u8, rules.repeats() as u8]);
        bytes.extend([rules.leading_zero() as u8, rules.counting() as u8]);
        bytes.extend(&rules.alphabet().mask.to_le_bytes()[..5]);
        bytes.extend((nodes as u32).to_le_bytes());
        for record in records {
            bytes.extend(&record.answer.to_le_bytes()[..answer_width]);
            bytes.extend(&record.guess.to_le_bytes()[..guess_width]);
            bytes.extend(&record.first_child.to_le_bytes()[..child_width]);
        }
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }

    /// A node of the tree that has this header.
    pub fn record(self, bytes: &[u8], index: usize) -> Record {
        let bytes = &bytes[self.offset(index)..][..self.record_size()];
        let (answer, bytes) = bytes.split_at(self.answer_width);
        let (guess, first_child) = bytes.split_at(self.guess_width);
        let first_child = number(first_child) as usize;
        Record { answer: number(answer) as u16, guess: number(guess), first_child }
    }

    /// Where a node starts.
    pub fn offset(self, index: usize) -> usize {
        HEADER + index * self.record_size()
    }

    fn record_size(self) -> usize {
        self.answer_width + self.guess_width + self.child_width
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

/// The error returned when bytes are not a valid stored tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TreeError {
    /// The bytes do not start with the magic number of a tree.
    NotATree,
    /// The format is not one that this release knows.
    #[non_exhaustive]
    UnknownVersion {
        /// The format number in the bytes.
        found: u8,
    },
    /// The header gives rules that cannot be played, or no nodes.
    BadHeader,
    /// The tree is truncated, or there are extra bytes after it.
    #[non_exhaustive]
    WrongSize {
        /// The size that the header gives. If the header itself is truncated, this is the size of a
        /// header.
        expected: u64,
        /// The number of bytes that were given.
        found: usize,
    },
    /// The bytes have changed since they were written.
    BadChecksum,
    /// A node has an illegal guess, or children that are out of place or have impossible answers.
    #[non_exhaustive]
    BadNode {
        /// Where the node starts, in bytes from 0.
        offset: usize,
    },
    /// The tree is for a game with marks. Read it with
    /// [`Node::from_marked_bytes`](super::node::Node::from_marked_bytes).
    ByMarks,
    /// The tree is for a game with counts. Read it with
    /// [`Node::from_bytes`](super::node::Node::from_bytes).
    ByCounts,
}

error_message!(TreeError, |error, out| match error {
    Self::NotATree => out.write_str("the bytes are not a stored tree"),
    Self::UnknownVersion { found } => {
        write!(out, "the tree has format {found}, but this release reads 1 and 2")
    }
    Self::BadHeader => out.write_str("the tree's header gives bad rules or no nodes"),
    Self::WrongSize { expected, found } => {
        write!(out, "the tree needs {expected} bytes, but there are {found}")
    }
    Self::BadChecksum => out.write_str("the tree is damaged: its checksum does not match"),
    Self::BadNode { offset } => write!(out, "the tree has a bad node at byte {offset}"),
    Self::ByMarks =>
        out.write_str("the tree is for a game with marks; use Node::from_marked_bytes"),
    Self::ByCounts => out.write_str("the tree is for a game with counts; use Node::from_bytes"),
});
