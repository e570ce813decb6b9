use proptest::prelude::*;
use proptest::sample::select;
use strikeball::error::HardModeError;
use strikeball::{Board, Clue, Counting, Guess, HardMode, Mark, Palette, PlayError, Rules, Status};

use crate::common::*;

pub fn played(rules: Rules, mode: HardMode, held: &str, guesses: &str) -> Board {
    let mut board = Board::new(secret(rules, held)).with_hard_mode(mode);
    for text in guesses.split_whitespace() {
        board.play_str(text).unwrap();
    }
    board
}

#[test]
fn hard_mode_gives_a_reason_and_costs_no_turn() {
    use HardMode::{Consistent, KeepMarks};
    const NO: &str = "that cannot be the secret:";
    for (rules, mode, held, guesses, next, reason) in [
        (
            WORDLE,
            KeepMarks,
            "cynic",
            "cecum",
            "candy",
            "turn 1 showed that the guess needs at least 2 of 'C'",
        ),
        (
            WORDLE,
            KeepMarks,
            "catch",
            "crane cacti",
            "caput",
            "turn 2 showed that the guess needs at least 2 of 'C'",
        ),
        (
            WORDLE,
            KeepMarks,
            "catch",
            "lumpy crane cacti",
            "hatch",
            "turn 2 showed that place 1 is 'C'",
        ),
        (
            Rules::MASTERMIND,
            Consistent,
            "1234",
            "1122",
            "1111",
            &format!("{NO} turn 1 would have had 2 in the right place, not 1"),
        ),
        (
            Rules::MASTERMIND,
            Consistent,
            "1234",
            "5555 1122",
            "1333",
            &format!("{NO} turn 2 would have had 0 in the wrong place, not 1"),
        ),
        (
            Rules::PNZ,
            Consistent,
            "123",
            "",
            "112",
            &format!("{NO} '1' at place 2 is a repeat; all symbols must be different"),
        ),
    ] {
        let mut board = played(rules, mode, held, guesses);
        let error = board.play_str(next).unwrap_err();
        assert!(matches!(error, PlayError::HardMode(_)));
        assert_eq!(error.to_string(), reason);
        assert_eq!(board, played(rules, mode, held, guesses));
    }
}

#[test]
fn keeping_the_marks_allows_a_guess_that_cannot_be_the_secret() {
    assert_eq!(played(WORDLE, HardMode::KeepMarks, "crane", "brace trace").game().turns(), 2);
}

#[test]
fn a_palette_explains_hard_mode_in_its_own_names() {
    let palette = Palette::new(&[&["red"], &["green"], &["blue"]]);
    let explain = |rules, mode, next| {
        palette.explain(played(rules, mode, "01", "12").play_str(next).unwrap_err()).to_string()
    };
    assert_eq!(
        explain(mastermind(2, 3), HardMode::KeepMarks, "22"),
        r#"turn 1 showed that the guess needs at least 1 of "green""#
    );
    assert_eq!(
        explain("2 of 0-2, repeats in guess".parse().unwrap(), HardMode::Consistent, "22"),
        r#"that cannot be the secret: "blue" at place 2 is a repeat; all pegs must be different"#
    );
}

#[test]
fn undo_takes_back_a_win_or_a_loss() {
    for (last, status) in [("123", Status::Won), ("132", Status::Lost)] {
        let before = played(Rules::BASEBALL, HardMode::Off, "123", "456").with_turn_limit(2);
        let mut board = before.clone();
        let clue = board.play_str(last).unwrap();
        assert_eq!((board.game().status(), board.play_str("x")), (status, Err(PlayError::Over)));
        assert_eq!((board.undo(), &board), (Some(clue), &before));
        assert_eq!((board.undo().is_some(), board.undo()), (true, None));
        assert_eq!((board.game().turns(), board.game().turn_limit()), (0, Some(2)));
    }
}

#[test]
fn the_marked_clues_do_not_show_the_secret_in_a_log() {
    let show =
        |held| format!("{:?}", played(Rules::PNZ, HardMode::Off, held, "000").marked_clues());
    assert_eq!(show("597"), show("123"));
}

/// The first turn that a guess contradicts, according to the reference, or 0 if the guess is not a
/// legal secret.
fn broken_turn(board: &Board, next: Guess) -> Option<usize> {
    let rules = board.game().rules();
    let next = symbols(next);
    let is_broken = |clue: &Clue| match board.hard_mode() {
        HardMode::Consistent => judge(rules, &next, &symbols(clue.guess)) != clue.feedback,
        HardMode::KeepMarks => {
            let marks = expected_marks(board.game().secret(), clue.guess);
            !naive::keeps_marks(
                &symbols(clue.guess),
                &marks,
                &next,
                rules.counting() == Counting::Multiset,
            )
        }
        _ => false,
    };
    if board.hard_mode() == HardMode::Consistent && !secret_shape(rules).allows(&next) {
        return Some(0);
    }
    board.clues().iter().position(is_broken).map(|index| index + 1)
}

