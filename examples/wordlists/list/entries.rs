//! Finding the entries of a file that may be words. The file is JSON, a table, or plain text.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::value::{RawValue, Value};

use super::table::{self, HEADINGS, is_number, most_common, pieces};
use super::{Choice, length_of, report};
use crate::common::Error;

/// The entries, one on each line.
pub fn of(text: &str, choice: Choice<'_>) -> Result<String, Error> {
    let mut text = text.trim_start();
    if text.starts_with('{') {
        // An object holds a list, or has the words as its keys.
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text)?;
        let lists: Vec<_> = fields.iter().filter(|(_, it)| it.get().starts_with('[')).collect();
        let named = lists.iter().find(|(key, _)| Some(key.as_str()) == choice.name);
        return match (named, &lists[..]) {
            (Some((_, list)), _) => of(list.get(), Choice { name: None, ..choice }),
            (None, [(_, list)]) => of(list.get(), choice),
            (None, [(a, _), (b, _), ..]) => Err(choice.doubt(a, b)),
            (None, []) => Ok(fields.keys().flat_map(|key| [key.trim(), "\n"]).collect()),
        };
    }
    // In a script, the list is between the brackets.
    if let (Some((before, _)), Some(end)) = (text.split_once('['), text.rfind(']'))
        && (before.is_empty() || before.trim_end().ends_with('=') || before.contains("export "))
    {
        text = text.get(before.len()..=end).unwrap_or(text);
        if text.contains("= [") || text.contains("=[") {
            return Err("it has more than one list; keep only one".into());
        } else if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(text) {
            return items
                .iter()
                .map(|item| Ok(of_json(item.get().parse()?, choice)? + "\n"))
                .collect();
        }
    }
    let lines = text.split(['\r', '\n']).filter(|line| !line.trim_start().starts_with('#'));
    let text: String = lines.flat_map(|it| [it.split(" # ").next().unwrap_or(it), "\n"]).collect();
    Ok(table::words(&text, choice)?.unwrap_or_else(|| of_plain_text(&text)))
}

fn of_json(item: Value, choice: Choice<'_>) -> Result<String, Error> {
    let is_wanted = |key: &str| choice.name.map_or(HEADINGS.contains(&key), |name| name == key);
    let values = match item {
        Value::String(word) => return Ok(word.trim().into()),
        Value::Object(fields) => {
            fields.into_iter().filter(|it| is_wanted(&it.0)).map(|it| it.1).collect()
        }
        Value::Array(cells) => cells.into_iter().filter(Value::is_string).collect::<Vec<_>>(),
        other => return Ok(other.as_number().map(ToString::to_string).unwrap_or_default()),
    };
    match <[Value; 1]>::try_from(values) {
        Ok([word]) => of_json(word, choice),
        Err(_) => {
            Err(format!("it has records; name the field of the word with {}", choice.flag).into())
        }
    }
}

/// Every piece of the text between spaces and separators.
fn of_plain_text(text: &str) -> String {
    let lines = || text.lines().filter(|line| pieces(line).next().is_some());
    let (width, count) = most_common(lines().map(|line| pieces(line).count()));
    let is_regular = width == 1 || (count > 1 && count * 2 > lines().count());
    // Where most lines are alike, another line with words of several lengths is a title.
    let is_title = |line: &&str| {
        let lengths = pieces(line).filter(|it| !is_number(it)).map(|it| length_of(it, &[]));
        is_regular && pieces(line).count() != width && lengths.collect::<BTreeSet<_>>().len() > 1
    };
    report(lines().filter(is_title), "titles");
    lines().filter(|line| !is_title(line)).flat_map(pieces).flat_map(|it| [it, "\n"]).collect()
}
