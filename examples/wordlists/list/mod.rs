//! Reading a list of words from a file, by the rules in [`USAGE`].

mod json;
mod pick;
mod table;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use lexopt::ValueExt;
use strikeball::words::{Spelling, WordList, WordListError};

use crate::common::Error;
use crate::common::console::warn;

const SIZE_LIMIT: u64 = 1 << 26;

pub const USAGE: &str = "  \
  --column NAME        the column of --list that has the words: its name, its
                       number, or all
  --guesses-column NAME  the same for --guesses
  --keys KEYS          the letters of the game, as abcñ or as 'a b c ll'. Other
                       accents do not score, and Hangul is played in jamo
  --clusters           a character and the marks after it are one letter
A file is plain text, a table, JSON, or a script with one list. Its columns of
numbers are left out if it has one of text. If one column is then left, or the
file is one row, those are the words. Otherwise, --column must choose.";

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
    keys: Vec<String>,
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
                self.keys = keys.split(gap).map(String::from).collect();
                self.spelling = Some(Spelling::keyboard(&self.keys));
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
        let length = self.list(&secrets, &[""])?.length();
        Ok(self.list(&secrets, &self.read_guesses(Some(length))?.unwrap_or_default())?)
    }

    pub fn read_guesses(&self, length: Option<usize>) -> Result<Option<Vec<String>>, Error> {
        let choice = Choice { name: self.guesses_column.as_deref(), flag: "--guesses-column" };
        let read = |path| self.read_file(path, choice, length);
        self.guesses.as_deref().map(read).transpose()
    }

    fn list(
        &self,
        secrets: &[impl AsRef<str>],
        guesses: &[impl AsRef<str>],
    ) -> Result<WordList, WordListError> {
        match &self.spelling {
            Some(spelling) => WordList::with_spelling(secrets, guesses, spelling),
            None => WordList::new(secrets, guesses),
        }
    }

    fn read_file(
        &self,
        path: &Path,
        choice: Choice<'_>,
        length: Option<usize>,
    ) -> Result<Vec<String>, Error> {
        let read = || self.pick(&read_table(path, choice)?.choose(choice)?, choice, length);
        read().map_err(|error| format!("cannot read {}: {error}", path.display()).into())
    }
}

fn read_table(path: &Path, Choice { name, flag }: Choice<'_>) -> Result<table::Table, Error> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > SIZE_LIMIT {
        return Err("it is over 64 MiB".into());
    }
    let text = match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) if !text.contains('\0') => text.replace("\r\n", "\n").replace('\r', "\n"),
        _ => return Err("it is not UTF-8; save it as UTF-8".into()),
    };
    drop(bytes);
    match json::start_of(&text).map(|start| json::parse(&text, start)) {
        Some(Ok(table)) => Ok(table),
        Some(Err(error)) if name != Some("all") => {
            Err(format!("it is not valid JSON: {error}; if it is plain text, add {flag} all")
                .into())
        }
        _ => text::parse(&text, name),
    }
}

/// Tells the player about the entries that are skipped for one reason.
fn report<'a>(skipped: impl IntoIterator<Item = &'a str>, reason: &str) {
    let mut skipped = skipped.into_iter();
    if let Some(first) = skipped.next() {
        warn(format_args!("skipped {}, such as \"{first:.30}\": {reason}", skipped.count() + 1));
    }
}
