//! Keeping the words of one length. The crate decides what their letters are.

use std::collections::{BTreeMap, BTreeSet};

use strikeball::Rules;
use strikeball::words::{Spelling, WordList};

use super::skip;
use crate::common::Error;
use crate::common::console::warn;

/// Usual headers for the column of the words.
const HEADINGS: [&str; 7] = ["word", "words", "answer", "answers", "guess", "guesses", "solution"];

pub fn is_heading(word: &str) -> bool {
    HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(word))
}

/// The words that have this length, or else the most common one. It says what it read. If the first word
/// could be a header, `column_flag` is the flag that can say whether it is.
pub fn pick(
    mut words: Vec<&str>,
    chosen: Option<&Spelling>,
    column_flag: Option<&str>,
    length: Option<usize>,
) -> Result<Vec<String>, Error> {
    let (spelling, mut seen) = (chosen.cloned().unwrap_or_default(), BTreeSet::new());
    super::report(words.extract_if(.., |word| !seen.insert(*word)), "duplicates");
    skip(&mut words, "a letter has no key, or it is too long", |word| {
        spelling.length_of(word).is_err()
    });
    let length_of = |word: &str| spelling.length_of(word).unwrap_or(0);
    let usual = usual_length(words.iter().map(|word| length_of(word)));
    let (length, first) =
        (length.or(usual).ok_or("it has no words")?, words.first().ok_or("it has no words")?);

    let has_jamo = |word: &&str| word.contains(|c| ('\u{1100}'..='\u{11ff}').contains(&c));
    let is_even = || words.iter().all(|word| word.chars().count() == first.chars().count());
    if let Some(flag) = column_flag
        && is_heading(first)
        && length_of(first) == length
    {
        return Err(
            format!("{first} may be a header or a word; add {flag} {first} or {flag} all").into()
        );
    } else if chosen.is_none()
        && words.iter().any(has_jamo)
        && is_even()
        && words.iter().any(|word| length_of(word) != length)
    {
        return Err("its letters may be jamo or syllables; add --keys or --clusters".into());
    }

    skip(&mut words, &format!("not of length {length}"), |word| length_of(word) != length);
    let (Some(first), Some(last)) = (words.first(), words.last()) else {
        return Err(format!(
            "its words have {} letters, not {length}",
            usual.ok_or("it has no words")?
        )
        .into());
    };
    let count = WordList::with_spelling(&words, [""], &spelling)?.answers().len();
    if count < words.len() {
        warn(format_args!("skipped {}: played like another word", words.len() - count));
    }
    warn(format_args!("read {count} words of length {length}: \"{first}\" to \"{last}\""));
    Ok(words.into_iter().map(String::from).collect())
}

/// The most common length. A long one must be that of most words, so that a whole dictionary gives
/// a short game.
fn usual_length(lengths: impl ExactSizeIterator<Item = usize>) -> Option<usize> {
    let (all, mut counts) = (lengths.len(), BTreeMap::<usize, usize>::new());
    lengths.for_each(|length| *counts.entry(length).or_default() += 1);
    counts.retain(|&length, count| length > 0 && (length <= Rules::MAX_LENGTH || *count * 2 > all));
    Some(counts.into_iter().max_by_key(|&(_, count)| count)?.0)
}
