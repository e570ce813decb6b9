//! Splitting input into lines, in bounded memory.

use std::io::{self, BufRead};

/// This is longer than any text that the library accepts, so a line that is cut here is refused.
const LINE_LIMIT: usize = 2048;

pub struct Line {
    pub bytes: Vec<u8>,
    /// Whether this is only the start of a line that was too long.
    pub is_cut: bool,
}

/// A line ends with a CR, an LF, or both.
pub struct Lines<R> {
    input: io::Bytes<R>,
    /// Whether the last line was cut short, and the rest of it must still be skipped.
    is_mid_line: bool,
    /// Whether the last byte was a CR. Looking ahead for the LF could wait for another line.
    is_after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input: input.bytes(), is_mid_line: false, is_after_cr: false }
    }

    /// The next line, or `None` if the input has ended.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        while bytes.len() < LINE_LIMIT {
            let byte = self.input.next().transpose()?;
            let was_after_cr = std::mem::replace(&mut self.is_after_cr, byte == Some(b'\r'));
            match byte {
                None if bytes.is_empty() => return Ok(None),
                Some(b'\n') if was_after_cr => {}
                Some(byte) if self.is_mid_line => self.is_mid_line = !b"\r\n".contains(&byte),
                None | Some(b'\r' | b'\n') => break,
                Some(byte) => bytes.push(byte),
            }
        }
        self.is_mid_line = bytes.len() == LINE_LIMIT;
        Ok(Some(Line { bytes, is_cut: self.is_mid_line }))
    }
}
