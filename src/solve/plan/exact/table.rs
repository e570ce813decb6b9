//! What the search has learned about each set, in bounded space.

use alloc::vec;
use alloc::vec::Vec;

use super::bounds::CostBound;
use super::canonical::Set;
use crate::code::Code;
use crate::solve::common::{Meter, SolveError};
use crate::solve::random::{GOLDEN, mix};

/// The most memory for records. The index takes up to a quarter as much again.
pub(crate) const TABLE_BYTES: usize = 128 << 20;

/// The words of a record before its key: the packed [`RecordHeader`], and the guess.
const HEADER_WORDS: usize = 2;

/// The header of a record. Its fields take 26, 16, 16 and 6 bits of one word.
#[derive(Clone, Copy)]
struct RecordHeader {
    cost: u32,
    key_words: u16,
    branching: u16,
    /// How valuable the record is: the logarithm of the work to compute it again.
    gain: u8,
}

impl RecordHeader {
    fn pack(self) -> u64 {
        let Self { cost, key_words, branching, gain } = self;
        u64::from(cost) << 38
            | u64::from(key_words) << 22
            | u64::from(branching) << 6
            | u64::from(gain)
    }

    fn unpack(word: u64) -> Self {
        Self {
            cost: (word >> 38) as u32,
            key_words: (word >> 22) as u16,
            branching: (word >> 6) as u16,
            gain: word as u8 & 63,
        }
    }

    fn record_words(self) -> usize {
        HEADER_WORDS + usize::from(self.key_words)
    }
}

/// A complete set, its restriction and its turn limit, packed into a string of bits.
pub(super) struct Key {
    words: Vec<u64>,
    hash: u32,
}

impl Key {
    pub fn new(set: &Set, turns: u32) -> Self {
        debug_assert!(set.codes.is_sorted());
        let bits = set.codes[0].bits();
        let mut words = Vec::with_capacity(set.codes.len() * bits as usize / 64 + 4);
        set.restriction.write_key(&mut words);
        // No game needs more turns than there are secrets, so all higher limits share a key.
        let mut pending = u128::from(turns.min(set.codes.len() as u32));
        let mut pending_bits = u16::BITS;
        for code in &set.codes {
            pending |= u128::from(code.0 >> (u64::BITS - bits)) << pending_bits;
            pending_bits += bits;
            if pending_bits >= u64::BITS {
                words.push(pending as u64);
                pending >>= u64::BITS;
                pending_bits -= u64::BITS;
            }
        }
        // No code is all zeros, so the zeros that pad the last word cannot be mistaken for a code.
        words.push(pending as u64);
        Self { hash: hash(&words), words }
    }

    /// The whole key. The hash is first, so that two keys are quick to put in order.
    pub fn to_words(&self) -> Vec<u64> {
        [&[self.hash.into()], &self.words[..]].concat()
    }

    /// A number below `count`. It comes from the high bits of the hash, which an index does not use.
    pub fn shard(&self, count: usize) -> usize {
        ((u64::from(self.hash) * count as u64) >> u32::BITS) as usize
    }
}

fn hash(words: &[u64]) -> u32 {
    mix(words.iter().fold(0, |hash: u64, word| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN)))
        as u32
}

/// Where a record starts, and the hash of its key.
#[derive(Clone, Copy, PartialEq)]
struct Link {
    hash: u32,
    start: u32,
}

const FREE: Link = Link { hash: 0, start: u32::MAX };

