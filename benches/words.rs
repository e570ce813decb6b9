//! Word games on made-up lists: against a `Guesser` on the same words, on lists that are too large
//! for one, and as a list grows.

mod common;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use rand_chacha::ChaCha8Rng;
use strikeball::rand_core::{Rng, SeedableRng};
use strikeball::solve::{Guesser, Strategy};
use strikeball::words::{Grid, WordGame, WordList};
use strikeball::{Board, HardMode, Secret};

/// Random words in which, as in a language, some letters are much more common than others.
fn words(count: usize, length: usize, first: char, letters: u32) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut letter = || {
        let end = 1 + rng.next_u32() % letters;
        char::from_u32(u32::from(first) + rng.next_u32() % end).unwrap()
    };
    (0..count).map(|_| (0..length).map(|_| letter()).collect()).collect()
}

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
    let mut group = criterion.benchmark_group("words/review");
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("grid", |bencher| bencher.iter(|| black_box(game.grid()).review()));
    group.bench_function("guesser", |bencher| bencher.iter(|| hints.review(all, &board)));
}

fn without_codes(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("words/first hint");
    group.sampling_mode(SamplingMode::Flat);
    for (name, words) in
        [("145 letters", words(8000, 5, '一', 145)), ("length 12", words(8000, 12, 'a', 26))]
    {
        let grid = Grid::new(&WordList::new(&words, [""]).unwrap());
        group.bench_function(name, |bencher| bencher.iter(|| black_box(&grid).hint()));
    }
}

fn growth(criterion: &mut Criterion) {
    for count in [13_000, 130_000] {
        let mut group = criterion.benchmark_group(format!("words/{count}"));
        group.sampling_mode(SamplingMode::Flat);
        let words = words(count, 7, 'a', 26);
        let load = || WordList::new(black_box(&words), [""]).unwrap();
        group.bench_function("load", |bencher| bencher.iter(load));
        let mut game = WordGame::new(&load(), &words[0]).unwrap();
        let mut typed = words[1..].iter().cycle();
        group.bench_function("play", |bencher| {
            bencher.iter(|| (game.play(typed.next().unwrap()), game.undo()));
        });
    }
}

criterion_group! {
    name = benches;
    config = common::quick().sample_size(10).measurement_time(Duration::from_millis(500));
    targets = beside_a_guesser, without_codes, growth
}
criterion_main!(benches);
