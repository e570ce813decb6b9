//! The two questions that the search answers about a set.

use super::arena::{Arena, OutOfWork};
use super::choice::{choose, reaches};
use super::cost::Cost;
use super::estimates::Estimates;
use super::search::PlanSearch;
use super::value::value;
use crate::solve::common::Meter;

/// Takes a best guess, its cost, and a test of whether another guess is as good. It returns the most
/// preferred guess that passes the test, or else the best guess.
pub(crate) type TieBreak<'a, G> = &'a dyn Fn(G, Cost, &mut dyn FnMut(G) -> bool) -> G;

#[derive(Clone, Copy)]
pub(crate) enum Question<'a, G> {
    /// Which guess is the best? The search starts from the hint, which it gets only if it needs it.
    /// The tie is broken only if the guess is proven.
    BestGuess { hint: &'a dyn Fn() -> G, tie_break: Option<TieBreak<'a, G>> },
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
            Self::BestGuess { hint, tie_break } => {
                let mut best = choose(search, root, hint, meter)?;
                if let Some(tie_break) = tie_break.filter(|_| best.is_proven) {
                    let (guess, cost) = (best.guess, best.cost);
                    best.guess =
                        tie_break(guess, cost, &mut |it| reaches(search, root, it, cost, meter));
                }
                Ok(best)
            }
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
            Self::BestGuess { hint, tie_break } => {
                let (forward, backward) = (&forward, &backward);
                let translated = tie_break.map(|tie_break| {
                    move |best, cost, is_as_good: &mut dyn FnMut(H) -> bool| {
                        forward(tie_break(backward(best), cost, &mut |it| is_as_good(forward(it))))
                    }
                });
                let tie_break = translated.as_ref().map(|it| it as TieBreak<'_, H>);
                let best = ask(Question::BestGuess { hint: &|| forward(hint()), tie_break })?;
                (best, backward(best.guess))
            }
        };
        Ok(Valued { guess, cost, is_proven })
    }
}
