//! Proofs on several threads. `tests/internal/search.rs` repeats small ones many times.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::{panic, thread};

use strikeball::solve::{Planner, SolveError};
use strikeball::{Candidates, Rules};

use crate::common::mastermind;

fn planner(all: &Candidates, threads: usize) -> Planner<'_> {
    Planner::new(all).with_threads(NonZeroUsize::new(threads).unwrap())
}

#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
fn any_number_of_threads_gives_the_same_tree() {
    let all = Candidates::new(mastermind(4, 7)).unwrap();
    let alone = planner(&all, 1).optimal().unwrap();
    for threads in [2, 5, usize::MAX] {
        assert_eq!(planner(&all, threads).optimal().as_ref(), Ok(&alone), "{threads}");
    }
}

#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
fn progress_rises_on_the_calling_thread() {
    let all = Candidates::new(Rules::BULLS_AND_COWS).unwrap();
    let (caller, mut last) = (thread::current().id(), 0.0);
    let tree = planner(&all, 3).on_progress(|progress| {
        assert!(thread::current().id() == caller && progress.fraction() >= last);
        last = progress.fraction();
        ControlFlow::Continue(())
    });
    assert_eq!(tree.optimal().unwrap().total_turns(), 26274);
    assert!(last > 0.5, "{last}");
}

// This proof would take days, so the test ends only if it stops.
#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
fn a_break_or_a_panic_stops_a_proof_on_several_threads() {
    let all = Candidates::new(mastermind(5, 8)).unwrap();
    for last_report in [1, 500, 1000, 2000, 4000] {
        let stop_with = |end: fn() -> ControlFlow<()>| {
            let mut reports = 0;
            let watch = move |_| {
                reports += 1;
                if reports < last_report { ControlFlow::Continue(()) } else { end() }
            };
            planner(&all, 3).on_progress(watch).optimal()
        };
        assert_eq!(stop_with(|| ControlFlow::Break(())), Err(SolveError::Stopped));
        let panics = || stop_with(|| panic::resume_unwind(Box::new("stop")));
        assert_eq!(panic::catch_unwind(panics).unwrap_err().downcast_ref(), Some(&"stop"));
    }
}
