//! The words of a game.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::Shared;
use super::codes::Codes;
use super::dictionary::{Dictionary, Texts};
use super::error::{WordError, WordListError};
use crate::candidates::deal_index;

/// The words that can be the secret, and the words that may be guessed. All have the same length.
///
/// It owns its words, and a clone shares them. It is `Send` and `Sync` on every processor that has
/// atomic pointers. A word has 1 to 64 [letters](super#letters). A list has up to 65,535 different
/// letters and 2<sup>20</sup> words.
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
}

impl WordList {
    /// Creates a list. The answers can be guessed too. Order, duplicates, blank entries and space
    /// around a word make no difference.
    ///
    /// # Errors
    /// Fails if there is no answer, if the words differ in length, or if the list is past a limit.
    pub fn new(
        answers: impl IntoIterator<Item: AsRef<str>>,
        guesses: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, WordListError> {
        Self::with_letters(answers, guesses, &[])
    }

    /// Like [`new`](Self::new), with some special letters. Each is a list of its names, and is
    /// shown by the first. A word is read from the left, taking the longest name that matches.
    ///
    /// If a name is a jamo of decomposed Hangul (U+1100 to U+11FF), each syllable is read as its
    /// jamo.
    ///
    /// # Errors
    /// Fails as `new` does, if a name is blank, or if two letters share a name.
    ///
    /// ```
    /// let list = strikeball::words::WordList::with_letters(["ёж"], ["chu"], &[&["е", "ё"], &["ch"]])?;
    /// assert_eq!((list.find("ЕЖ")?, list.tiles("chu")?), ("ёж", vec!["ch", "u"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_letters(
        answers: impl IntoIterator<Item: AsRef<str>>,
        guesses: impl IntoIterator<Item: AsRef<str>>,
        letters: &[&[&str]],
    ) -> Result<Self, WordListError> {
        let mut entries = Texts::default();
        answers.into_iter().try_for_each(|word| entries.add_entry(word.as_ref()))?;
        let answers = entries.len();
        guesses.into_iter().try_for_each(|word| entries.add_entry(word.as_ref()))?;
        let dictionary = Shared::new(Dictionary::new(entries, answers, letters)?);
        Ok(Self { codes: Codes::new(&dictionary).map(Shared::new), dictionary })
    }

    /// The number of letters in each word.
    #[must_use]
    pub fn length(&self) -> usize {
        self.dictionary.length
    }

    /// The special letters and the letters of the words, in Unicode order. Use them for a keyboard.
    pub fn letters(&self) -> impl Iterator<Item = &str> {
        self.dictionary.letters.iter().map(String::as_str)
    }

    /// The words that can be the secret, sorted by their [`letters`](Self::letters).
    #[must_use]
    pub fn answers(&self) -> impl ExactSizeIterator<Item = &str> {
        self.dictionary.answers.iter().map(|&word| self.dictionary.spell(word))
    }

    /// The word that a player typed, as the list spells it in lower case.
    ///
    /// # Errors
    /// Fails if the text is longer than 1,024 bytes, or is not a word of the list.
    pub fn find(&self, text: &str) -> Result<&str, WordError> {
        self.dictionary.find(text).map(|word| self.dictionary.spell(word))
    }

    /// The letters of a whole or half-typed word, which need not be in the list.
    ///
    /// # Errors
    /// Fails if the text is longer than 1,024 bytes, has too many letters, or has anything else.
    pub fn tiles(&self, text: &str) -> Result<Vec<&str>, WordError> {
        let letters = self.dictionary.read_start(text)?;
        Ok(letters.into_iter().map(|letter| self.dictionary.name(letter)).collect())
    }

    /// The answer of a day, by the method of [`Candidates::deal`](crate::Candidates::deal). No
    /// answer comes again until all have come. Adding an answer changes every day's word.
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
