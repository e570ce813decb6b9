//! A game's rules, the presets, and how many codes they allow.

use core::fmt;

use crate::alphabet::Alphabet;
use crate::display::pad;
use crate::feedback::Feedback;

/// Where a symbol may come more than once in a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Repeats {
    /// Neither in the secret nor in a guess.
    Never,
    /// In a guess, but not in the secret.
    InGuess,
    /// In the secret and in a guess.
    Anywhere,
}

/// Where a code may start with the symbol `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LeadingZero {
    /// Neither in the secret nor in a guess.
    Never,
    /// In a guess, but not in the secret.
    InGuess,
    /// In the secret and in a guess.
    Anywhere,
}

/// How balls are counted when a guess repeats a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Counting {
    /// Each symbol of the secret is matched at most once, strikes first: against the secret 123,
    /// the guess 111 is 1 strike and no ball.
    Multiset,
    /// Each symbol of the guess that is no strike is a ball if the secret holds it anywhere:
    /// against the secret 123, the guess 111 is 1 strike and 2 balls.
    PerGuessSymbol,
}

/// Which codes a game allows, and how it counts. Rules that exist can be played.
///
/// ```
/// use strikeball::{Alphabet, Counting, LeadingZero, Repeats, Rules};
///
/// const BAGELS: Rules = Rules::new(3, Alphabet::DIGITS, Repeats::InGuess)
///     .with_leading_zero(LeadingZero::InGuess)
///     .with_counting(Counting::PerGuessSymbol);
/// assert_eq!((BAGELS.secret_count(), BAGELS.guess_count()), (648, 1000));
/// assert_eq!(BAGELS.length(), Rules::PNZ.length());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    length: u8,
    alphabet: Alphabet,
    repeats: Repeats,
    leading_zero: LeadingZero,
    counting: Counting,
}

impl Rules {
    /// 3 distinct digits of 0-9. A guess may repeat digits.
    pub const PNZ: Self = Self::new(3, Alphabet::DIGITS, Repeats::InGuess);
    /// Number baseball: 3 distinct digits of 1-9, in the secret and in a guess.
    pub const BASEBALL: Self = Self::new(3, Alphabet::NONZERO_DIGITS, Repeats::Never);
    /// Number baseball where a guess may repeat digits, and each of them counts.
    pub const BASEBALL_LENIENT: Self = Self::new(3, Alphabet::NONZERO_DIGITS, Repeats::InGuess)
        .with_counting(Counting::PerGuessSymbol);
    /// 4 distinct digits of 0-9, in the secret and in a guess.
    pub const BULLS_AND_COWS: Self = Self::new(4, Alphabet::DIGITS, Repeats::Never);
    /// 4 digits of 1-6, with repeats anywhere.
    pub const MASTERMIND: Self = Self::new(4, Alphabet::new("123456"), Repeats::Anywhere);

    /// The most symbols in a code. A later release may raise it.
    /// [`score_bytes`](crate::score_bytes) has no limit.
    pub const MAX_LENGTH: usize = 10;

    /// Rules with [`LeadingZero::Anywhere`] and [`Counting::Multiset`].
    ///
    /// # Panics
    /// Where [`try_new`](Self::try_new) fails, so that a bad constant fails the build.
    #[must_use]
    #[track_caller]
    pub const fn new(length: usize, alphabet: Alphabet, repeats: Repeats) -> Self {
        match Self::try_new(length, alphabet, repeats) {
            Ok(rules) => rules,
            Err(RulesError::WrongLength { .. }) => panic!("a code has 1 to 10 symbols"),
            Err(RulesError::TooFewSymbols { .. }) => {
                panic!("the alphabet is too small for a secret with no repeats")
            }
        }
    }

    /// [`new`](Self::new), for rules that are chosen at run time.
    ///
    /// # Errors
    /// If the length is 0 or over [`MAX_LENGTH`](Self::MAX_LENGTH), or no secret is possible.
    ///
    /// ```
    /// use strikeball::{Alphabet, Repeats, Rules};
    ///
    /// assert!(Rules::try_new(5, Alphabet::radix(4), Repeats::Anywhere).is_ok());
    /// assert!(Rules::try_new(5, Alphabet::radix(4), Repeats::Never).is_err());
    /// ```
    pub const fn try_new(
        length: usize,
        alphabet: Alphabet,
        repeats: Repeats,
    ) -> Result<Self, RulesError> {
        if length == 0 || length > Self::MAX_LENGTH {
            return Err(RulesError::WrongLength { found: length });
        }
        if length > alphabet.size() && !matches!(repeats, Repeats::Anywhere) {
            return Err(RulesError::TooFewSymbols { length, symbols: alphabet.size() });
        }
        let (leading_zero, counting) = (LeadingZero::Anywhere, Counting::Multiset);
        Ok(Self { length: length as u8, alphabet, repeats, leading_zero, counting })
    }

