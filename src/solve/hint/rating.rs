//! How good a guess is, by every strategy at once.

use alloc::vec::Vec;
use core::fmt;

use super::cost::write_costs;
use super::entropy::{self, Terms};
use super::guesser::{Guesser, Weighing};
use crate::bulk::{Costs, PartSizes, Rank, SLOTS, Sweep};
use crate::candidates::Candidates;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::solve::common::Strategy;

/// How a guess splits some candidates into parts, one part for each answer that it can get. It
/// comes from [`Guesser::rate`](crate::solve::Guesser::rate) or
/// [`Guesser::rank`](crate::solve::Guesser::rank).
///
/// The two `f64` figures are for display, and are accurate to 0.001. The solver compares guesses in
/// integers, so that every platform agrees.
///
/// ```
/// use strikeball::solve::{Guesser, Strategy};
/// use strikeball::{Candidates, Guess, Rules};
///
/// let all = Candidates::new(Rules::MASTERMIND)?;
/// let rating = Guesser::new(Strategy::Entropy).rate(&all, Guess::parse(all.rules(), "1122")?);
/// assert_eq!((rating.parts(), rating.largest_part(), rating.can_win()), (13, 256, true));
/// assert_eq!(format!("{:.1} {:.2}", rating.expected_size(), rating.entropy()), "204.5 2.89");
/// assert_eq!(rating.guess().to_string(), "1122");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rating<G = Guess> {
    pub(crate) guess: G,
    pub(crate) figures: Figures,
}

impl<G> Rating<G> {
    /// The guess that was rated.
    #[must_use]
    pub fn guess(self) -> G {
        self.guess
    }

    /// How many different answers the guess can get, including the win.
    #[must_use]
    pub fn parts(self) -> usize {
        self.figures.secrets as usize - self.figures.cost(Strategy::MostParts) as usize
    }

    /// How many candidates are left after the worst answer.
    #[must_use]
    pub fn largest_part(self) -> usize {
        self.figures.cost(Strategy::Minimax) as usize
    }

    /// How many candidates are left on average. A win counts as leaving one.
    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "the sum is at most 2^48")]
    pub fn expected_size(self) -> f64 {
        self.figures.cost(Strategy::ExpectedSize) as f64 / f64::from(self.figures.secrets)
    }

    /// The information in the answer, in bits. Each bit halves the candidates on average.
    #[must_use]
    pub fn entropy(self) -> f64 {
        let secrets = self.figures.secrets;
        let gained = entropy::term(secrets) - self.figures.cost(Strategy::Entropy);
        entropy::to_float(gained) / f64::from(secrets)
    }

    /// Whether the guess is one of the candidates.
    #[must_use]
    pub fn can_win(self) -> bool {
        self.figures.can_win
    }
}

/// A rating without its guess.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Figures {
    /// The cost by each strategy, in the order of [`Strategy::ALL`].
    costs: [u64; Strategy::ALL.len()],
    pub secrets: u32,
    can_win: bool,
}

impl Figures {
    /// The figures of one guess. `sizes` has the size of the win, which may be 0, and then the size
    /// of each other part that is not empty.
    pub fn of_parts(sizes: &[u32]) -> Self {
        let mut figures = [Self::default()];
        let sizes = PartSizes::of_one_guess(sizes);
        Self::write(sizes, entropy::term, &mut { Costs::ZERO }, &mut figures);
        figures[0]
    }

    /// The figures of each guess of a sweep.
    pub(super) fn of_sweep(sweep: &mut impl Sweep) -> Vec<Self> {
        let count = sweep.guesses().len();
        let mut figures = Vec::with_capacity(count);
        let (mut terms, mut costs) = (Terms::default(), Costs::ZERO);
        while figures.len() < count {
            let done = figures.len();
            let sizes = sweep.split(done..count);
            figures.resize(done + sizes.guesses.len(), Self::default());
            Self::write(sizes, |size| terms.get(size), &mut costs, &mut figures[done..]);
        }
        figures
    }

    /// Fills in the figures of each guess of a batch. `costs` is only a buffer.
    fn write(
        sizes: PartSizes<'_>,
        mut term: impl FnMut(u32) -> u64,
        costs: &mut Costs,
        batch: &mut [Self],
    ) {
        for &strategy in Strategy::ALL {
            write_costs(strategy, sizes, &mut term, costs);
            for (index, figures) in batch.iter_mut().enumerate() {
                figures.costs[strategy as usize] = costs.get(index);
            }
        }
        for (index, figures) in batch.iter_mut().enumerate() {
            (figures.secrets, figures.can_win) = (sizes.secrets, sizes.can_win(index));
        }
    }

    /// How good the guess is by a strategy.
    pub fn rank(&self, strategy: Strategy) -> Rank {
        Rank { cost: self.cost(strategy), cannot_win: !self.can_win }
    }

    fn cost(&self, strategy: Strategy) -> u64 {
        self.costs[strategy as usize]
    }
}

impl Guesser<'_> {
    /// Rates any guess, such as one that a player made. The rating is exact. It uses marks if this
    /// guesser has [`with_marks`](Self::with_marks), and counts otherwise. No other option affects
    /// it.
    ///
    /// The guess may have been created under any rules.
    ///
    /// ```
    /// use strikeball::solve::{Guesser, Strategy};
    /// use strikeball::{Candidates, Guess, Rules};
    ///
    /// let all = Candidates::new(Rules::BASEBALL)?;
    /// let guess = Guess::parse(Rules::BASEBALL, "123")?;
    /// let guesser = Guesser::new(Strategy::Minimax);
    /// // At worst, 180 secrets are left after counts, and 120 after marks.
    /// assert_eq!(guesser.rate(&all, guess).largest_part(), 180);
    /// assert_eq!(guesser.with_marks().rate(&all, guess).largest_part(), 120);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rate(self, candidates: &Candidates, guess: Guess) -> Rating {
        let length = candidates.rules().length();
        let mut sizes = Vec::with_capacity(SLOTS + 1);
        sizes.push(0);
        let has_all_strikes = match self.weighing {
            Weighing::Counts => {
                let partition = candidates.partition(guess);
                sizes.extend(partition.sizes());
                Feedback::new(length as u8, 0).is_some_and(|win| partition.count(win) > 0)
            }
            Weighing::Marks => {
                let parts = candidates.partition_marked(guess);
                sizes.extend(parts.iter().map(|part| part.count as u32));
                parts.last().is_some_and(|part| part.marks.is_win())
            }
        };
        // The win is the last part of a partition, and must be the first size.
        if has_all_strikes && guess.length() == length {
            sizes.swap_remove(0);
        }
        Rating { guess, figures: Figures::of_parts(&sizes) }
    }
}

impl<G: fmt::Debug> fmt::Debug for Rating<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rating = Rating { guess: &self.guess, figures: self.figures };
        f.debug_struct("Rating")
            .field("guess", rating.guess())
            .field("parts", &rating.parts())
            .field("largest_part", &rating.largest_part())
            .field("expected_size", &rating.expected_size())
            .field("entropy", &rating.entropy())
            .field("can_win", &rating.can_win())
            .finish_non_exhaustive()
    }
}
