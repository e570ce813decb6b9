//! Tests of the private parts of `src/solve/deduction/counters.rs`. They are compiled as a module of it.

use super::*;

#[test]
fn counts_add_and_subtract_as_numbers_do() {
    let each = |count| Counters::of([count; Counters::CLUES].into_iter()).0;
    for (a, b) in (0..16_u8).flat_map(|a| (0..16_u8).map(move |b| (a, b))) {
        let [left, right] = [a, b].map(|count| Counters::all(count.into()));
        assert_eq!(left.plus(right).0, each((a + b) % 16));
        assert_eq!(left.minus(right).map(|counts| counts.0), a.checked_sub(b).map(each));
    }
}
