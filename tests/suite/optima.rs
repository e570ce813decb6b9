//! A wrong "proven" is the worst fault that this crate could have.

use proptest::prelude::{any, prop, prop_assert_eq, proptest};
use strikeball::solve::{Node, Planner, SolveError};
use strikeball::{Alphabet, Candidates, Clue, LeadingZero, Repeats, Rules, Secret, score};

use crate::brute_force::{Options, assert_optimal};
use crate::common::*;
use crate::hints::subset;
use crate::planner::replay;

fn optimum(rules: Rules) -> u64 {
    let all = Candidates::new(rules).unwrap();
    replay(&Planner::new(&all).optimal().unwrap(), &all).0
}

#[test]
fn optimal_trees_have_their_known_totals() {
    let four_of_nine = Rules::new(4, Alphabet::NONZERO_DIGITS, Repeats::Never);
    let presets = [Rules::PNZ, Rules::BASEBALL, Rules::BASEBALL_LENIENT, Rules::MASTERMIND];
    assert_eq!(presets.map(optimum), [3575, 2337, 2330, 5625]);
    assert_eq!(
        [mastermind(3, 9), mastermind(4, 7), mastermind(5, 4), mastermind(9, 2), four_of_nine]
            .map(optimum),
        [3596, 11228, 3954, 2390, 14914]
    );
    let all = Candidates::new(Rules::BASEBALL).unwrap();
    assert_eq!(Planner::new(&all).optimal().unwrap().root().guess().to_string(), "123");
    // With one symbol, each guess rules out one secret.
    assert_eq!(optimum(mastermind(1, 36)), 36 * 37 / 2);
}

#[test]
fn hard_mode_optima_are_the_published_ones() {
    for (rules, total) in [(mastermind(3, 5), 455), (Rules::MASTERMIND, 5660)] {
        let all = Candidates::new(rules).unwrap();
        let tree = Planner::new(&all).only_candidates().optimal().unwrap();
        assert_eq!(replay(&tree, &all).0, total);
        assert_plays_only_candidates(tree.root(), &all);
    }
}

fn assert_plays_only_candidates(node: Node<'_>, left: &Candidates) {
    assert!(left.iter().any(|secret| secret.reveal() == node.guess()));
    for feedback in node.answers() {
        let mut part = left.clone();
        part.narrow(Clue { guess: node.guess(), feedback }).unwrap();
        assert_plays_only_candidates(node.after(feedback).unwrap(), &part);
    }
}

#[test]
fn hard_mode_plans_for_a_list_whatever_the_number_of_guesses() {
    let rules = mastermind(10, 36);
    let words = (0..7).map(|last| secret(rules, &format!("ZZZZZZZZZ{last}")));
    let list = Candidates::from_secrets(rules, words).unwrap();
    // Each guess rules out only itself.
    assert_eq!(replay(&Planner::new(&list).only_candidates().optimal().unwrap(), &list), (28, 7));
    assert!(matches!(Planner::new(&list).optimal(), Err(SolveError::TooManyGuesses { .. })));
}

#[test]
fn a_turn_limit_is_met_or_refused() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    assert_eq!(replay(&Planner::new(&all).optimal_within(5).unwrap(), &all), (5626, 5));
    for turns in 0..5 {
        let error = Planner::new(&all).optimal_within(turns).unwrap_err();
        assert_eq!(error.to_string(), format!("no strategy always wins by turn {turns}"));
    }
    let mut one = all;
    one.narrow(clue(Rules::MASTERMIND, "1234", 4, 0)).unwrap();
    assert_eq!(replay(&Planner::new(&one).optimal_within(1).unwrap(), &one), (1, 1));
    assert!(matches!(
        Planner::new(&one).optimal_within(0),
        Err(SolveError::NoStrategy { turns: 0, .. })
    ));
}

