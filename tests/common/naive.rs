//! The naive reference: the rules of the games, written to be obviously right. It uses nothing of
//! the crate. Tests, benches and fuzz targets all check against it.

use std::string::String;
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

/// Strikes, and never a ball.
pub fn strikes_only(secret: &[u8], guess: &[u8]) -> (usize, usize) {
    (secret.iter().zip(guess).filter(|(held, tried)| held == tried).count(), 0)
}

/// `G`, `Y` or `-` for each symbol of the guess: the strikes first, then balls from the left, each
/// crossing a symbol of the secret off.
pub fn multiset_marks(secret: &[u8], guess: &[u8]) -> String {
    let is_strike = |i: usize| secret.get(i) == guess.get(i);
    let mut left: Vec<u8> =
        (0..secret.len()).filter(|&i| !is_strike(i)).map(|i| secret[i]).collect();
    let mut marks = String::new();
    for (i, symbol) in guess.iter().enumerate() {
        if is_strike(i) {
            marks.push('G');
        } else if let Some(found) = left.iter().position(|held| held == symbol) {
            left.remove(found);
            marks.push('Y');
        } else {
            marks.push('-');
        }
    }
    marks
}

/// Marks where each symbol of the guess is judged alone.
pub fn per_guess_symbol_marks(secret: &[u8], guess: &[u8]) -> String {
    let mark = |(i, symbol)| match secret.get(i) {
        Some(held) if held == symbol => 'G',
        _ if secret.contains(symbol) => 'Y',
        _ => '-',
    };
    guess.iter().enumerate().map(mark).collect()
}

/// Whether the next guess keeps an earlier one's strikes in place, and has each symbol as often as
/// the marks prove that the secret does. `ball_is_a_copy` is false if any number of balls can come
/// from one copy.
pub fn keeps_marks(earlier: &[u8], marks: &str, next: &[u8], ball_is_a_copy: bool) -> bool {
    let marks = marks.as_bytes();
    (0..earlier.len()).all(|i| {
        let scored =
            (0..earlier.len()).filter(|&j| earlier[j] == earlier[i] && marks[j] != b'-').count();
        let proven = if ball_is_a_copy { scored } else { scored.min(1) };
        let copies = (0..next.len()).filter(|&j| next[j] == earlier[i]).count();
        (marks[i] != b'G' || next[i] == earlier[i]) && copies >= proven
    })
}

/// The answer of number baseball.
pub fn strike_ball(strikes: usize, balls: usize) -> String {
    if strikes + balls == 0 { "OUT".into() } else { format!("{strikes}S{balls}B") }
}

/// The answer of PNZ.
pub fn pnz(strikes: usize, balls: usize) -> String {
    if strikes + balls == 0 { "Z".into() } else { "P".repeat(strikes) + &"N".repeat(balls) }
}
