//! Tests of the private parts of `src/solve/hint/entropy.rs`. They are compiled as a module of it.

use super::*;

#[test]
#[expect(clippy::cast_precision_loss, reason = "the check allows for it")]
fn terms_are_close_and_equal_products_tie() {
    let mut terms = Terms::default();
    for n in (1..3000).chain([32_768, 32_769, 16_777_213, 1 << 24]) {
        let log = terms.get(n) as f64 / f64::from(n) / (1_u64 << FRACTION_BITS) as f64;
        assert!((log - f64::from(n).log2()).abs() < 2e-9, "{n}");
    }
    // 6^6 = 3^3 * 3^3 * 4^4 / 2^2, and 9^9 = (3^3)^6.
    assert_eq!(terms.get(6) + terms.get(2), 2 * terms.get(3) + terms.get(4));
    assert_eq!((terms.get(9), terms.get(0)), (6 * terms.get(3), 0));
}

/// This is what makes two splits with the same entropy tie exactly.
#[test]
fn the_logarithm_of_a_product_is_exactly_the_sum_of_the_logarithms() {
    for (a, b) in (1..200).flat_map(|a| (1..200).map(move |b| (a, b))) {
        assert_eq!(term(a * b), u64::from(b) * term(a) + u64::from(a) * term(b), "{a} × {b}");
    }
}
