//! `Guesser` is compared with the naive weigher, with every option and on each instruction set, in
//! `tests/levels`.

use std::collections::{HashMap, HashSet};

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use strikeball::solve::{Guesser, Strategy, SuggestError};
use strikeball::{Board, Candidates, Clue, Guess, HardMode, Rules, Secret, Status, score};

use crate::common::*;
use crate::hints::subset;

const ENTROPY: Guesser<'_> = Guesser::new(Strategy::Entropy);

/// The turns that it takes to win the games of the first seeds.
fn total_turns(rules: Rules, games: u64, mode: HardMode, next: impl Fn(&[Clue]) -> Guess) -> u32 {
    let turns = |seed| {
        let mut board =
            Board::new(Secret::from_seed(rules, seed)).with_hard_mode(mode).with_turn_limit(60);
        while board.game().status() != Status::Won {
            board.play(next(board.clues())).unwrap();
        }
        board.game().turns()
    };
    (0..games).map(turns).sum()
}

fn narrowed(all: &Candidates, clues: &[Clue]) -> Candidates {
    let mut left = all.clone();
    clues.iter().try_for_each(|&clue| left.narrow(clue)).unwrap();
    left
}

#[test]
fn hints_over_a_list_are_listed_words() {
    let words = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"];
    let left = Candidates::from_secrets(WORDLE, words.map(|word| secret(WORDLE, word))).unwrap();
    let listed =
        [guess(WORDLE, "crane"), guess(WORDLE, "blimp"), guess(mastermind(6, 36), "blmpwh")];
    let hints = ENTROPY.with_marks().with_guesses(&listed);
    assert_eq!(hints.suggest(&left).to_string(), "BLIMP");
    assert_eq!(hints.only_candidates().suggest(&left).to_string(), "BATCH");
    assert_eq!(hints.with_effort(0).suggest(&left).to_string(), "BATCH");
}

#[test]
fn a_seed_varies_the_opening_among_the_best() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    let openings = |guesser: Guesser<'_>| {
        (0..20).map(|seed| guesser.with_seed(seed).suggest(&all)).collect::<HashSet<_>>()
    };
    // Knuth's opening has two colours twice each.
    let knuth = openings(Guesser::new(Strategy::Minimax));
    assert!(
        knuth.len() > 12
            && knuth.iter().all(|&guess| all.partition(guess).iter().all(|part| part.count <= 256))
    );
    for guesser in [
        Guesser::new(Strategy::First),
        ENTROPY.with_effort(0),
        ENTROPY.with_effort(9999),
        ENTROPY.with_marks(),
    ] {
        assert!(openings(guesser).len() > 12, "{guesser:?}");
    }
    let first = |seed| {
        ENTROPY.with_effort(9999).with_seed(seed).suggest_from_clues(mastermind(10, 36), &[])
    };
    assert!(first(1) != first(2) && first(1) == first(1));
}

#[test]
fn seeds_pick_evenly_among_equally_good_guesses() {
    // Any of six symbols does as well as another, and Knuth's opening has 15 × 6 forms.
    for (rules, tied, each) in [(mastermind(1, 6), 6, 500), (Rules::MASTERMIND, 90, 12)] {
        let all = Candidates::new(rules).unwrap();
        let mut counts = HashMap::<_, u64>::new();
        for seed in 0..tied * each {
            let guess = Guesser::new(Strategy::Minimax).with_seed(seed).suggest(&all);
            *counts.entry(guess).or_default() += 1;
        }
        assert_eq!(counts.len() as u64, tied);
        let four_deviations = (16 * each).isqrt();
        assert!(counts.values().all(|count| count.abs_diff(each) <= four_deviations), "{counts:?}");
    }
}

#[test]
fn more_effort_wins_sooner() {
    let rules = mastermind(5, 8);
    let all = Candidates::new(rules).unwrap();
    let total = |effort| {
        total_turns(rules, 60, HardMode::Off, |clues| {
            ENTROPY.with_effort(effort).suggest(&narrowed(&all, clues))
        })
    };
    let [none, some, plenty] = [0, 3000, 3_000_000].map(total);
    // The best strategies known take 5.47 turns a game, which is 328 for these.
    assert!(none > some + 20 && some > plenty + 5 && plenty < 340, "{none} {some} {plenty}");
}

