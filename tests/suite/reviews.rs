//! The review of a board, by outcome.

use allocation_counter::measure;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use strikeball::solve::{Guesser, Outlook, Review, Strategy, Verdict};
use strikeball::{Board, Candidates, Guess, HardMode, Rules, Status};

use crate::advice::any_effort;
use crate::brute_force::Outcome;
use crate::common::*;
use crate::positions::any_position;

const ENTROPY: Guesser<'_> = Guesser::new(Strategy::Entropy);

pub fn board(rules: Rules, held: &str, played: &str) -> Board {
    let mut board = Board::new(secret(rules, held));
    played.split(' ').for_each(|text| assert!(board.play_str(text).is_ok()));
    board
}

fn review(board: &Board) -> Vec<Review> {
    ENTROPY.review(&Candidates::new(board.game().rules()).unwrap(), board).unwrap()
}

pub fn is_not_faulted<G: Copy + Eq>(turn: &Review<G>) -> bool {
    matches!(turn.verdict(), Verdict::Best | Verdict::Unknown)
        && turn.best.guess() == turn.played.guess()
}

#[test]
fn every_move_of_the_advice_is_best() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    for seed in 0..8 {
        let mut board = Board::new(all.draw(seed)).with_turn_limit(5);
        while board.game().status() == Status::Playing {
            board.play(ENTROPY.advise(&all, &board).unwrap().guess()).unwrap();
        }
        for turn in review(&board) {
            assert_eq!(
                (turn.best, turn.chance_lost(), turn.turns_lost()),
                (turn.played, Some(0.0), Some(0.0))
            );
            assert!(turn.verdict() == Verdict::Best && turn.is_proven());
        }
    }
}

#[test]
fn another_optimal_opening_is_best_too() {
    let turn = review(&board(Rules::MASTERMIND, "1111", "6454"))[0];
    assert_eq!((turn.verdict(), turn.best.guess().to_string()), (Verdict::Best, "6454".into()));
}

#[test]
fn a_proven_plan_after_the_played_guess_does_not_prove_that_the_guess_is_best() {
    let all = crate::hints::subset(Rules::MASTERMIND, 300, 1);
    let proofs = |bits: u32| {
        let (guesser, mut board) = (ENTROPY.with_effort(1 << bits), Board::new(all.draw(0)));
        let advice = guesser.advise(&all, &board).unwrap();
        board.play(advice.guess()).unwrap();
        let turn = guesser.review(&all, &board).unwrap()[0];
        [advice, turn.played, turn.best].map(|it| it.outlook().is_some_and(Outlook::is_proven))
    };
    // A middle effort is enough to prove the plan after one guess, but not after all of them.
    let mut found: Vec<_> = (20..34).map(proofs).collect();
    found.dedup();
    assert_eq!(found, [[false; 3], [false, true, false], [true; 3]]);
}

#[test]
fn a_review_finds_the_move_that_gave_up_a_sure_win() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    let mut board = board(all.rules(), "2125", "1234").with_turn_limit(5);
    while board.game().status() == Status::Playing {
        board.play(ENTROPY.hint(&all, &board).unwrap()).unwrap();
    }
    let turns = review(&board);
    let is_sure = |outlook: Option<Outlook>| outlook.is_some_and(|it| it.wins() == it.secrets());
    let [played, best] = [turns[1].played, turns[1].best].map(|it| is_sure(it.outlook()));
    assert_eq!(
        (board.game().status(), turns[1].played.guess().to_string()),
        (Status::Lost, "2356".into())
    );
    assert_eq!((is_sure(turns[0].played.outlook()), played, best), (true, false, true));
    assert!(turns[1].verdict() == Verdict::GaveUpSureWin && turns[1].chance_lost() > Some(0.0));
    assert_eq!((turns[0].chance_lost(), turns[0].turns_lost()), (Some(0.0), Some(50.0 / 1296.0)));
}

#[test]
fn passing_up_a_certain_win_costs_a_turn() {
    let review = review(&board(Rules::BASEBALL, "123", "456 789 124 789 123"));
    let [.., wasted, win] = review[..] else { panic!("{review:?}") };
    assert_eq!((wasted.before, wasted.turns_lost(), wasted.has_won), (1, Some(1.0), false));
    assert_eq!(
        (wasted.verdict(), wasted.best.guess().to_string()),
        (Verdict::Slower, "123".into())
    );
    assert_eq!((win.before, win.after, win.verdict(), win.has_won), (1, 1, Verdict::Best, true));
}

