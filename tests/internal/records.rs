//! Tests of the private parts of `src/solve/outcome/records.rs`. They are compiled as a module of it.

use super::*;

#[test]
fn the_records_are_forgotten_when_they_take_more_than_the_limit() {
    // Each key takes a sixteenth of the limit.
    let key = |number| vec![number; MOST_BYTES / 16 / size_of::<u64>()];
    let mut records = Records::default();
    for number in 0..=16 {
        assert_eq!(records.records.len() as u64, number);
        records.put(&key(number), Record::new(3, 2, 4));
    }
    assert!(records.get(&key(0)).is_none() && records.get(&key(16)).is_some());
}
