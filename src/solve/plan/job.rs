//! A planner's options, and the code that runs it for one kind of answer.

use alloc::vec::Vec;

use super::exact::{Setup, TABLE_BYTES};
use super::tree::{Tree, grow};
use crate::bulk::SWEEP_LIMIT;
use crate::candidates::Candidates;
use crate::code::Code;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::hard_mode::HardMode;
use crate::marks::Marks;
use crate::solve::answer::AnswerKind;
use crate::solve::common::{
    Accepted, AllowedGuesses, Interchangeable, Meter, SolveError, Strategy, count_guesses,
    unplayed_symbols,
};
use crate::solve::hint::chooser::{Chooser, Settings};
use crate::solve::hint::remaining::RemainingSecrets;

/// The maximum number of candidates for a greedy tree, and for a proof.
const GREEDY_LIMIT: usize = 1 << 20;
const EXACT_LIMIT: usize = 1 << 15;

pub(super) struct Job<'a> {
    pub candidates: &'a Candidates,
    pub allowed: AllowedGuesses<'a>,
    pub opening: Option<Guess>,
    pub hard_mode: HardMode,
    pub threads: usize,
    pub meter: Meter<'a>,
}

/// The entry points. A program links only those that it calls.
///
/// Generic code is compiled in the crate that names its types, and these are not generic. So in a
/// debug build the solver is compiled here, and a profile can optimize it with this crate. In a
/// release build they are `#[inline]`, so only a program that plans spends time compiling them.
/// Some large functions that only a proof calls are `#[inline]` for the same reason.
impl Job<'_> {
    #[cfg_attr(not(debug_assertions), inline)]
    pub fn greedy_by_counts(self, strategy: Strategy) -> Result<Tree<Feedback>, SolveError> {
        self.greedy(strategy)
    }

    #[cfg_attr(not(debug_assertions), inline)]
    pub fn greedy_by_marks(self, strategy: Strategy) -> Result<Tree<Marks>, SolveError> {
        self.greedy(strategy)
    }

    #[cfg_attr(not(debug_assertions), inline)]
    pub fn optimal_by_counts(self, turns: u32) -> Result<Tree<Feedback>, SolveError> {
        self.optimal(turns)
    }

    #[cfg_attr(not(debug_assertions), inline)]
    pub fn optimal_by_marks(self, turns: u32) -> Result<Tree<Marks>, SolveError> {
        self.optimal(turns)
    }
}

impl Job<'_> {
    fn greedy<A: AnswerKind>(mut self, strategy: Strategy) -> Result<Tree<A>, SolveError> {
        let rules = self.candidates.rules();
        self.check_mode::<A>()?;
        let opening = self.checked_opening()?;
        let secrets = self.secrets(GREEDY_LIMIT)?;
        let mut chooser = Chooser::<A>::new(rules, Settings::new(strategy, self.allowed));
        let is_complete = self.candidates.is_whole_game();
        grow(rules, &secrets, opening, self.hard_mode, &mut self.meter, &mut |point, meter| {
            meter.reach(point.span);
            let left = RemainingSecrets {
                count: point.secrets.len(),
                secret: &|index| point.secrets[index],
                interchangeable: unplayed_symbols(self.candidates, point.played),
                is_complete,
            };
            chooser.choose(left, point.accepted, meter)
        })
    }

    fn optimal<A: AnswerKind>(mut self, turns: u32) -> Result<Tree<A>, SolveError> {
        let rules = self.candidates.rules();
        self.check_mode::<A>()?;
        let opening = self.checked_opening()?;
        let hard_mode = self.hard_mode;
        // If the mode accepts only the candidates, the search does not need to know about it.
        if self.candidates.is_whole_game() && Accepted::new(hard_mode).is_only_secrets::<A>() {
            self.allowed = AllowedGuesses::OnlyCandidates;
        }
        let listed = self.allowed.listed(rules);
        // The candidates have a limit of their own, so they never push a list over this one.
        let others = listed.as_ref().map_or(rules.guess_count(), |listed| listed.len() as u64);
        if others > SWEEP_LIMIT {
            let found = count_guesses(self.candidates, listed.as_deref());
            return Err(SolveError::TooManyGuesses { found, limit: SWEEP_LIMIT });
        }
        let secrets = self.secrets(EXACT_LIMIT)?;
        let no_strategy = SolveError::NoStrategy { turns };
        if turns == 0 {
            return Err(no_strategy);
        }
        let has_list = listed.as_ref().is_some_and(|listed| !listed.is_empty());
        let (secrets, threads) = (&secrets[..], self.threads);
        let setup = Setup { rules, secrets, listed, hard_mode, table_bytes: TABLE_BYTES, threads };
        let tree = setup.run::<A, _>(&mut self.meter, |search, meter| {
            grow::<A>(rules, secrets, opening, hard_mode, meter, &mut |point, meter| {
                let turns_left = turns - point.turns_taken;
                let guess = search.best_guess(
                    point.secrets,
                    point.accepted,
                    turns_left,
                    point.span,
                    meter,
                )?;
                // Any renaming would do as well, but a reader expects 0123 and not 3021. A renaming
                // of a listed guess might not be listed.
                let unplayed =
                    if has_list { 0 } else { unplayed_symbols(self.candidates, point.played) };
                Ok(Interchangeable::new(unplayed).lowest(guess.ok_or(no_strategy)?))
            })
        })?;
        // If the opening leaves a part with one secret, the search does not run on it, so check the
        // turn limit here too.
        if tree.worst_case() > turns { Err(no_strategy) } else { Ok(tree) }
    }

    fn check_mode<A: AnswerKind>(&self) -> Result<(), SolveError> {
        let needs_marks = matches!(self.hard_mode, HardMode::KeepMarks | HardMode::ConsistentMarks);
        if needs_marks && !A::IS_MARKS { Err(SolveError::HardModeNeedsMarks) } else { Ok(()) }
    }

    fn checked_opening(&self) -> Result<Option<Code>, SolveError> {
        let rules = self.candidates.rules();
        let shape = match self.hard_mode {
            HardMode::Off | HardMode::KeepMarks => rules.guess_shape(),
            HardMode::Consistent | HardMode::ConsistentMarks => rules.secret_shape(),
        };
        let checked = self.opening.map(|guess| shape.check(guess.lanes.symbols()));
        checked.transpose().map_err(SolveError::IllegalOpening)
    }

    fn secrets(&mut self, limit: usize) -> Result<Vec<Code>, SolveError> {
        let found = self.candidates.count();
        if found > limit {
            return Err(SolveError::TooManyCandidates { found: found as u64, limit: limit as u64 });
        }
        let code = |index| self.meter.handle(1).map(|()| self.candidates.codes.code(index));
        (0..found).map(code).collect()
    }
}
