//! The columns of plain text, or of a table such as CSV.

use super::report;
use super::table::{Table, is_number};
use crate::common::Error;

/// The first of these that most lines have separates the cells.
const SEPARATORS: [char; 6] = ['\t', ';', '|', ',', '/', ' '];
/// How many rows are looked at to find the header.
const SAMPLE: usize = 1000;
/// Usual headers for the column of the words.
pub const HEADINGS: [&str; 7] =
    ["word", "words", "answer", "answers", "guess", "guesses", "solution"];

/// Whether a line is a comment, or the title of a section such as `[easy]`.
pub fn is_comment(line: &str) -> bool {
    let section = line.trim().strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains(',');
    ["#", "//", "/*", "* ", "*/", "```"].iter().any(|it| line.trim_start().starts_with(it))
        || section.is_some_and(is_name)
}

/// `choice` is the column that the user chose.
pub fn parse(text: &str, choice: Option<&str>) -> Result<Table, Error> {
    let text =
        text.replace(['，', '、'], ",").replace('；', ";").replace(['\u{a0}', '\u{3000}'], " ");
    let lines = text
        .lines()
        .map(|it| if is_comment(it) { "" } else { it.split(" #").next().unwrap_or(it) });
    let text: String = lines.flat_map(|line| [line.trim_matches(' '), "\n"]).collect();
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    // An equation may have a slash or spaces in it.
    let has_equations = lines().filter(|line| line.contains('=')).count() * 2 > lines().count();
    let separators = &SEPARATORS[..if has_equations { 4 } else { 6 }];
    let mut table = Table::default();
    if choice == Some("all") || lines().count() == 1 {
        let pieces = lines().flat_map(|line| line.split(separators));
        pieces.for_each(|piece| table.push(0, unquote(piece.trim_matches(['[', ']']))));
        return Ok(table);
    }
    let lines_with = |separator: char| lines().filter(|line| line.contains(separator)).count();
    let common = separators.iter().find(|&&it| lines_with(it) * 2 > lines().count());
    let rare = || separators.iter().find(|&&it| it != ' ' && lines_with(it) > 0);
    let separator = *common.or_else(rare).unwrap_or(&'\t');

    let sample: Vec<_> = rows(&text, separator).take(SAMPLE).collect::<Result<_, _>>()?;
    let count = |&width: &usize| sample.iter().filter(|row| row.len() == width).count();
    let width = sample.iter().map(Vec::len).max_by_key(count).unwrap_or(0);
    let top = sample.iter().position(|row| row.len() == width).unwrap_or(0);
    let header = Some(top).filter(|&top| top < sample.len() && is_header(&sample[top..], choice));
    let mut rows = rows(&text, separator).enumerate().peekable();
    while let Some((number, row)) = rows.next() {
        let row = row?;
        let is_total = rows.peek().is_none() && width > 1 && row[0].eq_ignore_ascii_case("total");
        if Some(number) == header {
            (0..).zip(row).for_each(|(index, name)| table.column(index).name = name);
        } else if Some(number) < header || is_total {
            report([&*row.join(" ")], "a title or a total");
        } else if number < top && !row.iter().any(|cell| is_number(cell)) {
            // If this is a title, it is later skipped as more than one word.
            table.push(0, row.join(" ").trim());
        } else {
            (0..).zip(&row).for_each(|(index, cell)| table.push(index, cell));
        }
    }
    Ok(table)
}

/// Whether the first of these rows is a header. A header has no number. It has the name that the user
/// chose, or it has several cells and one is above a number or is among the [`HEADINGS`].
fn is_header(rows: &[Vec<String>], choice: Option<&str>) -> bool {
    let has = |name: &str| rows[0].iter().any(|cell| cell.to_lowercase() == name.to_lowercase());
    let is_above_number = |row: &Vec<String>| {
        rows[0].iter().zip(row).any(|(above, cell)| !above.is_empty() && is_number(cell))
    };
    let is_headed = rows.get(1).is_some_and(is_above_number) || HEADINGS.into_iter().any(has);
    !rows[0].iter().any(|cell| is_number(cell))
        && (choice.is_some_and(has) || (rows[0].len() > 1 && is_headed))
}

fn unquote(cell: &str) -> &str {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || "\"“”\u{feff}\u{200b}".contains(c));
    cell.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(cell)
}

/// The rows that are not empty, without the empty cells at their ends.
fn rows(text: &str, separator: char) -> impl Iterator<Item = Result<Vec<String>, Error>> {
    let mut csv = csv::ReaderBuilder::new();
    let csv = csv.delimiter(separator as u8).has_headers(false).flexible(true);
    let cells = move |record: csv::Result<csv::StringRecord>| {
        let record = record?;
        let (line, start) = record.position().map_or((0, 0), |it| (it.line(), it.byte() as usize));
        // A quote that is never closed would swallow the lines after it.
        let is_open = |cell: &str| {
            cell.contains('\n')
                && !text[start..].contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
        };
        if record.iter().any(is_open) {
            return Err(format!("a quote in line {line} is not closed").into());
        }
        let cells = record.iter().filter(|cell| separator != ' ' || !cell.is_empty());
        let mut cells: Vec<_> = cells.take(SAMPLE).map(|cell| unquote(cell).to_owned()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Ok(cells)
    };
    let rows = csv.from_reader(text.as_bytes()).into_records().map(cells);
    rows.filter(|row| !row.as_ref().is_ok_and(Vec::is_empty))
}
