use std::collections::BTreeMap;

use proptest::prelude::{prop, prop_assert_eq, proptest};
use strikeball::solve::{Node, Planner, Strategy, suggest, suspects};
use strikeball::{Alphabet, Candidates, Clue, Guess, Repeats, Rules, Secret, score};

use crate::candidates::clue;
use crate::common::*;

pub const STRATEGIES: [Strategy; 5] = [
    Strategy::First,
    Strategy::Minimax,
    Strategy::MostParts,
    Strategy::ExpectedSize,
    Strategy::Entropy,
];

/// The secrets of the rules, thinned at random to about `size`.
pub fn subset(rules: Rules, size: u64, seed: u64) -> Candidates {
    let (mut candidates, mut state) = (Candidates::new(rules).unwrap(), seed);
    let surely = pick_secret(rules, seed);
    let keep = |secret| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % rules.secret_count() < size - 1 || secret == surely
    };
    candidates.retain(keep).unwrap();
    candidates
}

/// Weighs every guess by the book, in floating point with a margin for ties.
fn plain_suggest(candidates: &Candidates, strategy: Strategy) -> Guess {
    let rules = candidates.rules();
    let secrets: Vec<_> = candidates.iter().map(|secret| symbols(secret.reveal())).collect();
    let weigh = |guess: Vec<u8>| {
        let mut parts = BTreeMap::<_, f64>::new();
        for secret in &secrets {
            *parts.entry(judge(rules, secret, &guess)).or_default() += 1.0;
        }
        let cost = match strategy {
            Strategy::Minimax => parts.into_values().fold(0.0, f64::max),
            Strategy::MostParts => parts.values().map(|_| -1.0).sum(),
            Strategy::ExpectedSize => parts.values().map(|n| n * n).sum(),
            Strategy::Entropy => parts.values().map(|n| n * n.log2()).sum(),
            _ => 0.0,
        };
        (cost, guess)
    };
    let weighed: Vec<_> = guess_shape(rules).all().into_iter().map(weigh).collect();
    let least = weighed.iter().map(|&(cost, _)| cost).fold(f64::MAX, f64::min);
    let tied = weighed.into_iter().filter(|&(cost, _)| cost < least + 1e-9).map(|(_, guess)| guess);
    Guess::new(rules, &tied.min_by_key(|guess| !secrets.contains(guess)).unwrap()).unwrap()
}

fn assert_plays_what_suggest_would(node: Node<'_>, candidates: &Candidates, strategy: Strategy) {
    assert_eq!(node.guess(), suggest(candidates, strategy), "{strategy:?} {candidates:?}");
    for feedback in node.answers() {
        let mut left = candidates.clone();
        left.narrow(Clue { guess: node.guess(), feedback }).unwrap();
        assert_plays_what_suggest_would(node.after(feedback).unwrap(), &left, strategy);
    }
}

#[test]
fn games_too_large_to_weigh_in_full_are_still_won_quickly() {
    let digits = |repeats| Rules::new(10, Alphabet::DIGITS, repeats);
    let games = [
        (mastermind(8, 8), Strategy::Entropy, 9),
        (digits(Repeats::Never), Strategy::Minimax, 13),
        (digits(Repeats::InGuess), Strategy::MostParts, 13),
        (Rules::new(5, Alphabet::LETTERS, Repeats::Never), Strategy::ExpectedSize, 11),
    ];
    for (rules, strategy, enough) in games {
        let (secret, mut candidates) =
            (Secret::from_seed(rules, 1), Candidates::new(rules).unwrap());
        for _ in 0..enough {
            let (guess, before) = (suggest(&candidates, strategy), candidates.count());
            assert!(guess_shape(rules).allows(&symbols(guess)));
            let largest = candidates.partition(guess).iter().map(|part| part.count).max();
            assert!(largest < Some(before) || guess == secret.reveal());
            candidates.narrow(Clue { guess, feedback: score(secret, guess) }).unwrap();
        }
        assert_eq!(candidates.solution(), Some(secret), "{rules:?}");
    }
}

// A hint may be replayed from a log, so the sample is as fixed as the rest.
#[test]
fn a_sampled_tree_plays_what_suggest_would_and_always_the_same() {
    let few = subset(mastermind(7, 8), 300, 1);
    let tree = Planner::new(&few).greedy(Strategy::Entropy).unwrap();
    assert_plays_what_suggest_would(tree.root(), &few, Strategy::Entropy);
    let all = Candidates::new(mastermind(6, 8)).unwrap();
    let first = suggest(&all, Strategy::ExpectedSize);
    assert_eq!(
        format!("{} {} {first}", tree.root().guess(), tree.total_turns()),
        "2364536 950 373227"
    );
}

#[test]
fn both_of_two_clashing_answers_are_suspects() {
    let rules = Rules::BASEBALL;
    let clues = [clue(rules, "123", 0, 0), clue(rules, "123", 1, 0)];
    let mut candidates = Candidates::new(rules).unwrap();
    assert!(candidates.narrow(clues[0]).is_ok() && candidates.narrow(clues[1]).is_err());
    assert_eq!(suspects(rules, &clues), Ok(vec![0, 1]));
    assert_eq!(suspects(rules, &clues[..1]), Ok(vec![]));
    assert_eq!(suspects(rules, &[]), Ok(vec![]));
    // A secret that goes against 256 clues must not pass for one that fits.
    assert_eq!(suspects(rules, &[&[clues[0]; 256][..], &clues[1..]].concat()), Ok(vec![256]));
    assert!(suspects(mastermind(10, 36), &clues).is_err());
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn suggest_picks_what_the_book_says(
        rules in rules_up_to(1100),
        size in 1..600_u64,
        is_small: bool,
        seed: u64,
    ) {
        let candidates = subset(rules, if is_small { size % 16 + 1 } else { size }, seed);
        for strategy in STRATEGIES {
            prop_assert_eq!(
                suggest(&candidates, strategy),
                plain_suggest(&candidates, strategy),
                "{:?}",
                strategy
            );
        }
    }

    #[test]
    fn a_greedy_tree_plays_what_suggest_would(
        rules in rules_up_to(1100),
        size in 1..1500_u64,
        seed: u64,
    ) {
        let candidates = subset(rules, size, seed);
        for strategy in STRATEGIES {
            let tree = Planner::new(&candidates).greedy(strategy).unwrap();
            crate::planner::replay(&tree, &candidates);
            assert_plays_what_suggest_would(tree.root(), &candidates, strategy);
        }
    }

    #[test]
    fn suspects_are_the_clues_without_which_the_rest_agree(
        rules in rules_up_to(700),
        picks in prop::collection::vec((0..700_u64, prop::bool::weighted(0.2)), 0..8),
    ) {
        let answer = |&(pick, is_lie): &(u64, bool)| {
            let guess = pick_guess(rules, pick);
            Clue {
                guess,
                feedback: expected(pick_secret(rules, if is_lie { pick * 7 } else { 5 }), guess),
            }
        };
        let clues: Vec<_> = picks.iter().map(answer).collect();
        let agree_without = |&skipped: &usize| {
            Secret::all(rules).any(|secret| {
                clues
                    .iter()
                    .enumerate()
                    .all(|(i, clue)| i == skipped || expected(secret, clue.guess) == clue.feedback)
            })
        };
        let blamed =
            (0..clues.len()).filter(|index| !agree_without(&usize::MAX) && agree_without(index));
        prop_assert_eq!(suspects(rules, &clues), Ok(blamed.collect()));
    }
}
