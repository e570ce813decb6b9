use proptest::prelude::{prop, prop_assert_eq, proptest};
use strikeball::solve::{Guesser, Node, Planner, Strategy};
use strikeball::{Alphabet, Candidates, Clue, Repeats, Rules, Secret, score};

use crate::common::*;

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

fn plain_suggest(candidates: &Candidates, strategy: Strategy) -> Vec<u8> {
    let rules = candidates.rules();
    let secrets: Vec<_> = candidates.iter().map(|secret| symbols(secret.reveal())).collect();
    weigher::best_guesses(rules, strategy, false, &secrets, &guess_shape(rules).all()).remove(0)
}

fn assert_plays_as(node: Node<'_>, candidates: &Candidates, guesser: Guesser<'_>) {
    assert_eq!(node.guess(), guesser.suggest(candidates), "{guesser:?} {candidates:?}");
    for feedback in node.answers() {
        let mut left = candidates.clone();
        left.narrow(Clue { guess: node.guess(), feedback }).unwrap();
        assert_plays_as(node.after(feedback).unwrap(), &left, guesser);
    }
}

#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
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
            let (guess, before) = (Guesser::new(strategy).suggest(&candidates), candidates.count());
            assert!(guess_shape(rules).allows(&symbols(guess)));
            let largest = candidates.partition(guess).iter().map(|part| part.count).max();
            assert!(largest < Some(before) || guess == secret.reveal());
            candidates.narrow(Clue { guess, feedback: score(secret, guess) }).unwrap();
        }
        assert_eq!(candidates.solution(), Some(secret), "{rules:?}");
    }
}

#[test]
fn a_sampled_tree_plays_what_suggest_would_and_always_the_same() {
    let few = subset(mastermind(7, 8), 300, 1);
    let tree = Planner::new(&few).greedy(Strategy::Entropy).unwrap();
    assert_plays_as(tree.root(), &few, Guesser::new(Strategy::Entropy));
    assert_eq!(Planner::new(&few).greedy(Strategy::Entropy), Ok(tree));
}

#[test]
fn a_sampled_hint_is_nearly_as_good_as_the_best() {
    // At the start, one guess of each pattern of repeats is as good as all the others.
    let all = Candidates::new(mastermind(6, 8)).unwrap();
    let cost =
        |guess| all.partition(guess).iter().map(|part| (part.count as u64).pow(2)).sum::<u64>();
    let best = strikeball::Guess::all(mastermind(6, 6))
        .filter(|guess| guess.symbols().is_sorted())
        .map(cost)
        .min();
    assert!(cost(Guesser::new(Strategy::ExpectedSize).suggest(&all)) * 100 < best.unwrap() * 103);
}

#[test]
fn both_of_two_clashing_answers_are_suspects() {
    let rules = Rules::BASEBALL;
    let clues = [clue(rules, "123", 0, 0), clue(rules, "123", 1, 0)];
    let mut candidates = Candidates::new(rules).unwrap();
    assert!(candidates.narrow(clues[0]).is_ok() && candidates.narrow(clues[1]).is_err());
    let all = Candidates::new(rules).unwrap();
    assert_eq!(all.suspects(&clues), [0, 1]);
    assert!(all.suspects(&clues[..1]).is_empty() && all.suspects(&[]).is_empty());
    // A secret that contradicts 256 clues must not be mistaken for one that fits.
    assert_eq!(all.suspects(&[&[clues[0]; 256][..], &clues[1..]].concat()), vec![256]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn suggest_picks_what_the_book_says(
        rules in rules_up_to(1100),
        size in 1..600_u64,
        is_small: bool,
        seed: u64,
    ) {
        let candidates = subset(rules, if is_small { size % 16 + 1 } else { size }, seed);
        for &strategy in Strategy::ALL {
            prop_assert_eq!(
                symbols(Guesser::new(strategy).suggest(&candidates)),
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
        for &strategy in Strategy::ALL {
            let tree = Planner::new(&candidates).greedy(strategy).unwrap();
            crate::planner::replay(&tree, &candidates);
            assert_plays_as(tree.root(), &candidates, Guesser::new(strategy));
            let hard = Planner::new(&candidates).only_candidates().greedy(strategy).unwrap();
            crate::planner::replay(&hard, &candidates);
            assert_plays_as(hard.root(), &candidates, Guesser::new(strategy).only_candidates());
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
        prop_assert_eq!(Candidates::new(rules).unwrap().suspects(&clues), blamed.collect::<Vec<_>>());
    }
}
