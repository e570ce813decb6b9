//! A code as three vectors of 16 bytes, in which one pass finds the strikes and the balls.
//!
//! ```text
//! lane      0  1  2  3  4  5 .. 35 | 36 37 38 39 .. 45 | 46
//!           copies of each symbol  | the symbols       | length
//! secret    0  1  1  1  0  0 ..  0 |  1  2  3  x ..  x |  3
//! guess     0  1  1  0  0  1 ..  0 |  1  5  2  o ..  o |  3
//! adds         1  1                | 15                |
//! ```
//!
//! The smaller of the two counts of a symbol is its number of matches (strikes plus balls). Each
//! strike adds another 15, so the total is 16 for each strike and 1 for each ball. That is the byte
//! of a `Feedback`. Here, 152 against 123 gives 17, or `1S1B`. The padding values `x` and `o`
//! differ, so they never count as a strike.
//!
//! SSE2, NEON and wasm's simd128 have a bytewise minimum, a compare and a sum across lanes, and the
//! compiler finds all three in the plain loops below.

use super::{Code, MAX_LENGTH};
use crate::alphabet::SYMBOLS;

const VECTOR: usize = 16;
const LANES: usize = 3 * VECTOR;
const LAST_VECTOR: usize = 2 * VECTOR;
const FIRST_SYMBOL: usize = SYMBOLS;
const LENGTH: usize = FIRST_SYMBOL + MAX_LENGTH;

/// Fills the positions after the end of a code. In six bits, it is one less than symbol 0.
const PADDING: u8 = 0x3f;
/// Set only in a secret: in its padding, and in each count that no guess can use up.
const SECRET_BIT: u8 = 0x40;

/// Whether the target has vector instructions for bytes. Without them, each of the 48 lanes would
/// be a separate step.
const HAS_VECTORS: bool =
    cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// Builds lanes with one value in all the count lanes and another in all the symbol lanes.
const fn lanes_of(count: u8, symbol: u8) -> [u8; LANES] {
    let mut lanes = [0; LANES];
    let mut lane = 0;
    while lane < LENGTH {
        lanes[lane] = if lane < FIRST_SYMBOL { count } else { symbol };
        lane += 1;
    }
    lanes
}

/// For each symbol, a 1 in its count lane and the symbol itself in every position.
const SYMBOL_ROWS: &[Lanes; SYMBOLS] = &{
    let mut rows = [Lanes([0; LANES]); SYMBOLS];
    let mut symbol = 0;
    while symbol < SYMBOLS {
        rows[symbol].0 = lanes_of(0, symbol as u8);
        rows[symbol].0[symbol] = 1;
        symbol += 1;
    }
    rows
};

/// For each position, a mask for the last vector that keeps the count lanes and only that position.
const POSITION_MASKS: &[[u8; VECTOR]; MAX_LENGTH] = &{
    let counts = *lanes_of(0xff, 0).last_chunk().expect("there are three vectors");
    let mut masks = [counts; MAX_LENGTH];
    let mut position = 0;
    while position < MAX_LENGTH {
        masks[position][FIRST_SYMBOL - LAST_VECTOR + position] = 0xff;
        position += 1;
    }
    masks
};

/// For each length, the last vector of a code that has only its padding and its length.
const BLANKS: &[[u8; VECTOR]; MAX_LENGTH + 1] = &{
    let mut blanks = [[0; VECTOR]; MAX_LENGTH + 1];
    let mut length = 0;
    while length <= MAX_LENGTH {
        let mut position = length;
        while position < MAX_LENGTH {
            blanks[length][FIRST_SYMBOL - LAST_VECTOR + position] = PADDING;
            position += 1;
        }
        blanks[length][LENGTH - LAST_VECTOR] = length as u8;
        length += 1;
    }
    blanks
};

/// A guess.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Lanes([u8; LANES]);

impl Lanes {
    #[inline(always)]
    pub const fn of(code: Code) -> Self {
        let (mut lanes, mut position) = (Self::blank(code.length()), 0);
        while position < code.length() {
            lanes.put(position, code.symbol(position));
            position += 1;
        }
        lanes
    }

    /// The lanes of a code of this length, before its symbols are [put](Self::put) in.
    #[inline(always)]
    pub(super) const fn blank(length: usize) -> Self {
        let mut lanes = [0; LANES];
        let last_vector = lanes.last_chunk_mut().expect("there are three vectors");
        *last_vector = BLANKS[length];
        Self(lanes)
    }

    /// Puts a symbol at an empty position, and counts it. On targets with vectors it writes only whole
    /// vectors, because the processor stalls if it reads a vector just after one of its bytes was written.
    #[inline(always)]
    pub(super) const fn put(&mut self, position: usize, symbol: u8) {
        if !HAS_VECTORS {
            self.0[symbol as usize] += 1;
            self.0[FIRST_SYMBOL + position] = symbol;
            return;
        }
        let (added, kept) = (&SYMBOL_ROWS[symbol as usize].0, &POSITION_MASKS[position]);
        let mut lane = 0;
        while lane < VECTOR {
            self.0[lane] += added[lane];
            self.0[VECTOR + lane] += added[VECTOR + lane];
            self.0[LAST_VECTOR + lane] += added[LAST_VECTOR + lane] & kept[lane];
            lane += 1;
        }
    }

