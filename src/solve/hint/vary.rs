//! Small changes to a code, at random.

use alloc::vec::Vec;

use crate::code::{Code, Shape};
use crate::solve::random::Dice;

/// Varies the codes of one shape. Each change is as likely as its reverse.
pub(crate) struct Variator {
    shape: Shape,
    symbols: Vec<u8>,
}

impl Variator {
    pub fn new(shape: Shape) -> Self {
        Self { shape, symbols: shape.alphabet.symbols().collect() }
    }

    /// Swaps two symbols or replaces one, once or twice. `None` if the shape forbids the result.
    #[inline]
    pub fn vary(&self, code: Code, dice: &mut Dice) -> Option<Code> {
        let length = self.shape.length as u64;
        let symbols = &mut code.to_array()[..self.shape.length];
        for _ in 0..=dice.roll(2) {
            let position = dice.roll(length) as usize;
            if dice.roll(2) == 0 {
                symbols.swap(position, dice.roll(length) as usize);
            } else {
                symbols[position] = self.symbols[dice.roll(self.symbols.len() as u64) as usize];
            }
        }
        self.shape.check(symbols).ok()
    }
}
