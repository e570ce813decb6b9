//! The cells of a file in columns, and which of the columns has the words.

use super::Choice;
use crate::common::Error;

/// Any further columns are kept together as one.
const MOST_COLUMNS: usize = 100;

#[derive(Default)]
pub struct Table(pub Vec<Column>);

#[derive(Default)]
pub struct Column {
    /// Its header, or its keys in JSON. It may be empty.
    pub name: String,
    /// The cells that are not empty, one on each line.
    pub cells: String,
}

/// Whether a cell is a count, a share or a date. An equation is not a number.
pub fn is_number(cell: &str) -> bool {
    let has_text = cell.replace(['e', 'E'], "").contains(|c: char| c.is_alphabetic() || c == '=');
    cell.starts_with(|c: char| !c.is_alphabetic()) && cell.contains(char::is_numeric) && !has_text
}

impl Table {
    pub fn column(&mut self, index: usize) -> &mut Column {
        let index = index.min(MOST_COLUMNS);
        self.0.resize_with(self.0.len().max(index + 1), Column::default);
        &mut self.0[index]
    }

    /// The index of the column with this name, which is added if there is none.
    pub fn named(&mut self, name: String) -> usize {
        let index = self.0.iter().position(|it| it.name == name).unwrap_or(self.0.len());
        self.column(index).name = if index < MOST_COLUMNS { name } else { "others".into() };
        index
    }

    pub fn push(&mut self, index: usize, cell: &str) {
        if !cell.is_empty() {
            self.column(index).cells.extend([&cell.replace(['\r', '\n'], " "), "\n"]);
        }
    }

    /// The column that the user chose, or else the only one that can have the words.
    pub(super) fn choose(self, Choice { name: choice, flag }: Choice<'_>) -> Result<Column, Error> {
        if choice == Some("all") {
            let cells = self.0.into_iter().map(|column| column.cells).collect();
            return Ok(Column { name: "all".into(), cells });
        }
        let mut columns: Vec<_> = (1_usize..).zip(self.0).collect();
        if let Some(choice) = choice.map(str::to_lowercase) {
            let is_named = |name: &str| name == choice || name.ends_with(&format!(".{choice}"));
            columns.retain(|(n, it)| n.to_string() == choice || is_named(&it.name.to_lowercase()));
            columns.first().ok_or(format!("it has no column {choice}"))?;
        }
        // Text comes first. An empty column with a header comes next, so that a table whose words
        // are missing does not play its counts.
        let rank = |Column { name, cells }: &Column| match cells.lines().count() {
            0 => [0, 2][usize::from(!name.is_empty())],
            all => [3, 1][usize::from(cells.lines().filter(|it| is_number(it)).count() * 2 > all)],
        };
        let best = columns.iter().map(|(_, column)| rank(column)).max();
        columns.retain(|(_, column)| Some(rank(column)) == best);
        if columns.len() > 1 {
            let show = |(n, Column { name, cells }): &(usize, Column)| {
                let name = if name.is_empty() { String::new() } else { format!(" ({name:.30})") };
                format!("{n}{name} starts with \"{:.30}\"", cells.lines().next().unwrap_or(""))
            };
            let shown: Vec<_> = columns.iter().take(8).map(show).collect();
            let advice = format!("add {flag} with a number or a name, or {flag} all");
            return Err(format!("column {}; {advice}", shown.join(", and column ")).into());
        }
        let (number, Column { name, cells }) = columns.pop().ok_or("it has no words")?;
        Ok(Column { name: if name.is_empty() { number.to_string() } else { name }, cells })
    }
}
