//! Whole games: how many turns a guesser takes, and how long its slowest hint does.

mod common;

use std::time::{Duration, Instant};

use common::mastermind;
use strikeball::solve::{Guesser, Strategy};
use strikeball::{Alphabet, Board, Candidates, Repeats, Rules, Secret, Status};

/// Plays the secrets of the first seeds, from `Candidates` where the game has them.
fn play(name: &str, rules: Rules, effort: Option<u64>, games: u32) {
    // `cargo bench` passes this flag. Without it, this is a test, and one game is enough.
    let games = if std::env::args().any(|arg| arg == "--bench") { games } else { 1 };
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

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name);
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
