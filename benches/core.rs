//! One code at a time: a whole turn, scoring, parsing, rendering and drawing.
//!
//! Each iteration works through a table of varied inputs that passes through `black_box`, so the
//! compiler can neither fold the work nor hoist it. Throughput is in codes.

mod common;

use std::fmt::Write;
use std::hint::black_box;

use common::{GAMES, naive, peer, symbols};
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};
use rand_chacha::ChaCha8Rng;
use strikeball::rand_core::{Rng, SeedableRng};
use strikeball::{
    Counting, Feedback, Game, Guess, Notation, Rules, Secret, mark, score, score_bytes,
};

const INPUTS: usize = 256;

type Group<'a> = BenchmarkGroup<'a, criterion::measurement::WallTime>;

fn each<T, R>(group: &mut Group<'_>, name: &str, inputs: &[T], mut work: impl FnMut(&T) -> R) {
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            for input in black_box(inputs) {
                black_box(work(input));
            }
        });
    });
}

fn secrets(rules: Rules, seed: u64) -> Vec<Secret> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    (0..INPUTS).map(|_| Secret::random(rules, &mut rng)).collect()
}

/// The judge that an author would write for three digits, with no library.
mod by_hand {
    use std::fmt::Write;

    /// The strikes and balls of a guess, if it is three digits from `lowest` to 9.
    fn count(secret: [u8; 3], guess: &str, lowest: u8) -> Option<(usize, usize)> {
        let guess: [u8; 3] = guess.trim().as_bytes().try_into().ok()?;
        if !guess.iter().all(|digit| (lowest..=b'9').contains(digit)) {
            return None;
        }
        let strikes = (0..3).filter(|&at| guess[at] == secret[at]).count();
        let matches = secret.iter().filter(|digit| guess.contains(digit)).count();
        let has_repeat = guess[0] == guess[1] || guess[0] == guess[2] || guess[1] == guess[2];
        (lowest == b'0' || !has_repeat).then_some((strikes, matches - strikes))
    }

    pub fn baseball(secret: [u8; 3], guess: &str, answer: &mut String) -> Option<()> {
        answer.clear();
        match count(secret, guess, b'1')? {
            (0, 0) => answer.push_str("OUT"),
            (strikes, balls) => write!(answer, "{strikes}S{balls}B").ok()?,
        }
        Some(())
    }

    pub fn pnz(secret: [u8; 3], guess: &str, answer: &mut String) -> Option<()> {
        let (strikes, balls) = count(secret, guess, b'0')?;
        answer.clear();
        (0..strikes).for_each(|_| answer.push('P'));
        (0..balls).for_each(|_| answer.push('N'));
        if answer.is_empty() {
            answer.push('Z');
        }
        Some(())
    }
}

/// Random legal guesses as text. They are too many for the processor to learn their branches.
fn typed_guesses(rules: Rules) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut guess = || Guess::all(rules).nth((rng.next_u64() % rules.guess_count()) as usize);
    (0..1 << 16).map(|_| guess().unwrap().to_string()).collect()
}

/// One whole turn, from typed text to the text of its answer. Both judges must agree.
fn whole_turn(
    group: &mut Group<'_>,
    rules: Rules,
    judge: impl Fn(Secret, &str) -> Option<&'static str>,
    by_hand: impl Fn([u8; 3], &str, &mut String) -> Option<()>,
) {
    let (secret, texts) = (black_box(Secret::from_seed(rules, 1)), typed_guesses(rules));
    let digits = secret.reveal().to_string().as_bytes().try_into().unwrap();
    let mut answer = String::new();
    for text in &texts {
        assert_eq!(judge(secret, text), by_hand(digits, text, &mut answer).map(|()| &*answer));
    }
    each(group, "strikeball", &texts, |text| judge(secret, text));
    each(group, "by hand", &texts, |text| by_hand(digits, text, black_box(&mut answer)));
}

