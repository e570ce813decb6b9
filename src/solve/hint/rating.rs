//! How good a guess is, by every strategy at once.

use alloc::vec::Vec;
use core::fmt;

use super::entropy::{self, SMALL_TERMS, Terms};
use super::guesser::{Guesser, Weighing};
use crate::bulk::{Costs, Rank, Sweep};
use crate::candidates::Candidates;
use crate::code::Code;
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
pub struct Rating {
    pub(super) code: Code,
    secrets: u32,
    parts: u32,
    largest: u32,
    /// The sums of the squares of the parts' sizes, and of their [terms](entropy::term).
    squares: u64,
    terms: u64,
    can_win: bool,
}

impl Rating {
    /// The guess that was rated.
    #[must_use]
    pub fn guess(self) -> Guess {
        Guess::from_code(self.code)
    }

    /// How many different answers the guess can get, including the win.
    #[must_use]
    pub fn parts(self) -> usize {
        self.parts as usize
    }

    /// How many candidates are left after the worst answer.
    #[must_use]
    pub fn largest_part(self) -> usize {
        self.largest as usize
    }

    /// How many candidates are left on average. A win counts as leaving one.
    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "the sum is at most 2^48")]
    pub fn expected_size(self) -> f64 {
        self.squares as f64 / f64::from(self.secrets)
    }

    /// The information in the answer, in bits. Each bit halves the candidates on average.
    #[must_use]
    pub fn entropy(self) -> f64 {
        entropy::to_float(entropy::term(self.secrets) - self.terms) / f64::from(self.secrets)
    }

    /// Whether the guess is one of the candidates.
    #[must_use]
    pub fn can_win(self) -> bool {
        self.can_win
    }

    /// The rating of a guess whose parts have these sizes. No size may be 0.
    pub(super) fn of_parts(
        guess: Guess,
        can_win: bool,
        sizes: impl Iterator<Item = usize>,
    ) -> Self {
        let code = guess.code();
        let mut rating =
            Self { code, secrets: 0, parts: 0, largest: 0, squares: 0, terms: 0, can_win };
        for size in sizes.map(|size| size as u32) {
            rating.secrets += size;
            rating.parts += 1;
            rating.largest = rating.largest.max(size);
            rating.squares += u64::from(size).pow(2);
            rating.terms += entropy::term(size);
        }
        rating
    }

    /// The rating of each guess of a sweep that has `secrets` secrets.
    pub(super) fn of_sweep(sweep: &mut impl Sweep, secrets: u32) -> Vec<Self> {
        let count = sweep.guesses().len();
        let mut ratings = Vec::with_capacity(count);
        let mut large_terms = Terms::default();
        let [mut repeats, mut largest, mut squares, mut terms] = [Costs::ZERO; 4];
        while ratings.len() < count {
            let sizes = sweep.split(ratings.len()..count);
            sizes.repeats(&mut repeats);
            sizes.largest(&mut largest);
            sizes.sum_of_squares(&mut squares);
            sizes.sum_of(SMALL_TERMS, |size| large_terms.get(size), &mut terms);
            ratings.extend(sizes.guesses.iter().enumerate().map(|(index, &code)| Self {
                code,
                secrets,
                parts: secrets - repeats.get(index) as u32,
                largest: largest.get(index) as u32,
                squares: squares.get(index),
                terms: terms.get(index),
                can_win: sizes.can_win(index),
            }));
        }
        ratings
    }

    /// The rank that the [`Comparer`](super::compare::Comparer) gives this guess.
    pub(super) fn rank(&self, strategy: Strategy) -> Rank {
        let cost = match strategy {
            Strategy::First => 0,
            Strategy::Minimax => self.largest.into(),
            Strategy::MostParts => (self.secrets - self.parts).into(),
            Strategy::ExpectedSize => self.squares,
            Strategy::Entropy => self.terms,
        };
        Rank { cost, cannot_win: !self.can_win }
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
        let rules = candidates.rules();
        let has_length = guess.length() == rules.length();
        match self.weighing {
            Weighing::Counts => {
                let partition = candidates.partition(guess);
                let win = Feedback::new(rules.length() as u8, 0);
                let can_win = has_length && win.is_some_and(|win| partition.count(win) > 0);
                Rating::of_parts(guess, can_win, partition.sizes())
            }
            Weighing::Marks => {
                let parts = candidates.partition_marked(guess);
                let can_win = has_length && parts.last().is_some_and(|part| part.marks.is_win());
                Rating::of_parts(guess, can_win, parts.iter().map(|part| part.count))
            }
        }
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rating")
            .field("guess", &self.guess())
            .field("parts", &self.parts)
            .field("largest_part", &self.largest)
            .field("expected_size", &self.expected_size())
            .field("entropy", &self.entropy())
            .field("can_win", &self.can_win)
            .finish_non_exhaustive()
    }
}