#[test]
fn a_turn_with_no_outlooks_has_no_verdict() {
    let (small, large) = (mastermind(5, 8), mastermind(6, 8));
    for (rules, guesser, played) in [
        (large, ENTROPY, "000000"),
        (large, ENTROPY, "001234"),
        (small, ENTROPY.with_effort(0), "11111"),
        (small, Guesser::new(Strategy::First).with_effort(0), "00000"),
    ] {
        let all = Candidates::new(rules).unwrap();
        let board = board(rules, &"765432"[..rules.length()], played);
        let turn = guesser.review(&all, &board).unwrap()[0];
        let hint = guesser.hint(&all, &Board::new(all.draw(0))).unwrap();
        assert_eq!((turn.verdict(), turn.best), (Verdict::Unknown, ENTROPY.rate(&all, hint)));
        assert_eq!(
            (turn.played.outlook(), turn.chance_lost(), turn.turns_lost(), turn.is_proven()),
            (None, None, None, false)
        );
    }
}

/// Each turn allocates, so the number of allocations measures the work.
#[test]
fn the_work_of_a_review_grows_linearly_with_the_turns() {
    let work = |turns| {
        let board = board(Rules::MASTERMIND, "1234", &vec!["1356"; turns].join(" "));
        measure(|| assert_eq!(review(&board.with_hard_mode(HardMode::KeepMarks)).len(), turns))
            .count_total
    };
    assert!(work(400) < 11 * work(40));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn both_outlooks_of_a_turn_agree_with_brute_force(
        position in any_position(&[8, 14, 24]),
        (effort, pick) in (any_effort(), any::<u64>()),
    ) {
        let (all, mut board) = (&position.all, position.board.clone());
        let before = position.left(&board).count();
        let accepted: Vec<_> = Guess::all(all.rules()).filter(|&it| board.check(it).is_ok()).collect();
        let played = board.play(accepted[(pick % accepted.len() as u64) as usize]).unwrap().guess;
        if before > 16 {
            return Ok(());
        }
        let own = position.truth(Some(played));
        // The played guess may be better than any that the guesser may play.
        let best = position.truth(None).min(own);
        for effort in [effort, u64::MAX] {
            let guesser = position.guesser().with_effort(effort);
            let turn = guesser.review(all, &board).unwrap().pop().unwrap();
            let advice = guesser.advise(all, &position.board).unwrap();
            prop_assert_eq!((turn.before, turn.after), (before, position.left(&board).count()));
            prop_assert_eq!(turn.has_won, board.game().status() == Status::Won);
            prop_assert_eq!(turn.best.guess(), if turn.verdict() == Verdict::Best { played } else { advice.guess() });
            let (Some(of_played), Some(of_best)) = (turn.played.outlook(), turn.best.outlook()) else {
                prop_assert!(effort < u64::MAX && turn.played.outlook() == turn.best.outlook());
                continue;
            };
            let [found, best_found]: [Outcome; 2] = [of_played.into(), of_best.into()];
            prop_assert!(own <= found && best <= best_found && best_found <= found);
            prop_assert_eq!(turn.verdict() == Verdict::Best, found == best_found);
            prop_assert!(effort < u64::MAX || (of_played.is_proven() && of_best.is_proven()));
            prop_assert!(!of_played.is_proven() || found == own);
            prop_assert!(!of_best.is_proven() || best_found <= position.truth(None));

            let share = |total: u64| f64::from(total as u32) / f64::from(before as u32);
            prop_assert_eq!(turn.chance_lost(), Some(share((found.lost - best_found.lost) as u64)));
            prop_assert_eq!(turn.turns_lost(), Some(share(found.turns.saturating_sub(best_found.turns))));
        }
    }

    #[test]
    fn a_review_never_faults_the_advice(position in any_position(&[16, 40, 130]), effort in any_effort()) {
        let (all, mut board) = (&position.all, position.board.clone());
        let guesser = position.guesser().with_effort(effort);
        while board.game().status() == Status::Playing {
            board.play(guesser.advise(all, &board).unwrap().guess()).unwrap();
        }
        let review = guesser.review(all, &board).unwrap();
        prop_assert!(review[position.board.clues().len()..].iter().all(is_not_faulted));
    }
}
