//! A piece of text inside an error.

use core::fmt;

use super::display::{escape, pad};
use super::fold::{is_ignorable, joins_emoji};

const CAPACITY: usize = 38;

/// The start of some text that an error is about. It holds its own copy, so that the error borrows
/// nothing and needs no allocator.
///
/// `Display` writes it in quotes, escapes invisible characters, and adds `…` if the text was
/// shortened.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Excerpt {
    bytes: [u8; CAPACITY],
    length: u8,
    pub(crate) is_cut: bool,
}

impl Excerpt {
    pub(crate) fn new(text: &str) -> Self {
        Self::untrimmed(text.trim())
    }

    pub(crate) fn untrimmed(text: &str) -> Self {
        let length = (0..=CAPACITY).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let mut bytes = [0; CAPACITY];
        bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
        Self { bytes, length: length as u8, is_cut: length < text.len() }
    }

    /// The original text. Of a long text, only the start is kept, which is at least 35 bytes.
    /// Nothing in it is escaped.
    #[must_use]
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            out.write_char('"')?;
            // Skip the invisible characters that the parsers ignore.
            let mut before = ' ';
            for (index, found) in self.as_str().char_indices() {
                if joins_emoji(before, &self.bytes[index..]) {
                    out.write_char(found)?;
                } else if !is_ignorable(found) {
                    escape(out, found, '"')?;
                    before = found;
                }
            }
            out.write_str(if self.is_cut { "…\"" } else { "\"" })
        })
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
