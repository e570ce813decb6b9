use std::ops::ControlFlow;

use strikeball::solve::{Node, Planner, SolveError, Strategy, Tree};
use strikeball::{Candidates, Rules, score};

use crate::common::*;
use crate::hints::subset;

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
        let totals =
            Strategy::ALL.iter().map(|&s| replay(&Planner::new(&all).greedy(s).unwrap(), &all));
        let totals: Vec<_> = totals.collect();
        assert_eq!(totals, known, "{rules:?}");
    }
    let all = Candidates::new(mastermind(5, 8)).unwrap();
    assert_eq!(replay(&Planner::new(&all).greedy(Strategy::MostParts).unwrap(), &all).0, 181_834);
}

pub type Plan = fn(Planner<'_>) -> Result<Tree, SolveError>;
pub const OPTIMAL: Plan = |planner| planner.optimal();
const PLANS: [Plan; 2] = [|planner| planner.greedy(Strategy::Minimax), OPTIMAL];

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
fn progress_moves_in_a_game_whose_first_guesses_are_all_alike() {
    let all = Candidates::new(Rules::BASEBALL).unwrap();
    let mut tenths = std::collections::BTreeSet::new();
    let planner = Planner::new(&all).on_progress(|progress| {
        tenths.insert(format!("{:.1}", progress.fraction()));
        ControlFlow::Continue(())
    });
    planner.optimal().unwrap();
    assert!(tenths.len() >= 5, "{tenths:?}");
}

#[test]
fn the_last_report_of_a_proof_is_near_the_end_but_not_at_it() {
    // The search divides the progress of a large set and of a small set in different ways. In a
    // small set, guesses that it skips have a share too.
    for (rules, least) in [("4 of 1-8", 0.9), ("8 of 0-1, repeats anywhere", 0.7)] {
        let all = Candidates::new(rules.parse().unwrap()).unwrap();
        let mut last = 0.0;
        let planner = Planner::new(&all).on_progress(|progress| {
            last = progress.fraction();
            ControlFlow::Continue(())
        });
        planner.optimal().unwrap();
        assert!((least..1.0).contains(&last), "{rules}: {last}");
    }
}

#[test]
fn progress_is_reported_while_a_million_codes_are_laid_out() {
    // Each would pass a million codes through one loop before it weighed a guess.
    let many_secrets = Candidates::new(mastermind(10, 4)).unwrap();
    let many_guesses = subset(mastermind(10, 4), 200, 1);
    for (candidates, plan) in
        [(&many_secrets, PLANS[0]), (&many_guesses, PLANS[0]), (&many_guesses, PLANS[1])]
    {
        let mut calls = 0;
        let stop = |_| {
            calls += 1;
            if calls == 50 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let used = allocation_counter::measure(|| {
            assert!(plan(Planner::new(candidates).on_progress(stop)).is_err());
        });
        assert!(used.bytes_max < 4 << 20, "it got too far in 50 calls: {used:?}");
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
