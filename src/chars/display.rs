//! Writing text in pieces, with no allocator: padding it, and quoting what a player typed.

use core::fmt::{self, Alignment, Write};

/// A closure that writes some text. `dyn Fn` would do the same job, but it has three methods, and
/// each one can put a copy of the closure in flash.
trait Text {
    fn write(&self, out: &mut dyn Write) -> fmt::Result;
}

impl<F: Fn(&mut dyn Write) -> fmt::Result> Text for F {
    fn write(&self, out: &mut dyn Write) -> fmt::Result {
        self(out)
    }
}

/// Calls `text` to write some text, and pads it to the width that `f` asks for. Like a string, it
/// is aligned left by default.
pub(crate) fn pad(
    f: &mut fmt::Formatter<'_>,
    text: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    pad_text(f, &text)
}

/// [`pad`] for a text that is ready. With no width, which is the usual case, it makes only one call.
#[inline]
pub(crate) fn pad_str(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    if f.width().is_none() { f.write_str(text) } else { pad(f, |out| out.write_str(text)) }
}

/// This is not generic, so that a program contains only one copy of it.
fn pad_text(f: &mut fmt::Formatter<'_>, text: &dyn Text) -> fmt::Result {
    let Some(width) = f.width() else { return text.write(f) };
    let mut chars = CharCount(0);
    text.write(&mut chars)?;
    let gap = width.saturating_sub(chars.0);
    let before = match f.align() {
        Some(Alignment::Right) => gap,
        Some(Alignment::Center) => gap / 2,
        Some(Alignment::Left) | None => 0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    text.write(f)?;
    (before..gap).try_for_each(|_| f.write_char(fill))
}

/// Implements `Display` and `Error` for a type, with the message that a closure writes. The message
/// is padded if the format has a width.
macro_rules! error_message {
    ($type:ty, |$error:pat_param, $out:ident| $write:expr) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let $error = *self;
                $crate::chars::display::pad(f, |$out| $write)
            }
        }

        impl core::error::Error for $type {}
    };
}
pub(crate) use error_message;

struct CharCount(usize);

impl Write for CharCount {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.0 += (0..piece.len()).filter(|&index| piece.is_char_boundary(index)).count();
        Ok(())
    }
}

/// Writes a character and its place, counted from 1.
pub(crate) fn point_at(out: &mut dyn Write, found: char, position: usize) -> fmt::Result {
    out.write_char('\'')?;
    escape(out, found, '\'')?;
    write!(out, "' at place {}", position.saturating_add(1))
}

/// Writes a character inside quotes. Control characters and invisible characters are escaped.
pub(crate) fn escape(out: &mut dyn Write, found: char, quote: char) -> fmt::Result {
    match found {
        '"' | '\'' if found != quote => out.write_char(found),
        // Rust treats these as printable, but they are blank: Hangul's fillers, the empty braille
        // pattern and the null notehead.
        '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}' | '\u{1d159}' => {
            found.escape_unicode().try_for_each(|piece| out.write_char(piece))
        }
        _ => found.escape_debug().try_for_each(|piece| out.write_char(piece)),
    }
}

pub(crate) fn too_long(out: &mut dyn Write, limit: usize) -> fmt::Result {
    write!(out, "the text is too long: over {limit} bytes")
}
