//! Sets of symbols.

use core::{array, fmt, iter};

use crate::chars::display::{error_message, point_at, too_long};
use crate::chars::fold::first_char;
use crate::iterator::mapped_iterator;

/// How many symbols exist: the digits and the letters.
pub(crate) const SYMBOLS: usize = 36;

/// The symbol for an ASCII digit or letter, in upper or lower case.
#[inline]
pub(crate) const fn symbol_of(spelling: char) -> Option<u8> {
    // This is `to_digit(36)`, but parses a code about a tenth faster.
    match spelling {
        '0'..='9' => Some(spelling as u8 - b'0'),
        'A'..='Z' => Some(spelling as u8 - b'A' + 10),
        'a'..='z' => Some(spelling as u8 - b'a' + 10),
        _ => None,
    }
}

/// The upper-case spelling of a symbol, or U+FFFD for a number that is not a symbol.
#[inline]
pub(crate) const fn char_of(symbol: u8) -> char {
    match char::from_digit(symbol as u32, SYMBOLS as u32) {
        Some(spelling) => spelling.to_ascii_uppercase(),
        None => char::REPLACEMENT_CHARACTER,
    }
}

/// The 2 to 36 symbols that a game's codes are made of.
///
/// A symbol is a base-36 digit in every game: `0`-`9` are 0 to 9, and `A`-`Z` are 10 to 35. A
/// symbol is never an index into an alphabet, and the order in which you list an alphabet does not
/// matter. For colours and other letters, see [`Palette`](crate::Palette).
///
/// As text, an alphabet is a list of its symbols, with a hyphen for a range: `0-9A-F`. To show
/// it to a player, use `{:#}`, which adds commas: `0-9, A-F`.
///
/// ```
/// use strikeball::Alphabet;
///
/// const COLOURS: Alphabet = Alphabet::new("RGBY");
/// assert_eq!(COLOURS, Alphabet::new("bgry"));
/// assert_eq!(COLOURS.size(), 4);
/// assert!(COLOURS.contains(11)); // B
/// assert!(Alphabet::radix(3).symbols().eq([0, 1, 2]));
/// assert_eq!("0-9a-f".parse(), Ok(Alphabet::radix(16)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Alphabet {
    /// Bit `s` is set for symbol `s`.
    pub(crate) mask: u64,
}

impl Alphabet {
    /// `0` to `9`.
    pub const DIGITS: Self = Self::radix(10);
    /// `1` to `9`.
    pub const NONZERO_DIGITS: Self = Self::new("123456789");
    /// `A` to `Z`.
    pub const LETTERS: Self = Self::new("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

    /// The alphabet of these ASCII digits and letters, in either case.
    ///
    /// # Panics
    /// Panics if [`try_new`](Self::try_new) would return an error. In a constant, this is a compile
    /// error.
    #[must_use]
    #[track_caller]
    pub const fn new(chars: &str) -> Self {
        match Self::try_new(chars) {
            Ok(alphabet) => alphabet,
            Err(_) => panic!("an alphabet is 2 to 36 different ASCII digits and letters"),
        }
    }

    /// Like [`new`](Self::new), but returns an error instead of panicking.
    ///
    /// # Errors
    /// Fails if a character is not an ASCII digit or letter, if one appears twice, or if there are
    /// fewer than two.
    ///
    /// ```
    /// let error = strikeball::Alphabet::try_new("RGBb").unwrap_err();
    /// assert_eq!(error.to_string(), "'b' at place 4 is already in the alphabet");
    /// ```
    pub const fn try_new(chars: &str) -> Result<Self, AlphabetError> {
        let mut mask = 0;
        let mut position = 0;
        while let Some(found) = first_char(chars.as_bytes().split_at(position).1) {
            let Some(symbol) = symbol_of(found) else {
                return Err(AlphabetError::NotASymbol { position, found });
            };
            if mask >> symbol & 1 == 1 {
                return Err(AlphabetError::Repeated { position, found });
            }
            mask |= 1 << symbol;
            position += 1;
        }
        if position < 2 {
            return Err(AlphabetError::WrongSize { found: position });
        }
        Ok(Self { mask })
    }

    /// The alphabet of the symbols `0..n`. For example, `n` is 16 for hexadecimal, or the number of
    /// variants in your own enum.
    ///
    /// # Panics
    /// If `n` is less than 2 or greater than 36.
    #[must_use]
    #[track_caller]
    pub const fn radix(n: u8) -> Self {
        match Self::try_radix(n) {
            Ok(alphabet) => alphabet,
            Err(_) => panic!("an alphabet has 2 to 36 symbols"),
        }
    }

    /// Like [`radix`](Self::radix), but returns an error instead of panicking.
    ///
    /// # Errors
    /// If `n` is less than 2 or greater than 36.
    pub const fn try_radix(n: u8) -> Result<Self, AlphabetError> {
        match n as usize {
            2..=SYMBOLS => Ok(Self { mask: (1 << n) - 1 }),
            found => Err(AlphabetError::WrongSize { found }),
        }
    }

    /// The number of symbols in the alphabet.
    #[must_use]
    pub const fn size(self) -> usize {
        self.mask.count_ones() as usize
    }

    /// Whether the alphabet contains this symbol.
    #[must_use]
    #[inline]
    pub const fn contains(self, symbol: u8) -> bool {
        (symbol as usize) < SYMBOLS && self.mask >> symbol & 1 == 1
    }

    /// The symbols, in ascending order.
    pub fn symbols(self) -> Symbols {
        Symbols::new((0..SYMBOLS as u8).filter(|&symbol| self.contains(symbol)))
    }
}

impl Alphabet {
    /// Writes the symbols and ranges, with `gap` between them.
    pub(crate) fn write(self, out: &mut dyn fmt::Write, gap: &str) -> fmt::Result {
        // No range runs from the digits into the letters.
        let is_inner = |symbol: u8| {
            !matches!(symbol, 0 | 9 | 10) && self.mask >> (symbol - 1) & 0b111 == 0b111
        };
        let mut before = "";
        (0..SYMBOLS as u8).filter(|&symbol| self.contains(symbol)).try_for_each(|symbol| {
            if is_inner(symbol) {
                before = "-";
                return Ok(());
            }
            out.write_str(core::mem::replace(&mut before, gap))?;
            out.write_char(char_of(symbol))
        })
    }
}

impl fmt::Debug for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Alphabet(\"")?;
        self.symbols().try_for_each(|symbol| write!(f, "{}", char_of(symbol)))?;
        f.write_str("\")")
    }
}

