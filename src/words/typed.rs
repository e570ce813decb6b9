//! Finding what a player typed among the letters and the words of a list.

use alloc::string::String;
use alloc::vec::Vec;

use unicode_normalization::char::is_combining_mark;

use super::dictionary::{Dictionary, Letter, Spelled};
use super::error::WordError;
use super::hangul;
use super::key_map::Unit;
use super::reading::Reading;
use super::unlisted::Unlisted;
use super::written::{CHILLUS, is_same_apart_from_joiners, plain_form, plain_parts, written_form};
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
        if found.is_ok() || text.len() > LONG_TEXT_LIMIT {
            return found;
        }
        // In a list that is not Turkish, `I` is the only way to type `ı` in capitals. And the list may
        // have either encoding of the Malayalam chillus.
        let with_chillus = |from: usize| {
            CHILLUS
                .iter()
                .fold(text.into(), |text: String, forms| text.replace(forms[from], forms[1 - from]))
        };
        let others = [text.replace('I', "ı"), with_chillus(0), with_chillus(1)];
        others
            .iter()
            .filter(|&other| other != text)
            .find_map(|other| self.find_as_typed(other).ok())
            .map_or(found, Ok)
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

    /// A word for which [`find`](Self::find) gave `NotInList`.
    pub fn read_unlisted(&self, text: &str) -> Result<Unlisted, WordError> {
        let TypedWord { written, letters, .. } = self.read(text)?;
        let names: Vec<_> = letters.iter().map(|&letter| self.name(letter)).collect();
        // Its accents and syllables are kept, unless it was typed with separators or lookalikes.
        let mut reading = Reading::new(&self.map);
        reading.read(&written);
        let is_clean = reading.letters().eq(names.iter().copied());
        Ok(Unlisted { text: if is_clean { written } else { names.concat() }, letters })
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
        let with_consonant_apart = || {
            let (start, last) = written.char_indices().next_back()?;
            self.before_a_begun_letter(
                &(String::from(&written[..start]) + &hangul::split_last_consonant(last)?),
            )
        };
        self.start_of_a_word(typed).or_else(|error| {
            self.before_a_begun_letter(&written).or_else(with_consonant_apart).ok_or(error)
        })
    }

    /// If a written text ends in a letter that is only begun, the letters before that.
    fn before_a_begun_letter(&self, written: &str) -> Option<Vec<Letter>> {
        let mut reading = Reading::new(&self.map);
        reading.read(written);
        let before = |start| self.start_of_a_word(self.read(&written[..start]).ok()?).ok();
        reading
            .starts()
            .take(self.length)
            .filter(|&start| self.is_begun(&written[start..]))
            .find_map(before)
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
        let typed = hangul::strokes(&plain_parts(text));
        let (bare, accents) = typed.split_at(typed.trim_end_matches(is_combining_mark).len());
        let is_on_the_way_to = |letter: &String| {
            let letter = hangul::strokes(letter);
            // Accents may be typed in any order. On a keyboard, those that no key has do not count.
            let is_needed = |accent| self.map.unit == Unit::Key || letter.contains(accent);
            let lacks_accents =
                letter.strip_prefix(bare).is_some_and(|rest| rest.starts_with(is_combining_mark));
            letter != typed
                && (letter.starts_with(&typed) || (lacks_accents && accents.chars().all(is_needed)))
        };
        self.map.played_plainly.has_longer(text, plain_form)
            || self.lookalikes.keys().any(is_on_the_way_to)
    }

    fn read(&self, text: &str) -> Result<TypedWord, WordError> {
        if text.len() > LONG_TEXT_LIMIT {
            return Err(WordError::TooLong { limit: LONG_TEXT_LIMIT });
        }
        let (written, mut reading) = (written_form(text, self.map.casing), Reading::new(&self.map));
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
