//! The code that a player tries.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::alphabet::{Symbols, char_of};
use crate::chars::display::pad;
use crate::code::parse;
use crate::code::space::Codes;
use crate::code::{Code, CodeError, Lanes};
use crate::iterator::mapped_iterator;
use crate::rules::Rules;

/// A code that a player tries.
///
/// It is checked against some rules when it is made, and then holds only its symbols. Guesses are
/// ordered lexicographically, and display in upper case with their leading zeros.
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
    /// The guess of these symbols: 0 to 9 for the digits, 10 to 35 for the letters.
    ///
    /// # Errors
    /// If the rules do not allow it as a guess.
    #[inline]
    pub const fn new(rules: Rules, symbols: &[u8]) -> Result<Self, CodeError> {
        match rules.guess_shape().check(symbols) {
            Ok(code) => Ok(Self::from_code(code)),
            Err(error) => Err(error),
        }
    }

    /// Reads what a player typed.
    ///
    /// - Whitespace and byte-order marks around the code are dropped, and so are the invisible
    ///   marks that pasted text carries anywhere.
    /// - Letters may be in either case, and digits in any script. Both may be full-width, and a
    ///   digit may be a keycap emoji.
    /// - A separator may stand between the symbols, if one stands between every two. It is
    ///   whitespace, or one comma or hyphen, or both.
    ///
    /// To take only the plain spelling, compare the text with the guess's `Display`.
    ///
    /// # Errors
    /// If the text is over 256 bytes, holds anything else, or is no guess under the rules.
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
    #[inline]
    pub fn parse(rules: Rules, text: &str) -> Result<Self, CodeError> {
        parse(rules.guess_shape(), text).map(Self::from_code)
    }

    /// Every legal guess, in lexicographic order.
    ///
    /// ```
    /// use strikeball::{Guess, Rules};
    ///
    /// assert_eq!(Guess::all(Rules::PNZ).nth(47).unwrap().to_string(), "047");
    /// ```
    pub fn all(rules: Rules) -> Guesses {
        Guesses(Codes::new(rules.guess_shape()))
    }

    /// How many symbols it has.
    #[must_use]
    #[inline]
    pub const fn length(self) -> usize {
        self.lanes.length()
    }

    /// Its symbols, from first to last.
    #[inline]
    pub fn symbols(self) -> Symbols {
        Symbols::new(self.lanes.symbols().iter().copied())
    }

    #[inline]
    pub(crate) const fn from_code(code: Code) -> Self {
        Self { lanes: Lanes::of(code) }
    }

    #[cfg(feature = "alloc")]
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

/// The iterator of [`Guess::all`]. It counts, and skips from either end, in constant time.
///
/// Where `usize` is too narrow for the count, `count` gives `usize::MAX`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Guesses(Codes);

mapped_iterator!(Guesses => Guess, 0, |_, code| Guess::from_code(code));
