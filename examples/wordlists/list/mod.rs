//! Reading a list of words from a file, as people save it.

mod entries;
mod table;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use strikeball::words::WordList;
use strikeball::{Marks, Rules};
use unicode_normalization::char::is_combining_mark;

use self::table::is_number;
use crate::common::Error;
use crate::common::console::warn;

const SIZE_LIMIT: u64 = 1 << 26;

pub const COLUMN_USAGE: &str = "  \
  --column NAME        the column or JSON field of --list that has the words:
                       its name, its number, or all
  --guesses-column NAME  the same for --guesses";

/// A file, and which of its columns has the words.
#[derive(Default)]
pub struct Source {
    pub path: Option<PathBuf>,
    pub column: Option<String>,
}

/// The column that the player chose, and the flag that chooses it.
#[derive(Clone, Copy)]
struct Choice<'a> {
    name: Option<&'a str>,
    flag: &'a str,
}

impl Choice<'_> {
    fn doubt(self, a: &str, b: &str) -> Error {
        format!("the words may be in column {a} or {b}; choose one with {}", self.flag).into()
    }
}

/// The words of one file, one on each line.
pub struct Words {
    pub lines: String,
    length: usize,
    /// The Hangul jamo of the words, if those are letters and not parts of syllables.
    jamo: Vec<String>,
}

/// The list of two files. With no file of secrets, it has the five-digit primes.
pub fn read(secrets: &Source, guesses: &Source) -> Result<WordList, Error> {
    let secrets = secrets.read("--column", None)?.unwrap_or_else(primes);
    let guesses = guesses.read("--guesses-column", Some(secrets.length))?;
    let jamo: BTreeSet<_> = guesses.iter().chain([&secrets]).flat_map(|it| &it.jamo).collect();
    let guesses = guesses.iter().flat_map(|it| it.lines.lines());
    let jamo: Vec<_> = jamo.into_iter().map(String::as_str).collect();
    let letters: Vec<_> = jamo.chunks(1).collect();
    Ok(WordList::with_letters(secrets.lines.lines(), guesses, &letters)?)
}

fn primes() -> Words {
    let is_prime = |&n: &u32| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
    let lines = (10_000..100_000).filter(is_prime).map(|prime| prime.to_string() + "\n").collect();
    Words { lines, length: 5, jamo: Vec::new() }
}

impl Source {
    /// The words that have this length, or else the most common one. It tells the player which
    /// entries it skips. `flag` is the flag that chooses the column.
    pub fn read(&self, flag: &str, length: Option<usize>) -> Result<Option<Words>, Error> {
        let Some(path) = &self.path else { return Ok(None) };
        let read = || {
            let mut bytes = Vec::new();
            if File::open(path)?.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > SIZE_LIMIT {
                return Err("it is over 64 MiB".into());
            }
            let entries = match encoding_rs::UTF_8.decode(&bytes) {
                (text, _, false) if !text.contains('\0') => {
                    entries::of(&text, Choice { name: self.column.as_deref(), flag })?
                }
                _ => return Err("it is not UTF-8; save it as UTF-8".into()),
            };
            drop(bytes);
            pick_words(&entries, length)
        };
        read().map(Some).map_err(|e: Error| format!("cannot read {}: {e}", path.display()).into())
    }
}

/// Tells the player about the entries that are skipped for one reason.
fn report<'a>(mut skipped: impl Iterator<Item = &'a str>, reason: &str) {
    if let Some(first) = skipped.next() {
        warn(format_args!("skipped {}, such as \"{first:.30}\": {reason}", skipped.count() + 1));
    }
}

