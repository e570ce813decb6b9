//! A word game with its secret, and its save.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::dictionary::Spelled;
use super::error::WordError;
use super::grid::{Grid, Turn};
use super::list::WordList;
use super::written::is_same_apart_from_joiners;
use crate::chars::excerpt::Excerpt;
use crate::game::Status;
use crate::hard_mode::HardMode;
use crate::history::History;
use crate::marks::Marks;

/// A [`Grid`] and a secret. Its `Debug` hides the secret.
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
    secret: Spelled,
}

/// All that is needed to resume a [`WordGame`], apart from its list. With the `serde` feature, it
/// can be stored. It holds the words as text, so it still fits if the list changes.
///
/// The serialized form contains the secret as plain text. Do not send it to a player.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SavedGame(pub(crate) History<String, String>);

impl WordGame {
    /// A game with no turn limit and no hard mode.
    ///
    /// # Errors
    /// Fails if the secret is not one of the list's answers.
    pub fn new(list: &WordList, secret: &str) -> Result<Self, WordError> {
        let secret = list.dictionary.find(secret)?;
        if list.dictionary.answers.binary_search(&secret.word).is_err() {
            return Err(WordError::NotAnAnswer {
                word: Excerpt::new(list.dictionary.text(secret)),
            });
        }
        Ok(Self { grid: Grid::new(list), secret })
    }

    /// Sets a turn limit, like [`Game::with_turn_limit`](crate::Game::with_turn_limit).
    #[must_use]
    pub fn with_turn_limit(self, turns: u32) -> Self {
        Self { grid: self.grid.with_turn_limit(turns), ..self }
    }

    /// Sets the hard mode, like [`Board::with_hard_mode`](crate::Board::with_hard_mode).
    #[must_use]
    pub fn with_hard_mode(self, mode: HardMode) -> Self {
        Self { grid: self.grid.with_hard_mode(mode), ..self }
    }

    /// Plays the word that a player typed.
    ///
    /// # Errors
    /// Fails as [`Grid::check`] does. The game is then unchanged.
    pub fn play(&mut self, text: &str) -> Result<Marks, WordError> {
        let played = self.grid.checked(text)?;
        let marks = self.grid.list.dictionary.marks(self.secret.word, played.word);
        self.grid.turns.push(Turn::new(played, marks));
        Ok(marks)
    }

    /// Undoes the last turn, even if it ended the game, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.grid.undo()
    }

    /// Whether the game is in progress, won or lost.
    #[must_use]
    pub fn status(&self) -> Status {
        self.grid.status()
    }

    /// The word to be found.
    #[must_use]
    pub fn secret(&self) -> &str {
        self.grid.list.dictionary.text(self.secret)
    }

    /// What the player sees. It also gives hints and the review.
    #[must_use]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The state of the game, for [`resume`](Self::resume).
    #[must_use]
    pub fn save(&self) -> SavedGame {
        SavedGame(History {
            secret: self.secret().into(),
            turn_limit: self.grid.turn_limit(),
            hard_mode: self.grid.hard_mode,
            free_turns: self.grid.free_turns as u32,
            guesses: self.grid.rows().map(|row| row.word.into()).collect(),
        })
    }

    /// Plays the turns of a saved game again. The list may have changed since. If the secret or a
    /// played word has left it, this game still accepts that word as a guess, so it can be won.
    /// That takes about as long as loading the list.
    ///
    /// # Errors
    /// Fails with [`WordError::SaveDoesNotFit`] if the list has another length now, or a keyboard
    /// that cannot type a saved word. It also fails if a turn is refused. No error names the secret.
    pub fn resume(list: &WordList, saved: &SavedGame) -> Result<Self, WordError> {
        let (list, SavedGame(history)) = (saved.completed(list), saved);
        let find = |word: &str| list.dictionary.find(word).or(Err(WordError::SaveDoesNotFit));
        let grid = history.turn_limit.into_iter().fold(Grid::new(&list), Grid::with_turn_limit);
        let new = Self { grid, secret: find(&history.secret)? };
        history.replay(new, Self::with_hard_mode, |game, word| {
            find(word).and_then(|_| game.play(word)).map(drop)
        })
    }
}

impl SavedGame {
    /// The list, with those words of this game that it lacks as more guesses.
    fn completed(&self, list: &WordList) -> WordList {
        let is_listed = |word| list.find(word).is_ok_and(|it| is_same_apart_from_joiners(it, word));
        let words = self.0.guesses.iter().chain([&self.0.secret]).map(String::as_str);
        // A damaged save must not bring control characters to the screen.
        let missing = words.filter(|word| !is_listed(word) && !word.contains(char::is_control));
        match &missing.collect::<Vec<_>>()[..] {
            [] => list.clone(),
            words => {
                list.dictionary.with_guesses(words).map_or_else(|_| list.clone(), WordList::of)
            }
        }
    }
}

impl fmt::Debug for WordGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordGame").field("grid", &self.grid).finish_non_exhaustive()
    }
}

impl fmt::Debug for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedGame").field("guesses", &self.0.guesses).finish_non_exhaustive()
    }
}
