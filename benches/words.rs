//! Word games: against a `Guesser` on the same words, on lists that have no codes, and as a list
//! grows.

mod common;
#[path = "common/lists.rs"]
mod lists;

use std::hint::black_box;
use std::time::Duration;

use criterion::{BatchSize, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use lists::{english, real, words};
use strikeball::solve::{Guesser, Strategy};
use strikeball::words::{Grid, Spelling, WordGame, WordList};
use strikeball::{Board, Candidates, HardMode, Rules, Secret};

/// The list has about as many answers and guesses as Wordle's.
fn beside_a_guesser(criterion: &mut Criterion) {
    let words = words(13_000, 5, 'a', 26);
    let list = WordList::new(&words[..2300], &words).unwrap();
    let codes = list.codes().unwrap();
    let all = codes.secrets();
    let hints = Guesser::new(Strategy::Entropy).with_marks().with_guesses(codes.guesses());
    let mut game = WordGame::new(&list, &words[0]).unwrap().with_hard_mode(HardMode::KeepMarks);
    let secret = Secret::from_guess(all.rules(), codes.code(game.secret()).unwrap()).unwrap();
    let mut board = Board::new(secret).with_hard_mode(HardMode::KeepMarks);
    for turn in 1..=3 {
        let mut group = criterion.benchmark_group(format!("words/hint {turn}"));
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("grid", |bencher| bencher.iter(|| black_box(game.grid()).hint()));
        group.bench_function("guesser", |bencher| bencher.iter(|| hints.hint(all, &board)));
        let word = words[1..].iter().find(|word| game.play(word).is_ok()).unwrap();
        board.play(codes.code(word).unwrap()).unwrap();
    }
}

/// Advice and reviews with an empty memory. Their unit of time is the first hint, so that is measured
/// beside them. The bench `server` measures them with the memory.
fn advice(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("words/advice");
    group.sampling_mode(SamplingMode::Flat);
    let list = english();
    group.bench_function("first hint", |bencher| bencher.iter(|| Grid::new(&list).hint().len()));
    for mode in [HardMode::Off, HardMode::KeepMarks] {
        let start = || Grid::new(&english()).with_turn_limit(6).with_hard_mode(mode);
        group.bench_function(format!("first turn, {mode}"), |bencher| {
            bencher.iter_batched_ref(
                start,
                |grid| grid.advise().outlook(),
                BatchSize::PerIteration,
            );
        });
    }

    let mut board =
        Board::new(Secret::parse(Rules::MASTERMIND, "3632").unwrap()).with_turn_limit(10);
    for guess in ["1122", "1344", "3526", "1462", "3632"] {
        board.play_str(guess).unwrap();
    }
    let review = || Guesser::default().review(&Candidates::new(Rules::MASTERMIND).unwrap(), &board);
    group.bench_function("review, 4x6", |bencher| bencher.iter(review));
}

/// The throughput is in pairs of words, so that each list can be compared with the English one.
fn first_hints(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("words/first hint");
    group.sampling_mode(SamplingMode::Flat);
    let (list, pairs) = (english(), |answers: usize, guesses: usize| {
        Throughput::Elements((answers * guesses) as u64)
    });
    group.throughput(pairs(list.answers().len(), list.codes().unwrap().guesses().len()));
    group.bench_function("english", |bencher| bencher.iter(|| Grid::new(&list).hint().len()));
    for (name, made_up) in [
        ("kana", words(8000, 5, '一', 145)),
        ("french-12", words(8000, 12, 'a', 26)),
        ("idioms", words(26_000, 4, '一', 4500)),
    ] {
        let grid = Grid::new(&WordList::new(real(name).unwrap_or(made_up), [""]).unwrap());
        group.throughput(pairs(grid.left().len(), grid.left().len()));
        group.bench_function(name, |bencher| bencher.iter(|| black_box(&grid).hint()));
    }
}

fn growth(criterion: &mut Criterion) {
    for count in [13_000, 130_000] {
        let mut group = criterion.benchmark_group(format!("words/{count}"));
        group.sampling_mode(SamplingMode::Flat);
        let words = words(count, 7, 'a', 26);
        let keyboard = Spelling::keyboard(('a'..='z').map(String::from));
        for (name, spelling) in [("", None), (", with a keyboard", Some(&keyboard))] {
            let load = || match spelling {
                None => WordList::new(black_box(&words), [""]).unwrap(),
                Some(spelling) => {
                    WordList::with_spelling(black_box(&words), [""], spelling).unwrap()
                }
            };
            group.bench_function(format!("load{name}"), |bencher| bencher.iter(load));
            let mut game = WordGame::new(&load(), &words[0]).unwrap();
            let mut typed = words[1..].iter().cycle();
            group.bench_function(format!("play{name}"), |bencher| {
                bencher.iter(|| (game.play(typed.next().unwrap()), game.undo()));
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = common::quick().sample_size(10).measurement_time(Duration::from_millis(500));
    targets = beside_a_guesser, first_hints, advice, growth
}
criterion_main!(benches);
