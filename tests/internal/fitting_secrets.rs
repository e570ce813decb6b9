//! Tests of the private parts of `src/solve/hint/fitting_secrets.rs`. They are compiled as a module of it.

use super::*;

#[test]
fn a_sample_is_even_though_a_search_is_not() {
    // A secret contains one of 0 to 7, any number of times. One search keeps to one of those
    // symbols, and the first secret that it finds has more copies than most.
    let rules = "8 of 0-9, repeats anywhere".parse().unwrap();
    let guess = crate::Guess::parse(rules, "01234567").unwrap();
    let clues = [crate::Clue { guess, feedback: crate::Feedback::new(0, 1).unwrap() }];
    let all: Vec<_> = Deduction::new(rules, &clues).map(|secret| secret.reveal().code()).collect();
    let copies_in_1000 = |codes: &[Code], symbols: core::ops::Range<u8>| {
        let held = codes.iter().flat_map(|code| code.symbols());
        held.filter(|symbol| symbols.contains(symbol)).count() * 1000 / codes.len()
    };
    let admits = &|secret| clues[0].admits(secret);
    let evidence = Evidence { rules, search: Deduction::new(rules, &clues), clue_count: 1, admits };
    for effort in [None, Some(1 << 24)] {
        let sample = fitting_secrets(&evidence, effort, Some(1)).unwrap();
        assert!((3500..=4096).contains(&sample.len()), "{effort:?}: {}", sample.len());
        let each_symbol = (0..8).map(|symbol| (symbol..symbol + 1, 110));
        for (symbols, margin) in each_symbol.chain([(0..8, 160)]) {
            let found = copies_in_1000(&sample, symbols.clone());
            let wanted = copies_in_1000(&all, symbols.clone());
            assert!(found.abs_diff(wanted) < margin, "{effort:?} {symbols:?}: {found} {wanted}");
        }
    }
}
