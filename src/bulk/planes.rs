//! The planes of a block: where each one is stored, filling them, and picking those that score a
//! code.

use super::cpu::{Cpu, Level, on_cpu};
use super::sliced::{equals, transpose};
use crate::alphabet::SYMBOLS;
use crate::code::{MAX_LENGTH, Shape};
use crate::rules::Counting;

/// How many codes a block has.
pub(crate) const BLOCK: usize = 512;
/// How many bytes a plane has.
pub(super) const PLANE_BYTES: usize = BLOCK / 8;

/// One bit for each code of a block.
///
/// Code `i` is bit `i / 64` of byte `i % 64`. In that order, [`transpose`] turns eight planes into
/// one byte for each code, with no shuffle across bytes.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Plane(pub [u8; PLANE_BYTES]);

impl Plane {
    pub const CLEAR: Self = Self([0; PLANE_BYTES]);
}

/// The plane of each block that is always clear.
pub(super) const NOWHERE: u16 = 0;
/// The plane of each block that is set for its codes, and clear for the padding after the last
/// code.
pub(super) const PRESENT: usize = 1;
/// The symbol that pads the last block.
pub(super) const PADDING: u8 = 63;

/// Where each plane is stored in a block.
///
/// After [`NOWHERE`] and [`PRESENT`], each symbol of the alphabet has a run of planes: one for each
/// position, "the symbol is here", then one for each count from 1, "the code has at least this many
/// copies".
#[derive(Clone)]
pub(super) struct Layout {
    pub length: usize,
    /// How many copies of one symbol the planes count.
    depth: usize,
    /// The first plane of each symbol, or [`NOWHERE`].
    runs: [u16; SYMBOLS],
    /// How many planes a block has.
    pub planes: usize,
}

/// The planes that score one code against a block. For each code of the block, as many of the
/// `strikes` planes are set as there are strikes, and as many `matches` as there are matches.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub strikes: [u16; MAX_LENGTH],
    pub matches: [u16; MAX_LENGTH],
}

impl Layout {
    pub fn new(shape: Shape) -> Self {
        Self::with_depth(shape, if shape.repeats { shape.length } else { 1 })
    }

    /// A layout that has only the planes of the positions.
    pub fn without_counts(shape: Shape) -> Self {
        Self::with_depth(shape, 0)
    }

    fn with_depth(shape: Shape, depth: usize) -> Self {
        let length = shape.length;
        let mut layout = Self { length, depth, runs: [NOWHERE; SYMBOLS], planes: PRESENT + 1 };
        for symbol in shape.alphabet.symbols() {
            layout.runs[usize::from(symbol)] = layout.planes as u16;
            layout.planes += length + depth;
        }
        layout
    }

    /// The plane of the codes that have this symbol in this place.
    #[inline(always)]
    pub fn stands(&self, symbol: u8, position: usize) -> u16 {
        let run = self.runs[usize::from(symbol)];
        if run != NOWHERE && position < self.length { run + position as u16 } else { NOWHERE }
    }

    /// The probe for a guess of at most `N` symbols, under any rules, against a block of secrets.
    #[inline(always)]
    pub fn probe<const N: usize>(
        &self,
        mut guess: impl Iterator<Item = u8>,
        counting: Counting,
    ) -> Probe {
        let mut probe = Probe { strikes: [NOWHERE; MAX_LENGTH], matches: [NOWHERE; MAX_LENGTH] };
        let mut runs = [NOWHERE; N];
        for position in 0..N {
            let Some(symbol) = guess.next() else { break };
            let run = self.runs[usize::from(symbol)];
            runs[position] = run;
            probe.strikes[position] = self.stands(symbol, position);
            let holds_more_than = |copies: usize| {
                let exists = run != NOWHERE && copies < self.depth;
                if exists { run + (self.length + copies) as u16 } else { NOWHERE }
            };
            probe.matches[position] = match counting {
                // The third 7 of a guess is a match where a secret has more than two 7s.
                Counting::Multiset => {
                    holds_more_than(runs[..position].iter().filter(|&&other| other == run).count())
                }
                Counting::PerGuessSymbol => holds_more_than(0),
                Counting::StrikesOnly => probe.strikes[position],
            };
        }
        probe
    }

    /// The [work](super::Sweep) of laying out this many codes.
    pub fn work_to_fill(&self, codes: usize) -> u64 {
        (codes.div_ceil(BLOCK) * self.planes * 64 + codes * self.length * 4) as u64
    }

    /// Fills clear blocks. `symbols` has a run for each position, with a byte for every code.
    pub fn fill(&self, level: Level, symbols: &[u8], blocks: &mut [Plane]) {
        on_cpu!(level, cpu => self.fill_on(cpu, symbols, blocks));
    }

    #[inline(always)]
    fn fill_on<C: Cpu>(&self, cpu: C, symbols: &[u8], blocks: &mut [Plane]) {
        let stride = symbols.len() / self.length;
        for (index, block) in blocks.chunks_exact_mut(self.planes).enumerate() {
            for offset in offsets(cpu) {
                // The symbol at each position, as a bit-sliced number.
                let mut sliced = [[cpu.splat(0); 6]; MAX_LENGTH];
                for (position, sliced) in sliced[..self.length].iter_mut().enumerate() {
                    let bytes = &symbols[position * stride + index * BLOCK..][..BLOCK];
                    let mut rows = [cpu.splat(0); 8];
                    for (row, word) in rows.iter_mut().enumerate() {
                        *word = cpu.load(bytes, row * PLANE_BYTES + offset);
                    }
                    sliced.copy_from_slice(&transpose(cpu, rows)[..6]);
                }
                cpu.store(!equals(cpu, &sliced[0], PADDING.into()), &mut block[PRESENT].0, offset);
                for (symbol, &run) in self.runs.iter().enumerate() {
                    if run != NOWHERE {
                        let run = &mut block[run.into()..][..self.length + self.depth];
                        fill_run(cpu, &sliced[..self.length], symbol, run, offset);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn fill_run<C: Cpu>(
    cpu: C,
    sliced: &[[C::Word; 6]],
    symbol: usize,
    run: &mut [Plane],
    offset: usize,
) {
    let (stands, held) = run.split_at_mut(sliced.len());
    for (position, stands) in stands.iter_mut().enumerate() {
        // In the codes that have the symbol here, each count so far moves up by one.
        let mut carry = equals(cpu, &sliced[position], symbol);
        cpu.store(carry, &mut stands.0, offset);
        for held in held.iter_mut().take(position + 1) {
            let before = cpu.load(&held.0, offset);
            cpu.store(before | carry, &mut held.0, offset);
            carry = carry & before;
        }
    }
}

/// The offsets of the words in a plane.
#[inline(always)]
pub(super) fn offsets<C: Cpu>(_: C) -> impl Iterator<Item = usize> {
    (0..PLANE_BYTES / C::WIDTH).map(|word| word * C::WIDTH)
}

/// Writes one word of bit-sliced numbers as one byte for each code of a block.
#[inline(always)]
pub(super) fn store_bytes<C: Cpu>(
    cpu: C,
    number: [C::Word; 8],
    bytes: &mut [u8; BLOCK],
    offset: usize,
) {
    for (row, &word) in transpose(cpu, number).iter().enumerate() {
        cpu.store(word, bytes, row * PLANE_BYTES + offset);
    }
}
