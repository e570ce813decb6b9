//! Tests of the private parts of `src/solve/plan/exact/table.rs`. They are compiled as a module of it.

use super::super::hard_list::Restriction;
use super::*;

/// The key of a set of `size` codes. Each `number` gives a different set.
fn key(number: u32, size: u8, turns: u32) -> Key {
    let digits = [5, 4, 3, 2, 1, 0].map(|digit| (number >> (4 * digit) & 15) as u8);
    let codes = (0..size).map(|last| Code::of(&digits).push(last)).collect();
    Key::new(&Set::unrenamed(codes, Restriction::None), turns)
}

fn bound(number: u32) -> CostBound {
    CostBound {
        cost: number,
        branching: number as u16,
        guess: Some(Code(number.into())).filter(|_| number > 0),
    }
}

#[test]
fn a_full_table_keeps_what_was_dearest_and_what_is_newest() {
    const BYTES: usize = 1 << 16;
    // Short sets use up the links first, and long ones the words.
    for size in [1, 36] {
        let mut table = TranspositionTable::new(BYTES);
        for number in 0..20_000 {
            let work = if number % 500 == 0 { 1 << 40 } else { 1000 };
            table.put(&key(number, size, 9), bound(number), work, &mut Meter::unwatched()).unwrap();
            assert!(table.records.capacity() * 8 <= BYTES && table.index.len() * 8 <= BYTES / 4);
        }
        let is_kept = |number| table.get(&key(number, size, 9)) == Some(bound(number));
        assert!((0..20_000).step_by(500).chain(19_950..20_000).all(is_kept));
        assert_eq!(table.get(&key(1, size, 9)), None);
    }
}

#[test]
fn keys_that_differ_in_any_word_seldom_share_a_hash() {
    let mut hashes = alloc::collections::BTreeSet::new();
    for words in (0..8000).map(|number| [number % 20, number / 20 % 20, number / 400]) {
        hashes.insert(hash(&words));
    }
    assert!(hashes.len() > 7990, "{}", hashes.len());
}

#[test]
fn keys_with_one_hash_are_told_apart() {
    let keys = [key(1, 3, 3), key(2, 3, 3), key(1, 2, 3), key(1, 3, 2)];
    let keys = keys.map(|key| Key { hash: 7, ..key });
    let mut table = TranspositionTable::new(1 << 16);
    for (number, key) in (0..).zip(&keys) {
        assert_eq!(table.get(key), None);
        table.put(key, bound(number), 1, &mut Meter::unwatched()).unwrap();
    }
    assert!((0..).zip(&keys).all(|(number, key)| table.get(key) == Some(bound(number))));
}
