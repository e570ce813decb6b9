//! Width and alignment for text that is written in pieces, with no allocator.

use core::fmt::{self, Alignment, Write};

/// Writes what `text` writes, padded as `f` asks. Like a string, it aligns left by default.
pub(crate) fn pad(
    f: &mut fmt::Formatter<'_>,
    text: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    match f.width() {
        Some(width) => pad_to(width, f, &text),
        None => text(f),
    }
}

/// Not generic, so that a microcontroller holds one copy.
fn pad_to(
    width: usize,
    f: &mut fmt::Formatter<'_>,
    text: &dyn Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let mut chars = CharCount(0);
    text(&mut chars)?;
    let gap = width.saturating_sub(chars.0);
    let before = match f.align() {
        Some(Alignment::Right) => gap,
        Some(Alignment::Center) => gap / 2,
        Some(Alignment::Left) | None => 0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    text(f)?;
    (before..gap).try_for_each(|_| f.write_char(fill))
}

struct CharCount(usize);

impl Write for CharCount {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.0 += (0..piece.len()).filter(|&index| piece.is_char_boundary(index)).count();
        Ok(())
    }
}

/// Names a character and its place, counted from 1. Control and invisible characters are escaped.
pub(crate) fn point_at(out: &mut dyn Write, found: char, position: usize) -> fmt::Result {
    write!(out, "{found:?} at place {}", position.saturating_add(1))
}
