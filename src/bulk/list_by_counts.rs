//! Scoring one guess against every listed secret.

use alloc::vec::Vec;

use super::cpu::{Cpu, on_cpu};
use super::list::{CodeList, Selection};
use super::planes::{BLOCK, PLANE_BYTES, PRESENT, Plane, Probe, offsets};
use super::scores::{Scores, add_up, counts_of, decode};
use super::sliced::{equals, subtract, transpose};
use super::slots::{SLOTS, slot_count};
use crate::code::MAX_LENGTH;
use crate::feedback::Feedback;
use crate::rules::Counting;

impl CodeList {
    /// Replaces the contents of `out` with each secret's feedback.
    pub fn score_into(&self, guess: &[u8], counting: Counting, out: &mut Vec<Feedback>) {
        out.resize(self.stride(), Feedback::OUT);
        on_cpu!(self.level, cpu, guess.len() => N => {
            let probe = self.layout.probe::<N>(guess.iter().copied(), counting);
            score_blocks::<_, N>(cpu, self, &probe, out);
        });
        out.truncate(self.len());
    }

    /// Counts the secrets that give the feedback of each slot. `sizes` starts at 0.
    pub fn partition(&self, guess: &[u8], counting: Counting, sizes: &mut [u32; SLOTS]) {
        on_cpu!(self.level, cpu, guess.len() => N => {
            let probe = self.layout.probe::<N>(guess.iter().copied(), counting);
            count_slots::<_, N, { N + 1 }, { slot_count(N) / 2 }>(cpu, self, &probe, sizes);
        });
    }

    /// The secrets that give this feedback.
    pub fn giving(&self, guess: &[u8], counting: Counting, feedback: Feedback) -> Selection {
        const SHORT: usize = 5;
        let probe = self.layout.probe::<MAX_LENGTH>(guess.iter().copied(), counting);
        let mut selection = Selection::none_of(self);
        // Compacting the selection takes far longer than this, so two lengths are enough.
        let into = &mut selection;
        if guess.len() <= SHORT {
            on_cpu!(self.level, cpu => select::<_, SHORT>(cpu, self, &probe, feedback, into));
        } else {
            on_cpu!(self.level, cpu => select::<_, MAX_LENGTH>(cpu, self, &probe, feedback, into));
        }
        selection
    }
}

#[inline(always)]
fn score_blocks<C: Cpu, const N: usize>(
    cpu: C,
    list: &CodeList,
    probe: &Probe,
    out: &mut [Feedback],
) {
    for (block, out) in list.blocks().zip(out.as_chunks_mut::<BLOCK>().0) {
        for offset in offsets(cpu) {
            let Scores { strikes, matches } = add_up::<C, N>(cpu, block, offset, probe);
            let [b0, b1, b2, b3] = subtract(cpu, matches, strikes);
            let [s0, s1, s2, s3] = strikes;
            let rows = transpose(cpu, [b0, b1, b2, b3, s0, s1, s2, s3]);
            for (row, &word) in rows.iter().enumerate() {
                let mut bytes = [0; PLANE_BYTES];
                cpu.store(word, &mut bytes, 0);
                let out = &mut out[row * PLANE_BYTES + offset..][..C::WIDTH];
                out.copy_from_slice(&bytes.map(Feedback)[..C::WIDTH]);
            }
        }
    }
}

/// The constants after `N` give the arrays their exact sizes, so that the compiler keeps them in
/// registers.
#[inline(always)]
fn count_slots<C: Cpu, const N: usize, const COUNTS: usize, const PAIRS: usize>(
    cpu: C,
    list: &CodeList,
    probe: &Probe,
    sizes: &mut [u32; SLOTS],
) {
    // Two slots share a lane, 32 bits each, which halves the registers and the final sums. The
    // count of OUT is found by subtraction, so that the padding is not counted in it.
    let slots = slot_count(N);
    let mut totals = [cpu.splat(0); PAIRS];
    let mut decoded = [Scores::CLEAR; COUNTS];
    for block in list.blocks() {
        for offset in offsets(cpu) {
            let words = decode::<C, N>(cpu, &add_up::<C, N>(cpu, block, offset, probe));
            for (planes, &words) in decoded.iter_mut().zip(&words) {
                planes.store(cpu, words, offset);
            }
        }
        for (pair, total) in totals.iter_mut().enumerate() {
            *total = *total + count_slot(cpu, &decoded, 2 * pair + 1);
            if 2 * pair + 2 < slots {
                *total = *total + (count_slot(cpu, &decoded, 2 * pair + 2) << 32);
            }
        }
    }
    let mut rest = list.len() as u32;
    for (pair, &total) in totals.iter().enumerate() {
        let total = cpu.sum(total);
        sizes[2 * pair + 1] = total as u32;
        if 2 * pair + 2 < slots {
            sizes[2 * pair + 2] = (total >> 32) as u32;
        }
        rest -= total as u32 + (total >> 32) as u32;
    }
    sizes[0] = rest;
}

/// Counts a whole plane at once, so that narrow words get a loop that the compiler can widen.
#[inline(always)]
fn count_slot<C: Cpu>(cpu: C, decoded: &[Scores<Plane>], slot: usize) -> C::Word {
    let wanted = counts_of(slot);
    let mut count = cpu.splat(0);
    for offset in offsets(cpu) {
        let strikes = cpu.load(&decoded[wanted.strikes].strikes.0, offset);
        let matches = cpu.load(&decoded[wanted.matches].matches.0, offset);
        count = count + cpu.count_ones(strikes & matches);
    }
    count
}

#[inline(always)]
fn select<C: Cpu, const N: usize>(
    cpu: C,
    list: &CodeList,
    probe: &Probe,
    feedback: Feedback,
    selection: &mut Selection,
) {
    for (block, selected) in list.blocks().zip(&mut selection.0) {
        for offset in offsets(cpu) {
            let Scores { strikes, matches } = add_up::<C, N>(cpu, block, offset, probe);
            let giving = equals(cpu, &strikes, feedback.strikes().into())
                & equals(cpu, &matches, feedback.matches().into())
                & cpu.load(&block[PRESENT].0, offset);
            cpu.store(giving, &mut selected.0, offset);
        }
    }
}
