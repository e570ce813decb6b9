//! What a word is: a run of letters that has no digit.

use unicode_normalization::char::is_combining_mark;

use super::{report, skip};
use crate::common::Error;

/// Apostrophes, hyphens, middle dots and invisible characters. They belong to a word only inside it.
const INNER: &str = "'’‘´`׳״-‐‑·・\u{ad}\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}";

pub const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

#[derive(Clone, Copy)]
pub struct Letters<'a> {
    /// These characters are letters too.
    pub keys: &'a str,
}

impl Letters<'_> {
    fn is_letter(self, c: char) -> bool {
        c.is_alphabetic() || self.keys.contains(c)
    }

    /// The runs of letters and digits in a line.
    fn runs(self, line: &str) -> impl Iterator<Item = &str> {
        let is_solid = move |c: char| self.is_letter(c) || c.is_numeric();
        let is_mark = |c| is_combining_mark(c) || "゛゜\u{200c}\u{200d}".contains(c);
        let runs = line.split(move |c| !(is_solid(c) || is_mark(c) || INNER.contains(c)));
        let runs = runs.flat_map(|run| run.split("--"));
        runs.map(move |run| run.trim_matches(|c| !is_solid(c) && !is_mark(c)))
            .filter(move |run| run.contains(is_solid))
    }

    pub fn has_digit(self, text: &str) -> bool {
        text.contains(|c: char| c.is_numeric() && !self.is_letter(c))
    }

    pub fn words(self, line: &str) -> impl Iterator<Item = &str> {
        self.runs(line).filter(move |run| !self.has_digit(run))
    }

    pub fn has_word(self, line: &str) -> bool {
        self.words(line).next().is_some()
    }

    /// The one word of each line, or all of them if `takes_all` is set. If most lines have no letter, as in a
    /// list of primes, equations or emoji, it gives those entries instead.
    pub fn entries<'t>(
        self,
        mut lines: Vec<&'t str>,
        takes_all: bool,
        flag: &str,
    ) -> Result<Vec<&'t str>, Error> {
        let is_solid =
            |c: char| self.is_letter(c) || !(c.is_ascii_punctuation() || c.is_whitespace());
        skip(&mut lines, "no letter or digit", |line| !line.contains(is_solid));
        let mixed: Vec<_> = lines
            .iter()
            .filter(|it| !self.has_word(it) && it.contains(char::is_alphabetic))
            .collect();
        if mixed.len() * 5 > lines.len() {
            return Err(format!(
                "\"{:.30}\" has letters and digits; if both are played, add --keys with them",
                mixed[0]
            )
            .into());
        }
        let has_words = lines.iter().filter(|line| self.has_word(line)).count() * 2 >= lines.len();
        skip(&mut lines, if has_words { "no word" } else { "not numbers" }, |line| {
            self.has_word(line) != has_words
        });
        let entries = |line| -> Vec<_> {
            if has_words { self.words(line).collect() } else { pieces(line).collect() }
        };

        let all = lines.len();
        let several: Vec<_> =
            lines.extract_if(.., |line| !takes_all && entries(line).len() > 1).collect();
        // A dictionary has a few entries such as `ice cream`. A table has many.
        if several.len() * 2 >= all.max(1) || (several.len() > 1 && several.len() * 5 > all) {
            return Err(format!("many lines have several words, such as \"{:.30}\"; add {flag} with a name or a number", several[0]).into());
        }
        report(several, "more than one word");
        Ok(lines.into_iter().flat_map(entries).collect())
    }
}

/// The cells of a line, whatever they hold. An equation may have spaces in it.
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| {
        SEPARATORS.contains(&c) || "，、".contains(c) || (c.is_whitespace() && !line.contains('='))
    };
    let pieces = line
        .split(is_gap)
        .map(|it| it.trim_matches(|c: char| c.is_whitespace() || "\"'“”".contains(c)));
    pieces.filter(|it| !["", "-", "*", "•"].contains(it))
}
