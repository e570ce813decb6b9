//! The exact search with a table so small that it must forget, and on many threads. This is
//! compiled inside the search's module, because the size of the table is private.

use std::vec::Vec;

use super::{Setup, Storage};
use crate::code::Code;
use crate::solve::answer::AnswerKind;
use crate::solve::common::{Accepted, Meter};
use crate::solve::plan::tree::{Point, Tree, grow};
use crate::{Feedback, HardMode, Rules, Secret};

struct Proof<A> {
    tree: Tree<A>,
    work: u64,
}

fn all_secrets(rules: Rules) -> Vec<Code> {
    Secret::all(rules).map(|secret| secret.reveal().code()).collect()
}

fn run<A: AnswerKind>(setup: Setup<'_>, turns: u32) -> Proof<A> {
    let Setup { rules, capped_by, hard_mode, .. } = setup;
    let secrets = capped_by.unwrap();
    let (meter, storage) = (&mut Meter::unwatched(), &mut Storage::default());
    let mut search = setup.start::<A>(storage, meter).unwrap();
    let accepted = Accepted::new(hard_mode);
    let tree =
        grow::<A>(rules, Point::root(secrets, &accepted, 0), None, meter, &mut |at, meter| {
            let turns = turns - at.turns_taken;
            Ok(search.best_guess(at.secrets, at.accepted, turns, at.span, meter)?.unwrap())
        });
    Proof { tree: tree.unwrap(), work: meter.work() }
}

fn prove(rules: Rules, turns: u32, table_bytes: usize) -> Proof<Feedback> {
    let (secrets, hard_mode) = (&all_secrets(rules), HardMode::Off);
    run(
        Setup { rules, capped_by: Some(secrets), listed: None, hard_mode, table_bytes, threads: 1 },
        turns,
    )
}

/// Proves a game with every `step`th code as a secret, many times over.
#[cfg(feature = "std")]
fn assert_always_the_same<A: AnswerKind>(
    rules: &str,
    step: usize,
    hard_mode: HardMode,
    turns: u32,
) {
    let rules = rules.parse().unwrap();
    let all = all_secrets(rules);
    let secrets: &Vec<_> = &all.iter().copied().step_by(step).collect();
    let listed = (step > 1).then(|| all.iter().copied().step_by(3).collect::<Vec<_>>());
    // In a whole game, this mode accepts only the candidates.
    let listed = listed.or((hard_mode == HardMode::Consistent).then(Vec::new));
    let prove = |threads, table_bytes| {
        let listed = listed.clone();
        run::<A>(
            Setup { rules, capped_by: Some(secrets), listed, hard_mode, table_bytes, threads },
            turns,
        )
        .tree
    };
    let first = prove(1, 1 << 24);
    for threads in [1, 2, 3, 8, 32] {
        for table_bytes in [1 << 14, 1 << 24].repeat(if threads == 1 { 1 } else { 5 }) {
            assert_eq!(prove(threads, table_bytes), first, "{rules}, {threads}, {table_bytes}");
        }
    }
}

#[cfg(feature = "std")]
#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
fn the_tree_does_not_depend_on_the_threads_or_the_table() {
    use crate::Marks;

    assert_always_the_same::<Feedback>("4 of 0-4, repeats anywhere", 1, HardMode::Off, 9);
    assert_always_the_same::<Feedback>("3 of 0-7, repeats anywhere", 5, HardMode::Off, 5);
    assert_always_the_same::<Feedback>("3 of 0-7, repeats anywhere", 5, HardMode::Consistent, 9);
    assert_always_the_same::<Feedback>("5 of 0-3, repeats anywhere", 1, HardMode::Consistent, 9);
    assert_always_the_same::<Marks>("3 of 0-B, repeats anywhere", 23, HardMode::Off, 9);
    assert_always_the_same::<Marks>("3 of 0-B, repeats anywhere", 23, HardMode::KeepMarks, 9);
}

