//! Number baseball: find three different digits of 1-9, from feedback such as `1S1B` and `OUT`.

#[path = "../common/mod.rs"]
mod common;
mod korean;

use std::num::NonZeroU32;
use std::process::ExitCode;

use common::console::{Console, say};
use common::{Error, flags};
use lexopt::ValueExt;
use strikeball::{Game, Notation, Rules, Status};

const USAGE: &str = "usage: baseball [--secret CODE | --seed N] [--lenient] [--turns N] [--korean]
  --lenient  a guess may repeat a digit, and each of them counts
  --turns N  lose unless you win within N turns
  --korean   play in Korean";

fn main() -> ExitCode {
    common::run(USAGE, parse, play)
}

struct Options {
    game: Game,
    is_korean: bool,
}

fn parse(mut args: lexopt::Parser) -> Result<Options, Error> {
    let mut source = flags::Source::default();
    let mut rules = Rules::BASEBALL;
    let mut turns = None;
    let mut is_korean = false;
    while let Some(flag) = flags::next(&mut args)? {
        match flag.as_str() {
            "lenient" => rules = Rules::BASEBALL_LENIENT,
            "korean" => is_korean = true,
            "turns" => turns = Some(args.value()?.parse::<NonZeroU32>()?),
            _ => source.take(&flag, &mut args)?,
        }
    }
    let game = Game::new(source.secret(rules)?);
    let game = match turns {
        Some(turns) => game.with_turn_limit(turns.get()),
        None => game,
    };
    Ok(Options { game, is_korean })
}

fn play(Options { game, is_korean }: Options) -> Result<(), Error> {
    if is_korean { play_in_korean(game) } else { play_in_english(game) }
}

fn play_in_english(mut game: Game) -> Result<(), Error> {
    let mut console =
        Console::open("Find my 3 different digits of 1-9. S: right place. B: wrong place.")?;
    while game.status() == Status::Playing {
        let Some(clue) = console.ask(|line| game.play_str(line))? else { return Ok(()) };
        say(clue.feedback)?;
    }
    Ok(say(match game.status() {
        Status::Won => format!("You win on turn {}.", game.turns()),
        _ => format!("You lose. The secret was {}.", game.secret().reveal()),
    })?)
}

fn play_in_korean(mut game: Game) -> Result<(), Error> {
    let mut console = Console::open_in(&korean::PHRASES, korean::RULES)?;
    while game.status() == Status::Playing {
        let read = |line: &str| game.play_str(line).map_err(korean::refusal);
        let Some(clue) = console.ask(read)? else { return Ok(()) };
        say(Notation::Korean.render(clue.feedback))?;
    }
    Ok(say(korean::ending(&game))?)
}
