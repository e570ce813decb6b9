//! Whole games: how many turns a guesser takes, and how long its slowest hint does.

mod common;
#[path = "common/lists.rs"]
mod lists;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use common::mastermind;
use strikeball::solve::{Guesser, Strategy};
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

/// A game with a turn limit and a fixed first guess.
#[derive(Clone, Copy)]
struct Limited<'a> {
    all: &'a Candidates,
    guesser: Guesser<'a>,
    mode: HardMode,
    opening: Guess,
    limit: u32,
}

impl Limited<'_> {
    /// Plays every secret by hints, and then by planned hints. A lost game is played on to its end.
    fn compare(self, name: &str) {
        for (kind, choose) in
            [("hint", Guesser::hint as fn(_, &_, &_) -> _), ("planned_hint", Guesser::planned_hint)]
        {
            let (mut lost, mut turns, mut chosen) = (0, 0, HashMap::new());
            // For each position: its time, and that time divided by the time of a hint.
            let (mut slowest, mut ratios) = (Duration::ZERO, Vec::new());
            for secret in self.all.iter().take(if is_test() { 1 } else { usize::MAX }) {
                let mut board =
                    Board::new(secret).with_hard_mode(self.mode).with_turn_limit(self.limit);
                board.play(self.opening).unwrap();
                while board.game().status() != Status::Won {
                    if board.game().status() == Status::Lost {
                        (board, lost) = (board.with_turn_limit(u32::MAX), lost + 1);
                    }
                    let left = self.guesser.left(self.all, &board).unwrap();
                    let position = (board.clues().to_vec(), left.iter().next());
                    let guess = *chosen.entry(position).or_insert_with(|| {
                        let start = Instant::now();
                        let guess: Guess = choose(self.guesser, self.all, &board).unwrap();
                        let time = start.elapsed();
                        self.guesser.hint(self.all, &board).unwrap();
                        ratios.push(time.div_duration_f64(start.elapsed().saturating_sub(time)));
                        slowest = slowest.max(time);
                        guess
                    });
                    board.play(guess).unwrap();
                }
                turns += board.game().turns();
            }
            ratios.sort_by(f64::total_cmp);
            let median = ratios.get(ratios.len() / 2).unwrap_or(&0.0);
            println!(
                "{name}, by {kind}: {lost} lost, {turns} turns, slowest {slowest:.1?}, median {median:.2}x a hint"
            );
        }
    }
}

fn play_within_limits() {
    let (guesser, mode) = (Guesser::new(Strategy::Entropy), HardMode::Off);
    for (name, rules, opening, limit) in
        [("4x6", Rules::MASTERMIND, "1234", 5), ("4-of-10", Rules::BULLS_AND_COWS, "0123", 7)]
    {
        let (all, opening) =
            (&Candidates::new(rules).unwrap(), Guess::parse(rules, opening).unwrap());
        Limited { all, guesser, mode, opening, limit }.compare(name);
    }
    let list = lists::english();
    let codes = list.codes().unwrap();
    let (all, guesser) = (codes.secrets(), guesser.with_marks().with_guesses(codes.guesses()));
    let start = Instant::now();
    let first_hint = guesser.suggest(all);
    println!("words, the first hint: {:.1?}", start.elapsed());
    for (word, mode) in
        [("salet", HardMode::Off), ("salet", HardMode::KeepMarks), ("crane", HardMode::KeepMarks)]
    {
        let opening = codes.code(word).unwrap_or(first_hint);
        let name = format!("words, {}, hard mode {mode}", codes.word(opening).unwrap());
        Limited { all, guesser, mode, opening, limit: 6 }.compare(&name);
    }
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name);
    if is_wanted("limits") {
        play_within_limits();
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
