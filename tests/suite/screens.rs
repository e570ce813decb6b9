//! What a game's screen asks for: ratings, checks before a turn, key colours and draws.

use std::collections::BTreeMap;

use allocation_counter::measure;
use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, prop_oneof, proptest};
use strikeball::solve::{Guesser, Planner, Rating, SolveError, Strategy};
use strikeball::{
    Board, Candidates, CodeError, Guess, HardMode, HardModeError, Mark, Marks, MarksError, Palette,
    PlayError, Rules, Secret,
};

use crate::common::*;
use crate::hints::subset;

const ENTROPY: Guesser<'_> = Guesser::new(Strategy::Entropy);

fn board(mode: HardMode, held: &str, played: &str) -> Board {
    let mut board = Board::new(secret(WORDLE, held)).with_hard_mode(mode);
    board.play_str(played).unwrap();
    board
}

#[test]
fn a_key_has_the_best_mark_of_its_tiles() {
    let board = board(HardMode::Off, "those", "geese");
    let key = |letter: char| board.best_mark(letter.to_digit(36).unwrap() as u8);
    let used = measure(|| {
        assert_eq!(['e', 'g', 't'].map(key), [Some(Mark::Strike), Some(Mark::Miss), None]);
    });
    assert_eq!((used.count_total, board.best_mark(u8::MAX)), (0, None));
}

#[test]
fn consistent_marks_names_the_turn_and_the_place() {
    let mut board = board(HardMode::ConsistentMarks, "about", "crane");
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
    assert_eq!(stored, board(HardMode::ConsistentMarks, "about", "crane"));
    assert_eq!(
        serde_json::from_str::<Board>(&serde_json::to_string(&stored).unwrap()).unwrap(),
        stored
    );
    assert_eq!(postcard::to_slice(&HardMode::ConsistentMarks, &mut [0]).unwrap(), [3]);
}

#[test]
fn a_prefix_is_refused_with_its_cause() {
    let check = |symbols: &[u8]| Rules::BASEBALL.check_prefix(symbols);
    let used = measure(|| {
        assert_eq!([check(&[]), check(&[1, 2]), check(&[1, 2, 3])], [Ok(()); 3]);
        assert!(matches!(check(&[1, 1]), Err(CodeError::Repeated { position: 1, .. })));
        assert!(matches!(check(&[0]), Err(CodeError::NotInAlphabet { .. })));
        assert!(matches!(check(&[1, 255]), Err(CodeError::NotInAlphabet { position: 1, .. })));
        assert!(matches!(check(&[1, 2, 3, 4]), Err(CodeError::WrongLength { found: 4, .. })));
        assert!(matches!(check(&[1; 999]), Err(CodeError::WrongLength { .. })));
    });
    assert_eq!(used.count_total, 0);
}

#[test]
fn marks_are_made_from_one_to_64_tiles() {
    assert_eq!(Marks::new(&[]), Err(MarksError::Empty));
    assert!(Marks::new(&[Mark::Strike; 64]).unwrap().is_win());
    assert!(matches!(Marks::new(&[Mark::Miss; 65]), Err(MarksError::TooMany { .. })));
}

// Daily puzzles depend on this value: never edit it.
#[test]
fn a_seed_stands_for_the_same_candidate_in_every_release() {
    let rules = mastermind(5, 10);
    let is_prime = |&n: &u64| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
    let primes = || (10_000..100_000).filter(is_prime).map(|n| Secret::nth(rules, n).unwrap());
    for list in [primes().collect::<Vec<_>>(), primes().rev().chain(primes().take(9)).collect()] {
        assert_eq!(Candidates::from_secrets(rules, list).unwrap().draw(42), secret(rules, "83071"));
    }
}

#[test]
fn draws_are_even() {
    let few = Candidates::from_secrets(WORDLE, (0..7).map(|seed| Secret::from_seed(WORDLE, seed)))
        .unwrap();
    let mut counts = BTreeMap::<_, u32>::new();
    (0..70_000).for_each(|seed| *counts.entry(few.draw(seed).reveal()).or_default() += 1);
    assert!(
        counts.len() == 7 && counts.values().all(|count| count.abs_diff(10_000) < 400),
        "{counts:?}"
    );
}

#[test]
fn a_ranking_past_its_limit_is_refused_before_it_allocates() {
    let all = Candidates::new(mastermind(7, 8)).unwrap();
    let few = subset(all.rules(), 9, 1);
    for (guesser, candidates) in [(ENTROPY, &few), (ENTROPY.only_candidates(), &all)] {
        let used = measure(|| {
            let error = guesser.rank(candidates);
            assert!(matches!(error, Err(SolveError::TooManyGuesses { found: 2_097_152, .. })));
        });
        assert_eq!(used.count_total, 0);
    }
}

#[test]
fn too_many_guesses_counts_each_legal_guess_once() {
    let rules = mastermind(7, 8);
    let few = [0, 1, 2_000_000].map(|index| Secret::nth(rules, index).unwrap());
    let few = Candidates::from_secrets(rules, few).unwrap();
    let illegal = [guess(Rules::PNZ, "123"); 9];
    let list = |legal| Guess::all(rules).take(legal).chain(illegal).collect::<Vec<_>>();
    let at_the_limit = [list((1 << 20) - 1), list(99)].concat();
    assert_eq!(ENTROPY.with_guesses(&at_the_limit).rank(&few).unwrap().len(), 1 << 20);

    let too_many = [list((1 << 20) + 1), list(99)].concat();
    let error = ENTROPY.with_guesses(&too_many).rank(&few).unwrap_err();
    assert!(matches!(error, SolveError::TooManyGuesses { found: 1_048_578, .. }), "{error}");
    assert_eq!(Planner::new(&few).with_guesses(&too_many).optimal(), Err(error));
}

