//! The words of a list as rows of numbered letters, each with its spellings.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::error::WordListError;
use super::key_map::{KeyMap, MOST_LETTERS};
use super::reading::Reading;
use super::texts::Texts;
use super::written::{plain_parts, written_form};
use crate::chars::excerpt::Excerpt;
use crate::chars::reader::LONG_TEXT_LIMIT;
use crate::marks::Marks;

const MOST_WORDS: usize = 1 << 20;
/// Duplicates and blank entries count toward this limit, so that an infinite iterator is refused.
const MOST_ENTRIES: usize = 1 << 22;

/// A letter, as its index in the sorted letters of a list.
pub(super) type Letter = u16;
/// A word, as its index in the sorted words of a list. Spellings that are played alike are one word.
pub(super) type Word = usize;

/// A word in one of its spellings.
#[derive(Clone, Copy)]
pub(super) struct Spelled {
    pub word: Word,
    /// Its index in [`Dictionary::spellings`].
    pub spelling: usize,
}

/// The words as the caller gave them.
pub(super) struct Entries {
    pub texts: Texts,
    /// This many of the first texts are the answers.
    pub answers: usize,
}

impl Entries {
    pub fn new(
        answers: impl IntoIterator<Item: AsRef<str>>,
        guesses: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, WordListError> {
        let mut entries = Self { texts: Texts::default(), answers: 0 };
        answers.into_iter().try_for_each(|word| entries.add(word.as_ref()))?;
        entries.answers = entries.texts.len();
        guesses.into_iter().try_for_each(|word| entries.add(word.as_ref()))?;
        Ok(entries)
    }

    fn add(&mut self, entry: &str) -> Result<(), WordListError> {
        if self.texts.len() == MOST_ENTRIES {
            return Err(WordListError::TooManyWords { limit: MOST_WORDS });
        }
        // A longer word could not be typed. It is refused later, so keep just enough of it.
        let entry = entry.trim();
        let end = (LONG_TEXT_LIMIT + 1..entry.len()).find(|&end| entry.is_char_boundary(end));
        self.texts.push(&entry[..end.unwrap_or(entry.len())]);
        Ok(())
    }
}

pub(super) struct Dictionary {
    pub map: KeyMap,
    pub length: usize,
    pub letters: Vec<String>,
    /// The letters by their [`plain_parts`], for text that a player types in another way.
    pub lookalikes: BTreeMap<String, Letter>,
    /// The letters of each word, one word after another.
    rows: Vec<Letter>,
    /// The spellings of each word, one word after another. The first of a word is its usual one: the
    /// lowest among the answers, or else the lowest.
    pub spellings: Texts,
    /// Where each word's spellings start, and then their number.
    starts: Vec<u32>,
    /// In ascending order.
    pub answers: Vec<Word>,
}

/// The entries of a list after reading, still in their own order.
struct ReadEntries {
    written: Texts,
    /// The number of letters of each entry.
    lengths: Vec<u8>,
    /// The letters of all the entries.
    rows: Vec<Letter>,
    /// In Unicode order.
    letters: Vec<String>,
}

impl ReadEntries {
    fn new(Entries { texts, answers }: Entries, map: &KeyMap) -> Result<Self, WordListError> {
        // Each letter is first numbered as it comes. The numbers are put in order at the end.
        let mut numbers: BTreeMap<String, usize> = map.keys.iter().cloned().zip(0..).collect();
        let (mut written, mut lengths, mut rows) = (Texts::default(), Vec::new(), Vec::new());
        let mut reading = Reading::new(map);
        for (index, entry) in texts.iter().enumerate() {
            let text = written_form(entry, map.casing);
            reading.read(&text);
            let (word, is_answer) = (|| Excerpt::new(&text), index < answers);
            let index = if is_answer { index } else { index - answers };
            let bytes = text.len().max(entry.len());
            if reading.letters().len() > Marks::MAX_LENGTH || bytes > LONG_TEXT_LIMIT {
                return Err(WordListError::TooLong { index, is_answer, word: word() });
            } else if let Some(found) = reading.refused().map(|(_, found)| Excerpt::new(found)) {
                return Err(WordListError::NotALetter { index, is_answer, word: word(), found });
            }
            for letter in reading.letters() {
                let (known, next) = (numbers.get(letter).copied(), numbers.len());
                rows.push(known.unwrap_or_else(|| *numbers.entry(letter.into()).or_insert(next))
                    as Letter);
            }
            if numbers.len() > MOST_LETTERS {
                return Err(WordListError::TooManyLetters { limit: MOST_LETTERS });
            }
            lengths.push(reading.letters().len() as u8);
            written.push(&text);
        }
        let mut sorted = vec![0; numbers.len()];
        numbers.values().zip(0..Letter::MAX).for_each(|(&number, letter)| sorted[number] = letter);
        let rows = rows.into_iter().map(|number| sorted[usize::from(number)]).collect();
        Ok(Self { written, lengths, rows, letters: numbers.into_keys().collect() })
    }

