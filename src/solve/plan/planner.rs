//! The public API for computing a whole strategy.

use core::fmt;
use core::marker::PhantomData;
use core::ops::ControlFlow;

use super::job::Job;
use super::tree::Tree;
use crate::board::Board;
use crate::candidates::Candidates;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::hard_mode::HardMode;
use crate::marks::Marks;
use crate::solve::answer::Answer;
use crate::solve::common::{
    AllowedGuesses, BoardOrPosition, Meter, Progress, SolveError, Strategy,
};

/// Computes a whole strategy for some candidates, as a [`Tree`]. The same input gives the same tree
/// on every platform, with any number of threads. All its options can be combined, in any order.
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
pub struct Planner<'a, A = Feedback> {
    job: Job<'a>,
    kind: PhantomData<A>,
}

impl<'a> Planner<'a> {
    /// A planner for these candidates, at the start of a game or part of the way through.
    pub fn new(candidates: &'a Candidates) -> Self {
        Self { job: Job::new(candidates), kind: PhantomData }
    }

    /// Plans for a game that answers with [`Marks`], as Wordle does, and not with counts.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules, solve::Planner};
    ///
    /// let all = Candidates::new(Rules::BASEBALL)?;
    /// let by_marks = Planner::new(&all).with_marks().optimal()?;
    /// assert!(by_marks.total_turns() < Planner::new(&all).optimal()?.total_turns());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_marks(self) -> Planner<'a, Marks> {
        Planner { job: self.job, kind: PhantomData }
    }
}

