//! A quick upper bound on the number of different marks that a guess gets from a set of secrets.
//!
//! The bound needs only how many of the secrets contain each symbol, and where. Each position of
//! the guess sorts the secrets into three groups, by whether they have its symbol there, elsewhere,
//! or not at all. If the positions before it made `p` parts, and its two smaller groups have `a`
//! and `b` secrets, there are now at most `p + min(p, a) + min(p, b)` parts. So a symbol that few
//! of the secrets contain adds few parts. The bound is tightest with the largest groups first.

use alloc::vec;
use alloc::vec::Vec;

use super::cpu::{Cpu, Level, Word, each_byte, on_cpu};
use super::planes::{PLANE_BYTES, offsets};
use crate::alphabet::{Alphabet, SYMBOLS};
use crate::code::{Code, MAX_LENGTH};

/// The number of guesses that are bounded together, and the number of entries in a table.
const LANES: usize = PLANE_BYTES;
type Bytes = [u8; LANES];

/// How some symbols divide the secrets. All the numbers are bytes, which stop at their maximum.
///
/// A second or later copy of a symbol in the guess divides the secrets twice: `a` counts them by
/// whether it is a strike, and `b` by whether they have that many copies.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Divisions {
    a: Bytes,
    /// `b` is in the high 7 bits. The lowest bit is set for a later copy. If `b` stops at 127 and
    /// that matters, then there are over 127 parts already, and their number stops at 255 too.
    b: Bytes,
}

impl Divisions {
    /// Each symbol divides the secrets as much as any symbol can.
    const UNKNOWN: Self = Self { a: [u8::MAX; LANES], b: [u8::MAX; LANES] };
}

pub(super) struct MarkCaps {
    alphabet: Alphabet,
    /// For each run of guesses and each position, the entry of each guess in that position's table.
    entries: Vec<Bytes>,
    /// A table for each position. It has an entry for the first copy of each symbol, then for the
    /// second copy, and so on while there is room. Its last entry is for all the other copies.
    tables: Vec<Divisions>,
    secrets: u8,
}

const _: () = assert!(SYMBOLS < LANES);

fn saturate(count: u16) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}

impl MarkCaps {
    pub fn new(alphabet: Alphabet, length: usize) -> Self {
        Self { alphabet, entries: Vec::new(), tables: vec![Divisions::UNKNOWN; length], secrets: 0 }
    }

    pub fn forget_guesses(&mut self) {
        self.entries.clear();
    }

    /// Takes at most 2<sup>15</sup> secrets.
    pub fn set_secrets(&mut self, secrets: &[Code]) {
        let mut standing = [[0_u16; SYMBOLS]; MAX_LENGTH];
        let mut holding = [[0_u16; SYMBOLS]; MAX_LENGTH];
        for secret in secrets {
            let mut copies = [0_u8; SYMBOLS];
            for (position, symbol) in secret.symbols().map(usize::from).enumerate() {
                standing[position][symbol] += 1;
                holding[usize::from(copies[symbol])][symbol] += 1;
                copies[symbol] += 1;
            }
        }
        let all = secrets.len() as u16;
        self.secrets = saturate(all);
        for (position, table) in self.tables.iter_mut().enumerate() {
            let mut entries = table.a[..LANES - 1].iter_mut().zip(&mut table.b);
            for (copy, holding) in holding[..=position].iter().enumerate() {
                for (symbol, entry) in self.alphabet.symbols().map(usize::from).zip(&mut entries) {
                    let (here, held) = (standing[position][symbol], holding[symbol]);
                    let (a, b) = if copy == 0 {
                        let (elsewhere, absent) = (held - here, all - held);
                        let (low, high) = (here.min(elsewhere), here.max(elsewhere));
                        (absent.clamp(low, high), absent.min(low))
                    } else {
                        (here.min(all - here), held.min(all - held))
                    };
                    (*entry.0, *entry.1) = (saturate(a), saturate(2 * b) | u8::from(copy > 0));
                }
            }
        }
    }

