//! Words that another game accepted, and that the list lacks.

use alloc::string::String;
use alloc::vec::Vec;

use super::dictionary::{Dictionary, Letter, Word};
use crate::marks::Marks;

#[derive(Clone)]
pub(super) struct Unlisted {
    pub letters: Vec<Letter>,
    pub text: String,
}

/// The words of a list, and then the unlisted words of one grid. Those are numbered after the others.
#[derive(Clone, Copy)]
pub(super) struct GridWords<'a> {
    pub dictionary: &'a Dictionary,
    pub unlisted: &'a [Unlisted],
}

impl<'a> GridWords<'a> {
    #[inline]
    pub fn unlisted(self, word: Word) -> Option<&'a Unlisted> {
        self.unlisted.get(word.checked_sub(self.dictionary.words().end)?)
    }

    #[inline]
    pub fn row(self, word: Word) -> &'a [Letter] {
        self.unlisted(word).map_or_else(|| self.dictionary.row(word), |it| &it.letters)
    }

    /// The usual spelling of a word.
    pub fn spell(self, word: Word) -> &'a str {
        self.unlisted(word).map_or_else(|| self.dictionary.spell(word), |it| &it.text)
    }

    #[inline]
    pub fn marks(self, secret: Word, guess: Word) -> Marks {
        Marks::of(self.row(secret), self.row(guess)).expect("the words have one legal length")
    }
}
