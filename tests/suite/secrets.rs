use std::convert::Infallible;

use strikeball::rand_core::{Rng, TryRng};
use strikeball::{Game, LeadingZero, Rules, Secret};

use crate::common::*;

const NO_LEADING_ZERO: Rules = Rules::BULLS_AND_COWS.with_leading_zero(LeadingZero::Never);

/// Yields the numbers that it is given.
struct Script<I>(I);

impl<I: Iterator<Item = u64>> TryRng for Script<I> {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.next().unwrap())
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        panic!("only next_u64 is promised")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        panic!("only next_u64 is promised")
    }
}

#[test]
fn each_secret_takes_an_equal_share_of_the_draws() {
    for rules in PRESETS.into_iter().chain([NO_LEADING_ZERO]) {
        let rng: &mut dyn Rng = &mut Script(0..);
        let twice = Secret::all(rules).chain(Secret::all(rules));
        assert!(twice.into_iter().all(|secret| Secret::random(rules, rng) == secret));
    }
}

#[test]
fn a_draw_from_the_uneven_remainder_is_thrown_away() {
    for rules in [Rules::PNZ, mastermind(4, 8)] {
        let count = rules.secret_count();
        let fair = u64::MAX / count * count;
        let mut rng = Script([fair, u64::MAX, fair - 1].into_iter());
        assert_eq!(Some(Secret::random(rules, &mut rng)), Secret::all(rules).last());
        assert_eq!(rng.0.next(), None);
    }
}

#[test]
fn seeds_reach_every_secret_evenly() {
    let mut hits = std::collections::HashMap::<_, f64>::new();
    (0..4536 * 40)
        .for_each(|seed| *hits.entry(Secret::from_seed(NO_LEADING_ZERO, seed)).or_default() += 1.0);
    let chi_squared: f64 = hits.values().map(|hits| (hits - 40.0).powi(2) / 40.0).sum();
    assert_eq!(hits.len(), 4536);
    // Four standard deviations on each side of the mean.
    assert!((4154.0..4916.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn debug_output_does_not_tell_two_secrets_apart() {
    let show = |text| format!("{:?}", Game::new(secret(Rules::PNZ, text)));
    assert_eq!(show("597"), show("048"));
    assert!(show("597").contains("Secret { rules: Rules { length: 3"));
}
