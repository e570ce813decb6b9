//! The names of an enum's variants, as text.

use super::display::error_message;
use super::excerpt::Excerpt;
use super::reader::{PlainReader, TEXT_LIMIT};

/// Implements `Display` and `FromStr` from one list. The match has no catch-all, so a new variant
/// does not compile until it has a name, and then it can also be parsed.
macro_rules! named {
    ($type:ident { $($variant:ident = $name:literal,)* }) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(match self { $(Self::$variant => $name,)* })
            }
        }

        /// Reads what `Display` writes, in any case, and with a space, `-`, `_` or nothing between
        /// its words.
        impl core::str::FromStr for $type {
            type Err = $crate::chars::names::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let index = $crate::chars::names::find(text, &[$($name),*])?;
                Ok([$(Self::$variant),*][index])
            }
        }
    };
}
pub(crate) use named;

/// The index of the name that matches the whole text.
pub(crate) fn find(text: &str, names: &'static [&'static str]) -> Result<usize, UnknownName> {
    let is_whole = |name: &&str| {
        after_name(PlainReader::new(text), name).is_some_and(|rest| rest.peek().is_none())
    };
    let index = if text.len() > TEXT_LIMIT { None } else { names.iter().position(is_whole) };
    index.ok_or_else(|| UnknownName { found: Excerpt::new(text), expected: names })
}

/// If `name` comes next, returns the reader after it and after any space, `-` or `_` that follows.
pub(crate) fn after_name<'a>(mut rest: PlainReader<'a>, name: &str) -> Option<PlainReader<'a>> {
    for word in name.split(' ') {
        rest = rest.after(word)?;
        let mut ahead = rest;
        if ahead.take_if(|next| matches!(next, ' ' | '-' | '_')).is_some() && ahead.peek().is_some()
        {
            rest = ahead;
        }
    }
    Some(rest)
}

/// The error returned when text is not one of the known names, for example of a
/// [`Notation`](crate::Notation).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct UnknownName {
    /// The text.
    pub found: Excerpt,
    /// The names that are accepted.
    pub expected: &'static [&'static str],
}

error_message!(UnknownName, |error, out| {
    write!(out, "{} is not one of", error.found)?;
    let mut before = ":";
    error
        .expected
        .iter()
        .try_for_each(|name| write!(out, "{} {name}", core::mem::replace(&mut before, ",")))
});
