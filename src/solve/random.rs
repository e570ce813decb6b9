//! Hashing and pseudo-random numbers, with the same results on every platform.

/// 2<sup>64</sup> divided by the golden ratio. Its multiples are spread evenly over all of `u64`.
pub(super) const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// Hashes a number. Different numbers always give different hashes.
#[inline]
pub(super) const fn mix(number: u64) -> u64 {
    let once = (number ^ number >> 32).wrapping_add(1).wrapping_mul(GOLDEN);
    let twice = (once ^ once >> 29).wrapping_mul(GOLDEN);
    twice ^ twice >> 32
}

/// Scales a number from all of `u64` down to below `end`.
#[inline]
pub(super) const fn scale(number: u64, end: u64) -> u64 {
    ((number as u128 * end as u128) >> 64) as u64
}

/// A pseudo-random generator. It is only used to vary the solver's choices, and is not secure.
#[derive(Clone, Debug)]
pub(super) struct QuickRng(u64);

impl QuickRng {
    pub const fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    /// A number below `end`.
    #[inline]
    pub const fn below(&mut self, end: u64) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN);
        scale(mix(self.0), end)
    }
}

#[cfg(test)]
#[path = "../../tests/internal/random.rs"]
mod tests;
