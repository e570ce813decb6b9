//! Judging one guess.

use crate::code::{Code, Counts};
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::secret::Secret;

/// Counts the strikes and balls of a guess, as the secret's rules say.
///
/// It never panics, and takes a guess made under any rules. If the lengths differ, strikes are over
/// the positions that both codes have, and any symbol can be a ball.
///
/// ```
/// use strikeball::{Guess, Rules, Secret, score};
///
/// let secret = Secret::parse(Rules::MASTERMIND, "1234")?;
/// let guess = Guess::parse(Rules::MASTERMIND, "1122")?;
/// assert_eq!(score(secret, guess).to_string(), "1S1B");
/// # Ok::<(), strikeball::CodeError>(())
/// ```
#[must_use]
#[inline]
pub const fn score(secret: Secret, guess: Guess) -> Feedback {
    let (wanted, supply) = (guess.counts.0, secret.supply.0);
    let mut unmatched = surplus(wanted[0], supply[0]);
    // The first word has all the digits, so most games stop here.
    if wanted[1] | wanted[2] != 0 {
        unmatched += surplus(wanted[1], supply[1]) + surplus(wanted[2], supply[2]);
    }
    let matches = guess.length() as u8 - sum_fields(unmatched, Counts::ONES, 5);
    let same = zero_fields(secret.code.0 ^ guess.code.0) & secret.places;
    Feedback::from_matches(sum_fields(same >> 5, Code::ONES, 6), matches)
}

/// For each count, by how much `wanted` exceeds `supply`, or else 0.
///
/// A guard bit survives the subtraction only if nothing is borrowed: `1_0011 - 1` is `1_0010`, which
/// gives 2, but `1_0001 - 3` is `0_1110`, which gives 0.
#[inline]
const fn surplus(wanted: u64, supply: u64) -> u64 {
    const GUARDS: u64 = Counts::ONES << 4;
    let difference = (wanted | GUARDS) - supply;
    let guards = difference & GUARDS;
    difference & (guards - (guards >> 4))
}

/// Sets the highest bit of each 6-bit field that is 0, and clears it in the others.
///
/// Adding `011111` to a field's low five bits carries into the sixth unless they are all 0.
#[inline]
const fn zero_fields(word: u64) -> u64 {
    const LOW: u64 = Code::ONES * 31;
    !(((word & LOW) + LOW) | word)
}

/// Adds up the fields of `width` bits that start at `ones`, in one multiplication.
///
/// The highest field of the product gets the sum, as the third digit of 123 * 111 = 13653 does.
#[inline]
const fn sum_fields(word: u64, ones: u64, width: u32) -> u8 {
    (word.wrapping_mul(ones >> 4) >> (64 - width)) as u8
}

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
    /// What was tried.
    pub guess: Guess,
    /// What it scored.
    pub feedback: Feedback,
}

impl Clue {
    /// Whether this secret would have given this feedback: deduction with no allocator.
    #[must_use]
    #[inline]
    pub const fn admits(self, secret: Secret) -> bool {
        score(secret, self.guess).0 == self.feedback.0
    }
}
