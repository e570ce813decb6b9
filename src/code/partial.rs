//! A code in which some positions are blank.

use super::{Code, MAX_LENGTH};

/// The lowest bit of each of the ten fields of a [`Code`].
const ONES: u64 = 0x0410_4104_1041_0410;
const HIGH: u64 = ONES << 5;
const LOW: u64 = HIGH - ONES;

/// The fields of a [`Code`], without its length. A blank field is 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PartialCode(pub u64);

impl PartialCode {
    pub const BLANK: Self = Self(0);

    /// Puts a symbol at a position that is blank or already has that symbol.
    pub const fn with(self, position: usize, symbol: u8) -> Self {
        Self(self.0 | Code::EMPTY.with(position, symbol).0 & (HIGH | LOW))
    }

    /// The symbol at a position, unless it is blank.
    pub fn symbol(self, position: usize) -> Option<u8> {
        ((self.0 >> (4 + 6 * (MAX_LENGTH - 1 - position))) as u8 & 63).checked_sub(1)
    }

    /// The symbols at the positions that are not blank.
    pub fn symbols(self) -> impl Iterator<Item = u8> {
        (0..MAX_LENGTH).filter_map(move |position| self.symbol(position))
    }

    /// What is left of a code without these symbols, or `None` if it differs at one of them.
    #[inline]
    pub fn remove_from(self, code: Code) -> Option<Self> {
        let rest = code.0 ^ self.0;
        (filled(rest) & filled(self.0) == 0).then_some(Self(rest))
    }

    /// Blanks one copy of a symbol, and returns whether there was one.
    #[inline]
    pub fn remove_one(&mut self, symbol: u8) -> bool {
        let field = u64::from(symbol) + 1;
        let copies = filled(self.0 ^ (field * ONES)) ^ HIGH;
        let last = copies & copies.wrapping_neg();
        self.0 ^= (last >> 5) * field;
        copies != 0
    }
}

/// The highest bit of each field that is not 0. Adding 31 to the low five bits of a field carries
/// into the sixth unless they are all 0: `000100` becomes `100011`, but `000000` becomes `011111`.
#[inline]
const fn filled(fields: u64) -> u64 {
    (((fields & LOW) + LOW) | fields) & HIGH
}
