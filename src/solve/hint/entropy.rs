//! Computes `n * log2(n)` in fixed-point integers. Sums that are mathematically equal are also
//! exactly equal here.

use alloc::vec::Vec;

/// With at most 2^24 secrets, a sum of terms stays below 24 * 2^24 * 2^34, which is under 2^63.
const FRACTION_BITS: u32 = 34;
/// The largest `n` whose term is cached. Larger parts are rare.
const KEPT: usize = 1 << 15;

/// The logarithm of each number that fits in a byte, and its term.
const SMALL_LOGS: [u64; 256] = {
    let mut logs = [0; 256];
    let mut n = 2;
    while n < logs.len() {
        let factor = least_factor(n as u32) as usize;
        logs[n] =
            if factor == n { rounded_log2(n as u32) } else { logs[factor] + logs[n / factor] };
        n += 1;
    }
    logs
};
pub(super) const SMALL_TERMS: &[u64; 256] = &{
    let mut terms = SMALL_LOGS;
    let mut n = 0;
    while n < terms.len() {
        terms[n] *= n as u64;
        n += 1;
    }
    terms
};

/// A cache of terms. Each is computed when it is first needed.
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
        let term = term(n);
        if index <= KEPT {
            self.0.resize(self.0.len().max(index + 1), u64::MAX);
            self.0[index] = term;
        }
        term
    }
}

/// `n * log2(n)`, where the logarithm is the sum of the rounded logarithms of `n`'s prime factors.
/// So `log2(6)` is exactly `log2(2) + log2(3)`, which rounding each on its own would not give.
pub(super) fn term(n: u32) -> u64 {
    let small = |n: u32| SMALL_LOGS.get(n as usize).copied();
    let mut rest = n;
    let mut log = 0;
    loop {
        if let Some(last) = small(rest) {
            return u64::from(n) * (log + last);
        }
        let factor = least_factor(rest);
        log += small(factor).unwrap_or_else(|| rounded_log2(factor));
        rest /= factor;
    }
}

/// A sum of terms as an ordinary number.
#[expect(clippy::cast_precision_loss, reason = "the result is only shown")]
pub(super) fn to_float(terms: u64) -> f64 {
    terms as f64 / (1_u64 << FRACTION_BITS) as f64
}

const fn least_factor(n: u32) -> u32 {
    let mut factor = 2;
    while factor * factor <= n {
        if n.is_multiple_of(factor) {
            return factor;
        }
        factor += 1 + factor % 2;
    }
    n
}

/// Squaring a number doubles its logarithm, which brings the next bit before the binary point.
const fn rounded_log2(n: u32) -> u64 {
    let whole = n.ilog2() as u64;
    // From 1 up to 2, with 63 bits after the point.
    let mut mantissa = (n as u128) << (63 - whole);
    let mut log = whole;
    let mut bits = 0;
    while bits < FRACTION_BITS {
        mantissa = (mantissa * mantissa) >> 63;
        let bit = (mantissa >> 64) as u64;
        mantissa >>= bit;
        log = log << 1 | bit;
        bits += 1;
    }
    log
}

#[cfg(test)]
#[path = "../../../tests/internal/entropy.rs"]
mod tests;
