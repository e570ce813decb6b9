//! Skipping the guesses that cannot make enough parts to matter.
//!
//! A cap is an upper bound on the number of parts that a guess makes. The number of parts that a
//! guess makes of all the secrets is a cap for every subset. A list of guesses is sorted by that
//! cap, so a sweep can stop at the first guess whose cap is too low to matter. With marks, each set
//! also gets its own caps, which are lower. Then only the guesses with the highest of those caps
//! are counted.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Add;

use crate::bulk::{PartCounts, Sweep};
use crate::code::Code;
use crate::solve::common::{Meter, SolveError};

/// The best that any guess does on a set.
#[derive(Clone, Copy, Default)]
pub(super) struct Most {
    /// No guess has more parts than this, not counting the win.
    pub parts: u16,
    /// The most [turns that a guess saves](turns_saved).
    pub turns_saved: u16,
}

impl Most {
    pub fn add<T: Copy + Default + Ord + Add<Output = T> + Into<u16>>(
        &mut self,
        counts: &PartCounts<'_, T>,
    ) {
        self.turns_saved =
            self.turns_saved.max(turns_saved(counts).fold(T::default(), T::max).into());
        self.parts = self.parts.max(counts.parts.iter().copied().fold(T::default(), T::max).into());
    }

    /// Adds the guesses of a sweep, whose caps are in descending order, until none can save more.
    /// Returns how many guesses it counted.
    pub fn add_capped<S: Sweep>(
        &mut self,
        sweep: &mut S,
        caps: &[u16],
        secrets: usize,
        meter: &mut Meter<'_>,
    ) -> Result<usize, SolveError> {
        let mut done = 0;
        while let Some(cap) = caps.get(done).map(|&cap| cap.min(secrets as u16)) {
            if cap <= self.turns_saved {
                self.parts = self.parts.max(cap);
                break;
            }
            self.add(&next_batch(sweep, &mut done, caps.len(), secrets, meter)?);
        }
        Ok(done)
    }
}

/// Counts the parts of the guesses from `done` on, and moves `done` past them.
pub(super) fn next_batch<'s, S: Sweep>(
    sweep: &'s mut S,
    done: &mut usize,
    count: usize,
    secrets: usize,
    meter: &mut Meter<'_>,
) -> Result<PartCounts<'s, S::Count>, SolveError> {
    let counts = sweep.count_parts(*done..count);
    *done += counts.parts.len();
    meter.sweep(counts.parts.len(), secrets)?;
    Ok(counts)
}

/// The guesses whose two caps are above `useless`, with the lower cap of each, sorted by it.
pub(super) fn highest_first(
    own: &[u16],
    listed: &[u16],
    guesses: &[Code],
    useless: u16,
) -> (Vec<u16>, Vec<Code>) {
    // To avoid a branch, always write the index. If it is not wanted, the next index overwrites it.
    let cap = |index: usize| own[index].min(listed[index]);
    let mut wanted = vec![0_u32; own.len() + 1];
    let mut count = 0;
    for (index, &cap) in own.iter().enumerate() {
        wanted[count] = index as u32;
        count += usize::from(cap > useless);
    }
    let wanted = wanted[..count].iter().map(|&index| index as usize);

    // A counting sort.
    let mut starts = vec![0_usize; usize::from(listed[0]) + 1];
    wanted.clone().for_each(|index| starts[usize::from(cap(index))] += 1);
    let mut start = 0;
    for slot in starts.iter_mut().rev() {
        start += core::mem::replace(slot, start);
    }
    let mut sorted = (vec![0; count], vec![Code::EMPTY; count]);
    for index in wanted {
        let next = &mut starts[usize::from(cap(index))];
        (sorted.0[*next], sorted.1[*next]) = (cap(index), guesses[index]);
        *next += 1;
    }
    sorted
}

/// How many turns each guess can save, compared with 3 turns for each secret.
///
/// The guess itself costs 1 turn for each secret. After it, a part of `n` secrets costs at least
/// `2n - 1`, and the win costs nothing. So the total is at least 3 for each secret, minus 1 for
/// each part, minus 2 if the guess can win.
#[inline]
pub(super) fn turns_saved<T: Copy + Add<Output = T>>(
    counts: &PartCounts<'_, T>,
) -> impl Iterator<Item = T> {
    counts.parts.iter().zip(counts.wins).map(|(&parts, &wins)| parts + wins + wins)
}
