//! Checking a row of symbols against the rules, and packing it for scoring.

use core::fmt;

use crate::alphabet::Symbols;
use crate::display::{pad, point_at};
use crate::rules::{Counting, Rules, Shape};
use crate::text::{char_of, fold};

/// Up to ten symbols in one word.
///
/// Ten 6-bit fields, the first symbol highest, each hold a symbol plus 1, or 0 past the end. The
/// low four bits hold the length. So the order of the words is the lexicographic order of codes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(crate) struct Code(pub u64);

impl Code {
    pub const EMPTY: Self = Self(0);
    /// The lowest bit of each field.
    pub const ONES: u64 = ((1 << 60) - 1) / 63 * 16;

    /// Checks the symbols, in the order of [`CodeError`]'s variants, and packs them.
    #[inline]
    pub const fn new(shape: Shape, symbols: &[u8]) -> Result<Self, CodeError> {
        let mut position = 0;
        while position < symbols.len() {
            if !shape.alphabet.contains(symbols[position]) {
                let found = char_of(symbols[position]);
                return Err(CodeError::NotInAlphabet { position, found });
            }
            position += 1;
        }
        if symbols.len() != shape.length {
            return Err(CodeError::WrongLength { expected: shape.length, found: symbols.len() });
        }
        let (mut code, mut used) = (Self::EMPTY, 0_u64);
        while code.length() < symbols.len() {
            let position = code.length();
            let symbol = symbols[position];
            if !shape.repeats && used >> symbol & 1 == 1 {
                return Err(CodeError::Repeated { position, found: char_of(symbol) });
            }
            used |= 1 << symbol;
            code = code.push(symbol);
        }
        if symbols[0] == 0 && !shape.leading_zero {
            return Err(CodeError::LeadingZero);
        }
        Ok(code)
    }

    /// The code with one more symbol at its end.
    #[inline]
    pub const fn push(self, symbol: u8) -> Self {
        Self(self.0 + ((symbol as u64 + 1) << Self::shift(self.length())) + 1)
    }

    /// The code of the first `length` symbols.
    #[inline]
    pub const fn prefix(self, length: usize) -> Self {
        Self(self.0 & Self::fields(length) | length as u64)
    }

    /// The mask of the first `length` fields.
    #[inline]
    pub const fn fields(length: usize) -> u64 {
        !(u64::MAX >> (6 * length))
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
    pub fn symbols(self) -> Symbols {
        Symbols::new((0..self.length()).map(|position| self.symbol(position)))
    }

    /// Bit `s` is set for each symbol `s`.
    pub fn mask(self) -> u64 {
        (0..self.length()).fold(0, |mask, position| mask | 1 << self.symbol(position))
    }

    #[inline]
    const fn shift(position: usize) -> usize {
        6 * (Rules::MAX_LENGTH - 1 - position) + 4
    }
}

/// How often a code holds each of the 36 symbols, up to [`DEPTH`](Self::DEPTH) times.
///
/// Each word has twelve 5-bit fields, from bit 4 up. A count is in unary, so that AND takes the
/// smaller of two: `00111 & 00001` is `00001`, the one 7 that 777 and 170 share.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Counts(pub [u64; 3]);

impl Counts {
    pub const DEPTH: u8 = 5;
    /// A flag in the first word: the other words are not empty, or the code is `DEEP`.
    pub const WIDE: u64 = 1;
    /// A flag in the first word: some symbol comes more often than its field can tell.
    pub const DEEP: u64 = 2;
    /// The lowest bit of each field.
    const ONES: u64 = ((1 << 60) - 1) / 31 * 16;

    #[inline]
    pub const fn of(code: Code) -> Self {
        let ([mut low, mut middle, mut high], mut position) = ([0; 3], 0);
        while position < code.length() {
            let symbol = code.symbol(position);
            let one = 16 << (symbol % 12 * 5);
            // Not an array indexed by `symbol / 12`, which would send the words through memory.
            let word = match symbol / 12 {
                0 => &mut low,
                1 => &mut middle,
                _ => &mut high,
            };
            let is_full = *word & (one << 4) != 0;
            *word |= (*word << 1 | one) & (one * 31);
            if is_full {
                low |= Self::DEEP | Self::WIDE;
            }
            position += 1;
        }
        if middle | high != 0 {
            low |= Self::WIDE;
        }
        Self([low, middle, high])
    }

    /// How many of each symbol a guess can match in a secret with these counts. It has no flags.
    #[inline]
    pub const fn supply(self, counting: Counting) -> Self {
        let [low, middle, high] = self.0;
        Self(match counting {
            Counting::Multiset => [low & !(Self::WIDE | Self::DEEP), middle, high],
            Counting::PerGuessSymbol => {
                [(low & Self::ONES) * 31, (middle & Self::ONES) * 31, (high & Self::ONES) * 31]
            }
        })
    }
}

/// Why text or symbols are no code under some rules. The checks run in the order of the variants.
///
/// A position counts from 0: chars of the text as given, or items of the slice. The message is fit
/// to show to a player: it counts places from 1 and escapes control characters. Match on the error
/// to translate it.
///
/// ```
/// use strikeball::{CodeError, Guess, Rules};
///
/// let error = Guess::parse(Rules::BASEBALL, "121").unwrap_err();
/// assert!(matches!(error, CodeError::Repeated { position: 2, found: '1', .. }));
/// assert_eq!(error.to_string(), "'1' at place 3 is a repeat; the symbols must all differ");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CodeError {
    /// The text is too long, and was not read.
    #[non_exhaustive]
    TooLong {
        /// The most bytes that are read.
        limit: usize,
    },
    /// A character is no symbol of the game, or is a separator out of place.
    #[non_exhaustive]
    NotInAlphabet {
        /// Where it stands.
        position: usize,
        /// The character as given, or the symbol's spelling: U+FFFD for a number over 35.
        found: char,
    },
    /// There are too few symbols or too many.
    #[non_exhaustive]
    WrongLength {
        /// How many the rules ask for.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// A symbol comes again where the rules allow no repeats.
    #[non_exhaustive]
    Repeated {
        /// Where it stands the second time.
        position: usize,
        /// The character as given, or the symbol's spelling.
        found: char,
    },
    /// The code starts with `0` where the rules forbid it.
    LeadingZero,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| match *self {
            Self::TooLong { limit } => write!(out, "the text is too long: over {limit} bytes"),
            Self::NotInAlphabet { position, found } => {
                point_at(out, found, position)?;
                out.write_str(match fold(found) {
                    ' ' | ',' | '-' => " does not fit; separate every two symbols, or none",
                    _ => " is not a symbol of this game",
                })
            }
            Self::WrongLength { expected, found } => {
                let plural = if expected == 1 { "" } else { "s" };
                write!(out, "the code needs {expected} symbol{plural}, but this has {found}")
            }
            Self::Repeated { position, found } => {
                point_at(out, found, position)?;
                out.write_str(" is a repeat; the symbols must all differ")
            }
            Self::LeadingZero => out.write_str("the code may not start with 0"),
        })
    }
}

impl core::error::Error for CodeError {}
