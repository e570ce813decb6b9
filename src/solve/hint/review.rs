//! One turn of a game, beside the best guess for that turn.

use super::rating::Rating;
use crate::guess::Guess;
use crate::solve::common::Strategy;

/// How good the guess of one turn was, from [`Guesser::review`](crate::solve::Guesser::review).
///
/// ```
/// use strikeball::solve::{Guesser, Strategy};
/// use strikeball::{Board, Candidates, Rules, Secret};
///
/// let mut board = Board::new(Secret::parse(Rules::MASTERMIND, "3456")?);
/// board.play_str("1111")?;
/// let all = Candidates::new(Rules::MASTERMIND)?;
/// let turn = Guesser::new(Strategy::Minimax).review(&all, &board)?[0];
/// assert_eq!((turn.before, turn.after, turn.is_best()), (1296, 625, false));
/// assert_eq!(turn.best.guess().to_string(), "1122");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Review<G = Guess> {
    /// The guess that was played.
    pub played: Rating<G>,
    /// The best guess that was found. It is never worse than `played`, and it is `played` if they
    /// are equally good. On the last turn, a guess that can win is better even if it has fewer bits.
    pub best: Rating<G>,
    /// How many secrets were left before the turn.
    pub before: usize,
    /// How many secrets were left after it. A win leaves one.
    pub after: usize,
    /// Whether this turn won the game.
    pub has_won: bool,
}

impl<G> Review<G> {
    /// Whether no better guess was found. If two guesses split the secrets equally well, one that
    /// could be the secret is better. So this is `false` for a guess that passes up a certain win.
    #[must_use]
    pub fn is_best(&self) -> bool {
        self.played.figures == self.best.figures
    }
}

impl<G: Copy> Rating<G> {
    /// This rating, unless the other one is better by the strategy.
    pub(crate) fn or_better(self, other: Self, strategy: Strategy) -> Self {
        if other.figures.rank(strategy) < self.figures.rank(strategy) { other } else { self }
    }

    /// This rating if its guess can win, or else the other one. Only that matters on the last turn.
    pub(crate) fn or_winner(self, other: Self) -> Self {
        if self.can_win() { self } else { other }
    }
}
