//! One column of a table. The csv crate reads the file as it is.

use super::entries::SEPARATORS;
use super::report;
use crate::common::Error;

/// The cells of the column with this name or number. A number means that there is no header.
pub fn column(text: &str, name: &str) -> Result<Vec<String>, Error> {
    let unquoted = text.trim_start().split('"').step_by(2).flat_map(str::chars);
    let first_row: String = unquoted.take_while(|&c| c != '\n').collect();
    let found = first_row.chars().find(|c| SEPARATORS.contains(c));
    let separator = found.unwrap_or(if first_row.trim().contains(' ') { ' ' } else { ',' });
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator as u8).has_headers(false).flexible(true);

    let (mut index, mut cells) =
        (name.parse().ok().and_then(|it: usize| it.checked_sub(1)), Vec::new());
    let mut short_rows = Vec::new();
    for row in reader.from_reader(text.as_bytes()).records() {
        let row = row?;
        let rest = &text[row.position().map_or(0, csv::Position::byte) as usize..].trim_start();
        // A quote that is never closed would swallow the lines after it.
        let is_closed = |cell: &str| rest.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if row.iter().any(|cell| cell.contains('\n') && !is_closed(cell)) {
            let line = text[..text.len() - rest.len()].matches('\n').count() + 1;
            return Err(format!("a quote in line {line} is not closed").into());
        }
        let mut row = row.iter().map(str::trim).filter(|cell| separator != ' ' || !cell.is_empty());
        let Some(index) = index else {
            let found = row.position(|cell| cell.to_lowercase() == name.to_lowercase());
            index = Some(found.ok_or(format!("its first row has no column {name}"))?);
            continue;
        };
        match row.nth(index) {
            Some(cell) => cells.push(cell.into()),
            None => short_rows.extend(rest.lines().next()),
        }
    }
    report(short_rows, &format!("it has no column {name}"));
    Ok(cells)
}
