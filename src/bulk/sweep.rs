//! Splitting one set of secrets by many guesses, whatever the kind of answer.

use alloc::vec::Vec;
use core::ops::Range;

use super::part_sizes::PartSizes;
use crate::code::Code;
use crate::rules::Rules;

/// The most guesses that the solver sweeps.
pub(crate) const SWEEP_LIMIT: u64 = 1 << 20;

/// Legal guesses and secrets, laid out for the kernels. Either can be replaced without the other.
///
/// A sweep works in batches of a size that it chooses. It takes a range of guesses and gives
/// results for the first batch of them. The range must start at 0, or where a batch ended.
pub(crate) trait Sweep {
    /// A sweep with no guesses and no secrets yet.
    fn new(rules: Rules) -> Self;
    fn set_guesses(&mut self, guesses: Vec<Code>);
    fn guesses(&self) -> &[Code];
    fn set_secrets(&mut self, secrets: &[Code]);
    /// The size of each part into which each guess of a batch splits the secrets.
    fn split(&mut self, guesses: Range<usize>) -> PartSizes<'_>;
}

/// For each guess of a batch, how many parts it splits the secrets into.
pub(crate) struct PartCounts<'a> {
    /// The number of parts besides the win.
    pub parts: &'a [u8],
    /// 1 if the guess is one of the secrets, or else 0.
    pub wins: &'a [u8],
}
