//! You think of a code, and the computer finds it. If your answers disagree, it helps to mend them.

mod common;

use std::process::ExitCode;

use common::console::{Console, say};
use common::{Error, flags};
use strikeball::solve::{Strategy, suggest, suspects};
use strikeball::{Candidates, Clue, Feedback, FeedbackError, Notation, Rules};

const USAGE: &str = "usage: guesser [FLAGS]; the default is baseball, by entropy
  --strategy NAME      first, minimax, most-parts, expected-size or entropy";

fn main() -> ExitCode {
    common::run(&format!("{USAGE}\n{}", flags::VARIANT_USAGE), parse, play)
}

fn parse(mut args: lexopt::Parser) -> Result<(Rules, Strategy), Error> {
    let (mut variant, mut strategy) = (flags::Variant::default(), Strategy::Entropy);
    while let Some(flag) = flags::next(&mut args)? {
        match flag.as_str() {
            "strategy" => strategy = flags::one_of(&flags::STRATEGIES, &mut args)?,
            _ => variant.take(&flag, &mut args)?,
        }
    }
    Ok((variant.rules(Rules::BASEBALL)?, strategy))
}

fn play((rules, strategy): (Rules, Strategy)) -> Result<(), Error> {
    let mut candidates = Candidates::new(rules)?;
    let mut console = Console::open(format_args!(
        "Think of a code: {}. Answer as you like: 1S2B, PNN, 1A2B, OUT.",
        flags::describe(rules)
    ))?;
    let mut clues: Vec<Clue> = Vec::new();
    loop {
        if let Some(win) = clues.iter().position(|clue| rules.is_win(clue.feedback)) {
            return Ok(say(format_args!("Found {} on turn {}.", clues[win].guess, win + 1))?);
        }
        let guess = suggest(&candidates, strategy);
        say(format_args!("Turn {}: {guess}", clues.len() + 1))?;
        let Some(feedback) = console.ask(read_answer)? else { return Ok(()) };
        clues.push(Clue { guess, feedback });
        if candidates.narrow(Clue { guess, feedback }).is_err() {
            let Some(mended) = mend(rules, &mut clues, &mut console)? else { return Ok(()) };
            candidates = mended;
        }
    }
}

/// Has the player correct an answer until they all agree. `None` if the input ends first.
fn mend(
    rules: Rules,
    clues: &mut [Clue],
    console: &mut Console,
) -> Result<Option<Candidates>, Error> {
    loop {
        let suspects = suspects(rules, clues)?;
        say("No code fits those answers. One of these may be the mistake:")?;
        for &index in &suspects {
            let Clue { guess, feedback } = clues[index];
            say(format_args!("  turn {}: {guess} was {feedback}", index + 1))?;
        }
        say("Which turn do you want to correct?")?;
        let read_turn = |line: &str| match line.trim().parse::<usize>() {
            Ok(turn) if (1..=clues.len()).contains(&turn) => Ok(turn - 1),
            _ => Err(format!("give a turn from 1 to {}", clues.len())),
        };
        let Some(index) = console.ask(read_turn)? else { return Ok(None) };
        say(format_args!("What is the right answer to {}?", clues[index].guess))?;
        let Some(feedback) = console.ask(read_answer)? else { return Ok(None) };
        clues[index].feedback = feedback;

        let mut candidates = Candidates::new(rules)?;
        if clues.iter().all(|&clue| candidates.narrow(clue).is_ok()) {
            return Ok(Some(candidates));
        }
    }
}

/// No text means different things in two notations, so the first that reads it is right. If none
/// does, the one that read furthest knows best what is wrong.
fn read_answer(line: &str) -> Result<Feedback, FeedbackError> {
    use Notation::{Ab, Bagels, BullsCows, Korean, Pnz, StrikeBall};
    let reach = |result: &Result<_, _>| match *result {
        Ok(_) => usize::MAX,
        Err(
            FeedbackError::Unexpected { position, .. }
            | FeedbackError::MissingCount { position, .. },
        ) => position,
        Err(_) => line.len(),
    };
    let others = [Pnz, Ab, Korean, BullsCows, Bagels].map(|notation| notation.parse(line));
    others.into_iter().fold(StrikeBall.parse(line), |best, next| {
        if reach(&next) > reach(&best) { next } else { best }
    })
}
