//! Hints straight from a board, under every hard mode.

use proptest::prelude::{Just, any, prop, prop_assert, prop_assert_eq, prop_oneof, proptest};
use strikeball::solve::{Guesser, Rating, Strategy, Verdict};
use strikeball::{Board, Candidates, Guess, HardMode, Rules, Secret, Status};

use crate::common::*;
use crate::hints::subset;

const ENTROPY: Guesser<'_> = Guesser::new(Strategy::Entropy);

fn board(rules: Rules, held: &str, played: &[&str]) -> Board {
    let mut board = Board::new(secret(rules, held));
    for text in played {
        board.play_str(text).unwrap();
    }
    board
}

fn words(list: &str) -> Candidates {
    Candidates::from_secrets(WORDLE, list.split(' ').map(|word| secret(WORDLE, word))).unwrap()
}

#[test]
fn a_hard_hint_is_the_best_accepted_word_and_need_not_be_a_candidate() {
    let all = words("batch latch match patch");
    let listed = ["blimp", "balmp"].map(|word| guess(WORDLE, word));
    let guesser = ENTROPY.with_marks().with_guesses(&listed);
    let hint = |played, mode| {
        let board = board(WORDLE, "match", &[played]).with_hard_mode(mode);
        guesser.hint(&all, &board).unwrap().to_string()
    };
    assert_eq!(hint("sassy", HardMode::KeepMarks), "BALMP");
    assert_eq!(hint("tasty", HardMode::Off), "BALMP");
    assert_eq!(hint("tasty", HardMode::KeepMarks), "BATCH");
}

#[test]
fn a_hard_hint_need_not_be_a_candidate_when_the_guesses_are_too_many_to_check() {
    let all = words("batch latch match patch");
    let board = board(WORDLE, "match", &["sassy"]).with_hard_mode(HardMode::KeepMarks);
    let hint = ENTROPY.with_marks().hint(&all, &board).unwrap();
    assert_eq!((board.check(hint), ENTROPY.with_marks().rate(&all, hint).parts()), (Ok(()), 4));

    // Almost no guess that is picked at random keeps three strikes.
    let board = self::board(WORDLE, "match", &["satcs"]).with_hard_mode(HardMode::KeepMarks);
    let hint = ENTROPY.with_marks().hint(&all, &board).unwrap();
    assert_eq!((board.check(hint), ENTROPY.with_marks().rate(&all, hint).parts()), (Ok(()), 3));
}

#[test]
fn a_low_effort_is_enough_for_the_best_hint_if_few_guesses_are_accepted() {
    let rules = mastermind(5, 8);
    let all = Candidates::new(rules).unwrap();
    let board = board(rules, "01234", &["01377"]).with_hard_mode(HardMode::KeepMarks);
    let guesser = ENTROPY.with_marks();
    assert_eq!(guesser.with_effort(600_000).hint(&all, &board), guesser.hint(&all, &board));
}

#[test]
fn on_the_last_turn_a_hint_can_win_and_a_review_counts_only_that() {
    let all = words("batch latch match");
    let listed = [guess(WORDLE, "blimp")];
    for guesser in [ENTROPY, ENTROPY.with_effort(0), ENTROPY.with_seed(1)] {
        let guesser = guesser.with_marks().with_guesses(&listed);
        let last = board(WORDLE, "match", &["sassy"]).with_turn_limit(2);
        assert!(guesser.rate(&all, guesser.hint(&all, &last).unwrap()).can_win());
        for (word, is_best) in [("batch", true), ("match", true), ("blimp", false)] {
            let mut board = last.clone();
            board.play_str(word).unwrap();
            let turn = guesser.review(&all, &board).unwrap()[1];
            assert_eq!(
                (turn.verdict() == Verdict::Best, turn.best.can_win()),
                (is_best, true),
                "{word}"
            );
        }
    }
    let earlier = board(WORDLE, "match", &["sassy"]).with_turn_limit(3);
    assert_eq!(ENTROPY.with_marks().with_guesses(&listed).hint(&all, &earlier), Ok(listed[0]));

    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    for seed in 0..50 {
        let mut board = Board::new(all.draw(seed)).with_turn_limit(10);
        (0..9).for_each(|turn| _ = board.play(all.draw(seed + 100 + turn % 3).reveal()));
        let (left, hint) =
            (ENTROPY.left(&all, &board).unwrap(), ENTROPY.hint(&all, &board).unwrap());
        assert!(ENTROPY.rate(&left, hint).can_win());
    }
}

#[test]
fn any_board_gives_a_result_or_an_error() {
    let all = words("batch latch");
    for mode in HardMode::ALL.iter().copied() {
        for guesser in [ENTROPY, ENTROPY.with_marks()].map(Guesser::only_candidates) {
            let results = |board: Board| {
                let board = board.with_hard_mode(mode);
                let left = guesser.left(&all, &board).map(|left| left.count());
                let hint = guesser.hint(&all, &board).map(|hint| hint.to_string());
                (left.ok(), hint.ok(), guesser.review(&all, &board).map(|turns| turns.len()).ok())
            };
            let fine = |left, hint: &str, turns| (Some(left), Some(hint.to_owned()), Some(turns));
            assert_eq!(results(board(WORDLE, "latch", &[])), fine(2, "BATCH", 0));
            assert_eq!(results(board(WORDLE, "latch", &["latch"])), fine(1, "LATCH", 1));
            let lost = board(WORDLE, "latch", &["batch"]).with_turn_limit(1);
            assert_eq!(results(lost), fine(1, "LATCH", 1));

            assert_eq!(results(board(WORDLE, "heron", &["heron"])), (None, None, None));
            assert_eq!(results(board(Rules::PNZ, "123", &[])), (None, None, None));
            assert_eq!(results(board(Rules::PNZ, "123", &["456"])), (None, None, None));
        }
    }
}

