//! What one turn reveals about the secret.

use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::mark::mark;
use crate::marks::Marks;
use crate::score::score;
use crate::secret::Secret;

/// A guess and the feedback that it got.
///
/// ```
/// use strikeball::{Clue, Feedback, Guess, Rules, Secret};
///
/// let clue = Clue { guess: Guess::parse(Rules::BASEBALL, "123")?, feedback: Feedback::OUT };
/// let left = Secret::all(Rules::BASEBALL).filter(|&secret| clue.admits(secret));
/// assert_eq!(left.count(), 6 * 5 * 4);
/// # Ok::<(), strikeball::CodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// The guess that was played.
    pub guess: Guess,
    /// The strikes and balls that it scored.
    pub feedback: Feedback,
}

impl Clue {
    /// Whether this secret would have given this feedback.
    #[must_use]
    #[inline]
    pub const fn admits(self, secret: Secret) -> bool {
        score(secret, self.guess).0 == self.feedback.0
    }
}

/// A guess and the [`Marks`] that it got. This reveals more than a [`Clue`].
///
/// ```
/// use strikeball::{Guess, MarkedClue, Rules, Secret};
///
/// let clue = MarkedClue { guess: Guess::parse(Rules::BASEBALL, "123")?, marks: "GY-".parse()? };
/// assert!(clue.admits(Secret::parse(Rules::BASEBALL, "192")?));
/// assert!(!clue.admits(Secret::parse(Rules::BASEBALL, "139")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MarkedClue {
    /// The guess that was played.
    pub guess: Guess,
    /// How each of its symbols scored.
    pub marks: Marks,
}

impl MarkedClue {
    /// Whether this secret would have given these marks.
    #[must_use]
    #[inline]
    pub fn admits(self, secret: Secret) -> bool {
        mark(secret, self.guess) == self.marks
    }

    /// The same turn with only its counts. There must be at most 15 marks.
    #[cfg(feature = "solve")]
    pub(crate) fn counted(self) -> Clue {
        let tally = self.marks.tally();
        Clue { guess: self.guess, feedback: Feedback((16 * tally.strikes + tally.balls) as u8) }
    }
}