fn turns(criterion: &mut Criterion) {
    let baseball = |secret, text: &str| {
        Some(score(secret, Guess::parse(Rules::BASEBALL, text).ok()?).as_str())
    };
    whole_turn(
        &mut criterion.benchmark_group("turn/baseball"),
        Rules::BASEBALL,
        baseball,
        by_hand::baseball,
    );
    let pnz =
        |secret, text: &str| Some(score(secret, Guess::parse(Rules::PNZ, text).ok()?).as_pnz());
    whole_turn(&mut criterion.benchmark_group("turn/PNZ"), Rules::PNZ, pnz, by_hand::pnz);

    let more = [("baseball", Rules::BASEBALL), ("10x36", common::mastermind(10, 36))];
    for (name, rules) in more.into_iter().chain(GAMES) {
        let mut group = criterion.benchmark_group(format!("turn/rules at run time/{name}"));
        let (secret, texts) = (Secret::from_seed(rules, 1), typed_guesses(rules));
        each(&mut group, "parse and score", &texts, |text| {
            Guess::parse(black_box(rules), text).ok().map(|guess| score(secret, guess))
        });
        let game = Game::new(secret);
        each(&mut group, "Game::play_str", &texts, |text| {
            black_box(&game).clone().play_str(text).ok().map(|clue| clue.feedback)
        });
    }
}

fn scoring(criterion: &mut Criterion) {
    let more =
        [("PNZ", Rules::PNZ), ("baseball", Rules::BASEBALL), ("lenient", Rules::BASEBALL_LENIENT)];
    for (name, rules) in more.into_iter().chain(GAMES).chain([("5x26", common::WORDLE)]) {
        let mut group = criterion.benchmark_group(format!("score/{name}"));
        let guesses = secrets(rules, 2).into_iter().map(Secret::reveal);
        let pairs: Vec<_> = secrets(rules, 1).into_iter().zip(guesses).collect();
        each(&mut group, "strikeball", &pairs, |&(secret, guess)| score(secret, guess));

        let plain: Vec<_> = pairs.iter().map(|&(s, g)| (symbols(s.reveal()), symbols(g))).collect();
        let reference = match rules.counting() {
            Counting::Multiset => naive::multiset,
            _ => naive::per_guess_symbol,
        };
        each(&mut group, "naive", &plain, |(secret, guess)| reference(secret, guess));

        // The peer does not support repeats, so it gets distinct symbols of the same length and
        // alphabet.
        let distinct = Rules::new(rules.length(), rules.alphabet(), strikeball::Repeats::Never);
        let guesses = secrets(distinct, 2).into_iter().map(|guess| symbols(guess.reveal()));
        let hosts: Vec<_> = secrets(distinct, 1).into_iter().map(peer).zip(guesses).collect();
        each(&mut group, "bulls-and-cows", &hosts, |(host, guess)| host.answer(guess).unwrap());
    }
}

fn marking(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mark");
    let guesses = secrets(common::WORDLE, 2).into_iter().map(Secret::reveal);
    let pairs: Vec<_> = secrets(common::WORDLE, 1).into_iter().zip(guesses).collect();
    each(&mut group, "strikeball", &pairs, |&(secret, guess)| mark(secret, guess));
    let plain: Vec<_> = pairs.iter().map(|&(s, g)| (symbols(s.reveal()), symbols(g))).collect();
    each(&mut group, "naive", &plain, |(secret, guess)| naive::multiset_marks(secret, guess));
}

