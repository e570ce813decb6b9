//! The first guess of a proven best plan, as a hint.

use super::job::Job;
use crate::board::Board;
use crate::candidates::{Candidates, Contradiction};
use crate::guess::Guess;
use crate::solve::answer::with_answer;
use crate::solve::common::{Meter, Position, Strategy};
use crate::solve::hint::guesser::Guesser;

/// About a second on a desktop core.
const DEFAULT_EFFORT: u64 = 1 << 32;

impl Guesser<'_> {
    /// The first guess of a proven best plan from this board's position. That plan finds every secret
    /// that is left within the turn limit, in the fewest turns in total.
    ///
    /// If there is no such plan, or the effort runs out, it is the [`hint`](Self::hint). But with two
    /// turns left it is then the guess with the most parts, which has the best chance to win.
    ///
    /// [`with_effort`](Self::with_effort) bounds the proof by counted work, so the result is the same
    /// on every machine. The default is 2<sup>32</sup>. A proof that plainly needs more
    /// is not started. The strategy and the seed matter only where nothing is proven.
    ///
    /// A [`review`](Self::review) looks one turn ahead, so it may rate this guess below another.
    ///
    /// # Errors
    /// Fails in the same cases as `hint`.
    ///
    /// ```
    /// use strikeball::solve::{Guesser, Strategy};
    /// use strikeball::{Board, Candidates, Rules, Status};
    ///
    /// let all = Candidates::new(Rules::MASTERMIND)?;
    /// let mut board = Board::new(all.draw(7)).with_turn_limit(5);
    /// while board.game().status() == Status::Playing {
    ///     board.play(Guesser::new(Strategy::Entropy).planned_hint(&all, &board)?)?;
    /// }
    /// assert_eq!(board.game().status(), Status::Won); // and so it is for every secret
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn planned_hint(self, all: &Candidates, board: &Board) -> Result<Guess, Contradiction> {
        self.reading(board).planned_hint_at(all, &Position::of(board))
    }

    pub(crate) fn planned_hint_at(
        mut self,
        all: &Candidates,
        position: &Position,
    ) -> Result<Guess, Contradiction> {
        let job = Job {
            allowed: self.settings.allowed,
            position: position.clone(),
            meter: Meter::limited(self.settings.effort.unwrap_or(DEFAULT_EFFORT)),
            ..Job::new(all)
        };
        let planned = with_answer!(self.shown, A => job.first_guess::<A>());
        if position.turn_limit.is_some_and(|limit| limit as usize == position.clues.len() + 2) {
            self.settings.strategy = Strategy::MostParts;
        }
        planned.map(Guess::from_code).or_else(|_| self.hint_at(all, position))
    }
}
