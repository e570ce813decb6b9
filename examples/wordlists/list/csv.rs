//! The column of a table that the user chose.

use super::report;
use super::runs::{Letters, codes};
use super::text::{self, SEPARATORS, is_comment};
use crate::common::Error;

/// The cells of the column with this name or number, one on each line.
pub fn column(text: &str, name: &str, letters: Letters<'_>) -> Result<String, Error> {
    let number = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let is_named = |cell: &str| cell.trim().trim_matches('"').to_lowercase() == name.to_lowercase();
    let has_name = |line: &&str| match SEPARATORS.into_iter().find(|&it| line.contains(it)) {
        Some(_) => line.split(SEPARATORS).any(is_named),
        None => {
            is_named(line) || (letters.runs(line).count() <= 3 && letters.runs(line).any(is_named))
        }
    };
    // A header may start with `#`, as a comment does.
    let named = || text::lines(text).find(has_name).or_else(|| text.lines().find(has_name));
    let header = match number {
        Some(_) => text::header(text, letters),
        None => Some(named().ok_or(format!("it has no column {name}"))?),
    };
    let body = header.map_or(text, |line| text::after(text, line));
    // With no header, a row from the middle shows the separator, because the first may be a title.
    let row = header.or_else(|| text::lines(text).nth(text::lines(text).count() / 2)).unwrap_or("");
    let unquoted: String = row.split('"').step_by(2).collect();

    let cells = if let Some(separator) = SEPARATORS.into_iter().find(|&it| unquoted.contains(it)) {
        let heads = rows(row, separator).next().transpose()?.unwrap_or_default();
        let index = number.or_else(|| heads.iter().position(is_named));
        cells(text, body, separator, index.ok_or(format!("it has no column {name}"))?, letters)?
    } else {
        let place = letters.runs(row).position(is_named).filter(|_| !is_named(row));
        let cell = |line| match (number, place) {
            (Some(index), _) => letters
                .words(line)
                .nth(index)
                .or(codes(line).nth(index).filter(|_| !letters.has_word(line))),
            (None, Some(index)) => letters.runs(line).nth(index),
            (None, None) => Some(line),
        };
        text::lines(body).filter_map(cell).flat_map(|cell| [cell, "\n"]).collect()
    };
    if cells.is_empty() { Err(format!("it has no column {name}").into()) } else { Ok(cells) }
}

fn rows(text: &str, separator: char) -> csv::StringRecordsIntoIter<&[u8]> {
    let mut csv = csv::ReaderBuilder::new();
    csv.delimiter(separator as u8).quoting(separator != '\t').has_headers(false).flexible(true);
    csv.from_reader(text.as_bytes()).into_records()
}

/// The cells at an index of each row of `body`, which is the end of `text`.
fn cells(
    text: &str,
    body: &str,
    separator: char,
    index: usize,
    letters: Letters<'_>,
) -> Result<String, Error> {
    let (mut cells, mut rows) = (String::new(), rows(body, separator));
    while let Some(row) = rows.next().transpose()? {
        let [start, end] =
            [row.position().map_or(0, csv::Position::byte), rows.reader().position().byte()]
                .map(|it| it as usize);
        let raw = body[start..end].trim_start_matches('\n');
        // A quote that is never closed would swallow the lines after it.
        if row.iter().any(|it| {
            it.contains('\n') && !raw.contains(&format!("\"{}\"", it.replace('"', "\"\"")))
        }) {
            let line = text[..text.len() - body.len() + end - raw.len()].matches('\n').count() + 1;
            return Err(format!("a quote in line {line} is not closed").into());
        } else if body[end..].trim_start().is_empty() && text::is_total(raw, letters) {
            report([raw.trim()], "a total");
        } else if let Some(cell) = row.get(index) {
            // The first cell of a row may be its number, as in `#1`.
            let is_numbered = row[0].strip_prefix('#').is_some_and(|it| it.parse::<u64>().is_ok());
            let cell = text::lines(cell).filter(|_| is_numbered || !is_comment(raw));
            cells.extend(cell.flat_map(|line| [line, " "]).chain(["\n"]));
        }
    }
    Ok(cells)
}
