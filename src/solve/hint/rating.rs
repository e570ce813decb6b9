//! How good a guess is, by every strategy at once.

use alloc::vec::Vec;
use core::fmt;

use super::entropy::{self, Terms};
use super::guesser::Guesser;
use super::penalty::{penalty, write_penalties};
use crate::bulk::{Penalties, Rank, Sweep};
use crate::candidates::Candidates;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::marks::Marks;
use crate::solve::answer::{Numbered, Shown};
use crate::solve::common::Strategy;
use crate::solve::outcome::Outlook;

/// How a guess splits some candidates into parts, one part for each answer that it can get. It
/// comes from [`Guesser::rate`] or [`Guesser::rank`]. From [`Guesser::advise`] and
/// [`Guesser::review`], it also has an [`outlook`](Self::outlook).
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
    pub(crate) outlook: Option<Outlook>,
}

impl<G> Rating<G> {
    pub(crate) fn new(guess: G, figures: Figures) -> Self {
        Self { guess, figures, outlook: None }
    }

    /// The same rating with the guess in another form, such as the pegs of a [`Palette`](crate::Palette).
    /// Its sentence then names the pegs.
    #[must_use]
    pub fn map<H>(self, convert: impl FnOnce(G) -> H) -> Rating<H> {
        Rating { guess: convert(self.guess), figures: self.figures, outlook: self.outlook }
    }

    /// The guess that was rated.
    #[must_use]
    pub fn guess(self) -> G {
        self.guess
    }

    /// How many different answers the guess can get, including the win.
    #[must_use]
    pub fn parts(self) -> usize {
        (self.figures.secrets - self.figures.most_parts) as usize
    }

    /// How many candidates are left after the worst answer.
    #[must_use]
    pub fn largest_part(self) -> usize {
        self.figures.minimax as usize
    }

    /// How many candidates are left on average. A win counts as leaving one.
    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "the sum is at most 2^48")]
    pub fn expected_size(self) -> f64 {
        self.figures.expected_size as f64 / f64::from(self.figures.secrets)
    }

    /// The information in the answer, in bits. Each bit halves the candidates on average.
    #[must_use]
    pub fn entropy(self) -> f64 {
        let secrets = self.figures.secrets;
        let gained = entropy::term(secrets) - self.figures.entropy;
        entropy::to_float(gained) / f64::from(secrets)
    }

    /// Whether the guess is one of the candidates.
    #[must_use]
    pub fn can_win(self) -> bool {
        self.figures.can_win
    }

    /// How the game ends after this guess. Only advice and reviews have an outlook, and only where
    /// their effort found a whole plan.
    #[must_use]
    pub fn outlook(self) -> Option<Outlook> {
        self.outlook
    }
}

/// A rating without its guess.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Figures {
    secrets: u32,
    can_win: bool,
    /// The [`penalty`] by each strategy.
    minimax: u32,
    most_parts: u32,
    expected_size: u64,
    entropy: u64,
}

/// The strategies that have a penalty, in the order in which [`Figures::new`] takes them.
const PENALIZED: [Strategy; 4] =
    [Strategy::Minimax, Strategy::MostParts, Strategy::ExpectedSize, Strategy::Entropy];

impl Figures {
    #[inline]
    fn new(secrets: u32, can_win: bool, penalties: [u64; 4]) -> Self {
        let [minimax, most_parts, expected_size, entropy] = penalties;
        let (minimax, most_parts) = (minimax as u32, most_parts as u32);
        Self { secrets, can_win, minimax, most_parts, expected_size, entropy }
    }

    /// The figures of one guess whose parts, including the win, have these sizes.
    #[inline]
    pub fn of_parts(sizes: &[u32], can_win: bool) -> Self {
        let penalties =
            PENALIZED.map(|strategy| penalty(strategy, sizes.iter().copied(), entropy::term));
        Self::new(sizes.iter().sum(), can_win, penalties)
    }

    /// The figures of each guess of a sweep.
    pub(super) fn of_sweep(sweep: &mut impl Sweep) -> Vec<Self> {
        let count = sweep.guesses().len();
        let mut figures = Vec::with_capacity(count);
        let (mut terms, mut penalties) = (Terms::default(), [Penalties::ZERO; 4]);
        while figures.len() < count {
            let sizes = sweep.split(figures.len()..count);
            for (strategy, penalties) in PENALIZED.into_iter().zip(&mut penalties) {
                write_penalties(strategy, sizes, &mut terms, penalties);
            }
            figures.extend((0..sizes.guesses.len()).map(|index| {
                let penalties = penalties.each_ref().map(|penalties| penalties.0[index]);
                Self::new(sizes.secrets, sizes.can_win(index), penalties)
            }));
        }
        figures
    }

    /// How good the guess is by a strategy.
    #[inline]
    pub fn rank(&self, strategy: Strategy) -> Rank {
        let penalty = match strategy {
            Strategy::First => 0,
            Strategy::Minimax => self.minimax.into(),
            Strategy::MostParts => self.most_parts.into(),
            Strategy::ExpectedSize => self.expected_size,
            Strategy::Entropy => self.entropy,
        };
        Rank { penalty, cannot_win: !self.can_win }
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
        let has_length = guess.length() == length;
        let figures = match self.shown {
            Shown::Counts => {
                let partition = candidates.partition(guess);
                let win = Feedback::new(length as u8, 0);
                let can_win = has_length && win.is_some_and(|win| partition.count(win) > 0);
                Figures::of_parts(partition.sizes(guess.length()), can_win)
            }
            Shown::Marks => {
                let sizes = candidates
                    .codes
                    .partition_marked(guess.lanes.symbols(), candidates.rules().counting());
                let can_win = has_length && sizes[usize::from(Marks::win(length))] > 0;
                Figures::of_parts(&sizes, can_win)
            }
        };
        Rating::new(guess, figures)
    }
}

impl<G: fmt::Debug> fmt::Debug for Rating<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rating = Rating::new(&self.guess, self.figures);
        f.debug_struct("Rating")
            .field("guess", rating.guess())
            .field("parts", &rating.parts())
            .field("largest_part", &rating.largest_part())
            .field("expected_size", &rating.expected_size())
            .field("entropy", &rating.entropy())
            .field("can_win", &rating.can_win())
            .field("outlook", &self.outlook)
            .finish_non_exhaustive()
    }
}
