//! A server's day: it reviews many games with one secret, on one list and at the default effort.
//!
//! Times are in units of the first `hint` for the same list, so that they compare across processors.

#[path = "common/lists.rs"]
mod lists;

use std::collections::HashSet;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use strikeball::Status;
use strikeball::rand_core::{Rng, SeedableRng};
use strikeball::words::{Grid, WordGame, WordList};

const OPENINGS: usize = 200;
const TURNS: u32 = 6;

fn time<T>(job: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(job());
    start.elapsed()
}

/// Games like those of people. The opening of rank `r` is played in proportion to `1 / r`, and each
/// later guess is an answer that fits the marks.
fn games_of_a_day(list: &WordList, count: usize) -> Vec<WordGame> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut below = |end: usize| rng.next_u32() as usize % end;
    let openings: Vec<_> = (1..=OPENINGS)
        .flat_map(|rank| vec![list.deal(1, rank as u64); 10 * OPENINGS / rank])
        .collect();
    let play = |_| {
        let mut game = WordGame::new(list, list.deal(2, 0)).unwrap().with_turn_limit(TURNS);
        game.play(openings[below(openings.len())]).unwrap();
        while game.status() == Status::Playing {
            let left = game.grid().left();
            let word = left[below(left.len())].to_owned();
            game.play(&word).unwrap();
        }
        game
    };
    (0..count).map(play).collect()
}

/// The time in which this many threads review a day's games, on a new list.
fn review_on_threads(threads: usize, count: usize) -> Duration {
    let (games, next) = (games_of_a_day(&lists::english(), count), AtomicUsize::new(0));
    let work = || {
        while let Some(game) = games.get(next.fetch_add(1, Ordering::Relaxed)) {
            black_box(game.grid().review());
        }
    };
    time(|| thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work)))))
}

fn main() {
    // `cargo bench` passes this flag. Without it, this is a test, and a few games are enough.
    let count: u32 = if std::env::args().any(|arg| arg == "--bench") { 10_000 } else { 2 };
    let start = || Grid::new(&lists::english()).with_turn_limit(TURNS);
    let grid = start();
    let unit = (0..9).map(|_| time(|| grid.hint())).min().unwrap();
    let report = |name: &str, time: Duration| {
        println!("{name}: {time:.2?}, or {:.4} units", time.div_duration_f64(unit));
    };
    report("the first hint", unit);
    report("the first advice", time(|| grid.advise()));
    report("the first advice again", time(|| grid.advise()));

    let list = lists::english();
    let mut game = WordGame::new(&list, list.deal(2, 0)).unwrap().with_turn_limit(TURNS);
    game.play(grid.best_guesses(2)[1].guess()).unwrap();
    while game.status() == Status::Playing {
        let hint = game.grid().hint().to_owned();
        game.play(&hint).unwrap();
    }
    report("a first review, with a good opening", time(|| game.grid().review()));

    let (mut seen, mut all, mut known) = (HashSet::new(), Duration::ZERO, Duration::ZERO);
    for game in games_of_a_day(&lists::english(), count as usize) {
        let taken = time(|| game.grid().review());
        all += taken;
        if !seen.insert(game.grid().rows().next().unwrap().word.to_owned()) {
            known += taken;
        }
    }
    report("a review, over the whole day", all / count);
    report("a review whose opening was seen", known / (count - seen.len() as u32).max(1));
    let speedup = all.div_duration_f64(review_on_threads(2, count as usize));
    println!("two threads review {speedup:.2} times as many games as one");
}