#[test]
fn a_rating_of_millions_of_candidates_is_right() {
    let all = Candidates::new(mastermind(7, 8)).unwrap();
    let guess = guess(all.rules(), "0011234");
    let sizes: Vec<_> = all.partition(guess).iter().map(|part| part.count as u32).collect();
    assert_rates(ENTROPY.rate(&all, guess), &sizes);
    assert!(
        format!("{:?}", ENTROPY.rate(&all, guess))
            .starts_with(r#"Rating { guess: Guess("0011234"), parts: "#)
    );
}

fn assert_rates(rating: Rating, sizes: &[u32]) {
    let all = f64::from(sizes.iter().sum::<u32>());
    let shares = sizes.iter().map(|&size| f64::from(size) / all);
    assert_eq!(
        (rating.parts(), rating.largest_part() as u32),
        (sizes.len(), *sizes.iter().max().unwrap())
    );
    assert!(
        (rating.expected_size() - shares.clone().map(|p| p * p * all).sum::<f64>()).abs() < 1e-6
    );
    assert!((rating.entropy() + shares.map(|p| p * p.log2()).sum::<f64>()).abs() < 1e-6);
}

/// A figure that is lower for a better guess.
fn cost(rating: Rating, strategy: Strategy) -> f64 {
    match strategy {
        Strategy::Minimax => f64::from(rating.largest_part() as u32),
        Strategy::MostParts => -f64::from(rating.parts() as u32),
        Strategy::ExpectedSize => rating.expected_size(),
        Strategy::Entropy => -rating.entropy(),
        _ => 0.0,
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_figure_of_a_rating_equals_the_reference(
        rules in rules_up_to(5000),
        other in prop::option::weighted(0.3, any_rules()),
        (size, seed, pick) in (1..3000_u64, any::<u64>(), any::<u64>()),
        by_marks: bool,
    ) {
        let candidates = subset(rules, size, seed);
        let guess = pick_guess(other.unwrap_or(rules), pick);
        let mut parts = BTreeMap::<_, u32>::new();
        for secret in &candidates {
            let marks = by_marks.then(|| expected_marks(secret, guess));
            *parts.entry((expected(secret, guess), marks)).or_default() += 1;
        }
        let rating = if by_marks { ENTROPY.with_marks() } else { ENTROPY }.rate(&candidates, guess);
        assert_rates(rating, &parts.into_values().collect::<Vec<_>>());
        prop_assert_eq!((rating.guess(), rating.can_win()), (guess, candidates.iter().any(|s| s.reveal() == guess)));

        let symbol = (pick % 40) as u8;
        let holding = candidates.iter().filter(|secret| symbols(secret.reveal()).contains(&symbol));
        prop_assert_eq!(candidates.count_holding(symbol), holding.count());
        prop_assert_eq!(Candidates::new(rules).unwrap().draw(seed), Secret::from_seed(rules, seed));
    }

    #[test]
    fn a_ranking_is_complete_and_in_order_and_starts_with_the_hint(
        rules in rules_up_to(1500),
        size in prop_oneof![1..10_u64, 1..600_u64],
        strategy in prop::sample::select(Strategy::ALL),
        picks in prop::option::of(prop::collection::vec(any::<u64>(), 0..30)),
        seed in prop::option::of(any::<u64>()),
        (by_marks, is_hard) in (any::<bool>(), prop::bool::weighted(0.2)),
    ) {
        let candidates = subset(rules, size, size);
        let pick = |&pick: &u64| pick_guess(if pick % 5 == 0 { WORDLE } else { rules }, pick / 5);
        let list: Option<Vec<_>> = picks.map(|picks| picks.iter().map(pick).collect());
        let guesser = list.iter().fold(Guesser::new(strategy), |g, list| g.with_guesses(list));
        let guesser = seed.into_iter().fold(guesser, Guesser::with_seed);
        let guesser = if by_marks { guesser.with_marks() } else { guesser };
        let guesser = if is_hard { guesser.only_candidates() } else { guesser };

        let ranked = guesser.with_effort(0).rank(&candidates).unwrap();
        prop_assert_eq!(ranked[0].guess(), guesser.suggest(&candidates));
        prop_assert!(ranked.iter().all(|&rating| rating == guesser.rate(&candidates, rating.guess())));
        prop_assert!(ranked.is_sorted_by_key(|&rating| (cost(rating, strategy), !rating.can_win())));

        let is_allowed = |guess: &Guess| {
            Secret::from_guess(rules, *guess).is_ok_and(|secret| candidates.contains(secret))
                || (!is_hard && list.as_ref().is_none_or(|list| list.contains(guess)))
        };
        let mut played: Vec<_> = ranked.iter().map(|rating| rating.guess()).collect();
        played.sort_unstable();
        prop_assert_eq!(played, Guess::all(rules).filter(is_allowed).collect::<Vec<_>>());
    }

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

    #[test]
    fn a_prefix_passes_if_some_guess_starts_with_it(
        rules in rules_up_to(1000),
        prefixes in prop::collection::vec(prop::collection::vec(0..7_u8, 0..5), 30),
    ) {
        let all = guess_shape(rules).all();
        for prefix in prefixes {
            prop_assert_eq!(rules.check_prefix(&prefix).is_ok(), all.iter().any(|guess| guess.starts_with(&prefix)));
        }
    }
}
