//! The limits that the rules put on a secret or on a guess.

use super::{Code, CodeError};
use crate::alphabet::{Alphabet, char_of};

/// The limits that the rules put on one kind of code: either secrets or guesses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub length: usize,
    pub alphabet: Alphabet,
    pub repeats: bool,
    pub leading_zero: bool,
}

impl Shape {
    /// Checks the symbols, in the order of [`CodeError`]'s variants, and packs them.
    #[inline]
    pub const fn check(self, symbols: &[u8]) -> Result<Code, CodeError> {
        self.check_start(symbols, self.length)
    }

    /// Like [`check`](Self::check), but for the start of a code, which must have at least
    /// `shortest` symbols. Every start that passes can be completed to a legal code.
    #[inline]
    pub const fn check_start(self, symbols: &[u8], shortest: usize) -> Result<Code, CodeError> {
        let mut position = 0;
        while position < symbols.len() {
            if !self.alphabet.contains(symbols[position]) {
                let found = char_of(symbols[position]);
                return Err(CodeError::NotInAlphabet { position, found, alphabet: self.alphabet });
            }
            position += 1;
        }
        if symbols.len() < shortest || symbols.len() > self.length {
            return Err(CodeError::WrongLength { expected: self.length, found: symbols.len() });
        }
        let mut code = Code::EMPTY;
        let mut used = 0_u64;
        let mut position = 0;
        while position < symbols.len() {
            let symbol = symbols[position];
            if !self.repeats && used >> symbol & 1 == 1 {
                return Err(CodeError::Repeated { position, found: char_of(symbol) });
            }
            used |= 1 << symbol;
            code = code.with(position, symbol);
            position += 1;
        }
        if matches!(symbols, [0, ..]) && !self.leading_zero {
            return Err(CodeError::LeadingZero);
        }
        Ok(code)
    }

    /// The mask of symbols that are allowed at `position`, after the symbols in the mask `used`.
    #[inline]
    pub const fn allowed(self, position: usize, used: u64) -> u64 {
        let repeated = if self.repeats { 0 } else { used };
        self.alphabet.mask & !repeated & !self.banned_zero(position)
    }

    /// 1 if the alphabet has a `0` that is not allowed at `position`, or else 0.
    #[inline]
    pub const fn banned_zero(self, position: usize) -> u64 {
        self.alphabet.mask & (position == 0 && !self.leading_zero) as u64
    }

    /// How many symbols are allowed at `position`, no matter which symbols came before.
    pub const fn choices(self, position: usize) -> u64 {
        let used = if self.repeats { 0 } else { position as u64 };
        self.alphabet.size() as u64 - used - self.banned_zero(position)
    }

    /// How many codes it allows.
    pub const fn count(self) -> u64 {
        let mut count = 1;
        let mut position = 0;
        while position < self.length {
            count *= self.choices(position);
            position += 1;
        }
        count
    }
}
