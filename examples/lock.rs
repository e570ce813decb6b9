//! Crack the lock: a puzzle with exactly one solution, in which every clue is needed.

mod common;

use std::process::ExitCode;

use common::console::{Console, say};
use common::{Error, flags};
use strikeball::solve::Deduction;
use strikeball::{Alphabet, Clue, Feedback, Repeats, Rules, Secret, score};

const RULES: Rules = Rules::new(3, Alphabet::DIGITS, Repeats::Never);

fn main() -> ExitCode {
    common::run("usage: lock [--secret CODE | --seed N]", parse, play)
}

fn parse(mut args: lexopt::Parser) -> Result<(Secret, u64), Error> {
    let mut source = flags::Source::default();
    while let Some(flag) = flags::next(&mut args)? {
        source.take(&flag, &mut args)?;
    }
    Ok((source.secret(RULES)?, source.seed()?))
}

fn play((secret, seed): (Secret, u64)) -> Result<(), Error> {
    say("The lock's code is three different digits.")?;
    for Clue { guess, feedback } in puzzle(secret, seed) {
        say(format_args!("{guess}: {}.", sentence(feedback)))?;
    }
    let mut console = Console::open("Only one code fits all the clues. What is it?")?;
    while let Some(tried) = console.ask(|line| Secret::parse(RULES, line))? {
        if tried == secret {
            return Ok(say("The lock opens.")?);
        }
        say("The lock stays shut.")?;
    }
    Ok(())
}

/// Adds clues until only the secret fits, and then removes each clue that is not needed.
fn puzzle(secret: Secret, seed: u64) -> Vec<Clue> {
    let is_settled = |clues: &[Clue]| Deduction::new(RULES, clues).nth(1).is_none();
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut clues = Vec::new();
    while !is_settled(&clues) {
        let guess = Secret::from_seed(RULES, rng.u64(..)).reveal();
        if guess != secret.reveal() {
            clues.push(Clue { guess, feedback: score(secret, guess) });
        }
    }
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !is_settled(&clues) {
            clues.insert(index, clue);
        }
    }
    clues
}

fn sentence(feedback: Feedback) -> String {
    let digits = |count: u8| {
        ["no digit is", "one digit is", "two digits are", "three digits are"][usize::from(count)]
    };
    let placed = format!("{} right and in the right place", digits(feedback.strikes()));
    let misplaced = format!("{} right but in the wrong place", digits(feedback.balls()));
    match (feedback.strikes(), feedback.balls()) {
        (0, 0) => format!("{} right", digits(0)),
        (_, 0) => placed,
        (0, _) => misplaced,
        _ => format!("{placed},\n     and {misplaced}"),
    }
}
