//! A code in one word.

/// The maximum number of symbols that a [`Code`] holds.
pub(crate) const MAX_LENGTH: usize = 10;

/// Up to ten symbols in one word.
///
/// Ten 6-bit fields, the first symbol highest, each hold a symbol plus 1, or 0 past the end. The
/// low four bits hold the length. So the order of the words is the lexicographic order of codes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(crate) struct Code(pub u64);

impl Code {
    pub const EMPTY: Self = Self(0);

    #[inline]
    #[cfg(feature = "solve")]
    pub const fn of(symbols: &[u8]) -> Self {
        let mut code = Self::EMPTY;
        let mut position = 0;
        while position < symbols.len() {
            code = code.with(position, symbols[position]);
            position += 1;
        }
        code
    }

    /// The codes in ascending order, each once.
    #[cfg(feature = "solve")]
    pub fn sorted(mut codes: alloc::vec::Vec<Self>) -> alloc::vec::Vec<Self> {
        codes.sort_unstable();
        codes.dedup();
        codes
    }

    /// Appends one symbol.
    #[inline]
    pub const fn push(self, symbol: u8) -> Self {
        self.with(self.length(), symbol)
    }

    /// Puts a symbol in an empty field. Fields may be filled in any order. Unlike with
    /// [`push`](Self::push), a call does not depend on the previous length, so the processor can
    /// overlap calls.
    #[inline]
    pub const fn with(self, position: usize, symbol: u8) -> Self {
        Self(self.0 + ((symbol as u64 + 1) << Self::shift(position)) + 1)
    }

    /// The code of the first `length` symbols.
    #[inline]
    pub const fn prefix(self, length: usize) -> Self {
        Self(self.0 & !(u64::MAX >> (6 * length)) | length as u64)
    }

    #[inline]
    pub const fn length(self) -> usize {
        (self.0 & 15) as usize
    }

    #[inline]
    pub const fn symbol(self, position: usize) -> u8 {
        (self.0 >> Self::shift(position) & 63) as u8 - 1
    }

    #[inline]
    pub fn symbols(self) -> impl Iterator<Item = u8> {
        let mut rest = self.0;
        (0..self.length()).map(move |_| {
            rest = rest.rotate_left(6);
            (rest & 63) as u8 - 1
        })
    }

    /// How many of the word's highest bits hold symbols.
    #[cfg(feature = "solve")]
    pub const fn bits(self) -> u32 {
        6 * self.length() as u32
    }

    /// The symbols, followed by zeros.
    #[cfg(feature = "solve")]
    #[inline]
    pub fn to_array(self) -> [u8; MAX_LENGTH] {
        core::array::from_fn(|position| {
            (self.0 >> Self::shift(position) & 63).saturating_sub(1) as u8
        })
    }

    /// Bit `s` is set for each symbol `s`.
    pub fn mask(self) -> u64 {
        self.symbols().fold(0, |mask, symbol| mask | 1 << symbol)
    }

    #[inline]
    const fn shift(position: usize) -> usize {
        6 * (MAX_LENGTH - 1 - position) + 4
    }
}
