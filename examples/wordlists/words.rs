//! A game like Wordle, over any list of words, with a mark for each letter, a keyboard, hard mode,
//! hints and a review.

#[path = "../common/advice.rs"]
mod advice;
#[path = "../common/mod.rs"]
mod common;
mod list;

use std::process::ExitCode;

use common::console::{Console, is_coloured, paint, say};
use common::{Error, flags};
use lexopt::ValueExt;
use strikeball::words::{Grid, Row, WordGame, WordList};
use strikeball::{HardMode, Mark, Status};

const TURNS: u32 = 6;
const USAGE: &str = "usage: words [--secret WORD | --seed N] [FLAGS]
  --hard               keep each green letter in place, and use each yellow one
  --review             after the game, review it without asking
  --list FILE          play the words in FILE, in any alphabet; without it,
                       play the five-digit primes
  --guesses FILE       also accept the words in FILE as guesses
  --length N           play the words of this length, not the most common one";

fn main() -> ExitCode {
    common::run(&format!("{USAGE}\n{}", list::USAGE), parse, play)
}

#[derive(Default)]
struct Options {
    source: flags::Source,
    mode: HardMode,
    lists: list::Lists,
    has_review: bool,
}

fn parse(mut args: lexopt::Parser) -> Result<Options, Error> {
    let mut options = Options::default();
    while let Some(flag) = flags::next(&mut args)? {
        match flag.as_str() {
            "hard" => options.mode = HardMode::KeepMarks,
            "length" => options.lists.length = Some(args.value()?.parse()?),
            "review" => options.has_review = true,
            _ if options.lists.take(&flag, &mut args)? => {}
            _ => options.source.take(&flag, &mut args)?,
        }
    }
    if options.lists.length.is_some() && options.lists.secrets.is_none() {
        return Err("--length goes only with --list".into());
    }
    Ok(options)
}

fn play(Options { source, mode, lists, has_review }: Options) -> Result<(), Error> {
    let list = lists.read()?;
    let mut game = new_game(&list, &source)?.with_turn_limit(TURNS).with_hard_mode(mode);
    let kind = if lists.secrets.is_some() { "words" } else { "primes" };
    let mut console = Console::open(format_args!(
        "Find one of {} {kind} of length {} in {TURNS} turns, or type hint.\n\
         Green or G: right place. Yellow or Y: wrong place. Grey or -: no match.\n\
         If a command is also a word of the list, type / before it.",
        list.answers().len(),
        list.length()
    ))?;
    while game.status() == Status::Playing {
        let Some(reply) = console.ask(|line| obey(line, &list, &mut game))? else { return Ok(()) };
        say(reply)?;
    }
    say(match game.status() {
        Status::Won => format!("You win on turn {}.", game.grid().rows().len()),
        _ => format!("You lose. The word was {}.", game.secret()),
    })?;
    if has_review || console.offer(advice::OFFER)? {
        advice::show_review(game.grid().review())?;
    }
    Ok(())
}

/// Plays a line that was typed, and gives the reply.
fn obey(line: &str, list: &WordList, game: &mut WordGame) -> Result<String, Error> {
    if list.find(line).is_err() && ["hint", "?"].iter().any(|it| common::is_command(line, it)) {
        return Ok(format!("{} left. Hint: {}", game.grid().left().len(), game.grid().advise()));
    }
    game.play(line)?;
    let row = row(list, game.grid().rows().last().ok_or("no word was played")?)?;
    if game.status() != Status::Playing {
        return Ok(row);
    }
    let turn = game.grid().rows().len() + 1;
    Ok(format!("{row}\nTurn {turn} of {TURNS}\n{}", keyboard(list, game.grid())))
}

/// In a new program, call `WordList::deal`. This example has its own method, because each seed must
/// keep giving the same word.
fn new_game(list: &WordList, source: &flags::Source) -> Result<WordGame, Error> {
    if let flags::Source::Code(word) = source {
        return WordGame::new(list, word).map_err(|error| format!("--secret: {error}").into());
    }
    let mut words: Vec<_> = list.answers().collect();
    words.sort_by_cached_key(|word| word.replace('ς', "σ").replace(['\u{200c}', '\u{200d}'], ""));
    let index = fastrand::Rng::with_seed(source.seed()?).u32(..words.len() as u32);
    Ok(WordGame::new(list, words[index as usize])?)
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

/// The tiles in colours. If the terminal has no colours, the marks are written beside the word, and
/// so are the tiles if they are not simply its characters.
fn row(list: &WordList, Row { word, marks, .. }: Row<'_>) -> Result<String, Error> {
    let tiles = list.written_tiles(word)?;
    if is_coloured() {
        let tile = |(tile, mark)| paint(tile, look(Some(mark)).0);
        Ok(tiles.into_iter().zip(marks).map(tile).collect())
    } else if tiles.iter().copied().eq(word.matches(|_| true)) {
        Ok(format!("{word} {marks}"))
    } else {
        Ok(format!("{word} {marks} ({})", tiles.join(" ")))
    }
}

/// Each letter in the colour of its best mark. If the terminal has no colours, the mark is written
/// after the letter. Of a large alphabet, it shows only the letters that have been played.
fn keyboard(list: &WordList, grid: &Grid) -> String {
    let is_small = list.letters().count() <= 64;
    let key = |letter| {
        let best = grid.best_mark(letter);
        let (colour, mark) = look(best);
        let key = if is_coloured() { paint(letter, colour) } else { format!("{letter}{mark} ") };
        (is_small || best.is_some()).then_some(key)
    };
    let keys: Vec<_> = list.letters().filter_map(key).collect();
    keys.chunks(13).map(|row| row.concat().trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
