//! Tests of the private parts of `src/solve/plan/exact/caps.rs`. They are compiled as a module of it.

use super::*;

#[test]
fn the_best_hopeful_guess_is_found_wherever_it_is_in_the_list() {
    let rules = "2 of 0-3, repeats anywhere".parse().unwrap();
    let secrets = [[0, 3], [1, 3], [2, 3]].map(|symbols| Code::of(&symbols));
    let mut sweep = crate::bulk::MarkSweep::new(rules);
    sweep.set_secrets(&secrets);
    for (count, best) in
        [(CHUNK, 1), (RUN + 8, RUN + 7), (2 * RUN + 2, RUN), (2 * RUN + 2, 2 * RUN + 1)]
    {
        // Only one guess tells the secrets apart. If the first is skipped, a run ends inside a chunk.
        let mut guesses = alloc::vec![Code::of(&[3, 3]); count];
        guesses[best] = Code::of(&[0, 1]);
        for first_cap in [0, 3] {
            let mut caps = alloc::vec![3; count];
            caps[0] = first_cap;
            let mut most = Most::new(Goal::TurnsSaved);
            most.add_hopeful(&mut sweep, &guesses, &caps, &mut Meter::unwatched()).unwrap();
            assert_eq!((most.parts, most.score), (3, 3), "{count}, {best}");
        }
    }
}