/// A hash table from a [`Key`] to a [`CostBound`]. When it is full, it forgets the half that was
/// cheapest to learn, which costs time but never exactness.
pub(super) struct TranspositionTable {
    /// One after another: a [`RecordHeader`], a guess or 0, and a key.
    records: Vec<u64>,
    /// The hash index, with linear probing. Its size is a power of two, and it is at most three
    /// quarters full.
    index: Vec<Link>,
    count: usize,
    most_words: usize,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        Self { records: Vec::new(), index: vec![FREE; 16], count: 0, most_words: bytes / 8 }
    }

    pub fn get(&self, key: &Key) -> Option<CostBound> {
        let link = self.index[self.find(key.hash, &key.words)];
        let start = (link != FREE).then_some(link.start as usize)?;
        let RecordHeader { cost, branching, .. } = RecordHeader::unpack(self.records[start]);
        let guess = Some(Code(self.records[start + 1])).filter(|&guess| guess != Code::EMPTY);
        Some(CostBound { cost, branching, guess })
    }

    /// Stores a bound, unless a better one is there. `work` is how much work it took to find.
    pub fn put(
        &mut self,
        key: &Key,
        bound: CostBound,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        let key_words = u16::try_from(key.words.len()).expect("the limits keep a key this short");
        let gain = (work | 1).ilog2() as u8;
        let mut header =
            RecordHeader { cost: bound.cost, key_words, branching: bound.branching, gain };
        let mut link = self.index[self.find(key.hash, &key.words)];
        if link == FREE {
            meter.without_limit(|meter| self.make_room(header.record_words(), meter))?;
            link = Link { hash: key.hash, start: self.records.len() as u32 };
            self.link(link);
            self.records.extend([0; HEADER_WORDS]);
            self.records.extend(&key.words);
        }
        let record = &mut self.records[link.start as usize..];
        let old = RecordHeader::unpack(record[0]);
        if record[1] != Code::EMPTY.0 || old.cost > bound.cost {
            return Ok(());
        }
        header.gain = gain.max(old.gain);
        record[0] = header.pack();
        record[1] = bound.guess.unwrap_or(Code::EMPTY).0;
        Ok(())
    }

    /// Where in the index a key is, or the free place where it belongs.
    fn find(&self, hash: u32, key: &[u64]) -> usize {
        let mut place = hash as usize;
        loop {
            place &= self.index.len() - 1;
            let link = self.index[place];
            if link == FREE || (link.hash == hash && self.key_at(link.start as usize) == key) {
                return place;
            }
            place = place.wrapping_add(1);
        }
    }

    fn key_at(&self, start: usize) -> &[u64] {
        &self.records[start..]
            [HEADER_WORDS..RecordHeader::unpack(self.records[start]).record_words()]
    }

    fn link(&mut self, link: Link) {
        // No key is empty, so this finds a free place.
        let place = self.find(link.hash, &[]);
        self.index[place] = link;
        self.count += 1;
    }

    fn make_room(&mut self, words: usize, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        let is_index_full = self.count == self.index.len() / 4 * 3;
        let can_index_grow = self.index.len() < self.most_words / 4;
        if self.records.len() + words > self.most_words || (is_index_full && !can_index_grow) {
            self.forget_cheaper_half(meter)?;
            self.rebuild_index(self.index.len(), meter)?;
        } else if is_index_full {
            self.rebuild_index(self.index.len() * 2, meter)?;
        }
        // Doubling from a power of two lands on the limit, and never passes it.
        let capacity = (self.records.len() + words).next_power_of_two();
        self.records.reserve_exact(capacity - self.records.len());
        Ok(())
    }

    /// Keeps the records with the highest gain that take up to half the words and half the links.
    fn forget_cheaper_half(&mut self, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        // Each record is charged the larger of its shares of the words and of the links.
        let average_words = self.records.len() / self.count.max(1) + 1;
        let charge = |header: RecordHeader| header.record_words().max(average_words);
        let mut charges = [0; u64::BITS as usize];
        let mut start = 0;
        while let Some(header) = self.records.get(start).copied().map(RecordHeader::unpack) {
            meter.handle(1)?;
            charges[usize::from(header.gain)] += charge(header);
            start += header.record_words();
        }
        // Turn the charges into how much to drop at each gain. The oldest records go first.
        let mut room = self.records.len() / 2;
        for excess in charges.iter_mut().rev() {
            let kept = room.min(*excess);
            room -= kept;
            *excess -= kept;
        }
        let mut start = 0;
        let mut end = 0;
        while let Some(header) = self.records.get(start).copied().map(RecordHeader::unpack) {
            meter.handle(1)?;
            let excess = &mut charges[usize::from(header.gain)];
            if *excess > 0 {
                *excess = excess.saturating_sub(charge(header));
            } else {
                self.records.copy_within(start..start + header.record_words(), end);
                end += header.record_words();
            }
            start += header.record_words();
        }
        self.records.truncate(end);
        Ok(())
    }

    fn rebuild_index(&mut self, links: usize, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        self.index.clear();
        self.index.resize(links, FREE);
        self.count = 0;
        let mut start = 0;
        while start < self.records.len() {
            meter.handle(1)?;
            let key = self.key_at(start);
            let next = start + HEADER_WORDS + key.len();
            self.link(Link { hash: hash(key), start: start as u32 });
            start = next;
        }
        Ok(())
    }
}

#[cfg(test)]
#[path = "../../../../tests/internal/table.rs"]
mod tests;
