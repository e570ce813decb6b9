//! Rules as text. The docs of [`Rules`] give the grammar.

use core::fmt;
use core::str::FromStr;

use super::alphabet::{is_one_range, parse_alphabet};
use crate::alphabet::{Alphabet, AlphabetError};
use crate::chars::display::{error_message, pad, too_long};
use crate::chars::excerpt::Excerpt;
use crate::chars::fold::fold;
use crate::chars::names::{UnknownName, after_name, find, named};
use crate::chars::reader::{PlainReader, TEXT_LIMIT};
use crate::rules::{Counting, LeadingZero, Repeats, Rules, RulesError};

named!(Repeats { Never = "never", InGuess = "in guess", Anywhere = "anywhere", });
named!(LeadingZero { Never = "never", InGuess = "in guess", Anywhere = "anywhere", });
named!(Counting {
    Multiset = "multiset",
    PerGuessSymbol = "per guess symbol",
    StrikesOnly = "strikes only",
});

const PRESET_NAMES: [&str; 6] =
    ["pnz", "baseball", "baseball lenient", "bulls and cows", "mastermind", "wordle"];
const PRESETS: [Rules; 6] = [
    Rules::PNZ,
    Rules::BASEBALL,
    Rules::BASEBALL_LENIENT,
    Rules::BULLS_AND_COWS,
    Rules::MASTERMIND,
    Rules::WORDLE,
];

const REPEATS: &str = "repeats";
const LEADING_ZERO: &str = "leading zero";
const COUNTING: &str = "counting";

/// Writes the length, the alphabet, and each option that is not at its default.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            write!(out, "{} of {}", self.length(), self.alphabet())?;
            if self.repeats() != Repeats::Never {
                write!(out, ", {REPEATS} {}", self.repeats())?;
            }
            if self.leading_zero() != LeadingZero::Anywhere {
                write!(out, ", {LEADING_ZERO} {}", self.leading_zero())?;
            }
            if self.counting() != Counting::Multiset {
                write!(out, ", {COUNTING} {}", self.counting())?;
            }
            Ok(())
        })
    }
}

/// The same as [`Rules::parse`].
impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        Self::parse(text)
    }
}

impl Rules {
    /// Reads rules in the grammar that [`Rules`] describes. It reads all that `Display` writes.
    ///
    /// # Errors
    /// Fails if the text is longer than 256 bytes, or does not follow that grammar. It also refuses an
    /// alphabet that may be meant as numbers, such as `6`, `12` or `1-49`.
    ///
    /// ```
    /// use strikeball::error::ParseRulesError;
    /// use strikeball::Rules;
    ///
    /// assert_eq!(Rules::parse("4 of digits"), Ok(Rules::BULLS_AND_COWS));
    /// let Err(ParseRulesError::Numbers { last, alphabet, .. }) = Rules::parse("4 of 6") else { panic!() };
    /// assert_eq!((last, alphabet.unwrap().to_string()), (6, "1-6".into()));
    /// ```
    pub fn parse(text: &str) -> Result<Self, ParseRulesError> {
        if text.len() > TEXT_LIMIT {
            return Err(ParseRulesError::TooLong { limit: TEXT_LIMIT });
        }
        let (base, options) = text.split_at(start_of_options(text));
        let base = parse_base(base)?;
        let mut repeats = None;
        let mut leading_zero = None;
        let mut counting = None;
        for clause in options.split(is_comma).skip(1) {
            let is_known = parse_option(clause, REPEATS, &mut repeats)?
                || parse_option(clause, LEADING_ZERO, &mut leading_zero)?
                || parse_option(clause, COUNTING, &mut counting)?;
            if !is_known {
                let expected = &[REPEATS, LEADING_ZERO, COUNTING];
                return Err(ParseRulesError::UnknownOption(UnknownName {
                    found: Excerpt::new(clause),
                    expected,
                }));
            }
        }
        let rules = Self::try_new(
            base.length,
            base.options.alphabet(),
            repeats.unwrap_or(base.options.repeats()),
        );
        Ok(rules
            .map_err(ParseRulesError::Unplayable)?
            .with_leading_zero(leading_zero.unwrap_or(base.options.leading_zero()))
            .with_counting(counting.unwrap_or(base.options.counting())))
    }
}

