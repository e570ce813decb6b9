//! Measuring the parts that each of many words makes of a few secrets, for any length and alphabet.
//!
//! The other kernels for long words and codes fill their vectors with secrets, so a small set leaves
//! them nearly empty. Here each lane of a vector is a guess:
//!
//! ```text
//! for each secret, write its key for every guess, with two bits for each position:
//!     whether it has the guess's letter there
//!     whether it has more copies of that letter than the guess has before that position
//! for each secret, count the earlier secrets that have the same key; if there are none, it starts a part
//! ```
//!
//! A key is not the marks, but two secrets have the same key exactly if they give the same marks.

use alloc::vec;
use alloc::vec::Vec;

use super::cpu::{Level, on_cpu};
use crate::rules::Counting;

const LANES: usize = 64;
/// How many positions fit in one number of a key.
const POSITIONS_A_LANE: usize = 8;
/// The higher bit of each position.
const STRIKE_BITS: u16 = 0xaaaa;

/// A number for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([u16; LANES]);

const ZERO: Lanes = Lanes([0; LANES]);

/// How a guess splits some secrets. The win is a part too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spread {
    pub can_win: bool,
    pub parts: u16,
    pub largest_part: u16,
    /// How many pairs of secrets are in the same part.
    pub pairs: u32,
}

impl Spread {
    /// The sizes add up to at most 2<sup>15</sup>. Some may be 0.
    #[cfg(feature = "words")]
    pub fn of(sizes: &[u32], can_win: bool) -> Self {
        let (mut parts, mut largest_part, mut twice_the_pairs) = (0_u32, 0, 0);
        for &size in sizes {
            parts += u32::from(size > 0);
            largest_part = size.max(largest_part);
            twice_the_pairs += size * size - size;
        }
        Self {
            can_win,
            parts: parts as u16,
            largest_part: largest_part as u16,
            pairs: twice_the_pairs / 2,
        }
    }
}

/// One position of a block of guesses.
#[derive(Clone, Copy)]
struct Column {
    letters: Lanes,
    /// How often each guess has that letter before this position. A secret needs more copies than this
    /// for the letter to score.
    earlier: Lanes,
}

/// Some guesses, laid out for the kernel.
pub(crate) struct WordParts {
    level: Level,
    length: usize,
    guesses: usize,
    columns: Vec<Column>,
}

impl WordParts {
    /// The time grows with the square of the secrets. Above this number, the other kernels are faster.
    pub const MOST_SECRETS: usize = 128;

    pub fn new(
        guesses: impl ExactSizeIterator<Item: Iterator<Item = u16>>,
        length: usize,
        counting: Counting,
    ) -> Self {
        let count = guesses.len();
        let mut columns =
            vec![Column { letters: ZERO, earlier: ZERO }; count.div_ceil(LANES) * length];
        for (index, guess) in guesses.enumerate() {
            for (column, letter) in columns[index / LANES * length..].iter_mut().zip(guess) {
                column.letters.0[index % LANES] = letter;
            }
        }
        let level = Level::best();
        match counting {
            Counting::Multiset => {
                on_cpu!(level, _ => for block in columns.chunks_mut(length) { count_earlier(block) });
            }
            Counting::PerGuessSymbol => {}
            Counting::StrikesOnly => columns.iter_mut().for_each(|it| it.earlier.0.fill(u16::MAX)),
        }
        Self { level, length, guesses: count, columns }
    }

    /// The [work](super::Sweep) of [`spreads`](Self::spreads) for one guess.
    pub fn work_of_a_guess(length: usize, secrets: usize) -> u64 {
        let comparing = secrets * length.div_ceil(POSITIONS_A_LANE) / 2;
        (16 + secrets * (length * (length + 2) + comparing) / 9) as u64
    }

    /// The work of [`new`](Self::new) for one guess.
    pub fn work_to_lay_out(length: usize) -> u64 {
        10 * length as u64
    }

