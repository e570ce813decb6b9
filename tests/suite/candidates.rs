//! The kernels are compared with the reference on each instruction set in `tests/levels`.

use std::collections::BTreeMap;

use strikeball::{Candidates, Rules, Secret};

use crate::common::*;

#[test]
fn a_clue_keeps_exactly_the_secrets_that_fit() {
    let mut candidates = Candidates::new(Rules::MASTERMIND).unwrap();
    candidates.narrow(clue(Rules::MASTERMIND, "1122", 1, 1)).unwrap();
    assert_eq!((candidates.count(), candidates.iter().len()), (208, 208));
}

#[test]
fn clues_narrow_down_to_the_solution() {
    let rules = Rules::BASEBALL;
    let mut candidates = Candidates::new(rules).unwrap();
    for (text, strikes, balls) in [("123", 1, 1), ("356", 1, 0), ("327", 2, 0), ("489", 0, 1)] {
        candidates.narrow(clue(rules, text, strikes, balls)).unwrap();
    }
    assert!(candidates.iter().eq([secret(rules, "324"), secret(rules, "328")]));
    assert_eq!(candidates.solution(), None);
    candidates.narrow(clue(rules, "324", 2, 0)).unwrap();
    assert_eq!(candidates.solution(), Some(secret(rules, "328")));
}

#[test]
fn a_contradiction_changes_nothing() {
    let rules = Rules::BULLS_AND_COWS;
    let mut candidates = Candidates::new(rules).unwrap();
    for (strikes, balls) in [(3, 1), (0, 5), (8, 0), (0, 8), (15, 0), (0, 15)] {
        let error = candidates.narrow(clue(rules, "1234", strikes, balls)).unwrap_err();
        assert_eq!(error.to_string(), "no secret fits all the answers");
    }
    assert!(candidates.retain(|_| false).is_err());
    assert!(candidates.iter().eq(Secret::all(rules)));
}

#[test]
fn a_game_past_the_limit_is_refused() {
    assert_eq!(
        Candidates::new(mastermind(5, 28)).unwrap_err().to_string(),
        "the game has 17210368 secrets, over the limit of 16777216"
    );
    assert_eq!(Candidates::new(mastermind(10, 36)).unwrap_err().secrets, 36_u64.pow(10));
}

#[test]
fn the_largest_game_is_counted_in_full() {
    let rules = mastermind(8, 8);
    let all = Candidates::new(rules).unwrap();
    let partition = all.partition(guess(rules, "00000000"));
    // Choose where the zeros stand, and then any other colour for each place left.
    let ways = [1, 8, 28, 56, 70, 56, 28, 8, 1];
    let sizes = (0..=8).map(|zeros| {
        (feedback(zeros, 0), ways[usize::from(zeros)] * 7_usize.pow(8 - u32::from(zeros)))
    });
    assert!(partition.iter().map(|part| (part.feedback, part.count)).eq(sizes));
    assert_eq!(all.iter().nth(12_345_678), Secret::nth(rules, 12_345_678));
}

#[test]
fn a_list_needs_no_room_for_the_rest_of_its_game() {
    let rules: Rules = "6 of A-Z, repeats anywhere, counting strikes only".parse().unwrap();
    let words = ["eiowzz", "acckzz", "ccbazz", "eiowzz", "abcczz"].map(|word| secret(rules, word));
    let mut left = Candidates::from_secrets(rules, words).unwrap();
    assert!(left.iter().rev().eq([0, 2, 1, 4].map(|index| words[index])));
    assert_eq!((left.iter().count(), left.iter().last()), (4, Some(words[0])));
    assert_eq!([left.count_at(5, 35), left.count_at(0, 10), left.count_at(0, 0)], [4, 2, 0]);
    assert_eq!([left.count_at(6, 35), left.count_at(usize::MAX, 35), left.count_at(0, 36)], [0; 3]);
    left.narrow(clue(rules, "ccbazz", 3, 0)).unwrap();
    assert_eq!(left.solution(), Some(words[1]));
    assert!(left.contains(words[1]) && !left.contains(secret(mastermind(6, 36), "acckzz")));
}

#[test]
fn a_bad_list_is_refused_with_its_cause() {
    let ours = secret(Rules::PNZ, "123");
    let theirs = secret(Rules::BASEBALL, "123");
    let refusals = [
        Candidates::from_secrets(Rules::PNZ, []),
        Candidates::from_secrets(Rules::PNZ, [ours, theirs]),
        Candidates::from_secrets(Rules::PNZ, std::iter::repeat(ours)),
    ];
    assert_eq!(
        refusals.map(|refusal| refusal.unwrap_err().to_string()),
        [
            "the list has no secrets",
            "secret 2 of the list was made under other rules",
            "the list has over 16777216 secrets"
        ]
    );
}

#[test]
fn retain_keeps_exactly_the_chosen_secrets_in_every_part_of_a_block() {
    let mut left = Candidates::new(Rules::MASTERMIND).unwrap();
    let is_kept = |secret: Secret| secret.reveal().symbols().sum::<u8>().is_multiple_of(5);
    left.retain(is_kept).unwrap();
    assert!(left.iter().eq(Secret::all(Rules::MASTERMIND).filter(|&secret| is_kept(secret))));
}

/// The method of docs/formats.md, step by step.
fn naive_deal(all: &Candidates, seed: u64, day: u64) -> Secret {
    use strikeball::rand_core::{Rng, SeedableRng};

    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut rng = rand_chacha::ChaCha8Rng::from_seed(key);
    let mut items: Vec<_> = all.iter().collect();
    let n = items.len() as u64;
    for i in 0..=day % n {
        let mut draws = std::iter::repeat_with(|| rng.next_u64());
        let x = draws.find(|x| x / (n - i) < u64::MAX / (n - i)).unwrap();
        items.swap(i as usize, (i + x % (n - i)) as usize);
    }
    items[(day % n) as usize]
}

#[test]
fn dealing_follows_its_method_and_repeats_no_secret() {
    for size in [1, 2, 7, 100] {
        let all = crate::hints::subset(Rules::MASTERMIND, size, size);
        for (seed, start) in [(0, 0), (1, 20_814), (u64::MAX, u64::MAX - 999)] {
            let days = (start..).take(all.count());
            assert!(days.clone().all(|day| all.deal(seed, day) == naive_deal(&all, seed, day)));
            let dealt: std::collections::HashSet<_> = days.map(|day| all.deal(seed, day)).collect();
            assert_eq!((dealt.len(), all.deal(seed, 0)), (all.count(), all.draw(seed)));
        }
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