#[test]
fn a_board_under_a_hard_mode_of_marks_is_read_by_its_marks() {
    let all = Candidates::new(Rules::BASEBALL).unwrap();
    for mode in [HardMode::KeepMarks, HardMode::ConsistentMarks] {
        let board = board(all.rules(), "192", &["123"]).with_hard_mode(mode);
        let results = |guesser: Guesser<'_>| {
            let left = guesser.left(&all, &board).unwrap().count();
            let hints =
                [guesser.hint(&all, &board), guesser.advise(&all, &board).map(Rating::guess)];
            (left, hints, guesser.review(&all, &board))
        };
        assert_eq!((results(ENTROPY).0, results(ENTROPY)), (6, results(ENTROPY.with_marks())));
    }
}

#[test]
fn a_word_that_is_both_a_secret_and_listed_counts_once_toward_the_effort() {
    let all = subset(mastermind(4, 10), 700, 1);
    let listed: Vec<_> = all.iter().map(Secret::reveal).collect();
    let effort = all.count() as u64 * (all.count() as u64 + 256);
    for seed in 0..8 {
        let exact = ENTROPY.with_marks().with_seed(seed);
        let limited = exact.with_guesses(&listed).with_effort(effort);
        assert_eq!(limited.suggest(&all), exact.only_candidates().suggest(&all));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn hints_agree_with_the_reference(
        rules in rules_up_to(700),
        (size, seed) in (prop_oneof![Just(700), 1..200_u64], any::<u64>()),
        strategy in prop::sample::select(Strategy::ALL),
        by_marks: bool,
        list in prop::option::of(prop::collection::vec(any::<u64>(), 0..80)),
        effort in prop::option::of(prop_oneof![0..3000_u64, 0..100_000_u64]),
        tie_seed in prop::option::weighted(0.3, any::<u64>()),
        // For each turn: a mode to switch to, and a guess to try before the hint.
        turns in prop::collection::vec(
            (prop::option::weighted(0.4, prop::sample::select(HardMode::ALL)), any::<u64>()),
            1..7,
        ),
    ) {
        let all = subset(rules, size, seed);
        let list: Option<Vec<_>> = list.map(|picks| picks.iter().map(|&pick| pick_guess(rules, pick)).collect());
        let guesser = list.iter().fold(Guesser::new(strategy), |guesser, list| guesser.with_guesses(list));
        let guesser = effort.into_iter().fold(guesser, Guesser::with_effort);
        let guesser = tie_seed.into_iter().fold(guesser, Guesser::with_seed);
        let guesser = if by_marks { guesser.with_marks() } else { guesser };
        // A mode of marks would make it a game of marks.
        let modes = if by_marks { HardMode::ALL } else { &HardMode::ALL[..2] };
        let held = all.draw(seed);
        let answer = |secret, guess| (expected(secret, guess), by_marks.then(|| expected_marks(secret, guess)));

        let mut board = Board::new(held);
        let mut fitting: Vec<_> = all.iter().collect();
        for (mode, pick) in turns {
            if let Some(mode) = mode.filter(|mode| modes.contains(mode) && *mode != board.hard_mode()) {
                board = board.with_hard_mode(mode);
            }
            let left = guesser.left(&all, &board).unwrap();
            prop_assert_eq!(&left.iter().collect::<Vec<_>>(), &fitting);

            let hint = guesser.hint(&all, &board).unwrap();
            let may_play = |guess: &Guess| {
                let is_listed = list.as_ref().is_none_or(|list| list.contains(guess));
                (is_listed || fitting.iter().any(|secret| secret.reveal() == *guess)) && board.check(*guess).is_ok()
            };
            prop_assert!(may_play(&hint), "{hint} on {board:?}");
            let rating = guesser.rate(&left, hint);
            prop_assert!(rating.can_win() || rating.parts() > 1);
            if effort.is_none() {
                let secrets: Vec<_> = fitting.iter().map(|secret| symbols(secret.reveal())).collect();
                let guesses: Vec<_> = Guess::all(rules).filter(may_play).map(symbols).collect();
                prop_assert!(weigher::best_among(rules, strategy, by_marks, &secrets, &guesses).contains(&symbols(hint)));
            }

            let tried = pick_guess(rules, pick);
            let played = board.play(tried).or_else(|_| board.play(hint)).unwrap().guess;
            fitting.retain(|&secret| answer(secret, played) == answer(held, played));
            if board.game().status() == Status::Won {
                break;
            }
        }
    }

    #[test]
    fn a_board_accepts_every_hint_in_a_large_game(
        rules in any_rules(),
        mode in prop::sample::select(HardMode::ALL),
        (by_marks, seed, effort) in (any::<bool>(), any::<u64>(), 0..400_000_u64),
    ) {
        let secrets = (0..200).map(|index| Secret::from_seed(rules, seed ^ index));
        let all = Candidates::from_secrets(rules, secrets).unwrap();
        let guesser = if by_marks { ENTROPY.with_marks() } else { ENTROPY }.with_effort(effort);
        let mut board = Board::new(all.draw(seed)).with_hard_mode(mode).with_turn_limit(200);
        while board.game().status() == Status::Playing {
            prop_assert!(board.play(guesser.hint(&all, &board).unwrap()).is_ok());
        }
        prop_assert_eq!(board.game().status(), Status::Won);
    }
}
