//! Tests of the private parts of `src/solve/plan/exact/equivalent_guesses.rs`. They are compiled as a module of it.

use super::*;
use crate::solve::plan::exact::canonical::tests::parts;
use crate::{Guess, Rules};

fn equivalents_of(codes: &[Code]) -> EquivalentGuesses {
    let set = Set::of(codes, Freedom::Full);
    EquivalentGuesses::of(&set, Freedom::Full, &mut Meter::unwatched()).unwrap()
}

fn count_new(mut equivalents: EquivalentGuesses, rules: &str) -> usize {
    let guesses = Guess::all(rules.parse::<Rules>().unwrap());
    guesses
        .filter(|guess| equivalents.is_new(guess.code(), &mut Meter::unwatched()).unwrap())
        .count()
}

#[test]
fn a_whole_game_has_an_opening_for_each_way_to_add_up_to_its_length() {
    for (rules, openings) in [
        ("4 of 0-5, repeats anywhere", 5),
        ("5 of 0-4, repeats anywhere", 7),
        ("8 of 0-1, repeats anywhere", 5),
        ("5 of 0-5", 1),
    ] {
        let game = parts(rules, &[]).remove(0);
        let equivalents = equivalents_of(&game);
        // That many swaps give every order of the positions.
        assert_eq!(equivalents.generators.len(), game[0].length() - 1, "{rules}");
        assert_eq!(count_new(equivalents, rules), openings, "{rules}");
    }
}

#[test]
fn a_symmetry_that_moves_positions_and_symbols_together_is_found() {
    // The secrets are the permutations of five symbols. After the guess 01234, second guesses
    // differ only in the lengths of their cycles, and there are 7 ways to add up to 5.
    let rules = "5 of 0-4";
    // The 45 secrets with one strike have each symbol equally often in each place, so colours
    // cannot find their symmetries.
    for part in parts(rules, &["01234"]).into_iter().filter(|part| part.len() != 45) {
        assert_eq!(count_new(equivalents_of(&part), rules), 7, "{} secrets", part.len());
    }
}

#[test]
fn symbols_that_no_secret_holds_are_interchangeable() {
    // With 0, 1 and 2 alike, and 3, 4 and 5 alike: 00, 01, 03, 33 and 34.
    let part = parts("2 of 0-2, repeats anywhere", &[]).remove(0);
    assert_eq!(count_new(equivalents_of(&part), "2 of 0-5, repeats anywhere"), 5);
}
