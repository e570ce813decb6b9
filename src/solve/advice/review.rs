//! Each turn of a game, beside the advice for that turn.

use alloc::vec::Vec;

use super::situation::{Judgement, Situation, judge};
use crate::guess::Guess;
use crate::marks::Marks;
use crate::solve::common::Strategy;
use crate::solve::hint::rating::Rating;
use crate::solve::outcome::Outlook;

/// How good the guess of one turn was, from [`Guesser::review`](crate::solve::Guesser::review).
///
/// Both ratings have an [`Outlook`], or neither has.
///
/// ```
/// use strikeball::solve::{Guesser, Strategy};
/// use strikeball::{Board, Candidates, Rules, Secret};
///
/// let mut board = Board::new(Secret::parse(Rules::MASTERMIND, "3456")?);
/// board.play_str("1111")?;
/// let all = Candidates::new(Rules::MASTERMIND)?;
/// let turn = Guesser::new(Strategy::Entropy).review(&all, &board)?[0];
/// assert_eq!((turn.before, turn.after, turn.is_best()), (1296, 625, false));
/// assert_eq!(turn.best.guess().to_string(), "1123");
/// assert_eq!(format!("{:.1} turns slower", turn.turns_lost().unwrap()), "0.5 turns slower");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Review<G = Guess> {
    /// The guess that was played.
    pub played: Rating<G>,
    /// The advice for that turn, or the played guess if that is as good.
    pub best: Rating<G>,
    /// How many secrets were left before the turn.
    pub before: usize,
    /// How many secrets were left after it. A win leaves one.
    pub after: usize,
    /// Whether this turn won the game.
    pub has_won: bool,
}

impl<G> Review<G> {
    /// Whether no guess with a better outlook was found. A turn that has no outlooks is judged by the
    /// [`Strategy`] instead, which looks only one turn ahead.
    #[must_use]
    pub fn is_best(&self) -> bool {
        match self.outlooks() {
            Some([played, best]) => played.cost() <= best.cost(),
            None => self.played.figures == self.best.figures,
        }
    }

    /// The wins that the played guess gave up, as a share of the secrets, from 0 to 1. It is `None` if
    /// the turn has no outlooks, and an estimate unless both are proven.
    #[must_use]
    pub fn chance_lost(&self) -> Option<f64> {
        let [played, best] = self.outlooks()?;
        Some(share(played.cost().losses().saturating_sub(best.cost().losses()), played))
    }

    /// How many more turns the played guess takes on average. It is never below 0, even if the best
    /// guess wins more games by taking longer. It is `None` if the turn has no outlooks, and an
    /// estimate unless both are proven.
    #[must_use]
    pub fn turns_lost(&self) -> Option<f64> {
        let [played, best] = self.outlooks()?;
        Some(share(played.cost().turns().saturating_sub(best.cost().turns()), played))
    }

    fn outlooks(&self) -> Option<[Outlook; 2]> {
        Some([self.played.outlook?, self.best.outlook?])
    }
}

/// A total, divided by the number of secrets.
fn share(total: u32, outlook: Outlook) -> f64 {
    f64::from(total) / f64::from(outlook.secrets() as u32)
}

/// Reviews each turn of a game. `now` is the situation before the first, and `learn` moves it past one.
pub(crate) fn review<S: Situation, E>(
    mut now: S,
    turns: impl Iterator<Item = (S::Guess, Marks)>,
    strategy: Strategy,
    mut learn: impl FnMut(&mut S, S::Guess, Marks) -> Result<(), E>,
) -> Result<Vec<Review<S::Guess>>, E> {
    let review_turn = |(guess, marks): (S::Guess, Marks)| {
        let Judgement { advice, played } = judge(&now, Some(guess));
        let [played, best] = compare(played.unwrap_or(advice), advice, strategy);
        let before = now.secrets();
        learn(&mut now, guess, marks)?;
        Ok(Review { played, best, before, after: now.secrets(), has_won: marks.is_win() })
    };
    turns.map(review_turn).collect()
}

/// The ratings of the played guess and of the best one.
fn compare<G: Copy + Eq>(
    mut played: Rating<G>,
    advice: Rating<G>,
    strategy: Strategy,
) -> [Rating<G>; 2] {
    if played.guess == advice.guess {
        // Two searches valued this guess. Take the better plan, and a proven one if they are equal.
        let both = played.outlook.into_iter().chain(advice.outlook);
        played.outlook = both.min_by_key(|it| (it.cost(), !it.is_proven()));
    }
    match (played.outlook, advice.outlook) {
        (Some(own), Some(advised)) if own.cost() > advised.cost() => [played, advice],
        (Some(own), Some(advised)) => {
            [played, Rating { outlook: Some(own.with_proof(advised.is_proven())), ..played }]
        }
        _ => {
            let [played, advice] = [played, advice].map(|it| Rating::new(it.guess, it.figures));
            let is_worse = advice.figures.rank(strategy) < played.figures.rank(strategy);
            [played, if is_worse { advice } else { played }]
        }
    }
}
