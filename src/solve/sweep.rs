//! Scoring every legal guess against a set of secrets, with the guesses in the vector lanes.
//!
//! This is [`Candidates`](crate::Candidates) turned around. Most sets in a tree are far smaller
//! than a block, and would leave its lanes empty; the guesses always fill them.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Add, Sub};

use crate::candidates::cpu::{Cpu, Level, on_cpu};
use crate::candidates::kernels::{SLOTS, Scores, count_planes};
use crate::candidates::partition::answer_count;
use crate::candidates::planes::{BLOCK, Plane, Planes, Probe, ROW, offsets};
use crate::candidates::sliced::{add_bit, add_eight, count, transpose};
use crate::code::Code;
use crate::rules::{Counting, Rules};
use crate::space::Codes;

/// A number for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes<T>(pub [T; BLOCK]);

impl<T: Copy> Lanes<T> {
    /// Folds the rows lane by lane, in a form that the compiler turns into vector code.
    #[inline(always)]
    pub fn fold<A: Copy>(rows: &[Self], start: A, mut step: impl FnMut(A, T) -> A) -> Lanes<A> {
        let mut totals = Lanes([start; BLOCK]);
        for row in rows {
            for (total, &value) in totals.0.iter_mut().zip(&row.0) {
                *total = step(*total, value);
            }
        }
        totals
    }

    /// The least or the greatest value in any lane of any row, as `pick` says.
    #[inline(always)]
    pub fn reduce(rows: &[Self], pick: impl Fn(T, T) -> T) -> T {
        let mut picked = rows[0].0[0];
        for &value in &Self::fold(rows, picked, &pick).0 {
            picked = pick(picked, value);
        }
        picked
    }
}

/// The size of a part: a byte where the set is small enough, since four times as many fit a vector.
pub(super) trait Size:
    Copy + Default + Ord + Add<Output = Self> + Sub<Output = Self> + Into<u32> + Into<u64>
{
    /// A number that is known to fit.
    fn narrow(size: u32) -> Self;
}

impl Size for u8 {
    fn narrow(size: u32) -> Self {
        size as u8
    }
}

impl Size for u32 {
    fn narrow(size: u32) -> Self {
        size
    }
}

/// The most secrets whose part sizes fit in bytes.
pub(super) const BATCH: usize = u8::MAX as usize;

/// The guesses, and room to count in.
pub(super) struct Sweep {
    pub guesses: Guesses,
    /// For each count from 0, a run with an item for each secret of a batch: where the strikes are
    /// that many, and where the matches are.
    decoded: Vec<[Plane; 2]>,
    batch_sizes: Vec<Lanes<u8>>,
    sizes: Vec<Lanes<u32>>,
}

pub(super) struct Guesses {
    pub planes: Planes,
    length: usize,
    /// Whether swapping a secret and a guess keeps their score.
    is_symmetric: bool,
}

impl Sweep {
    /// The most guesses that are laid out.
    pub const LIMIT: u64 = 1 << 20;

    /// Lays out the legal guesses. If the symbols in the mask `alike` can trade places in every set
    /// that is swept, it keeps only the guesses that bring them in lowest first: of 0145, 0154 and
    /// 0198, with 4 to 9 alike, only 0145.
    pub fn new(rules: Rules, level: Level, alike: u64) -> Self {
        let (shape, length) = (rules.guess_shape(), rules.length());
        let is_lowest = |code: &Code| {
            let mut unseen = alike;
            (0..length).all(|position| {
                let bit = unseen & 1 << code.symbol(position);
                unseen ^= bit;
                bit == 0 || unseen & (bit - 1) == 0
            })
        };
        let codes: Vec<_> = Codes::new(shape).filter(is_lowest).collect();
        let planes = Planes::new(level, shape, codes.len(), codes.into_iter());
        Self {
            guesses: Guesses { planes, length, is_symmetric: rules.is_symmetric() },
            decoded: Vec::new(),
            batch_sizes: vec![Lanes([0; BLOCK]); answer_count(length)],
            sizes: vec![Lanes([0; BLOCK]); answer_count(length)],
        }
    }

    pub fn probe(&self, secret: Code) -> Probe {
        self.guesses.planes.probe::<{ Rules::MAX_LENGTH }>(secret, Counting::Multiset)
    }

    /// For each answer, how many of at most [`BATCH`] secrets give it to each guess of a block.
    pub fn batch_sizes(&mut self, block: usize, secrets: &[Probe]) -> &[Lanes<u8>] {
        let Self { guesses, decoded, batch_sizes, .. } = self;
        let (level, block, length) =
            (guesses.planes.level, guesses.planes.block(block), guesses.length);
        let needed = secrets.len() * (length + 1);
        decoded.resize(decoded.len().max(needed), [Plane::CLEAR; 2]);
        let decoded = &mut decoded[..needed];
        on_cpu!(level, cpu, length as N => decode::<_, N>(cpu, guesses, block, secrets, decoded));
        on_cpu!(level, cpu => tally(cpu, decoded, secrets.len(), batch_sizes));
        batch_sizes
    }