#[cfg(feature = "std")]
#[test]
fn a_proof_starts_each_spare_thread() {
    use crate::solve::common::Span;

    let rules = Rules::MASTERMIND;
    let (secrets, hard_mode) = (&all_secrets(rules)[..], HardMode::Off);
    let setup = Setup {
        rules,
        capped_by: Some(secrets),
        listed: None,
        hard_mode,
        table_bytes: 1 << 24,
        threads: 3,
    };
    let (meter, storage) = (&mut Meter::unwatched(), &mut Storage::default());
    let mut search = setup.start::<Feedback>(storage, meter).unwrap();
    search.best_guess(secrets, &Accepted::All, 9, Span::WHOLE, meter).unwrap();
    assert_eq!(search.helpers.len(), 2);
}

// One guess of this set would take days, so the test ends only if the helpers are told to stop.
#[cfg(feature = "std")]
#[test]
fn a_break_or_a_panic_stops_the_helpers_inside_their_guesses() {
    use std::ops::ControlFlow;
    use std::panic;

    use super::bounds::{CostBound, UNSOLVABLE};
    use super::{canonical::Set, hard_list::Restriction, trial::Trial};
    use crate::solve::common::{SolveError, Span};

    let stop_with = |end: fn() -> ControlFlow<()>| {
        let rules = "5 of 0-7, repeats anywhere".parse().unwrap();
        let (secrets, hard_mode) = (&all_secrets(rules)[..], HardMode::Off);
        let listed = Some(secrets[..1].to_vec());
        let setup = Setup {
            rules,
            capped_by: Some(secrets),
            listed,
            hard_mode,
            table_bytes: 1 << 24,
            threads: 3,
        };
        let (meter, storage) = (&mut Meter::unwatched(), &mut Storage::default());
        let mut search = setup.start::<Feedback>(storage, meter)?;
        let set = &Set::unrenamed(secrets.iter().copied().step_by(5).collect(), Restriction::None);
        let floor = CostBound { cost: 0, branching: 20, guess: None };
        let mut trial = Trial {
            set,
            secrets: set.codes.iter().map(|&code| Secret::from_code(rules, code)).collect(),
            own_answers: None,
            turns: 20,
            floor,
            best: CostBound { cost: UNSOLVABLE, ..floor },
            equivalents: None,
            first_tried: None,
        };
        let bounds = search.bounds.of_each_guess(set, 20, UNSOLVABLE, meter)?;
        let guesses = bounds.within(0..UNSOLVABLE, meter)?;
        let mut reports = 0;
        let mut meter = Meter::new(|_| {
            reports += 1;
            if reports < 20 { ControlFlow::Continue(()) } else { end() }
        });
        search.share_out(&mut trial, &guesses, |_| Span::WHOLE, &mut meter)
    };
    assert_eq!(stop_with(|| ControlFlow::Break(())), Err(SolveError::Stopped));
    let panics = || stop_with(|| panic::resume_unwind(std::boxed::Box::new("stop")));
    assert_eq!(panic::catch_unwind(panics).unwrap_err().downcast_ref(), Some(&"stop"));
}

#[test]
fn a_tiny_table_gives_the_same_totals() {
    let three_of_nine = "3 of 1-9, repeats anywhere".parse().unwrap();
    for (rules, turns, total) in
        [(Rules::MASTERMIND, 5, 5626), (Rules::PNZ, 9, 3575), (three_of_nine, 9, 3596)]
    {
        // The smaller table cannot even hold the first set.
        for bytes in [256, 1 << 14] {
            assert_eq!(prove(rules, turns, bytes).tree.total_turns(), total);
        }
    }
}

#[test]
fn a_small_table_keeps_what_spares_the_most_work() {
    let [small, large] = [1 << 13, 1 << 24].map(|bytes| prove(Rules::PNZ, u32::MAX, bytes).work);
    assert!(large < small && small * 10 < large * 15, "{small} {large}");
}
