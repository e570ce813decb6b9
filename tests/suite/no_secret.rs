//! `Position`: a game of codes with no secret.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use strikeball::solve::{Guesser, Position, PositionError};
use strikeball::{Candidates, Clue, HardMode, MarkedClue, PlayError, Rules};

use crate::advice::any_effort;
use crate::common::*;
use crate::positions::any_position;

const RULES: Rules = Rules::MASTERMIND;

fn counted(played: &str, strikes: u8, balls: u8) -> Clue {
    Clue { guess: guess(RULES, played), feedback: feedback(strikes, balls) }
}

fn marked(played: &str, marks: &str) -> MarkedClue {
    MarkedClue { guess: guess(RULES, played), marks: marks.parse().unwrap() }
}

#[test]
fn a_helper_counts_the_turns_that_were_played() {
    let mut position = Position::new(RULES).with_turn_limit(4);
    position.push(counted("1122", 1, 0)).unwrap();
    position.push(counted("1344", 0, 1)).unwrap();
    let advice = Guesser::default().advise(&Candidates::new(RULES).unwrap(), &position).unwrap();
    assert_eq!(advice.outlook().map(|it| (it.wins(), it.secrets())), Some((13, 44)));
}

#[test]
fn a_refused_clue_names_its_cause_and_changes_nothing() {
    let mut position = Position::new(RULES).with_turn_limit(2).with_hard_mode(HardMode::Consistent);
    position.push(counted("1122", 0, 0)).unwrap();
    let before = position.clone();
    let short = Clue { guess: guess(Rules::PNZ, "345"), feedback: feedback(0, 0) };
    assert!(matches!(position.push(short), Err(PositionError::Play(PlayError::Invalid(_)))));
    let inconsistent = position.push(counted("1333", 0, 0));
    assert!(matches!(inconsistent, Err(PositionError::Play(PlayError::HardMode(_)))));
    for (strikes, balls) in [(3, 1), (5, 0), (2, 3)] {
        assert_eq!(
            position.push(counted("3456", strikes, balls)),
            Err(PositionError::ImpossibleAnswer)
        );
    }
    assert_eq!(position.push_marked(marked("3456", "G---")), Err(PositionError::MixedClues));
    assert_eq!(position, before);

    position.push(counted("3456", 1, 1)).unwrap();
    assert_eq!(position.push(counted("3333", 1, 0)), Err(PlayError::Over.into()));
    assert!(position.undo() && position == before && position.undo() && !position.undo());
    assert_eq!(position.push_marked(marked("3456", "G--")), Err(PositionError::ImpossibleAnswer));
    position.push_marked(marked("3456", "GGGG")).unwrap();
    assert_eq!(position.push_marked(marked("3456", "GGGG")), Err(PlayError::Over.into()));
}

#[test]
fn the_kind_of_its_clues_decides_what_a_guesser_reads() {
    let all = Candidates::new(RULES).unwrap();
    let left = |guesser: Guesser<'_>, position: &Position| {
        guesser.left(&all, position).map(|it| it.count())
    };
    let (mut counts, mut marks) = (Position::new(RULES), Position::new(RULES));
    counts.push(counted("1111", 1, 0)).unwrap();
    marks.push_marked(marked("1111", "-G--")).unwrap();
    let (plain, by_marks) = (Guesser::default(), Guesser::default().with_marks());
    assert_eq!(
        [left(plain, &marks), left(by_marks, &marks), left(plain, &counts)],
        [Ok(125), Ok(125), Ok(500)]
    );
    assert_eq!(left(by_marks, &counts), Err(PositionError::NeedsMarks));
    assert_eq!(
        left(plain, &counts.clone().with_hard_mode(HardMode::KeepMarks)),
        Err(PositionError::NeedsMarks)
    );
    assert!(matches!(left(plain, &Position::new(Rules::PNZ)), Err(PositionError::OtherRules)));
    counts.push(counted("1111", 2, 0)).unwrap();
    assert!(matches!(left(plain, &counts), Err(PositionError::Contradiction)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_position_gives_what_its_board_gives(game in any_position(&[16, 40, 130]), effort in any_effort()) {
        let (board, guesser) = (&game.board, game.guesser().with_effort(effort));
        let mut position = Position::new(game.all.rules());
        for (clue, &counted) in board.marked_clues().zip(board.clues()) {
            if game.is_by_marks() { position.push_marked(clue) } else { position.push(counted) }.unwrap();
        }
        let position = board.game().turn_limit().into_iter().fold(position, Position::with_turn_limit);
        let position = position.with_hard_mode(board.hard_mode());
        // The copy has a memory of its own.
        let (all, copy) = (&game.all, &Candidates::from_secrets(game.all.rules(), &game.all).unwrap());
        prop_assert!(guesser.left(copy, &position).unwrap().iter().eq(&game.left(board)));
        prop_assert_eq!(guesser.hint(copy, &position), guesser.hint(all, board));
        prop_assert_eq!(guesser.advise(copy, &position), guesser.advise(all, board));
        prop_assert_eq!(guesser.review(copy, &position), guesser.review(all, board));
    }
}
