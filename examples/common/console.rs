//! Reads and writes lines, at a terminal or through a pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal, StdinLock, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, AnsiColor};

use super::is_command;
use super::lines::{Line, Lines};

/// What the console itself says and understands, in one language.
pub struct Phrases {
    pub prompt: &'static str,
    pub help: &'static str,
    pub quit: &'static str,
    pub commands: &'static str,
    pub input_ended: &'static str,
    pub not_utf8: &'static str,
}

pub const ENGLISH: Phrases = Phrases {
    prompt: "> ",
    help: "help",
    quit: "quit",
    commands: "Type help to see this again, or quit to stop.",
    input_ended: "The input ended before the game did.",
    not_utf8: "the input is not UTF-8; set the terminal to UTF-8, or save the file as UTF-8",
};

pub struct Console {
    lines: Lines<StdinLock<'static>>,
    phrases: &'static Phrases,
    help: String,
    is_terminal: bool,
}

impl Console {
    /// Shows how to play, if there is a player at a terminal. The command `help` shows it again.
    pub fn open(help: impl Display) -> io::Result<Self> {
        Self::open_in(&ENGLISH, help)
    }

    pub fn open_in(phrases: &'static Phrases, help: impl Display) -> io::Result<Self> {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let help = format!("{help}\n{}", phrases.commands);
        if is_terminal {
            say(&help)?;
        }
        Ok(Self { lines: Lines::new(io::stdin().lock()), phrases, help, is_terminal })
    }

    /// Asks until `read` accepts a line, and shows the player each error. A line that `read`
    /// refuses may be `help` or `quit`. Returns `None` when the player has quit or the input has
    /// ended.
    pub fn ask<T, E: Display>(
        &mut self,
        mut read: impl FnMut(&str) -> Result<T, E>,
    ) -> io::Result<Option<T>> {
        let Phrases { prompt, help, quit, input_ended, not_utf8, .. } = *self.phrases;
        loop {
            self.prompt(prompt)?;
            let Some(Line { bytes, is_cut }) = self.lines.read()? else {
                self.prompt("\n")?;
                warn(input_ended);
                return Ok(None);
            };
            let text = String::from_utf8_lossy(&bytes);
            // A line that was cut may end in half a character, and is too long anyway.
            if !is_cut && text.as_bytes() != bytes {
                warn(not_utf8);
                continue;
            }
            let is_blank = text.chars().all(|c| c.is_whitespace() || c == '\u{feff}');
            let is_any = |commands: [&str; 2]| commands.iter().any(|name| is_command(&text, name));
            if is_cut || !is_blank {
                match read(&text) {
                    Ok(value) => return Ok(Some(value)),
                    Err(_) if is_any([quit, ENGLISH.quit]) => return Ok(None),
                    Err(_) if is_any([help, ENGLISH.help]) => say(&self.help)?,
                    Err(error) => warn(error),
                }
            }
        }
    }

    /// Asks a player at a terminal for yes or no. Through a pipe it does not ask, and returns
    /// `false`.
    pub fn offer(&mut self, question: &str) -> io::Result<bool> {
        if !self.is_terminal {
            return Ok(false);
        }
        self.prompt(&format!("{question} [y/N] "))?;
        let line = self.lines.read()?.map(|line| line.bytes).unwrap_or_default();
        Ok(["y", "yes"].iter().any(|yes| is_command(&String::from_utf8_lossy(&line), yes)))
    }

    fn prompt(&self, text: &str) -> io::Result<()> {
        if self.is_terminal {
            io::stdout().write_all(text.as_bytes())?;
        }
        io::stdout().flush()
    }
}

/// Writes a line to standard output. Unlike `println!`, it does not panic on a closed pipe.
pub fn say(line: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{}", fitted(line.to_string(), &io::stdout()))
}

/// Writes a line to standard error, and ignores a closed pipe. The line may quote a file, so
/// control characters are escaped.
pub fn warn(line: impl Display) {
    let shown = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    let line = line.to_string().chars().map(shown).collect();
    let _ = writeln!(io::stderr(), "{}", fitted(line, &io::stderr()));
}

/// At a terminal, a long message is broken between words, so that it fits 80 columns.
fn fitted(text: String, stream: &impl IsTerminal) -> String {
    if stream.is_terminal() { textwrap::fill(&text, 79) } else { text }
}

/// Whether the output is a terminal that has colours, and the player wants them.
pub fn is_coloured() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Gives the text one of the terminal's 256 colours as its background, if colours are on.
pub fn paint(text: &str, colour: u8) -> String {
    let style = AnsiColor::Black.on(Ansi256Color(colour));
    if is_coloured() { format!("{style} {text} {style:#}") } else { text.to_owned() }
}