/// The game named by the text before the options.
struct BaseGame {
    length: usize,
    /// Rules with the alphabet, and the options that apply unless others are given.
    options: Rules,
}

fn is_comma(typed: char) -> bool {
    fold(typed) == ','
}

/// Where the comma before the first option is, or else the end of the text. A comma before a single
/// symbol or range is part of the alphabet.
fn start_of_options(text: &str) -> usize {
    let mut commas = text.match_indices(is_comma).zip(text.split(is_comma).skip(1));
    commas.find(|(_, clause)| !is_one_range(clause)).map_or(text.len(), |((at, _), _)| at)
}

fn parse_base(text: &str) -> Result<BaseGame, ParseRulesError> {
    if let Some((length, rest)) = split_length(text) {
        let alphabet = parse_alphabet(rest).map_err(|error| match error {
            AlphabetError::Numbers { first, last, alphabet, symbols } => {
                ParseRulesError::Numbers { first, last, alphabet, symbols }
            }
            other => ParseRulesError::Alphabet(other),
        })?;
        return Ok(BaseGame { length, options: Rules::new(1, alphabet, Repeats::Never) });
    }
    let preset = PRESETS[find(text, &PRESET_NAMES).map_err(ParseRulesError::UnknownGame)?];
    Ok(BaseGame { length: preset.length(), options: preset })
}

/// The number before `of`, and the text after it.
fn split_length(text: &str) -> Option<(usize, PlainReader<'_>)> {
    let mut rest = PlainReader::new(text);
    let length = rest.take_number()?;
    rest.skip_spaces().take_any(&["of"]).then(|| (length, *rest.skip_spaces()))
}

/// Reads a clause into `value` if it gives this option, and returns whether it does.
fn parse_option<T: FromStr<Err = UnknownName>>(
    clause: &str,
    option: &'static str,
    value: &mut Option<T>,
) -> Result<bool, ParseRulesError> {
    let Some(rest) = after_name(PlainReader::new(clause), option) else { return Ok(false) };
    let given = rest.rest().parse().map_err(|name| ParseRulesError::BadValue { option, name })?;
    match value.replace(given) {
        Some(_) => Err(ParseRulesError::GivenTwice { option }),
        None => Ok(true),
    }
}

/// The error returned when text cannot be parsed as [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseRulesError {
    /// The text is too long, and was not read.
    #[non_exhaustive]
    TooLong {
        /// The maximum length, in bytes.
        limit: usize,
    },
    /// The text does not start with the name of a preset or with `LENGTH of ALPHABET`.
    UnknownGame(UnknownName),
    /// The alphabet is not valid. A position counts from the start of the whole text.
    Alphabet(AlphabetError),
    /// The text after a comma is not a known option.
    UnknownOption(UnknownName),
    /// An option has no value, or its value is not valid.
    #[non_exhaustive]
    BadValue {
        /// The option's name.
        option: &'static str,
        /// The value that was given, and the valid values.
        name: UnknownName,
    },
    /// An option is given twice.
    #[non_exhaustive]
    GivenTwice {
        /// The option's name.
        option: &'static str,
    },
    /// The text is well formed, but no such game can be played.
    Unplayable(RulesError),
    /// The alphabet may be meant as a range of numbers, as in `4 of 6` or `3 of 1-49`.
    /// Each symbol must be written as one character.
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

error_message!(ParseRulesError, |error, out| match error {
    Self::TooLong { limit } => too_long(out, limit),
    Self::UnknownGame(name) => write!(out, "{name}; other rules are written like \"4 of 0-9\""),
    Self::Numbers { first, last, alphabet, symbols } => {
        write!(out, "{}", AlphabetError::Numbers { first, last, alphabet, symbols })
    }
    Self::Alphabet(error) => write!(out, "{error}"),
    Self::UnknownOption(name) => write!(out, "the option {name}"),
    Self::BadValue { option, name } => write!(out, "{option} needs a value, and {name}"),
    Self::GivenTwice { option } => write!(out, "{option} is given twice"),
    Self::Unplayable(error) => write!(out, "{error}"),
});
