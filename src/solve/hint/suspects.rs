//! Finding the feedback that was a mistake.

use alloc::vec::Vec;

use crate::candidates::{Candidates, TooLarge};
use crate::clue::Clue;
use crate::rules::Rules;

/// The [`suspects`](Candidates::suspects) among these clues, for all the secrets of a game.
///
/// # Errors
/// Fails if the game is too large for [`Candidates`].
#[deprecated(since = "0.1.3", note = "use `Candidates::new(rules)?.suspects(clues)`")]
pub fn suspects(rules: Rules, clues: &[Clue]) -> Result<Vec<usize>, TooLarge> {
    Ok(Candidates::new(rules)?.suspects(clues))
}
