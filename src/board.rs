//! A game with its history.

use alloc::vec::Vec;
use core::slice;

use crate::clue::{Clue, MarkedClue};
use crate::game::{Game, PlayError};
use crate::guess::Guess;
use crate::hard_mode::{HardMode, HardModeError};
use crate::iterator::mapped_iterator;
use crate::mark::mark;
use crate::marks::Mark;
use crate::rules::Counting;
use crate::score::score;
use crate::secret::Secret;

/// A [`Game`] with the clues of its turns, so that it can be shown, taken back, held to a
/// [`HardMode`], and saved whole.
///
/// ```
/// use strikeball::{Board, HardMode, Rules, Secret};
///
/// let secret = Secret::parse(Rules::MASTERMIND, "1234")?;
/// let mut board = Board::new(secret).with_turn_limit(10).with_hard_mode(HardMode::Consistent);
/// board.play_str("1122")?;
/// assert!(board.play_str("1111").is_err()); // goes against turn 1, and costs no turn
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
    /// How many turns were played before the hard mode was set: 0 if it is off.
    free_turns: usize,
}

impl Board {
    /// A board with no turn limit and no hard mode.
    #[must_use]
    pub fn new(secret: Secret) -> Self {
        Self { game: Game::new(secret), clues: Vec::new(), hard_mode: HardMode::Off, free_turns: 0 }
    }

    /// The same board, with a limit as in [`Game::with_turn_limit`].
    #[must_use]
    pub fn with_turn_limit(self, turns: u32) -> Self {
        Self { game: self.game.with_turn_limit(turns), ..self }
    }

    /// The same board, in this mode from the next turn on. That turn must respect all the earlier
    /// ones, however they were played.
    #[must_use]
    pub fn with_hard_mode(self, mode: HardMode) -> Self {
        let free_turns = match mode {
            HardMode::Off => 0,
            _ if mode == self.hard_mode => self.free_turns,
            _ => self.clues.len(),
        };
        Self { hard_mode: mode, free_turns, ..self }
    }

    /// Takes a turn.
    ///
    /// # Errors
    /// If the game is over, or its rules or its hard mode do not allow the guess. Nothing changes
    /// then.
    pub fn play(&mut self, guess: Guess) -> Result<Clue, PlayError> {
        self.take_turn(|game| game.play(guess))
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
        self.check_turn(self.game.clone().play(guess)?.guess)
    }

    /// Takes a turn with what a player typed, in any spelling that [`Guess::parse`] takes.
    ///
    /// # Errors
    /// As [`play`](Self::play), or if the text is no guess.
    pub fn play_str(&mut self, text: &str) -> Result<Clue, PlayError> {
        self.take_turn(|game| game.play_str(text))
    }

    /// Takes back the last turn, even one that won or lost, and gives its clue. `None` if no turn
    /// has been played.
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

    /// The same turns, with a mark for each position. Marks tell more than counts, so send them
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

    /// The game as it stands: its status, its turns, and its secret.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The mode that the next turn is held to.
    #[must_use]
    pub fn hard_mode(&self) -> HardMode {
        self.hard_mode
    }

    #[cfg(feature = "serde")]
    pub(crate) fn free_turns(&self) -> usize {
        self.free_turns
    }

    fn take_turn(
        &mut self,
        play: impl FnOnce(&mut Game) -> Result<Clue, PlayError>,
    ) -> Result<Clue, PlayError> {
        let mut game = self.game.clone();
        let clue = play(&mut game)?;
        self.check_turn(clue.guess)?;
        self.game = game;
        self.clues.push(clue);
        Ok(clue)
    }

    /// Checks a legal guess against the hard mode.
    fn check_turn(&self, guess: Guess) -> Result<(), PlayError> {
        let supposed =
            || Secret::from_guess(self.game.rules(), guess).map_err(HardModeError::NotASecret);
        let checked = match self.hard_mode {
            HardMode::Off => Ok(()),
            HardMode::Consistent => supposed().and_then(|secret| self.check_consistent(secret)),
            HardMode::KeepMarks => self.check_marks(guess),
            HardMode::ConsistentMarks => {
                supposed().and_then(|secret| self.check_consistent_marks(secret))
            }
        };
        checked.map_err(PlayError::HardMode)
    }

    /// This looks at every turn, yet a whole game takes linear time. Strikes are linear in which
    /// symbol stands where, and each guess that passes adds an independent equation, so no more
    /// than 10 × 36 guesses ever pass.
    fn check_consistent(&self, supposed: Secret) -> Result<(), HardModeError> {
        self.clues.iter().zip(1..).try_for_each(|(&Clue { guess, feedback }, turn)| {
            let instead = score(supposed, guess);
            if instead == feedback {
                Ok(())
            } else {
                Err(HardModeError::Inconsistent { turn, feedback, instead })
            }
        })
    }

    /// Marks tell more than counts, so here too at most 10 × 36 guesses ever pass.
    fn check_consistent_marks(&self, supposed: Secret) -> Result<(), HardModeError> {
        self.marked_clues().zip(1..).try_for_each(|(MarkedClue { guess, marks }, turn)| {
            let places = guess.symbols().zip(marks).zip(mark(supposed, guess));
            match places.enumerate().find(|&(_, ((_, mark), instead))| mark != instead) {
                Some((position, ((symbol, mark), instead))) => {
                    Err(HardModeError::InconsistentMarks { turn, position, symbol, mark, instead })
                }
                None => Ok(()),
            }
        })
    }

    fn check_marks(&self, guess: Guess) -> Result<(), HardModeError> {
        let counting = self.game.rules().counting();
        let check = |(clue, turn)| check_kept(clue, turn, counting, guess);
        // A turn that kept all the earlier marks asks for all that they do.
        let last_hard_turn =
            self.marked_clues().next_back().filter(|_| self.clues.len() > self.free_turns);
        if last_hard_turn.is_some_and(|clue| check((clue, self.game.turns())).is_ok()) {
            return Ok(());
        }
        self.marked_clues().zip(1..).try_for_each(check)
    }
}

/// Checks that a guess keeps the marks of one turn.
fn check_kept(
    clue: MarkedClue,
    turn: u32,
    counting: Counting,
    guess: Guess,
) -> Result<(), HardModeError> {
    let marked = clue.guess.symbols().zip(clue.marks);
    for (position, ((symbol, mark), now)) in marked.clone().zip(guess.symbols()).enumerate() {
        if mark == Mark::Strike && now != symbol {
            return Err(HardModeError::StrikeMoved { turn, position, symbol });
        }
    }
    for (symbol, _) in marked.clone().filter(|&(_, mark)| mark == Mark::Ball) {
        let scored = marked.clone().filter(|&(other, mark)| other == symbol && mark != Mark::Miss);
        let needed = match counting {
            Counting::Multiset | Counting::StrikesOnly => scored.count(),
            Counting::PerGuessSymbol => 1,
        };
        if guess.symbols().filter(|&other| other == symbol).count() < needed {
            return Err(HardModeError::SymbolMissing { turn, symbol, needed });
        }
    }
    Ok(())
}

/// The iterator of [`Board::marked_clues`].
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
