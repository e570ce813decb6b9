//! Small changes to a code, at random.

use alloc::vec::Vec;

use crate::code::{Code, Shape};
use crate::solve::random::QuickRng;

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
    pub fn vary(&self, code: Code, rng: &mut QuickRng) -> Option<Code> {
        let length = self.shape.length as u64;
        let symbols = &mut code.to_array()[..self.shape.length];
        for _ in 0..=rng.below(2) {
            let position = rng.below(length) as usize;
            if rng.below(2) == 0 {
                symbols.swap(position, rng.below(length) as usize);
            } else {
                symbols[position] = self.symbols[rng.below(self.symbols.len() as u64) as usize];
            }
        }
        self.shape.check(symbols).ok()
    }
}
