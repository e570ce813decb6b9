//! A list of codes, laid out so that one instruction asks one question of many codes.

use alloc::vec;
use alloc::vec::Vec;

use super::cpu::{Cpu, Level, on_cpu};
use super::sliced::{equals, transpose};
use crate::alphabet::SYMBOLS;
use crate::code::Code;
use crate::rules::{Counting, Rules, Shape};

/// How many codes a block has.
pub(crate) const BLOCK: usize = 512;
/// How many bytes a plane has.
pub(crate) const ROW: usize = BLOCK / 8;

/// One bit for each code of a block.
///
/// Code `i` is bit `i / 64` of byte `i % 64`. In that order, [`transpose`] turns eight planes into
/// one byte a code with no shuffle across bytes.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Plane(pub [u8; ROW]);

impl Plane {
    pub const CLEAR: Self = Self([0; ROW]);
}

/// The plane of each block that is always clear.
pub(crate) const NOWHERE: usize = 0;
/// The plane of each block that tells its codes from the padding after the last.
pub(crate) const PRESENT: usize = 1;
/// The symbol that pads the last block.
const PADDING: u8 = 63;

/// Where each plane lies in a block.
///
/// After [`NOWHERE`] and [`PRESENT`], each symbol of the alphabet has a run of planes: one for each
/// position, "it stands here", then one for each count from 1, "it is held at least this often".
#[derive(Clone)]
struct Layout {
    length: usize,
    /// How often a code can hold one symbol.
    depth: usize,
    /// The first plane of each symbol, or [`NOWHERE`].
    runs: [u16; SYMBOLS],
    planes: usize,
}

/// The planes that score one code against a list. For each listed code, as many of the `strikes`
/// planes are set as there are strikes, and as many `matches` as there are strikes and balls.
#[derive(Clone, Copy)]
pub(crate) struct Probe {
    pub strikes: [u16; Rules::MAX_LENGTH],
    pub matches: [u16; Rules::MAX_LENGTH],
}

/// Codes of one shape, in blocks of bit planes, and again as bytes to list and compact them.
#[derive(Clone)]
pub(crate) struct Planes {
    pub level: Level,
    pub count: usize,
    layout: Layout,
    /// For each position, the symbol of every code, padded to whole blocks.
    symbols: Vec<u8>,
    blocks: Vec<Plane>,
}

impl Planes {
    /// Lays out the `count` codes that `codes` yields.
    pub fn new(
        level: Level,
        shape: Shape,
        count: usize,
        codes: impl Iterator<Item = Code>,
    ) -> Self {
        let (length, depth) = (shape.length, if shape.repeats { shape.length } else { 1 });
        let mut layout = Layout { length, depth, runs: [0; SYMBOLS], planes: PRESENT + 1 };
        for symbol in shape.alphabet.symbols() {
            layout.runs[usize::from(symbol)] = layout.planes as u16;
            layout.planes += length + depth;
        }
        let stride = count.next_multiple_of(BLOCK);
        let mut symbols = vec![PADDING; length * stride];
        for (index, code) in codes.enumerate() {
            for position in 0..length {
                symbols[position * stride + index] = code.symbol(position);
            }
        }
        Self::from_symbols(level, layout, count, symbols)
    }

    fn from_symbols(level: Level, layout: Layout, count: usize, symbols: Vec<u8>) -> Self {
        let mut blocks = vec![Plane::CLEAR; count.div_ceil(BLOCK) * layout.planes];
        on_cpu!(level, cpu => fill_blocks(cpu, &layout, &symbols, &mut blocks));
        Self { level, count, layout, symbols, blocks }
    }

    /// The codes whose bit is set in `keep`, which has a plane for each block. `None` if none is.
    pub fn select(&self, keep: &[Plane]) -> Option<Self> {
        let count = on_cpu!(self.level, cpu => count_set(cpu, keep));
        if count == 0 {
            return None;
        }
        let (length, stride) = (self.layout.length, count.next_multiple_of(BLOCK));
        // `compress` writes up to a row past what it keeps.
        let mut symbols = vec![0; length * stride + ROW];
        for (position, from) in self.symbols.chunks_exact(self.stride()).enumerate() {
            let to = &mut symbols[position * stride..];
            on_cpu!(self.level, cpu => compact(cpu, from, keep, to));
            to[count..stride].fill(PADDING);
        }
        symbols.truncate(length * stride);
        Some(Self::from_symbols(self.level, self.layout.clone(), count, symbols))
    }

    /// The count, with the padding.
    pub fn stride(&self) -> usize {
        self.count.next_multiple_of(BLOCK)
    }

