//! Hints and reviews straight from a board, by playing its turns again.

use alloc::vec::Vec;

use super::chooser::{Chooser, Settings};
use super::guesser::Guesser;
use super::remaining::RemainingSecrets;
use super::review::Review;
use crate::board::Board;
use crate::candidates::{Candidates, Contradiction};
use crate::clue::MarkedClue;
use crate::guess::Guess;
use crate::solve::answer::{AnswerKind, with_answer};
use crate::solve::common::{AllowedGuesses, Knowledge, Position, unplayed_symbols};

impl Guesser<'_> {
    /// The secrets that are still possible on a board. `all` is every secret of the game.
    ///
    /// It reads the board's marks if this guesser has [`with_marks`](Self::with_marks), or if the
    /// board has a hard mode of marks. Otherwise it reads the counts. So does every other call that
    /// takes a board.
    ///
    /// # Errors
    /// Fails if no secret of `all` fits the board. That can happen only if `all` lacks the board's
    /// secret, and it always happens if `all` has other rules than the board.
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
    pub fn left(self, all: &Candidates, board: &Board) -> Result<Candidates, Contradiction> {
        Ok(Position::of(board).now(all, self.reading(board).shown)?.left.into_owned())
    }

    /// The best guess for a board's next turn, among those that this guesser may play and that the
    /// board's [hard mode](crate::HardMode) accepts. `all` is every secret of the game.
    ///
    /// It chooses for the secrets that are [`left`](Self::left), as [`suggest`](Self::suggest)
    /// does. So the hint wins or leaves fewer secrets, at any effort. If the game is over, it is
    /// the guess that would have come next: after a win, that is the secret.
    ///
    /// On the last turn it is one of those secrets, because no other guess can win. Before that it
    /// looks only one turn ahead. [`planned_hint`](Self::planned_hint) looks to the end.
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
    pub fn hint(self, all: &Candidates, board: &Board) -> Result<Guess, Contradiction> {
        self.reading(board).hint_at(all, &Position::of(board))
    }

    pub(crate) fn hint_at(
        self,
        all: &Candidates,
        position: &Position,
    ) -> Result<Guess, Contradiction> {
        let (rules, now) = (all.rules(), position.now(all, self.shown)?);
        let settings = self.settings_for(&now);
        Ok(with_answer!(self.shown, A => hint(&mut Chooser::<A>::new(rules, settings), all, &now)))
    }

    /// A [`Review`] of each turn of a board, which sets the guess that was played beside the
    /// [`hint`](Self::hint) for that turn. It takes about as long as those hints.
    ///
    /// On the last turn that the limit allows, any guess that could be the secret is best, and no
    /// other guess is. On other turns it looks one turn ahead, so it may rate a
    /// [planned hint](Self::planned_hint) below another guess.
    ///
    /// The best guess obeys the board's hard mode only for the turns that were played since that
    /// mode was set. A board does not remember a mode that was changed or turned off.
    ///
    /// # Errors
    /// Fails in the same cases as `hint`.
    pub fn review(self, all: &Candidates, board: &Board) -> Result<Vec<Review>, Contradiction> {
        let guesser = self.reading(board);
        with_answer!(guesser.shown, A => guesser.review_by::<A>(all, board))
    }

    fn review_by<A: AnswerKind>(
        self,
        all: &Candidates,
        board: &Board,
    ) -> Result<Vec<Review>, Contradiction> {
        let position = Position::of(board);
        let mut now = position.start(all)?;
        let mut chooser = Chooser::<A>::new(all.rules(), self.settings);
        let review = |&clue: &MarkedClue| {
            let is_last = now.turns_left == 1;
            if is_last {
                chooser = Chooser::new(all.rules(), self.settings_for(&now));
            }
            let played = self.rate(&now.left, clue.guess);
            let hint = self.rate(&now.left, hint(&mut chooser, all, &now));
            let best = if is_last {
                played.or_winner(hint)
            } else {
                played.or_better(hint, self.settings.strategy)
            };
            let before = now.left.count();
            now.learn(clue, self.shown)?;
            Ok(Review {
                played,
                best,
                before,
                after: now.left.count(),
                has_won: clue.marks.is_win(),
            })
        };
        position.clues.iter().map(review).collect()
    }
}

impl<'a> Guesser<'a> {
    /// This guesser, with the kind of answer that the player of a board sees.
    pub(crate) fn reading(self, board: &Board) -> Self {
        if board.hard_mode().needs_marks() { self.with_marks() } else { self }
    }

    fn settings_for(self, now: &Knowledge<'_>) -> Settings<'a> {
        let last_turn = Settings { allowed: AllowedGuesses::OnlyCandidates, ..self.settings };
        if now.turns_left == 1 { last_turn } else { self.settings }
    }
}

fn hint<A: AnswerKind>(
    chooser: &mut Chooser<'_, A>,
    all: &Candidates,
    now: &Knowledge<'_>,
) -> Guess {
    let left = RemainingSecrets {
        count: now.left.count(),
        secret: &|index| now.left.codes.code(index),
        interchangeable: unplayed_symbols(&now.left, 0),
        is_complete: all.is_whole_game(),
    };
    chooser.hint(left, now.accepted())
}
