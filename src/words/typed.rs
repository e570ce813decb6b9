//! Finding what a player typed among the letters and the words of a list.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Bound::{Excluded, Unbounded};

use super::dictionary::{Dictionary, Letter, Spelled};
use super::error::WordError;
use super::reading::Reading;
use super::written::{is_same_apart_from_joiners, plain_form, plain_parts};
use crate::chars::excerpt::Excerpt;
use crate::chars::reader::LONG_TEXT_LIMIT;

/// Typed text, after reading.
struct TypedWord {
    written: String,
    /// A letter that the game does not have is `Letter::MAX`.
    letters: Vec<Letter>,
    /// The error for the first such letter.
    unknown: Option<WordError>,
}

impl Dictionary {
    /// The word that was typed, in the spelling that was typed if the list has it.
    pub fn find(&self, text: &str) -> Result<Spelled, WordError> {
        let found = self.find_as_typed(text);
        // In a list that is not Turkish, this is the only way to type a Turkish name in capitals.
        if found.is_err() && text.len() <= LONG_TEXT_LIMIT && text.contains('I') {
            return self.find_as_typed(&text.replace('I', "ı")).or(found);
        }
        found
    }

    fn find_as_typed(&self, text: &str) -> Result<Spelled, WordError> {
        let TypedWord { written, letters, unknown } = self.read(text)?;
        if letters.len() != self.length {
            return Err(WordError::WrongLength { expected: self.length, found: letters.len() });
        }
        let not_listed = || WordError::NotInList { word: Excerpt::new(&written) };
        let word = self.word_of(&letters).ok_or_else(|| unknown.unwrap_or_else(not_listed))?;
        let spellings = self.spellings_of(word);
        let first = |is_it: fn(&str, &str) -> bool| {
            spellings.clone().find(|&index| is_it(self.spellings.get(index), &written))
        };
        let spelling = first(str::eq).or_else(|| first(is_same_apart_from_joiners));
        Ok(Spelled { word, spelling: spelling.unwrap_or(spellings.start) })
    }

    /// The one letter that the text is.
    pub fn find_letter(&self, text: &str) -> Option<Letter> {
        let TypedWord { letters, unknown, .. } = self.read(text).ok()?;
        letters.first().copied().filter(|_| letters.len() == 1 && unknown.is_none())
    }

    /// The letters of a whole or half-typed word. It leaves out a letter that is only begun.
    pub fn find_letters(&self, text: &str) -> Result<Vec<Letter>, WordError> {
        if let Ok(Spelled { word, .. }) = self.find(text) {
            return Ok(self.row(word).into());
        }
        let typed = self.read(text)?;
        let written = typed.written.clone();
        self.start_of_a_word(typed).or_else(|error| {
            let mut reading = Reading::new(&self.spelling);
            reading.read(&written);
            let before = |start| self.start_of_a_word(self.read(&written[..start]).ok()?).ok();
            let begun = reading.starts().filter(|&start| self.is_begun(&written[start..]));
            begun.take(self.length).find_map(before).ok_or(error)
        })
    }

    fn start_of_a_word(&self, typed: TypedWord) -> Result<Vec<Letter>, WordError> {
        let (expected, found) = (self.length, typed.letters.len());
        if found > expected {
            return Err(WordError::WrongLength { expected, found });
        }
        typed.unknown.map_or(Ok(typed.letters), Err)
    }

    /// Whether more characters could make a letter of this text.
    fn is_begun(&self, text: &str) -> bool {
        let parts = plain_parts(text);
        let next = self.lookalikes.range::<str, _>((Excluded(&*parts), Unbounded)).next();
        next.is_some_and(|(letter, _)| letter.starts_with(&parts))
            || self.spelling.played_plainly.has_longer(text, plain_form)
    }

    fn read(&self, text: &str) -> Result<TypedWord, WordError> {
        if text.len() > LONG_TEXT_LIMIT {
            return Err(WordError::TooLong { limit: LONG_TEXT_LIMIT });
        }
        let (written, mut reading) =
            (self.spelling.writing.write(text), Reading::new(&self.spelling));
        reading.read(&written);
        let (mut letters, mut unknown) = (Vec::with_capacity(self.length), None);
        for name in reading.letters() {
            if let Ok(letter) = self.letters.binary_search_by(|it| it.as_str().cmp(name)) {
                letters.push(letter as Letter);
                continue;
            }
            // On a Japanese keyboard, the hyphen key gives `ー`.
            let plain = plain_parts(name);
            match self.lookalikes.get(if name == "ー" { "-" } else { &plain }) {
                Some(&letter) => letters.push(letter),
                None if plain == "," || plain == "-" => {}
                None => {
                    let (position, found) = (letters.len(), Excerpt::new(name));
                    unknown.get_or_insert(WordError::NotALetter { position, found });
                    letters.push(Letter::MAX);
                }
            }
        }
        Ok(TypedWord { written, letters, unknown })
    }
}
