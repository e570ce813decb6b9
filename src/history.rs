//! A game as it is saved: its settings and its guesses. A board and a word game are saved alike, and
//! differ only in the types of a secret and of a guess.

use alloc::vec::Vec;

use crate::hard_mode::HardMode;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct History<S, G> {
    pub secret: S,
    pub turn_limit: Option<u32>,
    pub hard_mode: HardMode,
    /// How many turns were played before the hard mode was set.
    pub free_turns: u32,
    pub guesses: Vec<G>,
}

impl<S, G> History<S, G> {
    /// Plays the guesses again on a new game, and sets the hard mode where it was set.
    pub fn replay<T, E>(
        &self,
        mut game: T,
        with_hard_mode: fn(T, HardMode) -> T,
        mut play: impl FnMut(&mut T, &G) -> Result<(), E>,
    ) -> Result<T, E> {
        let (free, hard) = self.guesses.split_at(self.guesses.len().min(self.free_turns as usize));
        free.iter().try_for_each(|guess| play(&mut game, guess))?;
        let mut game = with_hard_mode(game, self.hard_mode);
        hard.iter().try_for_each(|guess| play(&mut game, guess))?;
        Ok(game)
    }
}
