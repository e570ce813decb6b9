//! Scoring for codes of any length.

/// The strikes and balls that [`score_bytes`] counted, or those of some [`Marks`](crate::Marks).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    /// The number of symbols in the right place.
    pub strikes: usize,
    /// The number of symbols that are in the secret, but in another place.
    pub balls: usize,
}

/// Scores any bytes, of any length, in linear time and with
/// [multiset counting](crate::Counting::Multiset).
///
/// It counts bytes, not letters: in UTF-8, Russian words with no letter in common still share
/// bytes. For such text use [`Marks::of`](crate::Marks::of) on its chars.
///
/// If the lengths differ, strikes are counted over the positions that both have, and any byte can
/// be a ball. The function keeps 256 counters on the stack.
///
/// ```
/// use strikeball::{Tally, score_bytes};
///
/// assert_eq!(score_bytes(b"1807", b"7810"), Tally { strikes: 1, balls: 3 });
/// ```
#[must_use]
pub fn score_bytes(secret: &[u8], guess: &[u8]) -> Tally {
    let strikes = secret.iter().zip(guess).filter(|(held, guessed)| held == guessed).count();
    let mut unmatched = [0_usize; 256];
    for &byte in secret {
        unmatched[usize::from(byte)] += 1;
    }
    let mut matches = 0;
    for &byte in guess {
        let left = &mut unmatched[usize::from(byte)];
        let found = usize::from(*left > 0);
        *left -= found;
        matches += found;
    }
    Tally { strikes, balls: matches - strikes }
}
