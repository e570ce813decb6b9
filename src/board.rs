//! A game with its history.

use alloc::vec::Vec;
use core::slice;

use crate::clue::{Clue, MarkedClue};
use crate::code::CodeError;
use crate::game::{Game, PlayError};
use crate::guess::Guess;
use crate::hard_mode::{HardMode, HardModeError};
use crate::iterator::mapped_iterator;
use crate::mark::mark;
use crate::marks::Mark;
use crate::refusal::Earlier;
use crate::secret::Secret;

/// A [`Game`] that also keeps its history. Use it to show past turns, undo them, enforce a
/// [`HardMode`], and save the whole game.
///
/// ```
/// use strikeball::{Board, HardMode, Rules, Secret};
///
/// let secret = Secret::parse(Rules::MASTERMIND, "1234")?;
/// let mut board = Board::new(secret).with_turn_limit(10).with_hard_mode(HardMode::Consistent);
/// board.play_str("1122")?;
/// assert!(board.play_str("1111").is_err()); // contradicts turn 1; it does not use up a turn
/// board.play_str("1314")?;
/// board.undo();
/// assert_eq!((board.clues().len(), board.game().turns_left()), (1, Some(9)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    game: Game,
    clues: Vec<Clue>,
    hard_mode: HardMode,
    free_turns: usize,
}

impl Board {
    /// A board with no turn limit and no hard mode.
    #[must_use]
    pub fn new(secret: Secret) -> Self {
        Self { game: Game::new(secret), clues: Vec::new(), hard_mode: HardMode::Off, free_turns: 0 }
    }

    /// Sets a turn limit, like [`Game::with_turn_limit`].
    #[must_use]
    pub fn with_turn_limit(self, turns: u32) -> Self {
        Self { game: self.game.with_turn_limit(turns), ..self }
    }

    /// Sets the hard mode, starting with the next turn. Each new guess is checked against all
    /// earlier turns, including those played before the mode was set.
    #[must_use]
    pub fn with_hard_mode(self, mode: HardMode) -> Self {
        let free_turns = mode.free_turns_after(self.hard_mode, self.free_turns, self.clues.len());
        Self { hard_mode: mode, free_turns, ..self }
    }

    /// Plays a guess.
    ///
    /// # Errors
    /// Fails if the game is over, or if the rules or the hard mode do not allow the guess. The
    /// board is then unchanged.
    pub fn play(&mut self, guess: Guess) -> Result<Clue, PlayError> {
        self.take_turn(Guess::new(self.game.rules(), guess.lanes.symbols()))
    }

    /// Checks a guess as [`play`](Self::play) does, but does not play it.
    ///
    /// # Errors
    /// The error that `play` would give.
    ///
    /// ```
    /// use strikeball::{Board, Guess, HardMode, Rules, Secret};
    ///
    /// let mut board = Board::new(Secret::parse(Rules::PNZ, "123")?).with_hard_mode(HardMode::Consistent);
    /// board.play_str("456")?;
    /// assert!(board.check(Guess::parse(Rules::PNZ, "147")?).is_err()); // turn 1 ruled out 4
    /// assert!(board.check(Guess::parse(Rules::PNZ, "187")?).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, guess: Guess) -> Result<(), PlayError> {
        self.judge(Guess::new(self.game.rules(), guess.lanes.symbols())).map(drop)
    }

    /// Plays the text that a player typed. It accepts the same spellings as [`Guess::parse`].
    ///
    /// # Errors
    /// Fails in the same cases as [`play`](Self::play), and if the text is not a valid guess.
    pub fn play_str(&mut self, text: &str) -> Result<Clue, PlayError> {
        self.take_turn(Guess::parse(self.game.rules(), text))
    }

    /// Undoes the last turn, even if it ended the game, and returns its clue. Returns `None` if no
    /// turn has been played.
    pub fn undo(&mut self) -> Option<Clue> {
        let clue = self.clues.pop()?;
        self.game.turns = self.game.turns.saturating_sub(1);
        self.game.is_won = false;
        self.free_turns = self.free_turns.min(self.clues.len());
        Some(clue)
    }

    /// The clue of each turn so far. They are safe to send to the player.
    #[must_use]
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The same turns, with a mark for each position. Marks reveal more than counts, so send them
    /// only in a game that shows them.
    pub fn marked_clues(&self) -> MarkedClues<'_> {
        MarkedClues { secret: self.game.secret(), clues: self.clues.iter() }
    }

    /// The best mark that a symbol has had, which is the colour of its key on a keyboard. `None` if
    /// it has not been played. It allocates nothing.
    ///
    /// ```
    /// use strikeball::{Board, Mark, Rules, Secret};
    ///
    /// let mut board = Board::new(Secret::parse(Rules::PNZ, "123")?);
    /// board.play_str("334")?;
    /// assert_eq!([3, 4, 5].map(|key| board.best_mark(key)), [Some(Mark::Ball), Some(Mark::Miss), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn best_mark(&self, symbol: u8) -> Option<Mark> {
        let tiles = self.marked_clues().flat_map(|clue| clue.guess.symbols().zip(clue.marks));
        tiles.filter(|&(played, _)| played == symbol).map(|(_, mark)| mark).max()
    }

    /// The current state of the game: its status, its turns and its secret.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The hard mode that applies to the next turn.
    #[must_use]
    pub fn hard_mode(&self) -> HardMode {
        self.hard_mode
    }

    /// How many turns were played before the hard mode was set: 0 if it is off.
    #[cfg(any(feature = "solve", feature = "serde"))]
    pub(crate) fn free_turns(&self) -> usize {
        self.free_turns
    }

    #[inline(always)]
    fn take_turn(&mut self, guess: Result<Guess, CodeError>) -> Result<Clue, PlayError> {
        let clue = self.judge(guess)?;
        self.game.record(clue.feedback);
        self.clues.push(clue);
        Ok(clue)
    }

    /// The clue that a guess would get.
    #[inline(always)]
    fn judge(&self, guess: Result<Guess, CodeError>) -> Result<Clue, PlayError> {
        let clue = self.game.judge(guess)?;
        if self.hard_mode != HardMode::Off {
            self.check_turn(clue.guess).map_err(PlayError::HardMode)?;
        }
        Ok(clue)
    }

    /// Checks a legal guess against the hard mode.
    fn check_turn(&self, guess: Guess) -> Result<(), HardModeError> {
        let (secret, rules, mode) = (self.game.secret(), self.game.rules(), self.hard_mode);
        let rows = self.clues.iter().map(|it| (it.guess.lanes.symbols(), mark(secret, it.guess)));
        Earlier { rows, mode, free_turns: self.free_turns, counting: rules.counting() }.check_code(
            rules,
            guess,
            |index| self.clues[index].guess,
        )
    }
}

/// The iterator returned by [`Board::marked_clues`].
#[derive(Clone, Debug)]
#[must_use]
pub struct MarkedClues<'a> {
    secret: Secret,
    clues: slice::Iter<'a, Clue>,
}

mapped_iterator!(MarkedClues<'_> => MarkedClue, clues, |iter, clue| {
    MarkedClue { guess: clue.guess, marks: mark(iter.secret, clue.guess) }
});
impl ExactSizeIterator for MarkedClues<'_> {}