fn pick_words(entries: &str, wanted: Option<usize>) -> Result<Words, Error> {
    // A file is Turkish if any entry is, even one that is skipped.
    let turkish = entries.contains(['ı', 'İ']).then(|| entries.replace('I', "ı"));
    let mut distinct = BTreeSet::new();
    let entries = turkish.as_deref().unwrap_or(entries);
    report(entries.lines().filter(|&entry| !distinct.insert(entry)), "duplicates");
    let mut words: Vec<_> = distinct.into_iter().filter(|word| !word.is_empty()).collect();
    let skip = |words: &mut Vec<&str>, reason: &str, is_skipped: &dyn Fn(&str) -> bool| {
        report(words.extract_if(.., |word| is_skipped(word)), reason);
    };

    // Entries with signs are the words only if most are like that, as in a list of equations.
    let is_letter = |c: char| c.is_alphabetic() || is_combining_mark(c);
    let has_signs = |word: &str| word.contains(|c: char| !is_letter(c) && !c.is_numeric());
    if words.iter().filter(|word| has_signs(word)).count() * 2 <= words.len() {
        skip(&mut words, "not all letters or digits", &has_signs);
    }
    // Numbers beside words are counts, and a few words beside numbers are headings. If some entry
    // has both letters and digits, then all of them are codes.
    let numbers = words.iter().filter(|word| is_number(word)).count();
    let texts = words.iter().filter(|word| word.chars().all(is_letter)).count();
    if (words.len() - numbers - texts) * 8 < words.len() {
        let has_words = texts * 4 > words.len() && (texts > 1 || numbers <= 1);
        let reason = if has_words { "numbers" } else { "not numbers" };
        skip(&mut words, reason, &|word| is_number(word) == has_words);
    }

    // Hangul jamo may be decomposed syllables, or letters of their own. The reading that gives more
    // words of one length is right.
    let usual = |jamo: &[String]| usual_length(&words, jamo, wanted);
    let readings = [jamo_of(&words), Vec::new()];
    let jamo = readings.into_iter().max_by_key(|jamo| usual(jamo).1).unwrap_or_default();
    let (length, count) = usual(&jamo);
    if count == 0 {
        return Err(match (wanted, usual_length(&words, &jamo, None)) {
            (Some(wanted), (found, 1..)) => format!("its words have {found} letters, not {wanted}"),
            _ => "it has no words".into(),
        }
        .into());
    }
    skip(&mut words, &format!("not of length {length}"), &|word| length_of(word, &jamo) != length);
    let jamo = if jamo.is_empty() { jamo } else { jamo_of(&words) };
    Ok(Words { lines: words.join("\n"), length, jamo })
}

/// The length to play, and how many words have it. A long length must be that of most words, so
/// that a whole dictionary gives a short game.
fn usual_length(words: &[&str], jamo: &[String], wanted: Option<usize>) -> (usize, usize) {
    let mut counts = BTreeMap::<usize, usize>::new();
    for word in words {
        *counts.entry(length_of(word, jamo)).or_default() += 1;
    }
    let may_play = |&(length, count): &(usize, usize)| match wanted {
        Some(wanted) => length == wanted,
        None => length > 0 && (length <= Rules::MAX_LENGTH || count * 2 > words.len()),
    };
    counts.into_iter().filter(may_play).max_by_key(|&(_, count)| count).unwrap_or_default()
}

/// How many letters the crate finds in a word, or 0 if it refuses the word.
fn length_of(word: &str, jamo: &[String]) -> usize {
    if word.len() <= Marks::MAX_LENGTH && word.bytes().all(|byte| byte.is_ascii_graphic()) {
        return word.len();
    }
    // One jamo as a letter is enough for all to be read that way.
    let letters: &[&[&str]] = if jamo.is_empty() { &[] } else { &[&["\u{1100}"]] };
    WordList::with_letters([word], [""], letters).map_or(0, |list| list.length())
}

fn jamo_of(words: &[&str]) -> Vec<String> {
    let jamo =
        words.iter().flat_map(|word| word.matches(|c| ('\u{1100}'..='\u{11ff}').contains(&c)));
    jamo.collect::<BTreeSet<_>>().into_iter().map(String::from).collect()
}