    /// The length of the words. If they differ, the error names one that is not like most answers.
    fn common_length(&self, answers: usize) -> Result<usize, WordListError> {
        let mut counts = [0_usize; Marks::MAX_LENGTH + 1];
        self.lengths[..answers].iter().for_each(|&length| counts[usize::from(length)] += 1);
        let lengths = self.lengths.iter().map(|&length| usize::from(length));
        let of_answers = lengths.clone().take(answers).rev().filter(|&length| length > 0);
        let expected =
            of_answers.max_by_key(|&length| counts[length]).ok_or(WordListError::NoAnswers)?;
        let other = lengths.enumerate().find(|&(_, length)| length > 0 && length != expected);
        let Some((index, found)) = other else { return Ok(expected) };
        let (word, is_answer) = (Excerpt::new(self.written.get(index)), index < answers);
        let index = if is_answer { index } else { index - answers };
        Err(WordListError::WrongLength { index, is_answer, word, expected, found })
    }
}

impl Dictionary {
    pub fn new(entries: Entries, map: KeyMap) -> Result<Self, WordListError> {
        let answer_count = entries.answers;
        let read = ReadEntries::new(entries, &map)?;
        let length = read.common_length(answer_count)?;

        // Each entry that is not blank, with its letters. The usual spelling of a word comes first.
        let indices = (0..read.lengths.len()).filter(|&index| read.lengths[index] > 0);
        let mut entries: Vec<_> = read.rows.chunks(length).zip(indices).collect();
        let text = |index| (index >= answer_count, read.written.get(index));
        entries.sort_unstable_by(|a, b| a.0.cmp(b.0).then_with(|| text(a.1).cmp(&text(b.1))));
        entries.dedup_by(|a, b| a.0 == b.0 && text(a.1).1 == text(b.1).1);

        let (mut rows, mut spellings) =
            (Vec::with_capacity(entries.len() * length), Texts::default());
        let (mut starts, mut answers) = (vec![0], Vec::new());
        for (word, alike) in entries.chunk_by(|a, b| a.0 == b.0).enumerate() {
            let (row, usual) = alike[0];
            rows.extend(row);
            answers.extend((usual < answer_count).then_some(word));
            for &(_, index) in alike {
                spellings.push(read.written.get(index));
            }
            starts.push(spellings.len() as u32);
        }
        if starts.len() - 1 > MOST_WORDS {
            return Err(WordListError::TooManyWords { limit: MOST_WORDS });
        }
        let letters = read.letters;
        let lookalikes = letters.iter().map(|it| plain_parts(it)).zip(0..Letter::MAX).collect();
        Ok(Self { map, length, letters, lookalikes, rows, spellings, starts, answers })
    }

    /// The same list, with more guesses and another map.
    pub fn with_guesses(&self, guesses: &[&str], map: KeyMap) -> Result<Self, WordListError> {
        let answers = self.answers.iter().map(|&word| self.spell(word));
        let entries = Entries::new(answers, self.spellings.iter().chain(guesses.iter().copied()))?;
        Self::new(entries, map)
    }

    pub fn words(&self) -> Range<Word> {
        0..self.starts.len() - 1
    }

    #[inline]
    pub fn row(&self, word: Word) -> &[Letter] {
        &self.rows[word * self.length..][..self.length]
    }

    /// The indices of a word's spellings.
    pub fn spellings_of(&self, word: Word) -> Range<usize> {
        self.starts[word] as usize..self.starts[word + 1] as usize
    }

    /// The usual spelling of a word.
    pub fn spell(&self, word: Word) -> &str {
        self.spellings.get(self.spellings_of(word).start)
    }

    pub fn text(&self, spelled: Spelled) -> &str {
        self.spellings.get(spelled.spelling)
    }

    pub fn name(&self, letter: Letter) -> &str {
        &self.letters[usize::from(letter)]
    }

    /// A binary search for the word that has these letters.
    pub fn word_of(&self, row: &[Letter]) -> Option<Word> {
        let mut range = self.words();
        while range.len() > 1 {
            let middle = range.start.midpoint(range.end);
            *if self.row(middle) <= row { &mut range.start } else { &mut range.end } = middle;
        }
        Some(range.start).filter(|&word| self.row(word) == row)
    }
}
