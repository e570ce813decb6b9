//! Hints straight from a board or a position, by playing its turns again.

use super::chooser::Chooser;
use super::guesser::Guesser;
use super::remaining::RemainingSecrets;
use crate::candidates::Candidates;
use crate::guess::Guess;
use crate::solve::answer::with_answer;
use crate::solve::common::{
    BoardOrPosition, Knowledge, Position, PositionError, must_guess_a_secret, unplayed_symbols,
};

#[expect(private_bounds, reason = "the private trait accepts only the two types that it names")]
impl Guesser<'_> {
    /// The secrets that are still possible on a [`Board`](crate::Board), or in a [`Position`]. `all` is
    /// every secret of the game.
    ///
    /// It reads a board's marks if this guesser has [`with_marks`](Self::with_marks), or if the
    /// board has a hard mode of marks. Otherwise it reads the counts. So does every other call that
    /// takes a board. A position is read by the kind of its clues.
    ///
    /// # Errors
    /// Fails if `all` has other rules than the game, or if none of its secrets fits the answers. It also
    /// fails if marks are needed, and the position has only counts.
    ///
    /// ```
    /// use strikeball::solve::{Guesser, Strategy};
    /// use strikeball::{Board, Candidates, Rules, Secret};
    ///
    /// let all = Candidates::new(Rules::BASEBALL)?;
    /// let mut board = Board::new(Secret::parse(Rules::BASEBALL, "192")?);
    /// board.play_str("123")?;
    /// let guesser = Guesser::new(Strategy::Entropy);
    /// assert_eq!(guesser.left(&all, &board)?.count(), 36);
    /// assert_eq!(guesser.with_marks().left(&all, &board)?.count(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn left(
        self,
        all: &Candidates,
        game: &impl BoardOrPosition,
    ) -> Result<Candidates, PositionError> {
        self.left_at(all, &game.position())
    }

    fn left_at(self, all: &Candidates, position: &Position) -> Result<Candidates, PositionError> {
        Ok(position.now(all, self.reading(position)?.shown)?.left.into_owned())
    }

    /// A quick guess for the next turn of a board or a position, which looks only one turn ahead. It suits a computer
    /// opponent or a small program. For a hint button use [`advise`](Self::advise), which looks to the
    /// end of the game. `all` is every secret of the game.
    ///
    /// It is the best by the strategy, among the guesses that this guesser may play and that the board's
    /// [hard mode](crate::HardMode) accepts.
    ///
    /// It chooses for the secrets that are [`left`](Self::left), as [`suggest`](Self::suggest)
    /// does. So the hint wins or leaves fewer secrets, at any effort. If the game is over, it is
    /// the guess that would have come next: after a win, that is the secret.
    ///
    /// On the last turn it is one of those secrets, because no other guess can win.
    ///
    /// # Errors
    /// Fails in the same cases as [`left`](Self::left).
    ///
    /// ```
    /// use strikeball::solve::{Guesser, Strategy};
    /// use strikeball::{Board, Candidates, HardMode, Rules, Status};
    ///
    /// let all = Candidates::new(Rules::MASTERMIND)?;
    /// let mut board = Board::new(all.draw(7)).with_hard_mode(HardMode::Consistent);
    /// while board.game().status() == Status::Playing {
    ///     board.play(Guesser::new(Strategy::Entropy).hint(&all, &board)?)?;
    /// }
    /// assert!(board.game().turns() <= 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(
        self,
        all: &Candidates,
        game: &impl BoardOrPosition,
    ) -> Result<Guess, PositionError> {
        self.hint_at(all, &game.position())
    }

    fn hint_at(self, all: &Candidates, position: &Position) -> Result<Guess, PositionError> {
        let guesser = self.reading(position)?;
        Ok(guesser.hint_for(all, &position.now(all, guesser.shown)?))
    }

    pub(crate) fn hint_for(self, all: &Candidates, known: &Knowledge<'_>) -> Guess {
        let is_last = must_guess_a_secret(known.turns_left);
        let settings = if is_last { self.only_candidates() } else { self }.settings;
        let left = RemainingSecrets {
            count: known.left.count(),
            secret: &|index| known.left.codes.code(index),
            interchangeable: unplayed_symbols(&known.left, 0),
            is_complete: all.is_whole_game(),
        };
        let (rules, accepted) = (all.rules(), known.accepted());
        with_answer!(self.shown, A => Chooser::<A>::new(rules, settings).hint(left, accepted))
    }

    /// This guesser, with the kind of answer that the player of a position sees.
    pub(crate) fn reading(self, position: &Position) -> Result<Self, PositionError> {
        Ok(Self { shown: position.shown(self.shown)?, ..self })
    }
}