    /// [`batch_sizes`](Self::batch_sizes) for any number of secrets, with a call to `spend` for
    /// each batch.
    pub fn sizes<E>(
        &mut self,
        block: usize,
        secrets: &[Probe],
        spend: &mut dyn FnMut(usize) -> Result<(), E>,
    ) -> Result<&[Lanes<u32>], E> {
        self.sizes.fill(Lanes([0; BLOCK]));
        // Fewer than `BATCH`, so that what is decoded stays in the nearest cache.
        for batch in secrets.chunks(64) {
            spend(batch.len() * BLOCK)?;
            self.batch_sizes(block, batch);
            on_cpu!(self.guesses.planes.level, _ => {
                for (sizes, more) in self.sizes.iter_mut().zip(&self.batch_sizes) {
                    for (size, &more) in sizes.0.iter_mut().zip(&more.0) {
                        *size += u32::from(more);
                    }
                }
            });
        }
        Ok(&self.sizes)
    }
}

impl Guesses {
    /// For each guess, into how many parts it splits the secrets, plus 1 if it is one of them.
    /// This is several times quicker than the sizes of the parts.
    pub fn count_parts(&self, block: usize, secrets: &[Probe], counts: &mut Lanes<u8>) {
        let (block, length) = (self.planes.block(block), self.length);
        on_cpu!(self.planes.level, cpu, length as N => {
            self.parts::<_, N, { answer_count(N) }>(cpu, block, secrets, counts);
        });
    }

    #[inline(always)]
    fn parts<C: Cpu, const N: usize, const ANSWERS: usize>(
        &self,
        cpu: C,
        block: &[Plane],
        secrets: &[Probe],
        counts: &mut Lanes<u8>,
    ) {
        for offset in offsets(cpu) {
            let mut given = [cpu.splat(0); ANSWERS];
            for secret in secrets {
                let scores = self.scores::<C, N>(cpu, block, offset, secret).decode::<N>(cpu);
                for (slot, given) in given.iter_mut().enumerate() {
                    *given = *given | scores.giving(slot);
                }
            }
            // A copy, so that the loop above can keep the original in registers.
            let given = { given };
            let mut parts = count(cpu, &given);
            add_bit(&mut parts, given[answer_count(self.length) - 1]);
            store_bytes(cpu, parts, counts, offset);
        }
    }

    #[inline(always)]
    fn scores<C: Cpu, const N: usize>(
        &self,
        cpu: C,
        block: &[Plane],
        offset: usize,
        secret: &Probe,
    ) -> Scores<C> {
        if self.is_symmetric {
            return Scores::new::<N>(cpu, block, offset, secret);
        }
        // A place of the guess is a match if any symbol of the secret stands there.
        let mut terms = [cpu.splat(0); N];
        for (position, &plane) in secret.strikes[..self.length].iter().enumerate() {
            let stands = &block[usize::from(plane) - position..][..self.length];
            for (place, term) in terms.iter_mut().enumerate() {
                if let Some(stands) = stands.get(place) {
                    *term = *term | cpu.load(&stands.0, offset);
                }
            }
        }
        let strikes = count_planes::<C, N>(cpu, block, offset, &secret.strikes);
        Scores { strikes, matches: count(cpu, &terms) }
    }
}

#[inline(always)]
fn decode<C: Cpu, const N: usize>(
    cpu: C,
    guesses: &Guesses,
    block: &[Plane],
    secrets: &[Probe],
    decoded: &mut [[Plane; 2]],
) {
    for (index, secret) in secrets.iter().enumerate() {
        for offset in offsets(cpu) {
            let scores = guesses.scores::<C, N>(cpu, block, offset, secret).decode::<N>(cpu);
            for (value, &[strikes, matches]) in scores.0[..=N].iter().enumerate() {
                // There is no run for a count above the length, which can be less than `N`.
                if let Some(planes) = decoded.get_mut(value * secrets.len() + index) {
                    cpu.store(strikes, &mut planes[0].0, offset);
                    cpu.store(matches, &mut planes[1].0, offset);
                }
            }
        }
    }
}

/// Counts each answer over the decoded secrets.
#[inline(always)]
fn tally<C: Cpu>(cpu: C, decoded: &[[Plane; 2]], secrets: usize, sizes: &mut [Lanes<u8>]) {
    for (sizes, answer) in sizes.iter_mut().zip(&SLOTS) {
        let [strikes, matches] =
            answer.map(|count| decoded[count * secrets..][..secrets].as_chunks::<8>());
        for offset in offsets(cpu) {
            let mut size = [cpu.splat(0); 8];
            for (strikes, matches) in strikes.1.iter().zip(matches.1) {
                add_bit(
                    &mut size[..3],
                    cpu.load(&strikes[0].0, offset) & cpu.load(&matches[1].0, offset),
                );
            }
            for (strikes, matches) in strikes.0.iter().zip(matches.0) {
                let mut giving = [cpu.splat(0); 8];
                for (index, giving) in giving.iter_mut().enumerate() {
                    *giving = cpu.load(&strikes[index][0].0, offset)
                        & cpu.load(&matches[index][1].0, offset);
                }
                add_eight(&mut size, giving);
            }
            store_bytes(cpu, size, sizes, offset);
        }
    }
}

#[inline(always)]
fn store_bytes<C: Cpu>(cpu: C, number: [C::Word; 8], lanes: &mut Lanes<u8>, offset: usize) {
    for (row, &word) in transpose(cpu, number).iter().enumerate() {
        cpu.store(word, &mut lanes.0, row * ROW + offset);
    }
}
