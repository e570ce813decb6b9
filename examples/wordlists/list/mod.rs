//! Reading a list of words from a file, by the rules in [`USAGE`].
//!
//! The file becomes lines, or the cells of one column: `text`, `csv` and `json` each do that for one kind
//! of file. Then `runs` finds the words in each, and `pick` keeps those of one length.

mod csv;
mod json;
mod pick;
mod runs;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use lexopt::ValueExt;
use strikeball::words::{Spelling, WordList};

use self::runs::{Letters, Several};
use crate::common::Error;
use crate::common::console::warn;

const SIZE_LIMIT: u64 = 1 << 26;

pub const USAGE: &str = "  \
  --column NAME        the column of --list that has the words: its name, its
                       number, or all for every word of every line
  --guesses-column NAME  the same for --guesses
  --keys KEYS          the letters of the game, as abcñ or as 'a b c ll'. Other
                       accents do not score, and Hangul is played in jamo
  --clusters           a character and the marks after it are one letter
A file is text, JSON, a script with one list, or a .dic file of hunspell.
A word is a run of letters, and all else on its line is ignored. If many
lines have several words, --column must choose.";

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
        let letters = Letters { keys: &self.keys };
        let read = || {
            let (lines, several) = lines_of(path, choice, letters)?;
            pick::pick(letters.entries(&lines, several)?, self.spelling.as_ref(), choice, length)
        };
        read().map_err(|error| format!("cannot read {}: {error}", path.display()).into())
    }
}

/// The lines or the cells that have the words, one on each line, and what to do if one has several.
fn lines_of<'a>(
    path: &Path,
    choice: Choice<'a>,
    letters: Letters<'_>,
) -> Result<(String, Several<'a>), Error> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > SIZE_LIMIT {
        return Err("it is over 64 MiB".into());
    }
    let text = match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) if !text.contains('\0') => text.replace("\r\n", "\n").replace('\r', "\n"),
        _ => return Err("it is not UTF-8; save it as UTF-8".into()),
    };
    drop(bytes);
    let (extension, is_all) =
        (path.extension().unwrap_or_default().to_ascii_lowercase(), choice.name == Some("all"));
    let is_script =
        ["js", "mjs", "cjs", "jsx", "ts", "tsx", "py"].iter().any(|&it| extension == it);
    let in_cells = if is_all { Several::Take } else { Several::Skip };
    if extension == "dic" {
        return Ok((text::stems(&text, letters), Several::Skip));
    } else if is_script
        || extension == "json"
        || text::lines(&text).next().is_some_and(|it| it.starts_with(['[', '{']))
    {
        match json::columns(&text, is_script) {
            Ok(columns) => return Ok((json::choose(columns, choice, letters)?, in_cells)),
            Err(_) if is_all => {}
            Err(error) => Err(format!(
                "it is not valid JSON: {error}; if it is plain text, add {} all",
                choice.flag
            ))?,
        }
    }
    Ok(match choice.name {
        Some("all") => (text::lines(&text).flat_map(|line| [line, "\n"]).collect(), in_cells),
        Some(name) => (csv::column(&text, name, letters)?, in_cells),
        None => (text::body(&text, letters)?, Several::SkipAFew { flag: choice.flag }),
    })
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
