//! Picking the words among the cells of a column. The crate decides what their letters are.

use std::collections::{BTreeMap, BTreeSet};

use strikeball::Rules;
use strikeball::words::{WordError, WordListError};

use super::table::{Column, is_number};
use super::text::HEADINGS;
use super::{Choice, Lists, report};
use crate::common::Error;
use crate::common::console::warn;

impl Lists {
    /// The words that have this length, or else the most common one. It says what it read.
    pub(super) fn pick(
        &self,
        column: &Column,
        choice: Choice<'_>,
        length: Option<usize>,
    ) -> Result<Vec<String>, Error> {
        let mut words = entries_of(&column.cells);
        let length_of = self.measure(&words)?;
        let usual = |words: &[&str]| usual_length(words.iter().map(|word| length_of(word)));
        let length = length.map_or_else(|| usual(&words), Ok)?;
        self.refuse_doubts(&words, choice, &|word| length_of(word) == length)?;
        let is_phrase = |word: &str| word.contains(char::is_whitespace) && !word.contains('=');
        skip(&mut words, "more than one word", is_phrase);
        if !words.iter().any(|word| length_of(word) == length) {
            return Err(format!("its words have {} letters, not {length}", usual(&words)?).into());
        }
        skip(&mut words, &format!("not of length {length}"), |word| length_of(word) != length);
        let count = loop {
            match self.list(&words, &[""]) {
                Err(WordListError::NotALetter { index, found, .. }) => {
                    let refused = words[index];
                    let has_it = |it: &str| it == refused || it.contains(found.as_str());
                    skip(&mut words, &format!("no key for {found}"), has_it);
                }
                list => break list?.answers().len(),
            }
        };
        let (first, last) = (words[0], words[words.len() - 1]);
        let signed: Vec<_> = words.iter().filter(|it| it.contains(['\'', '’', '-', '.'])).collect();
        if self.spelling.is_none() && (1..words.len() / 2).contains(&signed.len()) {
            warn(format_args!("words such as \"{}\" are played too; --keys skips them", signed[0]));
        }
        if count < words.len() {
            warn(format_args!("skipped {}: played like another word", words.len() - count));
        }
        warn(format_args!(
            "read {count} words of length {length} from column {:.30}: \"{first}\" to \"{last}\"",
            column.name
        ));
        Ok(words.into_iter().map(String::from).collect())
    }

    /// A function that asks the crate how many letters an entry has. It looks the entry up in a list
    /// whose words are the single letters.
    fn measure(&self, entries: &[&str]) -> Result<impl Fn(&str) -> usize + use<>, Error> {
        let mut characters = BTreeSet::new();
        characters.extend(entries.iter().flat_map(|it| it.matches(|_| true)));
        let is_letter = |it: &&str| self.list(&[it], &[""]).is_ok_and(|list| list.length() == 1);
        let letters = characters.into_iter().chain(self.keys.iter().map(String::as_str));
        let letters = self.list(&letters.filter(is_letter).collect::<Vec<_>>(), &[""]);
        let letters = letters.or(Err("it has no words"))?;
        Ok(move |entry: &str| match letters.find(entry) {
            Err(WordError::WrongLength { found, .. }) => found,
            Err(WordError::TooLong { .. }) => 0,
            _ => 1,
        })
    }

    /// Stops where entries could be meant in two ways. `fits` is whether one has the words' length.
    fn refuse_doubts(
        &self,
        entries: &[&str],
        Choice { name, flag }: Choice<'_>,
        fits: &dyn Fn(&str) -> bool,
    ) -> Result<(), Error> {
        let first = entries.first().copied().unwrap_or_default();
        if name.is_none() && fits(first) && HEADINGS.contains(&&*first.to_lowercase()) {
            return Err(format!(
                "{first} may be a header or a word; add {flag} {first} or {flag} all"
            )
            .into());
        }
        let are_words =
            |it: &&&str| it.contains(' ') && it.split(' ').filter(|it| !is_number(it)).all(fits);
        if let Some(row) = entries.iter().find(are_words).filter(|it| !it.contains('='))
            // In a dictionary of all lengths, it is a phrase.
            && entries.iter().filter(|it| fits(it)).count() * 3 >= entries.len()
        {
            return Err(
                format!("\"{row:.30}\" may be words; add {flag} all, or put # before it").into()
            );
        }
        let has_jamo = |it: &&str| it.contains(|c| ('\u{1100}'..='\u{11ff}').contains(&c));
        let is_even = entries.iter().all(|it| it.chars().count() == first.chars().count());
        if self.spelling.is_none()
            && is_even
            && entries.iter().any(has_jamo)
            && !entries.iter().all(|it| fits(it))
        {
            return Err("its letters may be jamo or syllables; add --keys or --clusters".into());
        }
        Ok(())
    }
}

/// The cells of a column that may be words.
fn entries_of(cells: &str) -> Vec<&str> {
    let mut distinct = BTreeSet::new();
    report(cells.lines().filter(|&cell| !distinct.insert(cell)), "duplicates");
    let mut entries: Vec<_> = cells.lines().filter(|cell| distinct.remove(cell)).collect();
    skip(&mut entries, "no letter or digit", |it| it.chars().all(|c| c.is_ascii_punctuation()));
    // Numbers among words are counts. But if many entries mix digits and letters, all are codes.
    let numbers = entries.iter().filter(|it| is_number(it)).count();
    let mixed = entries.iter().filter(|it| it.contains(char::is_numeric)).count() - numbers;
    if mixed * 8 < entries.len() {
        let are_numbers = numbers * 2 > entries.len();
        skip(&mut entries, if are_numbers { "not numbers" } else { "numbers" }, |it| {
            is_number(it) != are_numbers
        });
    }
    entries
}

/// The most common length. A long one must be that of most words, so that a whole dictionary gives
/// a short game.
fn usual_length(lengths: impl ExactSizeIterator<Item = usize>) -> Result<usize, Error> {
    let (all, mut counts) = (lengths.len(), BTreeMap::<usize, usize>::new());
    lengths.for_each(|length| *counts.entry(length).or_default() += 1);
    counts.retain(|&length, count| length > 0 && (length <= Rules::MAX_LENGTH || *count * 2 > all));
    Ok(counts.into_iter().max_by_key(|&(_, count)| count).ok_or("it has no words")?.0)
}

fn skip(words: &mut Vec<&str>, reason: &str, is_skipped: impl Fn(&str) -> bool) {
    report(words.extract_if(.., |word| is_skipped(word)), reason);
}
