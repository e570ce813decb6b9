//! Finding the answer that was a mistake.

use alloc::vec;
use alloc::vec::Vec;

use crate::candidates::{Candidates, TooLarge};
use crate::rules::Rules;
use crate::score::Clue;

/// The indices, ascending, of the clues that could be the one mistake: without any one of them,
/// some secret fits all the rest.
///
/// It is empty if all the clues agree already, and also if it takes two mistakes to explain them.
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
    let mut answers = Vec::new();
    // How many clues each secret goes against.
    let mut misses = vec![0_u8; all.count()];
    for clue in clues {
        all.score_into(clue.guess, &mut answers);
        for (misses, &answer) in misses.iter_mut().zip(&answers) {
            *misses = misses.saturating_add((answer != clue.feedback).into());
        }
    }
    if misses.contains(&0) {
        return Ok(Vec::new());
    }
    let is_suspect = |&index: &usize| {
        let Clue { guess, feedback } = clues[index];
        all.score_into(guess, &mut answers);
        misses.iter().zip(&answers).any(|(&misses, &answer)| misses == 1 && answer != feedback)
    };
    Ok((0..clues.len()).filter(is_suspect).collect())
}
