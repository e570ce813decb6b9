//! Every kernel against the reference, on each instruction set of this processor and on the
//! portable path. The choice of set is private, so this is compiled as the library's own test
//! module.

#[path = "../common/mod.rs"]
mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::prelude::rust_2024::*;

use common::*;
use proptest::prelude::*;

use crate as strikeball;
use crate::bulk::{FORCED_LEVEL, Level, MarkSweep, Sweep};
use crate::solve::{self, Guesser, Planner};
use crate::{Candidates, Clue, Feedback, Guess, MarkedClue, Part, Rules, Secret};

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

/// The candidates of a sorted list, laid out on this level. The thread then uses only this level.
fn listed(secrets: &[Secret], level: Level) -> Candidates {
    let rules = secrets[0].rules();
    FORCED_LEVEL.set(Some(level));
    Candidates::from_secrets(rules, secrets.iter().copied()).unwrap()
}

/// Up to `size` secrets of any rules, in order.
fn random_list(rules: Rules, size: u64, seed: u64) -> Vec<Secret> {
    let draw = |index| Secret::from_seed(rules, seed.wrapping_add(index));
    let mut secrets: Vec<_> = (0..size).map(draw).collect();
    secrets.sort_by_key(|secret| secret.reveal());
    secrets.dedup();
    secrets
}

/// About `size` of the secrets, spread out, laid out again on this level.
fn thinned(rules: Rules, size: usize, level: Level) -> (Candidates, Vec<Secret>) {
    let all: Vec<_> = Secret::all(rules).collect();
    let size = size.min(all.len());
    let kept: Vec<_> = (0..size).map(|index| all[index * all.len() / size]).collect();
    let mut candidates = listed(&all, level);
    let mut next = kept.iter().peekable();
    candidates.retain(|secret| next.next_if_eq(&&secret).is_some()).unwrap();
    (candidates, kept)
}

