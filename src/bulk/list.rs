//! A list of secrets: laying it out, reading it back, and keeping a part of it.

use alloc::vec;
use alloc::vec::Vec;
use core::slice::ChunksExact;

use super::cpu::{Cpu, Level, on_cpu};
use super::planes::{BLOCK, Layout, PADDING, PLANE_BYTES, Plane, offsets};
use crate::alphabet::SYMBOLS;
use crate::code::{Code, Shape};
use crate::rules::Counting;

/// Codes of one shape. They are stored twice: in blocks of planes for scoring, and as bytes for
/// listing and compacting.
#[derive(Clone)]
pub(crate) struct CodeList {
    pub(super) level: Level,
    pub(super) layout: Layout,
    count: usize,
    /// For each position, the symbol of every code, padded to whole blocks.
    symbols: Vec<u8>,
    blocks: Vec<Plane>,
}

/// Some of the codes of a [`CodeList`]: a plane for each of its blocks.
pub(crate) struct Selection(pub(super) Vec<Plane>);

impl Selection {
    pub fn none_of(list: &CodeList) -> Self {
        Self(vec![Plane::CLEAR; list.count.div_ceil(BLOCK)])
    }

    /// Whether each code is selected, and then `false` up to the end of the last block.
    pub fn flags(&self) -> Vec<bool> {
        let mut flags = Vec::with_capacity(self.0.len() * BLOCK);
        for plane in &self.0 {
            (0..8).for_each(|bit| flags.extend(plane.0.iter().map(|byte| byte >> bit & 1 == 1)));
        }
        flags
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.0[index / BLOCK].0[index % PLANE_BYTES] |= 1 << (index % BLOCK / PLANE_BYTES);
    }
}

impl CodeList {
    /// Lays out the `count` codes that `codes` yields.
    pub fn new(shape: Shape, count: usize, codes: impl Iterator<Item = Code>) -> Self {
        let stride = count.next_multiple_of(BLOCK);
        let mut symbols = vec![PADDING; shape.length * stride];
        for (index, code) in codes.enumerate() {
            for position in 0..shape.length {
                symbols[position * stride + index] = code.symbol(position);
            }
        }
        Self::from_symbols(Level::best(), Layout::new(shape), count, symbols)
    }

    fn from_symbols(level: Level, layout: Layout, count: usize, symbols: Vec<u8>) -> Self {
        let mut blocks = vec![Plane::CLEAR; count.div_ceil(BLOCK) * layout.planes];
        layout.fill(level, &symbols, &mut blocks);
        Self { level, layout, count, symbols, blocks }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn code(&self, index: usize) -> Code {
        let stride = self.stride();
        (0..self.layout.length).fold(Code::EMPTY, |code, position| {
            code.with(position, self.symbols[position * stride + index])
        })
    }

    /// How many of the codes have this symbol in this place. It is 0 if there is no such symbol or
    /// place.
    pub fn count_at(&self, position: usize, symbol: u8) -> usize {
        if usize::from(symbol) >= SYMBOLS {
            return 0;
        }
        let plane = usize::from(self.layout.stands(symbol, position));
        count_set(self.level, &self.blocks[plane..], self.layout.planes)
    }

    /// How many of the codes contain this symbol. It is 0 if there is no such symbol.
    pub fn count_holding(&self, symbol: u8) -> usize {
        if usize::from(symbol) >= SYMBOLS {
            return 0;
        }
        let plane = self.layout.probe::<1>([symbol].into_iter(), Counting::Multiset).matches[0];
        count_set(self.level, &self.blocks[plane.into()..], self.layout.planes)
    }

    /// The selected codes, in the same order, or `None` if there are none.
    pub fn select(&self, selection: &Selection) -> Option<Self> {
        let count = count_set(self.level, &selection.0, 1);
        if count == 0 {
            return None;
        }
        let stride = count.next_multiple_of(BLOCK);
        let size = self.layout.length * stride;
        // `compress` writes up to a row past what it keeps.
        let mut symbols = vec![0; size + PLANE_BYTES];
        for (position, from) in self.symbols.chunks_exact(self.stride()).enumerate() {
            let to = &mut symbols[position * stride..];
            on_cpu!(self.level, shuffling cpu => compact(cpu, from, &selection.0, to));
            to[count..stride].fill(PADDING);
        }
        symbols.truncate(size);
        Some(Self::from_symbols(self.level, self.layout.clone(), count, symbols))
    }

    /// The count, with the padding.
    pub(super) fn stride(&self) -> usize {
        self.count.next_multiple_of(BLOCK)
    }

    #[inline(always)]
    pub(super) fn blocks(&self) -> ChunksExact<'_, Plane> {
        self.blocks.chunks_exact(self.layout.planes)
    }
}

/// How many bits are set in the first plane and in every `step`-th plane after it.
fn count_set(level: Level, planes: &[Plane], step: usize) -> usize {
    #[inline(always)]
    fn count_on<C: Cpu>(cpu: C, planes: &[Plane], step: usize) -> usize {
        let mut count = cpu.splat(0);
        for plane in planes.iter().step_by(step) {
            for offset in offsets(cpu) {
                count = count + cpu.count_ones(cpu.load(&plane.0, offset));
            }
        }
        cpu.sum(count) as usize
    }
    on_cpu!(level, cpu => count_on(cpu, planes, step))
}

#[inline(always)]
fn compact<C: Cpu>(cpu: C, from: &[u8], keep: &[Plane], to: &mut [u8]) {
    let ones = cpu.splat(u64::from_le_bytes([1; 8]));
    let mut kept = 0;
    for (bytes, keep) in from.as_chunks::<BLOCK>().0.iter().zip(keep) {
        for row in 0..8 {
            for offset in offsets(cpu) {
                let keep = (cpu.load(&keep.0, offset) >> row as u32) & ones;
                kept += cpu.compress(
                    cpu.load(bytes, row * PLANE_BYTES + offset),
                    keep,
                    &mut to[kept..],
                );
            }
        }
    }
}
