//! Skipping the guesses that cannot make enough parts to matter.
//!
//! A cap is an upper bound on the number of parts that a guess makes. The number of parts that a
//! guess makes of all the secrets is a cap for every subset. A list of guesses is sorted by that
//! cap, so a sweep can stop at the first guess whose cap is too low to matter. With marks, each set
//! also gets its own caps, which are lower. Then only the few guesses that pass those are counted.

use core::ops::Add;

use crate::bulk::{BLOCK, PartCounts, Sweep};
use crate::code::Code;
use crate::solve::common::{Meter, SolveError};

/// How many hopeful guesses are counted together. It fills a batch of the kernels.
const RUN: usize = BLOCK;
/// How many caps are tested together.
const CHUNK: usize = 16;

/// What gives a guess its score. Either way, a guess that cannot win scores 1 for each part.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// The [turns that it saves](turns_saved).
    TurnsSaved,
    /// The answers that it can get, including the win. With two turns left, each of them wins a game.
    Answers,
}

/// The best that any guess does on a set.
#[derive(Clone, Copy)]
pub(super) struct Most {
    goal: Goal,
    /// No guess has more parts than this, not counting the win.
    pub parts: u16,
    /// The highest score.
    pub score: u16,
    /// The highest score of a guess that can win. It is found only for [`Goal::Answers`].
    pub winner_score: u16,
}

impl Most {
    pub fn new(goal: Goal) -> Self {
        Self { goal, parts: 0, score: 0, winner_score: 0 }
    }

    pub fn add<T: Copy + Default + Ord + Add<Output = T> + Into<u16>>(
        &mut self,
        counts: &PartCounts<'_, T>,
    ) {
        let (none, each) = (T::default(), counts.parts.iter().zip(counts.wins));
        let (mut most_parts, mut best) = (none, none);
        match self.goal {
            Goal::TurnsSaved => {
                for (&parts, saved) in counts.parts.iter().zip(turns_saved(counts)) {
                    (most_parts, best) = (most_parts.max(parts), best.max(saved));
                }
            }
            Goal::Answers => {
                for (&parts, &wins) in each {
                    most_parts = most_parts.max(parts);
                    best = best.max(if wins == none { none } else { parts + wins });
                }
                self.winner_score = self.winner_score.max(best.into());
            }
        }
        self.parts = self.parts.max(most_parts.into());
        self.score = self.score.max(best.max(most_parts).into());
    }

    /// Adds the guesses of a sweep, whose caps are in descending order, until none can score more.
    pub fn add_capped<S: Sweep>(
        &mut self,
        sweep: &mut S,
        caps: &[u16],
        secrets: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        let mut done = 0;
        while let Some(cap) = caps.get(done).map(|&cap| cap.min(secrets as u16)) {
            if cap <= self.score {
                self.parts = self.parts.max(cap);
                break;
            }
            self.add(&next_batch(sweep, &mut done, caps.len(), meter)?);
        }
        Ok(())
    }

    /// Adds those guesses whose cap is above the highest score so far. They are copied into
    /// `sweep` in small runs, because each run can raise that number for the next. Returns how many
    /// guesses it counted.
    pub fn add_hopeful<S: Sweep>(
        &mut self,
        sweep: &mut S,
        guesses: &[Code],
        caps: &[u8],
        meter: &mut Meter<'_>,
    ) -> Result<usize, SolveError> {
        // The guesses that are left out have no more parts than one that was counted, or than this.
        self.parts = self.parts.max(self.score);
        let mut chunks = guesses.chunks(CHUNK).zip(caps.chunks(CHUNK));
        let mut hopeful = [Code::EMPTY; RUN + CHUNK];
        let (mut waiting, mut counted) = (0, 0);
        while chunks.len() > 0 || waiting > 0 {
            let useless = self.score.min(u16::from(u8::MAX - 1)) as u8;
            while waiting < RUN
                && let Some((guesses, caps)) = chunks.next()
            {
                #[expect(
                    clippy::needless_bitwise_bool,
                    reason = "one vector tests the whole chunk"
                )]
                if caps.iter().fold(false, |any, &cap| any | (cap > useless)) {
                    // To avoid a branch, always write the guess. The next one may replace it.
                    for (&guess, &cap) in guesses.iter().zip(caps) {
                        hopeful[waiting] = guess;
                        waiting += usize::from(cap > useless);
                    }
                }
            }
            let count = waiting.min(RUN);
            sweep.set_guesses(hopeful[..count].to_vec());
            hopeful.copy_within(count..waiting, 0);
            count_first(sweep, count, meter, |counts| self.add(counts))?;
            (waiting, counted) = (waiting - count, counted + count);
        }
        Ok(counted)
    }
}

/// Gives `take` the parts of the first `count` guesses of a sweep, a batch at a time.
pub(super) fn count_first<S: Sweep>(
    sweep: &mut S,
    count: usize,
    meter: &mut Meter<'_>,
    mut take: impl FnMut(&PartCounts<'_, S::Count>),
) -> Result<(), SolveError> {
    let mut done = 0;
    while done < count {
        take(&next_batch(sweep, &mut done, count, meter)?);
    }
    Ok(())
}

/// Counts the parts of the guesses from `done` on, and moves `done` past them.
fn next_batch<'s, S: Sweep>(
    sweep: &'s mut S,
    done: &mut usize,
    count: usize,
    meter: &mut Meter<'_>,
) -> Result<PartCounts<'s, S::Count>, SolveError> {
    let counts = sweep.count_parts(*done..count);
    *done += counts.parts.len();
    meter.spend(counts.work)?;
    Ok(counts)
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

#[cfg(test)]
#[path = "../../../../tests/internal/caps.rs"]
mod tests;
