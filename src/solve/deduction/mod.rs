//! Finding the secrets that fit some clues, without listing the others.
//!
//! Strikes plus balls depend only on which symbols a secret holds, and strikes on where they stand.
//! So the search has two stages, each depth first with its own stack:
//!
//! ```text
//! for each way to choose some symbols that gives every clue its matches:             symbols
//!     for each way to place them, and to fill the other places with symbols
//!     that match nothing, that gives every clue its strikes:                         places
//!         yield the secret, if the clues past the 64th admit it too
//! ```
//!
//! Both stages keep what each clue still needs, drop every choice that would give a clue more, and
//! branch on the clue that has the fewest ways left to get it.

mod counts;
mod places;
mod symbols;

use core::fmt;
use core::iter::FusedIterator;
use core::task::Poll;

use self::counts::Counts;
use self::places::PlaceSearch;
use self::symbols::SymbolSearch;
use crate::clue::Clue;
use crate::code::Code;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::rules::Rules;
use crate::secret::Secret;
use crate::solve::random::SplitMix;

/// How many of the clues that do not steer the search are checked in one step.
const CHECKS_A_STEP: usize = 16;

/// Fills the places of clues that there are not.
const UNUSED: Clue = Clue { guess: Guess::from_code(Code::EMPTY), feedback: Feedback::OUT };

/// The secrets that fit some clues, each once, in no promised order.
///
/// It takes any rules and any number of clues, and needs no allocator: it is under 7 KiB, and
/// borrows the clues. The first 64 different clues steer the search and the others only filter what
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
    /// The first different clues, which steer the search.
    steering: [&'a Clue; Counts::CLUES],
    /// All the clues that may not be among those.
    filters: &'a [Clue],
    symbols: SymbolSearch,
    places: PlaceSearch,
    /// A secret that fits the steering clues, and the filters that it has yet to pass.
    found: Option<(Code, &'a [Clue])>,
    rng: Option<SplitMix>,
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
        let mut steering = [&UNUSED; Counts::CLUES];
        let mut count = 0;
        for clue in clues {
            if count == Counts::CLUES {
                break;
            } else if !steering[..count].contains(&clue) {
                steering[count] = clue;
                count += 1;
            }
        }
        Self {
            rules,
            steering,
            filters: clues.get(Counts::CLUES..).unwrap_or_default(),
            symbols: SymbolSearch::new(rules, &steering[..count]),
            places: PlaceSearch::new(rules.secret_shape(), &steering[..count]),
            found: None,
            rng: None,
        }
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
            match self.step() {
                Step::Working => {}
                Step::Found(code) => return Poll::Ready(Some(code)),
                Step::Exhausted => return Poll::Ready(None),
            }
        }
        Poll::Pending
    }

    fn step(&mut self) -> Step<Code> {
        if let Some((code, filters)) = self.found.take() {
            return self.filter(code, filters);
        }
        match self.places.step(&self.steering, &mut self.rng) {
            Step::Working => {}
            Step::Found(code) => return self.filter(code, self.filters),
            Step::Exhausted => match self.symbols.step(&self.steering, &mut self.rng) {
                Step::Working => {}
                Step::Found(supply) => self.places.start(supply),
                Step::Exhausted => return Step::Exhausted,
            },
        }
        Step::Working
    }

    fn filter(&mut self, code: Code, filters: &'a [Clue]) -> Step<Code> {
        if filters.is_empty() {
            return Step::Found(code);
        }
        let secret = Secret::from_code(self.rules, code);
        let (now, later) = filters.split_at(filters.len().min(CHECKS_A_STEP));
        if now.iter().all(|clue| clue.admits(secret)) {
            self.found = Some((code, later));
        }
        Step::Working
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