/// An iterator over the symbols of an [`Alphabet`] or a [`Guess`](crate::Guess).
#[derive(Clone, Debug)]
#[must_use]
pub struct Symbols(iter::Take<array::IntoIter<u8, SYMBOLS>>);

impl Symbols {
    #[inline]
    pub(crate) fn new(symbols: impl Iterator<Item = u8>) -> Self {
        let mut slots = [0; SYMBOLS];
        let length = slots.iter_mut().zip(symbols).map(|(slot, symbol)| *slot = symbol).count();
        Self(slots.into_iter().take(length))
    }
}

mapped_iterator!(Symbols => u8, 0, |_, symbol| symbol);
impl ExactSizeIterator for Symbols {}

/// The error returned when an [`Alphabet`] is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AlphabetError {
    /// A character is not an ASCII digit or letter.
    #[non_exhaustive]
    NotASymbol {
        /// Its position in the text, in chars from 0.
        position: usize,
        /// The character.
        found: char,
    },
    /// A symbol appears twice, for example when blue and black are both `B`.
    #[non_exhaustive]
    Repeated {
        /// The position of the second copy, in chars from 0.
        position: usize,
        /// The character.
        found: char,
    },
    /// There are fewer than 2 symbols or more than 36.
    #[non_exhaustive]
    WrongSize {
        /// The number of symbols that were given.
        found: usize,
    },
    /// A range does not go from a lower symbol to a higher one. Examples are `9-0` and `A-`.
    #[non_exhaustive]
    BadRange {
        /// The position of its hyphen, in chars from 0.
        position: usize,
    },
    /// The text is too long, and was not read.
    #[non_exhaustive]
    TooLong {
        /// The maximum length, in bytes.
        limit: usize,
    },
    /// The text may be meant as a range of numbers, as `6`, `12` and `1-49` may. Each symbol must be
    /// written as one character.
    #[non_exhaustive]
    Numbers {
        /// The lowest of those numbers.
        first: usize,
        /// The highest.
        last: usize,
        /// The alphabet for those numbers, or `None` if `last` is above 35.
        alphabet: Option<Alphabet>,
        /// The alphabet if each digit is a symbol, or `None` if that is not a valid alphabet.
        symbols: Option<Alphabet>,
    },
}

error_message!(AlphabetError, |error, out| match error {
    Self::NotASymbol { position, found } => {
        point_at(out, found, position)?;
        out.write_str(" is not one of 0-9 and A-Z")
    }
    Self::Repeated { position, found } => {
        point_at(out, found, position)?;
        out.write_str(" is already in the alphabet")
    }
    Self::WrongSize { found } => {
        write!(out, "an alphabet has 2 to {SYMBOLS} symbols, not {found}")
    }
    Self::BadRange { position } => {
        point_at(out, '-', position)?;
        out.write_str(" needs a lower symbol before it and a higher one after it")
    }
    Self::TooLong { limit } => too_long(out, limit),
    Self::Numbers { first, last, alphabet, symbols } => {
        out.write_str("each symbol of the alphabet is one character")?;
        match alphabet {
            Some(alphabet) => write!(out, "; for the numbers {first} to {last}, write {alphabet}")?,
            None => write!(out, "; there are at most {SYMBOLS}, 0-9A-Z")?,
        }
        symbols.map_or(Ok(()), |it| write!(out, "; for these digits as symbols, write {it}"))
    }
});
