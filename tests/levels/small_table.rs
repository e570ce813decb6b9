//! The exact search with a table so small that it must forget. This is compiled inside the search's
//! module, because the size of the table is private.

use std::vec::Vec;

use super::Search;
use crate::solve::common::Meter;
use crate::solve::plan::tree::grow;
use crate::{Feedback, Rules, Secret};

struct Proof {
    total: u64,
    work: u64,
}

fn prove(rules: Rules, turns: u32, table_bytes: usize) -> Proof {
    let secrets: Vec<_> = Secret::all(rules).map(|secret| secret.reveal().code()).collect();
    let mut meter = Meter::unwatched();
    let mut search =
        Search::<Feedback>::new(rules, &secrets, None, table_bytes, &mut meter).unwrap();
    let tree = grow::<Feedback>(rules, &secrets, None, &mut meter, &mut |point, meter| {
        Ok(search.best_guess(point.secrets, turns - point.turns_taken, point.span, meter)?.unwrap())
    });
    Proof { total: tree.unwrap().total_turns(), work: meter.work() }
}

#[test]
fn a_tiny_table_gives_the_same_totals() {
    let three_of_nine = "3 of 1-9, repeats anywhere".parse().unwrap();
    for (rules, turns, total) in
        [(Rules::MASTERMIND, 5, 5626), (Rules::PNZ, 9, 3575), (three_of_nine, 9, 3596)]
    {
        // The smaller table cannot even hold the first set.
        for bytes in [256, 1 << 14] {
            assert_eq!(prove(rules, turns, bytes).total, total);
        }
    }
}

#[test]
fn a_small_table_keeps_what_spares_the_most_work() {
    let [small, large] = [1 << 13, 1 << 24].map(|bytes| prove(Rules::PNZ, u32::MAX, bytes).work);
    assert!(large < small && small * 10 < large * 14, "{small} {large}");
}
