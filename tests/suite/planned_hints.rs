//! Plans and planned hints from the middle of a game, against brute force.

use std::collections::HashMap;

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use strikeball::solve::{Guesser, Node, Planner, SolveError, Strategy};
use strikeball::{Board, Candidates, Guess, HardMode, Rules, Secret, Status, mark, score};

use crate::brute_force::{BruteForce, Options};
use crate::common::*;
use crate::hints::subset;

const ENTROPY: Guesser<'_> = Guesser::new(Strategy::Entropy);

/// How many games are lost, and the turns of all of them from here.
#[derive(Debug, Default, PartialEq)]
struct Outcome {
    lost: usize,
    turns: u64,
}

/// Plays every secret that is left on a board to the end. `choose` is asked once for each position.
fn follow(
    guesser: Guesser<'_>,
    all: &Candidates,
    start: &Board,
    choose: impl Fn(&Board) -> Guess,
) -> Outcome {
    let (mut outcome, mut chosen) = (Outcome::default(), HashMap::new());
    for secret in &guesser.left(all, start).unwrap() {
        let mut board =
            start.game().turn_limit().into_iter().fold(Board::new(secret), Board::with_turn_limit);
        start.clues().iter().for_each(|clue| assert!(board.play(clue.guess).is_ok()));
        let mut board = board.with_hard_mode(start.hard_mode());
        while board.game().status() == Status::Playing {
            let left: Vec<_> = guesser.left(all, &board).unwrap().iter().collect();
            let played: Vec<_> = board.clues().iter().map(|clue| clue.guess).collect();
            let guess = *chosen.entry((played, left[0].reveal())).or_insert_with(|| choose(&board));
            board.play(guess).unwrap();
            outcome.turns += 1;
        }
        outcome.lost += usize::from(board.game().status() == Status::Lost);
    }
    outcome
}

fn after_opening(
    rules: Rules,
    opening: &str,
    limit: u32,
    choose: impl Fn(&Candidates, &Board) -> Guess,
) -> Outcome {
    let all = Candidates::new(rules).unwrap();
    let start = Board::new(all.draw(0)).with_turn_limit(limit);
    follow(ENTROPY, &all, &start, |board| {
        if board.clues().is_empty() { guess(rules, opening) } else { choose(&all, board) }
    })
}

#[test]
fn planned_hints_win_the_games_that_hints_lose() {
    let hint = |all: &Candidates, board: &Board| ENTROPY.hint(all, board).unwrap();
    let planned = |all: &Candidates, board: &Board| ENTROPY.planned_hint(all, board).unwrap();
    assert_eq!(after_opening(Rules::MASTERMIND, "1234", 5, hint).lost, 12);
    assert_eq!(
        after_opening(Rules::MASTERMIND, "1234", 5, planned),
        Outcome { lost: 0, turns: 5676 }
    );
}

#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
fn planned_hints_reach_the_optimum_of_bulls_and_cows() {
    let planned = |all: &Candidates, board: &Board| {
        ENTROPY.with_effort(u64::MAX).planned_hint(all, board).unwrap()
    };
    assert_eq!(
        after_opening(Rules::BULLS_AND_COWS, "0123", 7, planned),
        Outcome { lost: 0, turns: 26_274 }
    );
}

#[test]
fn with_two_turns_and_no_sure_plan_the_hint_has_the_most_parts() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    let board = |turns| Board::new(all.draw(0)).with_turn_limit(turns);
    let by_parts = Guesser::new(Strategy::MostParts).hint(&all, &board(2));
    assert_ne!(ENTROPY.hint(&all, &board(2)), by_parts);
    assert_eq!(ENTROPY.planned_hint(&all, &board(2)), by_parts);
    for turns in [0, 1, 3] {
        assert_eq!(ENTROPY.planned_hint(&all, &board(turns)), ENTROPY.hint(&all, &board(turns)));
    }
}

#[test]
fn the_effort_bounds_the_proof() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    let board = Board::new(all.draw(0));
    let planned =
        |effort| ENTROPY.with_effort(effort).planned_hint(&all, &board).unwrap().to_string();
    // The first proof is not started, and the second is stopped.
    assert_eq!([5_000_000, 50_000_000, 200_000_000].map(planned), ["1234", "1234", "1123"]);
}

#[test]
fn a_proof_that_plainly_cannot_finish_is_not_started() {
    let words: Vec<_> = (0..13_000).map(|seed| Secret::from_seed(WORDLE, seed)).collect();
    let guesses: Vec<_> = words.iter().map(|word| word.reveal()).collect();
    for (all, guesser) in [
        (Candidates::new(mastermind(5, 8)).unwrap(), ENTROPY),
        (
            Candidates::from_secrets(WORDLE, words[..2300].to_vec()).unwrap(),
            ENTROPY.with_marks().with_guesses(&guesses),
        ),
    ] {
        // A proof allocates for each set that it visits.
        let board = Board::new(all.draw(0));
        let planned = allocation_counter::measure(|| _ = guesser.planned_hint(&all, &board));
        let hint = allocation_counter::measure(|| _ = guesser.hint(&all, &board));
        assert!(planned.count_total < hint.count_total + 50, "{planned:?} {hint:?}");
    }
}

