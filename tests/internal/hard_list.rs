//! Tests of the private parts of `src/solve/plan/exact/hard_list.rs`. They are compiled as a module of it.

use super::*;

#[test]
fn different_accepted_guesses_give_different_keys() {
    let key = |indices| {
        let mut words = Vec::new();
        Restriction::Consistent(Accepted::All, indices).write_key(&mut words);
        words
    };
    let pairs = (0..150).flat_map(|high| (0..high).map(move |low| vec![low, high]));
    let sets: Vec<_> = (0..5000).map(|index| vec![index]).chain(pairs).chain([vec![]]).collect();
    let keys: alloc::collections::BTreeSet<_> = sets.iter().cloned().map(key).collect();
    assert_eq!(keys.len(), sets.len());
}
