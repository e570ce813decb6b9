//! Mastermind, as a game with its own pegs, a daily puzzle and a save file would use the crate.

#[path = "../common/mod.rs"]
mod common;
mod peg;
mod save;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

use common::console::{Console, say};
use common::{Error, flags};
use peg::{RULES, pegs};
use save::Save;
use strikeball::{Candidates, Clue, Secret, Status, score};

const USAGE: &str = "usage: mastermind [--daily | --secret CODE | --seed N] [--save FILE]
  --daily      play the puzzle of the day (UTC)
  --save FILE  keep the game in FILE after each turn; an unfinished game there is resumed first";

fn main() -> ExitCode {
    common::run(USAGE, parse, play)
}

struct Options {
    secret: Secret,
    file: Option<PathBuf>,
}

fn parse(mut args: lexopt::Parser) -> Result<Options, Error> {
    let (mut source, mut file) = (flags::Source::default(), None);
    while let Some(flag) = flags::next(&mut args)? {
        match flag.as_str() {
            "daily" => {
                let day = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs() / 86_400;
                source.set(flags::Source::Seed(day))?;
            }
            "save" => file = Some(args.value()?.into()),
            _ => source.take(&flag, &mut args)?,
        }
    }
    Ok(Options { secret: source.secret(RULES)?, file })
}

fn play(Options { secret, file }: Options) -> Result<(), Error> {
    let stored = file.as_deref().map(Save::load).transpose()?.flatten();
    let unfinished = stored.filter(|save| save.game.status() == Status::Playing);
    let is_resumed = unfinished.is_some();
    let mut save = unfinished.unwrap_or_else(|| Save::new(secret));
    let store = |save: &Save| file.as_deref().map_or(Ok(()), |file| save.store(file));
    store(&save)?;

    let mut console = Console::open(format_args!(
        "Find my 4 pegs of R G B Y O P in {} turns. Black: right place. White: wrong place.",
        save::TURNS
    ))?;
    if is_resumed {
        say("Resuming the saved game.")?;
    }
    let mut candidates = Candidates::new(RULES)?;
    for (turn, &guess) in (1..).zip(&save.guesses) {
        show(turn, Clue { guess, feedback: score(save.game.secret(), guess) }, &mut candidates)?;
    }
    while save.game.status() == Status::Playing {
        let Some(clue) = console.ask(|line| save.game.play_str(line))? else { return Ok(()) };
        save.guesses.push(clue.guess);
        store(&save)?;
        show(save.game.turns(), clue, &mut candidates)?;
    }
    Ok(say(match save.game.status() {
        Status::Won => format!("You win on turn {}.", save.game.turns()),
        _ => format!("You lose. The secret was {}.", pegs(save.game.secret().reveal())),
    })?)
}

/// Prints a row of the board.
fn show(turn: u32, clue: Clue, candidates: &mut Candidates) -> Result<(), Error> {
    candidates.narrow(clue)?;
    let (black, white, left) = (clue.feedback.strikes(), clue.feedback.balls(), candidates.count());
    let secrets = if left == 1 { "secret" } else { "secrets" };
    let guess = pegs(clue.guess);
    Ok(say(format_args!(
        "{turn:>2}  {guess}  {black} black, {white} white  {left} {secrets} left"
    ))?)
}
