//! The lines of plain text that can have words, and the stems of a spelling dictionary.

use super::runs::Letters;
use super::{report, skip};
use crate::common::Error;

/// Usual headers for the column of the words.
const HEADINGS: [&str; 7] = ["word", "words", "answer", "answers", "guess", "guesses", "solution"];
pub const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub fn is_heading(word: &str) -> bool {
    HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(word))
}

/// Whether a line is a comment, or the title of a section such as `[easy]`.
pub fn is_comment(line: &str) -> bool {
    let section = line.trim().strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains(',');
    ["#", "//", "/*", "```"].iter().any(|it| line.trim_start().starts_with(it))
        || section.is_some_and(is_name)
}

/// The lines that are not blank, without their comments.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut is_in_block = false;
    let is_content = move |line: &&str| {
        let was_in_block = is_in_block || line.trim_start().starts_with("/*");
        is_in_block = was_in_block && !line.contains("*/");
        !was_in_block && !is_comment(line) && !line.trim().is_empty()
    };
    let end = |line: &str| [" #", "\t#", " //"].iter().filter_map(|it| line.find(it)).min();
    text.lines()
        .filter(is_content)
        .map(move |line| line[..end(line).unwrap_or(line.len())].trim_matches(' '))
}

/// The header of a table, if one of its first lines is one. That line has several words and no digit. It
/// also has one of the [`HEADINGS`], or stands above a line with a digit.
pub fn header<'t>(text: &'t str, letters: Letters<'_>) -> Option<&'t str> {
    let top: Vec<_> = lines(text).take(6).collect();
    let is_header = |index: usize, line: &str, next: &str| {
        let is_table =
            index == 0 || SEPARATORS.iter().any(|&it| line.contains(it) && next.contains(it));
        let is_headed = letters.has_digit(next) || letters.words(line).any(is_heading);
        is_table && is_headed && !letters.has_digit(line) && letters.words(line).count() > 1
    };
    // A title may have a date, but a row with one word and a number is part of the table.
    let is_row = |line: &str| letters.has_digit(line) && letters.words(line).count() == 1;
    let pairs = top.windows(2).take_while(|pair| !is_row(pair[0])).enumerate();
    pairs
        .filter(|(index, pair)| is_header(*index, pair[0], pair[1]))
        .last()
        .map(|(_, pair)| pair[0])
}

/// The text after one of its own lines. It reports that line and those before it as skipped.
pub fn after<'t>(text: &'t str, line: &str) -> &'t str {
    let start = line.as_ptr().addr() - text.as_ptr().addr();
    let (top, rest) = text.split_at(text[start..].find('\n').map_or(text.len(), |end| start + end));
    report(lines(top), "a title or a header");
    rest
}

/// Whether the last row of a table is its total.
pub fn is_total(row: &str, letters: Letters<'_>) -> bool {
    letters.runs(row).next().is_some_and(|it| it.eq_ignore_ascii_case("total"))
        && letters.has_digit(row)
}

/// The lines of a file, apart from its comments, its header, its titles and its total.
pub fn body(text: &str, letters: Letters<'_>) -> Result<String, Error> {
    let opens_a_list = |line: &str| {
        ["=[", "={", "([", "default["].iter().any(|it| line.replace(' ', "").contains(it))
    };
    if lines(text).next().is_some_and(opens_a_list) {
        return Err("it looks like a script; give it a name that ends in .js".into());
    }
    let header = header(text, letters);
    let mut lines: Vec<_> = lines(header.map_or(text, |line| after(text, line))).collect();
    if header.is_some_and(|it| letters.words(it).any(is_heading))
        && !lines.iter().any(|line| letters.has_word(line))
    {
        return Err("it has no words; to play its numbers, choose their column".into());
    } else if let ([line], None) = (&lines[..], header)
        && line.split_once(SEPARATORS).is_some_and(|(first, _)| is_heading(first))
    {
        return Err("its only line may be a header; to play it, choose the column all".into());
    }
    report(lines.pop_if(|last| is_total(last, letters)), "a total");
    skip(&mut lines, "a title", |line| line.ends_with([':', '：']));
    Ok(lines.join("\n"))
}

/// The stems of a hunspell file, whose first line is their number. A stem ends at its flags or its fields.
pub fn stems(text: &str, letters: Letters<'_>) -> String {
    let is_field = |rest: &str| rest.split(' ').next().is_some_and(|it| it.find(':') == Some(2));
    let stems = lines(text).map(|line| {
        let line = line.split(['/', '\t']).next().unwrap_or(line);
        let end = line.match_indices(' ').find(|&(at, _)| is_field(&line[at + 1..]));
        line[..end.map_or(line.len(), |(at, _)| at)].trim()
    });
    let mut stems: Vec<_> = stems.collect();
    // The word in `etc.` is not the stem.
    skip(&mut stems, "not one word", |stem| letters.words(stem).next() != Some(stem));
    stems.join("\n")
}
