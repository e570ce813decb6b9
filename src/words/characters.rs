//! The spelling of a list that names no keyboard: each character is a letter.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec;
use core::slice;

use unicode_normalization::UnicodeNormalization;

use super::dictionary::Entries;
use super::error::WordListError;
use super::spelling::{Spelling, Unit};
use super::written::{Writing, is_fused_letter, is_jamo};
use crate::chars::excerpt::Excerpt;
use crate::chars::scripts::Casing;

impl Spelling {
    /// The spelling of [`WordList::with_letters`](super::WordList::with_letters), in which each
    /// character is a letter.
    ///
    /// Some things are decided by looking at the words. The guesses count only where the answers
    /// say nothing, so adding a guess never changes how an answer is read.
    pub(super) fn of_characters(
        letters: &[&[&str]],
        entries: &Entries,
    ) -> Result<Self, WordListError> {
        let (answers, entries) = (entries.answers, &entries.texts);
        let (mut spelling, names) = (Self::new(Unit::Character), letters.concat());
        let casing = casing_of(entries.iter().take(answers)).or_else(|| casing_of(entries.iter()));
        spelling.writing = Writing {
            casing: casing.unwrap_or(Casing::Common).fitting(&names),
            keeps_jamo: names.iter().any(|name| name.starts_with(is_jamo)),
        };
        for (index, names) in letters.iter().enumerate() {
            spelling.add_special_letter(index, names)?;
        }
        spelling.unite_forms(entries.joined(answers), entries.joined(entries.len()));
        Ok(spelling)
    }

    fn add_special_letter(&mut self, index: usize, names: &[&str]) -> Result<(), WordListError> {
        let letter = self.name(names.first().unwrap_or(&""));
        let is_new = self.keys.insert(letter.clone());
        for name in [&&*letter].into_iter().chain(names) {
            let text = self.name(name);
            if text.is_empty() {
                return Err(WordListError::BlankName { index });
            } else if !is_new || !self.add(&text, slice::from_ref(&letter)) {
                return Err(WordListError::SharedName { index, name: Excerpt::new(name) });
            }
        }
        Ok(())
    }

    /// Where a list has one letter in several forms, makes them all that letter.
    fn unite_forms(&mut self, answers: &str, all: &str) {
        const APOSTROPHES: [&str; 3] = ["'", "’", "ʼ"];
        let used_in = |words: &str| APOSTROPHES.into_iter().find(|it| words.contains(it));
        if let Some(letter) = used_in(answers).or_else(|| used_in(all)) {
            let letters =
                self.played.get(letter).map_or_else(|| vec![letter.into()], <[_]>::to_vec);
            for form in APOSTROPHES.into_iter().filter(|form| all.contains(form)) {
                self.add(form, &letters);
            }
        }
        // A fused letter is one letter, unless the answers have it only as its parts.
        for fused in all.matches(is_fused_letter).collect::<BTreeSet<_>>() {
            let parts: String = fused.nfkc().collect();
            let is_named = self.played.get(&parts).is_some();
            if !is_named && (answers.contains(fused) || !answers.contains(&parts)) {
                self.add(fused, &[fused.into()]);
            }
        }
    }
}

/// Turkish if at least 1 in 20 of the words with any kind of `i` has `ı` or `İ`. In a Turkish list
/// about half do, and in an English list only a few names. `None` if no word has an `i`.
fn casing_of<'a>(words: impl Iterator<Item = &'a str>) -> Option<Casing> {
    let (mut with_i, mut turkish) = (0_usize, 0);
    for word in words {
        let is_turkish = !word.is_ascii() && Casing::Common.fitting(&[word]) == Casing::Turkish;
        turkish += usize::from(is_turkish);
        with_i += usize::from(is_turkish || word.contains(['i', 'I', 'ｉ', 'Ｉ']));
    }
    (with_i > 0).then_some(if turkish * 20 >= with_i { Casing::Turkish } else { Casing::Common })
}