#[test]
fn games_too_large_for_candidates_are_won_from_their_clues() {
    let cheap = ENTROPY.with_effort(4_000_000);
    for (text, games, enough) in [
        ("8 of 0-9AB, repeats anywhere", 8, 9),
        ("10 of 0-9A-F", 3, 13),
        ("10 of 0-Z, repeats anywhere", 2, 18),
    ] {
        let rules: Rules = text.parse().unwrap();
        for (guesser, mode) in
            [(cheap, HardMode::Off), (cheap.only_candidates(), HardMode::Consistent)]
        {
            let total = total_turns(rules, games, mode, |clues| {
                guesser.suggest_from_clues(rules, clues).unwrap()
            });
            assert!(u64::from(total) <= enough * games, "{text} {mode:?}: {total}");
        }
    }
}

#[test]
fn a_guess_from_clues_makes_progress_even_if_marks_would_tell_more() {
    let rules = mastermind(4, 5);
    let listed: Vec<_> = Guess::all(rules).step_by(7).collect();
    for guesser in [ENTROPY.with_marks(), ENTROPY.with_marks().with_guesses(&listed)] {
        let total = total_turns(rules, 200, HardMode::Off, |clues| {
            guesser.suggest_from_clues(rules, clues).unwrap()
        });
        assert!(total < 5 * 200, "{total}");
    }
}

#[test]
fn a_guess_from_clues_goes_by_marks_unless_its_counts_would_tell_nothing() {
    let rules: Rules = "3 of 0-3".parse().unwrap();
    let all = Candidates::new(rules).unwrap();
    let by_marks = ENTROPY.with_marks();
    // This leaves 021, 102 and 210, which only the marks of 012 itself tell apart.
    let clues = [clue(rules, "012", 1, 2)];
    assert_eq!(by_marks.suggest(&narrowed(&all, &clues)).to_string(), "012");
    assert_eq!(by_marks.suggest_from_clues(rules, &clues).unwrap().to_string(), "021");

    let rules = Rules::MASTERMIND;
    let clues = [clue(rules, "1122", 2, 1)];
    let left = narrowed(&Candidates::new(rules).unwrap(), &clues);
    assert_ne!(by_marks.suggest(&left), ENTROPY.suggest(&left));
    assert_eq!(by_marks.suggest_from_clues(rules, &clues), Ok(by_marks.suggest(&left)));
}

#[test]
fn half_of_the_effort_for_a_guess_from_clues_goes_to_weighing() {
    let rules = Rules::BULLS_AND_COWS;
    let all = Candidates::new(rules).unwrap();
    for guesser in (0..5).map(|seed| ENTROPY.with_seed(seed)) {
        let hint = guesser.with_effort(20_000_000).suggest(&all);
        assert_eq!(guesser.with_effort(40_000_000).suggest_from_clues(rules, &[]), Ok(hint));
    }
}

#[test]
fn with_effort_to_spare_no_change_of_one_symbol_betters_a_hint() {
    let rules = mastermind(10, 36);
    let secrets = (0..300).map(|seed| Secret::from_seed(rules, seed));
    let left = Candidates::from_secrets(rules, secrets).unwrap();
    let cost = |row: &[u8]| -> usize {
        let partition = left.partition(Guess::new(rules, row).unwrap());
        partition.iter().map(|part| part.count.pow(2)).sum()
    };
    let hint = symbols(Guesser::new(Strategy::ExpectedSize).with_effort(1 << 26).suggest(&left));
    for (position, symbol) in (0..10).flat_map(|position| (0..36).map(move |s| (position, s))) {
        let mut changed = hint.clone();
        changed[position] = symbol;
        assert!(cost(&changed) >= cost(&hint), "{changed:?} betters {hint:?}");
    }
}

#[test]
fn a_guess_from_very_many_clues_fits_them_all() {
    let rules = mastermind(10, 36);
    for count in [63, 64, 65, 200] {
        let mut clues = vec![clue(rules, "0000000000", 1, 0); count - 1];
        clues.push(clue(rules, "1111111111", 0, 0));
        let guesser = ENTROPY.only_candidates().with_effort(1 << 20);
        let hint = Secret::from_guess(rules, guesser.suggest_from_clues(rules, &clues).unwrap());
        assert!(clues.iter().all(|clue| expected(hint.unwrap(), clue.guess) == clue.feedback));
    }
}

