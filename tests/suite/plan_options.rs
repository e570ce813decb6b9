//! Plans by marks, with lists of guesses, and with openings.

use std::ops::ControlFlow;

use proptest::prelude::{any, prop, prop_assert_eq, prop_oneof, proptest};
use strikeball::solve::{Guesser, Node, Planner, SolveError, Strategy};
use strikeball::{Candidates, CodeError, Guess, MarkedClue, Marks, Rules, Secret, mark, score};

use crate::brute_force::{Options, assert_optimal, planned_total, play_all};
use crate::common::*;
use crate::hints::subset;

const NO_LIMIT: u32 = u32::MAX;

fn listed(rules: Rules, picks: impl Iterator<Item = u64>) -> Candidates {
    Candidates::from_secrets(rules, picks.map(|seed| Secret::from_seed(rules, seed))).unwrap()
}

#[test]
fn a_list_of_every_guess_gives_the_optimum_of_no_list() {
    // With a list the search uses caps, and with none it uses symmetry, so each checks the other.
    for (rules, size) in [
        ("3 of 0-8, repeats anywhere", 150),
        ("4 of 0-5, repeats anywhere, leading zero never", 200),
        ("4 of 0-6, repeats in guess, counting per guess symbol", 150),
        ("5 of 0-4, repeats anywhere", 250),
        ("3 of A-M, repeats anywhere", 70),
        ("6 of 0-2, repeats anywhere", 120),
        ("4 of 0-4, repeats anywhere, counting strikes only", 40),
    ] {
        let rules: Rules = rules.parse().unwrap();
        let candidates = subset(rules, size, 1);
        for by_marks in [true, false] {
            let candidates = if by_marks { candidates.clone() } else { subset(rules, size / 4, 1) };
            let open = Options { by_marks, turns: NO_LIMIT, ..Options::default() };
            let with_list = Options { list: Some(Guess::all(rules).collect()), ..open.clone() };
            assert_eq!(
                planned_total(&candidates, &with_list),
                planned_total(&candidates, &open),
                "{rules}"
            );
        }
    }
}

#[test]
fn a_listed_guess_is_not_renamed_although_the_whole_game_is_symmetric() {
    let rules: Rules = "2 of 0-7, repeats anywhere".parse().unwrap();
    let all = Candidates::new(rules).unwrap();
    // After this opening, the best guesses have two symbols that were not played yet.
    let opening = Some(guess(rules, "00"));
    let list = Some(vec![guess(rules, "67"), guess(rules, "45")]);
    for by_marks in [false, true] {
        let options = Options { by_marks, opening, list: list.clone(), ..Options::default() };
        // This plays the tree, and checks that each guess was allowed.
        assert!(planned_total(&all, &Options { turns: NO_LIMIT, ..options }).is_some());
    }
}

#[test]
fn an_opening_is_played_even_if_it_tells_nothing() {
    let words =
        Candidates::from_secrets(WORDLE, ["batch", "latch"].map(|w| secret(WORDLE, w))).unwrap();
    let planner =
        || Planner::new(&words).with_opening(guess(WORDLE, "zzzzz")).with_marks().only_candidates();
    for tree in [planner().optimal().unwrap(), planner().greedy(Strategy::Entropy).unwrap()] {
        assert_eq!((tree.root().guess().to_string(), tree.total_turns()), ("ZZZZZ".into(), 5));
    }
    assert!(matches!(planner().optimal_within(2), Err(SolveError::NoStrategy { turns: 2, .. })));
}

#[test]
fn an_illegal_opening_is_refused_with_its_cause() {
    let all = Candidates::new(Rules::BASEBALL).unwrap();
    let planner = |opening| Planner::new(&all).with_opening(opening);
    let error = planner(guess(Rules::PNZ, "112")).greedy(Strategy::First).unwrap_err();
    assert!(matches!(error, SolveError::IllegalOpening(CodeError::Repeated { position: 1, .. })));
    let error = planner(guess(WORDLE, "salet")).with_marks().optimal().unwrap_err();
    assert!(error.to_string().starts_with("the opening is not a legal guess: 'S' at place 1"));
}

#[test]
fn a_list_lifts_the_limit_on_legal_guesses_up_to_its_own() {
    let rules = mastermind(7, 8);
    let (few, all): (_, Vec<_>) =
        (listed(rules, 0..9), Guess::all(rules).take((1 << 20) + 1).collect());
    assert!(Planner::new(&few).with_guesses(&all[..99]).optimal().is_ok());
    let at_the_limit = Planner::new(&few).with_guesses(&all[1..]);
    assert_eq!(
        at_the_limit.optimal_within(0),
        Err(Planner::new(&few).only_candidates().optimal_within(0).unwrap_err())
    );
    let error = Planner::new(&few).with_guesses(&all).optimal().unwrap_err();
    assert!(matches!(error, SolveError::TooManyGuesses { .. }));
}

#[test]
fn the_progress_of_a_greedy_tree_is_the_share_of_secrets_that_are_done() {
    let all = Candidates::new(Rules::BULLS_AND_COWS).unwrap();
    let mut seen = Vec::new();
    let watch = |progress: strikeball::solve::Progress| {
        seen.push(progress.fraction());
        ControlFlow::Continue(())
    };
    Planner::new(&all).on_progress(watch).greedy(Strategy::Minimax).unwrap();
    assert!(seen.windows(2).all(|pair| pair[1] - pair[0] < 0.1), "{seen:?}");
    assert!(seen.last().is_some_and(|&last| last > 0.9), "{seen:?}");
}

