//! Why a row of symbols is no code.

use crate::alphabet::Alphabet;
use crate::chars::display::{error_message, point_at, too_long};
use crate::chars::fold::fold;

/// Why text or symbols are no code under some rules. The checks run in the order of the variants.
///
/// A position counts from 0: chars of the text as given, or items of the slice. The message is fit
/// to show to a player: it counts places from 1 and escapes what cannot be seen. Match on the error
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
        /// The symbols that the game has.
        alphabet: Alphabet,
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

error_message!(CodeError, |error, out| match error {
    Self::TooLong { limit } => too_long(out, limit),
    Self::NotInAlphabet { position, found, alphabet } => {
        point_at(out, found, position)?;
        if !matches!(fold(found), ' ' | ',' | '-') {
            return write!(out, " is not a symbol of this game, which has {alphabet}");
        }
        write!(out, " does not fit; type each symbol as one character of {alphabet}")?;
        if alphabet.contains(9) && alphabet.contains(10) {
            out.write_str(" (A for 10)")?;
        }
        out.write_str(", with nothing between them")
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
});
