//! What a keyboard asks a board: the colour of a key, and whether a guess would be accepted.

use allocation_counter::measure;
use proptest::prelude::*;
use strikeball::{Board, HardMode, Mark, PlayError, Rules};

use crate::board::played;
use crate::common::*;

#[test]
fn a_key_has_the_best_mark_of_its_tiles() {
    let board = played(WORDLE, HardMode::Off, "those", "geese");
    let key = |letter: char| board.best_mark(letter.to_digit(36).unwrap() as u8);
    let used = measure(|| {
        assert_eq!(['e', 'g', 't'].map(key), [Some(Mark::Strike), Some(Mark::Miss), None]);
    });
    assert_eq!((used.count_total, board.best_mark(u8::MAX)), (0, None));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn check_agrees_with_play_and_keys_with_the_marks(
        rules in rules_up_to(200),
        mode in prop::sample::select(HardMode::ALL),
        (seed, limit) in (any::<u64>(), 1..6_u32),
        picks in prop::collection::vec(any::<u64>(), 0..30),
    ) {
        let secret = pick_secret(rules, seed);
        let mut board = Board::new(secret).with_turn_limit(limit).with_hard_mode(mode);
        for pick in picks {
            let guess = pick_guess(if pick % 9 == 0 { Rules::PNZ } else { rules }, pick / 9);
            let before = board.clone();
            let checked = before.check(guess);
            prop_assert_eq!(checked, board.play(guess).map(drop));
            prop_assert_eq!(checked.is_err(), board == before);

            if mode == HardMode::ConsistentMarks && matches!(checked, Ok(()) | Err(PlayError::HardMode(_))) {
                let fits = |clue: &strikeball::Clue| {
                    judge_marks(rules, &symbols(guess), &symbols(clue.guess)) == expected_marks(secret, clue.guess)
                };
                let could_win = secret_shape(rules).allows(&symbols(guess)) && before.clues().iter().all(fits);
                prop_assert_eq!(checked.is_ok(), could_win);
            }
        }
        for symbol in rules.alphabet().symbols() {
            let has = |wanted: char| board.clues().iter().any(|clue| {
                expected_marks(secret, clue.guess).chars().zip(clue.guess.symbols()).any(|tile| tile == (wanted, symbol))
            });
            let best = [('G', Mark::Strike), ('Y', Mark::Ball), ('-', Mark::Miss)].into_iter().find(|pair| has(pair.0));
            prop_assert_eq!(board.best_mark(symbol), best.map(|pair| pair.1));
        }
    }
}
