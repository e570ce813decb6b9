use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;

use proptest::prelude::{prop, prop_assert_eq, proptest};
use strikeball::solve::{Node, Planner, SolveError, Strategy, Tree};
use strikeball::{
    Alphabet, Candidates, Clue, Counting, Feedback, LeadingZero, Repeats, Rules, score,
};

use crate::common::*;
use crate::hints::{STRATEGIES, subset};

/// Plays the stored tree against every candidate, and gives its total and worst case.
pub fn replay(tree: &Tree, candidates: &Candidates) -> (u64, u32) {
    let (rules, root) = (candidates.rules(), Node::from_bytes(tree.as_bytes()).unwrap());
    assert_eq!((root, root.rules()), (tree.root(), rules));
    let (shape, mut total, mut worst) = (guess_shape(rules), 0, 0);
    for secret in candidates {
        let (mut node, mut turns) = (root, 1);
        while let Some(next) = node.after(score(secret, node.guess())) {
            assert!(shape.allows(&symbols(node.guess())));
            (node, turns) = (next, turns + 1);
        }
        assert_eq!(node.guess(), secret.reveal());
        (total, worst) = (total + u64::from(turns), worst.max(turns));
    }
    assert_eq!((tree.total_turns(), tree.worst_case()), (total, worst));
    (total, worst)
}

fn optimum(rules: Rules) -> u64 {
    let all = Candidates::new(rules).unwrap();
    replay(&Planner::new(&all).optimal().unwrap(), &all).0
}

#[test]
fn greedy_trees_have_their_known_totals() {
    for (rules, known) in [
        (Rules::PNZ, [(3792, 9), (3723, 6), (3653, 7), (3647, 6), (3613, 7)]),
        (Rules::BASEBALL, [(2450, 8), (2415, 6), (2378, 6), (2389, 6), (2364, 6)]),
        (Rules::BASEBALL_LENIENT, [(2450, 8), (2407, 6), (2377, 6), (2403, 6), (2410, 6)]),
        (Rules::MASTERMIND, [(7471, 9), (5801, 5), (5668, 6), (5696, 6), (5722, 6)]),
        (Rules::BULLS_AND_COWS, [(28024, 9), (27139, 7), (26751, 8), (26551, 7), (26424, 8)]),
    ] {
        let all = Candidates::new(rules).unwrap();
        let totals = STRATEGIES.map(|s| replay(&Planner::new(&all).greedy(s).unwrap(), &all));
        assert_eq!(totals, known, "{rules:?}");
    }
    let all = Candidates::new(mastermind(5, 8)).unwrap();
    assert_eq!(replay(&Planner::new(&all).greedy(Strategy::MostParts).unwrap(), &all).0, 181_834);
}

#[test]
fn optimal_trees_have_their_known_totals() {
    let four_of_nine = Rules::new(4, Alphabet::NONZERO_DIGITS, Repeats::Never);
    let presets = [Rules::PNZ, Rules::BASEBALL, Rules::BASEBALL_LENIENT, Rules::MASTERMIND];
    assert_eq!(presets.map(optimum), [3575, 2337, 2330, 5625]);
    assert_eq!(
        [mastermind(4, 7), mastermind(5, 4), four_of_nine].map(optimum),
        [11228, 3954, 14914]
    );
    // With one symbol, each guess rules out one secret.
    assert_eq!(optimum(mastermind(1, 36)), 36 * 37 / 2);
}

#[test]
fn four_of_eight_colours_takes_20471_turns() {
    assert_eq!(optimum(mastermind(4, 8)), 20471);
}

#[test]
fn bulls_and_cows_takes_26274_turns_and_under_32_kib() {
    let all = Candidates::new(Rules::BULLS_AND_COWS).unwrap();
    let tree = Planner::new(&all).optimal().unwrap();
    assert_eq!(replay(&tree, &all).0, 26274);
    assert!(tree.as_bytes().len() < 32 * 1024);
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
    one.narrow(crate::candidates::clue(Rules::MASTERMIND, "1234", 4, 0)).unwrap();
    assert_eq!(replay(&Planner::new(&one).optimal_within(1).unwrap(), &one), (1, 1));
    assert!(matches!(
        Planner::new(&one).optimal_within(0),
        Err(SolveError::NoStrategy { turns: 0, .. })
    ));
}

type Plan = fn(Planner<'_>) -> Result<Tree, SolveError>;
const PLANS: [Plan; 2] = [|planner| planner.greedy(Strategy::Minimax), |planner| planner.optimal()];

#[test]
fn progress_rises_to_the_end_and_can_stop_the_work_at_any_call() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    for plan in PLANS {
        let mut seen = Vec::new();
        let watched = plan(Planner::new(&all).on_progress(|progress| {
            seen.push(progress.fraction());
            ControlFlow::Continue(())
        }));
        assert_eq!(watched, plan(Planner::new(&all)));
        assert!(
            seen.is_sorted() && seen[0] == 0.0 && (0.5..=1.0).contains(&seen[seen.len() - 1]),
            "{seen:?}"
        );
        assert!(seen.iter().any(|fraction| (0.1..0.9).contains(fraction)), "{seen:?}");

        for last in [1, 2, seen.len() / 2, seen.len()] {
            let mut calls = 0;
            let stopped = plan(Planner::new(&all).on_progress(|_| {
                calls += 1;
                if calls == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            }));
            assert_eq!((stopped, calls), (Err(SolveError::Stopped), last));
        }
    }
}