    #[inline]
    pub const fn length(&self) -> usize {
        self.0[LENGTH] as usize
    }

    #[inline]
    pub const fn symbols(&self) -> &[u8] {
        self.0.split_at(FIRST_SYMBOL).1.split_at(self.length()).0
    }

    /// The symbols followed by the padding, one byte each, starting at the lowest byte. Ignore the
    /// bytes after the tenth.
    #[inline(always)]
    pub const fn symbol_bytes(&self) -> u128 {
        let last_vector = self.0.last_chunk().expect("there are three vectors");
        u128::from_le_bytes(*last_vector) >> (8 * (FIRST_SYMBOL - LAST_VECTOR))
    }

    /// A number that orders codes lexicographically. Different codes give different numbers.
    #[inline]
    pub fn order(&self) -> u128 {
        let mut bytes = [0; VECTOR];
        for (byte, symbol) in bytes.iter_mut().zip(&self.0[FIRST_SYMBOL..LENGTH]) {
            *byte = (symbol + 1) & PADDING;
        }
        u128::from_be_bytes(bytes)
    }
}

/// A secret. It uses multiset counting unless `with_endless_supply` is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SecretLanes(Lanes);

impl SecretLanes {
    /// The same code as a secret. No count and no symbol is as high as the padding.
    #[inline(always)]
    pub const fn of(mut lanes: Lanes) -> Self {
        let mut lane = LAST_VECTOR;
        while lane < LANES {
            lanes.0[lane] |= if lanes.0[lane] == PADDING { SECRET_BIT } else { 0 };
            lane += 1;
        }
        Self(lanes)
    }

    /// Lets each symbol of the secret match any number of times.
    #[inline]
    pub const fn with_endless_supply(mut self) -> Self {
        const ENDLESS: [u8; LANES] = lanes_of(SECRET_BIT, 0);
        let mut lane = 0;
        while lane < LANES {
            let is_held = if self.0.0[lane] > 0 { 0xff } else { 0 };
            self.0.0[lane] |= is_held & ENDLESS[lane];
            lane += 1;
        }
        self
    }

    #[inline]
    pub const fn reveal(mut self) -> Lanes {
        let mut lane = 0;
        while lane < LANES {
            self.0.0[lane] &= !SECRET_BIT;
            lane += 1;
        }
        self.0
    }

    /// Like [`Lanes::symbol_bytes`], but with padding that no guess has.
    #[inline(always)]
    pub const fn symbol_bytes(&self) -> u128 {
        self.0.symbol_bytes()
    }

    /// The feedback byte: 16 for each strike and 1 for each ball.
    #[inline]
    pub const fn score(&self, guess: &Lanes) -> u8 {
        if HAS_VECTORS { self.sum_by_lane(guess) } else { self.sum_by_symbol(guess) }
    }

    #[inline]
    const fn sum_by_lane(&self, guess: &Lanes) -> u8 {
        const IS_COUNT: [u8; LANES] = lanes_of(15, 0);
        const STRIKE: [u8; LANES] = lanes_of(0, 15);
        let held = &self.0.0;
        let tried = &guess.0;
        let mut total = 0_u8;
        let mut first = 0;
        while first < VECTOR {
            let second = first + VECTOR;
            let third = second + VECTOR;
            let matches = min(held[first], tried[first])
                + min(held[second], tried[second])
                + (min(held[third], tried[third]) & IS_COUNT[third]);
            let is_equal = if held[third] == tried[third] { 0xff } else { 0 };
            total += matches + (is_equal & STRIKE[third]);
            first += 1;
        }
        total
    }

    /// The same sum, over only the lanes that the guess uses.
    #[inline]
    const fn sum_by_symbol(&self, guess: &Lanes) -> u8 {
        let mut unmatched = self.0.0;
        let mut total = 0;
        let mut position = 0;
        while position < guess.length() {
            let symbol = guess.0[FIRST_SYMBOL + position];
            if self.0.0[FIRST_SYMBOL + position] == symbol {
                total += 15;
            }
            if unmatched[symbol as usize] > 0 {
                unmatched[symbol as usize] -= 1;
                total += 1;
            }
            position += 1;
        }
        total
    }
}

#[inline]
const fn min(a: u8, b: u8) -> u8 {
    if a < b { a } else { b }
}

/// The test suite checks only the sum that this build uses against the reference, so this test
/// covers the other one.
#[cfg(test)]
#[path = "../../tests/internal/lanes.rs"]
mod tests;
