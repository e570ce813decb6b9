//! The state of a set while the search tries its guesses.

use alloc::vec::Vec;

use super::bounds::{Bounded, CostBound};
use super::canonical::Set;
use super::equivalent_guesses::EquivalentGuesses;
use super::own_answers::OwnAnswers;
use crate::code::Code;
use crate::secret::Secret;
use crate::solve::common::Span;

/// A set whose guesses are being tried.
pub(super) struct Trial<'a> {
    pub set: &'a Set,
    /// The secrets, in the order of the set.
    pub secrets: Vec<Secret>,
    /// Only in a game that plays only the candidates, and only for a small set.
    pub own_answers: Option<OwnAnswers>,
    pub turns: u32,
    /// What was known before any guess was tried.
    pub floor: CostBound,
    /// The best guess so far and its cost, or no guess and the limit.
    pub best: CostBound,
    /// Computed when a second guess must be tried.
    pub equivalents: Option<EquivalentGuesses>,
    pub first_tried: Option<Code>,
}

impl Trial<'_> {
    /// Whether neither this guess nor any after it can cost less than `limit`.
    pub fn is_settled_before(&self, next: Bounded, limit: u32) -> bool {
        self.floor.cost.max(next.bound) >= limit
    }
}

/// Divides some progress among `count` guesses.
#[derive(Clone, Copy)]
pub(super) struct Spans {
    pub whole: Span,
    pub count: usize,
    /// Whether the equivalent guesses were removed, so that each of the others takes time.
    pub is_thinned: bool,
}

impl Spans {
    pub fn of(mut self, index: usize) -> Span {
        // The first guesses are the best ones, and take the longest to rule out.
        let curve = |count: usize| ((count as u64) << 24).isqrt() as usize;
        let done = |count| if self.is_thinned { curve(count) } else { count };
        let (start, end, all) = (done(index), done(index + 1), done(self.count));
        self.whole.take(start, all);
        self.whole.take(end - start, all - start)
    }
}
