//! Splitting a written word into letters. Every list and every typed word is read here.
//!
//! From the left, the longest key or rule that matches is taken. Where none does, the [`Unit`] decides.
//! It may split a character into simpler text, which is then read in the same way. With the keys `a` to
//! `z` and the rule that `æ` is `ae`, the word `cǣ` is read like this:
//!
//! ```text
//! c    is a key                                     letters: c
//! ǣ    is not a key, so it is split into æ and an accent
//!      æ        has a rule                          letters: c a e
//!      accent   is a mark, which does not score
//! ```

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use core::{iter, mem};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::hangul;
use super::key_map::{KeyMap, Unit};
use super::trie::Match;
use super::written::{CHILLUS, combining_form, is_fused_letter, is_joiner, plain_form, usual_form};

const DIAERESIS: char = '\u{308}';

/// The letters of one word. It can be used again, so that a list needs no allocation for each word.
pub(super) struct Reading<'a> {
    map: &'a KeyMap,
    /// The letters, one after another.
    letters: String,
    tiles: Vec<Tile>,
    /// The first tile that a keyboard cannot type.
    refused: Option<usize>,
    /// Whether the word and the map are all in [plain form](plain_form). Then it is enough to
    /// look for exact matches.
    is_plain: bool,
    is_ascii: bool,
}

struct Tile {
    /// Where its letter is in [`Reading::letters`].
    letter: Range<usize>,
    /// Where the text that gave this letter starts in the written word. If one character gave
    /// several letters, they have the same start.
    start: usize,
}

impl<'a> Reading<'a> {
    pub fn new(map: &'a KeyMap) -> Self {
        let (letters, tiles) = (String::with_capacity(32), Vec::with_capacity(8));
        Self { map, letters, tiles, refused: None, is_plain: true, is_ascii: true }
    }

