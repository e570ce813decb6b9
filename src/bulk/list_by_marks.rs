//! Marking one guess against every listed secret.

use alloc::vec::Vec;

use super::cpu::{Cpu, on_cpu};
use super::histogram::add_histogram;
use super::list::{CodeList, Selection};
use super::planes::{BLOCK, PLANE_BYTES, PRESENT, Plane, Probe, offsets};
use crate::code::MAX_LENGTH;
use crate::marks::{Mark, Marks};
use crate::rules::Counting;

/// How many marks fit in a byte as the digits of a number in base 3.
pub(super) const MARKS_A_BYTE: usize = 5;
const _: () = assert!(MAX_LENGTH <= 2 * MARKS_A_BYTE);

/// A guess, ready to be marked against blocks.
struct MarkProbe {
    probe: Probe,
    length: usize,
    /// For each position, the nearest earlier position that competes for the same symbol of the
    /// secret.
    previous: [Option<u8>; MAX_LENGTH],
}

/// Where one position of a guess is a strike, and where it is a strike or a ball.
#[derive(Clone, Copy)]
struct Marked<W> {
    strike: W,
    scored: W,
}

impl MarkProbe {
    fn new(list: &CodeList, guess: &[u8], counting: Counting) -> Self {
        let mut previous = [None; MAX_LENGTH];
        match counting {
            Counting::Multiset => {
                for (position, symbol) in guess.iter().enumerate() {
                    let found = guess[..position].iter().rposition(|other| other == symbol);
                    previous[position] = found.map(|earlier| earlier as u8);
                }
            }
            Counting::PerGuessSymbol | Counting::StrikesOnly => {}
        }
        let probe = list.layout.probe::<MAX_LENGTH>(guess.iter().copied(), counting);
        Self { probe, length: guess.len(), previous }
    }

    /// The probe assigns the secret's copies of a symbol to the guess from left to right. But
    /// strikes have priority. So where a later copy in the guess is a strike, each earlier copy
    /// scores only if the copy after it would have scored.
    #[inline(always)]
    fn mark<C: Cpu>(&self, cpu: C, block: &[Plane], offset: usize, marked: &mut [Marked<C::Word>]) {
        let planes = self.probe.strikes.iter().zip(&self.probe.matches);
        for (marked, (&strike, &scored)) in marked.iter_mut().zip(planes) {
            marked.strike = cpu.load(&block[usize::from(strike)].0, offset);
            marked.scored = cpu.load(&block[usize::from(scored)].0, offset);
        }
        for position in (0..marked.len()).rev() {
            let Marked { strike, mut scored } = marked[position];
            marked[position].scored = scored | strike;
            let mut copy = self.previous[position];
            while let Some(earlier) = copy.map(usize::from) {
                let before = marked[earlier].scored;
                marked[earlier].scored = (scored & strike) | (before & !strike);
                scored = before;
                copy = self.previous[earlier];
            }
        }
    }
}

impl CodeList {
    /// The secrets that give these marks.
    pub fn giving_marks(&self, guess: &[u8], counting: Counting, marks: Marks) -> Selection {
        let mut selection = Selection::none_of(self);
        if marks.length() == guess.len() {
            let probe = MarkProbe::new(self, guess, counting);
            on_cpu!(self.level, cpu => select(cpu, self, &probe, marks, &mut selection));
        }
        selection
    }

    /// How many secrets give the marks of each [number](Marks::number).
    pub fn partition_marked(&self, guess: &[u8], counting: Counting) -> Vec<u32> {
        let mut counter = KeyCounter::default();
        counter.count(self, guess, counting);
        counter.counts
    }
}

#[inline(always)]
fn select<C: Cpu>(
    cpu: C,
    list: &CodeList,
    probe: &MarkProbe,
    marks: Marks,
    selection: &mut Selection,
) {
    let mut marked = [Marked { strike: cpu.splat(0), scored: cpu.splat(0) }; MAX_LENGTH];
    let marked = &mut marked[..probe.length];
    for (block, selected) in list.blocks().zip(&mut selection.0) {
        for offset in offsets(cpu) {
            probe.mark(cpu, block, offset, marked);
            let mut giving = cpu.load(&block[PRESENT].0, offset);
            for (&Marked { strike, scored }, mark) in marked.iter().zip(marks) {
                giving = giving
                    & match mark {
                        Mark::Strike => strike,
                        Mark::Ball => scored & !strike,
                        Mark::Miss => !scored,
                    };
            }
            cpu.store(giving, &mut selected.0, offset);
        }
    }
}

