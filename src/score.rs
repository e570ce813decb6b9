//! Judging one guess.

use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::secret::Secret;

/// Counts the strikes and balls of a guess, using the counting rule of the secret.
///
/// This function never panics, and accepts a guess created under any rules. If the lengths differ,
/// strikes are counted over the positions that both codes have, and any symbol can be a ball.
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
    Feedback(secret.lanes.score(&guess.lanes) & secret.feedback_bits)
}
