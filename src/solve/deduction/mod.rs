//! Finding the secrets that fit some clues, without listing the others.

mod by_counts;
mod by_marks;
mod counters;
mod places;
mod symbols;

use core::fmt;
use core::iter::FusedIterator;
use core::task::Poll;

use self::by_counts::CountSearch;
use self::by_marks::MarkSearch;
use crate::clue::{Clue, MarkedClue};
use crate::code::Code;
use crate::rules::Rules;
use crate::secret::Secret;
use crate::solve::random::QuickRng;

/// An iterator over the secrets that fit some clues. It gives each one once, in an unspecified
/// order.
///
/// It accepts any rules and any number of clues. It needs no allocator: it is smaller than 7 KiB,
/// and borrows the clues. With counts, only the first 64 different clues guide the search, and the
/// others filter the results. So put the most informative clues first.
///
/// `next` runs until it finds a secret. That can take a long time if the clues are hard, or were
/// made to be slow. Use [`advance`](Self::advance) to limit the work.
///
/// ```
/// use strikeball::solve::Deduction;
/// use strikeball::{Game, Rules, Secret, Status};
///
/// // About 400 million secrets. Only the clues are on the heap.
/// let rules: Rules = "8 of 0-9AB, repeats anywhere".parse()?;
/// let mut game = Game::new(Secret::from_seed(rules, 42));
/// let mut clues = Vec::new();
/// while game.status() == Status::Playing {
///     let hint = Deduction::new(rules, &clues).with_seed(7).next().expect("the secret fits");
///     clues.push(game.play(hint.reveal())?);
/// }
/// assert!(game.turns() < 15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Deduction<'a> {
    rules: Rules,
    search: EitherSearch<'a>,
    rng: Option<QuickRng>,
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there may be no allocator")]
enum EitherSearch<'a> {
    Counts(CountSearch<'a>),
    Marks(MarkSearch),
}

/// The result of one step of a search.
enum Step<T> {
    Working,
    Found(T),
    Exhausted,
}

impl<'a> Deduction<'a> {
    /// Starts a search for the secrets that all the clues [admit](Clue::admits). A guess in a clue
    /// may have been made under any rules.
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        Self { rules, search: EitherSearch::Counts(CountSearch::new(rules, clues)), rng: None }
    }

    /// Starts a search for the secrets that all the marked clues [admit](MarkedClue::admits). A
    /// guess in a clue may have been made under any rules.
    ///
    /// Every clue guides this search, and it is always fast: each secret takes at most a few
    /// hundred steps.
    ///
    /// ```
    /// use strikeball::{Guess, MarkedClue, Rules, solve::Deduction};
    ///
    /// let rules = Rules::BASEBALL;
    /// let clues = [MarkedClue { guess: Guess::parse(rules, "123")?, marks: "GYY".parse()? }];
    /// let found = Deduction::from_marked(rules, &clues).map(|secret| secret.reveal().to_string());
    /// assert!(found.eq(["132"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_marked(rules: Rules, clues: &'a [MarkedClue]) -> Self {
        Self { rules, search: EitherSearch::Marks(MarkSearch::new(rules, clues)), rng: None }
    }

    /// Finds the same secrets in another order, so that hints vary. The first secret is not
    /// uniformly random.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rng: Some(QuickRng::new(seed)), ..self }
    }

    /// Runs at most `steps` steps of the search. The next call continues from there.
    ///
    /// Returns `Ready(Some(secret))` with the next secret, `Ready(None)` if there are no more, or
    /// `Pending` if the steps were used up first.
    ///
    /// For any clues, a step takes at most about 10,000 instructions, and usually far fewer.
    ///
    /// ```
    /// use std::task::Poll;
    /// use strikeball::{Rules, solve::Deduction};
    ///
    /// let mut search = Deduction::new(Rules::PNZ, &[]);
    /// let hint = loop {
    ///     match search.advance(100) {
    ///         Poll::Ready(found) => break found,
    ///         Poll::Pending => { /* draw a frame */ }
    ///     }
    /// };
    /// assert!(hint.is_some());
    /// ```
    pub fn advance(&mut self, mut steps: u64) -> Poll<Option<Secret>> {
        self.spend(&mut steps).map(|found| found.map(|code| Secret::from_code(self.rules, code)))
    }

    /// Like [`advance`](Self::advance), but subtracts the steps that it used from `steps`.
    pub(super) fn spend(&mut self, steps: &mut u64) -> Poll<Option<Code>> {
        while *steps > 0 {
            *steps -= 1;
            let step = match &mut self.search {
                EitherSearch::Counts(search) => search.step(&mut self.rng),
                EitherSearch::Marks(search) => search.step(&mut self.rng),
            };
            match step {
                Step::Working => {}
                Step::Found(code) => return Poll::Ready(Some(code)),
                Step::Exhausted => return Poll::Ready(None),
            }
        }
        Poll::Pending
    }
}

impl Iterator for Deduction<'_> {
    type Item = Secret;

    fn next(&mut self) -> Option<Secret> {
        loop {
            if let Poll::Ready(found) = self.advance(u64::MAX) {
                return found;
            }
        }
    }
}

impl FusedIterator for Deduction<'_> {}

impl fmt::Debug for Deduction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deduction").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// Picks a set bit of a mask that is not 0: the lowest, or a random one if there is a generator.
fn pick(mut mask: u64, rng: &mut Option<QuickRng>) -> usize {
    if let Some(rng) = rng {
        for _ in 0..rng.below(mask.count_ones().into()) {
            mask &= mask - 1;
        }
    }
    mask.trailing_zeros() as usize
}
