//! Splitting a written word into letters. Every list and every typed word is read here.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use core::{iter, mem};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::hangul;
use super::spelling::{Spelling, Unit};
use super::trie::Match;
use super::written::{is_fused_letter, is_joiner, plain_form, usual_form};

/// The letters of one word. It can be used again, so that a list needs no allocation for each word.
pub(super) struct Reading<'a> {
    spelling: &'a Spelling,
    /// The letters, one after another.
    letters: String,
    tiles: Vec<Tile>,
    /// The first tile that a keyboard cannot type.
    refused: Option<usize>,
    /// Whether the word and the spelling are all in [plain form](plain_form). Then it is enough to
    /// look for exact matches.
    is_plain: bool,
}

struct Tile {
    /// Where its letter is in [`Reading::letters`].
    letter: Range<usize>,
    /// Where the text that gave this letter starts in the written word. If one character gave
    /// several letters, they have the same start.
    start: usize,
}

impl<'a> Reading<'a> {
    pub fn new(spelling: &'a Spelling) -> Self {
        let (letters, tiles) = (String::with_capacity(32), Vec::with_capacity(8));
        Self { spelling, letters, tiles, refused: None, is_plain: true }
    }

    /// Reads a word that is in its [written form](super::written::Writing::write).
    pub fn read(&mut self, written: &str) {
        self.letters.clear();
        self.tiles.clear();
        self.refused = None;
        self.is_plain = self.spelling.played.is_empty()
            || (self.spelling.is_plain && written.chars().all(|c| plain_form(c) == c));
        let mut start = 0;
        while start < written.len() {
            start += self.read_next(&written[start..], start);
        }
    }

    pub fn letters(&self) -> impl ExactSizeIterator<Item = &str> {
        self.tiles.iter().map(|tile| &self.letters[tile.letter.clone()])
    }

    /// Where the text of each letter starts in the written word.
    pub fn starts(&self) -> impl Iterator<Item = usize> {
        self.tiles.iter().map(|tile| tile.start)
    }

    /// The first character that a keyboard cannot type.
    pub fn refused(&self) -> Option<&str> {
        self.letters().nth(self.refused?)
    }

    /// The piece of the written word that each tile shows. `None` for a letter that shares its
    /// character with another. Text that is no letter goes with the tile before it.
    pub fn written_tiles<'w>(&self, written: &'w str) -> impl Iterator<Item = Option<&'w str>> {
        let groups = self.tiles.chunk_by(|a, b| a.start == b.start);
        let ends = groups.clone().skip(1).map(|group| group[0].start).chain([written.len()]);
        let mut start = 0;
        groups.zip(ends).flat_map(move |(group, end)| {
            let piece = &written[mem::replace(&mut start, end)..end];
            iter::repeat_n((group.len() == 1).then_some(piece), group.len())
        })
    }

    /// Adds the letters for the first character or more of `text`, and returns how many bytes it
    /// read. The step numbers are those of [`Spelling::keyboard`].
    fn read_next(&mut self, text: &str, start: usize) -> usize {
        let first = text.chars().next().unwrap_or_default();
        let mut length = first.len_utf8();
        if is_joiner(first) {
            return length;
        }
        // Steps 1 and 2.
        if let Some(Match { length, letters }) = self.longest_match(text) {
            for letter in letters {
                self.push(letter, start);
            }
            return length;
        }
        let parts = match self.spelling.unit {
            // Steps 3 and 4.
            Unit::Key => hangul::parts(first).or_else(|| {
                let accented = self.with_accents(text, first);
                self.key_and_other_accents(accented).inspect(|_| length = accented.len())
            }),
            Unit::Character => {
                let is_in_jamo = self.spelling.writing.keeps_jamo && hangul::is_syllable(first);
                (is_in_jamo || is_fused_letter(first)).then(|| first.nfkd().collect())
            }
            Unit::Cluster => {
                (is_fused_letter(first) && first.nfd().count() > 1).then(|| first.nfd().collect())
            }
        };
        if let Some(parts) = parts {
            let mut done = 0;
            while done < parts.len() {
                done += self.read_next(&parts[done..], start);
            }
        } else if self.spelling.unit != Unit::Key {
            self.push(usual_form(first).encode_utf8(&mut [0; 4]), start);
        } else if !is_combining_mark(first) || self.tiles.is_empty() {
            // Step 6. The mark of step 5 adds nothing.
            self.refused.get_or_insert(self.tiles.len());
            self.push(&text[..length], start);
        }
        length
    }

    fn push(&mut self, letter: &str, start: usize) {
        let from = self.letters.len();
        self.letters.push_str(letter);
        let is_in_cluster =
            self.spelling.unit == Unit::Cluster && letter.starts_with(is_combining_mark);
        if let Some(last) = self.tiles.last_mut().filter(|_| is_in_cluster) {
            // A rule or a joiner may have left the marks in another order, or not composed.
            let cluster: String = self.letters.drain(last.letter.start..).nfc().collect();
            self.letters.push_str(&cluster);
            last.letter.end = self.letters.len();
        } else {
            self.tiles.push(Tile { letter: from..self.letters.len(), start });
        }
    }

    /// The longest key or rule at the start of the text. Of two that are equally long, the one that
    /// matches exactly wins.
    fn longest_match(&self, text: &str) -> Option<Match<'a>> {
        let exact = self.spelling.played.longest(text, |c| c);
        if self.is_plain {
            return exact;
        }
        let plain = self.spelling.played_plainly.longest(text, plain_form);
        plain.into_iter().chain(exact).max_by_key(|found| found.length)
    }

    /// The first character of the text, and the accents after it. A mark that has a key or a rule is
    /// not an accent.
    fn with_accents<'t>(&self, text: &'t str, first: char) -> &'t str {
        let is_accent = |at: usize, c| {
            !is_combining_mark(first)
                && is_combining_mark(c)
                && self.longest_match(&text[at..]).is_none()
        };
        let end = text.char_indices().skip(1).find(|&(at, c)| !is_accent(at, c));
        &text[..end.map_or(text.len(), |(at, _)| at)]
    }

    /// The letter with each of its accents that still leaves it a key, and then its other accents.
    /// `None` if the letter is not a key with any of them.
    fn key_and_other_accents(&self, accented: &str) -> Option<String> {
        let mut parts = accented.nfd();
        let (mut key, mut others) = (String::from(parts.next()?), String::new());
        for accent in parts {
            let longer: String = key.chars().chain([accent]).nfc().collect();
            if self.spelling.played.get(&longer).is_some() {
                key = longer;
            } else {
                others.push(accent);
            }
        }
        self.longest_match(&key).map(|_| key + &others)
    }
}
