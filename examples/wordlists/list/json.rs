//! The columns of JSON, or of the list in a script.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess};

use super::runs::Letters;
use super::{Choice, text};
use crate::common::Error;

/// Any further columns are kept together as one.
const MOST_COLUMNS: usize = 100;

/// The keys that lead to some cells, and those cells, one on each line.
pub struct Column {
    name: String,
    cells: String,
}

/// What follows each `=` or `export default` of a script, from its first bracket on, if it is a list.
fn lists_of(script: &str) -> impl Iterator<Item = &str> {
    let statements = text::lines(script).flat_map(|line| line.split(';'));
    let values =
        statements.filter_map(|it| Some(it.split_once("export default").or(it.split_once('='))?.1));
    values.filter_map(move |value| {
        let (before, list) = value.split_at(value.find(['[', '{'])?);
        let is_list = before.trim().is_empty() || before.ends_with('(');
        is_list.then(|| &script[list.as_ptr().addr() - script.as_ptr().addr()..])
    })
}

pub fn columns(text: &str, is_script: bool) -> Result<Vec<Column>, Error> {
    let mut lists = lists_of(text).filter(|_| is_script);
    let list = lists.next().unwrap_or(text);
    // The script before the list becomes blank, so that an error has the right line and column.
    let blank = text[..text.len() - list.len()].chars().map(|c| if c == '\n' { c } else { ' ' });
    let json = blank.collect::<String>() + list;
    let (mut parser, mut columns) = (json5::Deserializer::from_str(&json), Vec::new());
    let mut read = |columns: &mut _| {
        Cells { columns, column: String::new(), path: String::new(), lists: 0, depth: 0 }
            .deserialize(&mut parser)
    };
    read(&mut columns)?;
    let is_end = |error: json5::Error| error.code() == Some(json5::ErrorCode::EofParsingValue);
    let goes_on = if is_script {
        lists.any(|it| it.starts_with('['))
    } else {
        !read(&mut Vec::new()).is_err_and(is_end)
    };
    if goes_on { Err("it goes on after its first list; keep only one".into()) } else { Ok(columns) }
}

/// The cells of the column that the user chose, or else of the only one that can have the words.
pub(super) fn choose(
    columns: Vec<Column>,
    Choice { name, flag }: Choice<'_>,
    letters: Letters<'_>,
) -> Result<String, Error> {
    let mut columns: Vec<_> =
        (1_usize..).zip(columns).filter(|(_, it)| !it.cells.is_empty()).collect();
    if name == Some("all") {
        return Ok(columns.into_iter().map(|(_, column)| column.cells).collect());
    } else if let Some(chosen) = name.map(str::to_lowercase) {
        let is_named = |name: String| name == chosen || name.ends_with(&format!(".{chosen}"));
        columns.retain(|(n, it)| {
            n.to_string() == chosen || is_named(it.name.replace(['(', ')'], "").to_lowercase())
        });
        columns.first().ok_or(format!("it has no column {chosen}"))?;
    }
    // Columns of numbers are left out if there is one of words.
    let has_words = |(_, it): &(_, Column)| {
        it.cells.lines().filter(|it| letters.has_word(it)).count() * 2 >= it.cells.lines().count()
    };
    if columns.iter().any(has_words) {
        columns.retain(has_words);
    }
    if columns.len() > 1 {
        let show = |(n, Column { name, cells }): &(usize, Column)| {
            format!("{n} ({name:.30}) starts with \"{:.30}\"", cells.lines().next().unwrap_or(""))
        };
        let shown = columns.iter().take(8).map(show).collect::<Vec<_>>().join(", and column ");
        return Err(
            format!("column {shown}; add {flag} with a number or a name, or {flag} all").into()
        );
    }
    Ok(columns.pop().map(|(_, column)| column.cells).unwrap_or_default())
}

/// Puts each text and number into a column, as the parser finds it.
struct Cells<'a> {
    columns: &'a mut Vec<Column>,
    /// The name of the column for a text or a number here.
    column: String,
    /// The keys that lead here, with dots between them.
    path: String,
    /// How many lists lead here since the last key.
    lists: usize,
    depth: usize,
}

impl Cells<'_> {
    fn inside(&mut self, key: &str, column: &str, lists: usize) -> Cells<'_> {
        let [path, column] =
            [key, column].map(|it| format!("{}.{it:.40}", self.path).trim_matches('.').into());
        Cells { columns: self.columns, column, path, lists, depth: self.depth + 1 }
    }

    /// The cells of this column, which is added if it is new.
    fn cells(&mut self) -> &mut String {
        let index =
            self.columns.iter().position(|it| it.name == self.column).unwrap_or(self.columns.len());
        if index == self.columns.len() && index <= MOST_COLUMNS {
            self.columns.push(Column { name: self.column.clone(), cells: String::new() });
        }
        &mut self.columns[index.min(MOST_COLUMNS)].cells
    }

    #[expect(clippy::unnecessary_wraps, reason = "the visitor's methods return this")]
    fn push<E>(mut self, cell: impl fmt::Display) -> Result<bool, E> {
        self.cells().extend([&cell.to_string().replace(['\r', '\n'], " "), "\n"]);
        Ok(false)
    }
}

impl<'de> DeserializeSeed<'de> for Cells<'_> {
    /// Whether the value is a list or an object.
    type Value = bool;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<bool, D::Error> {
        if self.depth > 32 {
            return Err(de::Error::custom("the lists are nested too deeply"));
        }
        parser.deserialize_any(self)
    }
}

#[rustfmt::skip]
impl<'de> de::Visitor<'de> for Cells<'_> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of words")
    }

    /// A list inside a list is a row, and each of its places is a column.
    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<bool, A::Error> {
        let (lists, mut place) = (self.lists, 1);
        let key = |place: usize| if lists > 0 { place.to_string() } else { String::new() };
        while items.next_element_seed(self.inside(&key(place), &key(place), lists + 1))?.is_some() {
            place += 1;
        }
        Ok(true)
    }

    /// An object inside a list is a row, and each of its fields is a column. Any other object has
    /// the columns `(keys)` and `(values)`, and each list in it is a column too.
    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<bool, A::Error> {
        let (is_row, mut keys, mut has_list) = (self.lists > 0, Vec::new(), false);
        if !is_row {
            self.inside("", "(keys)", 0).cells();
        }
        while let Some(key) = fields.next_key::<String>()? {
            has_list |= fields.next_value_seed(self.inside(&key, if is_row { &key } else { "(values)" }, 0))?;
            keys.push(key);
        }
        // The only key of an object such as `{"words": [...]}` is a name, and not a word.
        if !is_row && (keys.len() > 1 || !has_list) {
            keys.iter().try_for_each(|key| self.inside("", "(keys)", 0).push(key).map(drop))?;
        }
        Ok(true)
    }

    fn visit_f64<E: de::Error>(self, cell: f64) -> Result<bool, E> {
        if cell.abs() < 1e15 { self.push(cell) } else { Err(E::custom("a number is too long; put it in quotes")) }
    }

    fn visit_str<E>(self, cell: &str) -> Result<bool, E> { self.push(cell) }
    fn visit_u64<E>(self, cell: u64) -> Result<bool, E> { self.push(cell) }
    fn visit_i64<E>(self, cell: i64) -> Result<bool, E> { self.push(cell) }
    fn visit_u128<E>(self, cell: u128) -> Result<bool, E> { self.push(cell) }
    fn visit_bool<E>(self, _: bool) -> Result<bool, E> { Ok(false) }
    fn visit_unit<E>(self) -> Result<bool, E> { Ok(false) }
}
