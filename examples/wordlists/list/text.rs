//! The lines of a text file that can have words.

use super::entries::{Letters, SEPARATORS, pieces};
use super::{report, skip};
use crate::common::Error;

/// Refuses a file whose names and stems would be taken for words.
pub fn check_kind(text: &str, extension: &str) -> Result<(), Error> {
    let opens_a_list = |line: &str| {
        let line = without_comment(line).replace(' ', "").replace('\'', "\"") + "\n";
        ["[\"", "[\n", "{\"", "{\n", "=(\"", "=(\n", "=\""].iter().any(|it| line.contains(it))
    };
    let has_count =
        text.lines().next().is_some_and(|it| without_comment(it).parse::<u32>().is_ok());
    let has_flags = |line: &str| line.starts_with(char::is_alphabetic) && line.contains('/');
    if ["js", "mjs", "cjs", "jsx", "ts", "tsx", "py"].contains(&extension)
        || text.lines().any(opens_a_list)
    {
        Err("it is a script; save only its words in a .txt file, one on each line".into())
    } else if has_count && (extension == "dic" || text.lines().any(has_flags)) {
        Err("it is a hunspell file, not a list of words; hunspell's unmunch makes a list of it"
            .into())
    } else {
        Ok(())
    }
}

fn without_comment(line: &str) -> &str {
    let line = line.trim();
    // A row may start with its number or a colour, as in `#1 heron` or `#ff0000,heron`.
    let (cell, rest) =
        line.split_at(line.find(SEPARATORS).or(line.find(' ')).unwrap_or(line.len()));
    let radix = if rest.starts_with(' ') { 10 } else { 16 };
    let is_label = cell.strip_prefix('#').is_some_and(|it| u32::from_str_radix(it, radix).is_ok());
    let line = if is_label { rest } else { line };
    let starts = line.match_indices('#').chain(line.match_indices("//")).map(|(start, _)| start);
    let end =
        starts.filter(|&start| start == 0 || line[..start].ends_with(char::is_whitespace)).min();
    line[..end.unwrap_or(line.len())].trim()
}

/// Whether a line is a title such as `Easy:` or `[easy]`.
pub fn is_section(line: &str) -> bool {
    let name = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    line.ends_with([':', '：']) || name.is_some_and(|it| it.chars().all(char::is_alphabetic))
}

/// The text, without a last row such as `Total,100`.
pub fn without_total(text: &str) -> &str {
    let (rows, last) = text.trim_end().rsplit_once('\n').unwrap_or((text, ""));
    let mut cells = pieces(last);
    let has_name =
        cells.next().is_some_and(|it| it.trim_end_matches(':').eq_ignore_ascii_case("total"));
    let is_total = has_name && cells.next().is_some_and(|it| it.starts_with(char::is_numeric));
    report(is_total.then_some(last), "a total");
    if is_total { rows } else { text }
}

pub fn lines(text: &str) -> Vec<&str> {
    text.lines().map(without_comment).filter(|line| !line.is_empty()).collect()
}

/// Removes the titles, and refuses a table whose numbers could be the words.
pub fn keep_rows(lines: &mut Vec<&str>, letters: Letters<'_>, flag: &str) -> Result<(), Error> {
    skip(lines, "a title", is_section);
    let is_row =
        |line: &&str| letters.words(line).count() <= 1 && line.contains(char::is_alphanumeric);
    // If most lines are above the first row, they are the rows of a table.
    let titles = lines.iter().position(is_row).filter(|&count| count <= lines.len() - count);
    // A title of one word looks like a row, unless the header of a table comes after it.
    let is_header = |two: &[&str]| {
        !is_row(&two[0]) && is_row(&two[1]) && two.iter().all(|line| line.contains(SEPARATORS))
    };
    let header =
        lines.windows(2).take(4).take_while(|two| !letters.has_digit(two[0])).position(is_header);
    report(lines.drain(..titles.max(header.map(|it| it + 1)).unwrap_or(0)), "a title or a header");

    let rows: Vec<Vec<_>> =
        lines.iter().filter(|it| letters.has_word(it)).map(|it| pieces(it).collect()).collect();
    for (index, &first) in rows.first().into_iter().flatten().enumerate() {
        // Counts and numbering differ in length, or are short. Codes do not, and are usually the first column.
        let is_like_first =
            |row: &Vec<&str>| row.get(index).is_some_and(|it| it.len() == first.len());
        let is_code = first.len() >= if index == 0 { 3 } else { 4 } && !first.contains('.');
        let is_column =
            rows.len() > 1 && (first.contains('=') || (is_code && rows.iter().all(is_like_first)));
        if is_column && letters.has_digit(first) && !letters.has_word(first) {
            return Err(format!(
                "\"{first:.30}\" may be a word too; add {flag} with a name or a number"
            )
            .into());
        }
    }
    Ok(())
}
