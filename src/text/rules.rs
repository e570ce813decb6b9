//! Rules as text. The docs of [`Rules`] give the grammar.

use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use crate::alphabet::{Alphabet, AlphabetError, SYMBOLS, symbol_of};
use crate::chars::display::{error_message, pad, too_long};
use crate::chars::excerpt::Excerpt;
use crate::chars::fold::fold;
use crate::chars::names::{UnknownName, after_name, find, named};
use crate::chars::reader::{PlainReader, TEXT_LIMIT, Typed};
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

/// Reads up to 256 bytes.
impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        if text.len() > TEXT_LIMIT {
            return Err(ParseRulesError::TooLong { limit: TEXT_LIMIT });
        }
        let mut clauses = text.split(|typed| fold(typed) == ',');
        let base = parse_base(clauses.next().unwrap_or_default())?;
        let mut repeats = None;
        let mut leading_zero = None;
        let mut counting = None;
        for clause in clauses {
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

/// The game named by the text before the first comma.
struct BaseGame {
    length: usize,
    /// Rules with the alphabet, and the options that apply unless others are given.
    options: Rules,
}

fn parse_base(text: &str) -> Result<BaseGame, ParseRulesError> {
    if let Some((length, rest)) = split_length(text)
        && misread_numbers(rest).is_none()
    {
        let alphabet = parse_alphabet(rest).map_err(ParseRulesError::Alphabet)?;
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

/// Detects an alphabet that was written as numbers by mistake, such as `0-15` or `6`, and returns
/// those numbers. Text that `Display` can write, such as `0-35` or `12`, is still read as symbols.
/// So is `1-90`, the digit row of a keyboard.
fn misread_numbers(text: PlainReader<'_>) -> Option<RangeInclusive<usize>> {
    let mut rest = text;
    let first = rest.take_number()?;
    let numbers = match first {
        _ if rest.take_any(&["-"]) => {
            first..=rest.take_number().filter(|&last| last > first.max(9))?
        }
        _ if text.peek()?.plain == '0' => return None,
        2..10 => 1..=first,
        10..=SYMBOLS => 0..=first - 1,
        _ => return None,
    };
    // `Display` writes no range of only two symbols, and writes the symbols in ascending order.
    let is_short_range = numbers.end() / 10 == first + 1 && *numbers.start() == first;
    let is_ascending = text.map(|typed| typed.plain).filter(|&plain| plain != '-').is_sorted();
    let is_symbols = parse_alphabet(text)
        .is_ok_and(|alphabet| alphabet == Alphabet::DIGITS || (is_ascending && !is_short_range));
    (rest.peek().is_none() && !is_symbols).then_some(numbers)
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

/// Reads symbols and ranges of them, such as `0-9A-F` or `rgbyop`, up to 256 bytes.
impl FromStr for Alphabet {
    type Err = AlphabetError;

    fn from_str(text: &str) -> Result<Self, AlphabetError> {
        if text.len() > TEXT_LIMIT {
            return Err(AlphabetError::TooLong { limit: TEXT_LIMIT });
        }
        let text = PlainReader::new(text);
        match misread_numbers(text).and({ text }.find(|typed| typed.plain == '-')) {
            Some(Typed { position, .. }) => Err(AlphabetError::BadRange { position }),
            None => parse_alphabet(text),
        }
    }
}

fn parse_alphabet(mut rest: PlainReader<'_>) -> Result<Alphabet, AlphabetError> {
    let symbol = |typed: Typed| symbol_of(typed.plain);
    let mut mask = 0_u64;
    while let Some(next @ Typed { position, found, .. }) = rest.next() {
        let first = symbol(next).ok_or(AlphabetError::NotASymbol { position, found })?;
        let mut last = first;
        if let Some(hyphen) = rest.take_if(|next| next == '-') {
            let end = rest.next().and_then(symbol).filter(|&end| end > first);
            last = end.ok_or(AlphabetError::BadRange { position: hyphen.position })?;
        }
        let range = (2 << last) - (1 << first);
        if mask & range != 0 {
            return Err(AlphabetError::Repeated { position, found });
        }
        mask |= range;
    }
    match mask.count_ones() as usize {
        found @ 0..2 => Err(AlphabetError::WrongSize { found }),
        _ => Ok(Alphabet { mask }),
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
    /// The text does not start with the name of a preset or with `LENGTH of ALPHABET`. That
    /// includes numbers in place of an alphabet, as in `4 of 6` or `4 of 0-15`.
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
}

error_message!(ParseRulesError, |error, out| match error {
    Self::TooLong { limit } => too_long(out, limit),
    Self::UnknownGame(name) => {
        let numbers = split_length(name.found.as_str()).and_then(|(_, rest)| misread_numbers(rest));
        let Some((first, last)) = numbers.map(RangeInclusive::into_inner) else {
            return write!(out, "{name}; other rules are written like \"4 of 0-9\"");
        };
        write!(out, "in {}, each symbol of the alphabet is one character", name.found)?;
        if last >= SYMBOLS {
            return write!(out, "; there are at most {SYMBOLS}, 0-9A-Z");
        }
        let alphabet = Alphabet { mask: (2 << last) - (1 << first) };
        write!(out, "; for the numbers {first} to {last}, write {alphabet}")
    }
    Self::Alphabet(error) => write!(out, "{error}"),
    Self::UnknownOption(name) => write!(out, "the option {name}"),
    Self::BadValue { option, name } => write!(out, "{option} needs a value, and {name}"),
    Self::GivenTwice { option } => write!(out, "{option} is given twice"),
    Self::Unplayable(error) => write!(out, "{error}"),
});
