//! What the examples share: the console, the flags, writing files, and how a program ends.
#![allow(dead_code, reason = "each example uses a part")]

pub mod console;
pub mod flags;
mod lines;
pub mod replace;

use std::io::{self, Write};
use std::process::ExitCode;

use unicode_normalization::UnicodeNormalization;

pub type Error = Box<dyn std::error::Error>;

/// Whether a line is this command, in any case or width, and with anything invisible around it.
/// A `/` may come first, for a game in which the command is also a guess.
pub fn is_command(line: &str, command: &str) -> bool {
    let is_unseen = |c: char| c.is_whitespace() || c.escape_debug().len() > 2;
    let line: String = line.trim_matches(is_unseen).nfkc().collect();
    line.strip_prefix('/').unwrap_or(&line).eq_ignore_ascii_case(command)
}

/// Runs a program. A bad flag gets the usage and status 2, and any other error status 1. A closed
/// output pipe is not an error.
pub fn run<T>(
    usage: &str,
    parse: fn(lexopt::Parser) -> Result<T, Error>,
    program: fn(T) -> Result<(), Error>,
) -> ExitCode {
    let result = if std::env::args_os().any(|arg| arg == "--help" || arg == "-h") {
        writeln!(io::stdout(), "{usage}").map_err(Error::from)
    } else {
        match parse(lexopt::Parser::from_env()) {
            Ok(options) => program(options),
            Err(error) => {
                console::warn(format_args!("error: {error}"));
                usage.lines().for_each(console::warn);
                return ExitCode::from(2);
            }
        }
    };
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            console::warn(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