#[derive(Clone, Copy, Debug)]
enum Move {
    Play(u64),
    Undo,
    Mode(HardMode),
    Limit(u32),
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        30 => any::<u64>().prop_map(Move::Play),
        3 => Just(Move::Undo),
        4 => select(&[HardMode::Off, HardMode::Consistent, HardMode::KeepMarks][..])
            .prop_map(Move::Mode),
        1 => (2..12_u32).prop_map(Move::Limit),
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_board_follows_the_reference(
        rules in prop_oneof![any_rules(), rules_up_to(300)],
        pick: u64,
        moves in prop::collection::vec(any_move(), 0..40),
    ) {
        let secret = pick_secret(rules, pick);
        let mut board = Board::new(secret);
        let mut clues = Vec::new();
        for next in moves {
            match next {
                Move::Undo => prop_assert_eq!(board.undo(), clues.pop()),
                Move::Mode(mode) => board = board.with_hard_mode(mode),
                Move::Limit(turns) => board = board.with_turn_limit(turns),
                Move::Play(pick) => {
                    let guess = pick_guess(rules, pick);
                    let before = board.clone();
                    let blamed = match board.play(guess) {
                        Ok(clue) => {
                            prop_assert_eq!(
                                clue,
                                Clue { guess, feedback: expected(secret, guess) }
                            );
                            clues.push(clue);
                            None
                        }
                        Err(PlayError::HardMode(
                            HardModeError::Inconsistent { turn, .. }
                            | HardModeError::StrikeMoved { turn, .. }
                            | HardModeError::SymbolMissing { turn, .. },
                        )) => Some(turn as usize),
                        Err(PlayError::HardMode(_)) => Some(0),
                        Err(error) => {
                            prop_assert!(
                                error == PlayError::Over
                                    && before.game().status() != Status::Playing
                            );
                            continue;
                        }
                    };
                    prop_assert_eq!(blamed, broken_turn(&before, guess));
                    prop_assert!(blamed.is_none() || board == before);
                }
            }
            prop_assert_eq!(
                (board.clues(), board.game().turns() as usize),
                (&clues[..], clues.len())
            );
            if board.game().status() == Status::Playing {
                prop_assert!(board.clone().play(secret.reveal()).is_ok());
            }
        }
        let marks = clues.iter().map(|clue| (clue.guess, expected_marks(secret, clue.guess)));
        prop_assert!(
            board.marked_clues().map(|clue| (clue.guess, clue.marks.to_string())).eq(marks)
        );
        prop_assert_eq!(board.marked_clues().len(), clues.len());
        #[cfg(feature = "serde")]
        crate::serialized::assert_survives_both_formats(&board);
    }
}

#[test]
fn consistent_marks_names_the_turn_and_the_place() {
    let mut board = played(WORDLE, HardMode::ConsistentMarks, "about", "crane");
    let error = board.play_str("brave").unwrap_err();
    let PlayError::HardMode(HardModeError::InconsistentMarks {
        turn, position, mark, instead, ..
    }) = error
    else {
        panic!("{error}")
    };
    assert_eq!(
        (turn, position, mark, instead, board.game().turns()),
        (1, 1, Mark::Miss, Mark::Strike, 1)
    );
    assert_eq!(
        error.to_string(),
        "that cannot be the secret: turn 1 showed that 'R' at place 2 does not score"
    );
    assert!(
        board
            .play_str("stuff")
            .unwrap_err()
            .to_string()
            .ends_with("'A' at place 3 belongs elsewhere")
    );

    let colours = Palette::new(&[&["red"], &["blue"]]);
    let mut board =
        Board::new(secret(mastermind(2, 2), "01")).with_hard_mode(HardMode::ConsistentMarks);
    board.play_str("00").unwrap();
    let explained = colours.explain(board.play_str("11").unwrap_err()).to_string();
    assert!(explained.ends_with(r#"turn 1 showed that "red" at place 1 is right"#));
}

#[cfg(feature = "serde")]
#[test]
fn the_stored_sample_of_a_board_with_consistent_marks_opens_in_every_release() {
    // Never edit or replace this file.
    let stored: Board =
        serde_json::from_str(include_str!("../data/board-consistent-marks-v1.json")).unwrap();
    assert_eq!(stored, played(WORDLE, HardMode::ConsistentMarks, "about", "crane"));
    assert_eq!(
        serde_json::from_str::<Board>(&serde_json::to_string(&stored).unwrap()).unwrap(),
        stored
    );
    assert_eq!(postcard::to_slice(&HardMode::ConsistentMarks, &mut [0]).unwrap(), [3]);
}
