//! From text to a code.

use crate::code::{Code, CodeError};
use crate::rules::{Rules, Shape};
use crate::text::{TEXT_LIMIT, Typed, symbol_of, typed};

#[inline]
pub(crate) fn parse(shape: Shape, text: &str) -> Result<Code, CodeError> {
    if text.len() > TEXT_LIMIT {
        return Err(CodeError::TooLong { limit: TEXT_LIMIT });
    }
    match parse_plain(shape, text.as_bytes().trim_ascii()) {
        Some(code) => Ok(code),
        None => parse_typed(shape, text),
    }
}

/// The fast path: a legal code, one ASCII byte a symbol.
#[inline]
fn parse_plain(shape: Shape, bytes: &[u8]) -> Option<Code> {
    if bytes.len() != shape.length {
        return None;
    }
    let (mut code, mut used) = (Code::EMPTY, 0);
    for (position, &byte) in bytes.iter().enumerate() {
        let symbol = symbol_of(byte);
        if shape.allowed(position, used).checked_shr(symbol.into())? & 1 == 0 {
            return None;
        }
        used |= 1 << symbol;
        code = code.push(symbol);
    }
    Some(code)
}

/// Every other spelling, and every error.
#[cold]
fn parse_typed(shape: Shape, text: &str) -> Result<Code, CodeError> {
    let chars = typed(text);
    // If two symbols touch, as in `1,234` or `10 2 3`, a separator could mean something else.
    let mut follows_symbol = false;
    let is_separated = !chars.clone().any(|next| {
        let is_symbol = next.plain.is_ascii_alphanumeric();
        core::mem::replace(&mut follows_symbol, is_symbol) && is_symbol
    });

    let mut symbols = [0; Rules::MAX_LENGTH];
    let mut sources = [Typed::default(); Rules::MAX_LENGTH];
    let mut length = 0;
    // The comma or hyphen since the last symbol.
    let mut mark = None;
    let refuse = |Typed { position, found, .. }| Err(CodeError::NotInAlphabet { position, found });
    for next in chars {
        let symbol = u8::try_from(next.plain).map_or(u8::MAX, symbol_of);
        match next.plain {
            ' ' if is_separated => {}
            ',' | '-' if is_separated && length > 0 && mark.is_none() => mark = Some(next),
            _ if shape.alphabet.contains(symbol) => {
                if length < Rules::MAX_LENGTH {
                    (symbols[length], sources[length]) = (symbol, next);
                }
                length += 1;
                mark = None;
            }
            _ => return refuse(next),
        }
    }
    if let Some(trailing) = mark {
        return refuse(trailing);
    }
    if length != shape.length {
        return Err(CodeError::WrongLength { expected: shape.length, found: length });
    }
    Code::new(shape, &symbols[..length]).map_err(|error| match error {
        CodeError::Repeated { position, .. } => {
            let Typed { position, found, .. } = sources[position];
            CodeError::Repeated { position, found }
        }
        other => other,
    })
}
