//! The two questions that the search answers about a set.

use super::arena::{Arena, OutOfWork};
use super::choice::choose;
use super::cost::Cost;
use super::estimates::Estimates;
use super::search::PlanSearch;
use super::value::value;
use crate::solve::common::Meter;

#[derive(Clone, Copy)]
pub(crate) enum Question<'a, G> {
    /// Which guess is the best? The search starts from the hint, which it gets only if it needs it.
    BestGuess { hint: &'a dyn Fn() -> G },
    /// How does the game end after this guess? If the choice was proven with the same effort, a proof is
    /// probably within reach here too, so it is tried early.
    ValueOf { guess: G, is_choice_proven: bool },
}

/// The set that a question is about.
pub(crate) struct Root<'a, S> {
    pub set: &'a S,
    /// At least two turns are left.
    pub turns: u32,
    pub branching: u16,
    pub estimates: Estimates,
}

/// A guess, and the cost of a real plan that starts with it.
#[derive(Clone, Copy)]
pub(crate) struct Valued<G> {
    pub guess: G,
    pub cost: Cost,
    /// Whether no plan costs less. For the value of a guess, only the plans after that guess count.
    pub is_proven: bool,
}

impl<G: Copy> Question<'_, G> {
    /// Each question gets a new search, so its answer does not depend on what was asked before.
    pub fn ask<A: Arena<Guess = G>>(
        self,
        arena: A,
        root: &Root<'_, A::Set>,
        meter: &mut Meter<'_>,
    ) -> Result<Valued<G>, OutOfWork> {
        let search = &mut PlanSearch::new(arena);
        match self {
            Self::BestGuess { hint } => choose(search, root, hint, meter),
            Self::ValueOf { guess, is_choice_proven } => {
                value(search, root, guess, is_choice_proven, meter)
            }
        }
    }

    /// Asks the same question with another type of guess.
    pub fn translate<H: Copy>(
        self,
        forward: impl Fn(G) -> H,
        backward: impl Fn(H) -> G,
        ask: impl FnOnce(Question<'_, H>) -> Result<Valued<H>, OutOfWork>,
    ) -> Result<Valued<G>, OutOfWork> {
        let (Valued { cost, is_proven, .. }, guess) = match self {
            Self::ValueOf { guess, is_choice_proven } => {
                (ask(Question::ValueOf { guess: forward(guess), is_choice_proven })?, guess)
            }
            Self::BestGuess { hint } => {
                let best = ask(Question::BestGuess { hint: &|| forward(hint()) })?;
                (best, backward(best.guess))
            }
        };
        Ok(Valued { guess, cost, is_proven })
    }
}
