//! The fast path from text or symbols to lanes: a legal code, with one byte for each symbol.
//!
//! It builds the lanes in one pass, and checks the rules once, at the end. All other input goes to the
//! full parser or the full check, which also find the cause of an error.

use super::parse::parse_whole;
use super::{Code, CodeError, Lanes, Shape};
use crate::alphabet::{SYMBOLS, symbol_of};
use crate::chars::reader::TEXT_LIMIT;

/// The symbol of each byte, or 255. Unlike a comparison with the three ranges, this needs no branch.
const SYMBOL_OF_BYTE: &[u8; 256] = &{
    let mut symbols = [u8::MAX; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        if let Some(symbol) = symbol_of(byte as char) {
            symbols[byte as usize] = symbol;
        }
        byte += 1;
    }
    symbols
};

/// On bare metal it uses only the full parser, because the fast path would add a fifth to the flash.
#[cfg_attr(not(target_os = "none"), inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) fn parse(shape: Shape, text: &str) -> Result<Lanes, CodeError> {
    if cfg!(target_os = "none") {
        return parse_whole(shape, text).map(Lanes::of);
    }
    let mut bytes = text.as_bytes();
    if bytes.len() != shape.length && bytes.len() <= TEXT_LIMIT {
        bytes = bytes.trim_ascii();
    }
    match build::<true>(shape, bytes) {
        Some(lanes) => Ok(lanes),
        None => parse_whole(shape, text).map(Lanes::of),
    }
}

#[inline(always)]
pub(crate) const fn from_symbols(shape: Shape, symbols: &[u8]) -> Result<Lanes, CodeError> {
    match build::<false>(shape, symbols) {
        Some(lanes) => Ok(lanes),
        None => match check_whole(shape, symbols) {
            Ok(code) => Ok(Lanes::of(code)),
            Err(error) => Err(error),
        },
    }
}

/// This keeps the full check out of every caller's code.
#[cold]
const fn check_whole(shape: Shape, symbols: &[u8]) -> Result<Code, CodeError> {
    shape.check(symbols)
}

/// The bytes are ASCII characters if `IS_TEXT`, or else the symbols themselves.
#[inline(always)]
const fn build<const IS_TEXT: bool>(shape: Shape, bytes: &[u8]) -> Option<Lanes> {
    if bytes.len() != shape.length {
        return None;
    }
    // Each symbol has a bit. The sum of those bits equals their union, unless a symbol is repeated.
    let (mut lanes, mut union, mut sum) = (Lanes::blank(shape.length), 0_u64, 0);
    let mut position = 0;
    while position < shape.length {
        let symbol =
            if IS_TEXT { SYMBOL_OF_BYTE[bytes[position] as usize] } else { bytes[position] };
        if symbol as usize >= SYMBOLS {
            return None;
        }
        lanes.put(position, symbol);
        union |= 1 << symbol;
        sum += 1 << symbol;
        position += 1;
    }
    let starts_with_zero = bytes[0] == if IS_TEXT { b'0' } else { 0 };
    let is_legal = union & !shape.alphabet.mask == 0
        && (shape.repeats || sum == union)
        && (shape.leading_zero || !starts_with_zero);
    if is_legal { Some(lanes) } else { None }
}
