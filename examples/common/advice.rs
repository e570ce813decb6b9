//! Showing a review in a terminal.

use std::fmt::Display;
use std::io;

use strikeball::solve::Review;

use crate::common::console::say;

pub const OFFER: &str = "Review the game?";

pub fn show_review(turns: impl IntoIterator<Item = Review<impl Display>>) -> io::Result<()> {
    say("Turn  Before   After")?;
    for (number, turn) in (1..).zip(turns) {
        let figures = format!("{number:>4} {:>7} {:>7}  ", turn.before, turn.after);
        let indent = " ".repeat(figures.len());
        let lines = textwrap::Options::new(79).initial_indent(&figures).subsequent_indent(&indent);
        say(textwrap::fill(&turn.to_string(), lines))?;
    }
    Ok(())
}
