//! Finding the feedback that was a mistake.

use alloc::vec;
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
    let all = Candidates::new(rules)?;
    let mut given = Vec::new();
    // How many clues each secret goes against.
    let mut misses = vec![0_u8; all.count()];
    for clue in clues {
        all.score_into(clue.guess, &mut given);
        for (misses, &given) in misses.iter_mut().zip(&given) {
            *misses = misses.saturating_add((given != clue.feedback).into());
        }
    }
    if misses.contains(&0) {
        return Ok(Vec::new());
    }
    let is_suspect = |&index: &usize| {
        let Clue { guess, feedback } = clues[index];
        all.score_into(guess, &mut given);
        misses.iter().zip(&given).any(|(&misses, &given)| misses == 1 && given != feedback)
    };
    Ok((0..clues.len()).filter(is_suspect).collect())
}