#[test]
fn a_game_past_a_limit_is_refused_before_any_work() {
    let outcome = |candidates: &Candidates, plan: Plan| {
        plan(Planner::new(candidates).on_progress(|_| ControlFlow::Break(())))
            .unwrap_err()
            .to_string()
    };
    let ([greedy, exact], all) = (PLANS, |rules| Candidates::new(rules).unwrap());
    assert_eq!(
        outcome(&all(mastermind(7, 8)), greedy),
        "2097152 secrets are too many to plan for; the limit is 1048576"
    );
    assert_eq!(
        outcome(&all(mastermind(5, 9)), exact),
        "59049 secrets are too many to plan for; the limit is 32768"
    );
    assert_eq!(
        outcome(&subset(mastermind(7, 8), 9, 1), exact),
        "2097152 legal guesses are too many to search; the limit is 1048576"
    );
    // At the limits themselves the work starts.
    assert_eq!(outcome(&all(mastermind(5, 16)), greedy), "the search was stopped");
    assert_eq!(outcome(&subset(mastermind(5, 16), 9, 1), exact), "the search was stopped");
    assert_eq!(outcome(&all(mastermind(5, 8)), exact), "the search was stopped");
}

/// Tries every guess on every set, with no bounds and no symmetry.
struct BruteForce {
    /// By guess, then by secret. `None` is the win.
    answers: Vec<Vec<Option<Feedback>>>,
    costs: HashMap<(Vec<usize>, u32), Option<u64>>,
}

impl BruteForce {
    fn solve(candidates: &Candidates, turns: u32) -> Option<u64> {
        let rules = candidates.rules();
        let secrets: Vec<_> = candidates.iter().map(|secret| symbols(secret.reveal())).collect();
        let row = |guess: Vec<u8>| {
            secrets.iter().map(|s| (*s != guess).then(|| judge(rules, s, &guess))).collect()
        };
        let answers = guess_shape(rules).all().into_iter().map(row).collect();
        Self { answers, costs: HashMap::new() }.cost(&(0..secrets.len()).collect::<Vec<_>>(), turns)
    }

    fn cost(&mut self, set: &[usize], turns: u32) -> Option<u64> {
        let key = (set.to_vec(), turns.min(set.len() as u32));
        if let Some(&cost) = self.costs.get(&key) {
            return cost;
        }
        let turns = key.1.checked_sub(1)?;
        let costs = (0..self.answers.len()).filter_map(|guess| {
            let mut parts = BTreeMap::<_, Vec<_>>::new();
            for &secret in set {
                parts.entry(self.answers[guess][secret]).or_default().push(secret);
            }
            parts.remove(&None);
            let cost = |part: Vec<_>| (part.len() < set.len()).then(|| self.cost(&part, turns))?;
            parts.into_values().map(cost).sum::<Option<u64>>()
        });
        let cost = costs.min().map(|rest| rest + set.len() as u64);
        self.costs.insert(key, cost);
        cost
    }
}

fn assert_exact(candidates: &Candidates, turns: u32) {
    let found =
        Planner::new(candidates).optimal_within(turns).ok().map(|tree| replay(&tree, candidates));
    assert_eq!(
        found.map(|(total, _)| total),
        BruteForce::solve(candidates, turns),
        "{candidates:?} {turns}"
    );
    assert!(found.is_none_or(|(_, worst)| worst <= turns));
}

#[test]
fn every_mix_of_options_is_solved_exactly() {
    for repeats in [Repeats::Never, Repeats::InGuess, Repeats::Anywhere] {
        for zero in [LeadingZero::Never, LeadingZero::InGuess, LeadingZero::Anywhere] {
            for counting in [Counting::Multiset, Counting::PerGuessSymbol] {
                for (length, symbols) in [(2, 6), (3, 4), (4, 4)] {
                    let rules = Rules::new(length, Alphabet::radix(symbols), repeats);
                    let all =
                        Candidates::new(rules.with_leading_zero(zero).with_counting(counting))
                            .unwrap();
                    if all.count() <= 36 {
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
    fn any_subset_is_solved_exactly(
        rules in rules_up_to(260),
        size in 1..22_u64,
        seed: u64,
        turns in 1..8_u32,
    ) {
        // Brute force takes every subset where a guess rules out only a secret or two.
        let size = if rules.length() < 3 { size.min(8) } else { size };
        assert_exact(&subset(rules, size, seed), if turns > 5 { u32::MAX } else { turns });
    }

    // Unlike a random subset, the middle of a game keeps some symmetry.
    #[test]
    fn the_middle_of_any_game_is_solved_exactly(
        rules in rules_up_to(350),
        pick: u64,
        guesses in prop::collection::vec(0..350_u64, 12),
    ) {
        let (secret, mut candidates) = (pick_secret(rules, pick), Candidates::new(rules).unwrap());
        let most = if rules.length() < 3 { 9 } else { 22 };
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
