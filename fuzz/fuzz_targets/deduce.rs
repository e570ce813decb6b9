//! Any clues under any rules. The input is the rules, a seed, and then for each clue a byte for the
//! length of its guess, one for its feedback, and its symbols.
#![no_main]

mod common;

use std::collections::HashSet;
use std::task::Poll;

use strikeball::solve::Deduction;
use strikeball::{
    Alphabet, Clue, Feedback, Guess, MarkedClue, Repeats, Rules, Secret, mark, score,
};

const STEPS: u64 = 400;

/// Most clues are true of one secret, or the search would end at once.
fn next_clue(bytes: &mut &[u8], secret: Secret) -> Option<Clue> {
    let &[length, feedback] = bytes.split_off(..2)? else { return None };
    let length = if length < 200 { secret.rules().length() } else { usize::from(length % 10) + 1 };
    let symbols: Vec<_> = bytes.split_off(..length)?.iter().map(|byte| byte % 36).collect();
    let guess =
        Guess::new(Rules::new(length, Alphabet::radix(36), Repeats::Anywhere), &symbols).ok()?;
    let lie = Feedback::new(feedback >> 4, feedback & 15).filter(|_| feedback % 3 == 0);
    Some(Clue { guess, feedback: lie.unwrap_or(score(secret, guess)) })
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&header, [seed, rest @ ..])) = input.split_first_chunk() else { return };
    let Some(rules) = common::rules(header) else { return };
    let secret = Secret::from_seed(rules, (*seed).into());
    let mut rest = rest;
    let clues: Vec<_> = std::iter::from_fn(|| next_clue(&mut rest, secret)).collect();
    let search = Deduction::new(rules, &clues).with_seed((*seed).into());
    check(search, secret, |secret| clues.iter().all(|clue| clue.admits(*secret)));

    // Where the counts are false, the marks are those of another secret.
    let marked = |clue: &Clue| {
        let other = Secret::from_seed(rules, clue.feedback.balls().into());
        MarkedClue {
            guess: clue.guess,
            marks: mark(if clue.admits(secret) { secret } else { other }, clue.guess),
        }
    };
    let clues: Vec<_> = clues.iter().map(marked).collect();
    let search = Deduction::from_marked(rules, &clues).with_seed((*seed).into());
    check(search, secret, |secret| clues.iter().all(|clue| clue.admits(*secret)));
});

fn check(mut search: Deduction<'_>, secret: Secret, fits: impl Fn(&Secret) -> bool) {
    let rules = secret.rules();
    let mut found = HashSet::new();
    for _ in 0..STEPS {
        match search.advance(1) {
            Poll::Ready(Some(next)) => {
                assert_eq!(Secret::from_guess(rules, next.reveal()), Ok(next));
                assert!(fits(&next) && found.insert(next));
            }
            Poll::Ready(None) => {
                assert_eq!(found.contains(&secret), fits(&secret));
                if rules.secret_count() <= STEPS {
                    assert_eq!(found.len(), Secret::all(rules).filter(fits).count());
                }
                return;
            }
            Poll::Pending => {}
        }
    }
}