    /// Reads a word that is in its [written form](super::written::written_form).
    pub fn read(&mut self, written: &str) {
        self.letters.clear();
        self.tiles.clear();
        self.refused = None;
        self.is_ascii = written.is_ascii();
        self.is_plain = self.map.played.is_empty()
            || (self.map.is_plain && written.chars().all(|c| plain_form(c) == c));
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

    /// The first character that a keyboard cannot type, after its position among the letters.
    pub fn refused(&self) -> Option<(usize, &str)> {
        self.letters().enumerate().nth(self.refused?)
    }

    /// The piece of the written word that each tile shows. `None` for a letter that shares its
    /// character with another. Text that is not a letter goes with the tile before it.
    pub fn written_tiles<'w>(&self, written: &'w str) -> impl Iterator<Item = Option<&'w str>> {
        let groups = self.tiles.chunk_by(|a, b| a.start == b.start);
        let ends = groups.clone().skip(1).map(|group| group[0].start).chain([written.len()]);
        let mut start = 0;
        groups.zip(ends).flat_map(move |(group, end)| {
            let piece = &written[mem::replace(&mut start, end)..end];
            iter::repeat_n((group.len() == 1).then_some(piece), group.len())
        })
    }

    /// Adds the letters for the first character or more of `text`, and returns how many bytes it read.
    /// `start` is where that text is in the written word.
    fn read_next(&mut self, text: &str, start: usize) -> usize {
        let first = text.chars().next().unwrap_or_default();
        if is_joiner(first) {
            return first.len_utf8();
        } else if let Some(Match { length, letters }) = self.best_match(text, first) {
            for letter in letters {
                self.push(letter, start);
            }
            return length;
        }
        match self.map.unit {
            Unit::Character => self.read_character(first, start),
            Unit::Cluster => self.read_into_cluster(text, first, start),
            Unit::Key => self.reduce_to_keys(text, first, start),
        }
    }

    /// Reads the simpler text that one character or cluster was split into.
    fn read_parts(&mut self, mut parts: &str, start: usize) {
        while !parts.is_empty() {
            parts = &parts[self.read_next(parts, start)..];
        }
    }

    fn read_character(&mut self, first: char, start: usize) -> usize {
        if is_fused_letter(first) {
            self.read_parts(&first.nfkd().collect::<String>(), start);
        } else {
            self.push_character(first, start);
        }
        first.len_utf8()
    }

    /// A combining mark joins the letter before it, when it is [pushed](Self::push).
    fn read_into_cluster(&mut self, text: &str, first: char, start: usize) -> usize {
        /// A Thai and a Lao vowel, after the form that NFKC gives them. That starts with a mark.
        const VOWELS: [(&str, char); 2] =
            [("\u{e4d}\u{e32}", '\u{e33}'), ("\u{ecd}\u{eb2}", '\u{eb3}')];
        if let Some((parts, vowel)) = VOWELS.into_iter().find(|(parts, _)| text.starts_with(parts))
        {
            self.push_character(vowel, start);
            return parts.len();
        } else if is_fused_letter(first) && first.nfd().count() > 1 {
            self.read_parts(&first.nfd().collect::<String>(), start);
        } else {
            self.push_character(first, start);
        }
        first.len_utf8()
    }

    /// Splits Hangul into jamo, and a letter from its accents. A mark adds nothing, and all else is refused.
    fn reduce_to_keys(&mut self, text: &str, first: char, start: usize) -> usize {
        let chillu = || CHILLUS.into_iter().find(|[chillu, _]| text.starts_with(chillu));
        if let Some(parts) = hangul::parts(first).or_else(|| chillu().map(|[_, old]| old.into())) {
            self.read_parts(&parts, start);
            return first.len_utf8();
        }
        let accented = self.with_accents(text);
        let (letter, other_accents) = self.split_accents(accented);
        if self.longest_match(&letter).is_some() {
            self.read_parts(&(letter + &other_accents), start);
            return accented.len();
        } else if !is_combining_mark(combining_form(first)) || self.tiles.is_empty() {
            self.refused.get_or_insert(self.tiles.len());
            self.push(&text[..first.len_utf8()], start);
        }
        first.len_utf8()
    }

    fn push_character(&mut self, character: char, start: usize) {
        self.push(usual_form(combining_form(character)).encode_utf8(&mut [0; 4]), start);
    }

    fn push(&mut self, letter: &str, start: usize) {
        let from = self.letters.len();
        self.letters.push_str(letter);
        let is_in_cluster = self.map.unit == Unit::Cluster && letter.starts_with(is_combining_mark);
        if let Some(last) = self.tiles.last_mut().filter(|_| is_in_cluster) {
            // A rule or a joiner may have left the marks in another order, or not composed.
            let cluster: String = self.letters.drain(last.letter.start..).nfc().collect();
            self.letters.push_str(&cluster);
            last.letter.end = self.letters.len();
        } else {
            self.tiles.push(Tile { letter: from..self.letters.len(), start });
        }
    }

    /// The key or rule to take at the start of the text.
    fn best_match(&self, text: &str, first: char) -> Option<Match<'a>> {
        let found = self.longest_match(text);
        if self.is_ascii {
            return found;
        }
        let chillu = CHILLUS
            .into_iter()
            .filter(|_| matches!(first, 'ക'..='ള'))
            .find(|[_, old]| text.starts_with(old));
        let chillu = chillu.and_then(|[chillu, old]| {
            Some(Match { length: old.len(), letters: self.map.played.get(chillu)? })
        });
        chillu.or_else(|| self.longer_match_across_accents(text, found.as_ref())).or(found)
    }

    /// A key of several characters that matches if the accents without a key are left out, as `ij` does in
    /// `íj`. `None` unless it has more characters than the match that was `found` with them.
    fn longer_match_across_accents(
        &self,
        text: &str,
        found: Option<&Match<'_>>,
    ) -> Option<Match<'a>> {
        if self.map.unit != Unit::Key || !self.map.played.has_long_texts() {
            return None;
        }
        let (mut bare, mut end, mut best) = (String::new(), 0, None);
        while end < text.len() && (end == 0 || self.map.played.has_longer(&bare, |c| c)) {
            let accented = self.with_accents(&text[end..]);
            let (letter, other_accents) = self.split_accents(accented);
            // A Hangul syllable decomposes too, but not into accents.
            if other_accents.contains(|c| c == DIAERESIS || !is_combining_mark(c)) {
                break;
            }
            (bare, end) = (bare + &letter, end + accented.len());
            if let Some(letters) = self.map.played.get(&bare).filter(|_| bare.chars().count() > 1) {
                best = Some((bare.nfd().count(), end, letters));
            }
        }
        let shortest = found.map_or(0, |it| text[..it.length].nfd().count());
        best.filter(|&(count, ..)| count > shortest)
            .map(|(_, length, letters)| Match { length, letters })
    }

    /// The longest key or rule at the start of the text. Of two that are equally long, the one that
    /// matches exactly wins.
    fn longest_match(&self, text: &str) -> Option<Match<'a>> {
        let exact = self.map.played.longest(text, |c| c);
        if self.is_plain {
            return exact;
        }
        let plain = self.map.played_plainly.longest(text, plain_form);
        plain.into_iter().chain(exact).max_by_key(|found| found.length)
    }

    /// The first character of the text, and the accents after it. A mark that has a key or a rule is
    /// not an accent.
    fn with_accents<'t>(&self, text: &'t str) -> &'t str {
        let is_accent = |at: usize, c| {
            !text.starts_with(is_combining_mark)
                && is_combining_mark(c)
                && self.longest_match(&text[at..]).is_none()
        };
        let end = text.char_indices().skip(1).find(|&(at, c)| !is_accent(at, c));
        &text[..end.map_or(text.len(), |(at, _)| at)]
    }

    /// The letter with each of its accents that still leaves it a key, and then its other accents.
    fn split_accents(&self, accented: &str) -> (String, String) {
        let mut parts = accented.nfd();
        let (mut letter, mut others) =
            (parts.next().into_iter().collect::<String>(), String::new());
        for accent in parts {
            let longer: String = letter.chars().chain([accent]).nfc().collect();
            if self.map.played.get(&longer).is_some() {
                letter = longer;
            } else {
                others.push(accent);
            }
        }
        (letter, others)
    }
}
