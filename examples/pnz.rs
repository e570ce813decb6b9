//! PNZ: find three different digits. `P` is a digit in its place, `N` one elsewhere, `Z` neither.

mod common;

use std::process::ExitCode;

use common::console::{Console, say};
use common::{Error, flags};
use strikeball::{Game, Rules, Secret, Status};

fn main() -> ExitCode {
    common::run("usage: pnz [--secret CODE | --seed N]", parse, play)
}

fn parse(mut args: lexopt::Parser) -> Result<Secret, Error> {
    let mut source = flags::Source::default();
    while let Some(flag) = flags::next(&mut args)? {
        source.take(&flag, &mut args)?;
    }
    source.secret(Rules::PNZ)
}

fn play(secret: Secret) -> Result<(), Error> {
    let mut console =
        Console::open("Find my 3 different digits. P: right place. N: wrong place. Z: no match.")?;
    let mut game = Game::new(secret);
    while game.status() == Status::Playing {
        let Some(clue) = console.ask(|line| game.play_str(line))? else { return Ok(()) };
        say(clue.feedback.as_pnz())?;
    }
    Ok(say(game.turns())?)
}
