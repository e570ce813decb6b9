//! The kernels meet the reference on each instruction set in `tests/levels`.

use strikeball::{Candidates, Clue, Rules, Secret};

use crate::common::*;

pub fn clue(rules: Rules, text: &str, strikes: u8, balls: u8) -> Clue {
    Clue { guess: guess(rules, text), feedback: feedback(strikes, balls) }
}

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
