//! One guess against every secret of a game. The guess changes with each iteration, and throughput
//! is in secrets.

mod common;

use std::hint::black_box;

use common::{GAMES, naive, peer, symbols};
use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use strikeball::{Candidates, Clue, Repeats, Rules, Secret, score};

/// Clues for a first turn. Each answer is as common here as in real games.
fn clues(rules: Rules) -> Vec<Clue> {
    let clue = |seed| {
        let guess = Secret::from_seed(rules, seed).reveal();
        Clue { guess, feedback: score(Secret::from_seed(rules, !seed), guess) }
    };
    (0..64).map(clue).collect()
}

/// Runs the three jobs with a function that scores one secret at a time.
fn one_by_one<S>(
    criterion: &mut Criterion,
    (game, rules): (&str, Rules),
    name: &str,
    secrets: &[S],
    judge: impl Fn(&S, &[u8]) -> (usize, usize),
) {
    let clues: Vec<_> = clues(rules).iter().map(|c| (symbols(c.guess), c.feedback)).collect();
    let mut clues = clues.iter().cycle().map(black_box);
    let mut out = Vec::new();
    for job in ["score_into", "partition", "narrow"] {
        let mut group = criterion.benchmark_group(format!("{job}/{game}"));
        group.throughput(Throughput::Elements(rules.secret_count()));
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let (guess, feedback) = clues.next().unwrap();
                let answers = secrets.iter().map(|secret| judge(secret, guess));
                match job {
                    "score_into" => {
                        out.clear();
                        black_box(&mut out).extend(answers);
                    }
                    "partition" => {
                        let mut sizes = [[0_u32; 6]; 6];
                        answers.for_each(|(strikes, balls)| sizes[strikes][balls] += 1);
                        black_box(sizes);
                    }
                    _ => {
                        let wanted = (feedback.strikes().into(), feedback.balls().into());
                        let kept = secrets.iter().zip(answers).filter(|pair| pair.1 == wanted);
                        black_box(kept.map(|pair| pair.0).collect::<Vec<_>>());
                    }
                }
            });
        });
    }
}

fn bulk(criterion: &mut Criterion) {
    for (game, rules) in GAMES {
        let all = Candidates::new(rules).unwrap();
        let clues = clues(rules);
        let mut clues = clues.iter().cycle().map(|&clue| black_box(clue));
        let mut bench = |job: &str, run: &mut dyn FnMut(&mut criterion::Bencher<'_>)| {
            let mut group = criterion.benchmark_group(format!("{job}/{game}"));
            group.throughput(Throughput::Elements(rules.secret_count()));
            group.bench_function("strikeball", run);
        };
        let mut out = Vec::new();
        bench("score_into", &mut |bencher| {
            bencher.iter(|| all.score_into(clues.next().unwrap().guess, black_box(&mut out)));
        });
        bench("partition", &mut |bencher| {
            bencher.iter(|| all.partition(clues.next().unwrap().guess));
        });
        // The time includes compacting the remaining secrets and freeing the old set, but not the
        // clone.
        bench("narrow", &mut |bencher| {
            let narrow = |set: &mut Candidates| set.narrow(clues.next().unwrap()).unwrap();
            bencher.iter_batched_ref(|| all.clone(), narrow, BatchSize::PerIteration);
        });

        let plain: Vec<_> = all.iter().map(|secret| symbols(secret.reveal())).collect();
        one_by_one(criterion, (game, rules), "naive", &plain, |s, g| naive::multiset(s, g));
        if rules.repeats() == Repeats::Never {
            let hosts: Vec<_> = all.iter().map(peer).collect();
            let judge = |host: &bulls_and_cows::Host<u8>, guess: &[u8]| host.answer(guess).unwrap();
            one_by_one(criterion, (game, rules), "bulls-and-cows", &hosts, judge);
        }
    }
}

criterion_group! {
    name = benches;
    config = common::quick();
    targets = bulk
}
criterion_main!(benches);
