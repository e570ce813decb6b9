//! Each turn of a game, beside the advice for that turn.

use alloc::vec::Vec;

use super::judge::{Adviser, advice, rate_played};
use super::verdict::{Verdict, is_too_close_to_judge};
use crate::guess::Guess;
use crate::marks::Marks;
use crate::solve::hint::rating::Rating;
use crate::solve::outcome::Outlook;

/// How good the guess of one turn was, from [`Guesser::review`](crate::solve::Guesser::review).
///
/// Its `Display` is one English sentence. Both ratings have an [`Outlook`], or neither has.
///
/// ```
/// use strikeball::solve::{Guesser, Verdict};
/// use strikeball::{Board, Candidates, Rules, Secret};
///
/// let mut board = Board::new(Secret::parse(Rules::MASTERMIND, "3456")?);
/// board.play_str("1111")?;
/// let all = Candidates::new(Rules::MASTERMIND)?;
/// let turn = Guesser::default().review(&all, &board)?[0];
/// assert_eq!((turn.before, turn.after, turn.verdict()), (1296, 625, Verdict::Slower));
/// assert_eq!(turn.to_string(), "1111 was 0.5 turns slower than 1123.");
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
    /// How the played guess compares with the best one.
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        self.outlooks().map_or(Verdict::Unknown, |[played, best]| Verdict::of(played, best))
    }

    /// Whether both outlooks are proven. If not, say "about" or "may have".
    #[must_use]
    pub fn is_proven(&self) -> bool {
        self.outlooks().is_some_and(|both| both.into_iter().all(Outlook::is_proven))
    }

    /// The same review with both guesses in another form, such as the pegs of a
    /// [`Palette`](crate::Palette). Its sentence then names the pegs.
    #[must_use]
    pub fn map<H>(self, mut convert: impl FnMut(G) -> H) -> Review<H> {
        let Self { played, best, before, after, has_won } = self;
        Review { played: played.map(&mut convert), best: best.map(convert), before, after, has_won }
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

    pub(super) fn outlooks(&self) -> Option<[Outlook; 2]> {
        Some([self.played.outlook?, self.best.outlook?])
    }
}

/// A total, divided by the number of secrets.
fn share(total: u32, outlook: Outlook) -> f64 {
    f64::from(total) / f64::from(outlook.secrets() as u32)
}

/// Reviews each turn of a game. `now` is the adviser for the first, and `learn` moves it past one.
pub(crate) fn review<A: Adviser, E>(
    mut now: A,
    turns: impl Iterator<Item = (A::Guess, Marks)>,
    mut learn: impl FnMut(&mut A) -> Result<(), E>,
) -> Result<Vec<Review<A::Guess>>, E> {
    let review_turn = |(guess, marks): (A::Guess, Marks)| {
        let advice = advice(&now);
        let mut played = rate_played(&now, guess, &advice);
        played
            .outlook
            .take_if(|own| advice.rating.outlook.is_some_and(|it| is_too_close_to_judge(*own, it)));
        let (best, before) = (better_of(played, advice.rating), now.secrets());
        learn(&mut now)?;
        Ok(Review { played, best, before, after: now.secrets(), has_won: marks.is_win() })
    };
    turns.map(review_turn).collect()
}

/// The advice, or the played guess if that is as good.
fn better_of<G>(played: Rating<G>, advice: Rating<G>) -> Rating<G> {
    match (played.outlook, advice.outlook) {
        (Some(own), Some(advised)) if own.cost() > advised.cost() => advice,
        (Some(own), Some(advised)) => {
            Rating { outlook: Some(own.with_proof(advised.is_proven())), ..played }
        }
        _ => Rating { outlook: None, ..advice },
    }
}
