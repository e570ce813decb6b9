//! The naive reference: the rules of the games, written to be obviously right. It uses nothing of
//! the crate. Tests, benches and fuzz targets all check against it.

use std::vec::Vec;

/// The rules for one kind of code: secrets, or guesses.
#[derive(Clone, Debug)]
pub struct Shape {
    pub length: usize,
    /// Ascending.
    pub symbols: Vec<u8>,
    pub repeats: bool,
    pub leading_zero: bool,
}

impl Shape {
    pub fn allows(&self, code: &[u8]) -> bool {
        code.len() == self.length && self.allows_start(code)
    }

    fn allows_start(&self, code: &[u8]) -> bool {
        let has_repeat = (0..code.len()).any(|i| code[..i].contains(&code[i]));
        code.iter().all(|symbol| self.symbols.contains(symbol))
            && (self.repeats || !has_repeat)
            && (self.leading_zero || code[0] != 0)
    }

    /// Every code, in lexicographic order.
    pub fn all(&self) -> Vec<Vec<u8>> {
        let mut codes = vec![vec![]];
        for _ in 0..self.length {
            codes = codes
                .iter()
                .flat_map(|start| self.symbols.iter().map(|&next| [&start[..], &[next]].concat()))
                .filter(|code| self.allows_start(code))
                .collect();
        }
        codes
    }
}

/// Strikes and balls, where each symbol of the secret is crossed off once it is matched.
pub fn multiset(secret: &[u8], guess: &[u8]) -> (usize, usize) {
    let is_strike = |i: usize| secret.get(i) == guess.get(i);
    let strikes = (0..guess.len()).filter(|&i| is_strike(i)).count();
    let mut left: Vec<u8> =
        (0..secret.len()).filter(|&i| !is_strike(i)).map(|i| secret[i]).collect();
    let mut balls = 0;
    for i in (0..guess.len()).filter(|&i| !is_strike(i)) {
        if let Some(found) = left.iter().position(|&symbol| symbol == guess[i]) {
            left.remove(found);
            balls += 1;
        }
    }
    (strikes, balls)
}

/// Strikes and balls, where each symbol of the guess is judged alone.
pub fn per_guess_symbol(secret: &[u8], guess: &[u8]) -> (usize, usize) {
    let (mut strikes, mut balls) = (0, 0);
    for (i, symbol) in guess.iter().enumerate() {
        if secret.get(i) == Some(symbol) {
            strikes += 1;
        } else if secret.contains(symbol) {
            balls += 1;
        }
    }
    (strikes, balls)
}
