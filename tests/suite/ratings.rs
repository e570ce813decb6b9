//! Rating one guess, and ranking all of them.

use std::collections::BTreeMap;

use allocation_counter::measure;
use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, prop_oneof, proptest};
use strikeball::solve::{Guesser, Planner, Rating, SolveError, Strategy};
use strikeball::{Candidates, Guess, Rules, Secret};

use crate::common::*;
use crate::hints::subset;

const ENTROPY: Guesser<'_> = Guesser::new(Strategy::Entropy);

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
}
