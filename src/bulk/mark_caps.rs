//! A quick upper bound on the number of different marks that a guess gets from a set of secrets.
//!
//! The bound needs only how many of the secrets contain each symbol, and where. Each position of
//! the guess sorts the secrets into three groups, by whether they have its symbol there, elsewhere,
//! or not at all. If the positions before it made `p` parts, and its two smaller groups have `a`
//! and `b` secrets, there are now at most `p + min(p, a) + min(p, b)` parts. So a symbol that few
//! of the secrets contain adds few parts. The bound is tightest with the largest groups first.

use alloc::vec;
use alloc::vec::Vec;

use super::cpu::{Level, on_cpu};
use super::planes::BLOCK;
use crate::alphabet::SYMBOLS;
use crate::code::{Code, MAX_LENGTH};

/// How one symbol of a guess divides the secrets, packed so that larger groups sort higher: `a` in
/// the high half, then `b`, and in the lowest bit whether the symbol came earlier in the guess.
///
/// Such a second or later copy divides the secrets twice: `a` counts them by whether it is a
/// strike, and `b` by whether they have that many copies.
type Division = u32;

/// How many divisions a symbol has in the table of a position: one for each copy.
const COPIES: usize = MAX_LENGTH;

#[derive(Default)]
pub(super) struct MarkCaps {
    /// For each block of guesses and each position, where each guess's division is in the table.
    indices: Vec<[u16; BLOCK]>,
    /// For each position, the division of each copy of each symbol.
    table: Vec<[Division; 512]>,
    secrets: u32,
}

const _: () = assert!(SYMBOLS * COPIES <= 512);

impl MarkCaps {
    pub fn forget_guesses(&mut self) {
        self.indices.clear();
    }

    /// Takes at least one secret, and at most 2<sup>15</sup>.
    pub fn set_secrets(&mut self, secrets: &[Code]) {
        let length = secrets[0].length();
        let mut standing = [[0_u16; SYMBOLS]; MAX_LENGTH];
        let mut holding = [[0_u16; COPIES]; SYMBOLS];
        for secret in secrets {
            let mut copies = [0_u8; SYMBOLS];
            for (position, symbol) in secret.symbols().map(usize::from).enumerate() {
                standing[position][symbol] += 1;
                holding[symbol][usize::from(copies[symbol])] += 1;
                copies[symbol] += 1;
            }
        }
        let all = secrets.len() as u32;
        self.secrets = all;
        self.table.resize(length, [0; 512]);
        for (position, table) in self.table.iter_mut().enumerate() {
            for (symbol, divisions) in table.chunks_exact_mut(COPIES).take(SYMBOLS).enumerate() {
                let here = u32::from(standing[position][symbol]);
                let held = holding[symbol].map(u32::from);
                let mut groups = [here, held[0] - here, all - held[0]];
                groups.sort_unstable();
                divisions[0] = groups[1] << 16 | groups[0] << 1;
                for copy in 1..=position {
                    divisions[copy] =
                        here.min(all - here) << 16 | held[copy].min(all - held[copy]) << 1 | 1;
                }
            }
        }
    }

    /// The bound of each of the first `count` guesses. It includes the win.
    pub fn bounds(&mut self, level: Level, guesses: &[Code], count: usize) -> Vec<u16> {
        let length = self.table.len();
        if self.indices.is_empty() {
            self.indices.resize(guesses.len().div_ceil(BLOCK) * length, [0; BLOCK]);
            for (index, guess) in guesses.iter().enumerate() {
                let mut copies = [0_u16; SYMBOLS];
                for (position, symbol) in guess.symbols().map(usize::from).enumerate() {
                    self.indices[index / BLOCK * length + position][index % BLOCK] =
                        (symbol * COPIES) as u16 + copies[symbol];
                    copies[symbol] += 1;
                }
            }
        }
        let mut caps = vec![0; count.next_multiple_of(BLOCK)];
        let mut rows = vec![[0; BLOCK]; length];
        for (indices, caps) in self.indices.chunks(length).zip(caps.as_chunks_mut().0) {
            for ((row, indices), table) in rows.iter_mut().zip(indices).zip(&self.table) {
                for (division, &index) in row.iter_mut().zip(indices) {
                    *division = table[usize::from(index) % 512];
                }
            }
            on_cpu!(level, _ => bound(&mut rows, self.secrets, caps));
        }
        caps.truncate(count);
        caps
    }
}

/// Takes each guess's divisions from the highest down, by a selection sort across the rows.
#[inline(always)]
fn bound(mut rows: &mut [[Division; BLOCK]], secrets: u32, caps: &mut [u16; BLOCK]) {
    let mut parts = [1_u32; BLOCK];
    while let [highest, rest @ ..] = rows {
        for other in &mut *rest {
            for (high, low) in highest.iter_mut().zip(other) {
                (*high, *low) = ((*high).max(*low), (*high).min(*low));
            }
        }
        for (parts, &division) in parts.iter_mut().zip(&*highest) {
            let after_first = *parts + (*parts).min(division >> 16);
            let divided = if division & 1 == 1 { after_first } else { *parts };
            *parts = secrets.min(after_first + divided.min(division >> 1 & 0x7fff));
        }
        rows = rest;
    }
    for (cap, parts) in caps.iter_mut().zip(parts) {
        *cap = parts as u16;
    }
}
