//! Hard modes, which make a player use what earlier turns revealed.

use core::fmt::{self, Display, Write};

use crate::alphabet::char_of;
use crate::chars::display::error_message;
use crate::chars::names::named;
use crate::code::CodeError;
use crate::feedback::Feedback;
use crate::marks::Mark;
use crate::tally::Tally;

/// An extra rule that makes a [`Board`](crate::Board) refuse guesses that ignore earlier clues. No
/// mode ever refuses the secret itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HardMode {
    /// Every legal guess is accepted.
    #[default]
    Off,
    /// A guess must be one that could be the secret, given the strikes and balls so far.
    Consistent,
    /// Wordle's rule, for a game that shows [`Marks`](crate::Marks): a strike must stay in its
    /// place, and each symbol must appear at least as many times as it scored.
    ///
    /// Under [`Counting::PerGuessSymbol`](crate::Counting::PerGuessSymbol), balls only show that a
    /// symbol is in the secret, so one copy is enough.
    KeepMarks,
    /// A guess must be one that could be the secret, given the marks so far. This is stricter than
    /// `KeepMarks`: a ball must move, and a symbol that is not in the secret cannot be played
    /// again.
    ConsistentMarks,
}

impl HardMode {
    /// Every mode, for a menu.
    ///
    /// ```
    /// use strikeball::HardMode;
    ///
    /// assert_eq!(HardMode::ALL[2].to_string(), "keep marks");
    /// assert_eq!("consistent-marks".parse(), Ok(HardMode::ALL[3]));
    /// ```
    pub const ALL: &'static [Self] =
        &[Self::Off, Self::Consistent, Self::KeepMarks, Self::ConsistentMarks];

    /// Whether its rule is about marks, so that a player must see them.
    #[cfg(feature = "solve")]
    pub(crate) fn needs_marks(self) -> bool {
        matches!(self, Self::KeepMarks | Self::ConsistentMarks)
    }

    /// How many turns count as played without this mode, if it is set after `turns` turns. Until
    /// then the mode was `before`, with `free_turns` such turns.
    #[cfg(feature = "alloc")]
    pub(crate) fn free_turns_after(self, before: Self, free_turns: usize, turns: usize) -> usize {
        match self {
            Self::Off => 0,
            _ if self == before => free_turns,
            _ => turns,
        }
    }
}

named!(HardMode {
    Off = "off",
    Consistent = "consistent",
    KeepMarks = "keep marks",
    ConsistentMarks = "consistent marks",
});

/// The error returned when a [hard mode](HardMode) refuses a guess.
///
/// It names the first turn that the guess contradicts, counted from 1.
/// [`Palette::explain`](crate::Palette::explain) writes the message with your own names for the
/// symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HardModeError {
    /// The rules allow this code as a guess, but not as a secret.
    NotASecret(CodeError),
    /// If the guess were the secret, an earlier turn would have had different feedback.
    #[non_exhaustive]
    Inconsistent {
        /// The turn.
        turn: u32,
        /// What that turn got.
        feedback: Feedback,
        /// What it would have got.
        instead: Feedback,
    },
    /// The guess does not keep a strike in its place.
    #[non_exhaustive]
    StrikeMoved {
        /// The turn of the strike.
        turn: u32,
        /// The position of the strike, from 0.
        position: usize,
        /// Its symbol.
        symbol: u8,
    },
    /// The guess has too few copies of a symbol that scored.
    #[non_exhaustive]
    SymbolMissing {
        /// The turn on which it scored.
        turn: u32,
        /// The symbol.
        symbol: u8,
        /// How many copies the guess needs.
        needed: usize,
    },
    /// If the guess were the secret, an earlier turn would have had different marks.
    #[non_exhaustive]
    InconsistentMarks {
        /// The turn.
        turn: u32,
        /// The first position of that turn's guess whose mark would differ, from 0.
        position: usize,
        /// The symbol that was played there.
        symbol: u8,
        /// The mark that it got.
        mark: Mark,
        /// The mark that it would have got.
        instead: Mark,
    },
}

impl HardModeError {
    /// Writes the message, with each symbol as `name` shows it.
    pub(crate) fn write<N: Display>(
        self,
        out: &mut dyn Write,
        name: impl Fn(u8) -> N,
    ) -> fmt::Result {
        let tally = |it: Feedback| Tally { strikes: it.strikes().into(), balls: it.balls().into() };
        match self {
            Self::NotASecret(error) => write!(out, "{NOT_A_SECRET}{error}"),
            Self::Inconsistent { turn, feedback, instead } => {
                other_counts(out, turn, tally(feedback), tally(instead))
            }
            Self::StrikeMoved { turn, position, symbol } => {
                strike_moved(out, turn, position, &name(symbol))
            }
            Self::SymbolMissing { turn, symbol, needed } => {
                too_few(out, turn, needed, &name(symbol))
            }
            Self::InconsistentMarks { turn, position, symbol, mark, .. } => {
                other_mark(out, turn, position, &name(symbol), mark)
            }
        }
    }
}

error_message!(HardModeError, |error, out| error.write(out, |symbol| Quoted(char_of(symbol))));

struct Quoted(char);

impl Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.0)
    }
}

// The messages below are the same for a board and for a word game.

pub(crate) const NOT_A_SECRET: &str = "that cannot be the secret: ";

pub(crate) fn other_counts(
    out: &mut dyn Write,
    turn: u32,
    tally: Tally,
    instead: Tally,
) -> fmt::Result {
    write!(out, "{NOT_A_SECRET}turn {turn} would have had ")?;
    if instead.strikes == tally.strikes {
        write!(out, "{} in the wrong place, not {}", instead.balls, tally.balls)
    } else {
        write!(out, "{} in the right place, not {}", instead.strikes, tally.strikes)
    }
}

pub(crate) fn strike_moved(
    out: &mut dyn Write,
    turn: u32,
    at: usize,
    name: &dyn Display,
) -> fmt::Result {
    write!(out, "turn {turn} showed that place {} is {name}", at + 1)
}

pub(crate) fn too_few(
    out: &mut dyn Write,
    turn: u32,
    needed: usize,
    name: &dyn Display,
) -> fmt::Result {
    write!(out, "turn {turn} showed that the guess needs at least {needed} of {name}")
}

pub(crate) fn other_mark(
    out: &mut dyn Write,
    turn: u32,
    at: usize,
    name: &dyn Display,
    mark: Mark,
) -> fmt::Result {
    let meaning = match mark {
        Mark::Strike => "is right",
        Mark::Ball => "belongs elsewhere",
        Mark::Miss => "does not score",
    };
    write!(out, "{NOT_A_SECRET}turn {turn} showed that {name} at place {} {meaning}", at + 1)
}
