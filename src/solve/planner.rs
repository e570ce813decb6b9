//! The front of all whole-tree work.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use super::exact::Search;
use super::progress::{Meter, Progress, SolveError, Span};
use super::strategy::Strategy;
use super::suggest::Chooser;
use super::sweep::Sweep;
use super::tree::Tree;
use crate::candidates::Candidates;
use crate::code::Code;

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
}

impl<'a> Planner<'a> {
    const GREEDY_LIMIT: usize = 1 << 20;
    const EXACT_LIMIT: usize = 1 << 15;

    /// A planner for these candidates, at the start of a game or part of the way through.
    pub fn new(candidates: &'a Candidates) -> Self {
        Self { candidates, meter: Meter::new(Box::new(|_| ControlFlow::Continue(()))) }
    }

    /// Calls `watch` at the start and then at least ten times a second, often thousands, so keep it
    /// cheap. `Break` ends the work with [`SolveError::Stopped`].
    pub fn on_progress(self, watch: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        Self { meter: Meter::new(Box::new(watch)), ..self }
    }

    /// The tree that plays what [`suggest`](super::suggest) would at every turn.
    ///
    /// # Errors
    /// If it is stopped, or there are more than 2<sup>20</sup> candidates.
    pub fn greedy(mut self, strategy: Strategy) -> Result<Tree, SolveError> {
        let secrets = self.start(Self::GREEDY_LIMIT)?;
        let mut chooser = Chooser::new(self.candidates, strategy);
        Tree::grow(self.candidates.rules(), &secrets, &mut |point| {
            let mut rest = Span::WHOLE;
            rest.take(point.finished, secrets.len());
            self.meter.reach(rest);
            let secret = |index| point.secrets[index];
            chooser.choose(point.secrets.len(), secret, point.played, &mut |work| {
                self.meter.spend(work)
            })
        })
    }

    /// A tree that is proven to take the fewest turns in total, and so on average.
    ///
    /// Its memory is bounded, at about 200 MiB, but its time is not: it grows steeply with the
    /// game, and 5 of 8 colours is out of reach from the first turn.
    ///
    /// # Errors
    /// If it is stopped, or there are more than 2<sup>15</sup> candidates or 2<sup>20</sup> legal
    /// guesses.
    pub fn optimal(self) -> Result<Tree, SolveError> {
        self.optimal_within(u32::MAX)
    }

    /// As [`optimal`](Self::optimal), among the trees with no game longer than `turns`.
    ///
    /// # Errors
    /// As `optimal`, or if there is no such tree.
    pub fn optimal_within(mut self, turns: u32) -> Result<Tree, SolveError> {
        let rules = self.candidates.rules();
        if rules.guess_count() > Sweep::LIMIT {
            return Err(SolveError::TooManyGuesses {
                found: rules.guess_count(),
                limit: Sweep::LIMIT,
            });
        }
        let secrets = self.start(Self::EXACT_LIMIT)?;
        if turns == 0 {
            return Err(SolveError::NoStrategy { turns });
        }
        let mut search = Search::new(self.candidates, self.meter);
        Tree::grow(rules, &secrets, &mut |point| {
            let guess = search.best_guess(point.secrets, turns - point.turns_taken)?;
            guess.ok_or(SolveError::NoStrategy { turns })
        })
    }

    fn start(&mut self, limit: usize) -> Result<Vec<Code>, SolveError> {
        let found = self.candidates.count();
        if found > limit {
            return Err(SolveError::TooManyCandidates { found: found as u64, limit: limit as u64 });
        }
        self.meter.spend(0)?;
        Ok(self.candidates.planes.codes().collect())
    }
}

impl fmt::Debug for Planner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").field("candidates", self.candidates).finish_non_exhaustive()
    }
}