#[test]
fn repeated_clues_cost_nothing() {
    let rules = mastermind(10, 36);
    let clue = |seed| {
        let guess = Secret::from_seed(rules, seed).reveal();
        Clue { guess, feedback: score(Secret::from_seed(rules, 99), guess) }
    };
    let plain: Vec<_> = (0..=30).map(clue).collect();
    let repeated = [&[plain[0]; 63][..], &plain].concat();
    let hint = |clues| Guesser::new(Strategy::Entropy).suggest_from_clues(rules, clues).unwrap();
    assert_eq!(hint(&repeated), hint(&plain));
    assert!(strikeball::solve::Deduction::new(rules, &repeated).advance(3_000_000).is_ready());
}

#[test]
fn a_contradiction_is_told_from_a_lack_of_effort() {
    let rules = mastermind(10, 36);
    let mut clues = vec![clue(rules, "0000000000", 0, 0), clue(rules, "0000000000", 1, 0)];
    let error = ENTROPY.suggest_from_clues(rules, &clues).unwrap_err();
    assert_eq!(
        (error, &*error.to_string()),
        (SuggestError::Contradiction, "no secret fits all the answers")
    );
    // Past the 64th different one, a clue only filters, so this one is tried against every secret.
    let zeros_and_ones = Guess::all(mastermind(10, 2)).take(64);
    clues.splice(..0, zeros_and_ones.map(|guess| Clue { guess, ..clues[0] }).collect::<Vec<_>>());
    let error = ENTROPY.with_effort(1000).suggest_from_clues(rules, &clues).unwrap_err();
    assert_eq!(error.to_string(), "no secret that fits was found within the effort limit");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_guesser_wins_or_leaves_fewer(
        rules in rules_up_to(20_000),
        size in 1..400_u64,
        strategy in prop::sample::select(Strategy::ALL),
        (seed, has_seed, by_marks, is_hard) in any::<(u64, bool, bool, bool)>(),
        effort in 0..22_u32,
        listed in prop::option::of(prop::collection::vec(any::<u64>(), 0..30)),
    ) {
        let left = subset(rules, size, seed);
        let listed: Option<Vec<_>> =
            listed.map(|picks| picks.iter().map(|&pick| pick_guess(rules, pick)).collect());
        let mut guesser = Guesser::new(strategy).with_effort((1 << effort) - 1);
        guesser = listed.iter().fold(guesser, |guesser, listed| guesser.with_guesses(listed));
        guesser = if has_seed { guesser.with_seed(seed) } else { guesser };
        guesser = if by_marks { guesser.with_marks() } else { guesser };
        guesser = if is_hard { guesser.only_candidates() } else { guesser };

        let guess = guesser.suggest(&left);
        let is_candidate = left.iter().any(|secret| secret.reveal() == guess);
        let shown =
            |secret| (expected(secret, guess), by_marks.then(|| expected_marks(secret, guess)));
        prop_assert!(guess_shape(rules).allows(&symbols(guess)));
        prop_assert!(is_candidate || left.iter().map(shown).collect::<HashSet<_>>().len() > 1);
        prop_assert!(
            is_candidate
                || (!is_hard
                    && effort > 0
                    && listed.as_ref().is_none_or(|listed| listed.contains(&guess)))
        );
    }

    #[test]
    fn in_a_small_game_clues_give_the_hint_that_candidates_do(
        rules in rules_up_to(1500),
        pick: u64,
        picks in prop::collection::vec(any::<u64>(), 0..3),
        strategy in prop::sample::select(Strategy::ALL),
    ) {
        let guesses = picks.iter().map(|&pick| pick_guess(rules, pick));
        let clues: Vec<_> = guesses
            .map(|guess| Clue { guess, feedback: score(pick_secret(rules, pick), guess) })
            .collect();
        let hint = Guesser::new(strategy).suggest(&narrowed(&Candidates::new(rules).unwrap(), &clues));
        prop_assert_eq!(Guesser::new(strategy).suggest_from_clues(rules, &clues), Ok(hint));
        prop_assert_eq!(
            Guesser::new(strategy).with_effort(u64::MAX).suggest_from_clues(rules, &clues),
            Ok(hint)
        );
    }
}

#[test]
fn a_hint_is_sampled_after_more_than_64_clues_that_leave_many_secrets() {
    let rules = mastermind(10, 36);
    let feedback = strikeball::Feedback::OUT;
    let clues: Vec<_> =
        Guess::all(mastermind(10, 2)).take(70).map(|guess| Clue { guess, feedback }).collect();
    let guesser = Guesser::new(Strategy::Entropy).only_candidates().with_effort(1_000_000);
    let hint = guesser.suggest_from_clues(rules, &clues).unwrap();
    assert!(hint.symbols().all(|symbol| symbol >= 2), "{hint}");
}
