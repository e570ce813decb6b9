//! Lines in and out, at a terminal or through a pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal, Read, StdinLock, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, AnsiColor};

/// More than the library reads, so that it refuses a line that was cut here.
const LINE_LIMIT: usize = 2048;

pub struct Console {
    input: io::Bytes<StdinLock<'static>>,
    is_terminal: bool,
    /// Whether the last line was cut short, and its rest is still to be dropped.
    is_mid_line: bool,
}

impl Console {
    /// Greets the player, if there is one at a terminal.
    pub fn open(greeting: impl Display) -> io::Result<Self> {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        if is_terminal {
            say(greeting)?;
        }
        Ok(Self { input: io::stdin().lock().bytes(), is_terminal, is_mid_line: false })
    }

    /// Asks until `read` takes a line, and tells the player why it did not. `None` once the input
    /// has ended.
    pub fn ask<T, E: Display>(
        &mut self,
        mut read: impl FnMut(&str) -> Result<T, E>,
    ) -> io::Result<Option<T>> {
        loop {
            self.prompt("> ")?;
            let Some(line) = self.line()? else {
                self.prompt("\n")?;
                warn("The input ended before the game did.");
                return Ok(None);
            };
            let text = String::from_utf8_lossy(&line);
            // A line that was cut may end in half a character, and is too long anyway.
            if !self.is_mid_line && text.as_bytes() != line {
                warn("the input is not UTF-8; set the terminal to it, or save the file as it");
                continue;
            }
            let is_blank = text.chars().all(|c| c.is_whitespace() || c == '\u{feff}');
            if self.is_mid_line || !is_blank {
                match read(&text) {
                    Ok(value) => return Ok(Some(value)),
                    Err(error) => warn(error),
                }
            }
        }
    }

    fn prompt(&self, text: &str) -> io::Result<()> {
        if self.is_terminal {
            io::stdout().write_all(text.as_bytes())?;
        }
        io::stdout().flush()
    }

    /// Reads up to a CR or an LF, in bounded memory.
    fn line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while line.len() < LINE_LIMIT {
            match self.input.next().transpose()? {
                None if line.is_empty() => return Ok(None),
                Some(byte) if self.is_mid_line => self.is_mid_line = !b"\r\n".contains(&byte),
                None | Some(b'\r' | b'\n') => break,
                Some(byte) => line.push(byte),
            }
        }
        self.is_mid_line = line.len() == LINE_LIMIT;
        Ok(Some(line))
    }
}

/// Writes a line to standard output. Unlike `println!`, it does not panic on a closed pipe.
pub fn say(line: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{line}")
}

/// Writes a line to standard error, if anyone is listening. It may quote a file, so any control
/// character is escaped.
pub fn warn(line: impl Display) {
    let shown = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    let _ = writeln!(io::stderr(), "{}", line.to_string().chars().map(shown).collect::<String>());
}

/// Whether the output is a terminal that has colours, and the player wants them.
pub fn is_coloured() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Some text on one of a terminal's 256 colours, if it has them.
pub fn paint(text: &str, colour: u8) -> String {
    let style = AnsiColor::Black.on(Ansi256Color(colour));
    if is_coloured() { format!("{style} {text} {style:#}") } else { text.to_owned() }
}
