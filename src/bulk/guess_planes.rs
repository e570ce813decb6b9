//! A list of guesses in blocks of planes.

use alloc::vec::Vec;

use super::cpu::{Level, on_cpu};
use super::planes::{BLOCK, Layout, PADDING, PLANE_BYTES, Plane};
use crate::code::{Code, MAX_LENGTH};

/// Legal guesses. Each block is laid out when it is first needed.
pub(super) struct GuessPlanes {
    pub level: Level,
    pub layout: Layout,
    codes: Vec<Code>,
    planes: Vec<Plane>,
    order: Order,
}

/// Where the guesses of a block go in its planes.
#[derive(Clone, Copy)]
pub(super) enum Order {
    /// Guess `i` is code `i`.
    Plain,
    /// The first half of the guesses fills the first half of each plane. So a kernel can skip the
    /// other half if the block has few guesses.
    ByHalves,
}

/// How many guesses in a row stay together in any order.
pub(super) const RUN: usize = PLANE_BYTES / 2;

impl Order {
    /// The first code of the run of guesses with this number.
    #[inline(always)]
    pub fn start(self, run: usize) -> usize {
        match self {
            Self::Plain => run * RUN,
            Self::ByHalves => run % 8 * PLANE_BYTES + run / 8 * RUN,
        }
    }
}

impl GuessPlanes {
    pub fn new(layout: Layout, order: Order) -> Self {
        Self { level: Level::best(), layout, codes: Vec::new(), planes: Vec::new(), order }
    }

    pub fn replace(&mut self, codes: Vec<Code>) {
        self.codes = codes;
        self.planes.clear();
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// The work that [`block_of`](Self::block_of) would take now.
    pub fn work_to_reach(&self, guess: usize) -> u64 {
        let is_laid_out = guess / BLOCK * self.layout.planes < self.planes.len();
        if is_laid_out { 0 } else { self.layout.work_to_fill(self.codes.len().min(BLOCK)) }
    }

    /// The planes of the block that holds the guess at this index.
    #[inline]
    pub fn block_of(&mut self, guess: usize) -> &[Plane] {
        let start = guess / BLOCK * self.layout.planes;
        while self.planes.len() <= start {
            self.lay_out_next();
        }
        &self.planes[start..][..self.layout.planes]
    }

    fn lay_out_next(&mut self) {
        let start = self.planes.len();
        let guesses = &self.codes[start / self.layout.planes * BLOCK..];
        let guesses = &guesses[..guesses.len().min(BLOCK)];
        let symbols = &mut [[PADDING; BLOCK]; MAX_LENGTH][..self.layout.length];
        on_cpu!(self.level, _ => unpack(guesses, self.order, symbols));
        self.planes.reserve_exact(self.codes.len().div_ceil(BLOCK) * self.layout.planes - start);
        self.planes.resize(start + self.layout.planes, Plane::CLEAR);
        self.layout.fill(self.level, symbols.as_flattened(), &mut self.planes[start..]);
    }
}

/// Writes the symbols of each position as one row of bytes.
#[inline(always)]
fn unpack(codes: &[Code], order: Order, rows: &mut [[u8; BLOCK]]) {
    for (position, row) in rows.iter_mut().enumerate() {
        for (run, codes) in codes.chunks(RUN).enumerate() {
            for (symbol, code) in row[order.start(run)..].iter_mut().zip(codes) {
                *symbol = code.symbol(position);
            }
        }
    }
}
