//! Plans from the middle of a game, against brute force.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use strikeball::solve::{Node, Planner, SolveError, Strategy};
use strikeball::{Board, Candidates, HardMode, Rules, Status, mark, score};

use crate::brute_force::{BruteForce, Options};
use crate::common::*;
use crate::positions::any_position;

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
    assert_eq!(plan(&board), Ok(1));
    assert_eq!(plan(&Board::new(secret(Rules::PNZ, "123"))), Err(SolveError::Contradiction));

    let large = Candidates::new(mastermind(6, 8)).unwrap();
    assert!(matches!(
        Planner::new(&large).with_board(&Board::new(large.draw(0))).optimal(),
        Err(SolveError::TooManyCandidates { .. })
    ));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_plan_from_a_board_has_the_optimal_total(position in any_position(&[8, 16, 24])) {
        let (all, board, by_marks) = (&position.all, &position.board, position.is_by_marks());
        let left = position.left(board);
        if left.count() > 16 {
            return Ok(());
        }
        let optimum = BruteForce::solve(&left, &position.options(board));

        let options = Options { mode: HardMode::Off, list: position.list.clone(), ..position.options(board) };
        let planner = || options.planner(all).with_board(board);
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
    }
}
