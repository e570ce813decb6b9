//! The front of all whole-tree work.

use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use super::exact::{Search, TABLE_BYTES};
use super::tree::Tree;
use crate::bulk::SWEEP_LIMIT;
use crate::candidates::Candidates;
use crate::code::Code;
use crate::feedback::Feedback;
use crate::solve::common::{
    AllowedGuesses, Interchangeable, Meter, Progress, SolveError, Span, Strategy, unplayed_symbols,
};
use crate::solve::hint::chooser::{Chooser, RemainingSecrets, Settings};

/// Works out a whole game plan for some candidates, on the calling thread. The same input gives the
/// same tree on every platform.
///
/// ```
/// use std::ops::ControlFlow;
/// use strikeball::solve::{Planner, SolveError, Strategy};
/// use strikeball::{Candidates, Rules};
///
/// let all = Candidates::new(Rules::BASEBALL)?;
/// let par = Planner::new(&all).optimal()?.total_turns();
/// assert!(par <= Planner::new(&all).greedy(Strategy::Entropy)?.total_turns());
/// assert!(Planner::new(&all).optimal_within(3).is_err());
///
/// let stopped = Planner::new(&all).on_progress(|_| ControlFlow::Break(())).optimal();
/// assert_eq!(stopped, Err(SolveError::Stopped));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Planner<'a> {
    candidates: &'a Candidates,
    meter: Meter<'a>,
    allowed: AllowedGuesses<'a>,
}

impl<'a> Planner<'a> {
    const GREEDY_LIMIT: usize = 1 << 20;
    const EXACT_LIMIT: usize = 1 << 15;

    /// A planner for these candidates, at the start of a game or part of the way through.
    pub fn new(candidates: &'a Candidates) -> Self {
        Self { candidates, meter: Meter::unwatched(), allowed: AllowedGuesses::AllLegal }
    }

    /// Plans for hard mode: every guess is one of the candidates that are left at its turn.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules, solve::Planner};
    ///
    /// let all = Candidates::new(Rules::BASEBALL)?;
    /// let hard = Planner::new(&all).only_candidates().optimal()?;
    /// assert!(hard.total_turns() > Planner::new(&all).optimal()?.total_turns());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn only_candidates(self) -> Self {
        Self { allowed: AllowedGuesses::OnlyCandidates, ..self }
    }

    /// Calls `watch` at the start and then at least ten times a second, often thousands, so keep it
    /// cheap. `Break` ends the work with [`SolveError::Stopped`].
    pub fn on_progress(self, watch: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        Self { meter: Meter::new(watch), ..self }
    }

    /// The tree that plays what [`suggest`](crate::solve::suggest) would at every turn, or in hard mode
    /// what [`Guesser::only_candidates`](crate::solve::Guesser::only_candidates) would.
    ///
    /// # Errors
    /// If it is stopped, or there are more than 2<sup>20</sup> candidates.
    pub fn greedy(mut self, strategy: Strategy) -> Result<Tree, SolveError> {
        let secrets = self.start(Self::GREEDY_LIMIT)?;
        let rules = self.candidates.rules();
        let mut chooser = Chooser::<Feedback>::new(rules, Settings::new(strategy, self.allowed));
        Tree::grow(rules, &secrets, &mut self.meter, &mut |point, meter| {
            let mut rest = Span::WHOLE;
            rest.take(point.finished, secrets.len());
            meter.reach(rest);
            let left = RemainingSecrets {
                count: point.secrets.len(),
                secret: &|index| point.secrets[index],
                interchangeable: unplayed_symbols(rules, secrets.len(), point.played),
            };
            chooser.choose(left, meter)
        })
    }

    /// A tree that is proven to take the fewest turns in total, and so on average.
    ///
    /// Among such trees it does not look for the one whose longest game is shortest;
    /// [`optimal_within`](Self::optimal_within) does that.
    ///
    /// Its memory is bounded, at about 200 MiB, but its time is not: it grows steeply with the
    /// game, and 5 of 8 colours is out of reach from the first turn.
    ///
    /// # Errors
    /// If it is stopped, or there are more than 2<sup>15</sup> candidates; or more than
    /// 2<sup>20</sup> legal guesses, unless it plays [only candidates](Self::only_candidates).
    pub fn optimal(self) -> Result<Tree, SolveError> {
        self.optimal_within(u32::MAX)
    }

    /// As [`optimal`](Self::optimal), among the trees with no game longer than `turns`.
    ///
    /// # Errors
    /// As `optimal`, or if there is no such tree.
    pub fn optimal_within(mut self, turns: u32) -> Result<Tree, SolveError> {
        let rules = self.candidates.rules();
        if self.allowed == AllowedGuesses::AllLegal && rules.guess_count() > SWEEP_LIMIT {
            return Err(SolveError::TooManyGuesses {
                found: rules.guess_count(),
                limit: SWEEP_LIMIT,
            });
        }
        let secrets = self.start(Self::EXACT_LIMIT)?;
        if turns == 0 {
            return Err(SolveError::NoStrategy { turns });
        }
        let mut search = Search::new(rules, self.allowed, TABLE_BYTES, &mut self.meter)?;
        Tree::grow(rules, &secrets, &mut self.meter, &mut |point, meter| {
            let guess = search.best_guess(point.secrets, turns - point.turns_taken, meter)?;
            // Any renaming would do as well, but a reader expects 0123 and not 3021.
            let unplayed =
                Interchangeable::new(unplayed_symbols(rules, secrets.len(), point.played));
            Ok(unplayed.lowest(guess.ok_or(SolveError::NoStrategy { turns })?))
        })
    }

    fn start(&mut self, limit: usize) -> Result<Vec<Code>, SolveError> {
        let found = self.candidates.count();
        if found > limit {
            return Err(SolveError::TooManyCandidates { found: found as u64, limit: limit as u64 });
        }
        let code = |index| self.meter.handle(1).map(|()| self.candidates.codes.code(index));
        (0..found).map(code).collect()
    }
}

impl fmt::Debug for Planner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").field("candidates", self.candidates).finish_non_exhaustive()
    }
}
