//! All the codes of a shape, in lexicographic order.

use crate::code::Code;
use crate::rules::{Rules, Shape};

/// The code at `index`, which must be below `shape.count()`.
///
/// The index is a mixed-radix number, and each of its digits picks among the symbols that may stand
/// in that place. For 3 distinct digits, 75 is (1, 0, 3) in radices (10, 9, 8). Each digit steps
/// over the symbols taken before it, which gives the code 105 with no branch to mispredict.
pub(crate) fn nth(shape: Shape, mut index: u64) -> Code {
    let mut ranks = [0; Rules::MAX_LENGTH];
    let ranks = &mut ranks[..shape.length];
    for position in (0..shape.length).rev() {
        let radix = shape.choices(position);
        let rank = index % radix + shape.banned_zero(position);
        (ranks[position], index) = (rank, index / radix);
        if !shape.repeats {
            ranks[position + 1..].iter_mut().for_each(|later| *later += u64::from(*later >= rank));
        }
    }
    ranks.iter().fold(Code::EMPTY, |code, &rank| code.push(ranked(shape.alphabet.mask, rank)))
}

/// The symbol of a mask that has `rank` others below it: count on from the lowest, and one more
/// for each gap on the way. In {2, 3, 6}, rank 2 starts at 4, and the gaps 4 and 5 make it 6.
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
#[cfg(feature = "alloc")]
pub(crate) fn index_of(shape: Shape, code: Code) -> u64 {
    let (mut index, mut used) = (0, 0);
    for position in 0..shape.length {
        let bit = 1 << code.symbol(position);
        let digit = (shape.allowed(position, used) & (bit - 1)).count_ones();
        index = index * shape.choices(position) + u64::from(digit);
        used |= bit;
    }
    index
}

/// Steps through the codes as an odometer does.
#[derive(Clone, Debug)]
pub(crate) struct Codes {
    shape: Shape,
    /// The next code, if any is left, and the mask of its symbols.
    code: Code,
    used: u64,
    left: u64,
}

impl Codes {
    pub fn new(shape: Shape) -> Self {
        Self::last(shape, shape.count())
    }

    /// The last `left` codes.
    fn last(shape: Shape, left: u64) -> Self {
        let code = nth(shape, shape.count() - left.max(1));
        Self { shape, code, used: code.mask(), left }
    }

    /// Raises the last symbol that can be raised, and starts those after it afresh.
    #[inline]
    fn advance(&mut self) {
        let Self { shape, code, used, .. } = self;
        for position in (0..shape.length).rev() {
            let symbol = code.symbol(position);
            *used &= !(1 << symbol);
            let mut choices = shape.allowed(position, *used) & (!1 << symbol);
            if choices != 0 {
                *code = code.prefix(position);
                for after in position + 1..=shape.length {
                    let symbol = choices.trailing_zeros() as u8;
                    *code = code.push(symbol);
                    *used |= 1 << symbol;
                    choices = shape.allowed(after, *used);
                }
                return;
            }
        }
    }
}

impl Iterator for Codes {
    type Item = Code;

    #[inline]
    fn next(&mut self) -> Option<Code> {
        self.left = self.left.checked_sub(1)?;
        let code = self.code;
        self.advance();
        Some(code)
    }

    fn nth(&mut self, n: usize) -> Option<Code> {
        *self = Self::last(self.shape, self.left.saturating_sub(n as u64));
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.left).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }
}
