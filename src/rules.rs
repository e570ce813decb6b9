//! A game's rules, the presets, and how many codes they allow.

use crate::alphabet::{Alphabet, Symbols};
use crate::chars::display::error_message;
use crate::code::{self, CodeError, Shape};
use crate::feedback::Feedback;

/// Where a symbol may appear more than once in a code.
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

/// How balls are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Counting {
    /// Each symbol of the secret is matched at most once, strikes first: against the secret 123,
    /// the guess 111 is 1 strike and no ball.
    Multiset,
    /// Each symbol of the guess that is not a strike is a ball if it is anywhere in the secret:
    /// against the secret 123, the guess 111 is 1 strike and 2 balls.
    PerGuessSymbol,
    /// There are no balls, as in Number Mind: against the secret 123, the guess 132 is 1 strike.
    StrikesOnly,
}

/// Which codes a game allows, and how balls are counted. Every `Rules` value describes a playable
/// game.
///
/// Rules can be parsed from text, such as a chat command, a config file or a flag. The text starts
/// with the name of a preset or with `LENGTH of ALPHABET`. Any of these options can follow, each
/// after a comma:
///
/// | Option | Values | If not given |
/// |---|---|---|
/// | `repeats` | `never`, `in guess`, `anywhere` | `never` |
/// | `leading zero` | `never`, `in guess`, `anywhere` | `anywhere` |
/// | `counting` | `multiset`, `per guess symbol`, `strikes only` | `multiset` |
///
/// Each symbol of the [`Alphabet`] is one character. It may also be the word `digits` or `letters`.
///
/// Case is ignored, and so is a space, `-` or `_` inside a name.
///
/// ```
/// use strikeball::{Alphabet, Counting, LeadingZero, Repeats, Rules};
///
/// const CONTEST: Rules = Rules::new(3, Alphabet::DIGITS, Repeats::InGuess)
///     .with_leading_zero(LeadingZero::InGuess)
///     .with_counting(Counting::PerGuessSymbol);
/// assert_eq!((CONTEST.secret_count(), CONTEST.guess_count()), (648, 1000));
/// assert_eq!(Rules::PNZ.to_string(), "3 of 0-9, repeats in guess");
/// assert_eq!(Rules::parse("Bulls and Cows"), Ok(Rules::BULLS_AND_COWS));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// With no padding after the fields, a `Secret` fits in 64 bytes.
#[repr(Rust, packed(4))]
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
    /// Number baseball where a guess may repeat digits, and every copy can score.
    pub const BASEBALL_LENIENT: Self = Self::new(3, Alphabet::NONZERO_DIGITS, Repeats::InGuess)
        .with_counting(Counting::PerGuessSymbol);
    /// 4 distinct digits of 0-9, in the secret and in a guess.
    pub const BULLS_AND_COWS: Self = Self::new(4, Alphabet::DIGITS, Repeats::Never);
    /// 4 digits of 1-6, with repeats anywhere.
    pub const MASTERMIND: Self = Self::new(4, Alphabet::new("123456"), Repeats::Anywhere);
    /// 5 letters of A-Z, with repeats anywhere. The rules know no words: give those to
    /// [`Candidates::from_secrets`](crate::Candidates::from_secrets).
    pub const WORDLE: Self = Self::new(5, Alphabet::LETTERS, Repeats::Anywhere);

    /// The maximum number of symbols in a code. A later release may raise it.
    /// [`score_bytes`](crate::score_bytes) has no limit.
    pub const MAX_LENGTH: usize = code::MAX_LENGTH;

    /// Creates rules with [`LeadingZero::Anywhere`] and [`Counting::Multiset`].
    ///
    /// # Panics
    /// Panics if [`try_new`](Self::try_new) would return an error. In a constant, this is a compile
    /// error.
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

    /// Like [`new`](Self::new), but returns an error instead of panicking.
    ///
    /// # Errors
    /// Fails if the length is 0 or greater than [`MAX_LENGTH`](Self::MAX_LENGTH), or if no secret
    /// is possible.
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
        Ok(Self {
            length: length as u8,
            alphabet,
            repeats,
            leading_zero: LeadingZero::Anywhere,
            counting: Counting::Multiset,
        })
    }

    /// Sets where a code may start with `0`.
    #[must_use]
    pub const fn with_leading_zero(self, leading_zero: LeadingZero) -> Self {
        Self { leading_zero, ..self }
    }

    /// Sets how balls are counted.
    #[must_use]
    pub const fn with_counting(self, counting: Counting) -> Self {
        Self { counting, ..self }
    }

    /// The number of symbols in a code.
    #[must_use]
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// The symbols that codes are made of.
    #[must_use]
    pub const fn alphabet(self) -> Alphabet {
        self.alphabet
    }

    /// Where a symbol may appear more than once.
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

    /// The number of possible secrets. It is at least 1.
    #[must_use]
    pub const fn secret_count(self) -> u64 {
        self.secret_shape().count()
    }

    /// The number of legal guesses. Every secret is also a legal guess.
    #[must_use]
    pub const fn guess_count(self) -> u64 {
        self.guess_shape().count()
    }

    /// Whether this feedback wins: a strike in every place, and no balls.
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

    /// Whether a legal guess might get this feedback. Use it to check the feedback that a player
    /// reports.
    ///
    /// It always returns `true` for feedback that can occur. It may also return `true` for some
    /// feedback that cannot.
    ///
    /// ```
    /// use strikeball::{Feedback, Rules};
    ///
    /// // With three symbols in place, the fourth has nowhere else to be.
    /// assert!(!Rules::BULLS_AND_COWS.allows(Feedback::new(3, 1).unwrap()));
    /// assert!(Rules::BULLS_AND_COWS.allows(Feedback::new(2, 2).unwrap()));
    /// ```
    #[must_use]
    pub const fn allows(self, feedback: Feedback) -> bool {
        let matches = feedback.matches() as usize;
        // Two codes with no repeats must overlap if the alphabet is too small for both.
        let overlap = match self.repeats {
            Repeats::Never => (2 * self.length()).saturating_sub(self.alphabet.size()),
            Repeats::InGuess | Repeats::Anywhere => 0,
        };
        let is_lone_ball = feedback.strikes() + 1 == self.length && feedback.balls() == 1;
        matches <= self.length()
            && match self.simplest_counting() {
                Counting::Multiset => matches >= overlap && !is_lone_ball,
                Counting::PerGuessSymbol => true,
                Counting::StrikesOnly => feedback.balls() == 0,
            }
    }

    /// Checks that some legal guess starts with these symbols, so that a screen can grey out the
    /// keys that cannot come next. It allocates nothing.
    ///
    /// # Errors
    /// Fails if a symbol is not in the alphabet, if there are too many symbols, or if a repeat or a
    /// leading `0` is not allowed.
    ///
    /// ```
    /// use strikeball::Rules;
    ///
    /// assert!(Rules::BASEBALL.check_prefix(&[1, 2]).is_ok());
    /// assert!(Rules::BASEBALL.check_prefix(&[1, 1]).is_err());
    /// ```
    pub const fn check_prefix(self, symbols: &[u8]) -> Result<(), CodeError> {
        match self.guess_shape().check_start(symbols, 0) {
            Ok(_) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Reads none, some or all of a guess while a player types it, and checks it as
    /// [`check_prefix`](Self::check_prefix) does. It accepts the same spellings as
    /// [`Guess::parse`](crate::Guess::parse). An unfinished guess may end with a separator.
    ///
    /// # Errors
    /// Fails as `Guess::parse` does, except that there may be too few symbols.
    ///
    /// ```
    /// use strikeball::Rules;
    ///
    /// assert!(Rules::BASEBALL.parse_prefix("1, 2,")?.eq([1, 2]));
    /// assert!(Rules::BASEBALL.parse_prefix("11").is_err());
    /// # Ok::<(), strikeball::CodeError>(())
    /// ```
    pub fn parse_prefix(self, text: &str) -> Result<Symbols, CodeError> {
        code::parse_prefix(self.guess_shape(), text).map(|code| Symbols::new(code.symbols()))
    }

    /// The counting rule, or `Multiset` if that gives the same score for every legal guess.
    pub(crate) const fn simplest_counting(self) -> Counting {
        let has_no_repeats = matches!(self.repeats, Repeats::Never) || self.length == 1;
        match self.counting {
            Counting::PerGuessSymbol if has_no_repeats => Counting::Multiset,
            Counting::Multiset | Counting::PerGuessSymbol | Counting::StrikesOnly => self.counting,
        }
    }

    /// Every secret is also a legal guess.
    #[inline]
    pub(crate) const fn secret_shape(self) -> Shape {
        Shape {
            repeats: matches!(self.repeats, Repeats::Anywhere),
            leading_zero: matches!(self.leading_zero, LeadingZero::Anywhere),
            ..self.guess_shape()
        }
    }

    #[inline]
    pub(crate) const fn guess_shape(self) -> Shape {
        Shape {
            length: self.length(),
            alphabet: self.alphabet,
            repeats: !matches!(self.repeats, Repeats::Never),
            leading_zero: !matches!(self.leading_zero, LeadingZero::Never),
        }
    }
}

/// The error returned when [`Rules`] are not valid.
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

error_message!(RulesError, |error, out| match error {
    Self::WrongLength { found } => {
        write!(out, "a code has 1 to {} symbols, not {found}", Rules::MAX_LENGTH)
    }
    Self::TooFewSymbols { length, symbols } => write!(
        out,
        "a secret needs {length} different symbols, but the alphabet has only {symbols}"
    ),
});
