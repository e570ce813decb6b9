//! A game like Wordle, over any list of words, with a mark for each letter, hard mode and hints.

mod common;

use std::path::PathBuf;
use std::process::ExitCode;

use common::console::{Console, is_coloured, paint, say};
use common::words::WordList;
use common::{Error, flags};
use strikeball::solve::{Guesser, Strategy};
use strikeball::{Board, Candidates, HardMode, Mark, MarkedClue, Secret, Status, mark};

const TURNS: u32 = 6;
const USAGE: &str = "usage: words [--secret WORD | --seed N] [--hard] [--list FILE]
  --hard       keep each green letter in place, and use each yellow one
  --list FILE  play the words in FILE, in any alphabet of up to 36 letters; without it, the
               five-digit primes
Type a word of the list, or `hint`. Where `hint` is itself a word of the list, type `?`.";

fn main() -> ExitCode {
    common::run(USAGE, parse, play)
}

#[derive(Default)]
struct Options {
    source: flags::Source,
    mode: HardMode,
    file: Option<PathBuf>,
}

fn parse(mut args: lexopt::Parser) -> Result<Options, Error> {
    let mut options = Options::default();
    while let Some(flag) = flags::next(&mut args)? {
        match flag.as_str() {
            "hard" => options.mode = HardMode::KeepMarks,
            "list" => options.file = Some(args.value()?.into()),
            _ => options.source.take(&flag, &mut args)?,
        }
    }
    Ok(options)
}

fn play(Options { source, mode, file }: Options) -> Result<(), Error> {
    let list = WordList::read(file.as_deref(), None)?;
    let WordList { rules, letters, ref secrets, ref guesses, .. } = list;
    let secret = match source {
        flags::Source::Code(_) => {
            source.secret_by(rules, |text| Ok(Secret::from_guess(rules, list.parse(text)?)?))?
        }
        _ => secrets[fastrand::Rng::with_seed(source.seed()?).u32(..secrets.len() as u32) as usize],
    };
    let mut board = Board::new(secret).with_turn_limit(TURNS).with_hard_mode(mode);
    let mut left = Candidates::from_secrets(rules, secrets.iter().copied())?;
    let hints = Guesser::new(Strategy::Entropy).with_marks().with_guesses(guesses);
    let hints = if mode == HardMode::Off { hints } else { hints.only_candidates() };

    let mut console = Console::open(format_args!(
        "Find one of {} words of length {} in {TURNS} turns, or type hint.",
        left.count(),
        rules.length()
    ))?;
    while board.game().status() == Status::Playing {
        let reply = console.ask(|line| match list.parse(line) {
            Err(_) if common::is_command(line, "hint") || common::is_command(line, "?") => {
                Ok(format!("{} left; try {}", left.count(), list.spell(hints.suggest(&left))))
            }
            word => {
                let guess =
                    board.play(word?).map_err(|error| letters.explain(error).to_string())?.guess;
                let clue = MarkedClue { guess, marks: mark(secret, guess) };
                left.narrow_marked(clue)?;
                Ok::<_, Error>(row(&list, clue))
            }
        });
        let Some(reply) = reply? else { return Ok(()) };
        say(reply)?;
    }
    Ok(say(match board.game().status() {
        Status::Won => format!("You win on turn {}.", board.game().turns()),
        _ => format!("You lose. The word was {}.", list.spell(secret.reveal())),
    })?)
}

/// The word in colours, or where there are none, with its marks beside it.
fn row(list: &WordList, MarkedClue { guess, marks }: MarkedClue) -> String {
    if !is_coloured() {
        return format!("{} {marks}", list.spell(guess));
    }
    let tile = |(letter, mark): (char, _)| {
        let colour = match mark {
            Mark::Strike => 46,
            Mark::Ball => 226,
            Mark::Miss => 250,
        };
        paint(&letter.to_string(), colour)
    };
    list.spell(guess).chars().zip(marks).map(tile).collect()
}
