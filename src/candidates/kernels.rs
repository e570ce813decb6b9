//! Scoring one guess against every listed secret.

use alloc::vec;
use alloc::vec::Vec;

use super::cpu::{Cpu, on_cpu};
use super::partition::{ANSWERS, Partition, answer_count, slot};
use super::planes::{BLOCK, PRESENT, Plane, Planes, Probe, ROW, offsets};
use super::sliced::{count, equals, subtract, transpose};
use crate::code::Code;
use crate::feedback::Feedback;
use crate::rules::{Counting, Rules};

/// The bit-sliced scores of a word's worth of codes.
#[derive(Clone, Copy)]
pub(crate) struct Scores<C: Cpu> {
    pub strikes: [C::Word; 4],
    pub matches: [C::Word; 4],
}

impl<C: Cpu> Scores<C> {
    /// Reads the first `N` planes of each half of the probe.
    #[inline(always)]
    pub fn new<const N: usize>(cpu: C, block: &[Plane], offset: usize, probe: &Probe) -> Self {
        let strikes = count_planes::<C, N>(cpu, block, offset, &probe.strikes);
        Self { strikes, matches: count_planes::<C, N>(cpu, block, offset, &probe.matches) }
    }

    /// Where the strikes, and the matches, are exactly 0, 1 and so on to `N`.
    #[inline(always)]
    pub fn decode<const N: usize>(&self, cpu: C) -> Decoded<C> {
        let mut exactly = [[cpu.splat(0); 2]; Rules::MAX_LENGTH + 1];
        for (value, exactly) in exactly[..=N].iter_mut().enumerate() {
            *exactly = [equals(cpu, &self.strikes, value), equals(cpu, &self.matches, value)];
        }
        Decoded(exactly)
    }
}

/// Scores from which each answer takes one operation.
pub(crate) struct Decoded<C: Cpu>(pub [[C::Word; 2]; Rules::MAX_LENGTH + 1]);

impl<C: Cpu> Decoded<C> {
    /// Where the answer is that of this [`slot`].
    #[inline(always)]
    pub fn giving(&self, slot: usize) -> C::Word {
        let [strikes, matches] = SLOTS[slot];
        self.0[strikes][0] & self.0[matches][1]
    }
}

#[inline(always)]
pub(crate) fn count_planes<C: Cpu, const N: usize>(
    cpu: C,
    block: &[Plane],
    offset: usize,
    planes: &[u16; Rules::MAX_LENGTH],
) -> [C::Word; 4] {
    let mut terms = [cpu.splat(0); N];
    for (term, &plane) in terms.iter_mut().zip(planes) {
        *term = cpu.load(&block[usize::from(plane)].0, offset);
    }
    count(cpu, &terms)
}

/// The strikes and matches of each [`slot`]. One flat loop over this unrolls where two nested loops
/// would not.
pub(crate) const SLOTS: [[usize; 2]; ANSWERS] = {
    let (mut slots, mut strikes, mut matches) = ([[0; 2]; ANSWERS], 0, 0);
    while slot(strikes, matches) < ANSWERS {
        slots[slot(strikes, matches)] = [strikes, matches];
        (strikes, matches) =
            if strikes < matches { (strikes + 1, matches) } else { (0, matches + 1) };
    }
    slots
};

pub(super) fn score_into(
    planes: &Planes,
    guess: Code,
    counting: Counting,
    out: &mut Vec<Feedback>,
) {
    out.resize(planes.stride(), Feedback::OUT);
    let length = guess.length();
    on_cpu!(planes.level, cpu, length as N => {
        score_blocks::<_, N>(cpu, planes, &planes.probe::<N>(guess, counting), out);
    });
    out.truncate(planes.count);
}

