//! A game like Wordle, over any list of words, with a mark for each letter, a keyboard, hard mode,
//! hints and a review.

#[path = "../common/mod.rs"]
mod common;
mod list;
#[path = "../common/review.rs"]
mod review;

use std::path::PathBuf;
use std::process::ExitCode;

use common::console::{Console, is_coloured, paint, say, warn};
use common::{Error, flags};
use list::WordList;
use strikeball::solve::{Guesser, Strategy};
use strikeball::{Board, Candidates, HardMode, Mark, MarkedClue, Secret, Status, mark};

const TURNS: u32 = 6;
const USAGE: &str = "usage: words [--secret WORD | --seed N] [FLAGS]
  --hard          keep each green letter in place, and use each yellow one
  --list FILE     play the words in FILE, in any alphabet of up to 36 letters;
                  without it, play the five-digit primes
  --guesses FILE  also accept the words in FILE as guesses
  --review        after the game, review it without asking";

fn main() -> ExitCode {
    common::run(USAGE, parse, play)
}

#[derive(Default)]
struct Options {
    source: flags::Source,
    mode: HardMode,
    secrets: Option<PathBuf>,
    guesses: Option<PathBuf>,
    has_review: bool,
}

fn parse(mut args: lexopt::Parser) -> Result<Options, Error> {
    let mut options = Options::default();
    while let Some(flag) = flags::next(&mut args)? {
        match flag.as_str() {
            "hard" => options.mode = HardMode::KeepMarks,
            "list" => options.secrets = Some(args.value()?.into()),
            "guesses" => options.guesses = Some(args.value()?.into()),
            "review" => options.has_review = true,
            _ => options.source.take(&flag, &mut args)?,
        }
    }
    Ok(options)
}

fn play(Options { source, mode, secrets, guesses, has_review }: Options) -> Result<(), Error> {
    let list = WordList::read(secrets.as_deref(), guesses.as_deref())?;
    let secret = pick_secret(&list, &source)?;
    let mut board = Board::new(secret).with_turn_limit(TURNS).with_hard_mode(mode);
    let all = Candidates::from_secrets(list.rules, list.secrets.iter().copied())?;
    let hints = Guesser::new(Strategy::Entropy).with_marks().with_guesses(&list.guesses);

    let kind = if secrets.is_some() { "words" } else { "primes" };
    let mut console = Console::open(format_args!(
        "Find one of {} {kind} of length {} in {TURNS} turns, or type hint.\n\
         Green or G: right place. Yellow or Y: wrong place. Grey or -: no match.\n\
         If a command is also a word of the list, type / before it.",
        all.count(),
        list.rules.length()
    ))?;
    while board.game().status() == Status::Playing {
        let is_hint = |line: &str| ["hint", "?"].iter().any(|name| common::is_command(line, name));
        let read = |line: &str| match list.parse(line) {
            Err(_) if is_hint(line) => Ok(None),
            word => word.map(Some),
        };
        let Some(word) = console.ask(read)? else { return Ok(()) };
        let Some(guess) = word else {
            let (left, hint) = (hints.left(&all, &board)?.count(), hints.hint(&all, &board)?);
            say(format_args!("{left} left; try {}", list.spell(hint)))?;
            continue;
        };
        if let Err(error) = board.play(guess) {
            warn(list.letters.explain(error));
            continue;
        }
        let clue = MarkedClue { guess, marks: mark(secret, guess) };
        say(row(&list, clue))?;
        if board.game().status() == Status::Playing {
            say(format_args!(
                "Turn {} of {TURNS}\n{}",
                board.game().turns() + 1,
                keyboard(&list, &board)
            ))?;
        }
    }
    say(match board.game().status() {
        Status::Won => format!("You win on turn {}.", board.game().turns()),
        _ => format!("You lose. The word was {}.", list.spell(secret.reveal())),
    })?;
    if has_review || console.offer(review::OFFER)? {
        review::show(&hints.review(&all, &board)?, |guess| list.spell(guess))?;
    }
    Ok(())
}

/// In a new game, call `Candidates::draw` instead. This example has its own method, because each
/// seed must keep giving the same word.
fn pick_secret(list: &WordList, source: &flags::Source) -> Result<Secret, Error> {
    if !matches!(source, flags::Source::Code(_)) {
        let index = fastrand::Rng::with_seed(source.seed()?).u32(..list.secrets.len() as u32);
        return Ok(list.secrets[index as usize]);
    }
    source.secret_by(list.rules, |text| {
        let secret = Secret::from_guess(list.rules, list.parse(text)?)?;
        if !list.secrets.contains(&secret) {
            return Err("it is in the list of guesses, but not in the list of secrets".into());
        }
        Ok(secret)
    })
}

/// The colour of a mark, as one of a terminal's 256 colours, and its letter.
fn look(mark: Option<Mark>) -> (u8, char) {
    match mark {
        Some(Mark::Strike) => (46, 'G'),
        Some(Mark::Ball) => (226, 'Y'),
        Some(Mark::Miss) => (244, '-'),
        None => (255, ' '),
    }
}

/// The word in colours. If the terminal has no colours, the marks are written beside the word.
fn row(list: &WordList, MarkedClue { guess, marks }: MarkedClue) -> String {
    if !is_coloured() {
        return format!("{} {marks}", list.spell(guess));
    }
    let tile = |(letter, mark): (char, _)| paint(&letter.to_string(), look(Some(mark)).0);
    list.spell(guess).chars().zip(marks).map(tile).collect()
}

/// Each letter in the colour of its best mark. If the terminal has no colours, the mark is written
/// after the letter.
fn keyboard(list: &WordList, board: &Board) -> String {
    let key = |symbol| {
        let (letter, (colour, mark)) = (list.letters.name(symbol)?, look(board.best_mark(symbol)));
        Some(if is_coloured() { paint(letter, colour) } else { format!("{letter}{mark} ") })
    };
    let keys: Vec<_> = list.rules.alphabet().symbols().filter_map(key).collect();
    keys.chunks(13).map(|row| row.concat().trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
