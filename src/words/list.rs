//! The words of a game.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::Shared;
use super::codes::Codes;
use super::common::CommonWords;
use super::dictionary::{Dictionary, Entries};
use super::error::{WordError, WordListError};
use super::reading::Reading;
use super::spelling::Spelling;
use crate::candidates::deal_index;
use crate::memory::Memory;

/// The words that can be the secret, and the words that may be guessed. All have the same length.
///
/// It owns its words, and a clone shares them. It is `Send` and `Sync` on every processor that has
/// atomic pointers. A word has 1 to 64 [letters](super#letters). A list has up to 65,535 different
/// letters and 2<sup>20</sup> words.
///
/// With `std`, it remembers the costly findings of advice and reviews, as
/// [`Candidates`](crate::Candidates#memory) do. So a server keeps one list for all its games. A
/// [resumed](super::WordGame::resume) game shares that memory, if all its words are still listed.
///
/// ```
/// let list = strikeball::words::WordList::new("École\nétude".lines(), ["crane"])?;
/// assert!(list.answers().eq(["école", "étude"]));
/// assert_eq!((list.length(), list.find(" ÉCOLE ")?), (5, "école"));
/// assert_eq!(list.tiles("Ét")?, ["é", "t"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct WordList {
    pub(super) dictionary: Shared<Dictionary>,
    codes: Option<Shared<Codes>>,
    pub(super) common: Option<Shared<CommonWords>>,
    pub(crate) memory: Shared<Memory>,
}

impl WordList {
    /// Creates a list in which each character is a letter. The answers can be guessed too. Order,
    /// duplicates, blank entries and space around a word make no difference.
    ///
    /// # Errors
    /// Fails if there is no answer, if the words differ in length, or if the list is past a limit.
    pub fn new(
        answers: impl IntoIterator<Item: AsRef<str>>,
        guesses: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, WordListError> {
        Self::with_spelling(answers, guesses, &Spelling::default())
    }

    /// Like [`new`](Self::new), with the letters that a [`Spelling`] gives.
    ///
    /// # Errors
    /// Fails as `new` does, if a rule of the spelling is not valid, or if a word has a character
    /// that its keyboard cannot type.
    pub fn with_spelling(
        answers: impl IntoIterator<Item: AsRef<str>>,
        guesses: impl IntoIterator<Item: AsRef<str>>,
        spelling: &Spelling,
    ) -> Result<Self, WordListError> {
        let entries = Entries::new(answers, guesses)?;
        let map = spelling.map_for(&entries)?;
        Dictionary::new(entries, map).map(Self::of)
    }

    fn of(dictionary: Dictionary) -> Self {
        let dictionary = Shared::new(dictionary);
        Self {
            codes: Codes::new(&dictionary).map(Shared::new),
            dictionary,
            common: None,
            memory: Shared::default(),
        }
    }

    /// Names the words that players know, with the most common first. Entries that are not in the list are
    /// skipped. A second call replaces the first.
    ///
    /// Advice, hints and reviews then name only answers, common words, and words that are
    /// [`left`](super::Grid::left). Players may still play every word, so a game can accept a word and never
    /// suggest it. No letter, code, daily word or save changes.
    ///
    /// ```
    /// use strikeball::words::{Grid, WordList};
    ///
    /// let list = WordList::new(["horse", "house"], ["sowse"])?.with_common(["the", "House", "horse"]);
    /// let grid = Grid::new(&list);
    /// assert_eq!((grid.left(), grid.advise().guess()), (vec!["house", "horse"], "house"));
    /// assert!(grid.check("sowse").is_ok() && grid.best_guesses(9).len() == 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_common(self, words: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let found = words.into_iter().filter_map(|text| self.dictionary.find(text.as_ref()).ok());
        let common = CommonWords::new(&self.dictionary, self.codes(), found.map(|it| it.word));
        Self { common: Some(Shared::new(common)), memory: Shared::default(), ..self }
    }

    /// A list of this dictionary, with the same common words as this one.
    pub(super) fn with_dictionary(&self, dictionary: Dictionary) -> Self {
        let list = Self::of(dictionary);
        match &self.common {
            Some(common) => list.with_common(common.iter().map(|word| self.dictionary.spell(word))),
            None => list,
        }
    }

    /// The number of letters in each word.
    #[must_use]
    pub fn length(&self) -> usize {
        self.dictionary.length
    }

    /// The keys of its keyboard, or else the letters of its words, in Unicode order.
    pub fn letters(&self) -> impl Iterator<Item = &str> {
        self.dictionary.letters.iter().map(String::as_str)
    }

    /// The words that can be the secret, sorted by their [`letters`](Self::letters).
    #[must_use]
    pub fn answers(&self) -> impl ExactSizeIterator<Item = &str> {
        self.dictionary.answers.iter().map(|&word| self.dictionary.spell(word))
    }

    /// The word that a player typed, as the list spells it in lower case. If the list has several
    /// spellings that are played alike, it prefers the one that was typed.
    ///
    /// # Errors
    /// Fails if the text is longer than 1,024 bytes, or is not a word of the list.
    pub fn find(&self, text: &str) -> Result<&str, WordError> {
        self.dictionary.find(text).map(|word| self.dictionary.text(word))
    }

    /// The letters of a whole or half-typed word, which need not be in the list.
    ///
    /// # Errors
    /// Fails if the text is longer than 1,024 bytes, has too many letters, or has anything else.
    pub fn tiles(&self, text: &str) -> Result<Vec<&str>, WordError> {
        let letters = self.dictionary.find_letters(text)?;
        Ok(letters.into_iter().map(|letter| self.dictionary.name(letter)).collect())
    }

    /// The tiles of a whole word, as the list writes them in lower case. Where one character is played as
    /// several letters, those tiles show the letters.
    ///
    /// # Errors
    /// Fails as [`find`](Self::find) does, but a word that is not listed gets its [`tiles`](Self::tiles).
    ///
    /// ```
    /// use strikeball::words::{Spelling, WordList};
    ///
    /// let list = WordList::with_spelling(["ações"], [""], &Spelling::keyboard("aceos".split("")))?;
    /// assert_eq!(list.written_tiles("ACOES")?, ["a", "ç", "õ", "e", "s"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn written_tiles(&self, text: &str) -> Result<Vec<&str>, WordError> {
        let dictionary = &self.dictionary;
        let found = match dictionary.find(text) {
            Err(WordError::NotInList { .. }) => return self.tiles(text),
            found => found?,
        };
        let mut reading = Reading::new(&dictionary.map);
        reading.read(dictionary.text(found));
        let tiles = reading.written_tiles(dictionary.text(found)).zip(dictionary.row(found.word));
        Ok(tiles.map(|(tile, &letter)| tile.unwrap_or(dictionary.name(letter))).collect())
    }

    /// The answer of a day, by the method of [`Candidates::deal`](crate::Candidates::deal). No
    /// answer comes again until all have come. Adding or removing an answer changes every day's
    /// word, so use it only for a list that is fixed.
    #[must_use]
    pub fn deal(&self, seed: u64, day: u64) -> &str {
        let answers = &self.dictionary.answers;
        self.dictionary.spell(answers[deal_index(answers.len(), seed, day)])
    }

    /// The words as codes, for a [`Planner`](crate::solve::Planner). It is `None` if a word has
    /// more than 10 letters, or the list more than 36 different ones.
    #[must_use]
    pub fn codes(&self) -> Option<&Codes> {
        self.codes.as_deref()
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordList")
            .field("length", &self.length())
            .field("answers", &self.answers().len())
            .finish_non_exhaustive()
    }
}
