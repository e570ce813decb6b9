//! Finding the feedback that was a mistake.

use alloc::vec::Vec;

use crate::candidates::{Candidates, TooLarge};
use crate::clue::Clue;
use crate::rules::Rules;

/// The indices, ascending, of the clues that could be the one mistake: without any one of them,
/// some secret fits all the rest.
///
/// An empty list has two meanings: all the clues agree, or it takes two mistakes to explain them.
/// Ask only after a [`Contradiction`](crate::Contradiction), and it means the second.
///
/// For a list of secrets, or for marks, use [`Candidates::suspects`].
///
/// # Errors
/// If the game is too large for [`Candidates`].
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