fn parsing(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("parse");
    let rules = Rules::BULLS_AND_COWS;
    let plain: Vec<_> = secrets(rules, 1).iter().map(|code| code.reveal().to_string()).collect();
    let typed: Vec<_> = plain.iter().map(|text| text.replace("", "\u{3000}")).collect();
    let parse = |text: &String| Guess::parse(black_box(rules), text).unwrap();
    each(&mut group, "plain", &plain, parse);
    each(&mut group, "separated", &typed, parse);
    // The cost of a parser that reads only the plain spelling.
    each(&mut group, "plain-only baseline", &plain, |text| {
        let mut symbols = [0; Rules::MAX_LENGTH];
        let mut length = 0;
        for digit in text.trim().chars() {
            symbols[length] = digit.to_digit(36).unwrap() as u8;
            length += 1;
        }
        Guess::new(black_box(rules), &symbols[..length]).unwrap()
    });
    let shape =
        naive::Shape { length: 4, symbols: (0..10).collect(), repeats: false, leading_zero: true };
    each(&mut group, "naive", &plain, |text| {
        let code: Option<Vec<_>> =
            text.trim().chars().map(|c| Some(c.to_digit(36)? as u8)).collect();
        code.filter(|code| shape.allows(code)).unwrap()
    });
}

fn notations(criterion: &mut Criterion) {
    let guess = Secret::from_seed(Rules::PNZ, 0).reveal();
    let given: Vec<Feedback> = secrets(Rules::PNZ, 1).iter().map(|&s| score(s, guess)).collect();
    let mut text = String::new();
    let mut group = criterion.benchmark_group("render");
    for notation in [Notation::Pnz, Notation::StrikeBall] {
        each(&mut group, &format!("{notation:?}"), &given, |&feedback| {
            text.clear();
            write!(black_box(&mut text), "{}", notation.render(feedback))
        });
    }
    each(&mut group, "naive", &given, |feedback| {
        text.clear();
        write!(black_box(&mut text), "{}S{}B", feedback.strikes(), feedback.balls())
    });
    group.finish();

    let mut group = criterion.benchmark_group("read_feedback");
    let texts: Vec<_> = given.iter().map(|&f| Notation::Ab.render(f).to_string()).collect();
    let read = |text: &String| black_box(Notation::Ab).parse(text).unwrap();
    each(&mut group, "strikeball", &texts, read);
    let typed: Vec<_> = texts.iter().map(|text| text.to_lowercase()).collect();
    each(&mut group, "strikeball, lower case", &typed, read);
    let korean: Vec<_> = given.iter().map(|&f| Notation::Korean.render(f).to_string()).collect();
    each(&mut group, "strikeball, Korean", &korean, |text| {
        black_box(Notation::Korean).parse(text).unwrap()
    });
    let loose: Vec<_> =
        given.iter().map(|f| format!("{} B, {} A", f.balls(), f.strikes())).collect();
    each(&mut group, "strikeball, another spelling", &loose, read);
    let parser = bulls_and_cows::parser::ABParser::new();
    each(&mut group, "bulls-and-cows", &texts, |text| parser.parse(text).unwrap());
}

fn drawing(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("draw");
    let rules = Rules::BULLS_AND_COWS;
    let seeds: Vec<u64> = (0..INPUTS as u64).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    each(&mut group, "random", &seeds, |_| Secret::random(black_box(rules), &mut rng));
    each(&mut group, "from_seed", &seeds, |&seed| Secret::from_seed(black_box(rules), seed));
    let mut host = peer(Secret::from_seed(rules, 0));
    each(&mut group, "bulls-and-cows", &seeds, |_| host.renew_with_random_answer(4).unwrap());
}

fn long_codes(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("score_bytes");
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for length in [1_000, 10_000] {
        let mut digits = || (0..length).map(|_| (rng.next_u32() % 10) as u8).collect::<Vec<_>>();
        let secret = digits();
        let guess = digits();
        group.throughput(Throughput::Elements(length));
        group.bench_function(format!("strikeball/{length}"), |bencher| {
            bencher.iter(|| score_bytes(black_box(&secret), black_box(&guess)));
        });
        group.bench_function(format!("naive/{length}"), |bencher| {
            bencher.iter(|| naive::multiset(black_box(&secret), black_box(&guess)));
        });
    }
}

criterion_group! {
    name = benches;
    config = common::quick();
    targets = turns, scoring, marking, parsing, notations, drawing, long_codes
}
criterion_main!(benches);
