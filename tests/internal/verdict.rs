//! The edges between the verdicts, which real games seldom meet exactly.

use super::Verdict::{self, Best, GaveUpSureWin, Good, LessLikely, Slower};
use crate::solve::outcome::{Cost, Outlook};

#[test]
fn each_edge_is_on_the_documented_side() {
    // The wins and the turns of the played guess and of the best one, for 1,000 secrets.
    for (played, best, if_proven, if_not) in [
        ((1000, 4000), (1000, 4000), Best, Best),
        ((1000, 4001), (1000, 4000), Good, Good),
        ((1000, 4099), (1000, 4000), Good, Good),
        ((1000, 4100), (1000, 4000), Slower, Slower),
        ((999, 3000), (1000, 4000), GaveUpSureWin, Good),
        ((991, 4100), (1000, 4000), GaveUpSureWin, Slower),
        ((990, 4000), (1000, 4000), GaveUpSureWin, GaveUpSureWin),
        ((496, 4000), (500, 4000), LessLikely, Good),
        ((495, 4000), (500, 4000), LessLikely, LessLikely),
    ] {
        let outlook = |(wins, turns): (u32, u32), is_proven| {
            Outlook::new(1000, Cost::of_losses(1000 - wins) + Cost::of_turns(turns), is_proven)
        };
        let proofs = [[true, true], [true, false], [false, true], [false, false]];
        let found = proofs.map(|[a, b]| Verdict::of(outlook(played, a), outlook(best, b)));
        assert_eq!(found, [if_proven, if_not, if_not, if_not], "{played:?} {best:?}");
    }
}

#[test]
fn a_slow_guess_is_not_the_best_by_a_few_wins_that_are_not_proven() {
    let outlook = |losses, turns, is_proven| {
        Outlook::new(1000, Cost::of_losses(losses) + Cost::of_turns(turns), is_proven)
    };
    for (losses, turns, is_proven, wanted) in [
        (19, 4100, false, true),
        (11, 4100, false, true),
        (10, 4100, false, false),
        (20, 4100, false, false),
        (19, 4099, false, false),
        (19, 4100, true, false),
    ] {
        let [played, advised] = [outlook(losses, turns, is_proven), outlook(20, 4000, is_proven)];
        assert_eq!(super::is_too_close_to_judge(played, advised), wanted, "{played:?}");
    }
}
