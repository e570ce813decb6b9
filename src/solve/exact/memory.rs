//! What the search has learned about each set, in bounded space.

use alloc::vec;
use alloc::vec::Vec;

use super::sets::{Id, Known};
use crate::code::Code;

/// The most slots, 24 bytes each, and the most secrets in all their sets, 2 bytes each.
const MAX_SLOTS: usize = 1 << 21;
const MAX_IDS: usize = 1 << 24;

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    /// Where the set lies in `ids`.
    start: u32,
    length: u16,
    turns: u16,
    cost: u32,
    /// Empty for none.
    guess: Code,
}

const FREE: Slot = Slot { hash: 0, start: 0, length: 0, turns: 0, cost: 0, guess: Code::EMPTY };

/// A hash table from a set and its turn limit. Whole sets are compared, so a clash of hashes cannot
/// give a wrong bound. When it is full it starts afresh, which costs time but never exactness.
pub(super) struct Memory {
    /// A power of two of them, at most three quarters used.
    slots: Vec<Slot>,
    used: usize,
    ids: Vec<Id>,
}

impl Memory {
    pub fn new() -> Self {
        Self { slots: vec![FREE; 256], used: 0, ids: Vec::new() }
    }

    pub fn get(&self, set: &[Id], turns: u32) -> Option<Known> {
        let Slot { length, cost, guess, .. } =
            self.slots[self.find(hash(set), set, usable(set, turns))];
        (length > 0).then_some(Known { cost, guess: (guess != Code::EMPTY).then_some(guess) })
    }

    pub fn put(&mut self, set: &[Id], turns: u32, known: Known) {
        if self.ids.len() + set.len() > MAX_IDS || self.used == MAX_SLOTS / 4 * 3 {
            *self = Self::new();
        } else if self.used == self.slots.len() / 4 * 3 {
            self.grow();
        }
        let (hash, turns) = (hash(set), usable(set, turns));
        let index = self.find(hash, set, turns);
        let slot = &mut self.slots[index];
        if slot.length == 0 {
            *slot = Slot {
                hash,
                start: self.ids.len() as u32,
                length: set.len() as u16,
                turns,
                ..FREE
            };
            self.ids.extend_from_slice(set);
            self.used += 1;
        }
        (slot.cost, slot.guess) = (known.cost, known.guess.unwrap_or(Code::EMPTY));
    }

    /// The slot of a set, or the free one where it belongs.
    fn find(&self, hash: u32, set: &[Id], turns: u16) -> usize {
        let mut index = hash as usize;
        loop {
            index &= self.slots.len() - 1;
            let slot = &self.slots[index];
            let stored = || &self.ids[slot.start as usize..][..slot.length.into()];
            if slot.length == 0 || (slot.hash == hash && slot.turns == turns && stored() == set) {
                return index;
            }
            index += 1;
        }
    }

    fn grow(&mut self) {
        let larger = vec![FREE; self.slots.len() * 2];
        for slot in core::mem::replace(&mut self.slots, larger) {
            if slot.length > 0 {
                // No stored set is empty, so this finds a free slot.
                let index = self.find(slot.hash, &[], 0);
                self.slots[index] = slot;
            }
        }
    }
}

/// No game needs more turns than there are secrets, so all higher limits share a slot.
fn usable(set: &[Id], turns: u32) -> u16 {
    turns.min(set.len() as u32) as u16
}

fn hash(set: &[Id]) -> u32 {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = |ids: &[Id]| ids.iter().fold(0, |word, &id| word << 16 | u64::from(id));
    let (fours, rest) = set.as_chunks::<4>();
    (fours.iter().fold(mix(1, word(rest)), |hash, four| mix(hash, word(four))) >> 32) as u32
}

#[cfg(test)]
#[test]
fn memory_stays_bounded_and_never_mistakes_a_set() {
    // Short sets use up the slots first, and long ones the ids. Among so many, hashes clash.
    for (length, sets) in [(2, MAX_SLOTS as u32), (1000, 20_000)] {
        let mut memory = Memory::new();
        let set = |n: u32| [vec![(n >> 16) as Id], vec![n as Id; length - 1]].concat();
        for n in 0..sets {
            assert_eq!(memory.get(&set(n), 2), None);
            memory.put(&set(n), 2, Known::at_least(n));
            assert!(memory.slots.len() <= MAX_SLOTS && memory.ids.len() <= MAX_IDS);
        }
        assert_eq!((memory.get(&set(0), 2), memory.get(&set(sets - 1), 1)), (None, None));
        assert!((sets - 3000..sets).all(|n| memory.get(&set(n), 2) == Some(Known::at_least(n))));
    }
}
