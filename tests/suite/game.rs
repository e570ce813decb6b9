use proptest::prelude::*;
use strikeball::{Clue, CodeError, Game, PlayError, Rules, Status};

use crate::common::*;

fn baseball() -> Game {
    Game::new(secret(Rules::BASEBALL, "123"))
}

#[test]
fn a_refused_guess_costs_no_turn() {
    let mut game = baseball().with_turn_limit(1);
    assert!(matches!(game.play_str("12"), Err(PlayError::Invalid(CodeError::WrongLength { .. }))));
    let error = game.play(guess(Rules::PNZ, "112")).unwrap_err();
    assert_eq!(error.to_string(), "'1' at place 2 is a repeat; all symbols must be different");
    assert_eq!(game, baseball().with_turn_limit(1));
}

#[test]
fn the_last_turn_can_still_win() {
    for (last, status) in [("123", Status::Won), ("132", Status::Lost)] {
        let mut game = baseball().with_turn_limit(10);
        for text in ["456"; 9].into_iter().chain([last]) {
            game.play_str(text).unwrap();
        }
        assert_eq!((game.status(), game.turns(), game.turns_left()), (status, 10, Some(0)));
        assert_eq!(game.play_str("nonsense"), Err(PlayError::Over));
    }
    assert_eq!(PlayError::Over.to_string(), "the game is over");
}

#[test]
fn a_limit_below_the_turns_taken_ends_the_game() {
    let mut game = baseball();
    game.play_str("456").and(game.play_str("789")).unwrap();
    let game = game.with_turn_limit(1);
    assert_eq!((game.status(), game.turns(), game.turns_left()), (Status::Lost, 2, Some(0)));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_game_follows_the_model(
        rules in prop_oneof![any_rules(), rules_up_to(30)],
        other in any_rules(),
        limit in prop::option::of(0..8_u32),
        pick: u64,
        moves in prop::collection::vec(any::<(u64, bool, bool)>(), 0..16),
    ) {
        let secret = pick_secret(rules, pick);
        let mut game = limit.into_iter().fold(Game::new(secret), Game::with_turn_limit);
        let (mut turns, mut is_won) = (0, false);
        for (pick, is_foreign, is_typed) in moves {
            let guess = pick_guess(if is_foreign { other } else { rules }, pick);
            let played =
                if is_typed { game.play_str(&guess.to_string()) } else { game.play(guess) };
            if is_won || Some(turns) == limit {
                prop_assert_eq!(played, Err(PlayError::Over));
            } else if guess_shape(rules).allows(&symbols(guess)) {
                prop_assert_eq!(played, Ok(Clue { guess, feedback: expected(secret, guess) }));
                (turns, is_won) = (turns + 1, guess == secret.reveal());
            } else {
                prop_assert!(matches!(played, Err(PlayError::Invalid(_))));
            }
            let status = match limit {
                _ if is_won => Status::Won,
                Some(limit) if limit == turns => Status::Lost,
                _ => Status::Playing,
            };
            prop_assert_eq!((game.status(), game.turns()), (status, turns));
            prop_assert_eq!(game.turns_left(), limit.map(|limit| limit - turns));
            prop_assert_eq!(game.turn_limit(), limit);
            prop_assert_eq!((game.secret(), game.rules()), (secret, rules));
        }
    }
}