#[test]
fn progress_by_marks_rises_and_can_stop_the_work() {
    let words = listed(WORDLE, 0..600);
    let list: Vec<_> = (0..900).map(|seed| Secret::from_seed(WORDLE, seed).reveal()).collect();
    for opening in [None, Some(list[0])] {
        let planner = || {
            opening
                .into_iter()
                .fold(Planner::new(&words).with_marks().with_guesses(&list), Planner::with_opening)
        };
        let mut seen = Vec::new();
        let watch = |progress: strikeball::solve::Progress| {
            seen.push(progress.fraction());
            ControlFlow::Continue(())
        };
        planner().on_progress(watch).optimal().unwrap();
        assert!(
            seen.is_sorted() && seen.iter().any(|share| (0.1..0.9).contains(share)),
            "{seen:?}"
        );

        let mut calls = 0;
        let stop = |_| {
            calls += 1;
            if calls == seen.len() / 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert_eq!(planner().on_progress(stop).optimal(), Err(SolveError::Stopped));
    }
}

fn assert_plays_as(node: Node<'_, Marks>, left: &Candidates, guesser: Guesser<'_>) {
    assert_eq!(node.guess(), guesser.suggest(left));
    for marks in node.answers() {
        let mut part = left.clone();
        part.narrow_marked(MarkedClue { guess: node.guess(), marks }).unwrap();
        assert_plays_as(node.after(marks).unwrap(), &part, guesser);
    }
}

/// Some guesses of the rules, and a few of other rules, which may be illegal.
fn some_guesses(rules: Rules, picks: &[u64]) -> Vec<Guess> {
    picks
        .iter()
        .map(|&pick| pick_guess(if pick % 9 == 0 { Rules::PNZ } else { rules }, pick / 9))
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    // A whole game has every symmetry, so here a list or an opening is all that breaks them.
    #[test]
    fn any_small_game_with_any_options_is_solved_exactly(
        rules in rules_up_to(70),
        picks in prop::option::weighted(0.8, prop::collection::vec(any::<u64>(), 0..7)),
        opening in prop::option::of(any::<u64>()),
        (by_marks, is_hard) in (any::<bool>(), prop::bool::weighted(0.15)),
        turns in 1..12_u32,
    ) {
        let is_slow = rules.length() < 3 || rules.counting() == COUNTINGS[2];
        let most = if is_slow { 10 } else { 27 };
        let candidates = subset(rules, if rules.secret_count() <= most { u64::MAX } else { most - 1 }, 7);
        assert_optimal(&candidates, &Options {
            by_marks,
            is_hard,
            list: picks.map(|picks| some_guesses(rules, &picks)),
            opening: opening.map(|pick| pick_guess(rules, pick)),
            turns: if turns > 6 { NO_LIMIT } else { turns },
            ..Options::default()
        });
    }

    #[test]
    fn any_list_of_any_length_is_solved_exactly(
        rules in prop_oneof![rules_up_to(20_000), any_rules()],
        (seed, size) in (any::<u32>(), 1..36_u64),
        picks in prop::collection::vec(any::<u64>(), 0..40),
        opening in prop::option::weighted(0.3, any::<u64>()),
        by_marks in prop::bool::weighted(0.7),
        turns in 2..12_u32,
    ) {
        let is_slow = rules.length() < 3 || rules.counting() == COUNTINGS[2] || !by_marks;
        let candidates = listed(rules, (0..if is_slow { size / 3 + 1 } else { size }).map(|n| n + u64::from(seed)));
        assert_optimal(&candidates, &Options {
            by_marks,
            is_hard: false,
            list: Some(some_guesses(rules, &picks)),
            opening: opening.map(|pick| pick_guess(rules, pick)),
            turns: if turns > 4 { NO_LIMIT } else { turns },
            ..Options::default()
        });
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_greedy_tree_plays_what_a_guesser_with_its_options_would(
        rules in rules_up_to(700),
        (size, seed) in (1..800_u64, any::<u64>()),
        picks in prop::option::of(prop::collection::vec(any::<u64>(), 0..60)),
        is_hard in prop::bool::weighted(0.2),
        strategy in prop::sample::select(Strategy::ALL),
    ) {
        let candidates = subset(rules, size, seed);
        let list = picks.map(|picks| some_guesses(rules, &picks));
        let options = Options { is_hard, list, turns: NO_LIMIT, ..Options::default() };
        let guesser = options.list.iter().fold(Guesser::new(strategy), |g, list| g.with_guesses(list));
        let guesser = if is_hard { guesser.only_candidates() } else { guesser };

        let tree = options.planner(&candidates).with_marks().greedy(strategy).unwrap();
        assert_plays_as(tree.root(), &candidates, guesser.with_marks());
        play_all(&tree, Node::from_marked_bytes(tree.as_bytes()).unwrap(), mark, &candidates, &options);

        let tree = options.planner(&candidates).greedy(strategy).unwrap();
        prop_assert_eq!(tree.root().guess(), guesser.suggest(&candidates));
        let options = Options { opening: Some(pick_guess(rules, seed)), ..options };
        let tree = options.planner(&candidates).greedy(strategy).unwrap();
        play_all(&tree, Node::from_bytes(tree.as_bytes()).unwrap(), score, &candidates, &options);
    }
}
