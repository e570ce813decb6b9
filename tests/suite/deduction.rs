use std::task::Poll;

use proptest::prelude::*;
use strikeball::solve::Deduction;
use strikeball::{Clue, Counting, Feedback, Guess, Rules, Secret, score};

use crate::common::*;

fn sorted(secrets: impl Iterator<Item = Secret>) -> Vec<Guess> {
    let mut codes: Vec<_> = secrets.map(Secret::reveal).collect();
    codes.sort_unstable();
    codes
}

#[test]
fn number_mind_has_its_one_solution() {
    let rules = mastermind(5, 10).with_counting(Counting::StrikesOnly);
    let clues =
        [("90342", 2), ("70794", 0), ("39458", 2), ("34109", 1), ("51545", 2), ("12531", 1)];
    let clues = clues.map(|(text, strikes)| clue(rules, text, strikes, 0));
    assert!(Deduction::new(rules, &clues).eq([secret(rules, "39542")]));
}

#[test]
fn the_largest_games_are_won_within_a_bound_on_the_steps() {
    let games = COUNTINGS.map(|counting| mastermind(10, 36).with_counting(counting));
    for rules in games.into_iter().chain(["10 of 0-Z".parse().unwrap()]) {
        for seed in 0..5 {
            let secret = Secret::from_seed(rules, seed);
            let mut clues: Vec<Clue> = Vec::new();
            while clues.last().is_none_or(|clue| !rules.is_win(clue.feedback)) {
                let found = Deduction::new(rules, &clues).with_seed(seed).advance(3_000_000);
                let Poll::Ready(Some(hint)) = found else { panic!("{rules} {seed} {found:?}") };
                assert!(clues.iter().all(|clue| expected(hint, clue.guess) == clue.feedback));
                clues.push(Clue { guess: hint.reveal(), feedback: score(secret, hint.reveal()) });
            }
        }
    }
}

#[test]
fn a_contradiction_among_few_symbols_is_found_without_trying_the_others() {
    let rules = mastermind(10, 36);
    let clues = [
        clue(rules, "0111111111", 1, 0),
        clue(rules, "2111111111", 1, 0),
        clue(rules, "1111111111", 0, 0),
    ];
    assert_eq!(Deduction::new(rules, &clues).advance(100), Poll::Ready(None));
}

#[test]
fn no_other_symbol_fills_a_place_when_the_clues_need_them_all() {
    // The secret holds 0, 1 and 2, and starts with none of them.
    let clues = ["0", "1", "2"].map(|text| clue(mastermind(1, 4), text, 0, 1));
    assert_eq!(Deduction::new("3 of 0-3".parse().unwrap(), &clues).next(), None);
}

#[test]
fn checking_very_many_clues_is_spread_over_the_steps() {
    let mut clues = vec![clue(Rules::PNZ, "123", 3, 0); 100_000];
    let mut search = Deduction::new(Rules::PNZ, &clues);
    assert_eq!([search.advance(0), search.advance(6000)], [Poll::Pending; 2]);
    assert_eq!(search.advance(1000), Poll::Ready(Some(secret(Rules::PNZ, "123"))));
    assert_eq!([search.next(), search.next()], [None; 2]);
    clues.push(clue(Rules::PNZ, "123", 2, 0));
    assert_eq!(Deduction::new(Rules::PNZ, &clues).next(), None);
}

#[test]
fn seeds_reach_every_secret_first() {
    let first = |seed| Deduction::new(mastermind(2, 3), &[]).with_seed(seed).next().unwrap();
    assert_eq!((0..200).map(first).collect::<std::collections::HashSet<_>>().len(), 9);
}

#[test]
fn it_fits_the_memory_of_a_microcontroller() {
    assert!(size_of::<Deduction<'_>>() <= 7 * 1024);
    let clues = [clue(Rules::PNZ, "123", 0, 0)];
    let used =
        allocation_counter::measure(|| assert_eq!(Deduction::new(Rules::PNZ, &clues).count(), 210));
    assert_eq!(used.count_total, 0);
    assert_eq!(
        format!("{:?}", Deduction::new(Rules::PNZ, &clues)),
        format!("Deduction {{ rules: {:?}, .. }}", Rules::PNZ)
    );
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn it_finds_what_a_plain_filter_does(
        rules in rules_up_to(3000),
        other in any_rules(),
        pick: u64,
        picks in prop::collection::vec((any::<u64>(), 0..20_u8), 0..5),
        padding in prop_oneof![5 => Just(0), 1 => 60..70_usize],
        seed in prop::option::of(any::<u64>()),
        steps in 1..40_u64,
    ) {
        let secret = pick_secret(rules, pick);
        let make = |&(pick, kind): &(u64, u8)| {
            let guess = pick_guess(if kind < 4 { other } else { rules }, pick);
            let lie =
                Feedback::new(pick as u8 % 3, (pick >> 8) as u8 % 3).filter(|_| kind % 10 == 0);
            Clue { guess, feedback: lie.unwrap_or(expected(secret, guess)) }
        };
        let mut clues = vec![make(&(pick / 2, 5)); padding];
        clues.extend(picks.iter().map(make));
        let fits = |&secret: &Secret| {
            clues.iter().rev().take(6).all(|clue| expected(secret, clue.guess) == clue.feedback)
        };

        let mut search = seed.into_iter().fold(Deduction::new(rules, &clues), Deduction::with_seed);
        let whole: Vec<_> = search.clone().collect();
        prop_assert_eq!(sorted(whole.iter().copied()), sorted(Secret::all(rules).filter(fits)));
        let mut in_steps = Vec::new();
        loop {
            match search.advance(steps) {
                Poll::Ready(Some(secret)) => in_steps.push(secret),
                Poll::Ready(None) => break,
                Poll::Pending => {}
            }
        }
        prop_assert_eq!(in_steps, whole);
    }
}
