//! Tests of the private parts of `src/solve/hint/chooser.rs`. They are compiled as a module of it.

use super::*;

/// The work, in scores, to choose a guess for `secrets` secrets of the largest game.
fn work(secrets: u64, allowed: AllowedGuesses<'_>, effort: u64) -> u64 {
    let rules: Rules = "10 of 0-Z, repeats anywhere".parse().unwrap();
    let secret = |seed| Secret::from_seed(rules, seed).reveal().code();
    let mut codes: Vec<_> = (0..secrets).map(secret).collect();
    codes.sort_unstable();
    let left = RemainingSecrets {
        count: codes.len(),
        secret: &|index| codes[index],
        interchangeable: 0,
        is_complete: false,
    };
    let settings = Settings { effort: Some(effort), ..Settings::new(Strategy::Entropy, allowed) };
    let mut meter = Meter::unwatched();
    Chooser::<crate::Feedback>::new(rules, settings)
        .choose(left, &Accepted::All, &mut meter)
        .unwrap();
    meter.work()
}

#[test]
fn a_choice_takes_about_its_effort() {
    for effort in [1_000_000, 3_333_333, 10_000_000] {
        for allowed in [AllowedGuesses::AllLegal, AllowedGuesses::OnlyCandidates] {
            let work = work(5000, allowed, effort);
            assert!((effort / 4..effort * 5 / 4).contains(&work), "{effort}: {work}");
        }
    }
}

#[test]
fn a_climb_ends_once_it_stops_paying() {
    let work = work(300, AllowedGuesses::AllLegal, u64::MAX);
    assert!(work < 100 * 300 * 512, "{work}");
}
