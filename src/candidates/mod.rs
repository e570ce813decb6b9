//! The secrets that are still possible, scored in bulk.

pub(crate) mod cpu;
pub(crate) mod kernels;
pub(crate) mod partition;
pub(crate) mod planes;
pub(crate) mod sliced;

use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, iter, ops::Range};

use self::cpu::Level;
use self::partition::Partition;
use self::planes::{BLOCK, Plane, Planes, ROW};
use crate::display::pad;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::rules::Rules;
use crate::score::Clue;
use crate::secret::Secret;
use crate::space::Codes;

/// The secrets that are still possible. It is never empty.
///
/// It scores a guess against all of them at once, up to 512 in an instruction. The results are
/// those of [`score`](crate::score) on each secret, even for a guess made under other rules.
///
/// ```
/// use strikeball::{Candidates, Clue, Guess, Notation, Rules};
///
/// let mut candidates = Candidates::new(Rules::BASEBALL)?;
/// for (guess, answer) in [("123", "1S1B"), ("356", "1S"), ("327", "2S"), ("489", "1B")] {
///     let guess = Guess::parse(candidates.rules(), guess)?;
///     candidates.narrow(Clue { guess, feedback: Notation::StrikeBall.parse(answer)? })?;
/// }
/// assert!(candidates.iter().map(|secret| secret.reveal().to_string()).eq(["324", "328"]));
/// assert_eq!((candidates.count(), candidates.solution()), (2, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Candidates {
    rules: Rules,
    pub(crate) planes: Planes,
}

impl Candidates {
    const LIMIT: u64 = 1 << 24;

    /// Every secret of the rules.
    ///
    /// # Errors
    /// If there are more than 2<sup>24</sup>. Nothing is allocated then.
    pub fn new(rules: Rules) -> Result<Self, TooLarge> {
        let count = rules.secret_count();
        if count > Self::LIMIT {
            return Err(TooLarge { secrets: count, limit: Self::LIMIT });
        }
        let shape = rules.secret_shape();
        let planes = Planes::new(Level::best(), shape, count as usize, Codes::new(shape));
        Ok(Self { rules, planes })
    }

    /// The rules of the game.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many secrets are left: at least 1.
    #[must_use]
    pub fn count(&self) -> usize {
        self.planes.count
    }

    /// The secrets that are left, in lexicographic order.
    pub fn iter(&self) -> Remaining<'_> {
        Remaining { candidates: self, indices: 0..self.count() }
    }

    /// The secret, if only one is left.
    #[must_use]
    pub fn solution(&self) -> Option<Secret> {
        (self.count() == 1).then(|| self.secret(0))
    }

    /// Keeps the secrets that the clue [admits](Clue::admits).
    ///
    /// # Errors
    /// If it admits none. Nothing changes then.
    pub fn narrow(&mut self, clue: Clue) -> Result<(), Contradiction> {
        let counting = self.rules.counting();
        self.select(&kernels::giving(&self.planes, clue.guess.code, counting, clue.feedback))
    }

    /// Keeps the secrets that pass a test, which sees each once and in order.
    ///
    /// # Errors
    /// If none passes. Nothing changes then.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules};
    ///
    /// let mut candidates = Candidates::new(Rules::PNZ)?;
    /// candidates.retain(|secret| secret.reveal().symbols().next() == Some(7))?;
    /// assert_eq!(candidates.count(), 72);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn retain(&mut self, mut keep: impl FnMut(Secret) -> bool) -> Result<(), Contradiction> {
        let mut kept = vec![Plane::CLEAR; self.count().div_ceil(BLOCK)];
        for (index, secret) in self.iter().enumerate() {
            kept[index / BLOCK].0[index % ROW] |= u8::from(keep(secret)) << (index % BLOCK / ROW);
        }
        self.select(&kept)
    }

    /// Replaces the contents of `out` with each secret's feedback, in the order of
    /// [`iter`](Self::iter). A vector that is used again is not allocated again.
    ///
    /// ```
    /// use strikeball::{Candidates, Guess, Rules};
    ///
    /// let mut answers = Vec::new();
    /// Candidates::new(Rules::PNZ)?.score_into(Guess::parse(Rules::PNZ, "021")?, &mut answers);
    /// assert_eq!(answers[0].to_string(), "1S2B"); // against 012
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score_into(&self, guess: Guess, out: &mut Vec<Feedback>) {
        kernels::score_into(&self.planes, guess.code, self.rules.counting(), out);
    }

    /// How many secrets give each answer to the guess.
    ///
    /// ```
    /// use strikeball::{Candidates, Feedback, Guess, Rules};
    ///
    /// let guess = Guess::parse(Rules::MASTERMIND, "1122")?;
    /// let partition = Candidates::new(Rules::MASTERMIND)?.partition(guess);
    /// assert_eq!(partition.count(Feedback::OUT), 256);
    /// assert_eq!(partition.iter().map(|part| part.count).sum::<usize>(), 1296);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn partition(&self, guess: Guess) -> Partition {
        kernels::partition(&self.planes, guess.code, self.rules.counting())
    }

    #[inline]
    fn secret(&self, index: usize) -> Secret {
        Secret::from_code(self.rules, self.planes.code(index))
    }

    fn select(&mut self, keep: &[Plane]) -> Result<(), Contradiction> {
        self.planes = self.planes.select(keep).ok_or(Contradiction)?;
        Ok(())
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Candidates")
            .field("rules", &self.rules)
            .field("count", &self.count())
            .finish_non_exhaustive()
    }
}

impl<'a> IntoIterator for &'a Candidates {
    type Item = Secret;
    type IntoIter = Remaining<'a>;

    fn into_iter(self) -> Remaining<'a> {
        self.iter()
    }
}

/// The iterator of [`Candidates::iter`]. It skips ahead in constant time.
#[derive(Clone, Debug)]
#[must_use]
pub struct Remaining<'a> {
    candidates: &'a Candidates,
    indices: Range<usize>,
}

impl Iterator for Remaining<'_> {
    type Item = Secret;

    #[inline]
    fn next(&mut self) -> Option<Secret> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Secret> {
        self.indices.nth(n).map(|index| self.candidates.secret(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl ExactSizeIterator for Remaining<'_> {}
impl iter::FusedIterator for Remaining<'_> {}

/// A game has more secrets than [`Candidates`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TooLarge {
    /// How many the game has.
    pub secrets: u64,
    /// How many are allowed.
    pub limit: u64,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { secrets, limit } = self;
        pad(f, |out| write!(out, "the game has {secrets} secrets, over the limit of {limit}"))
    }
}

impl core::error::Error for TooLarge {}

/// No secret would be left. [`suspects`](crate::solve::suspects) finds the clue to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Contradiction;

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| out.write_str("no secret fits all the answers"))
    }
}

impl core::error::Error for Contradiction {}
