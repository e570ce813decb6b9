//! The error for an invalid code.

use crate::alphabet::Alphabet;
use crate::chars::display::{error_message, point_at, too_long};
use crate::chars::fold::fold;

/// The error returned when text or symbols are not a valid code under the rules. The checks run in
/// the order of the variants.
///
/// Positions count from 0, in chars of the original text or in items of the slice. You can show the
/// message to a player: it counts places from 1 and escapes invisible characters. To translate it,
/// match on the error.
///
/// ```
/// use strikeball::{CodeError, Guess, Rules};
///
/// let error = Guess::parse(Rules::BASEBALL, "121").unwrap_err();
/// assert!(matches!(error, CodeError::Repeated { position: 2, found: '1', .. }));
/// assert_eq!(error.to_string(), "'1' at place 3 is a repeat; all symbols must be different");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CodeError {
    /// The text is too long, and was not read.
    #[non_exhaustive]
    TooLong {
        /// The maximum length, in bytes.
        limit: usize,
    },
    /// A character is not a symbol of the game, or is a separator where none is allowed.
    #[non_exhaustive]
    NotInAlphabet {
        /// Its position.
        position: usize,
        /// The character as given, or the character for the symbol. It is U+FFFD for a number over
        /// 35.
        found: char,
        /// The symbols that the game has.
        alphabet: Alphabet,
    },
    /// There are too few symbols or too many.
    #[non_exhaustive]
    WrongLength {
        /// The length that the rules require.
        expected: usize,
        /// The length that was given.
        found: usize,
    },
    /// A symbol appears twice, but the rules allow no repeats.
    #[non_exhaustive]
    Repeated {
        /// The position of the second copy.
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
        let is_separator = matches!(fold(found), ' ' | ',' | '-');
        out.write_str(if is_separator {
            " does not fit; type each symbol as one character of "
        } else {
            " is not a symbol of this game, which has "
        })?;
        alphabet.write(out, ", ")?;
        if !is_separator {
            return Ok(());
        }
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
        out.write_str(" is a repeat; all symbols must be different")
    }
    Self::LeadingZero => out.write_str("the code cannot start with 0"),
});
