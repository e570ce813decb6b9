//! The code that a player tries.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::alphabet::{Symbols, char_of};
use crate::chars::display::pad;
use crate::code::space::LegalCodes;
use crate::code::{Code, CodeError, Lanes, from_symbols, parse};
use crate::iterator::mapped_iterator;
use crate::rules::Rules;

/// A code that a player tries.
///
/// A guess is checked against the rules when it is created. After that it stores only its symbols.
/// Guesses are ordered lexicographically. `Display` writes upper case and keeps leading zeros.
///
/// ```
/// use strikeball::{Guess, Rules};
///
/// let guess = Guess::new(Rules::PNZ, &[0, 4, 7])?;
/// assert_eq!(guess.to_string(), "047");
/// assert_eq!(guess.length(), 3);
/// assert!(guess.symbols().eq([0, 4, 7]));
/// # Ok::<(), strikeball::CodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Guess {
    pub(crate) lanes: Lanes,
}

impl Guess {
    /// Creates a guess from symbols: 0 to 9 for the digits, 10 to 35 for the letters.
    ///
    /// # Errors
    /// Fails if the rules do not allow this code as a guess.
    #[inline]
    pub const fn new(rules: Rules, symbols: &[u8]) -> Result<Self, CodeError> {
        match from_symbols(rules.guess_shape(), symbols) {
            Ok(lanes) => Ok(Self { lanes }),
            Err(error) => Err(error),
        }
    }

    /// Reads what a player typed.
    ///
    /// - Whitespace and byte-order marks around the code are ignored. Invisible characters, which
    ///   pasted text often has, are ignored everywhere.
    /// - Letters may be in either case, and digits in any script. Both may be full-width, and a
    ///   digit may be a keycap emoji.
    /// - The symbols may be separated, but then there must be a separator between every two of
    ///   them. A separator is whitespace, one comma or hyphen, or both.
    ///
    /// To accept only the plain spelling, compare the text with the guess's `Display`.
    ///
    /// # Errors
    /// Fails if the text is longer than 256 bytes, contains any other character, or is not a legal
    /// guess under the rules.
    ///
    /// ```
    /// use strikeball::{Guess, Rules};
    ///
    /// for text in ["047", " 047\r\n", "０４７", "٠٤٧", "0, 4, 7"] {
    ///     assert_eq!(Guess::parse(Rules::PNZ, text)?.to_string(), "047");
    /// }
    /// assert!(Guess::parse(Rules::BULLS_AND_COWS, "1,234").is_err());
    /// # Ok::<(), strikeball::CodeError>(())
    /// ```
    #[inline(always)]
    pub fn parse(rules: Rules, text: &str) -> Result<Self, CodeError> {
        parse(rules.guess_shape(), text).map(|lanes| Self { lanes })
    }

    /// Every legal guess, in lexicographic order.
    ///
    /// ```
    /// use strikeball::{Guess, Rules};
    ///
    /// assert_eq!(Guess::all(Rules::PNZ).nth(47).unwrap().to_string(), "047");
    /// ```
    pub fn all(rules: Rules) -> Guesses {
        Guesses(LegalCodes::new(rules.guess_shape()))
    }

    /// The number of symbols.
    #[must_use]
    #[inline]
    pub const fn length(self) -> usize {
        self.lanes.length()
    }

    /// The symbols, from first to last.
    #[inline]
    pub fn symbols(self) -> Symbols {
        Symbols::new(self.lanes.symbols().iter().copied())
    }

    #[inline]
    pub(crate) const fn from_code(code: Code) -> Self {
        Self { lanes: Lanes::of(code) }
    }

    #[cfg(feature = "solve")]
    #[inline]
    pub(crate) const fn code(&self) -> Code {
        Code::of(self.lanes.symbols())
    }
}

impl Ord for Guess {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.lanes.order().cmp(&other.lanes.order())
    }
}

impl PartialOrd for Guess {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Guess {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.lanes.order().hash(state);
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            self.lanes.symbols().iter().try_for_each(|&symbol| out.write_char(char_of(symbol)))
        })
    }
}

impl fmt::Debug for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Guess(\"{self}\")")
    }
}

/// The iterator returned by [`Guess::all`]. `count`, `nth` and `nth_back` take constant time.
///
/// If the number of guesses does not fit in a `usize`, `count` returns `usize::MAX`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Guesses(LegalCodes);

mapped_iterator!(Guesses => Guess, 0, |_, code| Guess::from_code(code));
