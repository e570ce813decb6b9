//! Whole games: how many turns a guesser takes, and how long its slowest hint does.

mod common;
#[path = "common/lists.rs"]
mod lists;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use common::mastermind;
use strikeball::solve::{Guesser, Strategy, Verdict};
use strikeball::words::{WordGame, WordList};
use strikeball::{Alphabet, Board, Candidates, Guess, HardMode, Repeats, Rules, Secret, Status};

/// `cargo bench` passes this flag. Without it, this is a test, and one game is enough.
fn is_test() -> bool {
    !std::env::args().any(|arg| arg == "--bench")
}

/// Plays the secrets of the first seeds, from `Candidates` where the game has them.
fn play(name: &str, rules: Rules, effort: Option<u64>, games: u32) {
    let games = if is_test() { 1 } else { games };
    let guesser = Guesser::new(Strategy::Entropy);
    let guesser = effort.map_or(guesser, |effort| guesser.with_effort(effort));
    let all = Candidates::new(rules).ok();
    let mut turns = 0;
    let mut slowest = Duration::ZERO;
    for seed in 0..games.into() {
        let mut board = Board::new(Secret::from_seed(rules, seed));
        let mut left = all.clone();
        while board.game().status() == Status::Playing {
            let start = Instant::now();
            let guess = match &left {
                Some(left) => guesser.with_seed(!seed).suggest(left),
                None => guesser.with_seed(!seed).suggest_from_clues(rules, board.clues()).unwrap(),
            };
            slowest = slowest.max(start.elapsed());
            let clue = board.play(guess).unwrap();
            left.iter_mut().for_each(|left| left.narrow(clue).unwrap());
        }
        turns += board.game().turns();
    }
    let mean = f64::from(turns) / f64::from(games);
    let effort = effort.map_or("none given".into(), |effort| effort.to_string());
    println!(
        "{name}, effort {effort}: {mean:.2} turns over {games} games, slowest hint {slowest:.1?}"
    );
}

/// The games of one way to choose guesses.
#[derive(Default)]
struct Tally {
    lost: usize,
    /// A lost game counts the turns that it had.
    turns: usize,
    /// The time of each choice.
    times: Vec<Duration>,
}

impl Tally {
    /// Plays every secret, and calls `choose` once for each position. `start` gives a new game against a
    /// secret. `play` plays a guess, and gives what the player sees, and the status.
    fn of<S, G, T: Clone>(
        secrets: impl Iterator<Item = S>,
        start: impl Fn(S) -> G,
        choose: impl Fn(&G) -> T,
        play: impl Fn(&mut G, T) -> (String, Status),
        mut finished: impl FnMut(&G),
    ) -> Self {
        let (mut tally, mut chosen) = (Self::default(), HashMap::new());
        for mut game in secrets.take(if is_test() { 1 } else { usize::MAX }).map(start) {
            let (mut seen, mut status) = (String::new(), Status::Playing);
            while status == Status::Playing {
                let guess = chosen.entry(seen.clone()).or_insert_with(|| {
                    let start = Instant::now();
                    let guess = choose(&game);
                    tally.times.push(start.elapsed());
                    guess
                });
                let answer;
                (answer, status) = play(&mut game, guess.clone());
                seen += &answer;
                tally.turns += 1;
            }
            tally.lost += usize::from(status == Status::Lost);
            finished(&game);
        }
        tally
    }

    fn report(mut self, name: &str) {
        let first = self.times.remove(0);
        let (Self { lost, turns, .. }, slowest) = (&self, self.times.iter().max());
        let slowest = slowest.copied().unwrap_or_default();
        println!(
            "{name}: {lost} lost, {turns} turns, first turn {first:.1?}, slowest later turn {slowest:.1?}"
        );
    }
}

