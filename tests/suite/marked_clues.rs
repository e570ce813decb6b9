//! Deduction, hints, parts and suspects from clues with marks.

use std::task::Poll;

use proptest::prelude::*;
use strikeball::solve::Deduction;
use strikeball::{Guess, MarkedClue, Rules, Secret, mark};

use crate::common::*;

/// A true clue, or one with a changed mark, other marks altogether, or a guess of other rules.
fn make_clue(secret: Secret, other: Rules, (pick, kind): (u64, u8)) -> MarkedClue {
    let guess = pick_guess(if kind < 3 { other } else { secret.rules() }, pick);
    let mut marks: Vec<_> = expected_marks(secret, guess).chars().collect();
    let place = (pick >> 32) as usize % marks.len();
    match kind {
        0 | 3 | 4 => marks[place] = ['G', 'Y', '-'][pick as usize % 3],
        5 => marks.reverse(),
        6 if pick % 4 == 0 => marks.push('-'),
        _ => {}
    }
    MarkedClue { guess, marks: String::from_iter(marks).parse().unwrap() }
}

fn fits(secret: Secret, clue: &MarkedClue) -> bool {
    expected_marks(secret, clue.guess) == clue.marks.to_string()
}

#[test]
fn the_search_by_marks_never_stalls_and_never_allocates() {
    let games = COUNTINGS.map(|counting| mastermind(10, 36).with_counting(counting));
    for rules in games.into_iter().chain(["10 of 0-9".parse().unwrap(), mastermind(10, 3)]) {
        for seed in 0..20 {
            let secret = Secret::from_seed(rules, seed);
            let mut clues: Vec<MarkedClue> = Vec::new();
            while clues.last().is_none_or(|clue| !clue.marks.is_win()) {
                let mut found = Poll::Pending;
                let used = allocation_counter::measure(|| {
                    found = Deduction::from_marked(rules, &clues).with_seed(seed).advance(360);
                });
                let Poll::Ready(Some(hint)) = found else { panic!("{rules} {seed} {found:?}") };
                assert!(used.count_total == 0 && clues.iter().all(|clue| fits(hint, clue)));
                clues.push(MarkedClue { guess: hint.reveal(), marks: mark(secret, hint.reveal()) });
            }
        }
    }
}

#[test]
fn copies_that_cannot_all_be_placed_are_a_contradiction_at_once() {
    // Two symbols are held, and each may stand only in the last place.
    let rules = mastermind(10, 36);
    let clues = ["000000000Z", "111111111Z"]
        .map(|text| MarkedClue { guess: guess(rules, text), marks: "Y---------".parse().unwrap() });
    assert_eq!(Deduction::from_marked(rules, &clues).advance(40), Poll::Ready(None));
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn deduction_finds_what_a_plain_filter_does(
        rules in rules_up_to(2000),
        other in any_rules(),
        pick: u64,
        picks in prop::collection::vec((any::<u64>(), 0..20_u8), 0..4),
        seed in prop::option::of(any::<u64>()),
    ) {
        let clues: Vec<_> = picks.iter().map(|&p| make_clue(pick_secret(rules, pick), other, p)).collect();
        let search = seed.into_iter().fold(Deduction::from_marked(rules, &clues), Deduction::with_seed);
        let mut found: Vec<Guess> = search.map(Secret::reveal).collect();
        found.sort_unstable();
        let fitting = Secret::all(rules).filter(|&secret| clues.iter().all(|clue| fits(secret, clue)));
        prop_assert_eq!(found, fitting.map(Secret::reveal).collect::<Vec<_>>());
    }
}

#[cfg(feature = "solve")]
mod with_alloc {
    use strikeball::solve::{Guesser, Strategy, SuggestError};
    use strikeball::{Board, Candidates, Clue, HardMode, Status, score};

    use super::*;
    use crate::hints::subset;

    const ENTROPY: Guesser<'_> = Guesser::new(Strategy::Entropy);

    #[test]
    fn a_hard_board_never_refuses_a_hint_from_its_marked_clues() {
        for (rules, games) in [(WORDLE, 50), (mastermind(10, 36), 5)] {
            for seed in 0..games {
                let board = Board::new(Secret::from_seed(rules, seed)).with_turn_limit(36);
                let mut board = board.with_hard_mode(HardMode::KeepMarks);
                let guesser = ENTROPY.only_candidates().with_effort(200_000).with_seed(seed);
                while board.game().status() == Status::Playing {
                    let clues: Vec<_> = board.marked_clues().collect();
                    board.play(guesser.suggest_from_marked_clues(rules, &clues).unwrap()).unwrap();
                }
                assert_eq!(board.game().status(), Status::Won);
            }
        }
    }