impl<'a, A: Answer> Planner<'a, A> {
    /// Plays only these guesses and the candidates that are left at each turn, so that a word
    /// game's plan plays words. Their order makes no difference, and illegal ones are skipped.
    ///
    /// ```
    /// use strikeball::{Candidates, Guess, Rules, Secret, solve::Planner};
    ///
    /// let rules = Rules::WORDLE;
    /// let words = ["batch", "latch", "match", "patch"].map(|word| Secret::parse(rules, word).unwrap());
    /// let words = Candidates::from_secrets(rules, words)?;
    /// let guesses = [Guess::parse(rules, "blimp")?];
    /// let tree = Planner::new(&words).with_marks().with_guesses(&guesses).optimal()?;
    /// assert_eq!((tree.root().guess(), tree.worst_case()), (guesses[0], 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_guesses(mut self, guesses: &'a [Guess]) -> Self {
        self.job.allowed = self.job.allowed.with_list(guesses);
        self
    }

    /// Plays this guess first, even if it is not listed, is not a candidate, or gives no
    /// information. If the rules or the hard mode do not allow it, planning fails with
    /// [`SolveError::IllegalOpening`].
    ///
    /// ```
    /// use strikeball::{Candidates, Guess, Rules, solve::Planner};
    ///
    /// let all = Candidates::new(Rules::MASTERMIND)?;
    /// let opening = Guess::parse(Rules::MASTERMIND, "1234")?;
    /// assert_eq!(Planner::new(&all).with_opening(opening).optimal()?.root().guess(), opening);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_opening(mut self, guess: Guess) -> Self {
        self.job.opening = Some(guess);
        self
    }

    /// Plays only the candidates that are left at each turn. That is stricter than any
    /// [hard mode](Self::with_hard_mode), and much faster to plan for.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules, solve::Planner};
    ///
    /// let all = Candidates::new(Rules::BASEBALL)?;
    /// let hard = Planner::new(&all).only_candidates().optimal()?;
    /// assert!(hard.total_turns() > Planner::new(&all).optimal()?.total_turns());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn only_candidates(mut self) -> Self {
        self.job.allowed = AllowedGuesses::OnlyCandidates;
        self
    }

    /// Plays only guesses that a [`Board`](crate::Board) in this mode accepts. To plan from the
    /// middle of a game, use [`with_board`](Self::with_board).
    ///
    /// A mode of marks needs [`with_marks`](Planner::with_marks). Without it, planning fails with
    /// [`SolveError::HardModeNeedsMarks`].
    ///
    /// ```
    /// use strikeball::{Candidates, Guess, HardMode, Rules, Secret, solve::Planner};
    ///
    /// let rules = Rules::WORDLE;
    /// let words = ["batch", "hatch", "latch", "match", "patch"].map(|word| Secret::parse(rules, word).unwrap());
    /// let words = Candidates::from_secrets(rules, words)?;
    /// let (guesses, batch) = ([Guess::parse(rules, "blimp")?], Guess::parse(rules, "batch")?);
    /// let planner = || Planner::new(&words).with_marks().with_guesses(&guesses).with_opening(batch);
    /// assert_eq!(planner().optimal()?.worst_case(), 3);
    /// // After "batch", the hard mode refuses "blimp".
    /// assert_eq!(planner().with_hard_mode(HardMode::KeepMarks).optimal()?.worst_case(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_hard_mode(mut self, mode: HardMode) -> Self {
        self.job.hard_mode = mode;
        self
    }

    /// Plans from this board's position. Its answers narrow the candidates, and every guess obeys its
    /// hard mode. If it has none, they obey [the planner's](Self::with_hard_mode).
    ///
    /// The tree counts its turns from here, and [`optimal`](Self::optimal) keeps within the turns
    /// that are left. If no candidate fits the board, planning fails with
    /// [`SolveError::Contradiction`].
    ///
    /// ```
    /// use strikeball::{Board, Candidates, HardMode, Rules, Secret, solve::Planner};
    ///
    /// let mut board = Board::new(Secret::parse(Rules::BASEBALL, "123")?).with_hard_mode(HardMode::Consistent);
    /// board.play_str("124")?;
    /// let tree = Planner::new(&Candidates::new(Rules::BASEBALL)?).with_board(&board).optimal()?;
    /// assert!(board.check(tree.root().guess()).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_board(mut self, board: &'a Board) -> Self {
        self.job.position = board.position().into_owned();
        self
    }

    /// Lets [`optimal`](Self::optimal) and [`optimal_within`](Self::optimal_within) use this many
    /// threads, up to 256. The calling thread is one of them, and by default the only one. If the
    /// system refuses to start a thread, the others do its work.
    ///
    /// The tree is the same, byte for byte. [`on_progress`](Self::on_progress) is still called only
    /// on the calling thread. The threads share one table, but each needs its own stack and its
    /// own copy of the guesses. That is about 1 MiB for a list of 13,000 words.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules, solve::Planner};
    ///
    /// let all = Candidates::new(Rules::MASTERMIND)?;
    /// let tree = Planner::new(&all).with_threads(std::thread::available_parallelism()?).optimal()?;
    /// assert_eq!(tree, Planner::new(&all).optimal()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "std")]
    pub fn with_threads(mut self, count: core::num::NonZeroUsize) -> Self {
        const MOST_THREADS: usize = 256;
        self.job.threads = count.get().min(MOST_THREADS);
        self
    }

    /// Calls `watch` at the start, and then at least ten times a second. It is often called
    /// thousands of times a second, so keep it cheap. If it returns `Break`, planning fails with
    /// [`SolveError::Stopped`].
    pub fn on_progress(mut self, watch: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.job.meter = Meter::new(watch);
        self
    }

    /// The tree that plays what a [`Guesser`](crate::solve::Guesser) with the same options would
    /// play at every turn after the opening, in a game with no turn limit.
    ///
    /// # Errors
    /// Fails if it is stopped, if the opening is illegal, or if there are more than 2<sup>20</sup>
    /// candidates.
    pub fn greedy(self, strategy: Strategy) -> Result<Tree<A>, SolveError> {
        self.job.greedy(A::SHOWN, strategy).map(Tree::cast)
    }

    /// A tree that is proven to take the fewest turns in total, and so on average.
    ///
    /// Several trees may have that total, and this may not be the one with the shortest longest
    /// game. Use [`optimal_within`](Self::optimal_within) to limit the longest game.
    ///
    /// It uses at most about 200 MiB of memory, and a little more for each thread. Its time has no
    /// limit, and grows steeply with the size of the game. For example, 5 pegs with 8 colours is
    /// too large to solve from the first turn.
    ///
    /// # Errors
    /// Fails if it is stopped, if the opening is illegal, or if there are more than 2<sup>15</sup>
    /// candidates or more than 2<sup>20</sup> other guesses that it may play.
    pub fn optimal(self) -> Result<Tree<A>, SolveError> {
        self.optimal_within(u32::MAX)
    }

    /// Like [`optimal`](Self::optimal), but only among the trees in which no game is longer than
    /// `turns`.
    ///
    /// # Errors
    /// Fails in the same cases as `optimal`, and if there is no such tree.
    pub fn optimal_within(self, turns: u32) -> Result<Tree<A>, SolveError> {
        self.job.optimal(A::SHOWN, turns).map(Tree::cast)
    }
}

impl<A> fmt::Debug for Planner<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").field("candidates", self.job.candidates).finish_non_exhaustive()
    }
}
