//! Finding the words among the other things in a file: titles, headers, counts and ranks.

use std::collections::{BTreeMap, BTreeSet};

use super::spelling::is_letter;
use crate::common::Error;

const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];
/// Headers that name the column of the words.
const HEADINGS: [&str; 6] = ["word", "words", "answer", "answers", "guess", "guesses"];

/// The value that comes most often, and how often. Of several such values, it is the highest.
pub fn most_common(values: impl Iterator<Item = usize>) -> (usize, usize) {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default()
}

/// The entries of a file that may be words, and the text of any lines that were left out.
pub fn entries(text: &str) -> Result<(Vec<&str>, Vec<&str>), Error> {
    let lines = || text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
    let is_separated =
        lines().filter(|line| line.contains(SEPARATORS)).count() * 2 > lines().count();
    let lines = lines().map(|line| (line, cells(line, is_separated)));
    let rows: Vec<_> = lines.filter(|(_, cells)| !cells.is_empty()).collect();
    let (width, full_rows) = most_common(rows.iter().map(|(_, cells)| cells.len()));
    let is_table = width > 1 && full_rows > 1 && full_rows * 2 > rows.len();
    if is_table && let Some(mut words) = word_columns(&rows, width)? {
        let total = words.pop_if(|last| *last == "total");
        return Ok((words, total.into_iter().collect()));
    }
    let (mut words, mut notes) = (Vec::new(), Vec::new());
    for (line, cells) in &rows {
        let entries: Vec<_> = cells.iter().flat_map(|cell| split_words(cell)).collect();
        // Where most lines are alike, a line of words of several lengths is a title or a comment.
        let texts = entries.iter().filter(|entry| !is_number(entry));
        let lengths: BTreeSet<_> = texts.map(|entry| entry.chars().count()).collect();
        let is_header = entries.first().is_some_and(|first| HEADINGS.contains(first));
        if lengths.len() > 1 && (width == 1 || is_table || (is_header && width == 2)) {
            notes.push(line.trim());
        } else {
            words.extend(entries);
        }
    }
    Ok((words, notes))
}

pub fn is_number(entry: &str) -> bool {
    entry.contains(char::is_numeric) && !entry.contains(is_letter)
}

fn is_margin(c: char) -> bool {
    c.is_whitespace() || "\"“”\u{feff}\u{200b}".contains(c)
}

fn trim(cell: &str) -> &str {
    cell.trim_matches(|c| is_margin(c) || "'[]".contains(c))
}

fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_margin).map(trim).filter(|entry| !entry.is_empty())
}

/// Spaces separate cells too, unless this line or most of the file has other separators.
fn cells(line: &str, is_separated: bool) -> Vec<&str> {
    let line = line.trim_end_matches(|c| is_margin(c) || SEPARATORS.contains(&c));
    if is_separated || line.contains(SEPARATORS) {
        line.split_terminator(SEPARATORS).map(trim).collect()
    } else {
        split_words(line).collect()
    }
}

/// What the cells of a column look like.
#[derive(Clone, Copy)]
struct Column {
    index: usize,
    is_text: bool,
    length: usize,
    /// Whether nearly all the cells have that length.
    is_even: bool,
    /// Whether it is empty, numbers the rows, or repeats a few labels such as `noun`.
    is_label: bool,
}

impl Column {
    fn of(rows: &[&[&str]], index: usize) -> Self {
        let cells = || rows.iter().map(|row| row[index]);
        let (length, count) = most_common(cells().map(|cell| cell.chars().count()));
        let numbers: Vec<u64> = cells().filter_map(|cell| cell.parse().ok()).collect();
        let is_rank =
            numbers.len() > 1 && numbers.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1));
        Self {
            index,
            is_text: cells().filter(|cell| is_number(cell)).count() * 2 < rows.len(),
            length,
            is_even: count * 10 >= rows.len() * 9,
            is_label: length == 0
                || is_rank
                || cells().collect::<BTreeSet<_>>().len() * 2 < rows.len(),
        }
    }
}

/// The cells that hold a table's words. `None` if the table is only words laid out in a grid.
fn word_columns<'a>(
    rows: &[(&str, Vec<&'a str>)],
    width: usize,
) -> Result<Option<Vec<&'a str>>, Error> {
    let is_full = |cells: &&[&str]| cells.len() == width;
    let all_rows = || rows.iter().map(|(_, cells)| &cells[..]).skip_while(|cells| !is_full(cells));
    let full: Vec<_> = all_rows().filter(is_full).collect();
    let mut columns: Vec<_> = (0..width).map(|index| Column::of(&full[1..], index)).collect();
    let is_like_first =
        |c: &Column| (c.is_text, c.length) == (columns[0].is_text, columns[0].length);
    let is_grid = columns.iter().all(is_like_first);

    let named = full[0].iter().position(|cell| HEADINGS.contains(cell));
    let has_header = if columns.iter().all(|column| column.is_text) {
        named.is_some() && !is_grid
    } else {
        columns.iter().all(|column| column.is_text || !is_number(full[0][column.index]))
    };
    if is_grid && !has_header {
        return Ok(None);
    }
    // Each test narrows the columns, unless it would leave none.
    let tests: [&dyn Fn(&Column) -> bool; 4] = [
        &|column| has_header && Some(column.index) == named,
        &|column| !column.is_label,
        &|column| column.is_text,
        &|column| column.is_even,
    ];
    for test in tests {
        if columns.iter().any(test) {
            columns.retain(test);
        }
    }
    if let Some(other) = columns.iter().find(|column| column.length != columns[0].length) {
        let [first, second] = [columns[0], *other].map(|column| column.index + 1);
        return Err(format!("the words may be in column {first} or {second}; keep only one").into());
    }
    let words = all_rows().skip(has_header.into());
    let words = words.flat_map(|cells| columns.iter().filter_map(|column| cells.get(column.index)));
    Ok(Some(words.copied().filter(|cell| !cell.is_empty()).collect()))
}
