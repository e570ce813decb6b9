//! What a word is: a run of letters that has no digit.

use unicode_normalization::char::is_combining_mark;

use super::skip;
use crate::common::Error;

/// Apostrophes, hyphens, middle dots and invisible characters. They belong to a word only inside it.
const INNER: &str = "'’‘´`׳״-‐‑·・\u{ad}\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}";

/// What to do with the lines that have several words.
#[derive(Clone, Copy)]
pub enum Several<'a> {
    Take,
    Skip,
    /// If there are many, stop and name this flag.
    SkipAFew {
        flag: &'a str,
    },
}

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
    pub fn runs(self, line: &str) -> impl Iterator<Item = &str> {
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

    /// The words of some lines. If most lines have no letter, as in a list of primes, equations or emoji,
    /// it gives those entries instead.
    pub fn entries<'t>(self, text: &'t str, several: Several<'_>) -> Result<Vec<&'t str>, Error> {
        let mut lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        skip(&mut lines, "no letter or digit", |line| {
            !line.contains(|c: char| {
                self.is_letter(c) || !(c.is_ascii_punctuation() || c.is_whitespace())
            })
        });
        let is_code = |line: &&&str| !self.has_word(line) && line.contains(char::is_alphabetic);
        if let Some(code) = lines
            .iter()
            .find(is_code)
            .filter(|_| lines.iter().filter(is_code).count() * 5 > lines.len())
        {
            return Err(format!(
                "\"{code:.30}\" has letters and digits; if both are played, add --keys with them"
            )
            .into());
        }
        let has_words = lines.iter().filter(|line| self.has_word(line)).count() * 2 >= lines.len();
        skip(&mut lines, if has_words { "no word" } else { "not numbers" }, |line| {
            self.has_word(line) != has_words
        });
        let pieces = |line: &'t str| -> Vec<_> {
            if has_words { self.words(line).collect() } else { codes(line).collect() }
        };

        let has_several = |line: &&&'t str| pieces(line).len() > 1;
        let (count, all) = (lines.iter().filter(has_several).count(), lines.len());
        match (several, lines.iter().find(has_several)) {
            (Several::Take, _) | (_, None) => {}
            (Several::SkipAFew { .. }, _) if text.lines().count() == 1 => {}
            (Several::SkipAFew { flag }, Some(line))
                if count * 2 >= all || (count > 2 && count * 5 > all) =>
            {
                let advice = format!("add {flag} with a number or a name, or {flag} all");
                return Err(format!(
                    "many lines have several words, such as \"{line:.30}\"; {advice}"
                )
                .into());
            }
            _ => super::report(
                lines.extract_if(.., |line| has_several(&&*line)),
                "more than one word",
            ),
        }
        Ok(lines.into_iter().flat_map(pieces).collect())
    }
}

/// The entries of a line that has no word. An equation may have spaces and slashes in it.
pub fn codes(line: &str) -> impl Iterator<Item = &str> {
    let is_equation = line.contains('=');
    let pieces = line.split(move |c: char| {
        "\t,;|，、".contains(c) || (!is_equation && (c == '/' || c.is_whitespace()))
    });
    pieces
        .map(|it| it.trim_matches(|c: char| c.is_whitespace() || "\"'“”[]".contains(c)))
        .filter(|it| !it.is_empty())
}
