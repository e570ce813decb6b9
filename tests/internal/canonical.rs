//! Tests of the private parts of `src/solve/plan/exact/canonical.rs`. They are compiled as a module of it.

use alloc::collections::BTreeMap;

use super::*;
use crate::solve::random::QuickRng;
use crate::{Guess, Rules, Secret, score};

/// The parts into which some guesses split a whole game.
pub fn parts(rules: &str, guesses: &[&str]) -> Vec<Vec<Code>> {
    let rules: Rules = rules.parse().unwrap();
    let mut parts = BTreeMap::<Vec<_>, Vec<_>>::new();
    for secret in Secret::all(rules) {
        let given = guesses.iter().map(|text| score(secret, Guess::parse(rules, text).unwrap()));
        parts.entry(given.collect()).or_default().push(secret.reveal().code());
    }
    parts.into_values().collect()
}

fn shuffle(items: &mut [u8], rng: &mut QuickRng) {
    for last in 1..items.len() {
        items.swap(last, rng.below(last as u64 + 1) as usize);
    }
}

#[test]
fn most_renamings_of_a_set_have_its_canonical_form() {
    let mut rng = QuickRng::new(1);
    // Colours tell least where every code is an order of the same symbols.
    for (sets, most_missed) in [
        (parts("4 of 0-5, repeats anywhere", &["0011", "0123"]), 15),
        (parts("4 of 0-6", &["0123", "1045"]), 46),
        (parts("6 of 0-2, repeats anywhere", &["001122", "010012"]), 13),
        (parts("5 of 0-4", &["01234", "12340"]), 165),
    ] {
        let mut missed = 0;
        for codes in sets.iter().cycle().take(300) {
            let mut renaming = Renaming::identity();
            shuffle(&mut renaming.sources[..codes[0].length()], &mut rng);
            shuffle(&mut renaming.names, &mut rng);
            let image: Vec<_> = codes.iter().map(|&code| renaming.apply(code)).collect();
            let form = |codes| Set::of(codes, Freedom::Full).codes;
            missed += usize::from(form(&image) != form(codes));
        }
        assert!(missed <= most_missed, "{missed} of 300");
    }
}
