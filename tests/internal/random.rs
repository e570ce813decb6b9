//! Tests of the private parts of `src/solve/random.rs`. They are compiled as a module of it.

use super::*;

#[test]
fn any_bit_of_a_number_flips_any_bit_of_its_mix_about_half_the_time() {
    const TRIES: u64 = 1000;
    for flipped in 0..u64::BITS {
        for watched in 0..u64::BITS {
            // Seeds and codes are mostly zeros, and `QuickRng` gives numbers from all of `u64`.
            for spacing in [1, GOLDEN] {
                let numbers = (0..TRIES).map(|index| index.wrapping_mul(spacing));
                let changes = numbers.map(|number| mix(number) ^ mix(number ^ 1 << flipped));
                let flips: u64 = changes.map(|change| change >> watched & 1).sum();
                assert!(flips.abs_diff(TRIES / 2) < TRIES / 10, "{flipped} {watched}: {flips}");
            }
        }
    }
}
