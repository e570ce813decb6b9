//! Hints and reviews straight from a board, by playing its turns again.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::chooser::Chooser;
use super::guesser::{Guesser, Weighing};
use super::remaining::RemainingSecrets;
use super::review::Review;
use crate::board::Board;
use crate::candidates::{Candidates, Contradiction};
use crate::clue::MarkedClue;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::hard_mode::HardMode;
use crate::marks::Marks;
use crate::solve::answer::AnswerKind;
use crate::solve::common::{Accepted, unplayed_symbols};

impl Guesser<'_> {
    /// The secrets that are still possible on a board. `all` is every secret of the game.
    ///
    /// It reads the board's marks if this guesser has [`with_marks`](Self::with_marks), and its
    /// counts otherwise. No other option affects it.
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
        Ok(Replay::to_end(self.weighing, all, &History::of(all, board)?)?.left.into_owned())
    }

    /// The best guess for a board's next turn, among those that this guesser may play and that the
    /// board's [hard mode](crate::HardMode) accepts. `all` is every secret of the game.
    ///
    /// It chooses for the secrets that are [`left`](Self::left), as [`suggest`](Self::suggest)
    /// does. So the hint wins or leaves fewer secrets, at any effort. If the game is over, it is
    /// the guess that would have come next: after a win, that is the secret.
    ///
    /// # Errors
    /// Fails if no secret of `all` fits both the board's answers and its hard mode. That can happen
    /// only if `all` lacks the board's secret, or has other rules.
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
        self.hint_after(all, &History::of(all, board)?)
    }

    pub(crate) fn hint_after(
        self,
        all: &Candidates,
        history: &History,
    ) -> Result<Guess, Contradiction> {
        let replay = Replay::to_end(self.weighing, all, history)?;
        match self.weighing {
            Weighing::Counts => {
                replay.hint(&mut Chooser::<Feedback>::new(all.rules(), self.settings))
            }
            Weighing::Marks => replay.hint(&mut Chooser::<Marks>::new(all.rules(), self.settings)),
        }
    }

    /// A [`Review`] of each turn of a board, which sets the guess that was played beside the
    /// [`hint`](Self::hint) for that turn. It takes about as long as those hints.
    ///
    /// The best guess obeys the board's hard mode only for the turns that were played since that
    /// mode was set. A board does not remember a mode that was changed or turned off.
    ///
    /// # Errors
    /// Fails in the same cases as `hint`.
    pub fn review(self, all: &Candidates, board: &Board) -> Result<Vec<Review>, Contradiction> {
        match self.weighing {
            Weighing::Counts => self.review_by::<Feedback>(all, board),
            Weighing::Marks => self.review_by::<Marks>(all, board),
        }
    }

    fn review_by<A: AnswerKind>(
        self,
        all: &Candidates,
        board: &Board,
    ) -> Result<Vec<Review>, Contradiction> {
        let history = History::of(all, board)?;
        let mut replay = Replay::new(self.weighing, all, &history);
        let mut chooser = Chooser::<A>::new(all.rules(), self.settings);
        let review = |&clue: &MarkedClue| {
            let played = self.rate(&replay.left, clue.guess);
            let hint = self.rate(&replay.left, replay.hint(&mut chooser)?);
            let before = replay.left.count();
            replay.play(clue)?;
            Ok(Review {
                played,
                best: played.or_better(hint, self.settings.strategy),
                before,
                after: replay.left.count(),
                has_won: clue.marks.is_win(),
            })
        };
        history.clues.iter().map(review).collect()
    }
}

/// The turns of a game, and the hard mode of its next turn.
pub(crate) struct History {
    pub clues: Vec<MarkedClue>,
    pub mode: HardMode,
    /// How many turns were played before that mode was set.
    pub free_turns: usize,
}

impl History {
    fn of(all: &Candidates, board: &Board) -> Result<Self, Contradiction> {
        if all.rules() != board.game().rules() {
            return Err(Contradiction);
        }
        let clues = board.marked_clues().collect();
        Ok(Self { clues, mode: board.hard_mode(), free_turns: board.free_turns() })
    }
}

/// What the player knew after some of a board's turns.
struct Replay<'a> {
    weighing: Weighing,
    left: Cow<'a, Candidates>,
    /// Whether the game started with every secret that its rules allow.
    is_whole_game: bool,
    accepted: Accepted,
    /// How many more turns are played before the hard mode applies.
    free_turns: usize,
}

impl<'a> Replay<'a> {
    fn new(weighing: Weighing, all: &'a Candidates, history: &History) -> Self {
        Self {
            weighing,
            left: Cow::Borrowed(all),
            is_whole_game: all.count() as u64 == all.rules().secret_count(),
            accepted: Accepted::new(history.mode),
            free_turns: history.free_turns,
        }
    }

    fn to_end(
        weighing: Weighing,
        all: &'a Candidates,
        history: &History,
    ) -> Result<Self, Contradiction> {
        let mut replay = Self::new(weighing, all, history);
        history.clues.iter().try_for_each(|&clue| replay.play(clue))?;
        Ok(replay)
    }

    fn play(&mut self, clue: MarkedClue) -> Result<(), Contradiction> {
        self.left = Cow::Owned(match self.weighing {
            Weighing::Counts => self.left.after(clue.counted())?,
            Weighing::Marks => self.left.after_marked(clue)?,
        });
        self.accepted.record(clue, self.left.rules().counting());
        self.free_turns = self.free_turns.saturating_sub(1);
        Ok(())
    }

    fn hint<A: AnswerKind>(&self, chooser: &mut Chooser<'_, A>) -> Result<Guess, Contradiction> {
        let (rules, count) = (self.left.rules(), self.left.count());
        let left = RemainingSecrets {
            count,
            secret: &|index| self.left.codes.code(index),
            interchangeable: unplayed_symbols(rules, count, 0),
            is_complete: self.is_whole_game,
        };
        let accepted = if self.free_turns > 0 { &Accepted::All } else { &self.accepted };
        // If the secrets were narrowed by counts, a mode of marks may refuse any of them.
        if !(0..count).any(|index| accepted.contains(rules, (left.secret)(index))) {
            return Err(Contradiction);
        }
        Ok(chooser.hint(left, accepted))
    }
}