    #[inline]
    pub fn code(&self, index: usize) -> Code {
        let stride = self.stride();
        (0..self.layout.length)
            .fold(Code::EMPTY, |code, position| code.push(self.symbols[position * stride + index]))
    }

    pub fn codes(&self) -> impl Iterator<Item = Code> {
        (0..self.count).map(|index| self.code(index))
    }

    #[inline(always)]
    pub fn block(&self, index: usize) -> &[Plane] {
        &self.blocks[index * self.layout.planes..][..self.layout.planes]
    }

    #[inline(always)]
    pub fn blocks(&self) -> core::slice::ChunksExact<'_, Plane> {
        self.blocks.chunks_exact(self.layout.planes)
    }

    /// The probe for a guess of at most `N` symbols, under any rules, against listed secrets.
    ///
    /// Multiset counting is symmetric, so with it the roles may be swapped.
    #[inline(always)]
    pub fn probe<const N: usize>(&self, code: Code, counting: Counting) -> Probe {
        let Layout { length, depth, ref runs, .. } = self.layout;
        let mut probe = Probe { strikes: [0; Rules::MAX_LENGTH], matches: [0; Rules::MAX_LENGTH] };
        let mut earlier = [0; Rules::MAX_LENGTH];
        for position in 0..N {
            if position >= code.length() {
                break;
            }
            let run = runs[usize::from(code.symbol(position))];
            earlier[position] = run;
            // The third 7 of a guess is a match where a secret holds at least three 7s.
            let repeats = match counting {
                Counting::Multiset => earlier[..position].iter().filter(|&&e| e == run).count(),
                Counting::PerGuessSymbol => 0,
            };
            if usize::from(run) != NOWHERE && position < length {
                probe.strikes[position] = run + position as u16;
            }
            if usize::from(run) != NOWHERE && repeats < depth {
                probe.matches[position] = run + (length + repeats) as u16;
            }
        }
        probe
    }
}

/// The offsets of the words in a plane.
#[inline(always)]
pub(crate) fn offsets<C: Cpu>(_: C) -> impl Iterator<Item = usize> {
    (0..ROW / C::WIDTH).map(|word| word * C::WIDTH)
}

#[inline(always)]
fn fill_blocks<C: Cpu>(cpu: C, layout: &Layout, symbols: &[u8], blocks: &mut [Plane]) {
    let Layout { length, depth, ref runs, planes } = *layout;
    let stride = symbols.len() / length;
    for (index, block) in blocks.chunks_exact_mut(planes).enumerate() {
        for offset in offsets(cpu) {
            let mut sliced = [[cpu.splat(0); 6]; Rules::MAX_LENGTH];
            for (position, sliced) in sliced[..length].iter_mut().enumerate() {
                let bytes = &symbols[position * stride + index * BLOCK..][..BLOCK];
                let mut rows = [cpu.splat(0); 8];
                for (row, word) in rows.iter_mut().enumerate() {
                    *word = cpu.load(bytes, row * ROW + offset);
                }
                sliced.copy_from_slice(&transpose(cpu, rows)[..6]);
            }
            cpu.store(!equals(cpu, &sliced[0], PADDING.into()), &mut block[PRESENT].0, offset);
            for (symbol, &run) in runs.iter().enumerate() {
                if usize::from(run) == NOWHERE {
                    continue;
                }
                let (stands, held) = block[run.into()..][..length + depth].split_at_mut(length);
                for (position, stands) in stands.iter_mut().enumerate() {
                    // Where the symbol stands here, each count so far moves up by one.
                    let mut carry = equals(cpu, &sliced[position], symbol);
                    cpu.store(carry, &mut stands.0, offset);
                    for held in held.iter_mut().take(position + 1) {
                        let before = cpu.load(&held.0, offset);
                        cpu.store(before | carry, &mut held.0, offset);
                        carry = carry & before;
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn count_set<C: Cpu>(cpu: C, planes: &[Plane]) -> usize {
    let mut count = cpu.splat(0);
    for plane in planes {
        for offset in offsets(cpu) {
            count = count + cpu.count_ones(cpu.load(&plane.0, offset));
        }
    }
    cpu.sum(count) as usize
}

#[inline(always)]
fn compact<C: Cpu>(cpu: C, from: &[u8], keep: &[Plane], to: &mut [u8]) {
    let ones = cpu.splat(u64::from_le_bytes([1; 8]));
    let mut kept = 0;
    for (bytes, keep) in from.as_chunks::<BLOCK>().0.iter().zip(keep) {
        for row in 0..8 {
            for offset in offsets(cpu) {
                let keep = (cpu.load(&keep.0, offset) >> row as u32) & ones;
                kept += cpu.compress(cpu.load(bytes, row * ROW + offset), keep, &mut to[kept..]);
            }
        }
    }
}
