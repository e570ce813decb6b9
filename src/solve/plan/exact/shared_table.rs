//! The table, divided into shards so that threads seldom wait for each other.

use alloc::vec::Vec;
#[cfg(not(feature = "std"))]
use core::cell::RefCell as Lock;
use core::ops::DerefMut;
#[cfg(feature = "std")]
use std::sync::{Mutex as Lock, PoisonError};

use super::bounds::CostBound;
use super::table::{Key, TranspositionTable};
use crate::solve::common::{Meter, SolveError};

/// How many shards there are if there are several threads.
const SHARDS: usize = 64;

/// The alignment keeps two locks out of one cache line.
#[repr(align(128))]
struct Shard(Lock<TranspositionTable>);

pub(super) struct SharedTable(Vec<Shard>);

impl SharedTable {
    pub fn new(bytes: usize, threads: usize) -> Self {
        let count = if threads == 1 { 1 } else { SHARDS };
        Self((0..count).map(|_| Shard(Lock::new(TranspositionTable::new(bytes / count)))).collect())
    }

    pub fn get(&self, key: &Key) -> Option<CostBound> {
        self.shard(key).get(key)
    }

    /// Stores a bound, unless a better one is there. `work` is how much work it took to find.
    pub fn put(
        &self,
        key: &Key,
        bound: CostBound,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        // Stopping in the middle would leave a broken shard for the other threads to read. A shard
        // is small, so making room in it never takes long.
        if self.0.len() > 1 {
            return self.shard(key).put(key, bound, work, &mut Meter::unwatched());
        }
        self.shard(key).put(key, bound, work, meter)
    }

    fn shard(&self, key: &Key) -> impl DerefMut<Target = TranspositionTable> {
        let Shard(lock) = &self.0[key.shard(self.0.len())];
        #[cfg(feature = "std")]
        return lock.lock().unwrap_or_else(PoisonError::into_inner);
        #[cfg(not(feature = "std"))]
        return lock.borrow_mut();
    }
}
