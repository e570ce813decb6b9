//! The words of a list as rows of numbered letters, and finding a typed word among them.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::error::{WordError, WordListError};
use super::spelling::{Spelling, is_indic};
use crate::chars::excerpt::Excerpt;
use crate::chars::fold::fold;
use crate::chars::reader::LONG_TEXT_LIMIT;
use crate::marks::Marks;

const MOST_WORDS: usize = 1 << 20;
/// Duplicates and blank entries count toward this limit, so that an infinite iterator is refused.
const MOST_ENTRIES: usize = 1 << 22;

/// A letter, as its index in the sorted letters of a list.
pub(super) type Letter = u16;
/// A word, as its index in the sorted words of a list.
pub(super) type Word = usize;

/// Many short texts in one allocation.
#[derive(Default)]
pub(super) struct Texts {
    all: String,
    ends: Vec<usize>,
}

impl Texts {
    /// Adds an entry of a list, without the space around it.
    pub fn add_entry(&mut self, entry: &str) -> Result<(), WordListError> {
        if self.ends.len() == MOST_ENTRIES {
            return Err(WordListError::TooManyWords { limit: MOST_WORDS });
        }
        // A longer word could not be typed. It is refused later, so keep just enough of it.
        let entry = entry.trim();
        let end = (LONG_TEXT_LIMIT + 1..entry.len()).find(|&end| entry.is_char_boundary(end));
        self.push(&entry[..end.unwrap_or(entry.len())]);
        Ok(())
    }

