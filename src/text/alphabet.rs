//! An alphabet as text, and telling it from a range of numbers.

use core::fmt::{self, Write};
use core::ops::RangeInclusive;
use core::str::FromStr;

use crate::alphabet::{Alphabet, AlphabetError, SYMBOLS, symbol_of};
use crate::chars::display::pad;
use crate::chars::reader::{PlainReader, TEXT_LIMIT, Typed};

/// Writes the symbols and their ranges, as in `0-9A-F`. It puts commas between them with `{:#}`, and
/// wherever the text could otherwise be meant as numbers: `1, 2` and `1-4, 9`.
impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut compact = ShortText { bytes: [0; SYMBOLS], length: 0 };
        self.write(&mut compact, "")?;
        let has_commas =
            f.alternate() || read_numbers(PlainReader::new(compact.as_str())).is_some();
        pad(f, |out| self.write(out, if has_commas { ", " } else { "" }))
    }
}

/// Room for an alphabet that is written with no commas.
struct ShortText {
    bytes: [u8; SYMBOLS],
    length: usize,
}

impl ShortText {
    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}

impl Write for ShortText {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let free = self.bytes[self.length..].get_mut(..piece.len()).ok_or(fmt::Error)?;
        free.copy_from_slice(piece.as_bytes());
        self.length += piece.len();
        Ok(())
    }
}

/// Reads up to 256 bytes, in one of these forms:
///
/// - Symbols and ranges of them, such as `0-9A-F` or `rgbyop`.
/// - The same with a comma between every two, such as `1-4, 9`.
/// - The word `digits` or `numbers` for `0-9`, or `letters` for `A-Z`.
///
/// It refuses text that may be meant as numbers, such as `6`, `12` or `1-49`.
impl FromStr for Alphabet {
    type Err = AlphabetError;

    fn from_str(text: &str) -> Result<Self, AlphabetError> {
        if text.len() > TEXT_LIMIT {
            return Err(AlphabetError::TooLong { limit: TEXT_LIMIT });
        }
        parse_alphabet(PlainReader::new(text))
    }
}

pub(super) fn parse_alphabet(text: PlainReader<'_>) -> Result<Alphabet, AlphabetError> {
    let is_any = |names| text.after_any(names).is_some_and(|after| after.peek().is_none());
    if let Some((first, last)) = read_numbers(text).map(RangeInclusive::into_inner) {
        let alphabet = (last < SYMBOLS).then(|| Alphabet { mask: (2 << last) - (1 << first) });
        Err(AlphabetError::Numbers { first, last, alphabet, symbols: parse_symbols(text).ok() })
    } else if is_any(&["digit", "digits", "number", "numbers"]) {
        Ok(Alphabet::DIGITS)
    } else if is_any(&["letter", "letters"]) {
        Ok(Alphabet::LETTERS)
    } else {
        parse_symbols(text)
    }
}

/// Whether the text is one symbol or one range, and nothing else.
pub(super) fn is_one_range(text: &str) -> bool {
    let mut rest = PlainReader::new(text);
    rest.next().is_some_and(|first| take_range(first, &mut rest).is_ok()) && rest.peek().is_none()
}

fn parse_symbols(mut rest: PlainReader<'_>) -> Result<Alphabet, AlphabetError> {
    let (mut mask, mut first_comma) = (0_u64, None);
    while let Some(next @ Typed { position, found, .. }) = rest.next() {
        let range = take_range(next, &mut rest)?;
        if mask & range != 0 {
            return Err(AlphabetError::Repeated { position, found });
        }
        // There must be a comma after every range or after none, because `1, 23` may hold a number.
        if mask == 0 {
            first_comma = take_comma(&mut rest);
        } else if let Some(Typed { position, found, .. }) = first_comma
            && rest.peek().is_some()
            && take_comma(&mut rest).is_none()
        {
            return Err(AlphabetError::NotASymbol { position, found });
        }
        mask |= range;
    }
    match mask.count_ones() as usize {
        found @ 0..2 => Err(AlphabetError::WrongSize { found }),
        _ => Ok(Alphabet { mask }),
    }
}

/// The mask of a symbol that was just read, or of the range that it starts.
fn take_range(first: Typed, rest: &mut PlainReader<'_>) -> Result<u64, AlphabetError> {
    let Typed { position, found, plain } = first;
    let first = symbol_of(plain).ok_or(AlphabetError::NotASymbol { position, found })?;
    let mut last = first;
    if let Some(hyphen) = rest.take_if(|next| next == '-') {
        let end = rest.next().and_then(|end| symbol_of(end.plain)).filter(|&end| end > first);
        last = end.ok_or(AlphabetError::BadRange { position: hyphen.position })?;
    }
    Ok((2 << last) - (1 << first))
}

/// Takes a comma and the spaces around it, if more text follows.
fn take_comma(rest: &mut PlainReader<'_>) -> Option<Typed> {
    let mut ahead = *rest;
    let comma = ahead.skip_spaces().take_if(|next| next == ',')?;
    ahead.skip_spaces().peek()?;
    *rest = ahead;
    Some(comma)
}

/// The numbers that a person may mean by this text: a range such as `1-49` that ends above 9, or a
/// count such as `6` or `12`. Three digits or more, such as `123`, are a count only if they end in
/// `00`.
fn read_numbers(text: PlainReader<'_>) -> Option<RangeInclusive<usize>> {
    let mut rest = text;
    let first = rest.take_number()?;
    let numbers = match first {
        _ if rest.take_any(&["-"]) => {
            first..=rest.take_number().filter(|&last| last > first.max(9))?
        }
        _ if text.peek()?.plain == '0' => return None,
        10..=SYMBOLS => 0..=first - 1,
        2..100 => 1..=first,
        _ if first.is_multiple_of(100) => 1..=first,
        _ => return None,
    };
    rest.peek().is_none().then_some(numbers)
}