    /// The spread of each guess, in order. There must be 1 to [`MOST_SECRETS`](Self::MOST_SECRETS)
    /// secrets.
    pub fn spreads(&self, secrets: &[&[u16]]) -> Vec<Spread> {
        let mut keys = vec![ZERO; secrets.len() * self.length.div_ceil(POSITIONS_A_LANE)];
        let mut spreads = Vec::with_capacity(self.guesses.next_multiple_of(LANES));
        for block in self.columns.chunks(self.length) {
            on_cpu!(self.level, _ => write_keys(block, secrets, &mut keys));
            on_cpu!(self.level, _ => add_spreads(&keys, secrets.len(), &mut spreads));
        }
        spreads.truncate(self.guesses);
        spreads
    }
}

#[inline(always)]
fn count_earlier(block: &mut [Column]) {
    for position in 1..block.len() {
        let (letters, mut earlier) = (block[position].letters, ZERO);
        for column in &block[..position] {
            for lane in 0..LANES {
                earlier.0[lane] += u16::from(column.letters.0[lane] == letters.0[lane]);
            }
        }
        block[position].earlier = earlier;
    }
}

#[inline(always)]
fn write_keys(block: &[Column], secrets: &[&[u16]], keys: &mut [Lanes]) {
    for (&secret, key) in
        secrets.iter().zip(keys.chunks_mut(block.len().div_ceil(POSITIONS_A_LANE)))
    {
        let groups = block.chunks(POSITIONS_A_LANE).zip(secret.chunks(POSITIONS_A_LANE));
        for ((columns, held_here), out) in groups.zip(key) {
            // The positions that a short group lacks count as strikes.
            let mut bits = Lanes([u16::MAX; LANES]);
            for (Column { letters, earlier }, &here) in columns.iter().zip(held_here) {
                let mut copies = ZERO;
                for &held in secret {
                    for lane in 0..LANES {
                        copies.0[lane] =
                            copies.0[lane].wrapping_add((letters.0[lane] == held).into());
                    }
                }
                for lane in 0..LANES {
                    let is_strike = u16::from(letters.0[lane] == here);
                    let has_more = u16::from(copies.0[lane] > earlier.0[lane]);
                    bits.0[lane] = bits.0[lane] << 2 | is_strike << 1 | has_more;
                }
            }
            *out = bits;
        }
    }
}

#[inline(always)]
fn add_spreads(keys: &[Lanes], secrets: usize, spreads: &mut Vec<Spread>) {
    let width = keys.len() / secrets;
    let (mut wins, mut parts, mut most_before, mut pairs) = (ZERO, ZERO, ZERO, ZERO);
    for (index, key) in keys.chunks_exact(width).enumerate() {
        let (mut strikes, mut equal) = (Lanes([STRIKE_BITS; LANES]), ZERO);
        for bits in key {
            for lane in 0..LANES {
                strikes.0[lane] &= bits.0[lane];
            }
        }
        for other in keys.chunks_exact(width).take(index) {
            let mut differing = ZERO;
            for (a, b) in key.iter().zip(other) {
                for lane in 0..LANES {
                    differing.0[lane] |= a.0[lane] ^ b.0[lane];
                }
            }
            for lane in 0..LANES {
                equal.0[lane] = equal.0[lane].wrapping_add((differing.0[lane] == 0).into());
            }
        }
        for lane in 0..LANES {
            wins.0[lane] |= u16::from(strikes.0[lane] == STRIKE_BITS);
            parts.0[lane] = parts.0[lane].wrapping_add((equal.0[lane] == 0).into());
            most_before.0[lane] = most_before.0[lane].max(equal.0[lane]);
            pairs.0[lane] = pairs.0[lane].wrapping_add(equal.0[lane]);
        }
    }
    spreads.extend((0..LANES).map(|lane| Spread {
        can_win: wins.0[lane] != 0,
        parts: parts.0[lane],
        largest_part: most_before.0[lane] + 1,
        pairs: pairs.0[lane].into(),
    }));
}
