//! Reading a list of words from a file, by the rules in [`USAGE`].
//!
//! `text`, `table` or `json` turns the file into lines or cells. Then `entries` finds the word in each, and
//! `pick` keeps the words of one length.

mod entries;
mod json;
mod pick;
mod table;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use lexopt::ValueExt;
use strikeball::words::{Spelling, WordList};

use self::entries::Letters;
use crate::common::Error;
use crate::common::console::warn;

const SIZE_LIMIT: u64 = 1 << 26;

pub const USAGE: &str = "  \
  --column NAME        the column or field of --list that has the words: its
                       name, its number if there is no header, or all
  --guesses-column NAME  the same for --guesses
  --keys KEYS          the letters of the game, as abcñ or as 'a b c ll'. Other
                       accents do not score, and Hangul is played in jamo
  --clusters           a character and the marks after it are one letter
A file is text with one word on each line, a table, or JSON.";

/// The flags that say which words to play.
#[derive(Default)]
pub struct Lists {
    pub secrets: Option<PathBuf>,
    pub guesses: Option<PathBuf>,
    /// With no length, it is the most common one.
    pub length: Option<usize>,
    column: Option<String>,
    guesses_column: Option<String>,
    spelling: Option<Spelling>,
    keys: String,
}

/// The column that the user chose, and the flag that chooses it.
#[derive(Clone, Copy)]
struct Choice<'a> {
    name: Option<&'a str>,
    flag: &'a str,
}

impl Lists {
    /// Takes `--list`, `--guesses` or a flag of [`USAGE`]. Returns `false` for any other flag.
    pub fn take(&mut self, flag: &str, args: &mut lexopt::Parser) -> Result<bool, Error> {
        match flag {
            "list" => self.secrets = Some(args.value()?.into()),
            "guesses" => self.guesses = Some(args.value()?.into()),
            "column" => self.column = Some(args.value()?.string()?),
            "guesses-column" => self.guesses_column = Some(args.value()?.string()?),
            "keys" | "clusters" if self.spelling.is_some() => {
                return Err("more than one flag says what the letters are".into());
            }
            "keys" => {
                let keys = args.value()?.string()?;
                let gap = if keys.trim().contains(' ') { " " } else { "" };
                self.spelling = Some(Spelling::keyboard(keys.split(gap)));
                self.keys = keys.replace(' ', "");
            }
            "clusters" => self.spelling = Some(Spelling::clusters()),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The list of both files. With no file of secrets, it has the five-digit primes.
    pub fn read(&self) -> Result<WordList, Error> {
        let is_prime = |&n: &u32| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
        let choice = Choice { name: self.column.as_deref(), flag: "--column" };
        let secrets = match &self.secrets {
            Some(path) => self.read_file(path, choice, self.length)?,
            None => (10_000..100_000).filter(is_prime).map(|prime| prime.to_string()).collect(),
        };
        let spelling = self.spelling.clone().unwrap_or_default();
        let length = WordList::with_spelling(&secrets, [""], &spelling)?.length();
        let guesses = self.read_guesses(Some(length))?.unwrap_or_default();
        Ok(WordList::with_spelling(&secrets, guesses, &spelling)?)
    }

    pub fn read_guesses(&self, length: Option<usize>) -> Result<Option<Vec<String>>, Error> {
        let choice = Choice { name: self.guesses_column.as_deref(), flag: "--guesses-column" };
        let read = |path| self.read_file(path, choice, length);
        self.guesses.as_deref().map(read).transpose()
    }

    fn read_file(
        &self,
        path: &Path,
        choice: Choice<'_>,
        length: Option<usize>,
    ) -> Result<Vec<String>, Error> {
        let words = read_text(path).and_then(|text| self.words_of(&text, path, choice, length));
        words.map_err(|error| format!("cannot read {}: {error}", path.display()).into())
    }

    fn words_of(
        &self,
        text: &str,
        path: &Path,
        choice: Choice<'_>,
        length: Option<usize>,
    ) -> Result<Vec<String>, Error> {
        let (letters, Choice { name, flag }) = (Letters { keys: &self.keys }, choice);
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let text = text::without_total(text);
        let mut lines = text::lines(text);
        let is_json = extension == "json"
            || lines.first().is_some_and(|it| it.starts_with(['[', '{']) && !text::is_section(it));
        let cells = if is_json {
            let json = serde_json::from_str(text).map_err(|error| {
                format!("it is not valid JSON: {error}; correct it, or save one word on each line")
            })?;
            Some(json::words(&json, name, flag)?)
        } else {
            text::check_kind(text, &extension)?;
            name.filter(|&name| name != "all").map(|name| table::column(text, name)).transpose()?
        };
        let mut takes_all = name == Some("all");
        if let Some(cells) = &cells {
            lines = cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        } else if !takes_all {
            takes_all = matches!(lines[..], [line] if !letters.words(line).next().is_some_and(pick::is_heading));
            text::keep_rows(&mut lines, letters, flag)?;
        }
        let words = letters.entries(lines, takes_all, flag)?;
        pick::pick(
            words,
            self.spelling.as_ref(),
            (name.is_none() && !is_json).then_some(flag),
            length,
        )
    }
}

fn read_text(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > SIZE_LIMIT {
        return Err("it is over 64 MiB".into());
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) if !text.contains('\0') => {
            Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
        }
        _ => Err("it is not UTF-8; save it as UTF-8".into()),
    }
}

/// Tells the player about the entries that are skipped for one reason.
fn report<'a>(skipped: impl IntoIterator<Item = &'a str>, reason: &str) {
    let mut skipped = skipped.into_iter();
    if let Some(first) = skipped.next() {
        warn(format_args!("skipped {}, such as \"{first:.30}\": {reason}", skipped.count() + 1));
    }
}

/// Removes some entries, and reports them.
fn skip(entries: &mut Vec<&str>, reason: &str, mut is_skipped: impl FnMut(&str) -> bool) {
    report(entries.extract_if(.., |entry| is_skipped(entry)), reason);
}
