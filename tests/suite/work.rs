//! How much work the searches take. A search that has lost a shortcut still gives right results, so
//! only a budget shows it. Work is counted and not timed, so it is the same on every machine.
//!
//! Each budget is what the search takes now, and a little more. Lower it when a search improves.

use strikeball::solve::Deduction;
use strikeball::{Clue, Rules, Secret, score};

/// Plays the first secret that fits at every turn.
fn steps_to_win(secret: Secret, seed: u64) -> u64 {
    let mut clues: Vec<Clue> = Vec::new();
    let mut steps = 0;
    while clues.last().is_none_or(|clue| clue.guess != secret.reveal()) {
        let mut search = Deduction::new(secret.rules(), &clues).with_seed(seed);
        let guess = loop {
            steps += 1;
            if let std::task::Poll::Ready(found) = search.advance(1) {
                break found.unwrap().reveal();
            }
        };
        clues.push(Clue { guess, feedback: score(secret, guess) });
    }
    steps
}

#[test]
fn deduction_keeps_to_its_budget_of_steps() {
    for (text, budget) in [
        ("8 of 0-B, repeats anywhere", 5100),
        ("10 of 0-F", 22_000),
        ("8 of 0-B, repeats anywhere, counting per guess symbol", 4300),
        ("6 of 0-7, repeats anywhere, counting strikes only", 1850),
    ] {
        let rules: Rules = text.parse().unwrap();
        let steps: u64 =
            (0..20).map(|seed| steps_to_win(Secret::from_seed(rules, seed), seed)).sum();
        assert!(steps <= budget, "{text}: {steps} steps");
    }
}

#[cfg(feature = "solve")]
mod planning {
    use std::ops::ControlFlow;

    use strikeball::solve::{Planner, Progress, Strategy};
    use strikeball::{Candidates, Secret};

    use crate::common::{WORDLE, mastermind};
    use crate::planner::{OPTIMAL, Plan};

    /// A callback that counts progress reports. A planner makes one each time that it has done a
    /// fixed amount of work.
    fn count(reports: &mut u32) -> impl FnMut(Progress) -> ControlFlow<()> {
        |_| {
            *reports += 1;
            ControlFlow::Continue(())
        }
    }

    fn assert_reports(rules: &str, plan: Plan, budget: u32) {
        let all = Candidates::new(rules.parse().unwrap()).unwrap();
        let mut reports = 0;
        plan(Planner::new(&all).on_progress(count(&mut reports))).unwrap();
        assert!(reports <= budget, "{rules}: {reports} reports");
    }

    #[test]
    fn proofs_keep_to_their_budget() {
        for (rules, budget) in [
            ("mastermind", 310),
            ("4 of 1-8", 940),
            ("pnz", 260),
            ("3 of 0-8, repeats anywhere, leading zero never", 1460),
            ("8 of 0-1, repeats anywhere", 340),
        ] {
            assert_reports(rules, OPTIMAL, budget);
        }
        assert_reports("mastermind", |planner| planner.optimal_within(5), 480);
        assert_reports("mastermind", |planner| planner.only_candidates().optimal(), 104);
    }

    #[test]
    fn proofs_by_marks_with_a_list_keep_to_their_budget() {
        for (rules, secrets, budget) in
            [(mastermind(4, 16), 120, 320), (WORDLE, 200, 650), (mastermind(5, 16), 400, 1190)]
        {
            let words: Vec<_> = (0..2000).map(|seed| Secret::from_seed(rules, seed)).collect();
            let guesses: Vec<_> = words.iter().map(|word| word.reveal()).collect();
            let secrets = Candidates::from_secrets(rules, words.into_iter().take(secrets)).unwrap();
            let planner = Planner::new(&secrets).with_marks().with_guesses(&guesses);
            let mut reports = 0;
            planner.on_progress(count(&mut reports)).optimal().unwrap();
            assert!(reports <= budget, "{rules}: {reports} reports");
        }
    }

    #[test]
    fn greedy_trees_keep_to_their_budget() {
        assert_reports("4 of 0-B", |planner| planner.greedy(Strategy::Minimax), 360);
        assert_reports("4 of 0-B", |planner| planner.greedy(Strategy::MostParts), 420);
        assert_reports("4 of 0-B", |planner| planner.greedy(Strategy::Entropy), 405);
    }
}
