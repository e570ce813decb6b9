//! Reading a list of words from a file, as people save it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use strikeball::Rules;
use unicode_normalization::UnicodeNormalization;

use super::spelling::{is_letter, normalise};
use super::table::{self, is_number, most_common};
use crate::common::Error;
use crate::common::console::warn;

const SIZE_LIMIT: u64 = 1 << 26;

/// Returns the words that have the most common length in the file, in lower case and without
/// duplicates. There is at least one. It tells the player which words it skips.
///
/// Their order decides which word a seed picks, so it must never change.
pub fn read(path: &Path) -> Result<Vec<String>, Error> {
    let words = decode(path).and_then(|text| pick_words(&normalise(&text)));
    words.map_err(|error| format!("cannot read {}: {error}", path.display()).into())
}

/// Reads UTF-8, or UTF-16 with a byte-order mark.
fn decode(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > SIZE_LIMIT {
        return Err("it is over 64 MiB".into());
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned()),
        (_, _, false) => Err("it holds NUL characters, so it is not UTF-8 text".into()),
        _ => Err("it is not UTF-8; save it as UTF-8".into()),
    }
}

fn pick_words(text: &str) -> Result<Vec<String>, Error> {
    let (entries, notes) = table::entries(text)?;
    let mut skipped = BTreeMap::from([("titles, totals or comments".to_owned(), notes)]);

    // Numbers beside words are counts or ranks. A few words beside many numbers are headings.
    let numbers = entries.iter().filter(|entry| is_number(entry)).count();
    let texts = entries.iter().filter(|entry| entry.chars().all(is_letter)).count();
    let has_words = texts * 4 > entries.len() && (texts > 1 || numbers <= 1);
    let mut usable = Vec::new();
    for &entry in &entries {
        let reason = match entry {
            _ if !entry.chars().all(|c| is_letter(c) || c.is_numeric()) => {
                "not all letters or digits"
            }
            _ if has_words && is_number(entry) => "numbers",
            _ if !has_words && !is_number(entry) && numbers + texts == entries.len() => {
                "not numbers"
            }
            _ => {
                usable.push(entry);
                continue;
            }
        };
        skipped.entry(reason.into()).or_default().push(entry);
    }

    // Hangul jamo may be decomposed syllables, or letters of their own: the reading that gives
    // more words of one length is right.
    let is_jamo = |c| matches!(c, '\u{1100}'..='\u{11ff}');
    let compose =
        |word: &&str| if word.contains(is_jamo) { word.nfc().collect() } else { (*word).into() };
    let readings =
        [usable.iter().map(|&word| word.into()).collect(), usable.iter().map(compose).collect()];
    let spelled: Vec<String> =
        readings.into_iter().max_by_key(|words: &Vec<_>| usual_length(words).1).unwrap_or_default();
    let length = usual_length(&spelled).0;

    let mut words = BTreeMap::new();
    for (word, entry) in spelled.into_iter().zip(usable) {
        let reason = match word.chars().count() {
            found if found > Rules::MAX_LENGTH => format!("longer than {}", Rules::MAX_LENGTH),
            found if found != length => format!("not of length {length}"),
            _ if words.insert(word.replace('ς', "σ"), word.clone()).is_some() => {
                "duplicates".into()
            }
            _ => continue,
        };
        skipped.entry(reason).or_default().push(entry);
    }
    for (reason, entries) in skipped.iter().filter(|(_, entries)| !entries.is_empty()) {
        warn(format_args!("skipped {}, such as \"{:.30}\": {reason}", entries.len(), entries[0]));
    }
    if words.is_empty() { Err("it has no words".into()) } else { Ok(words.into_values().collect()) }
}

/// The most common length that a game can have, and how many of the words have it.
fn usual_length(words: &[String]) -> (usize, usize) {
    let lengths = words.iter().map(|word| word.chars().count());
    most_common(lengths.filter(|&length| length <= Rules::MAX_LENGTH))
}
