//! Tests of the private parts of `src/code/lanes.rs`. They are compiled as a module of it.

use super::*;

#[test]
fn both_sums_agree() {
    let mut codes = [Code::EMPTY; 400];
    let mut state = 1_u64;
    for (index, code) in codes.iter_mut().enumerate() {
        for _ in 0..=index % MAX_LENGTH {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            *code = code.push(35 - (state >> 40) as u8 % [2, 7, 36][index % 3]);
        }
    }
    for secret in codes.map(Lanes::of).map(SecretLanes::of) {
        for secret in [secret, secret.with_endless_supply()] {
            for guess in codes.map(Lanes::of) {
                assert_eq!(secret.sum_by_lane(&guess), secret.sum_by_symbol(&guess));
            }
        }
    }
}
