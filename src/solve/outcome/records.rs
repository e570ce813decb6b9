//! What the search has learned about each set, in bounded space.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::arena::Bound;
use super::cost::Cost;

/// When the records take more than this, all of them are forgotten. That costs time, but no result.
const MOST_BYTES: usize = 64 << 20;
/// What a record takes besides the words of its key, in a map whose nodes are half full.
const RECORD_BYTES: usize = 160;

/// What is known about the cost of one set.
#[derive(Clone, Copy)]
pub(super) struct Record {
    /// It is proven that no plan costs less.
    pub floor: Cost,
    pub branching: u16,
    /// Whether the floor and the branching include a [survey](super::Arena::survey).
    pub is_surveyed: bool,
    /// The cost of the best plan that was found, or [`Cost::INFINITE`].
    pub plan: Cost,
    /// The width of the last search of the set, which found no plan that costs less than `unbeaten`.
    pub width: usize,
    pub unbeaten: Cost,
}

impl Record {
    /// What follows from the size of a set alone.
    pub fn new(secrets: usize, branching: u16, turns: u32) -> Self {
        let floor = Cost::of_perfect_tree(secrets, branching, turns);
        let plan = if secrets <= 2 || turns <= 1 { floor } else { Cost::INFINITE };
        Self { floor, branching, is_surveyed: false, plan, width: 0, unbeaten: floor }
    }

    pub fn is_proven(self) -> bool {
        self.floor == self.plan
    }

    /// The least that a search of this width can be expected to reach.
    pub fn hope(self, width: usize) -> Cost {
        if width <= self.width { self.unbeaten.clamp(self.floor, self.plan) } else { self.floor }
    }

    /// Takes what a later search has stored. A better plan or floor of its own stays, because the search
    /// that found it may have been stopped before it could store it.
    pub fn merge(&mut self, stored: Self) {
        *self = Self {
            floor: self.floor.max(stored.floor),
            plan: self.plan.min(stored.plan),
            ..stored
        };
    }

    pub fn add<G>(&mut self, bound: &Bound<G>) {
        self.floor = self.floor.max(bound.cost);
        self.branching = self.branching.min(bound.branching);
        if bound.guess.is_some() {
            self.plan = bound.cost;
        }
    }
}

#[derive(Default)]
pub(super) struct Records {
    records: BTreeMap<Vec<u64>, Record>,
    bytes: usize,
}

impl Records {
    pub fn get(&self, key: &[u64]) -> Option<Record> {
        self.records.get(key).copied()
    }

    pub fn put(&mut self, key: &[u64], record: Record) {
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
        if self.records.insert(key.into(), record).is_none() {
            self.bytes += RECORD_BYTES + size_of_val(key);
        }
    }
}

#[cfg(test)]
#[path = "../../../tests/internal/records.rs"]
mod tests;
