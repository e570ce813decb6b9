//! Plans under the hard modes.

use std::ops::ControlFlow;

use proptest::prelude::{any, prop, proptest};
use strikeball::solve::{Node, Planner, SolveError, Strategy};
use strikeball::{Board, Candidates, Guess, HardMode, Rules, Secret, mark, score};

use crate::brute_force::{Options, assert_optimal, planned_total, play_all};
use crate::common::*;
use crate::hints::subset;

fn modes() -> impl proptest::strategy::Strategy<Value = Options> {
    let modes = vec![
        (HardMode::Consistent, false),
        (HardMode::Consistent, true),
        (HardMode::KeepMarks, true),
        (HardMode::KeepMarks, true),
        (HardMode::ConsistentMarks, true),
    ];
    let options = |((mode, by_marks), turns)| {
        let turns = if turns > 6 { u32::MAX } else { turns };
        Options { by_marks, mode, turns, ..Options::default() }
    };
    proptest::strategy::Strategy::prop_map((prop::sample::select(modes), 2..12_u32), options)
}

/// Adds a list and, if a board would accept it, an opening.
fn with_picks(
    options: &Options,
    rules: Rules,
    list: Option<Vec<u64>>,
    opening: Option<u64>,
) -> Options {
    let board = Board::new(pick_secret(rules, 0)).with_hard_mode(options.mode);
    Options {
        list: list.map(|picks| picks.iter().map(|&pick| pick_guess(rules, pick)).collect()),
        opening: opening.map(|pick| pick_guess(rules, pick)).filter(|&it| board.check(it).is_ok()),
        ..options.clone()
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_small_game_in_any_mode_is_solved_exactly(
        rules in rules_up_to(70),
        options in modes(),
        list in prop::option::of(prop::collection::vec(any::<u64>(), 0..12)),
        opening in prop::option::of(any::<u64>()),
    ) {
        let is_slow = rules.length() < 3 || rules.counting() == COUNTINGS[2];
        let most = if is_slow { 10 } else { 27 };
        let candidates = subset(rules, if rules.secret_count() <= most { u64::MAX } else { most - 1 }, 7);
        assert_optimal(&candidates, &with_picks(&options, rules, list, opening));
    }

    // Secrets that differ in few places are where a hard mode costs turns.
    #[test]
    #[ignore = "it takes several seconds, so only CI runs it"]
    fn lists_of_similar_words_are_solved_exactly(
        (repeats, counting) in (
            prop::sample::select(vec!["never", "in guess", "anywhere"]),
            prop::sample::select(&COUNTINGS[..2]),
        ),
        (first, size, others) in (any::<u8>(), 3..11_usize, 0..5_u64),
        options in modes(),
        list in prop::collection::vec(any::<u64>(), 0..120),
        opening in prop::option::of(any::<u64>()),
    ) {
        let rules: Rules = format!("3 of 0-B, repeats {repeats}").parse().unwrap();
        let rules = rules.with_counting(counting);
        let stem = symbols(pick_secret(rules, first.into()).reveal());
        let similar = Secret::all(rules).filter(|it| symbols(it.reveal())[1..] == stem[1..]);
        let others = (0..others).map(|seed| Secret::from_seed(rules, seed + u64::from(first)));
        let candidates = Candidates::from_secrets(rules, similar.take(size).chain(others)).unwrap();
        let options = with_picks(&options, rules, Some(list), opening);
        assert_optimal(&candidates, &options);
        assert_optimal(&candidates, &Options { mode: HardMode::Off, ..options });
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_board_accepts_every_guess_of_a_greedy_tree(
        rules in rules_up_to(700),
        (size, seed) in (1..800_u64, any::<u64>()),
        options in modes(),
        list in prop::option::of(prop::collection::vec(any::<u64>(), 0..60)),
        opening in prop::option::of(any::<u64>()),
    ) {
        let all = subset(rules, size, seed);
        let options = Options { turns: u32::MAX, ..with_picks(&options, rules, list, opening) };
        if options.by_marks {
            let tree = options.planner(&all).with_marks().greedy(Strategy::Entropy).unwrap();
            play_all(&tree, Node::from_marked_bytes(tree.as_bytes()).unwrap(), mark, &all, &options);
        } else {
            let tree = options.planner(&all).greedy(Strategy::Entropy).unwrap();
            play_all(&tree, Node::from_bytes(tree.as_bytes()).unwrap(), score, &all, &options);
        }
    }
}

#[test]
fn each_stricter_rule_costs_more() {
    let all = subset("4 of 0-B, repeats anywhere".parse().unwrap(), 120, 1);
    let open = Options { by_marks: true, turns: u32::MAX, ..Options::default() };
    let open = Options { list: Some(Guess::all(all.rules()).step_by(7).collect()), ..open };
    let modes = [HardMode::Off, HardMode::KeepMarks, HardMode::ConsistentMarks];
    let mut totals =
        modes.map(|mode| planned_total(&all, &Options { mode, ..open.clone() })).to_vec();
    totals.push(planned_total(&all, &Options { is_hard: true, ..open }));
    assert!(totals.is_sorted() && totals[0] < totals[3], "{totals:?}");
}

#[test]
fn options_that_contradict_a_mode_are_refused() {
    let rules: Rules = "3 of 1-5, repeats in guess".parse().unwrap();
    let all = Candidates::new(rules).unwrap();
    let planner = |mode| Planner::new(&all).with_hard_mode(mode);
    for mode in [HardMode::KeepMarks, HardMode::ConsistentMarks] {
        assert_eq!(planner(mode).optimal(), Err(SolveError::HardModeNeedsMarks));
        assert_eq!(planner(mode).greedy(Strategy::Minimax), Err(SolveError::HardModeNeedsMarks));
    }
    let refused = planner(HardMode::Consistent).with_opening(guess(rules, "112")).optimal();
    assert!(matches!(refused, Err(SolveError::IllegalOpening(_))), "{refused:?}");
}

#[test]
fn words_that_differ_in_one_place_take_little_work() {
    let words = ('a'..='z').map(|first| secret(WORDLE, &format!("{first}ills")));
    let all = Candidates::from_secrets(WORDLE, words).unwrap();
    // With no other guesses, renaming symbols is enough. With one, the search needs its bound.
    for list in [&[][..], &[guess(WORDLE, "zzzzz")]] {
        let mut reports = 0;
        let tree = Planner::new(&all).with_marks().with_guesses(list).on_progress(|_| {
            reports += 1;
            if reports < 20 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!(tree.optimal().map(|tree| tree.total_turns()), Ok((1..=26).sum()));
    }
}

#[test]
fn words_that_differ_in_one_place_are_solved_exactly_with_guesses_that_test_several() {
    let word = |first| secret(WORDLE, &format!("{first}zzzz"));
    let all = Candidates::from_secrets(WORDLE, ('a'..='l').map(word)).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for case in 0..12 {
        let mut tester = |_| {
            let letters: String = (0..=case % 3).map(|_| rng.char('a'..='l')).collect();
            guess(WORDLE, &format!("{letters:y<5}"))
        };
        let list = Some((0..6).map(&mut tester).collect());
        let turns = [u32::MAX, 8, 7, 6][case % 4];
        assert_optimal(&all, &Options { by_marks: true, turns, list, ..Options::default() });
    }
}

#[test]
fn a_guess_that_fits_the_counts_need_not_fit_the_marks() {
    let all = Candidates::new(mastermind(3, 6)).unwrap();
    let by_marks = Options { by_marks: true, turns: u32::MAX, ..Options::default() };
    let total = |mode| planned_total(&all, &Options { mode, ..by_marks.clone() }).unwrap();
    assert!(total(HardMode::Consistent) < total(HardMode::ConsistentMarks));
}
