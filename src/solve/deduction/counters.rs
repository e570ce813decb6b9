//! A small count for each of 64 clues, so that one operation works on them all.

/// Counters from 0 to 15, bit-sliced: bit `c` of word `b` is bit `b` of clue `c`'s count. The
/// counts 1, 2 and 3 are the words `101` (their low bits) and `110` (their high bits), with clue 0
/// on the right.
#[derive(Clone, Copy, Default)]
pub(super) struct Counters([u64; 4]);

impl Counters {
    pub const CLUES: usize = u64::BITS as usize;

    /// These counts, for the first clues.
    pub fn of(counts: impl Iterator<Item = u8>) -> Self {
        let mut words = [0; 4];
        for (clue, count) in counts.enumerate() {
            for (bit, word) in words.iter_mut().enumerate() {
                *word |= u64::from(count >> bit & 1) << clue;
            }
        }
        Self(words)
    }

    /// The same count for every clue.
    #[inline]
    pub fn all(count: usize) -> Self {
        Self([0, 1, 2, 3].map(|bit| (count as u64 >> bit & 1).wrapping_neg()))
    }

    /// 1 for each clue of a mask.
    #[inline]
    pub fn ones(clues: u64) -> Self {
        Self([clues, 0, 0, 0])
    }

    /// The mask of the clues whose count is not 0.
    #[inline]
    pub fn nonzero(self) -> u64 {
        self.0.iter().fold(0, |clues, word| clues | word)
    }

    /// The sums, which must stay below 16.
    #[inline]
    pub fn plus(mut self, other: Self) -> Self {
        let mut carry = 0;
        for (word, other) in self.0.iter_mut().zip(other.0) {
            let odd = *word ^ other;
            let next_carry = (*word & other) | (odd & carry);
            *word = odd ^ carry;
            carry = next_carry;
        }
        self
    }

    /// The differences, or `None` if any is below 0.
    #[inline]
    pub fn minus(mut self, other: Self) -> Option<Self> {
        let mut borrow = 0;
        for (word, other) in self.0.iter_mut().zip(other.0) {
            let odd = *word ^ other;
            let next_borrow = (!*word & other) | (!odd & borrow);
            *word = odd ^ borrow;
            borrow = next_borrow;
        }
        (borrow == 0).then_some(self)
    }

    /// The first of some clues that has the lowest count among them, or `None` if there are none.
    #[inline]
    pub fn lowest_of(self, mut clues: u64) -> Option<usize> {
        for word in self.0.into_iter().rev() {
            if clues & !word != 0 {
                clues &= !word;
            }
        }
        (clues != 0).then(|| clues.trailing_zeros() as usize)
    }
}

#[cfg(test)]
#[path = "../../../tests/internal/counters.rs"]
mod tests;
