//! The full parser for codes, which reads every spelling and finds every error.

use super::{Code, CodeError, MAX_LENGTH, Shape};
use crate::alphabet::symbol_of;
use crate::chars::reader::{PlainReader, TEXT_LIMIT, Typed};

/// This is not generic, so that it is compiled in this crate, beside the reader that it calls.
#[cold]
pub(super) fn parse_whole(shape: Shape, text: &str) -> Result<Code, CodeError> {
    parse_typed::<false>(shape, text)
}

/// Parses none, some or all of a code.
pub(crate) fn parse_prefix(shape: Shape, text: &str) -> Result<Code, CodeError> {
    parse_typed::<true>(shape, text)
}

/// `IS_PREFIX` is a constant, so that a program which reads only whole codes pays nothing for it.
#[inline(always)]
fn parse_typed<const IS_PREFIX: bool>(shape: Shape, text: &str) -> Result<Code, CodeError> {
    if text.len() > TEXT_LIMIT {
        return Err(CodeError::TooLong { limit: TEXT_LIMIT });
    }
    let chars = PlainReader::new(text);
    // If two symbols have no separator between them, as in `1,234` or `10 2 3`, a separator could
    // mean something else.
    let mut follows_symbol = false;
    let is_separated = !chars.clone().any(|next| {
        let is_symbol = next.plain.is_ascii_alphanumeric();
        core::mem::replace(&mut follows_symbol, is_symbol) && is_symbol
    });

    let mut symbols = [0; MAX_LENGTH];
    let mut sources = [Typed::default(); MAX_LENGTH];
    let mut length = 0;
    // The comma or hyphen since the last symbol.
    let mut separator = None;
    let refuse = |Typed { position, found, .. }| {
        Err(CodeError::NotInAlphabet { position, found, alphabet: shape.alphabet })
    };
    for next in chars {
        let symbol = symbol_of(next.plain).unwrap_or(u8::MAX);
        match next.plain {
            ' ' if is_separated => {}
            ',' | '-' if is_separated && length > 0 && separator.is_none() => {
                separator = Some(next);
            }
            _ if shape.alphabet.contains(symbol) => {
                if length < MAX_LENGTH {
                    symbols[length] = symbol;
                    sources[length] = next;
                }
                length += 1;
                separator = None;
            }
            _ => return refuse(next),
        }
    }
    let may_go_on = IS_PREFIX && length < shape.length;
    if let Some(trailing) = separator.filter(|_| !may_go_on) {
        return refuse(trailing);
    }
    if length != shape.length && !may_go_on {
        return Err(CodeError::WrongLength { expected: shape.length, found: length });
    }
    let symbols = &symbols[..length];
    let checked = if IS_PREFIX { shape.check_start(symbols, 0) } else { shape.check(symbols) };
    checked.map_err(|error| match error {
        CodeError::Repeated { position, .. } => {
            let Typed { position, found, .. } = sources[position];
            CodeError::Repeated { position, found }
        }
        other => other,
    })
}
