//! Finding the feedback that was a mistake.

use alloc::vec::Vec;

use crate::candidates::{Candidates, TooLarge};
use crate::clue::Clue;
use crate::rules::Rules;

/// Finds which clue may be wrong, when the clues contradict each other.
///
/// Returns the indices, in ascending order, of the clues that could be the only mistake: if you
/// leave out such a clue, some secret fits all the others.
///
/// The list is empty if all the clues agree, and also if more than one clue must be wrong. If you
/// got a [`Contradiction`](crate::Contradiction), an empty list means the second case.
///
/// For a list of secrets, or for marks, use [`Candidates::suspects`].
///
/// # Errors
/// Fails if the game is too large for [`Candidates`].
///
/// ```
/// use strikeball::{Clue, Feedback, Guess, Rules, solve::suspects};
///
/// let guesses = ["123", "456", "789"].map(|text| Guess::parse(Rules::BASEBALL, text).unwrap());
/// let clues = guesses.map(|guess| Clue { guess, feedback: Feedback::OUT });
/// // The secret has three digits, so one of these is wrong.
/// assert_eq!(suspects(Rules::BASEBALL, &clues)?, [0, 1, 2]);
/// # Ok::<(), strikeball::TooLarge>(())
/// ```
pub fn suspects(rules: Rules, clues: &[Clue]) -> Result<Vec<usize>, TooLarge> {
    Ok(Candidates::new(rules)?.suspects(clues))
}
