//! Splitting one set of secrets by many guesses, whatever the kind of answer.

use alloc::vec::Vec;
use core::ops::{Add, Range};

use super::part_sizes::PartSizes;
use crate::code::Code;
use crate::rules::Rules;

/// The maximum number of guesses that the solver sweeps.
pub(crate) const SWEEP_LIMIT: u64 = 1 << 20;

/// Legal guesses and secrets, laid out for the kernels. Either can be replaced without the other.
///
/// A sweep works in batches of a size that it chooses. It takes a range of guesses and gives
/// results for the first batch of them. The range must start at 0, or where a batch ended.
///
/// Each batch says how much work it took. The unit is one short code scored against another by the
/// fastest kernels, which takes about an eighth of a nanosecond. The amounts are fitted to measured
/// times, and are the same on every machine.
pub(crate) trait Sweep: Send {
    /// A type that holds any number of parts, plus 2.
    type Count: Copy + Default + Ord + Add<Output = Self::Count> + Into<u16>;
    /// If a set has at most this many secrets for each part, the search uses the fast
    /// [`count_parts`](Self::count_parts). For larger sets, the extra detail from
    /// [`split`](Self::split) is worth its time.
    const FEW_SECRETS_A_PART: usize;

    /// The work of [`count_parts`](Self::count_parts) for one guess and this many secrets.
    fn work_to_count(length: usize, secrets: usize) -> u64;
    /// The same for [`split`](Self::split).
    fn work_to_split(length: usize, secrets: usize) -> u64;
    /// A sweep with no guesses and no secrets yet.
    fn new(rules: Rules) -> Self;
    fn set_guesses(&mut self, guesses: Vec<Code>);
    fn guesses(&self) -> &[Code];
    fn set_secrets(&mut self, secrets: &[Code]);
    /// The size of each part into which each guess of a batch splits the secrets.
    fn split(&mut self, guesses: Range<usize>) -> PartSizes<'_>;
    /// The number of those parts, which is several times quicker to find. There must be at most
    /// 2<sup>15</sup> secrets.
    fn count_parts(&mut self, guesses: Range<usize>) -> PartCounts<'_, Self::Count>;
    /// For each of the first `count` guesses, a number that its parts cannot exceed, or 255 if
    /// none is known. `None` if there is no way to find those much more quickly than by counting.
    fn cap_parts(&mut self, _count: usize) -> Option<Vec<u8>> {
        None
    }
}

/// For each guess of a batch, how many parts it splits the secrets into.
pub(crate) struct PartCounts<'a, T> {
    /// The number of parts, not counting the win.
    pub parts: &'a [T],
    /// 1 if the guess is one of the secrets, or else 0.
    pub wins: &'a [T],
    pub work: u64,
}
