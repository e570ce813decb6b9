//! A review of a finished game: how good each guess was, beside the best one.

use strikeball::solve::Guesser;
use strikeball::{Board, Candidates, Contradiction, Guess};

use super::Error;
use super::console::say;

pub const OFFER: &str = "Review the game?";

/// `left` starts as all the secrets, and `narrow` applies the clue of a turn, counted from 0.
pub fn show(
    board: &Board,
    mut left: Candidates,
    guesser: Guesser<'_>,
    narrow: impl Fn(&mut Candidates, usize) -> Result<(), Contradiction>,
    spell: impl Fn(Guess) -> String,
) -> Result<(), Error> {
    say("Each bit of information halves the secrets that are left, on average.")?;
    say("Turn  Before   After  Your guess, and the best one")?;
    for (turn, clue) in board.clues().iter().enumerate() {
        let before = left.count();
        let ratings = [clue.guess, guesser.suggest(&left)].map(|guess| guesser.rate(&left, guess));
        let [own, best] =
            ratings.map(|it| format!("{} {:>5.2} bits", spell(it.guess()), it.entropy()));
        narrow(&mut left, turn)?;
        let row = format!("{:>4} {before:>7} {:>7}  {own}", turn + 1, left.count());
        let fits = textwrap::core::display_width(&format!("{row}   {best}")) < 80;
        say(if fits { format!("{row}   {best}") } else { format!("{row}\n{:22}{best}", "") })?;
    }
    Ok(())
}
