//! The words of a JSON file.

use serde_json::Value;

use crate::common::Error;

/// A list of words, an object with one such list, or an object whose keys are the words. `field` chooses a
/// field of the object, or of each record. `flag` is the flag that gives it.
pub fn words(json: &Value, field: Option<&str>, flag: &str) -> Result<Vec<String>, Error> {
    let choose = |it: &Value| {
        format!("it has several fields, as in {:.60}; add {flag} with a name", it.to_string())
    };
    let Value::Object(object) = json else {
        let word = |item: &Value| match field.map_or(Some(item), |name| item.get(name)) {
            Some(Value::String(word)) => Ok(word.clone()),
            Some(Value::Number(number)) if number.is_u64() => Ok(number.to_string()),
            Some(record @ Value::Object(_)) if field.is_none() => Err(choose(record).into()),
            Some(other) => Err(format!("{:.60} is not a word in quotes", other.to_string()).into()),
            None => Err(format!("{:.60} has no such field", item.to_string()).into()),
        };
        return json.as_array().ok_or("it has no list")?.iter().map(word).collect();
    };
    let lists: Vec<_> = object.values().filter(|it| it.is_array()).collect();
    // Keys such as `data`, `count` or a date say what their values are, and are not words themselves.
    let kind = |value: &Value| std::mem::discriminant(value);
    let has_one_kind = object.values().all(|it| Some(kind(it)) == object.values().next().map(kind));
    let has_words_as_keys =
        has_one_kind && object.len() > 1 && !object.keys().any(|it| it.contains(char::is_numeric));
    match (field, &lists[..]) {
        (Some(name), _) if object.contains_key(name) => words(&object[name], None, flag),
        (Some("keys"), _) => Ok(object.keys().cloned().collect()),
        (Some("values"), _) => words(&object.values().cloned().collect(), None, flag),
        (_, [list]) => words(list, field, flag),
        (None, []) if has_words_as_keys => Ok(object.keys().cloned().collect()),
        _ => Err(format!("{}, or with keys or values", choose(json)).into()),
    }
}
