//! Advice and reviews in a player's words. A figure that is not proven gets the word "about".

use std::io;

use strikeball::solve::{Outlook, Rating, Review};

use crate::common::console::say;

pub const OFFER: &str = "Review the game?";
/// A guess that loses less than this part of a turn is not worth a complaint.
const SMALL_LOSS: f64 = 0.1;

/// A hint, and what it leads to.
pub fn hint<G: Copy>(advice: Rating<G>, spell: impl Fn(G) -> String) -> String {
    let guess = spell(advice.guess());
    let Some(outlook) = advice.outlook() else {
        return format!("Try {guess}: it tells the most. The end is too far away to see.");
    };
    if !is_sure(outlook) {
        return format!("Try {guess}: it {}.", chance(outlook));
    } else if outlook.secrets() == 1 {
        return format!("Try {guess}: a sure win on this turn.");
    }
    #[expect(clippy::cast_precision_loss, reason = "the numbers are small")]
    let turns = outlook.total_turns() as f64 / outlook.secrets() as f64;
    format!("Try {guess}: a sure win, in {}{turns:.1} turns on average.", about(&[outlook]))
}

pub fn show_review<G: Copy>(turns: &[Review<G>], spell: impl Fn(G) -> String) -> io::Result<()> {
    say("Turn  Before   After  Your guess")?;
    for (number, turn) in (1..).zip(turns) {
        let guess = spell(turn.played.guess());
        let row = format!("{number:>4} {:>7} {:>7}  {guess}", turn.before, turn.after);
        let verdict = verdict(turn, &spell(turn.best.guess()));
        let fits = textwrap::core::display_width(&format!("{row}  {verdict}")) < 80;
        let indented = textwrap::indent(&textwrap::fill(&verdict, 57), &" ".repeat(22));
        say(if fits { format!("{row}  {verdict}") } else { format!("{row}\n{indented}") })?;
    }
    Ok(())
}

fn verdict<G: Copy>(turn: &Review<G>, better: &str) -> String {
    let (Some(played), Some(best), Some(slower)) =
        (turn.played.outlook(), turn.best.outlook(), turn.turns_lost())
    else {
        return if turn.is_best() {
            "none was better".into()
        } else {
            format!("{better} tells more")
        };
    };
    if played.wins() < best.wins() && is_sure(best) {
        let loss = if played.is_proven() { "gave up" } else { "may have given up" };
        format!("{loss} a sure win with {better}; it {}", chance(played))
    } else if played.wins() < best.wins() {
        format!("{}; {better} {}", chance(played), chance(best))
    } else if slower >= SMALL_LOSS {
        format!("{}{slower:.1} turns slower than {better}", about(&[played, best]))
    } else if turn.is_best() {
        "none was better".into()
    } else {
        "nearly the best".into()
    }
}

fn is_sure(outlook: Outlook) -> bool {
    outlook.wins() == outlook.secrets()
}

fn chance(outlook: Outlook) -> String {
    format!("wins {}{} of {}", about(&[outlook]), outlook.wins(), outlook.secrets())
}

fn about(outlooks: &[Outlook]) -> &'static str {
    if outlooks.iter().all(|it| it.is_proven()) { "" } else { "about " }
}