/// Buffers for splitting a list by marks. There are 3<sup>n</sup> kinds, too many for a plane each,
/// so it gives each secret a key, the [number](Marks::number) of its marks, and counts the keys.
#[derive(Default)]
pub(super) struct KeyCounter {
    /// The count of each key. All are 0 between calls.
    counts: Vec<u32>,
    /// For each block, the keys of the first five marks, and of any others.
    low: Vec<[u8; BLOCK]>,
    high: Vec<[u8; BLOCK]>,
    sizes: Vec<u32>,
}

impl KeyCounter {
    /// Leaves in `counts` how many secrets give each key. Every guess must have the same length.
    fn count(&mut self, secrets: &CodeList, guess: &[u8], counting: Counting) {
        let Self { counts, low, high, .. } = self;
        counts.resize(3_usize.pow(guess.len() as u32).max(256), 0);
        low.resize(secrets.len().div_ceil(BLOCK), [0; BLOCK]);
        high.resize(low.len(), [0; BLOCK]);
        let probe = MarkProbe::new(secrets, guess, counting);
        on_cpu!(secrets.level, cpu => write_keys(cpu, secrets, &probe, low, high));

        let low = &low.as_flattened()[..secrets.len()];
        match counts.first_chunk_mut::<256>() {
            Some(counts) if guess.len() <= MARKS_A_BYTE && low.len() > BLOCK => {
                add_histogram([low].into_iter(), counts);
            }
            Some(counts) if guess.len() <= MARKS_A_BYTE => {
                // With eight keys at a time, the loop itself takes little of the time.
                let (groups, rest) = low.as_chunks::<8>();
                let mut add = |&key: &u8| counts[usize::from(key)] += 1;
                for group in groups {
                    group.iter().for_each(&mut add);
                }
                rest.iter().for_each(add);
            }
            _ => keys(low, high, guess.len()).for_each(|key| counts[key] += 1),
        }
    }

    /// The size of the win, and then of each other part that is not empty, for a guess of the
    /// secrets' length.
    pub fn split(&mut self, secrets: &CodeList, guess: &[u8], counting: Counting) -> &[u32] {
        self.count(secrets, guess, counting);
        let Self { counts, low, high, sizes } = self;
        let win = 3_usize.pow(guess.len() as u32) - 1;
        sizes.resize(win.min(secrets.len()) + 2, 0);
        let (sizes, counts) = (&mut sizes[..], &mut counts[..=win]);
        sizes[0] = core::mem::take(&mut counts[win]);
        let mut parts = 1;
        // To avoid a branch, always write the size. If it is 0, the next size overwrites it.
        let collect = |key: usize| {
            let size = core::mem::take(&mut counts[key]);
            sizes[parts] = size;
            parts += usize::from(size > 0);
        };
        if win < secrets.len() {
            (0..win).for_each(collect);
        } else {
            keys(&low.as_flattened()[..secrets.len()], high, guess.len()).for_each(collect);
        }
        &sizes[..parts]
    }
}

/// Joins the two bytes of each key.
fn keys(low: &[u8], high: &[[u8; BLOCK]], length: usize) -> impl Iterator<Item = usize> {
    let scale = 3_usize.pow(length.saturating_sub(MARKS_A_BYTE) as u32);
    let key = move |(&low, &high): (&u8, &u8)| usize::from(low) * scale + usize::from(high);
    low.iter().zip(high.as_flattened()).map(key)
}

#[inline(always)]
fn write_keys<C: Cpu>(
    cpu: C,
    list: &CodeList,
    probe: &MarkProbe,
    low: &mut [[u8; BLOCK]],
    high: &mut [[u8; BLOCK]],
) {
    let mut marked = [Marked { strike: cpu.splat(0), scored: cpu.splat(0) }; MAX_LENGTH];
    let marked = &mut marked[..probe.length];
    for ((block, low), high) in list.blocks().zip(low).zip(high) {
        for offset in offsets(cpu) {
            probe.mark(cpu, block, offset, marked);
            for (marked, keys) in marked.chunks(MARKS_A_BYTE).zip([&mut *low, &mut *high]) {
                let ones = cpu.splat(u64::from_le_bytes([1; 8]));
                let mut rows = [cpu.splat(0); 8];
                for &Marked { mut strike, mut scored } in marked {
                    for key in &mut rows {
                        *key = *key + *key + *key + (strike & ones) + (scored & ones);
                        strike = strike >> 1;
                        scored = scored >> 1;
                    }
                }
                for (row, &key) in rows.iter().enumerate() {
                    cpu.store(key, keys, row * PLANE_BYTES + offset);
                }
            }
        }
    }
}