    /// The same rules, with this say on a leading `0`.
    #[must_use]
    pub const fn with_leading_zero(self, leading_zero: LeadingZero) -> Self {
        Self { leading_zero, ..self }
    }

    /// The same rules, with this way of counting balls.
    #[must_use]
    pub const fn with_counting(self, counting: Counting) -> Self {
        Self { counting, ..self }
    }

    /// How many symbols a code has.
    #[must_use]
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// The symbols that codes are made of.
    #[must_use]
    pub const fn alphabet(self) -> Alphabet {
        self.alphabet
    }

    /// Where a symbol may come more than once.
    #[must_use]
    pub const fn repeats(self) -> Repeats {
        self.repeats
    }

    /// Where a code may start with `0`.
    #[must_use]
    pub const fn leading_zero(self) -> LeadingZero {
        self.leading_zero
    }

    /// How balls are counted.
    #[must_use]
    pub const fn counting(self) -> Counting {
        self.counting
    }

    /// How many secrets there are: at least 1.
    #[must_use]
    pub const fn secret_count(self) -> u64 {
        self.secret_shape().count()
    }

    /// How many legal guesses there are. Every secret is one of them.
    #[must_use]
    pub const fn guess_count(self) -> u64 {
        self.guess_shape().count()
    }

    /// Whether this feedback is a strike in every place, and nothing more.
    ///
    /// ```
    /// use strikeball::{Feedback, Rules};
    ///
    /// assert!(Rules::PNZ.is_win(Feedback::new(3, 0).unwrap()));
    /// ```
    #[must_use]
    pub const fn is_win(self, feedback: Feedback) -> bool {
        feedback.strikes() == self.length && feedback.balls() == 0
    }

    /// Whether legal codes score as multisets, so that secret and guess could trade places.
    #[cfg(feature = "alloc")]
    pub(crate) fn is_symmetric(self) -> bool {
        self.counting == Counting::Multiset || self.repeats == Repeats::Never || self.length == 1
    }

    #[inline]
    pub(crate) const fn secret_shape(self) -> Shape {
        Shape {
            length: self.length(),
            alphabet: self.alphabet,
            repeats: matches!(self.repeats, Repeats::Anywhere),
            leading_zero: matches!(self.leading_zero, LeadingZero::Anywhere),
        }
    }

    #[inline]
    pub(crate) const fn guess_shape(self) -> Shape {
        Shape {
            repeats: !matches!(self.repeats, Repeats::Never),
            leading_zero: !matches!(self.leading_zero, LeadingZero::Never),
            ..self.secret_shape()
        }
    }
}

/// What the rules allow of one kind of code: secrets, or guesses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub length: usize,
    pub alphabet: Alphabet,
    pub repeats: bool,
    pub leading_zero: bool,
}

impl Shape {
    /// The mask of symbols that may stand at `position`, after the symbols in the mask `used`.
    #[inline]
    pub const fn allowed(self, position: usize, used: u64) -> u64 {
        let repeated = if self.repeats { 0 } else { used };
        self.alphabet.mask & !repeated & !self.banned_zero(position)
    }

    /// 1 if the alphabet has a `0` that may not stand at `position`, or else 0.
    #[inline]
    pub const fn banned_zero(self, position: usize) -> u64 {
        self.alphabet.mask & (position == 0 && !self.leading_zero) as u64
    }

    /// How many symbols may stand at `position`, whichever came before.
    pub const fn choices(self, position: usize) -> u64 {
        let used = if self.repeats { 0 } else { position as u64 };
        self.alphabet.size() as u64 - used - self.banned_zero(position)
    }

    pub const fn count(self) -> u64 {
        let (mut count, mut position) = (1, 0);
        while position < self.length {
            count *= self.choices(position);
            position += 1;
        }
        count
    }
}

/// Why [`Rules`] were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesError {
    /// The length is 0 or over [`Rules::MAX_LENGTH`].
    #[non_exhaustive]
    WrongLength {
        /// The length that was asked for.
        found: usize,
    },
    /// The secret may not repeat a symbol, and the alphabet is too small to fill it.
    #[non_exhaustive]
    TooFewSymbols {
        /// The length of a code.
        length: usize,
        /// The size of the alphabet.
        symbols: usize,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| match *self {
            Self::WrongLength { found } => {
                write!(out, "a code has 1 to {} symbols, not {found}", Rules::MAX_LENGTH)
            }
            Self::TooFewSymbols { length, symbols } => write!(
                out,
                "a secret needs {length} different symbols, but the alphabet has only {symbols}"
            ),
        })
    }
}

impl core::error::Error for RulesError {}
