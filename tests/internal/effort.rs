//! Tests of the private parts of `src/solve/hint/effort.rs`. They are compiled as a module of it.

use super::*;

const LARGE: Workload = Workload { secrets: 5000, guesses: 1 << 40, slots: 66, is_open: true };

#[test]
fn everything_is_weighed_once_the_effort_pays_for_it() {
    let workload = Workload { secrets: 744, guesses: 3000, ..LARGE };
    assert!(workload.sample(Some(3_000_000)).is_none());
    assert!(workload.sample(Some(2_999_999)).is_some());
}

#[test]
fn a_sample_uses_its_effort_and_gives_each_kind_of_guess_a_share() {
    for effort in [10_000, 77_777, 1_000_000, 123_456_789] {
        let sample = LARGE.sample(Some(effort)).unwrap();
        let kinds = [sample.candidates, sample.others, sample.variations];
        let guesses: u64 = kinds.iter().sum();
        let work = guesses * (sample.secrets + GUESS_OVERHEAD);
        assert!((effort * 9 / 10..=effort).contains(&work), "{effort}: {work}");
        assert!(kinds.iter().all(|&kind| kind > guesses / 16), "{effort}: {kinds:?}");
    }
}
