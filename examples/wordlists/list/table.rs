//! Finding the column of a table that has the words.

use std::collections::{BTreeMap, BTreeSet};

use csv::StringRecord;

use super::{Choice, length_of, report};
use crate::common::Error;

/// Headers that name the column of the words.
pub const HEADINGS: [&str; 6] = ["word", "words", "answer", "answers", "guess", "guesses"];
/// How many rows are looked at to understand the table.
const SAMPLE: usize = 1000;

/// The value that comes most often, and how often. Of several such values, it is the highest.
pub fn most_common(values: impl Iterator<Item = usize>) -> (usize, usize) {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default()
}

pub fn is_number(cell: &str) -> bool {
    let is_written_out = !cell.contains(|c: char| c.is_alphabetic() || c == '=');
    cell.contains(char::is_numeric)
        && (is_written_out || cell.contains("e-") || cell.contains("E-"))
}

fn trim(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || "\"“”'[]\u{feff}\u{200b}".contains(c))
}

/// The pieces of a line between its separators. An equation may have spaces in it.
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let has_equation = line.contains(" = ");
    let is_gap = move |c: char| ",;|\t，；、".contains(c) || (c.is_whitespace() && !has_equation);
    line.split(is_gap).map(trim).filter(|piece| !piece.is_empty())
}

/// The rows that are not empty. Spaces separate the cells, unless most lines have another separator.
fn rows(text: &str) -> Box<dyn Iterator<Item = StringRecord> + '_> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let is_common = |&separator: &u8| {
        let with = lines().take(SAMPLE).filter(|line| line.contains(char::from(separator)));
        with.count() * 2 > lines().take(SAMPLE).count()
    };
    let Some(separator) = b"\t;|,".iter().copied().find(is_common) else {
        return Box::new(lines().map(|line| pieces(line).collect()));
    };
    let mut csv = csv::ReaderBuilder::new();
    let csv =
        csv.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    Box::new(csv.into_records().flatten().filter(|row| width_of(row) > 0))
}

fn width_of(row: &StringRecord) -> usize {
    row.len() - row.iter().rev().take_while(|cell| trim(cell).is_empty()).count()
}

fn cell(row: &StringRecord, column: usize) -> &str {
    trim(row.get(column).unwrap_or_default())
}

/// What a column looks like.
#[derive(Clone, Copy)]
struct Column<'a> {
    index: usize,
    top: &'a str,
    /// Whether most cells below the top are numbers, and their usual length.
    shape: (bool, usize),
    /// Whether nearly all of them have that length.
    is_even: bool,
    /// Whether it numbers the rows, or repeats a few labels such as `noun`.
    is_label: bool,
}

impl<'a> Column<'a> {
    fn of(rows: &'a [StringRecord], index: usize) -> Self {
        let cells = rows.iter().skip(1).map(|row| cell(row, index));
        let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
        let (length, count) = most_common(cells.iter().map(|cell| length_of(cell, &[])));
        let ranks: Vec<u64> = cells.iter().filter_map(|cell| cell.parse().ok()).collect();
        let is_rank = ranks.len() > 1 && ranks.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1));
        Self {
            index,
            top: cell(&rows[0], index),
            shape: (cells.iter().filter(|it| is_number(it)).count() * 2 > cells.len(), length),
            is_even: count * 10 >= cells.len() * 9,
            is_label: is_rank || BTreeSet::from_iter(&cells).len() * 2 < rows.len() - 1,
        }
    }

    fn is_named(&self, name: &str) -> bool {
        self.top.to_lowercase() == name.to_lowercase()
    }

    fn has_heading(&self) -> bool {
        HEADINGS.iter().any(|name| self.is_named(name))
    }
}

/// The cells that have the words, one on each line. `None` if the text is only words.
pub fn words(text: &str, choice: Choice<'_>) -> Result<Option<String>, Error> {
    let sample: Vec<_> = rows(text).take(SAMPLE).collect();
    let (width, full_rows) = most_common(sample.iter().map(width_of));
    let titles = sample.iter().take_while(|row| width_of(row) < width).count();
    let is_table = width > 1 && full_rows > 1 && full_rows * 2 > sample.len() - titles;
    let mut columns: Vec<_> = (0..width).map(|it| Column::of(&sample[titles..], it)).collect();
    // An empty column counts only if its header promises the words.
    columns.retain(|it| it.shape.1 > 0 || (is_table && it.has_heading()));
    let are_alike = |columns: &[Column<'_>]| columns.iter().all(|it| it.shape == columns[0].shape);

    // The first row is a header if it has text above numbers, or a heading and is unlike the rest.
    let headed: Vec<_> = columns.iter().filter(|it| it.has_heading()).map(|it| it.top).collect();
    let is_above_numbers = |it: &Column<'_>| it.shape.0 && !it.top.is_empty() && !is_number(it.top);
    let is_unlike =
        !are_alike(&columns) || columns.iter().any(|it| length_of(it.top, &[]) != it.shape.1);
    let mut has_header =
        (is_table && columns.iter().any(is_above_numbers)) || (!headed.is_empty() && is_unlike);
    match (choice.name, &headed[..]) {
        (Some("all"), _) => return Ok(None),
        (Some(name), _) => {
            let number = name.parse().ok();
            has_header |= number.is_none();
            columns.retain(|it| number.map_or(it.is_named(name), |n: usize| n == it.index + 1));
            columns.first().ok_or(format!("it has no column {name}"))?;
        }
        (None, [a, b, ..]) => return Err(choice.doubt(a, b)),
        (None, [name]) if !has_header => {
            let flag = choice.flag;
            return Err(format!(
                "{name} may be a header or a word; add {flag} {name} or {flag} all"
            )
            .into());
        }
        _ if !is_table || (are_alike(&columns) && !has_header) => return Ok(None),
        _ => {}
    }
    // Each test narrows the columns, unless it would leave none.
    let tests: [fn(&Column<'_>) -> bool; 4] =
        [|it| it.has_heading(), |it| !it.is_label, |it| !it.shape.0, |it| it.is_even];
    for test in tests {
        if columns.iter().any(test) {
            columns.retain(test);
        }
    }
    if let [a, b, ..] = columns[..]
        && (has_header || !are_alike(&columns))
    {
        return Err(choice.doubt(&(a.index + 1).to_string(), &(b.index + 1).to_string()));
    }

    let mut words = String::new();
    for row in rows(text).skip(if has_header { titles + 1 } else { 0 }) {
        let cells = columns.iter().map(|it| cell(&row, it.index)).filter(|cell| !cell.is_empty());
        words.extend(cells.flat_map(|cell| [cell, "\n"]));
    }
    let total = words.lines().next_back().filter(|it| is_table && it.eq_ignore_ascii_case("total"));
    report(total.into_iter(), "a total");
    words.truncate(words.len() - total.map_or(0, |total| total.len() + 1));
    Ok(Some(words))
}
