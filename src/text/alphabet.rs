//! Reading an alphabet, and telling it from a range of numbers.

use core::ops::RangeInclusive;
use core::str::FromStr;

use crate::alphabet::{Alphabet, AlphabetError, SYMBOLS, symbol_of};
use crate::chars::reader::{PlainReader, TEXT_LIMIT, Typed};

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

pub(super) fn parse_alphabet(mut rest: PlainReader<'_>) -> Result<Alphabet, AlphabetError> {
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

/// The numbers that a person may mean by this text: a range such as `1-49` that ends above 9, or a
/// count such as `6` or `12`. Three digits or more, such as `123`, are a count only if they end in
/// `00`.
pub(super) fn read_numbers(text: PlainReader<'_>) -> Option<RangeInclusive<usize>> {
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

/// Like [`read_numbers`], but `None` for the text that `FromStr` must keep reading as symbols. That
/// is whatever `Display` can write, such as `0-35` or `12`, any count above 36, and `1-90`, the
/// digit row of a keyboard.
pub(super) fn misread_numbers(text: PlainReader<'_>) -> Option<RangeInclusive<usize>> {
    let numbers = read_numbers(text)?;
    let first = { text }.take_number()?;
    let is_large_count = first > SYMBOLS && *numbers.end() == first;
    // `Display` writes no range of only two symbols, and writes the symbols in ascending order.
    let is_short_range = numbers.end() / 10 == first.saturating_add(1) && *numbers.start() == first;
    let is_ascending = text.map(|typed| typed.plain).filter(|&plain| plain != '-').is_sorted();
    let is_symbols = parse_alphabet(text)
        .is_ok_and(|alphabet| alphabet == Alphabet::DIGITS || (is_ascending && !is_short_range));
    (!is_symbols && !is_large_count).then_some(numbers)
}