fn assert_bulk_equals_reference(candidates: &Candidates, secrets: &[Secret], guess: Guess) {
    let case = format!("{:?} {candidates:?} {guess}", FORCED_LEVEL.get());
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

fn assert_marks_equal_reference(candidates: &Candidates, secrets: &[Secret], guess: Guess) {
    let all: Vec<_> = secrets.iter().map(|&secret| expected_marks(secret, guess)).collect();
    let mut parts = BTreeMap::<_, usize>::new();
    for marks in &all {
        // In this spelling, a miss sorts first and a strike last.
        *parts.entry(marks.replace('G', "Z")).or_default() += 1;
    }
    let found = candidates.partition_marked(guess);
    assert!(
        found.iter().map(|part| (part.marks.to_string().replace('G', "Z"), part.count)).eq(parts)
    );

    // Some marks that occur, and others made from them that may not, or are of another length.
    let some = all.iter().step_by(all.len() / 3 + 1);
    let varied = some.flat_map(|marks| {
        [marks.clone(), marks.chars().rev().collect(), marks.replace('G', "Y"), format!("{marks}-")]
    });
    for marks in varied {
        let giving: Vec<_> =
            secrets.iter().zip(&all).filter(|pair| *pair.1 == marks).map(|pair| *pair.0).collect();
        let mut narrowed = candidates.clone();
        let outcome = narrowed.narrow_marked(MarkedClue { guess, marks: marks.parse().unwrap() });
        assert_eq!(outcome.is_err(), giving.is_empty(), "{candidates:?} {guess} {marks}");
        assert!(
            narrowed.iter().eq(if giving.is_empty() { secrets } else { &giving }.iter().copied())
        );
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
    #![proptest_config(seeded(80))]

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

    #[test]
    fn any_list_equals_the_reference(
        rules in any_rules(),
        other in any_rules(),
        size in 1..700_u64,
        pick: u64,
    ) {
        let secrets = random_list(rules, size, pick);
        for level in levels() {
            let candidates = listed(&secrets, level);
            for guess in [secrets[0].reveal(), pick_guess(rules, pick), pick_guess(other, pick)] {
                assert_marks_equal_reference(&candidates, &secrets, guess);
            }
            for secret in random_list(rules, 20, pick.wrapping_add(size).wrapping_sub(10)) {
                prop_assert_eq!(candidates.contains(secret), secrets.contains(&secret));
                let position = pick as usize % rules.length();
                let stands = |secret: &Secret| symbols(secret.reveal())[position];
                let count = secrets.iter().filter(|other| stands(other) == stands(&secret)).count();
                prop_assert_eq!(candidates.count_at(position, stands(&secret)), count);
            }
        }
    }

    #[test]
    fn any_guesser_plays_what_the_naive_weigher_does(
        rules in prop_oneof![rules_up_to(700), any_rules()],
        other in any_rules(),
        size in prop_oneof![1..12_u64, 1..300_u64],
        strategy in prop::sample::select(solve::Strategy::ALL),
        picks in prop::collection::vec(any::<u64>(), 0..40),
        (seed, has_list, is_hard, has_effort) in any::<(u64, bool, bool, bool)>(),
    ) {
        let secrets = random_list(rules, size, seed);
        let list: Vec<_> = picks
            .iter()
            .map(|&pick| pick_guess(if pick % 5 == 0 { other } else { rules }, pick / 5))
            .collect();
        let mut guesser = Guesser::new(strategy);
        let mut playable: Vec<_> = list.iter().map(|&guess| symbols(guess)).collect();
        playable.retain(|guess| guess_shape(rules).allows(guess) && !is_hard);
        if has_list || rules.guess_count() > 700 {
            guesser = guesser.with_guesses(&list);
        } else if !is_hard {
            playable = guess_shape(rules).all();
        }
        guesser = if is_hard { guesser.only_candidates() } else { guesser };
        guesser = if has_effort { guesser.with_effort(1 << 20) } else { guesser };

        let rows: Vec<_> = secrets.iter().map(|secret| symbols(secret.reveal())).collect();
        for (by_marks, guesser) in [(false, guesser), (true, guesser.with_marks())] {
            let best = weigher::best_guesses(rules, strategy, by_marks, &rows, &playable);
            let seeded = guesser.with_seed(seed).suggest(&listed(&secrets, *levels().last().unwrap()));
            prop_assert!(best.contains(&symbols(seeded)), "{guesser:?} {seeded}");
            for level in levels() {
                let candidates = listed(&secrets, level);
                prop_assert_eq!(
                    &symbols(guesser.suggest(&candidates)),
                    &best[0],
                    "{:?} {:?}",
                    guesser,
                    level
                );
                prop_assert_eq!(guesser.with_seed(seed).suggest(&candidates), seeded);
            }
        }
    }

    #[test]
    fn parts_by_marks_equal_the_reference_and_stay_under_their_caps(
        rules in prop_oneof![rules_up_to(4000), rules_up_to(1 << 26), any_rules()],
        (secrets, guesses) in (prop_oneof![1..30_u64, 1..400_u64], 1..600_u64),
        seed: u64,
    ) {
        let secrets = random_list(rules, secrets, seed);
        let pick = |index: u64| pick_guess(rules, seed.wrapping_mul(index + 1) >> 3);
        let guesses: Vec<_> = (1..guesses).map(pick).chain([secrets[0].reveal()]).collect();
        let reference = |&guess: &Guess| {
            let marks: BTreeSet<_> = secrets.iter().map(|&s| expected_marks(s, guess)).collect();
            let wins = u16::from(marks.contains(&"G".repeat(rules.length())));
            (marks.len() as u16 - wins, wins)
        };
        let wanted: Vec<_> = guesses.iter().map(reference).collect();
        let mut first_caps = None;
        for level in levels() {
            FORCED_LEVEL.set(Some(level));
            let mut sweep = MarkSweep::new(rules);
            sweep.set_guesses(guesses.iter().map(Guess::code).collect());
            sweep.set_secrets(&secrets.iter().map(|s| s.reveal().code()).collect::<Vec<_>>());
            let mut found = Vec::new();
            while found.len() < guesses.len() {
                let counts = sweep.count_parts(found.len()..guesses.len());
                found.extend(counts.parts.iter().copied().zip(counts.wins.iter().copied()));
            }
            prop_assert_eq!(&found, &wanted, "{:?}", level);
            let caps = sweep.cap_parts(guesses.len()).unwrap();
            prop_assert_eq!(caps.len(), wanted.len());
            for (&cap, (parts, wins)) in caps.iter().zip(&wanted) {
                prop_assert!(u16::from(cap) >= (parts + wins).min(255));
            }
            prop_assert_eq!(first_caps.get_or_insert_with(|| caps.clone()), &caps, "{:?}", level);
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
                Planner::new(&few).with_marks().optimal().unwrap(),
            )
        };
        let best = trees(*levels().last().unwrap());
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

/// A cap that is too high still gives the right optimum, but it makes the proof slower.
#[test]
fn the_caps_on_parts_by_marks_stay_tight_when_the_guesses_change() {
    for (rules, count, most) in
        [(mastermind(5, 3), 40, 1332), (mastermind(5, 10), 60, 3339), (WORDLE, 60, 1901)]
    {
        let codes = |seed| -> Vec<_> {
            random_list(rules, count, seed).iter().map(|secret| secret.reveal().code()).collect()
        };
        let caps = |sweep: &mut MarkSweep, seed| {
            sweep.set_secrets(&codes(1));
            sweep.set_guesses(codes(seed));
            sweep.cap_parts(sweep.guesses().len()).unwrap()
        };
        let fresh = caps(&mut MarkSweep::new(rules), 3000);
        let mut used = MarkSweep::new(rules);
        caps(&mut used, 2000);
        assert_eq!(caps(&mut used, 3000), fresh);
        let total: u32 = fresh.into_iter().map(u32::from).sum();
        assert!(total <= most, "{rules}: {total}");
    }
}

/// With few symbols, most guesses have repeats, and many caps are exact.
#[test]
fn the_caps_on_parts_by_marks_are_right_and_tight_for_guesses_with_repeats() {
    let mut total = 0;
    for (length, symbols, seed) in (0..200).map(|n| (3 + n % 2, 2 + n / 2 % 2, 1000 * n)) {
        let rules = mastermind(length as usize, symbols as u8);
        let secrets = random_list(rules, 2 + seed / 4000 % 25, seed);
        let mut sweep = MarkSweep::new(rules);
        sweep.set_guesses(Guess::all(rules).map(|guess| guess.code()).collect());
        sweep.set_secrets(&secrets.iter().map(|s| s.reveal().code()).collect::<Vec<_>>());
        for (guess, cap) in Guess::all(rules).zip(sweep.cap_parts(sweep.guesses().len()).unwrap()) {
            let marks: BTreeSet<_> = secrets.iter().map(|&s| expected_marks(s, guess)).collect();
            assert!(marks.len() <= cap.into(), "{guess} against {secrets:?}");
            total += u32::from(cap);
        }
    }
    // A cap that is a little too low is seldom below the true count, so a lower total fails too.
    assert_eq!(total, 76_165);
}

#[cfg(feature = "words")]
#[test]
fn a_word_sweep_agrees_with_the_naive_game_at_every_length() {
    use naive_words::{marks, random_words};

    for length in 1..=64 {
        // The counts lie on both sides of each change of method, and the largest alphabet needs two
        // bytes for a letter. Its letters differ only in the high byte, or only in the low one.
        for (count, letters, step) in [(3, 2, 1), (17, 3, 1), (256, 30, 1), (300, 6, 128)] {
            let words = random_words(count, length, letters, length as u64);
            let row = |word: &String| word.chars().map(|it| (it as u16 - 0x4e00) * step).collect();
            let rows: Vec<Vec<u16>> = words.iter().map(row).collect();
            for (guess, guess_row) in words.iter().zip(&rows).take(3) {
                let mut parts = BTreeMap::<_, u32>::new();
                for secret in &words {
                    *parts.entry(marks(secret, guess)).or_default() += 1;
                }
                let mut wanted: Vec<_> = parts.into_values().collect();
                wanted.sort_unstable();
                for (level, most_bytes) in
                    levels().into_iter().flat_map(|it| [(it, 0), (it, usize::MAX)])
                {
                    FORCED_LEVEL.set(Some(level));
                    let secrets = rows.iter().map(Vec::as_slice);
                    let mut sweep = crate::bulk::WordSweep::new(
                        secrets,
                        length,
                        letters as usize * usize::from(step),
                        most_bytes,
                    );
                    sweep.split(&rows[count - 1]);
                    let mut sizes = sweep.split(guess_row).to_vec();
                    sizes.retain(|&size| size > 0);
                    sizes.sort_unstable();
                    assert_eq!(sizes, wanted, "{level:?} {count} {guess}");
                }
            }
        }
    }
}

#[cfg(feature = "words")]
#[test]
fn word_parts_agree_with_the_naive_game_at_every_length() {
    use naive_words::{marks, random_words};

    use crate::bulk::{Spread, WordParts};

    for length in 1..=64 {
        for (secrets, letters) in [(1, 2), (9, 2), (20, 6), (WordParts::MOST_SECRETS, 3)] {
            // There is more than one block of guesses, and their letters need two bytes.
            let words = random_words(secrets + 66, length, letters, length as u64);
            let rows: Vec<Vec<u16>> =
                words.iter().map(|it| it.chars().map(|c| c as u16).collect()).collect();
            let first_guess = secrets.saturating_sub(2);
            let spread = |guess: &String| {
                let mut parts = BTreeMap::<_, u32>::new();
                for secret in &words[..secrets] {
                    *parts.entry(marks(secret, guess)).or_default() += 1;
                }
                let spread = Spread {
                    can_win: words[..secrets].contains(guess),
                    parts: parts.len() as u16,
                    largest_part: *parts.values().max().unwrap() as u16,
                    pairs: parts.values().map(|&size| (0..size).sum::<u32>()).sum(),
                };
                let sizes: Vec<_> = parts.into_values().chain([0]).collect();
                assert_eq!(Spread::of(&sizes, spread.can_win), spread);
                spread
            };
            let wanted: Vec<_> = words[first_guess..].iter().map(spread).collect();
            let secrets: Vec<_> = rows[..secrets].iter().map(Vec::as_slice).collect();
            for level in levels() {
                FORCED_LEVEL.set(Some(level));
                let guesses = rows[first_guess..].iter().map(|row| row.iter().copied());
                let kernel = WordParts::new(guesses, length, crate::Counting::Multiset);
                assert_eq!(kernel.spreads(&secrets), wanted, "{level:?} {length}");
            }
        }
    }
}
