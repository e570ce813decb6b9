//! Hints and whole trees, and how the bulk operations grow with the game.

mod common;

use std::hint::black_box;
use std::time::Duration;

use common::{GAMES, mastermind};
use criterion::{BatchSize, Criterion, SamplingMode, criterion_group, criterion_main};
use strikeball::solve::{Deduction, Guesser, Planner, Strategy};
use strikeball::{
    Alphabet, Board, Candidates, Clue, Guess, HardMode, MarkedClue, Repeats, Rules, Secret, mark,
    score,
};

fn trees(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tree");
    group.sampling_mode(SamplingMode::Flat);
    for (name, rules) in GAMES {
        let all = Candidates::new(rules).unwrap();
        group.bench_function(format!("minimax/{name}"), |bencher| {
            bencher.iter(|| Planner::new(black_box(&all)).greedy(Strategy::Minimax).unwrap());
        });
    }
    let four_of_nine = Rules::new(4, Alphabet::NONZERO_DIGITS, Repeats::Never);
    for (name, rules) in [GAMES[1], ("4-of-9", four_of_nine), GAMES[0]] {
        let all = Candidates::new(rules).unwrap();
        group.bench_function(format!("optimal/{name}"), |bencher| {
            bencher.iter(|| Planner::new(black_box(&all)).optimal().unwrap());
        });
    }
}

fn growth(criterion: &mut Criterion) {
    let games = [
        GAMES[1],
        GAMES[0],
        GAMES[2],
        ("6x8", mastermind(6, 8)),
        ("7x8", mastermind(7, 8)),
        ("8x8", mastermind(8, 8)),
        ("10-of-10", Rules::new(10, Alphabet::DIGITS, Repeats::Never)),
        ("5x26", Rules::new(5, Alphabet::LETTERS, Repeats::Anywhere)),
    ];
    for (name, rules) in games {
        let mut group = criterion.benchmark_group(format!("growth/{name}"));
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("new", |bencher| bencher.iter(|| Candidates::new(black_box(rules))));

        let all = Candidates::new(rules).unwrap();
        let guess = Secret::from_seed(rules, 1).reveal();
        let clue = Clue { guess, feedback: score(Secret::from_seed(rules, 2), guess) };
        group.bench_function("narrow", |bencher| {
            let narrow = |set: &mut Candidates| set.narrow(black_box(clue)).unwrap();
            bencher.iter_batched_ref(|| all.clone(), narrow, BatchSize::PerIteration);
        });

        // Entropy is the slowest strategy, and the second turn cannot use symmetry.
        let mut left = all.clone();
        left.narrow(clue).unwrap();
        for (turn, set) in [("first", &all), ("second", &left)] {
            group.bench_function(format!("suggest {turn}"), |bencher| {
                bencher.iter(|| Guesser::new(Strategy::Entropy).suggest(black_box(set)));
            });
        }
    }
}

fn lists(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("list");
    group.sampling_mode(SamplingMode::Flat);
    let words: Vec<_> = (0..130_000).map(|seed| Secret::from_seed(common::WORDLE, seed)).collect();
    let list =
        |count| Candidates::from_secrets(common::WORDLE, words[..count].iter().copied()).unwrap();
    for count in [13_000, 130_000] {
        group.bench_function(format!("from_secrets/{count}"), |bencher| {
            bencher.iter(|| list(black_box(count)));
        });
    }
    let left = list(2300);
    let guesses: Vec<_> = words[..13_000].iter().map(|word| word.reveal()).collect();
    let by_counts = Guesser::new(Strategy::Entropy).with_guesses(&guesses);
    for (name, guesser) in [("counts", by_counts), ("marks", by_counts.with_marks())] {
        group.bench_function(format!("suggest by {name}"), |bencher| {
            bencher.iter(|| guesser.suggest(black_box(&left)));
        });
        group.bench_function(format!("rank by {name}"), |bencher| {
            bencher.iter(|| guesser.rank(black_box(&left)));
        });
        group.bench_function(format!("rate by {name}"), |bencher| {
            bencher.iter(|| guesser.rate(&left, black_box(guesses[0])));
        });
    }
    group.bench_function("partition by counts", |bencher| {
        bencher.iter(|| left.partition(black_box(guesses[0])));
    });
    group.bench_function("partition by marks", |bencher| {
        bencher.iter(|| left.partition_marked(black_box(guesses[0])));
    });
}

