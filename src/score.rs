//! Judging one guess.

use crate::code::{Code, Counts};
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::rules::Counting;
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
    let mut matches = count_few(wanted[0] & supply[0]);
    // The first word has all the digits, so most games skip this.
    if wanted[0] & Counts::WIDE != 0 {
        matches += count_few(wanted[1] & supply[1]) + count_few(wanted[2] & supply[2]);
        if wanted[0] & Counts::DEEP != 0 {
            matches += deep_matches(secret.code, secret.rules().counting(), guess.code);
        }
    }
    let strikes = count_flags(zero_fields(secret.code.0 ^ guess.code.0) & secret.places);
    Feedback::from_matches(strikes, matches)
}

/// The matches that [`Counts`] cannot see: the sixth 7 of a guess, its seventh, and so on.
#[cold]
const fn deep_matches(secret: Code, counting: Counting, guess: Code) -> u8 {
    let (mut matches, mut position) = (0, 0);
    while position < guess.length() {
        let symbol = guess.symbol(position);
        position += 1;
        let nth = occurrences(guess.prefix(position), symbol);
        let needed = if matches!(counting, Counting::Multiset) { nth } else { 1 };
        matches += (nth > Counts::DEPTH && occurrences(secret, symbol) >= needed) as u8;
    }
    matches
}

const fn occurrences(code: Code, symbol: u8) -> u8 {
    count_flags(zero_fields(code.0 ^ (Code::ONES * (symbol as u64 + 1))) & (Code::ONES << 5))
}

/// Sets the highest bit of each 6-bit field that is 0, and clears it in the others.
///
/// Adding `011111` to a field's low five bits carries into the sixth unless they are all 0.
#[inline]
const fn zero_fields(word: u64) -> u64 {
    const LOW: u64 = Code::ONES * 31;
    !(((word & LOW) + LOW) | word)
}

/// Whether the build may count bits with one instruction. A plain x86-64 build may not.
const HAS_POPCOUNT: bool = cfg!(any(target_feature = "popcnt", target_family = "wasm"));

/// Counts the 6-bit fields whose highest bit is set. No other bit may be.
///
/// One multiplication adds the fields up in the highest, as the third digit of 101 * 111 = 11211 is
/// 1 + 0 + 1.
#[inline]
const fn count_flags(word: u64) -> u8 {
    if HAS_POPCOUNT {
        return word.count_ones() as u8;
    }
    ((word >> 5).wrapping_mul(Code::ONES >> 4) >> 58) as u8
}

/// Counts up to 15 set bits: those of each pair, then of each four, then all the fours as above.
#[inline]
const fn count_few(word: u64) -> u8 {
    const FOURS: u64 = u64::MAX / 15;
    if HAS_POPCOUNT {
        return word.count_ones() as u8;
    }
    let pairs = word - (word >> 1 & (FOURS * 0b0101));
    let fours = pairs - (pairs >> 2 & (FOURS * 0b0011)) * 3;
    (fours.wrapping_mul(FOURS) >> 60) as u8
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
