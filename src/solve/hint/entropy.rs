//! `n * log2(n)` in integers, such that sums which are equal in mathematics are equal here.

use alloc::vec::Vec;

/// With at most 2^24 secrets, a sum of terms stays below 24 * 2^24 * 2^34, which is under 2^63.
const FRACTION_BITS: u32 = 34;
/// The largest `n` whose term is kept. Larger parts are few.
const KEPT: usize = 1 << 15;

/// The terms, each worked out when it is first needed.
#[derive(Default)]
pub(crate) struct Terms(Vec<u64>);

impl Terms {
    #[inline]
    pub fn get(&mut self, n: u32) -> u64 {
        match self.0.get(n as usize) {
            Some(&term) if term != u64::MAX => term,
            _ => self.work_out(n),
        }
    }

    #[cold]
    fn work_out(&mut self, n: u32) -> u64 {
        let index = n as usize;
        let term = u64::from(n) * log2(n);
        if index <= KEPT {
            self.0.resize(self.0.len().max(index + 1), u64::MAX);
            self.0[index] = term;
        }
        term
    }
}

/// The sum of the rounded logarithms of `n`'s prime factors. So `log2(6)` is exactly
/// `log2(2) + log2(3)`, which rounding each logarithm on its own would not give.
fn log2(mut n: u32) -> u64 {
    let mut sum = 0;
    let mut factor = 2;
    while n > 1 {
        if factor * factor > n {
            factor = n;
        }
        if n.is_multiple_of(factor) {
            sum += rounded_log2(factor);
            n /= factor;
        } else {
            factor += 1;
        }
    }
    sum
}

/// Squaring a number doubles its logarithm, which brings the next bit before the point.
fn rounded_log2(n: u32) -> u64 {
    let mut log = u64::from(n.ilog2());
    // From 1 up to 2, with 63 bits after the point.
    let mut mantissa = u128::from(n) << (63 - log);
    for _ in 0..FRACTION_BITS {
        mantissa = (mantissa * mantissa) >> 63;
        let bit = (mantissa >> 64) as u64;
        mantissa >>= bit;
        log = log << 1 | bit;
    }
    log
}

#[cfg(test)]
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
