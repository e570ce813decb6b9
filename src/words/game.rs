//! A word game with its secret, and its save.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::dictionary::Word;
use super::error::WordError;
use super::grid::{Grid, Turn};
use super::list::WordList;
use crate::chars::excerpt::Excerpt;
use crate::game::Status;
use crate::hard_mode::HardMode;
use crate::marks::Marks;

/// A [`Grid`], a secret and a turn limit. Its `Debug` hides the secret.
///
/// ```
/// use strikeball::{HardMode, Status, words::{WordGame, WordList}};
///
/// let list = WordList::new(["those"], ["geese", "crane"])?;
/// let mut game = WordGame::new(&list, "those")?.with_turn_limit(6).with_hard_mode(HardMode::KeepMarks);
/// assert_eq!(game.play("geese")?.to_string(), "---GG");
/// assert_eq!(game.play("crane").unwrap_err().to_string(), r#"turn 1 showed that place 4 is "s""#);
///
/// let mut game = WordGame::resume(&list, &game.save())?;
/// game.play("those")?;
/// assert_eq!((game.status(), game.grid().rows().len()), (Status::Won, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias = "wordle")]
pub struct WordGame {
    grid: Grid,
    secret: Word,
    /// Never below the number of turns.
    turn_limit: Option<u32>,
}

/// All that is needed to resume a [`WordGame`], apart from its list. With the `serde` feature, it
/// can be stored. It holds the words as text, so it still fits if the list changes.
///
/// The serialized form contains the secret as plain text. Do not send it to a player.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SavedGame {
    pub(crate) secret: String,
    pub(crate) turn_limit: Option<u32>,
    pub(crate) hard_mode: HardMode,
    pub(crate) free_turns: u32,
    pub(crate) guesses: Vec<String>,
}

impl WordGame {
    /// A game with no turn limit and no hard mode.
    ///
    /// # Errors
    /// Fails if the secret is not one of the list's answers.
    pub fn new(list: &WordList, secret: &str) -> Result<Self, WordError> {
        let secret = list.dictionary.find(secret)?;
        if list.dictionary.answers.binary_search(&secret).is_err() {
            return Err(WordError::NotAnAnswer {
                word: Excerpt::new(list.dictionary.spell(secret)),
            });
        }
        Ok(Self { grid: Grid::new(list), secret, turn_limit: None })
    }

    /// Sets a turn limit, like [`Game::with_turn_limit`](crate::Game::with_turn_limit).
    #[must_use]
    pub fn with_turn_limit(self, turns: u32) -> Self {
        Self { turn_limit: Some(turns.max(self.grid.turns.len() as u32)), ..self }
    }

    /// Sets the hard mode, like [`Board::with_hard_mode`](crate::Board::with_hard_mode).
    #[must_use]
    pub fn with_hard_mode(self, mode: HardMode) -> Self {
        Self { grid: self.grid.with_hard_mode(mode), ..self }
    }

    /// Plays the word that a player typed.
    ///
    /// # Errors
    /// Fails if the game is over, or as [`Grid::check`] does. The game is then unchanged.
    pub fn play(&mut self, text: &str) -> Result<Marks, WordError> {
        if self.status() != Status::Playing {
            return Err(WordError::Over);
        }
        let word = self.grid.checked(text)?;
        let marks = self.grid.list.dictionary.marks(self.secret, word);
        self.grid.turns.push(Turn { word, marks });
        Ok(marks)
    }

    /// Undoes the last turn, even if it ended the game, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.grid.undo()
    }

    /// Whether the game is in progress, won or lost.
    #[must_use]
    pub fn status(&self) -> Status {
        match self.turn_limit {
            _ if self.grid.is_won() => Status::Won,
            Some(limit) if limit as usize == self.grid.turns.len() => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// The word to be found.
    #[must_use]
    pub fn secret(&self) -> &str {
        self.grid.list.dictionary.spell(self.secret)
    }

    /// What the player sees. It also gives hints and the review.
    #[must_use]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The state of the game, for [`resume`](Self::resume).
    #[must_use]
    pub fn save(&self) -> SavedGame {
        SavedGame {
            secret: self.secret().into(),
            turn_limit: self.turn_limit,
            hard_mode: self.grid.hard_mode,
            free_turns: self.grid.free_turns as u32,
            guesses: self.grid.rows().map(|row| row.word.into()).collect(),
        }
    }

    /// Plays the turns of a saved game again. The list may have changed since, and the secret need
    /// no longer be one of its answers.
    ///
    /// # Errors
    /// Fails with [`WordError::NotInList`] if the secret or a played word has left the list. That
    /// error names the word, so it may reveal the secret. It also fails if a turn is refused.
    pub fn resume(list: &WordList, saved: &SavedGame) -> Result<Self, WordError> {
        let find = |word: &str| {
            let missing = WordError::NotInList { word: Excerpt::new(word) };
            list.dictionary.find(word).or(Err(missing))
        };
        let (secret, turn_limit) = (find(&saved.secret)?, saved.turn_limit);
        let mut game = Self { grid: Grid::new(list), secret, turn_limit };
        for (played, word) in (0..).zip(&saved.guesses) {
            if played == saved.free_turns {
                game = game.with_hard_mode(saved.hard_mode);
            }
            find(word)?;
            game.play(word)?;
        }
        Ok(game.with_hard_mode(saved.hard_mode))
    }
}

impl fmt::Debug for WordGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordGame").field("grid", &self.grid).finish_non_exhaustive()
    }
}

impl fmt::Debug for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedGame").field("guesses", &self.guesses).finish_non_exhaustive()
    }
}
