//! Listing all the guesses, with the best first.

use alloc::vec::Vec;

use super::compare::Comparer;
use super::guesser::Guesser;
use super::rating::{Figures, Rating};
use crate::bulk::{SWEEP_LIMIT, Sweep};
use crate::candidates::Candidates;
use crate::code::Code;
use crate::code::space::LegalCodes;
use crate::guess::Guess;
use crate::rules::Rules;
use crate::solve::answer::{AnswerKind, with_answer};
use crate::solve::common::{SolveError, Strategy, count_guesses};

impl Guesser<'_> {
    /// The rating of every guess that this guesser may play, once each, with the best first.
    ///
    /// It is exact and ignores the effort, so its time grows with guesses × candidates. The first
    /// guess is the one that [`suggest`](Self::suggest) plays when it has enough effort.
    ///
    /// # Errors
    /// Fails with [`SolveError::TooManyGuesses`] if it may play more than 2<sup>20</sup> different
    /// guesses.
    ///
    /// ```
    /// use strikeball::solve::{Guesser, Strategy};
    /// use strikeball::{Candidates, Rules};
    ///
    /// let ranked = Guesser::new(Strategy::Minimax).rank(&Candidates::new(Rules::MASTERMIND)?)?;
    /// assert_eq!((ranked.len(), ranked[0].guess().to_string()), (1296, "1122".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rank(self, candidates: &Candidates) -> Result<Vec<Rating>, SolveError> {
        let rules = candidates.rules();
        let (strategy, seed) = (self.settings.strategy, self.settings.seed);
        let listed = self.settings.allowed.listed(rules);
        // Finding the guesses that are also candidates takes time, so do that only if it matters.
        let may_fit = |listed: &[Code]| (listed.len() + candidates.count()) as u64 <= SWEEP_LIMIT;
        if !listed.as_deref().is_some_and(may_fit) {
            let found = count_guesses(candidates, listed.as_deref());
            if found > SWEEP_LIMIT {
                return Err(SolveError::TooManyGuesses { found, limit: SWEEP_LIMIT });
            }
        }
        let secrets: Vec<_> =
            (0..candidates.count()).map(|index| candidates.codes.code(index)).collect();
        let guesses = match listed {
            Some(listed) => Code::sorted([&secrets[..], &listed].concat()),
            None => LegalCodes::new(rules.guess_shape()).collect(),
        };
        let figures = with_answer!(self.shown, A => rate_all::<A>(rules, &guesses, &secrets));

        // Sorting small keys is much quicker than sorting the ratings.
        let comparer = Comparer::new(strategy, seed);
        let key = |(figures, index): (&Figures, u32)| (figures.rank(strategy).packed(), index);
        let mut order: Vec<_> = figures.iter().zip(0..).map(key).collect();
        if seed.is_some() {
            order.sort_by_cached_key(|&(_, index)| comparer.tie_break(guesses[index as usize]));
        }
        order.sort_by_key(|&(rank, _)| rank);
        let rating = |&(_, index): &(u64, u32)| {
            Rating::new(Guess::from_code(guesses[index as usize]), figures[index as usize])
        };
        let mut ratings: Vec<_> = order.iter().map(rating).collect();

        // In these cases `suggest` stops before it has rated every guess, and the seed breaks ties
        // in a different way. Move its choice to the front.
        if seed.is_some() && (strategy == Strategy::First || ratings[0].largest_part() == 1) {
            let first = self.with_effort(u64::MAX).suggest(candidates);
            let index = ratings.iter().position(|rating| rating.guess == first);
            ratings[..=index.unwrap_or(0)].rotate_right(1);
        }
        Ok(ratings)
    }
}

fn rate_all<A: AnswerKind>(rules: Rules, guesses: &[Code], secrets: &[Code]) -> Vec<Figures> {
    let mut sweep = A::Sweep::new(rules);
    sweep.set_guesses(guesses.to_vec());
    sweep.set_secrets(secrets);
    Figures::of_sweep(&mut sweep)
}