    /// The bound of each of the first `count` guesses. It includes the win. 255 means no bound.
    pub fn bounds(&mut self, level: Level, guesses: &[Code], count: usize) -> Vec<u8> {
        if self.entries.is_empty() {
            self.find_entries(guesses);
        }
        let mut caps = vec![0; count.next_multiple_of(LANES)];
        on_cpu!(level, shuffling cpu => self.bound_on(cpu, caps.as_chunks_mut().0));
        caps.truncate(count);
        caps
    }

    fn find_entries(&mut self, guesses: &[Code]) {
        let length = self.tables.len();
        let mut first_copies = [0; SYMBOLS];
        for (entry, symbol) in self.alphabet.symbols().enumerate() {
            first_copies[usize::from(symbol)] = entry as u16;
        }
        self.entries.resize(guesses.len().div_ceil(LANES) * length, [0; LANES]);
        for (index, guess) in guesses.iter().enumerate() {
            let mut next = first_copies;
            for (position, symbol) in guess.symbols().map(usize::from).enumerate() {
                self.entries[index / LANES * length + position][index % LANES] =
                    next[symbol].min(LANES as u16 - 1) as u8;
                next[symbol] += self.alphabet.size() as u16;
            }
        }
    }

    #[inline(always)]
    fn bound_on<C: Cpu>(&self, cpu: C, caps: &mut [Bytes]) {
        let length = self.tables.len();
        let mut rows = [Divisions::UNKNOWN; MAX_LENGTH];
        for (entries, caps) in self.entries.chunks_exact(length).zip(caps) {
            for ((row, entries), table) in rows.iter_mut().zip(entries).zip(&self.tables) {
                (row.a, row.b) = (cpu.look_up(&table.a, entries), cpu.look_up(&table.b, entries));
            }
            for offset in offsets(cpu) {
                let parts = bound(cpu, &mut rows[..length], offset);
                cpu.store(cpu.min_bytes(parts, cpu.splat(each_byte(self.secrets))), caps, offset);
            }
        }
    }
}

/// The bounds of one word of guesses. Each byte of a word is for one guess.
///
/// ```text
/// parts = 1
/// for each position, from the highest `a` down:
///     before = parts
///     parts += min(parts, a)
///     parts += min(parts for a later copy or else before, b)
/// ```
#[inline(always)]
fn bound<C: Cpu>(cpu: C, mut rows: &mut [Divisions], offset: usize) -> C::Word {
    let ones = cpu.splat(each_byte(1));
    let mut parts = ones;
    while let [first, rest @ ..] = rows {
        let [a, packed_b] = take_highest(cpu, first, rest, offset);
        let (b, is_first_copy) = ((packed_b & !ones) >> 1, cpu.zero_bytes(packed_b & ones));
        let after_a = cpu.add_bytes(parts, cpu.min_bytes(parts, a));
        let divided_by_b = select(is_first_copy, parts, after_a);
        parts = cpu.add_bytes(after_a, cpu.min_bytes(divided_by_b, b));
        rows = rest;
    }
    parts
}

/// One step of a selection sort. For each guess, it returns the `a` and `b` of the position with the
/// highest `a`, and leaves those of the other positions in `rest`.
#[inline(always)]
fn take_highest<C: Cpu>(
    cpu: C,
    first: &Divisions,
    rest: &mut [Divisions],
    offset: usize,
) -> [C::Word; 2] {
    let (mut a, mut b) = (cpu.load(&first.a, offset), cpu.load(&first.b, offset));
    for other in rest {
        let (other_a, other_b) = (cpu.load(&other.a, offset), cpu.load(&other.b, offset));
        // `x ^ (x ^ y)` is `y`. So these two swap the bytes where the other `a` is higher, and they
        // are 0 for the other bytes.
        let swap_a = cpu.min_bytes(a, other_a) ^ other_a;
        let swap_b = (b ^ other_b) & !cpu.zero_bytes(swap_a);
        cpu.store(other_a ^ swap_a, &mut other.a, offset);
        cpu.store(other_b ^ swap_b, &mut other.b, offset);
        (a, b) = (a ^ swap_a, b ^ swap_b);
    }
    [a, b]
}

/// The bits of `if_set` where the mask is set, and those of `if_clear` elsewhere.
#[inline(always)]
fn select<W: Word>(mask: W, if_set: W, if_clear: W) -> W {
    if_clear ^ ((if_clear ^ if_set) & mask)
}
