//! Tests of the private parts of `src/solve/outcome/memory.rs`. They are compiled as a module of it.

use super::*;

#[test]
fn the_records_are_forgotten_when_they_take_more_than_the_limit() {
    // Each key takes a sixteenth of the limit.
    let key = |number| vec![number; MOST_BYTES / 16 / size_of::<u64>()];
    let mut memory = Memory::default();
    for number in 0..=16 {
        assert_eq!(memory.records.len() as u64, number);
        memory.put(&key(number), Known::new(3, 2, 4));
    }
    assert!(memory.get(&key(0)).is_none() && memory.get(&key(16)).is_some());
}
