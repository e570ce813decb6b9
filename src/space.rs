//! All the codes of a shape, in lexicographic order.

use crate::code::Code;
use crate::rules::{Rules, Shape};

/// The code at `index`, which must be below `shape.count()`.
///
/// The index is a mixed-radix number, and each of its digits picks among the symbols that may stand
/// in that place. For 3 distinct digits, 75 is (1, 0, 3) in radices (10, 9, 8): the code 105.
pub(crate) fn nth(shape: Shape, mut index: u64) -> Code {
    let mut digits = [0; Rules::MAX_LENGTH];
    for position in (0..shape.length).rev() {
        let radix = shape.choices(position);
        (digits[position], index) = (index % radix, index / radix);
    }
    let (mut code, mut used) = (Code::EMPTY, 0);
    for (position, &digit) in digits[..shape.length].iter().enumerate() {
        let rest = (0..digit).fold(shape.allowed(position, used), |mask, _| mask & (mask - 1));
        let symbol = rest.trailing_zeros() as u8;
        used |= 1 << symbol;
        code = code.push(symbol);
    }
    code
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