fn assert_exact(candidates: &Candidates, turns: u32) {
    for (by_marks, is_hard) in [(false, false), (false, true), (true, false), (true, true)] {
        assert_optimal(candidates, &Options { by_marks, is_hard, turns, ..Options::default() });
    }
}

/// How many secrets the brute force can take. It tries every subset where a guess rules out few.
fn most_secrets(rules: Rules) -> usize {
    if rules.length() < 3 || rules.counting() == COUNTINGS[2] { 9 } else { 22 }
}

#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
fn every_mix_of_options_is_solved_exactly() {
    for repeats in [Repeats::Never, Repeats::InGuess, Repeats::Anywhere] {
        for zero in [LeadingZero::Never, LeadingZero::InGuess, LeadingZero::Anywhere] {
            for counting in COUNTINGS {
                for (length, symbols) in [(2, 4), (2, 5), (3, 4), (4, 4)] {
                    let rules = Rules::new(length, Alphabet::radix(symbols), repeats);
                    let all =
                        Candidates::new(rules.with_leading_zero(zero).with_counting(counting))
                            .unwrap();
                    if all.count() <= if counting == COUNTINGS[2] { 16 } else { 25 } {
                        assert_exact(&all, 4);
                        assert_exact(&all, u32::MAX);
                    }
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    #[ignore = "it takes several seconds, so only CI runs it"]
    fn any_subset_is_solved_exactly(
        rules in rules_up_to(260),
        size in 1..22_u64,
        seed: u64,
        turns in 1..8_u32,
    ) {
        let size = size.min(most_secrets(rules) as u64 - 1);
        assert_exact(&subset(rules, size, seed), if turns > 5 { u32::MAX } else { turns });
    }

    // A few secrets with all their images under one renaming, which may be one that the rules
    // forbid.
    #[test]
    #[ignore = "it takes several seconds, so only CI runs it"]
    fn any_symmetric_subset_is_solved_exactly(
        rules in rules_up_to(350),
        picks in prop::collection::vec(any::<u64>(), 1..5),
        (turn, shift, cycle, is_mirrored) in (0..10_usize, 0..3_usize, 1..5_usize, any::<bool>()),
        turns in 2..8_u32,
    ) {
        let alphabet: Vec<_> = rules.alphabet().symbols().take(cycle).collect();
        let rename = |symbol| {
            let index = alphabet.iter().position(|&other| other == symbol);
            index.map_or(symbol, |index| alphabet[(index + shift) % alphabet.len()])
        };
        let mut rows: Vec<Vec<u8>> = Vec::new();
        for pick in picks {
            let mut row = symbols(pick_secret(rules, pick).reveal());
            while !rows.contains(&row) && rows.len() < most_secrets(rules) {
                rows.push(row.clone());
                row = row.into_iter().map(rename).collect();
                row.rotate_left(turn % rules.length());
                if is_mirrored {
                    row.reverse();
                }
            }
        }
        let secrets = rows.iter().filter_map(|row| Secret::new(rules, row).ok());
        assert_exact(
            &Candidates::from_secrets(rules, secrets).unwrap(),
            if turns > 5 { u32::MAX } else { turns },
        );
    }

    // Unlike a random subset, the middle of a game keeps some symmetry.
    #[test]
    fn the_middle_of_any_game_is_solved_exactly(
        rules in rules_up_to(350),
        pick: u64,
        guesses in prop::collection::vec(0..350_u64, 12),
    ) {
        let (secret, mut candidates) = (pick_secret(rules, pick), Candidates::new(rules).unwrap());
        let most = most_secrets(rules);
        for guess in guesses.into_iter().map(|pick| pick_guess(rules, pick)) {
            if candidates.count() > most {
                prop_assert_eq!(
                    candidates.narrow(Clue { guess, feedback: score(secret, guess) }),
                    Ok(())
                );
            }
        }
        proptest::prop_assume!(candidates.count() <= most);
        assert_exact(&candidates, u32::MAX);
    }
}
