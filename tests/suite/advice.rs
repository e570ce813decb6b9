//! The advice for a board: the most wins, and then the fewest turns.

use proptest::prelude::{Strategy as Arbitrary, prop_assert, prop_assert_eq, proptest};
use strikeball::solve::{Guesser, PositionError, Rating, Strategy};
use strikeball::{Board, Candidates, HardMode, Rules, Secret};

use crate::brute_force::Outcome;
use crate::common::*;
use crate::positions::{any_position, follow};

const ENTROPY: Guesser<'_> = Guesser::new(Strategy::Entropy);

/// Efforts of every size, from none to enough for most small games.
pub fn any_effort() -> impl Arbitrary<Value = u64> {
    (0..1_u64 << 25, 0..14).prop_map(|(effort, halvings)| effort >> halvings)
}

/// Plays every secret with a fixed first guess, and then by hints or by advice.
fn after_opening(rules: Rules, opening: &str, limit: u32, is_advised: bool) -> Outcome {
    let all = Candidates::new(rules).unwrap();
    follow(ENTROPY, &all, &Board::new(all.draw(0)).with_turn_limit(limit), |board| {
        match board.clues() {
            [] => guess(rules, opening),
            _ if is_advised => ENTROPY.advise(&all, board).unwrap().guess(),
            _ => ENTROPY.hint(&all, board).unwrap(),
        }
    })
}

#[test]
fn the_advice_wins_the_games_that_hints_lose() {
    assert_eq!(after_opening(Rules::MASTERMIND, "1234", 5, false).lost, 12);
    assert_eq!(after_opening(Rules::MASTERMIND, "1234", 5, true), Outcome { lost: 0, turns: 5676 });
}

#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
fn the_advice_reaches_the_optimum_of_bulls_and_cows() {
    assert_eq!(
        after_opening(Rules::BULLS_AND_COWS, "0123", 7, true),
        Outcome { lost: 0, turns: 26_274 }
    );
}

#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
fn the_most_wins_of_bulls_and_cows_within_five_turns_are_reached() {
    let all = Candidates::new(Rules::BULLS_AND_COWS).unwrap();
    let (board, guesser) =
        (Board::new(all.draw(0)).with_turn_limit(5), ENTROPY.with_effort(u64::MAX));
    let outlook = guesser.advise(&all, &board).unwrap().outlook().unwrap();
    assert_eq!((outlook.wins(), outlook.is_proven()), (3289, true));
    let advised = |board: &Board| guesser.advise(&all, board).unwrap().guess();
    assert_eq!(follow(guesser, &all, &board, advised), outlook.into());
}

#[test]
fn the_most_wins_within_a_limit_are_proven() {
    for (rules, wins) in
        [(Rules::MASTERMIND, [14, 132, 768]), (Rules::BULLS_AND_COWS, [14, 127, 864])]
    {
        let all = Candidates::new(rules).unwrap();
        for (limit, wins) in (2..).zip(wins) {
            let board = Board::new(all.draw(0)).with_turn_limit(limit);
            let outlook = ENTROPY.advise(&all, &board).unwrap().outlook().unwrap();
            assert_eq!(
                (outlook.secrets(), outlook.wins(), outlook.is_proven()),
                (all.count(), wins, true)
            );
            if rules == Rules::MASTERMIND {
                let advised = |board: &Board| ENTROPY.advise(&all, board).unwrap().guess();
                assert_eq!(follow(ENTROPY, &all, &board, advised), outlook.into());
            }
        }
    }
}

#[test]
fn more_effort_gives_an_outlook_and_then_a_proof() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    let board = Board::new(all.draw(0));
    let advice = |effort| ENTROPY.with_effort(effort).advise(&all, &board).unwrap();
    let [none, some, enough] = [0, 60_000_000, 400_000_000].map(advice);
    assert_eq!(
        (Ok(none.guess()), none.outlook()),
        (ENTROPY.with_effort(0).hint(&all, &board), None)
    );
    assert!(some.outlook().is_some_and(|it| !it.is_proven() && it.total_turns() < 5800));
    assert!(enough.outlook().is_some_and(|it| it.is_proven() && it.total_turns() == 5625));
    assert_eq!(enough.guess().to_string(), "1123");
    assert_eq!(ENTROPY.rate(&all, enough.guess()).outlook(), None);
}

