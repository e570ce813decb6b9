//! Mastermind with its own pegs, hard mode, hints, undo, a review, a daily puzzle and a save file.

#[path = "../common/advice.rs"]
mod advice;
#[path = "../common/mod.rs"]
mod common;
mod save;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::UNIX_EPOCH;

use common::console::{Console, paint, say};
use common::{Error, flags};
use strikeball::solve::Guesser;
use strikeball::{
    Board, Candidates, Clue, Guess, HardMode, Palette, Repeats, Rules, Secret, Status,
};

/// Their order decides which secret a seed or a day gives. Never change it.
const PEGS: Palette<'_> = Palette::new(&[
    &["B", "blue", "🔵"],
    &["G", "green", "🟢"],
    &["O", "orange", "🟠"],
    &["P", "purple", "🟣"],
    &["R", "red", "🔴"],
    &["Y", "yellow", "🟡"],
]);
/// The colour of each peg, as one of a terminal's 256 colours.
const COLOURS: [u8; 6] = [39, 46, 208, 171, 196, 226];
const RULES: Rules = Rules::new(4, PEGS.alphabet(), Repeats::Anywhere);
const TURNS: u32 = 10;

const USAGE: &str = "usage: mastermind [--daily | --secret CODE | --seed N] [FLAGS]
  --daily      play the puzzle of the day (UTC)
  --hard       every guess must be one that could be the secret
  --save FILE  save the game in FILE, and resume an unfinished one from there
  --review     after the game, review it without asking";

const HELP: &str = "Find my 4 pegs in 10 turns: red, green, blue, yellow, orange or purple.
Type them as rgby, or as red green blue yellow. Colours may repeat.
Black: right colour in the right place. White: right colour in the wrong place.
Type hint for the best guess, or undo to take back a turn.";

fn main() -> ExitCode {
    common::run(USAGE, parse, play)
}

struct Options {
    secret: Secret,
    is_hard: bool,
    has_review: bool,
    file: Option<PathBuf>,
}

fn parse(mut args: lexopt::Parser) -> Result<Options, Error> {
    let mut source = flags::Source::default();
    let mut is_hard = false;
    let mut has_review = false;
    let mut file = None;
    while let Some(flag) = flags::next(&mut args)? {
        match flag.as_str() {
            // In a new game, call `Candidates::deal`. Here each day must keep its secret.
            "daily" => source.set(flags::Source::Seed(UNIX_EPOCH.elapsed()?.as_secs() / 86_400))?,
            "hard" => is_hard = true,
            "review" => has_review = true,
            "save" => file = Some(args.value()?.into()),
            _ => source.take(&flag, &mut args)?,
        }
    }
    Ok(Options { secret: source.secret_by(RULES, read_secret)?, is_hard, has_review, file })
}

fn read_secret(text: &str) -> Result<Secret, Error> {
    Ok(Secret::from_guess(RULES, PEGS.parse(RULES, text)?)?)
}

fn play(Options { secret, is_hard, has_review, file }: Options) -> Result<(), Error> {
    let stored = file.as_deref().map(save::load).transpose()?.flatten();
    let unfinished = stored.filter(|board| board.game().status() == Status::Playing);
    let is_resumed = unfinished.is_some();
    let mut board = unfinished.unwrap_or_else(|| Board::new(secret).with_turn_limit(TURNS));
    if is_hard {
        board = board.with_hard_mode(HardMode::Consistent);
    }
    let store = |board: &Board| file.as_deref().map_or(Ok(()), |file| save::store(board, file));
    store(&board)?;

    let mut console = Console::open(HELP)?;
    if is_resumed {
        say("Resuming the saved game.")?;
    }
    let all = Candidates::new(RULES)?;
    let mut so_far = Board::new(board.game().secret());
    for clue in board.clues() {
        so_far.play(clue.guess)?;
        say(last_row(&all, &so_far)?)?;
    }
    while board.game().status() == Status::Playing {
        let Some(reply) = console.ask(|line| obey(line, &all, &mut board))? else { return Ok(()) };
        store(&board)?;
        say(reply)?;
    }
    say(match board.game().status() {
        Status::Won => format!("You win on turn {}.", board.game().turns()),
        _ => format!("You lose. The secret was {}.", pegs(board.game().secret().reveal())),
    })?;
    if has_review || console.offer(advice::OFFER)? {
        let review = Guesser::default().review(&all, &board)?;
        advice::show_review(review.into_iter().map(|turn| turn.map(pegs)))?;
    }
    Ok(())
}

/// Plays a line that was typed, and gives the reply.
fn obey(line: &str, all: &Candidates, board: &mut Board) -> Result<String, Error> {
    if common::is_command(line, "undo") {
        let clue = board.undo().ok_or("there is no turn to take back")?;
        return Ok(format!("Took back {}.", pegs(clue.guess)));
    } else if common::is_command(line, "hint") {
        return Ok(format!("Hint: {}", Guesser::default().advise(all, board)?.map(pegs)));
    }
    board.play(PEGS.parse(RULES, line)?).map_err(|error| PEGS.explain(error).to_string())?;
    last_row(all, board)
}

fn last_row(all: &Candidates, board: &Board) -> Result<String, Error> {
    let turn = board.clues().len();
    let Clue { guess, feedback } = board.clues()[turn - 1];
    let black = feedback.strikes();
    let white = feedback.balls();
    let left = Guesser::default().left(all, board)?.count();
    let secrets = if left == 1 { "secret" } else { "secrets" };
    Ok(format!("{turn:>2}  {}  {black} black, {white} white  {left} {secrets} left", pegs(guess)))
}

fn pegs(code: Guess) -> String {
    let peg = |symbol| Some(paint(PEGS.name(symbol)?, COLOURS[usize::from(symbol)]));
    code.symbols().filter_map(peg).collect::<Vec<_>>().join(" ")
}
