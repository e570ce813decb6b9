//! The search for clues that give counts.
//!
//! Strikes plus balls depend only on which symbols a secret contains. Strikes depend on where those
//! symbols are. So the search has two stages, each depth first with its own stack:
//!
//! ```text
//! for each way to choose some symbols that gives every clue its matches:             symbols
//!     for each way to place them, and to fill the other places with symbols
//!     that match nothing, that gives every clue its strikes:                         places
//!         yield the secret, if the clues past the 64th admit it too
//! ```
//!
//! Both stages track how many matches or strikes each clue still needs. They drop every choice that
//! would give a clue too many, and branch on the clue that has the fewest ways left to get enough.

use super::Step;
use super::counters::Counters;
use super::places::PlaceSearch;
use super::symbols::SymbolSearch;
use crate::clue::Clue;
use crate::code::Code;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::rules::Rules;
use crate::secret::Secret;
use crate::solve::random::QuickRng;

/// How many of the clues that do not guide the search are checked in one step.
const CHECKS_A_STEP: usize = 16;
/// Fills the list of steering clues where there are too few.
const UNUSED: Clue = Clue { guess: Guess::from_code(Code::EMPTY), feedback: Feedback::OUT };

#[derive(Clone)]
pub(super) struct CountSearch<'a> {
    rules: Rules,
    /// The first different clues, which guide the search.
    steering: [&'a Clue; Counters::CLUES],
    /// All the clues that may not be among those.
    filters: &'a [Clue],
    symbols: SymbolSearch,
    places: PlaceSearch,
    /// A secret that fits the steering clues, and the filters that it must still pass.
    found: Option<(Code, &'a [Clue])>,
}

impl<'a> CountSearch<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        let mut steering = [&UNUSED; Counters::CLUES];
        let mut count = 0;
        for clue in clues {
            if count == Counters::CLUES {
                break;
            } else if !steering[..count].contains(&clue) {
                steering[count] = clue;
                count += 1;
            }
        }
        Self {
            rules,
            steering,
            filters: clues.get(Counters::CLUES..).unwrap_or_default(),
            symbols: SymbolSearch::new(rules, &steering[..count]),
            places: PlaceSearch::new(rules.secret_shape(), &steering[..count]),
            found: None,
        }
    }

    pub fn step(&mut self, rng: &mut Option<QuickRng>) -> Step<Code> {
        if let Some((code, filters)) = self.found.take() {
            return self.filter(code, filters);
        }
        match self.places.step(&self.steering, rng) {
            Step::Working => {}
            Step::Found(code) => return self.filter(code, self.filters),
            Step::Exhausted => match self.symbols.step(&self.steering, rng) {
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
