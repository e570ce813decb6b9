//! All the codes of a shape, in lexicographic order.

use core::ops::Range;

use super::{Code, MAX_LENGTH, Shape};

/// The code at `index`, which must be below `shape.count()`.
///
/// The index is a mixed-radix number, and each of its digits picks among the symbols that are
/// allowed at that position. For 3 distinct digits, 75 is (1, 0, 3) in radices (10, 9, 8). Each
/// digit skips the symbols that earlier positions have used, which gives the code 105. There is no
/// branch to mispredict.
pub(crate) fn nth(shape: Shape, mut index: u64) -> Code {
    let mut ranks = [0; MAX_LENGTH];
    let ranks = &mut ranks[..shape.length];
    for position in (0..shape.length).rev() {
        let radix = shape.choices(position);
        let rank = index % radix + shape.banned_zero(position);
        ranks[position] = rank;
        index /= radix;
        if !shape.repeats {
            ranks[position + 1..].iter_mut().for_each(|later| *later += u64::from(*later >= rank));
        }
    }
    ranks.iter().fold(Code::EMPTY, |code, &rank| code.push(ranked(shape.alphabet.mask, rank)))
}

/// Finds the symbol in a mask that has `rank` symbols below it. Start at the lowest symbol plus
/// `rank`, and add one for each gap on the way. In {2, 3, 6}, rank 2 starts at 4, and the gaps 4
/// and 5 make it 6.
fn ranked(mask: u64, rank: u64) -> u8 {
    let mut gaps = !(mask | (mask - 1)) & (u64::MAX >> mask.leading_zeros());
    let mut symbol = mask.trailing_zeros() as u8 + rank as u8;
    while gaps != 0 {
        symbol += u8::from(gaps.trailing_zeros() as u8 <= symbol);
        gaps &= gaps - 1;
    }
    symbol
}

/// The inverse of [`nth`].
#[cfg(feature = "solve")]
pub(crate) fn index_of(shape: Shape, code: Code) -> u64 {
    let mut index = 0;
    let mut used = 0;
    for position in 0..shape.length {
        let bit = 1 << code.symbol(position);
        let digit = (shape.allowed(position, used) & (bit - 1)).count_ones();
        index = index * shape.choices(position) + u64::from(digit);
        used |= bit;
    }
    index
}

/// Iterates over the codes in order, like counting up a number.
#[derive(Clone, Debug)]
pub(crate) struct LegalCodes {
    shape: Shape,
    /// The indices of the codes that are left.
    indices: Range<u64>,
    /// The next code, without its last symbol.
    stem: Code,
    /// The mask of the symbols that are still to follow that stem.
    endings: u64,
}

impl LegalCodes {
    pub fn new(shape: Shape) -> Self {
        Self::within(shape, 0..shape.count())
    }

    /// Takes a code from the end, as [`DoubleEndedIterator::nth_back`] does.
    pub fn nth_back(&mut self, n: usize) -> Option<Code> {
        self.indices.nth_back(n).map(|index| nth(self.shape, index))
    }

    fn within(shape: Shape, indices: Range<u64>) -> Self {
        let first = nth(shape, if indices.is_empty() { 0 } else { indices.start });
        let last = shape.length - 1;
        let stem = first.prefix(last);
        let endings = shape.allowed(last, stem.mask()) & u64::MAX << first.symbol(last);
        Self { shape, indices, stem, endings }
    }

    /// Raises the last symbol of the stem that can be raised, and resets the symbols after it to
    /// their lowest values.
    fn next_stem(&mut self) {
        let last = self.shape.length - 1;
        let mut used = self.stem.mask();
        for position in (0..last).rev() {
            let symbol = self.stem.symbol(position);
            used &= !(1 << symbol);
            let mut choices = self.shape.allowed(position, used) & (!1 << symbol);
            if choices != 0 {
                self.stem = self.stem.prefix(position);
                for position in position..last {
                    let symbol = choices.trailing_zeros() as u8;
                    self.stem = self.stem.with(position, symbol);
                    used |= 1 << symbol;
                    choices = self.shape.allowed(position + 1, used);
                }
                self.endings = choices;
                return;
            }
        }
    }
}

impl Iterator for LegalCodes {
    type Item = Code;

    #[inline]
    fn next(&mut self) -> Option<Code> {
        self.indices.next()?;
        if self.endings == 0 {
            self.next_stem();
        }
        let ending = self.endings.trailing_zeros() as u8;
        self.endings &= self.endings - 1;
        Some(self.stem.push(ending))
    }

    fn nth(&mut self, n: usize) -> Option<Code> {
        let start = self.indices.start.saturating_add(n as u64);
        *self = Self::within(self.shape, start..self.indices.end);
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}
