//! Every kernel against the reference, on each instruction set of this processor and on the
//! portable path. The choice of set is private, so this is compiled as the library's own test
//! module.

#[path = "../common/mod.rs"]
mod common;

use std::prelude::rust_2024::*;

use common::*;
use proptest::prelude::*;

use crate as strikeball;
use crate::candidates::cpu::Level;
use crate::solve::{self, Planner};
use crate::{Candidates, Clue, Feedback, Guess, Part, Rules, Secret};

fn levels() -> Vec<Level> {
    #[cfg(feature = "std")]
    let vectors = {
        let best = fearless_simd::Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = {
            use fearless_simd::Simd;
            let (sse2, sse4) = (best.as_sse2().map(Simd::level), best.as_sse4_2().map(Simd::level));
            [sse2, sse4, best.as_avx2().map(Simd::level), best.as_avx512().map(Simd::level)]
        };
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best)];
        levels.into_iter().flatten().map(Level::Vector)
    };
    #[cfg(not(feature = "std"))]
    let vectors = [];
    [Level::Portable].into_iter().chain(vectors).collect()
}

/// About `size` of the secrets, spread out, laid out afresh on this level.
fn thinned(rules: Rules, size: usize, level: Level) -> (Candidates, Vec<Secret>) {
    let all: Vec<_> = Secret::all(rules).collect();
    let size = size.min(all.len());
    let kept: Vec<_> = (0..size).map(|index| all[index * all.len() / size]).collect();
    let mut candidates = Candidates::new(rules).unwrap();
    candidates.planes.level = level;
    let mut next = kept.iter().peekable();
    candidates.retain(|secret| next.next_if_eq(&&secret).is_some()).unwrap();
    (candidates, kept)
}

fn assert_bulk_equals_reference(candidates: &Candidates, secrets: &[Secret], guess: Guess) {
    let case = format!("{:?} {candidates:?} {guess}", candidates.planes.level);
    assert!(candidates.iter().eq(secrets.iter().copied()), "{case}");

    let answers: Vec<_> = secrets.iter().map(|&secret| expected(secret, guess)).collect();
    let mut out = vec![feedback(7, 7); 700];
    candidates.score_into(guess, &mut out);
    assert_eq!(out, answers, "{case}");

    let giving = |feedback: Feedback| {
        secrets.iter().zip(&answers).filter(move |p| *p.1 == feedback).map(|p| *p.0)
    };
    let partition = candidates.partition(guess);
    let parts = every_feedback().map(|feedback| Part { feedback, count: giving(feedback).count() });
    let parts: Vec<_> = parts.collect();
    assert!(partition.iter().eq(parts.iter().copied().filter(|part| part.count > 0)), "{case}");
    for Part { feedback, count } in parts {
        assert_eq!(partition.count(feedback), count, "{case}");
        let mut narrowed = candidates.clone();
        assert_eq!(narrowed.narrow(Clue { guess, feedback }).is_ok(), count > 0, "{case}");
        if count > 0 {
            assert!(narrowed.iter().eq(giving(feedback)), "{case} {feedback}");
            assert_eq!(narrowed.partition(guess).count(feedback), count, "{case} {feedback}");
        }
    }
}

#[test]
fn sets_around_each_vector_width_equal_the_reference() {
    let widths = [2, 8, 16, 32, 64, 128, 256, 512, 1024];
    for size in widths.into_iter().flat_map(|width| width - 1..=width + 1) {
        for (rules, level) in [Rules::BULLS_AND_COWS, Rules::MASTERMIND]
            .into_iter()
            .flat_map(|r| levels().into_iter().map(move |l| (r, l)))
        {
            let (candidates, secrets) = thinned(rules, size, level);
            assert_bulk_equals_reference(
                &candidates,
                &secrets,
                pick_guess(rules, size as u64 * 97),
            );
        }
    }
}

#[test]
fn every_length_equals_the_reference() {
    for (length, level) in
        (1..=10).flat_map(|length| levels().into_iter().map(move |l| (length, l)))
    {
        let rules = mastermind(length, 3);
        let (candidates, secrets) = thinned(rules, 1500, level);
        for guess in [secrets[0].reveal(), secrets[secrets.len() / 3 + 1].reveal()] {
            assert_bulk_equals_reference(&candidates, &secrets, guess);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_set_equals_the_reference(
        rules in rules_up_to(6000),
        other in any_rules(),
        size in 1..1200_usize,
        pick: u64,
    ) {
        for level in levels() {
            let (candidates, secrets) = thinned(rules, size, level);
            assert_bulk_equals_reference(&candidates, &secrets, pick_guess(rules, pick));
            assert_bulk_equals_reference(&candidates, &secrets, pick_guess(other, pick));
        }
    }

    // The suite checks the best level's trees against the reference.
    #[test]
    fn every_level_grows_the_same_trees(rules in rules_up_to(1100), size in 1..400_usize) {
        let trees = |level| {
            let (many, few) = (
                thinned(rules, size, level).0,
                thinned(rules, size % (5 * rules.length()) + 1, level).0,
            );
            let strategies = [
                solve::Strategy::Minimax,
                solve::Strategy::MostParts,
                solve::Strategy::ExpectedSize,
                solve::Strategy::Entropy,
            ];
            (
                strategies.map(|strategy| Planner::new(&many).greedy(strategy).unwrap()),
                Planner::new(&few).optimal().unwrap(),
            )
        };
        let best = trees(Level::best());
        for level in levels() {
            prop_assert_eq!(&trees(level), &best, "{:?}", level);
        }
    }
}

#[test]
fn every_level_proves_the_same_optimum() {
    for level in levels() {
        for (rules, total) in [(Rules::MASTERMIND, 5625), (Rules::BASEBALL_LENIENT, 2330)] {
            let all = thinned(rules, usize::MAX, level).0;
            assert_eq!(Planner::new(&all).optimal().unwrap().total_turns(), total, "{level:?}");
        }
    }
}
