//! Tests of the private parts of `src/solve/hint/effort.rs`. They are compiled as a module of it.

use super::*;
use crate::{Guess, HardMode, Marks, Secret};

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

#[test]
fn refused_guesses_are_left_out_once_the_effort_pays_for_checking_them_all() {
    let rules = Rules::MASTERMIND;
    let code = |text| Guess::parse(rules, text).unwrap().code();
    // Three strikes must be kept, so 6 of the 1,296 guesses are accepted.
    let (held, played) = (Secret::from_code(rules, code("1234")), code("1235"));
    let accepted = Accepted::new(HardMode::KeepMarks).after(held, played, rules.counting());
    let secrets = ["1231", "1232", "1233", "1234", "1236"].map(code);
    let left = RemainingSecrets {
        count: secrets.len(),
        secret: &|index| secrets[index],
        interchangeable: 0,
        is_complete: true,
    };
    let shortlist = |effort| Shortlist::new::<Marks>(rules, Some(effort), left, None, &accepted);

    let enough = 1296 * Accepted::CHECK_COST as u64;
    let (exact, sampled) = (shortlist(enough), shortlist(enough - 1));
    assert_eq!((exact.listed.map(|it| it.len()), exact.sample.is_some()), (Some(6), false));
    assert_eq!((sampled.listed.map(|it| it.len()), sampled.sample.is_some()), (None, true));
}