#[test]
fn any_board_gives_a_plan_or_an_error() {
    let all = Candidates::new(Rules::BASEBALL).unwrap();
    let plan =
        |board: &Board| Planner::new(&all).with_board(board).optimal().map(|it| it.total_turns());
    let mut board = Board::new(secret(Rules::BASEBALL, "123")).with_hard_mode(HardMode::Consistent);
    assert!(matches!(
        plan(&board.clone().with_turn_limit(0)),
        Err(SolveError::NoStrategy { turns: 0, .. })
    ));

    board.play_str("124").unwrap();
    assert!(matches!(
        plan(&board.clone().with_turn_limit(3)),
        Err(SolveError::NoStrategy { turns: 2, .. })
    ));
    let open = |text| {
        Planner::new(&all).with_opening(guess(all.rules(), text)).with_board(&board).optimal()
    };
    assert_eq!((open("135").err(), open("125").err()), (Some(SolveError::RefusedOpening), None));
    let by_marks = board.clone().with_hard_mode(HardMode::KeepMarks);
    assert_eq!(plan(&by_marks), Err(SolveError::HardModeNeedsMarks));
    // A board with no mode leaves the choice to the planner.
    let free = board.clone().with_hard_mode(HardMode::Off);
    let in_mode =
        Planner::new(&all).with_board(&free).with_hard_mode(HardMode::Consistent).optimal();
    assert!(
        in_mode.map(|it| it.total_turns()) == plan(&board)
            && plan(&free).unwrap() < plan(&board).unwrap()
    );

    board.play_str("123").unwrap();
    assert_eq!(
        (plan(&board), ENTROPY.planned_hint(&all, &board)),
        (Ok(1), Ok(guess(all.rules(), "123")))
    );
    let other = Board::new(secret(Rules::PNZ, "123"));
    assert_eq!(plan(&other), Err(SolveError::Contradiction));
    assert!(ENTROPY.planned_hint(&all, &other).is_err());

    let large = Candidates::new(mastermind(6, 8)).unwrap();
    let (board, quick) = (Board::new(large.draw(0)), ENTROPY.with_effort(100_000));
    assert!(matches!(
        Planner::new(&large).with_board(&board).optimal(),
        Err(SolveError::TooManyCandidates { .. })
    ));
    assert_eq!(quick.planned_hint(&large, &board), quick.hint(&large, &board));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn following_planned_hints_takes_the_optimal_total(
        rules in rules_up_to(130),
        (size, seed) in (prop::sample::select(&[8, 16, 24, 130][..]), any::<u64>()),
        (by_marks, is_hard) in (any::<bool>(), prop::bool::weighted(0.15)),
        mode in prop::sample::select(HardMode::ALL),
        list in prop::option::of(prop::collection::vec(any::<u64>(), 0..30)),
        played in prop::collection::vec(any::<u64>(), 0..3),
        turns_left in prop::option::of(1..5_u32),
        effort in 0..300_000_u64,
    ) {
        let all = subset(rules, size, seed);
        let list: Option<Vec<_>> = list.map(|picks| picks.iter().map(|&pick| pick_guess(rules, pick)).collect());
        let guesser = list.iter().fold(ENTROPY, |guesser, list| guesser.with_guesses(list));
        let guesser = if by_marks { guesser.with_marks() } else { guesser };
        let guesser = if is_hard { guesser.only_candidates() } else { guesser };
        let mut board = Board::new(all.draw(seed));
        for guess in played.into_iter().map(|pick| pick_guess(rules, pick)) {
            if guess != board.game().secret().reveal() {
                board.play(guess).unwrap();
            }
        }
        let limit = turns_left.map(|turns| turns + board.game().turns());
        let board = limit.into_iter().fold(board, Board::with_turn_limit).with_hard_mode(mode);
        for guesser in [guesser, guesser.with_effort(effort)] {
            prop_assert_eq!(board.check(guesser.planned_hint(&all, &board).unwrap()), Ok(()));
        }
        let left = guesser.left(&all, &board).unwrap();
        if left.count() > 16 || !(by_marks || matches!(mode, HardMode::Off | HardMode::Consistent)) {
            return Ok(());
        }

        let accepted = list.clone().unwrap_or_else(|| Guess::all(rules).collect());
        let accepted = Some(accepted.into_iter().filter(|&guess| board.check(guess).is_ok()).collect());
        let turns = turns_left.unwrap_or(u32::MAX);
        let options = Options { by_marks, is_hard, mode, list: accepted, opening: None, turns };
        let optimum = BruteForce::solve(&left, &options);

        let options = Options { mode: HardMode::Off, list: list.clone(), ..options };
        let planner = || options.planner(&all).with_board(&board);
        // The total of the optimal tree, and the guesses of the greedy one against this board's secret.
        let held = board.game().secret();
        let (total, greedy): (_, Vec<_>) = if by_marks {
            let tree = planner().with_marks().greedy(Strategy::Entropy).unwrap();
            let path = std::iter::successors(Some(tree.root()), |it| it.after(mark(held, it.guess())));
            (planner().with_marks().optimal().ok().map(|it| it.total_turns()), path.map(Node::guess).collect())
        } else {
            let tree = planner().greedy(Strategy::Entropy).unwrap();
            let path = std::iter::successors(Some(tree.root()), |it| it.after(score(held, it.guess())));
            (planner().optimal().ok().map(|it| it.total_turns()), path.map(Node::guess).collect())
        };
        prop_assert_eq!(total, optimum);
        let mut unlimited = board.clone().with_turn_limit(99);
        prop_assert!(greedy.into_iter().all(|guess| unlimited.play(guess).is_ok()));
        prop_assert_eq!(unlimited.game().status(), Status::Won);

        let outcome = follow(guesser, &all, &board, |board| guesser.planned_hint(&all, board).unwrap());
        match optimum {
            Some(turns) => prop_assert_eq!(outcome, Outcome { lost: 0, turns }),
            None => prop_assert!(outcome.lost > 0),
        }
    }
}
