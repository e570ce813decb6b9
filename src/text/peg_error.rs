//! Errors that use a palette's names for the pegs.

use core::fmt;

use super::palette::Palette;
use crate::alphabet::{char_of, symbol_of};
use crate::chars::display::{error_message, pad, too_long};
use crate::chars::excerpt::Excerpt;
use crate::chars::fold::fold;
use crate::code::CodeError;
use crate::game::PlayError;
use crate::hard_mode::{HardModeError, NOT_A_SECRET};

/// The error returned when text is not a valid guess in the names of a [`Palette`]. You can show
/// the message to a player.
///
/// An index counts pegs from 0, and the message counts places from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PegError {
    /// The text is too long, and was not read.
    #[non_exhaustive]
    TooLong {
        /// The maximum length, in bytes.
        limit: usize,
    },
    /// A word is not a name in the palette.
    #[non_exhaustive]
    Unknown {
        /// How many pegs come before it.
        index: usize,
        /// Where it starts, in chars from 0.
        position: usize,
        /// The word, as given.
        found: Excerpt,
    },
    /// The palette has this peg, but the rules do not.
    #[non_exhaustive]
    NotInAlphabet {
        /// The index of the peg.
        index: usize,
        /// The first name of the peg.
        name: Excerpt,
    },
    /// There are too few pegs or too many.
    #[non_exhaustive]
    WrongLength {
        /// The length that the rules require.
        expected: usize,
        /// The length that was given.
        found: usize,
    },
    /// A peg appears twice, but the rules allow no repeats.
    #[non_exhaustive]
    Repeated {
        /// The index of the second copy.
        index: usize,
        /// The first name of the peg.
        name: Excerpt,
    },
    /// The code starts with the palette's first peg, where the rules forbid a leading zero.
    #[non_exhaustive]
    LeadingZero {
        /// The first name of the peg.
        name: Excerpt,
    },
}

error_message!(PegError, |error, out| match error {
    Self::TooLong { limit } => too_long(out, limit),
    Self::Unknown { index, found: name, .. } | Self::NotInAlphabet { index, name } => {
        write!(out, "{name} at place {} is not a peg of this game", index + 1)
    }
    Self::WrongLength { expected, found } => {
        let plural = if expected == 1 { "" } else { "s" };
        write!(out, "the code needs {expected} peg{plural}, but this has {found}")
    }
    Self::Repeated { index, name } => {
        write!(out, "{name} at place {} is a repeat; all pegs must be different", index + 1)
    }
    Self::LeadingZero { name } => write!(out, "the code cannot start with {name}"),
});

impl<'a> Palette<'a> {
    /// Returns a value whose `Display` writes the message of `error`, with this palette's names for
    /// the pegs.
    ///
    /// ```
    /// # #[cfg(feature = "alloc")] {
    /// use strikeball::{Board, HardMode, Palette, Repeats, Rules, Secret};
    ///
    /// const COLOURS: Palette<'_> = Palette::new(&[&["red"], &["green"], &["blue"]]);
    /// const RULES: Rules = Rules::new(2, COLOURS.alphabet(), Repeats::Anywhere);
    ///
    /// let secret = Secret::new(RULES, &[0, 1])?;
    /// let mut board = Board::new(secret).with_hard_mode(HardMode::KeepMarks);
    /// board.play(COLOURS.parse(RULES, "red blue")?)?;
    /// let error = board.play(COLOURS.parse(RULES, "blue red")?).unwrap_err();
    /// assert_eq!(COLOURS.explain(error).to_string(), r#"turn 1 showed that place 1 is "red""#);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn explain(self, error: PlayError) -> Explained<'a> {
        Explained { palette: self, error }
    }

    /// The name of the peg that a character spells, or else the character.
    fn name_of(self, spelling: char) -> Excerpt {
        let name = symbol_of(fold(spelling)).and_then(|symbol| self.name(symbol));
        name.map_or_else(|| Excerpt::untrimmed(spelling.encode_utf8(&mut [0; 4])), Excerpt::new)
    }

    /// Converts an error so that it uses this palette's names.
    pub(super) fn translate(self, error: CodeError) -> PegError {
        let name = |spelling| self.name_of(spelling);
        match error {
            CodeError::TooLong { limit } => PegError::TooLong { limit },
            CodeError::NotInAlphabet { position, found, .. } => {
                PegError::NotInAlphabet { index: position, name: name(found) }
            }
            CodeError::WrongLength { expected, found } => PegError::WrongLength { expected, found },
            CodeError::Repeated { position, found } => {
                PegError::Repeated { index: position, name: name(found) }
            }
            CodeError::LeadingZero => PegError::LeadingZero { name: name('0') },
        }
    }
}

/// A [`PlayError`] in a [`Palette`]'s names, from [`Palette::explain`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Explained<'a> {
    palette: Palette<'a>,
    error: PlayError,
}

impl fmt::Display for Explained<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { palette, error } = *self;
        match error {
            PlayError::Over => error.fmt(f),
            PlayError::Invalid(error) => palette.translate(error).fmt(f),
            PlayError::HardMode(HardModeError::NotASecret(error)) => {
                pad(f, |out| write!(out, "{NOT_A_SECRET}{}", palette.translate(error)))
            }
            PlayError::HardMode(error) => {
                pad(f, |out| error.write(out, |symbol| palette.name_of(char_of(symbol))))
            }
        }
    }
}
