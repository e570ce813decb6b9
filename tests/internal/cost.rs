//! Tests of the private parts of `src/solve/outcome/cost.rs`. They are compiled as a module of it.

use super::*;

#[test]
fn a_chain_that_separates_one_secret_at_a_time_finds_one_on_each_turn() {
    for (secrets, turns) in (1..8).flat_map(|secrets| (1..10).map(move |turns| (secrets, turns))) {
        let played = (1..=secrets).map(|found_on: u32| found_on.min(turns)).sum();
        let cost = Cost::of_chain(secrets as usize, 1, turns);
        assert_eq!((cost.losses(), cost.turns()), (secrets.saturating_sub(turns), played));
    }
}