    fn push(&mut self, text: &str) {
        self.all.push_str(text);
        self.ends.push(self.all.len());
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    fn get(&self, index: usize) -> &str {
        &self.all[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }
}

pub(super) struct Dictionary {
    spelling: Spelling,
    pub length: usize,
    pub letters: Vec<String>,
    /// The letters of each word, one word after another.
    rows: Vec<Letter>,
    spellings: Texts,
    /// In ascending order.
    pub answers: Vec<Word>,
}

impl Dictionary {
    /// The first `answers` entries are the answers.
    pub fn new(entries: Texts, answers: usize, special: &[&[&str]]) -> Result<Self, WordListError> {
        let spelling = Spelling::new(&entries.all, special)?;
        let mut letters: BTreeSet<String> = spelling.special_letters().map(Into::into).collect();
        let mut spelled = Texts::default();
        let mut lengths = Vec::with_capacity(entries.len());
        for index in 0..entries.len() {
            let word = spelling.spell(entries.get(index));
            let mut length = 0;
            for letter in spelling.letters(&spelling.split_syllables(&word)) {
                length += 1;
                if !letters.contains(letter) {
                    letters.insert(letter.into());
                }
            }
            if length > Marks::MAX_LENGTH
                || word.len().max(entries.get(index).len()) > LONG_TEXT_LIMIT
            {
                let (word, is_answer) = (Excerpt::new(&word), index < answers);
                let index = if is_answer { index } else { index - answers };
                return Err(WordListError::TooLong { index, is_answer, word });
            }
            spelled.push(&word);
            lengths.push(length as u8);
        }
        drop(entries);
        if letters.len() > Letter::MAX.into() {
            return Err(WordListError::TooManyLetters { limit: Letter::MAX.into() });
        }
        let length = common_length(&spelled, &lengths, answers)?;
        let letters = Vec::from_iter(letters);

        let mut rows = Vec::with_capacity(spelled.len() * length);
        for index in 0..spelled.len() {
            let number =
                |letter| letters.partition_point(|other| other.as_str() < letter) as Letter;
            let split = spelling.split_syllables(spelled.get(index));
            rows.extend(spelling.letters(&split).map(number));
            rows.resize((index + 1) * length, 0);
        }
        // Of the spellings of one word, keep the lowest among the answers, or else the lowest.
        let row = |index: usize| &rows[index * length..][..length];
        let mut order: Vec<_> = (0..spelled.len()).filter(|&index| lengths[index] > 0).collect();
        order.sort_unstable_by(|&a, &b| {
            let spelling = |index| (index >= answers, spelled.get(index));
            row(a).cmp(row(b)).then_with(|| spelling(a).cmp(&spelling(b)))
        });
        order.dedup_by_key(|index| row(*index));
        if order.len() > MOST_WORDS {
            return Err(WordListError::TooManyWords { limit: MOST_WORDS });
        }
        let mut spellings = Texts::default();
        for &index in &order {
            spellings.push(spelled.get(index));
        }
        let answers = (0..order.len()).filter(|&word| order[word] < answers).collect();
        let rows = order.iter().flat_map(|&index| row(index)).copied().collect();
        Ok(Self { spelling, length, letters, rows, spellings, answers })
    }

    pub fn words(&self) -> Range<Word> {
        0..self.spellings.len()
    }

    #[inline]
    pub fn row(&self, word: Word) -> &[Letter] {
        &self.rows[word * self.length..][..self.length]
    }

    pub fn spell(&self, word: Word) -> &str {
        self.spellings.get(word)
    }

    pub fn name(&self, letter: Letter) -> &str {
        &self.letters[usize::from(letter)]
    }

    #[inline]
    pub fn marks(&self, secret: Word, guess: Word) -> Marks {
        Marks::of(self.row(secret), self.row(guess)).expect("the words have one legal length")
    }

    /// The letters of typed text. One that the game does not have is given as its text.
    pub fn read(&self, text: &str) -> Result<Vec<Result<Letter, Excerpt>>, WordError> {
        if text.len() > LONG_TEXT_LIMIT {
            return Err(WordError::TooLong { limit: LONG_TEXT_LIMIT });
        }
        let number = |name: &str| self.letters.binary_search_by(|it| it.as_str().cmp(name)).ok();
        let read = |name: &str| {
            let plain: String = name.chars().map(fold).collect();
            match number(name).or_else(|| number(&plain)) {
                Some(letter) => Some(Ok(letter as Letter)),
                None if plain == "," || plain == "-" => None,
                None => Some(Err(Excerpt::new(name))),
            }
        };
        let split = self.spelling.split_syllables(&self.spelling.spell(text));
        Ok(self.spelling.letters(&split).filter_map(read).collect())
    }

    /// The letters of a whole or half-typed word. It leaves out a letter that is only begun.
    pub fn read_start(&self, text: &str) -> Result<Vec<Letter>, WordError> {
        if let Ok(word) = self.find(text) {
            return Ok(self.row(word).into());
        }
        let mut letters = self.read(text)?;
        letters.pop_if(|last| last.is_err_and(|begun| self.spelling.starts_a_name(begun.as_str())));
        if letters.len() > self.length {
            return Err(WordError::WrongLength { expected: self.length, found: letters.len() });
        }
        known(letters)
    }

    pub fn find(&self, text: &str) -> Result<Word, WordError> {
        let letters = self.read(text)?;
        let found = if letters.len() == self.length {
            let not_listed =
                || WordError::NotInList { word: Excerpt::new(&self.spelling.spell(text)) };
            known(letters).and_then(|row| self.word_of(&row).ok_or_else(not_listed))
        } else {
            Err(WordError::WrongLength { expected: self.length, found: letters.len() })
        };
        // A list may write an Indic letter as one character, where the keyboard gives two.
        found.or_else(|error| {
            let typed = self.spelling.spell(text);
            let is_same = |&word: &Word| self.spell(word).nfkd().eq(typed.nfkd());
            typed.contains(is_indic).then(|| self.words().find(is_same)).flatten().ok_or(error)
        })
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

fn known(letters: Vec<Result<Letter, Excerpt>>) -> Result<Vec<Letter>, WordError> {
    let check = |(position, letter): (usize, Result<_, _>)| {
        letter.map_err(|found| WordError::NotALetter { position, found })
    };
    letters.into_iter().enumerate().map(check).collect()
}

/// The length of the words. If they differ, the error names one that is not like most answers.
fn common_length(words: &Texts, lengths: &[u8], answers: usize) -> Result<usize, WordListError> {
    let mut counts = [0_usize; Marks::MAX_LENGTH + 1];
    lengths[..answers].iter().for_each(|&length| counts[usize::from(length)] += 1);
    let lengths = lengths.iter().map(|&length| usize::from(length));
    let of_answers = lengths.clone().take(answers).rev().filter(|&length| length > 0);
    let expected =
        of_answers.max_by_key(|&length| counts[length]).ok_or(WordListError::NoAnswers)?;
    let Some((index, found)) = lengths.enumerate().find(|&(_, it)| it > 0 && it != expected) else {
        return Ok(expected);
    };
    let (word, is_answer) = (Excerpt::new(words.get(index)), index < answers);
    let index = if is_answer { index } else { index - answers };
    Err(WordListError::WrongLength { index, is_answer, word, expected, found })
}
