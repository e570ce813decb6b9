//! Counts and marks as numbers, and the kernels for each of them.
//!
//! Choosing a guess and searching know an answer only as a small number, which sorts secrets into
//! parts. So they are written once, generic over an [`AnswerKind`]: `Feedback` or `Marks`.
//!
//! Everywhere else the kind of answer is a value, [`Shown`]. A public call turns that value into
//! the type once, with [`with_answer`]. No generic code is then left for the user's crate to compile,
//! so a profile that optimizes only this crate optimizes the whole solver.

use core::fmt::{Debug, Display};
use core::hash::Hash;

#[cfg(feature = "solve")]
use crate::bulk::{CountSweep, MarkSweep, SLOTS, Sweep, slot_count, slot_of};
use crate::feedback::Feedback;
#[cfg(feature = "solve")]
use crate::guess::Guess;
#[cfg(feature = "solve")]
use crate::mark::mark;
use crate::marks::Marks;
#[cfg(feature = "solve")]
use crate::score::score;
#[cfg(feature = "solve")]
use crate::secret::Secret;

/// What a game tells the player about a guess: counts as [`Feedback`], or [`Marks`].
///
/// Use it to write code that works with both kinds of tree. No other type can implement it.
///
/// ```
/// use strikeball::solve::{Answer, Node};
///
/// fn count_nodes<A: Answer>(node: Node<'_, A>) -> usize {
///     1 + node.answers().filter_map(|answer| node.after(answer)).map(count_nodes).sum::<usize>()
/// }
/// ```
#[expect(private_bounds, reason = "the private trait seals this one")]
pub trait Answer: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static + Numbered {}

impl Answer for Feedback {}
impl Answer for Marks {}

/// The kind of answer that the player is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shown {
    Counts,
    Marks,
}

/// Evaluates an expression in which a name stands for the [`AnswerKind`] that is [`Shown`]:
/// `with_answer!(shown, A => choose::<A>())`.
#[cfg(feature = "solve")]
macro_rules! with_answer {
    ($shown:expr, $kind:ident => $body:expr) => {
        match $shown {
            crate::solve::answer::Shown::Counts => {
                type $kind = crate::feedback::Feedback;
                $body
            }
            crate::solve::answer::Shown::Marks => {
                type $kind = crate::marks::Marks;
                $body
            }
        }
    };
}
#[cfg(feature = "solve")]
pub(crate) use with_answer;

/// How the answers of a game are numbered. A stored tree contains these numbers.
pub(crate) trait Numbered: Sized {
    const SHOWN: Shown;

    /// The number of this answer, or `None` if codes of this length cannot get it.
    fn number(self, length: usize) -> Option<u16>;
    /// The answer that has this number, which must not be higher than the number of the win.
    fn from_number(number: u16, length: usize) -> Self;
    /// The number of the winning answer, which is the highest.
    fn win(length: usize) -> u16;
}

/// The number is the feedback's byte.
impl Numbered for Feedback {
    const SHOWN: Shown = Shown::Counts;

    fn number(self, length: usize) -> Option<u16> {
        (usize::from(self.matches()) <= length).then_some(self.0.into())
    }

    fn from_number(number: u16, _: usize) -> Self {
        Self(number as u8)
    }

    fn win(length: usize) -> u16 {
        16 * length as u16
    }
}

impl Numbered for Marks {
    const SHOWN: Shown = Shown::Marks;

    fn number(self, length: usize) -> Option<u16> {
        (self.length() == length).then(|| Marks::number(self))
    }

    fn from_number(number: u16, length: usize) -> Self {
        Marks::from_number(number, length)
    }

    fn win(length: usize) -> u16 {
        3_u16.pow(length as u32) - 1
    }
}

/// What else hints and plans need to know about a kind of answer.
#[cfg(feature = "solve")]
pub(crate) trait AnswerKind: Answer {
    /// The kernels that split a set by many guesses.
    type Sweep: Sweep;

    /// The number of the answer that a secret gives to a guess of its length.
    fn number_of(secret: Secret, guess: Guess) -> u16;
    /// The same answer as a number below [`kinds`](Self::kinds).
    fn kind_of(secret: Secret, guess: Guess) -> usize;
    /// How many different answers there can be, including the win.
    fn kinds(length: usize) -> usize;
    /// The time that a sweep takes for each pair of codes, compared with other games.
    fn relative_work(length: usize) -> usize;
}

#[cfg(feature = "solve")]
impl AnswerKind for Feedback {
    type Sweep = CountSweep;

    #[inline]
    fn number_of(secret: Secret, guess: Guess) -> u16 {
        score(secret, guess).0.into()
    }

    #[inline]
    fn kind_of(secret: Secret, guess: Guess) -> usize {
        slot_of(score(secret, guess))
    }

    fn kinds(length: usize) -> usize {
        slot_count(length)
    }

    fn relative_work(length: usize) -> usize {
        slot_count(length)
    }
}

#[cfg(feature = "solve")]
impl AnswerKind for Marks {
    type Sweep = MarkSweep;

    #[inline(always)]
    fn number_of(secret: Secret, guess: Guess) -> u16 {
        Marks::number(mark(secret, guess))
    }

    fn kind_of(secret: Secret, guess: Guess) -> usize {
        Self::number_of(secret, guess).into()
    }

    fn kinds(length: usize) -> usize {
        3_usize.pow(length as u32)
    }

    /// Counting marks takes about as long at any length as counting the longest feedback.
    fn relative_work(_: usize) -> usize {
        SLOTS
    }
}