#[test]
fn a_proof_that_does_not_finish_leaves_enough_effort_for_a_plan() {
    let all = Candidates::new("7 of 0-7".parse().unwrap()).unwrap();
    let mut board = Board::new(secret(all.rules(), "1234560"));
    board.play_str("0123456").unwrap();
    for millions in [50, 100, 200, 400] {
        let guesser = ENTROPY.with_marks().only_candidates().with_effort(millions * 1_000_000);
        assert!(guesser.advise(&all, &board).unwrap().outlook().is_some(), "{millions}");
    }
}

#[test]
fn a_first_turn_under_a_hard_mode_of_marks_is_proven() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    let board = Board::new(all.draw(0)).with_hard_mode(HardMode::KeepMarks);
    let outlook = ENTROPY.with_effort(600_000_000).advise(&all, &board).unwrap().outlook().unwrap();
    let advised = |board: &Board| ENTROPY.advise(&all, board).unwrap().guess();
    assert_eq!(
        (outlook.is_proven(), follow(ENTROPY, &all, &board, advised)),
        (true, outlook.into())
    );
}

#[test]
fn a_listed_guess_is_advised_as_it_is_and_not_in_other_symbols() {
    let all = Candidates::new(Rules::BASEBALL).unwrap();
    let mut board = Board::new(secret(all.rules(), "123"));
    board.play_str("124").unwrap();
    // The symbols from 5 up were not played, so 156 would be as good.
    let list = [guess(all.rules(), "198")];
    assert_eq!(ENTROPY.with_guesses(&list).advise(&all, &board).unwrap().guess(), list[0]);
}

#[test]
fn more_secrets_than_a_search_can_hold_get_no_outlook_at_any_effort() {
    let all = Candidates::new(mastermind(6, 6)).unwrap();
    let guesser = Guesser::new(Strategy::First).only_candidates().with_effort(u64::MAX);
    assert_eq!(guesser.advise(&all, &Board::new(all.draw(0))).unwrap().outlook(), None);
}

#[test]
fn a_game_that_is_too_large_gets_the_hint_with_no_outlook_and_no_search() {
    for rules in [mastermind(6, 8), mastermind(7, 7)] {
        let all = Candidates::new(rules).unwrap();
        let board = Board::new(all.draw(0));
        let (mut advice, mut hint) = (None, None);
        // A search allocates for each set that it visits.
        let advising = allocation_counter::measure(|| advice = ENTROPY.advise(&all, &board).ok());
        let hinting = allocation_counter::measure(|| hint = ENTROPY.hint(&all, &board).ok());
        assert_eq!(advice.map(|it| (it.guess(), it.outlook())), hint.map(|it| (it, None)));
        assert!(advising.count_total < hinting.count_total + 200, "{advising:?} {hinting:?}");

        // With two turns left, each answer wins one game.
        let advice = ENTROPY.with_effort(0).advise(&all, &board.with_turn_limit(2)).unwrap();
        assert_eq!(
            advice.outlook().map(|it| (it.wins(), it.is_proven())),
            Some((advice.parts(), false))
        );
    }
}

