//! You think of a code, and the computer finds it. If your answers disagree, it helps to correct them.

mod common;

use std::process::ExitCode;
use std::task::Poll;

use common::console::{Console, say};
use common::{Error, flags};
use lexopt::ValueExt;
use strikeball::error::FeedbackError;
use strikeball::solve::{Deduction, Guesser, Position, Strategy, SuggestError};
use strikeball::{Alphabet, Candidates, Clue, Feedback, Guess, Notation, Repeats, Rules};

const USAGE: &str = "usage: guesser [FLAGS]; the default is baseball, by entropy
  --strategy NAME      first, minimax, most-parts, expected-size or entropy
  --effort N           spend about N scores on each turn; a lower N plays worse";

fn main() -> ExitCode {
    common::run(&format!("{USAGE}\n{}", flags::VARIANT_USAGE), parse, play)
}

fn parse(mut args: lexopt::Parser) -> Result<(Rules, Guesser<'static>), Error> {
    let mut variant = flags::Variant::default();
    let mut strategy = Strategy::Entropy;
    let mut effort = None;
    while let Some(flag) = flags::next(&mut args)? {
        match flag.as_str() {
            "strategy" => strategy = args.value()?.parse()?,
            "effort" => effort = Some(args.value()?.parse()?),
            _ => variant.take(&flag, &mut args)?,
        }
    }
    let guesser = Guesser::new(strategy);
    Ok((
        variant.rules(Rules::BASEBALL)?,
        effort.map_or(guesser, |effort| guesser.with_effort(effort)),
    ))
}

fn play((rules, guesser): (Rules, Guesser<'_>)) -> Result<(), Error> {
    let mut console = Console::open(format_args!(
        "Think of a code: {rules}.\n\
         Answer as you like: 1S2B, PNN, 1 bull and 2 cows, OUT.\n\
         Type undo to take back your last answer."
    ))?;
    let all = Candidates::new(rules).ok();
    let mut clues: Vec<Clue> = Vec::new();
    loop {
        let Some(guess) = next_guess(guesser, rules, all.as_ref(), &clues) else {
            let Some(()) = correct_answer(rules, &mut clues, &mut console)? else { return Ok(()) };
            continue;
        };
        if let Some(win) = clues.iter().position(|clue| rules.is_win(clue.feedback)) {
            return Ok(say(format_args!("Found {} on turn {}.", clues[win].guess, win + 1))?);
        }
        say(format_args!("Turn {}: {guess}", clues.len() + 1))?;
        let obey = |line: &str| -> Result<(), Error> {
            if common::is_command(line, "undo") {
                return undo(&mut clues);
            }
            clues.push(Clue { guess, feedback: read_feedback(rules, line)? });
            Ok(())
        };
        let Some(()) = console.ask(obey)? else { return Ok(()) };
    }
}

fn undo(clues: &mut Vec<Clue>) -> Result<(), Error> {
    let Clue { guess, feedback } = clues.pop().ok_or("there is no answer to take back")?;
    Ok(say(format_args!("Took back {feedback} for {guess}."))?)
}

/// Returns `None` if no code fits the clues. `all` is `None` if the game is too large for
/// `Candidates`.
fn next_guess(
    guesser: Guesser<'_>,
    rules: Rules,
    all: Option<&Candidates>,
    clues: &[Clue],
) -> Option<Guess> {
    if let Some(all) = all {
        let mut position = Position::new(rules);
        // A correction may turn an early answer into the win, and a position takes no clue after that.
        let turns = clues.split_inclusive(|clue| rules.is_win(clue.feedback)).next();
        turns.into_iter().flatten().try_for_each(|&clue| position.push(clue)).ok()?;
        return guesser.hint(all, &position).ok();
    }
    match guesser.suggest_from_clues(rules, clues) {
        Err(SuggestError::OutOfEffort) => Some(Deduction::new(rules, clues).next()?.reveal()),
        suggested => suggested.ok(),
    }
}

/// Asks the player to correct one answer, or to take back the last one. Returns `None` if the
/// player quits first.
fn correct_answer(
    rules: Rules,
    clues: &mut Vec<Clue>,
    console: &mut Console,
) -> Result<Option<()>, Error> {
    let may_fit_without = |&index: &usize| {
        let others = [&clues[..index], &clues[index + 1..]].concat();
        Deduction::new(rules, &others).advance(1 << 20) != Poll::Ready(None)
    };
    let suspects = match Candidates::new(rules) {
        Ok(all) => all.suspects(clues),
        Err(_) => (0..clues.len()).filter(may_fit_without).collect(),
    };
    say(if suspects.is_empty() {
        "No code fits those answers. At least two of them are wrong:"
    } else {
        "No code fits those answers. One of these may be the mistake:"
    })?;
    for (index, Clue { guess, feedback }) in clues.iter().enumerate() {
        if suspects.is_empty() || suspects.contains(&index) {
            say(format_args!("  turn {}: {guess} was {feedback}", index + 1))?;
        }
    }
    say("Which turn do you want to correct?")?;
    let read_turn = |line: &str| match read_number(line) {
        Some(turn) if (1..=clues.len()).contains(&turn) => Ok(Some(turn - 1)),
        _ if common::is_command(line, "undo") => Ok(None),
        _ => Err(format!("type a turn from 1 to {}", clues.len())),
    };
    let Some(choice) = console.ask(read_turn)? else { return Ok(None) };
    let Some(index) = choice else { return undo(clues).map(Some) };
    say(format_args!("What is the right answer to {}?", clues[index].guess))?;
    Ok(console
        .ask(|line| read_feedback(rules, line))?
        .map(|feedback| clues[index].feedback = feedback))
}

/// Reads a number in the digits of any script, by parsing it as a code of digits.
fn read_number(line: &str) -> Option<usize> {
    let digits =
        |length| Guess::parse(Rules::new(length, Alphabet::DIGITS, Repeats::Anywhere), line).ok();
    (1..=3).find_map(digits)?.to_string().parse().ok()
}

/// Tries every notation. This is safe, because the same text never has different meanings in two
/// notations. If all of them fail, the error comes from the one that read furthest.
fn read_feedback(rules: Rules, line: &str) -> Result<Feedback, Error> {
    let reach = |result: &Result<_, _>| match *result {
        Ok(_) => usize::MAX,
        Err(
            FeedbackError::Unexpected { position, .. }
            | FeedbackError::MissingCount { position, .. },
        ) => position,
        Err(_) => line.len(),
    };
    let results = Notation::ALL.iter().rev().map(|notation| notation.parse(line));
    let feedback = results.max_by_key(reach).ok_or("there is no notation")??;
    if rules.allows(feedback) {
        Ok(feedback)
    } else {
        Err(format!("{feedback} is impossible in this game").into())
    }
}
