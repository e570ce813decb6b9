//! A word game with its secret, and its save.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::characters::maps_for_a_save;
use super::dictionary::Spelled;
use super::error::WordError;
use super::grid::{Grid, Turn};
use super::list::WordList;
use super::written::is_same_apart_from_joiners;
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
    /// Fails if the secret is not a word of the list. It may be one of the guesses.
    pub fn new(list: &WordList, secret: &str) -> Result<Self, WordError> {
        Ok(Self { grid: Grid::new(list), secret: list.dictionary.find(secret)? })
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

    /// Plays the word that a player typed. A winning row is spelled as the secret is.
    ///
    /// # Errors
    /// Fails as [`Grid::check`] does. The game is then unchanged.
    pub fn play(&mut self, text: &str) -> Result<Marks, WordError> {
        let played = self.grid.checked(text)?;
        Ok(self.add_row(if played.word == self.secret.word { self.secret } else { played }))
    }

    fn add_row(&mut self, played: Spelled) -> Marks {
        let marks = self.grid.words().marks(self.secret.word, played.word);
        self.grid.turns.push(Turn::new(played, marks));
        marks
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
    /// If the spelling has changed, the rows may get other marks. They stay even if they then break the
    /// hard mode.
    ///
    /// # Errors
    /// Fails with [`WordError::SaveDoesNotFit`] if the list has another length now, or a keyboard
    /// that cannot type a saved word. It also fails if a turn comes after the end of the game.
    /// No error names the secret.
    pub fn resume(list: &WordList, saved: &SavedGame) -> Result<Self, WordError> {
        let (list, SavedGame(history)) = (saved.completed(list), saved);
        let find = |word: &str| list.dictionary.find(word).or(Err(WordError::SaveDoesNotFit));
        let grid = history.turn_limit.into_iter().fold(Grid::new(&list), Grid::with_turn_limit);
        let new = Self { grid, secret: find(&history.secret)? };
        let mut is_won = false;
        history.replay(new, Self::with_hard_mode, |game, word| {
            let (played, turns) = (find(word)?, game.grid.turns.len());
            if is_won || game.grid.turn_limit() == Some(turns as u32) {
                return Err(WordError::Over);
            } else if game.grid.refusal(turns, played.word).is_some() {
                game.grid.excused_turns = turns + 1;
            }
            // Another spelling may be the secret only now, and then the game went on after it.
            is_won = *word == history.secret;
            let is_winning_row =
                played.word == game.secret.word && turns + 1 == history.guesses.len();
            game.add_row(if is_winning_row { game.secret } else { played });
            Ok(())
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
                let maps = maps_for_a_save(&list.dictionary.map, &words.concat());
                let longer =
                    maps.into_iter().find_map(|map| list.dictionary.with_guesses(words, map).ok());
                longer.map_or_else(|| list.clone(), |it| list.with_dictionary(it))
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