#[test]
fn a_game_with_too_many_guesses_gets_a_real_plan_that_is_not_proven() {
    let words = ('b'..='p').flat_map(|first| ["atch", "ills"].map(|rest| format!("{first}{rest}")));
    let all = Candidates::from_secrets(WORDLE, words.map(|word| secret(WORDLE, &word))).unwrap();
    let (guesser, board) = (ENTROPY.with_marks().with_effort(50_000_000), Board::new(all.draw(0)));
    let outlook = guesser.advise(&all, &board).unwrap().outlook().unwrap();
    let followed =
        follow(guesser, &all, &board, |board| guesser.advise(&all, board).unwrap().guess());
    assert!(!outlook.is_proven() && followed <= outlook.into(), "{followed:?} {outlook:?}");

    let mut board = board;
    board.play_str("batch").unwrap();
    let played = guesser.review(&all, &board).unwrap()[0].played;
    assert!(played.outlook().is_some_and(|it| !it.is_proven() && it.wins() == 30));
}

#[test]
fn any_board_gives_advice_or_an_error() {
    let all = Candidates::new(Rules::BASEBALL).unwrap();
    for guesser in [ENTROPY, ENTROPY.with_effort(0), ENTROPY.with_effort(u64::MAX)] {
        let outlook = |board: &Board| -> Result<_, PositionError> {
            let outlook = guesser.advise(&all, board)?.outlook().unwrap();
            Ok((outlook.wins(), outlook.secrets(), outlook.total_turns(), outlook.is_proven()))
        };
        let mut board = Board::new(secret(Rules::BASEBALL, "123"));
        assert_eq!(outlook(&board.clone().with_turn_limit(0)), Ok((0, 504, 0, true)));
        assert_eq!(outlook(&board.clone().with_turn_limit(1)), Ok((1, 504, 504, true)));
        board.play_str("124").unwrap();
        assert_eq!(outlook(&board.clone().with_turn_limit(1)), Ok((0, 18, 0, true)));
        board.play_str("123").unwrap();
        assert_eq!(outlook(&board), Ok((1, 1, 1, true)));
        assert_eq!(guesser.advise(&all, &board).map(Rating::guess), Ok(guess(all.rules(), "123")));
        assert!(outlook(&Board::new(Secret::from_seed(Rules::PNZ, 1))).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_advice_is_the_best_or_says_that_it_may_not_be(position in any_position(&[8, 14, 24]), effort in any_effort()) {
        let (all, board) = (&position.all, &position.board);
        if position.left(board).count() > 16 {
            return Ok(());
        }
        let best = position.truth(None);
        for effort in [effort, u64::MAX] {
            let guesser = position.guesser().with_effort(effort);
            let advice = guesser.advise(all, board).unwrap();
            let rater = if position.is_by_marks() { guesser.with_marks() } else { guesser };
            let rating = rater.rate(&position.left(board), advice.guess());
            prop_assert_eq!((advice.parts(), advice.can_win()), (rating.parts(), rating.can_win()));
            prop_assert!(rating.can_win() || position.options(board).list.unwrap().contains(&advice.guess()));
            let Some(outlook) = advice.outlook() else {
                prop_assert!(effort < u64::MAX && Ok(advice.guess()) == guesser.hint(all, board));
                continue;
            };
            prop_assert_eq!(outlook.secrets(), position.left(board).count());
            prop_assert!(position.truth(Some(advice.guess())) <= outlook.into());
            prop_assert!(outlook.is_proven() || effort < u64::MAX);
            prop_assert!(!outlook.is_proven() || best == outlook.into(), "{outlook:?} {best:?}");
        }
    }

    #[test]
    fn following_the_advice_keeps_a_sure_win(position in any_position(&[16, 40, 130]), effort in any_effort()) {
        let (all, board) = (&position.all, &position.board);
        for effort in [effort, u64::MAX] {
            let guesser = position.guesser().with_effort(effort);
            let Some(outlook) = guesser.advise(all, board).unwrap().outlook() else { continue };
            let followed = follow(guesser, all, board, |board| guesser.advise(all, board).unwrap().guess());
            prop_assert!(followed.lost == 0 || outlook.wins() < outlook.secrets(), "{outlook:?} {followed:?}");
            prop_assert!(effort < u64::MAX || followed == outlook.into());
        }
    }
}