fn play_codes_within_limits() {
    let guesser = Guesser::new(Strategy::Entropy);
    for (name, rules, limit) in
        [("4x6", Rules::MASTERMIND, 5), ("4-of-10", Rules::BULLS_AND_COWS, 7)]
    {
        let all = Candidates::new(rules).unwrap();
        let hint = |board: &Board| guesser.hint(&all, board).unwrap();
        let advise = |board: &Board| guesser.advise(&all, board).unwrap().guess();
        for (kind, choose) in [("hint", &hint as &dyn Fn(&Board) -> Guess), ("advise", &advise)] {
            let start = |secret| Board::new(secret).with_turn_limit(limit);
            let play = |board: &mut Board, guess| {
                (board.play(guess).unwrap().feedback.to_string(), board.game().status())
            };
            Tally::of(all.iter(), start, choose, play, |_| {})
                .report(&format!("{name}, by {kind}"));
        }
    }
}

fn play_words_within_limits() {
    let list = lists::english();
    for mode in [HardMode::Off, HardMode::KeepMarks] {
        let start =
            |word| WordGame::new(&list, word).unwrap().with_turn_limit(6).with_hard_mode(mode);
        let hint = |game: &WordGame| game.grid().hint().to_owned();
        Tally::of(list.answers(), start, hint, play_word, |_| {})
            .report(&format!("words, {mode}, by hint"));

        let (mut moves, mut faults) = (0, 0);
        let advise = |game: &WordGame| game.grid().advise().guess().to_owned();
        let tally = Tally::of(list.answers(), start, advise, play_word, |game| {
            let review = game.grid().review();
            moves += review.len();
            faults += review.iter().filter(|turn| turn.verdict() != Verdict::Best).count();
        });
        tally.report(&format!("words, {mode}, by advise"));
        println!("    the reviews of these games fault {faults} of {moves} moves");
    }
}

/// A helper that knows only how common each word is. It takes the most common words for the answers.
/// Their number was chosen on the even lines of the secrets, so the odd lines are a fair test.
fn help_with_unknown_answers() {
    const GUESSED_ANSWERS: usize = 4500;
    const LIMIT: u32 = 6;
    let count = |line: &str| line.split_once(' ').and_then(|(_, count)| count.parse::<u64>().ok());
    let mut lines = lists::real("frequencies").unwrap_or_else(|| lists::words(5000, 5, 'a', 26));
    lines.sort_by_key(|line| Reverse(count(line)));
    let words: Vec<_> = lines.iter().filter_map(|line| line.split(' ').next()).collect();
    let list = WordList::new(&words[..GUESSED_ANSWERS], &words).unwrap().with_common(&words);
    let secrets = lists::real("answers-2309").unwrap_or_else(|| lines[..2000].to_vec());
    for (half, name) in ["even", "odd"].into_iter().enumerate() {
        let games = secrets.iter().skip(half).step_by(2);
        let start = |word| WordGame::new(&list, word).unwrap().with_turn_limit(LIMIT);
        let advise = |game: &WordGame| game.grid().advise().guess().to_owned();
        let mut played = 0;
        let tally = Tally::of(games.map(String::as_str), start, advise, play_word, |_| played += 1);
        // As the peers do, this counts one more turn for a lost game.
        let mean = f64::from((tally.turns + tally.lost) as u32) / f64::from(played);
        tally.report(&format!("helper, {played} {name} lines, mean {mean:.4}"));
    }
}

#[expect(clippy::needless_pass_by_value, reason = "`Tally::of` gives the guess away")]
fn play_word(game: &mut WordGame, word: String) -> (String, Status) {
    (game.play(&word).unwrap().to_string(), game.status())
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name);
    if is_wanted("limits") {
        play_codes_within_limits();
        play_words_within_limits();
    }
    if is_wanted("helper") {
        help_with_unknown_answers();
    }
    for (name, rules) in
        [("4x6", Rules::MASTERMIND), ("5x8", mastermind(5, 8)), ("6x9", mastermind(6, 9))]
    {
        if is_wanted(name) {
            for effort in [Some(0), Some(3000), Some(100_000), Some(5_000_000), None] {
                play(name, rules, effort, if effort.is_some() { 2000 } else { 500 });
            }
        }
    }
    let ten_of_sixteen = Rules::new(10, Alphabet::radix(16), Repeats::Never);
    for (name, rules) in
        [("8x12", mastermind(8, 12)), ("10-of-16", ten_of_sixteen), ("10x36", mastermind(10, 36))]
    {
        if is_wanted(name) {
            play(name, rules, None, 200);
        }
    }
}
