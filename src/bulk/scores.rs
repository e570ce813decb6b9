//! The strikes and matches of the codes in one word of the planes.

use super::cpu::Cpu;
use super::planes::{Plane, Probe};
use super::sliced::{count, equals};
use super::slots::FEEDBACK;
use crate::code::MAX_LENGTH;

/// A pair of values: one about the strikes, and one about the matches.
#[derive(Clone, Copy)]
pub(super) struct Scores<T> {
    pub strikes: T,
    pub matches: T,
}

/// Where the counts are exactly 0, 1 and so on. From these, each feedback takes one operation.
pub(super) type Decoded<C> = [Scores<<C as Cpu>::Word>; MAX_LENGTH + 1];

/// Adds up the first `N` planes of each half of a probe, as bit-sliced counts from 0 to 15.
#[inline(always)]
pub(super) fn add_up<C: Cpu, const N: usize>(
    cpu: C,
    block: &[Plane],
    offset: usize,
    probe: &Probe,
) -> Scores<[C::Word; 4]> {
    Scores {
        strikes: count(cpu, &load::<C, N>(cpu, block, offset, &probe.strikes)),
        matches: count(cpu, &load::<C, N>(cpu, block, offset, &probe.matches)),
    }
}

#[inline(always)]
pub(super) fn load<C: Cpu, const N: usize>(
    cpu: C,
    block: &[Plane],
    offset: usize,
    planes: &[u16; MAX_LENGTH],
) -> [C::Word; N] {
    let mut words = [cpu.splat(0); N];
    for (word, &plane) in words.iter_mut().zip(planes) {
        *word = cpu.load(&block[usize::from(plane)].0, offset);
    }
    words
}

/// Decodes the counts from 0 to `N`.
#[inline(always)]
pub(super) fn decode<C: Cpu, const N: usize>(cpu: C, counts: &Scores<[C::Word; 4]>) -> Decoded<C> {
    let mut decoded = [Scores { strikes: cpu.splat(0), matches: cpu.splat(0) }; MAX_LENGTH + 1];
    for (value, exactly) in decoded[..=N].iter_mut().enumerate() {
        exactly.strikes = equals(cpu, &counts.strikes, value);
        exactly.matches = equals(cpu, &counts.matches, value);
    }
    decoded
}

/// The counts that make up the feedback of a slot.
#[inline(always)]
pub(super) fn counts_of(slot: usize) -> Scores<usize> {
    Scores { strikes: FEEDBACK[slot].strikes().into(), matches: FEEDBACK[slot].matches().into() }
}

impl Scores<Plane> {
    pub const CLEAR: Self = Self { strikes: Plane::CLEAR, matches: Plane::CLEAR };

    #[inline(always)]
    pub fn store<C: Cpu>(&mut self, cpu: C, words: Scores<C::Word>, offset: usize) {
        cpu.store(words.strikes, &mut self.strikes.0, offset);
        cpu.store(words.matches, &mut self.matches.0, offset);
    }
}