#[inline(always)]
fn score_blocks<C: Cpu, const N: usize>(
    cpu: C,
    planes: &Planes,
    probe: &Probe,
    out: &mut [Feedback],
) {
    for (block, out) in planes.blocks().zip(out.as_chunks_mut::<BLOCK>().0) {
        for offset in offsets(cpu) {
            let Scores { strikes, matches } = Scores::new::<N>(cpu, block, offset, probe);
            let ([b0, b1, b2, b3], [s0, s1, s2, s3]) = (subtract(cpu, matches, strikes), strikes);
            let rows = transpose(cpu, [b0, b1, b2, b3, s0, s1, s2, s3]);
            for (row, &word) in rows.iter().enumerate() {
                let mut bytes = [0; ROW];
                cpu.store(word, &mut bytes, 0);
                let out = &mut out[row * ROW + offset..][..C::WIDTH];
                out.copy_from_slice(&bytes.map(Feedback)[..C::WIDTH]);
            }
        }
    }
}

#[inline]
pub(crate) fn partition(planes: &Planes, guess: Code, counting: Counting) -> Partition {
    let mut partition = Partition { sizes: [0; ANSWERS] };
    let length = guess.length();
    on_cpu!(planes.level, cpu, length as N => {
        let (probe, sizes) = (&planes.probe::<N>(guess, counting), &mut partition.sizes);
        count_answers::<_, N, { N + 1 }, { answer_count(N) / 2 }>(cpu, planes, probe, sizes);
    });
    partition
}

/// The constants after `N` size its arrays exactly, which keeps them in registers.
#[inline(always)]
fn count_answers<C: Cpu, const N: usize, const COUNTS: usize, const PAIRS: usize>(
    cpu: C,
    planes: &Planes,
    probe: &Probe,
    sizes: &mut [u32; ANSWERS],
) {
    // Two answers share a lane, 32 bits each, which halves the registers and the final sums. OUT is
    // whatever is left over, which keeps the padding out of it.
    let answers = answer_count(N);
    let mut totals = [cpu.splat(0); PAIRS];
    let mut decoded = [[Plane::CLEAR; 2]; COUNTS];
    for block in planes.blocks() {
        for offset in offsets(cpu) {
            let scores = Scores::new::<N>(cpu, block, offset, probe).decode::<N>(cpu);
            for (planes, &[strikes, matches]) in decoded.iter_mut().zip(&scores.0) {
                cpu.store(strikes, &mut planes[0].0, offset);
                cpu.store(matches, &mut planes[1].0, offset);
            }
        }
        for (pair, total) in totals.iter_mut().enumerate() {
            *total = *total + count_giving(cpu, &decoded, 2 * pair + 1);
            if 2 * pair + 2 < answers {
                *total = *total + (count_giving(cpu, &decoded, 2 * pair + 2) << 32);
            }
        }
    }
    let mut rest = planes.count as u32;
    for (pair, &total) in totals.iter().enumerate() {
        let total = cpu.sum(total);
        sizes[2 * pair + 1] = total as u32;
        if 2 * pair + 2 < answers {
            sizes[2 * pair + 2] = (total >> 32) as u32;
        }
        rest -= total as u32 + (total >> 32) as u32;
    }
    sizes[0] = rest;
}

/// Counts a whole plane at a go, so that narrow words get a loop that the compiler can widen.
#[inline(always)]
fn count_giving<C: Cpu>(cpu: C, decoded: &[[Plane; 2]], slot: usize) -> C::Word {
    let ([strikes, matches], mut count) = (SLOTS[slot], cpu.splat(0));
    for offset in offsets(cpu) {
        let strikes = cpu.load(&decoded[strikes][0].0, offset);
        count = count + cpu.count_ones(strikes & cpu.load(&decoded[matches][1].0, offset));
    }
    count
}

/// A plane for each block: the secrets that give this feedback.
pub(super) fn giving(planes: &Planes, guess: Code, counting: Counting, to: Feedback) -> Vec<Plane> {
    let mut keep = vec![Plane::CLEAR; planes.stride() / BLOCK];
    let length = guess.length();
    on_cpu!(planes.level, cpu, length as N => {
        let probe = planes.probe::<N>(guess, counting);
        for (block, keep) in planes.blocks().zip(&mut keep) {
            for offset in offsets(cpu) {
                let Scores { strikes, matches } = Scores::new::<N>(cpu, block, offset, &probe);
                let giving = equals(cpu, &strikes, to.strikes().into())
                    & equals(cpu, &matches, to.matches().into())
                    & cpu.load(&block[PRESENT].0, offset);
                cpu.store(giving, &mut keep.0, offset);
            }
        }
    });
    keep
}