    #[test]
    fn marks_of_the_wrong_length_fit_no_secret() {
        let clues = [MarkedClue { guess: guess(WORDLE, "crane"), marks: "GY-".parse().unwrap() }];
        assert_eq!(
            ENTROPY.suggest_from_marked_clues(WORDLE, &clues),
            Err(SuggestError::Contradiction)
        );
        assert!(ENTROPY.with_effort(0).suggest_from_marked_clues(WORDLE, &[]).is_ok());
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn in_a_small_game_marked_clues_give_the_hint_that_candidates_do(
            rules in rules_up_to(700),
            pick: u64,
            picks in prop::collection::vec(any::<u64>(), 0..3),
        ) {
            let clues: Vec<_> = picks.iter().map(|&p| make_clue(pick_secret(rules, pick), rules, (p, 9))).collect();
            let mut left = Candidates::new(rules).unwrap();
            clues.iter().try_for_each(|&clue| left.narrow_marked(clue)).unwrap();
            let hint = ENTROPY.suggest_from_marked_clues(rules, &clues);
            prop_assert_eq!(hint, Ok(ENTROPY.with_marks().suggest(&left)));
        }

        #[test]
        fn suspects_in_a_list_are_the_clues_without_which_the_rest_agree(
            rules in rules_up_to(3000),
            other in any_rules(),
            (size, seed) in (1..700_u64, any::<u64>()),
            picks in prop::collection::vec((any::<u64>(), 0..14_u8), 0..6),
        ) {
            let list = subset(rules, size, seed);
            let blamed = |admits: &dyn Fn(Secret, usize) -> bool| {
                let agree_without = |skipped| list.iter().any(|s| (0..picks.len()).all(|i| i == skipped || admits(s, i)));
                (0..picks.len()).filter(|&i| !agree_without(usize::MAX) && agree_without(i)).collect::<Vec<_>>()
            };
            let marked: Vec<_> = picks.iter().map(|&p| make_clue(pick_secret(rules, seed), other, p)).collect();
            prop_assert_eq!(list.suspects_marked(&marked), blamed(&|s, i| fits(s, &marked[i])));

            let answer = |(clue, &(pick, kind)): (&MarkedClue, &(u64, u8))| {
                let secret = pick_secret(rules, if kind < 4 { pick } else { seed });
                Clue { guess: clue.guess, feedback: score(secret, clue.guess) }
            };
            let counted: Vec<_> = marked.iter().zip(&picks).map(answer).collect();
            prop_assert_eq!(list.suspects(&counted), blamed(&|s, i| expected(s, counted[i].guess) == counted[i].feedback));
        }
    }

    #[test]
    fn a_hint_that_separates_many_secrets_is_one_of_them_if_it_can_be() {
        let rules = mastermind(10, 6);
        let codes = |seeds: std::ops::Range<u64>| seeds.map(|seed| Secret::from_seed(rules, seed));
        let secrets = Candidates::from_secrets(rules, codes(0..70)).unwrap();
        let list: Vec<_> = codes(100..3000).map(Secret::reveal).collect();
        let guesser = Guesser::new(Strategy::Minimax).with_marks().with_guesses(&list);
        let rating = guesser.rate(&secrets, guesser.suggest(&secrets));
        assert_eq!((rating.largest_part(), rating.can_win()), (1, true));
    }

    #[test]
    fn the_default_hint_from_marked_clues_is_limited_to_about_eight_million_scores() {
        let rules = mastermind(10, 36);
        for seed in 0..3 {
            let hint =
                |guesser: Guesser| guesser.with_seed(seed).suggest_from_marked_clues(rules, &[]);
            assert_eq!(hint(ENTROPY), hint(ENTROPY.with_effort(1 << 23)));
        }
    }

    #[test]
    fn the_default_hint_from_marked_clues_compares_guesses() {
        // Most codes of this game have a repeat, but the best first guesses have none.
        for seed in 0..3 {
            let guesser = Guesser::new(Strategy::Entropy).with_seed(seed);
            let hint = guesser.suggest_from_marked_clues(mastermind(5, 8), &[]).unwrap();
            assert_eq!(hint.symbols().collect::<std::collections::HashSet<_>>().len(), 5, "{hint}");
        }
    }
}
