//! A review of a finished game: how good each guess was, beside the best one.

use std::io;

use strikeball::solve::{Rating, Review};

use crate::common::console::say;

pub const OFFER: &str = "Review the game?";

pub fn show<G: Copy>(
    turns: &[Review<G>],
    turn_limit: u32,
    spell: impl Fn(G) -> String,
) -> io::Result<()> {
    let rated = |it: Rating<G>| format!("{} {:>5.2} bits", spell(it.guess()), it.entropy());
    say("Each bit of information halves the secrets that are left, on average.")?;
    say("Turn  Before   After  Your guess, and the best one")?;
    for (number, turn) in (1..).zip(turns) {
        let row =
            format!("{number:>4} {:>7} {:>7}  {}", turn.before, turn.after, rated(turn.played));
        let best = if turn.is_best() {
            "none was better".into()
        } else if turn.before == 1 {
            format!("{} was certain to win", spell(turn.best.guess()))
        } else if number == turn_limit {
            format!("{} could win, and this was the last turn", spell(turn.best.guess()))
        } else if turn.best.entropy() > turn.played.entropy() {
            rated(turn.best)
        } else {
            format!("{}, and could win", rated(turn.best))
        };
        let fits = textwrap::core::display_width(&format!("{row}   {best}")) < 80;
        say(if fits { format!("{row}   {best}") } else { format!("{row}\n{:22}{best}", "") })?;
    }
    Ok(())
}
