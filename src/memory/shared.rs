//! The memory of a build with `std`.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::any::Any;
use core::iter;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::Found;

const MOST_BYTES: usize = 32 << 20;
/// What an entry takes besides its key and its finding, in a map whose nodes are half full. It includes
/// the counts of the `Arc`, and the allocator's own headers.
const ENTRY_BYTES: usize = 192;
/// The first word of the key of a [list's number](Memory::number_of). No other key starts with it.
const LIST: u64 = u64::MAX;

/// An `OnceLock<T>`. The first thread that asks fills it, and others with the same question wait there.
type Slot = Arc<dyn Any + Send + Sync>;

pub(crate) struct Memory {
    /// It is locked only to find or to add an entry, and never during a search.
    entries: Mutex<Entries>,
}

struct Entries {
    by_key: BTreeMap<Vec<u64>, Entry>,
    bytes: usize,
    most_bytes: usize,
    /// How many lists have been given a number.
    lists: u64,
}

struct Entry {
    slot: Slot,
    bytes: usize,
    /// The work that the finding took, or `None` while it is being found.
    work: Option<u64>,
    /// How often it was asked for. This is halved each time that the memory is full.
    uses: u32,
}

impl Entry {
    /// The work that it has saved lately, for each byte that it takes.
    fn worth(&self) -> u64 {
        let saved = |work: u64| work.saturating_mul(self.uses.into()) / self.bytes as u64;
        self.work.map_or(u64::MAX, saved)
    }
}

impl Default for Memory {
    fn default() -> Self {
        Self::with_limit(MOST_BYTES)
    }
}

impl Memory {
    pub fn with_limit(most_bytes: usize) -> Self {
        let entries = Entries { by_key: BTreeMap::new(), bytes: 0, most_bytes, lists: 0 };
        Self { entries: Mutex::new(entries) }
    }

    /// The finding for a key, from the memory or else from `find`. Each key must always be used with
    /// the same type. If `find` panics, the next caller tries again.
    pub fn recall<T>(&self, key: Vec<u64>, find: impl FnOnce() -> Found<T>) -> T
    where
        T: Copy + Send + Sync + 'static,
    {
        let slot = self.lock().slot(&key, || Arc::new(OnceLock::<T>::new()));
        let slot: &OnceLock<T> = slot.downcast_ref().expect("each key has one type");
        *slot.get_or_init(move || {
            let Found { finding, work } = find();
            if let Some(entry) = self.lock().by_key.get_mut(&key) {
                entry.work = Some(work);
            }
            finding
        })
    }

    /// A number that stands for a long list, so that each key need not hold the list. No two lists ever
    /// get the same number. A list that was dropped gets a new one.
    pub fn number_of(&self, list: impl Iterator<Item = u64>) -> u64 {
        /// All the findings for a list are lost with its number, so it counts as a long search.
        const WORK_OF_A_LIST: u64 = 1 << 40;
        self.recall(iter::once(LIST).chain(list).collect(), || {
            let mut entries = self.lock();
            entries.lists += 1;
            Found { finding: entries.lists, work: WORK_OF_A_LIST }
        })
    }

    fn lock(&self) -> MutexGuard<'_, Entries> {
        // Whatever a panic interrupts, each entry that is left is still true.
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Entries {
    /// The slot of a key, which is added if it is new. A key that is too long gets a slot that is not kept.
    fn slot(&mut self, key: &[u64], new_slot: fn() -> Slot) -> Slot {
        if let Some(entry) = self.by_key.get_mut(key) {
            entry.uses = entry.uses.saturating_add(1);
            return entry.slot.clone();
        }
        let slot = new_slot();
        let bytes = ENTRY_BYTES + size_of_val(key) + size_of_val(&*slot);
        if bytes <= self.most_bytes / 2 {
            if self.bytes + bytes > self.most_bytes {
                self.keep_the_better_half();
            }
            self.bytes += bytes;
            self.by_key
                .insert(key.into(), Entry { slot: slot.clone(), bytes, work: None, uses: 1 });
        }
        slot
    }

    /// Keeps the entries that are worth the most, in at most half of the space.
    fn keep_the_better_half(&mut self) {
        // The entries are put in classes by the number of bits in their worth.
        let class = |entry: &Entry| (u64::BITS - entry.worth().leading_zeros()) as usize;
        let mut kept_bytes = [0; u64::BITS as usize + 1];
        self.by_key.values().for_each(|entry| kept_bytes[class(entry)] += entry.bytes);
        let mut room = self.most_bytes / 2;
        for bytes in kept_bytes.iter_mut().rev() {
            *bytes = room.min(*bytes);
            room -= *bytes;
        }
        self.bytes = 0;
        self.by_key.retain(|_, entry| {
            let room = &mut kept_bytes[class(entry)];
            let Some(rest) = room.checked_sub(entry.bytes) else { return false };
            (*room, entry.uses) = (rest, entry.uses.div_ceil(2));
            self.bytes += entry.bytes;
            true
        });
    }
}

#[cfg(test)]
#[path = "../../tests/internal/memory.rs"]
mod tests;
