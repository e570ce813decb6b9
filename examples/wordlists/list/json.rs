//! The columns of JSON, or of the list in a script.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess};

use super::table::Table;
use super::text::is_comment;
use crate::common::Error;

/// Where the JSON of a file starts, if it has any: at the top, or after the `=` of a script.
pub fn start_of(text: &str) -> Option<usize> {
    let lines = text.split_inclusive('\n').filter(|it| !it.trim().is_empty() && !is_comment(it));
    lines.enumerate().find_map(|(index, line)| {
        let is_first = index == 0 && line.trim_start().starts_with(['[', '{']);
        let value = line.split_once("export default").or(line.split_once('=')).map(|it| it.1);
        let value = if is_first { line } else { value? };
        Some(value.as_ptr().addr() - text.as_ptr().addr() + value.find(['[', '{'])?)
    })
}

pub fn parse(text: &str, start: usize) -> Result<Table, Error> {
    // The script before the list becomes blank, so that an error has the right line and column.
    let blank = text[..start].chars().map(|c| if c == '\n' { c } else { ' ' });
    let end = text[start..].rfind([']', '}']).filter(|_| !text[..start].trim().is_empty());
    let json =
        blank.collect::<String>() + &text[start..end.map_or(text.len(), |it| start + it + 1)];
    let (mut parser, mut table) = (json5::Deserializer::from_str(&json), Table::default());
    Cells { table: &mut table, column: String::new(), path: String::new(), lists: 0, depth: 0 }
        .deserialize(&mut parser)?;
    // The only key of an object such as `{"words": [...]}` is a name, and not a word.
    let names: Vec<_> = table.0.iter().map(|it| it.name.clone()).collect();
    table.0.retain(|it| {
        let path =
            it.name.strip_suffix("keys").map(|path| format!("{path}{}", it.cells.trim_end()));
        path.is_none_or(|path| !names.iter().any(|name| name.starts_with(&path)))
    });
    match IgnoredAny::deserialize(&mut parser) {
        Err(end) if end.code() == Some(json5::ErrorCode::EofParsingValue) => Ok(table),
        _ => Err("it goes on after its first list; keep only one".into()),
    }
}

/// Puts each text and number into a column, as the parser finds it.
struct Cells<'a> {
    table: &'a mut Table,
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
        Cells { table: self.table, column, path, lists, depth: self.depth + 1 }
    }

    #[expect(clippy::unnecessary_wraps, reason = "the visitor's methods return this")]
    fn push<E>(self, cell: impl fmt::Display) -> Result<(), E> {
        let index = self.table.named(self.column);
        self.table.push(index, cell.to_string().trim());
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Cells<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        if self.depth > 32 {
            return Err(de::Error::custom("the lists are nested too deeply"));
        }
        parser.deserialize_any(self)
    }
}

#[rustfmt::skip]
impl<'de> de::Visitor<'de> for Cells<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of words")
    }

    /// A list inside a list is a row, and each of its places is a column.
    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        let (lists, mut place) = (self.lists, 1);
        let key = |place: usize| if lists > 0 { place.to_string() } else { String::new() };
        while items.next_element_seed(self.inside(&key(place), &key(place), lists + 1))?.is_some() {
            place += 1;
        }
        Ok(())
    }

    /// An object inside a list is a row, and each of its fields is a column. Any other object has
    /// the columns `keys` and `values`, and each list in it is a column too.
    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<(), A::Error> {
        let is_row = self.lists > 0;
        while let Some(key) = fields.next_key::<String>()? {
            if !is_row {
                self.inside("", "keys", 0).push::<A::Error>(&key)?;
            }
            fields.next_value_seed(self.inside(&key, if is_row { &key } else { "values" }, 0))?;
        }
        Ok(())
    }

    fn visit_str<E>(self, cell: &str) -> Result<(), E> { self.push(cell) }
    fn visit_u64<E>(self, cell: u64) -> Result<(), E> { self.push(cell) }
    fn visit_i64<E>(self, cell: i64) -> Result<(), E> { self.push(cell) }
    fn visit_f64<E>(self, cell: f64) -> Result<(), E> { self.push(cell) }
    fn visit_bool<E>(self, _: bool) -> Result<(), E> { Ok(()) }
    fn visit_unit<E>(self) -> Result<(), E> { Ok(()) }
}
