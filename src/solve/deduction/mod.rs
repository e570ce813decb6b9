//! Finding the secrets that fit some clues, without listing the others.

mod by_counts;
mod by_marks;
mod counts;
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
use crate::solve::random::SplitMix;

/// The secrets that fit some clues, each once, in no promised order.
///
/// It takes any rules and any number of clues, and needs no allocator: it is under 7 KiB, and
/// borrows the clues. With counts, the first 64 different clues steer the search and the others only filter what
/// it finds, so put the most telling first.
///
/// As an iterator it works until it has a secret, which can take long where the clues are hard or
/// hostile. [`advance`](Self::advance) bounds the work.
///
/// ```
/// use strikeball::solve::Deduction;
/// use strikeball::{Game, Rules, Secret, Status};
///
/// // Some four hundred million secrets, and nothing on the heap but the clues.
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
    search: Search<'a>,
    rng: Option<SplitMix>,
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there may be no allocator")]
enum Search<'a> {
    Counts(CountSearch<'a>),
    Marks(MarkSearch),
}

/// What one step of a search came to.
enum Step<T> {
    Working,
    Found(T),
    Exhausted,
}

impl<'a> Deduction<'a> {
    /// The search for the secrets that all the clues [admit](Clue::admits). A guess in a clue may
    /// have been made under any rules.
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        Self { rules, search: Search::Counts(CountSearch::new(rules, clues)), rng: None }
    }

    /// The search for the secrets that all the marked clues [admit](MarkedClue::admits). A guess in
    /// a clue may have been made under any rules.
    ///
    /// Every clue steers this search, and it never stalls: each secret takes at most a few hundred
    /// steps.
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
        Self { rules, search: Search::Marks(MarkSearch::new(rules, clues)), rng: None }
    }

    /// Finds the same secrets in another order, so that hints vary. It is not an even draw.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rng: Some(SplitMix::new(seed)), ..self }
    }

    /// Works for at most so many steps, and goes on from there at the next call. It gives the next
    /// secret, or `Ready(None)` once there are no more, or `Pending` if the steps ran out first.
    ///
    /// Whatever the clues, a step is at most some ten thousand instructions, and mostly far fewer.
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

    /// [`advance`](Self::advance), which takes what it uses off the steps.
    pub(super) fn spend(&mut self, steps: &mut u64) -> Poll<Option<Code>> {
        while *steps > 0 {
            *steps -= 1;
            let step = match &mut self.search {
                Search::Counts(search) => search.step(&mut self.rng),
                Search::Marks(search) => search.step(&mut self.rng),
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

/// One set bit of a mask that has some: the lowest, or a random one if there is a generator.
fn pick(mut mask: u64, rng: &mut Option<SplitMix>) -> usize {
    if let Some(rng) = rng {
        for _ in 0..rng.below(mask.count_ones().into()) {
            mask &= mask - 1;
        }
    }
    mask.trailing_zeros() as usize
}
