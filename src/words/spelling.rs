//! One spelling for each word, however it was typed, and splitting it into letters.

use alloc::collections::BTreeMap;
use alloc::string::String;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;

use super::error::WordListError;
use crate::chars::excerpt::Excerpt;
use crate::chars::fold::is_ignorable;
use crate::chars::scripts::Casing;

pub(super) struct Spelling {
    casing: Casing,
    /// Whether Hangul is spelled in jamo and not in syllables.
    has_jamo: bool,
    /// For each name of a special letter, the first name of that letter.
    names: BTreeMap<String, String>,
    /// The length of the longest name, in bytes.
    longest: usize,
}

impl Spelling {
    /// `words` is the text of all the words of the list.
    pub fn new(words: &str, letters: &[&[&str]]) -> Result<Self, WordListError> {
        let names = letters.concat();
        let mut spelling = Self {
            casing: Casing::Common.fitting(&[words]).fitting(&names),
            has_jamo: names.iter().any(|name| name.starts_with(is_jamo)),
            names: BTreeMap::new(),
            longest: 0,
        };
        for (index, names) in letters.iter().enumerate() {
            let first = spelling.spell(names.first().unwrap_or(&""));
            let is_new = !spelling.names.contains_key(&spelling.split_syllables(&first));
            for name in [&&*first].into_iter().chain(*names) {
                let key = spelling.split_syllables(&spelling.spell(name));
                spelling.longest = spelling.longest.max(key.len());
                if key.is_empty() {
                    return Err(WordListError::BlankName { index });
                } else if !is_new || spelling.names.entry(key).or_insert(first.clone()) != &first {
                    return Err(WordListError::SharedName { index, name: Excerpt::new(name) });
                }
            }
        }
        Ok(spelling)
    }

    /// The first name of each special letter. A letter may come more than once.
    pub fn special_letters(&self) -> impl Iterator<Item = &str> {
        self.names.values().map(String::as_str)
    }

    /// The text in lower case and normal width, with accents composed and nothing invisible.
    pub fn spell(&self, text: &str) -> String {
        if text.bytes().all(|byte| byte.is_ascii_graphic()) && self.casing == Casing::Common {
            return text.to_ascii_lowercase();
        }
        let capital_i = if self.casing == Casing::Turkish { "ı" } else { "i" };
        let lower = self.compose(text).replace('I', capital_i).replace('İ', "i").to_lowercase();
        // Some accents compose only with a small letter.
        self.compose(&lower)
    }

    fn compose(&self, text: &str) -> String {
        // NFKC would fuse jamo into syllables, and split some Indic and Thai letters in two.
        let is_kept = |c: char| match c {
            '\u{3131}'..='\u{318e}' => true,
            _ if is_indic(c) => c.nfkc().count() > 1,
            _ => self.has_jamo && is_jamo(c),
        };
        let is_seen = |&c: &char| !(c.is_whitespace() || is_ignorable(c) || c == '\u{feff}');
        let mut composed = String::with_capacity(text.len());
        for piece in text.split_inclusive(is_kept) {
            let (start, kept) = piece.split_at(piece.trim_end_matches(is_kept).len());
            composed
                .extend(start.chars().filter(is_seen).nfkc().filter(is_seen).chain(kept.chars()));
        }
        composed
    }

    /// The text with each Hangul syllable written as its jamo, if the game is played in jamo.
    pub fn split_syllables(&self, spelled: &str) -> String {
        let mut split = String::with_capacity(spelled.len());
        for c in spelled.chars() {
            match c {
                '가'..='힣' if self.has_jamo => decompose_canonical(c, |jamo| split.push(jamo)),
                _ => split.push(c),
            }
        }
        split
    }

    /// The letters of text from [`split_syllables`](Self::split_syllables), each by its first name.
    /// At each point, the longest name that matches is used.
    pub fn letters<'a>(&'a self, mut rest: &'a str) -> impl Iterator<Item = &'a str> {
        core::iter::from_fn(move || {
            let one = rest.chars().next()?.len_utf8();
            let mut ends = (one + 1..=self.longest.min(rest.len())).rev();
            let is_name =
                |&end: &usize| rest.get(..end).is_some_and(|it| self.names.contains_key(it));
            let letter;
            (letter, rest) = rest.split_at(ends.find(is_name).unwrap_or(one));
            let usual = usual_form(letter);
            Some(
                self.names
                    .get(letter)
                    .or_else(|| self.names.get(usual))
                    .map_or(usual, String::as_str),
            )
        })
    }

    /// Whether the text is the start of a special letter's name.
    pub fn starts_a_name(&self, text: &str) -> bool {
        self.names.keys().any(|name| name.starts_with(text))
    }
}

/// Whether this is one of the jamo that decomposed (NFD) Hangul is made of.
fn is_jamo(c: char) -> bool {
    matches!(c, '\u{1100}'..='\u{11ff}')
}

/// Whether this is in the scripts from Devanagari to Tibetan, which include Thai.
pub(super) fn is_indic(c: char) -> bool {
    matches!(c, '\u{900}'..='\u{fff}')
}

/// Greek sigma and five Hebrew letters have another form at the end of a word.
fn usual_form(letter: &str) -> &str {
    match letter {
        "ς" => "σ",
        "ך" => "כ",
        "ם" => "מ",
        "ן" => "נ",
        "ף" => "פ",
        "ץ" => "צ",
        _ => letter,
    }
}