/// Every `step`-th five-digit prime as the secrets, and all of them as the guesses.
fn primes(step: usize) -> (Candidates, Vec<Guess>) {
    let rules = mastermind(5, 10);
    let is_prime = |&n: &u64| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
    let primes = (10_000..100_000).filter(is_prime).filter_map(|n| Secret::nth(rules, n));
    let secrets = Candidates::from_secrets(rules, primes.clone().step_by(step)).unwrap();
    (secrets, primes.map(Secret::reveal).collect())
}

/// Plans by marks for every sixteenth five-digit prime, with all of them as guesses, and hints from
/// marked clues.
fn marks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("marks");
    group.sampling_mode(SamplingMode::Flat);
    let (secrets, guesses) = primes(16);
    let planner = || Planner::new(black_box(&secrets)).with_marks().with_guesses(&guesses);
    group.bench_function("greedy/primes", |bencher| {
        bencher.iter(|| planner().greedy(Strategy::Entropy));
    });
    group.bench_function("optimal/primes", |bencher| bencher.iter(|| planner().optimal()));

    let rules = mastermind(10, 36);
    let entropy = Guesser::new(Strategy::Entropy);
    let mut clues = Vec::new();
    for turn in 1..=5 {
        let hint = || entropy.suggest_from_marked_clues(rules, black_box(&clues)).unwrap();
        group.bench_function(format!("clues/10x36/turn {turn}"), |bencher| bencher.iter(hint));
        let guess = hint();
        clues.push(MarkedClue { guess, marks: mark(Secret::from_seed(rules, 1), guess) });
    }
}

/// Hints from a board, beside `suggest` on candidates that are already narrowed. The
/// board has six turns of the five-digit primes.
fn boards(criterion: &mut Criterion) {
    let (all, listed) = primes(4);
    let guesser = Guesser::new(Strategy::Entropy).with_marks().with_guesses(&listed);
    for mode in [HardMode::Off, HardMode::KeepMarks] {
        let mut group = criterion.benchmark_group(format!("board/{mode}"));
        group.sampling_mode(SamplingMode::Flat);
        let mut board = Board::new(all.draw(1)).with_hard_mode(mode);
        let mut turns = Vec::new();
        for skipped in (0..6).rev() {
            turns.push((board.clone(), guesser.left(&all, &board).unwrap()));
            let is_open =
                |&&guess: &&Guess| guess != all.draw(1).reveal() && board.check(guess).is_ok();
            let guess = listed.iter().filter(is_open).cycle().nth(skipped * 999);
            board.play(*guess.unwrap()).unwrap();
        }
        group.bench_function("suggest", |bencher| {
            bencher.iter(|| turns.iter().map(|(_, left)| guesser.suggest(left)).max());
        });
        group.bench_function("hint", |bencher| {
            bencher.iter(|| turns.iter().flat_map(|(board, _)| guesser.hint(&all, board)).max());
        });
    }
}

/// The middle of a game, where clues are many and secrets that fit are hard to find.
fn large_games(criterion: &mut Criterion) {
    for (name, rules, turns) in [("8x12", mastermind(8, 12), 4), ("10x36", mastermind(10, 36), 10)]
    {
        let mut group = criterion.benchmark_group(format!("clues/{name}"));
        group.sampling_mode(SamplingMode::Flat);
        let guesser = Guesser::new(Strategy::Entropy);
        let mut clues = Vec::new();
        for _ in 0..turns {
            let guess = guesser.suggest_from_clues(rules, &clues).unwrap();
            clues.push(Clue { guess, feedback: score(Secret::from_seed(rules, 1), guess) });
        }
        group.bench_function("deduce one", |bencher| {
            bencher.iter(|| Deduction::new(rules, black_box(&clues)).next());
        });
        group.bench_function("suggest", |bencher| {
            bencher.iter(|| guesser.suggest_from_clues(rules, black_box(&clues)));
        });
    }
}

criterion_group! {
    name = benches;
    config = common::quick().sample_size(10).measurement_time(Duration::from_millis(500));
    targets = trees, growth, lists, marks, boards, large_games
}
criterion_main!(benches);
