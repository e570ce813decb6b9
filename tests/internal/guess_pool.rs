//! Tests of the private parts of `src/solve/plan/exact/guess_pool.rs`. They are compiled as a module of it.

use super::*;

#[test]
fn a_guess_is_needed_where_its_other_symbols_are_the_lowest() {
    for rules in ["4 of 0-7", "4 of 0-7, repeats anywhere"] {
        let shape = rules.parse::<Rules>().unwrap().guess_shape();
        for guess in LegalCodes::new(shape) {
            for held in 0..=8 {
                let others: Vec<_> = guess.symbols().filter(|&symbol| symbol >= held).collect();
                let step = u8::from(!shape.repeats);
                let is_needed = (0..).zip(&others).all(|(n, &other)| other == held + n * step);
                let fewest = fewest_symbols_needing(guess, shape);
                assert_eq!(fewest <= held.into(), is_needed, "{rules}: {others:?} past {held}");
            }
        }
    }
}
