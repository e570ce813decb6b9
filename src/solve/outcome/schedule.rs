//! Spending an effort on one position: which searches run, in which order, and for how long.

use alloc::vec::Vec;

use super::arena::{Arena, Prospect};
use super::cost::Cost;
use super::estimates::Estimates;
use super::records::Record;
use super::search::{FULL, PlanSearch, Request};
use crate::solve::common::{Meter, SolveError};

/// The widths of the first searches, which are quick and find a nearly best plan.
const NARROW: [usize; 4] = [2, 4, 8, 16];
/// The widths for the rest of the effort, if a full search does not finish.
const WIDE: [usize; 6] = [32, 64, 128, 256, 1024, FULL];

/// What is asked about a position that has at least two turns left.
#[derive(Clone, Copy)]
pub(crate) struct Question<'a, G> {
    pub turns: u32,
    /// The most work for the advice, and again for the played guess.
    pub effort: u64,
    /// Gives the hint. It is `None` if no advice is wanted.
    pub hint: Option<&'a dyn Fn() -> G>,
    pub played: Option<G>,
}

/// A guess, and the cost of a real plan that starts with it.
#[derive(Clone, Copy)]
pub(crate) struct Valued<G> {
    pub guess: G,
    pub cost: Cost,
    pub is_proven: bool,
}

/// The answer to a [`Question`]. A value is `None` if it was not wanted, or if no plan was found.
pub(crate) struct Findings<G> {
    pub advice: Option<Valued<G>>,
    pub played: Option<Valued<G>>,
}

impl<G> Findings<G> {
    pub const NONE: Self = Self { advice: None, played: None };
}

impl<G: Copy> Question<'_, G> {
    /// Asks the same question with another type of guess.
    pub fn translate<H: Copy>(
        self,
        forward: impl Fn(G) -> H,
        backward: impl Fn(H) -> G,
        ask: impl FnOnce(Question<'_, H>) -> Findings<H>,
    ) -> Findings<G> {
        let Self { turns, effort, hint, played } = self;
        let hint = hint.map(|hint| || forward(hint()));
        let hint = hint.as_ref().map(|hint| hint as _);
        let found = ask(Question { turns, effort, hint, played: played.map(&forward) });
        let back =
            |Valued { guess, cost, is_proven }| Valued { guess: backward(guess), cost, is_proven };
        Findings { advice: found.advice.map(back), played: found.played.map(back) }
    }

    /// Searches a set. `meter` has what is left of the effort for the advice, after the arena was made.
    ///
    /// The advice comes first, so it is the same with or without a played guess.
    pub fn ask<A: Arena<Guess = G>>(
        self,
        arena: A,
        set: &A::Set,
        branching: u16,
        estimates: Estimates,
        meter: &mut Meter<'_>,
    ) -> Findings<G> {
        let (search, record) =
            (&mut PlanSearch::new(arena), Record::new(A::size(set), branching, self.turns));
        let mut root = Root { search, set, turns: self.turns, record, best: None, guesses: None };
        let advice = self.hint.and_then(|hint| root.advise(hint, estimates, meter));
        let played = self.played.filter(|_| advice.is_some() || self.hint.is_none());
        let played = played.and_then(|guess| root.value(guess, &mut Meter::limited(self.effort)));
        Findings { advice, played }
    }
}

/// The position that is asked about, and the best plan for it so far.
struct Root<'a, A: Arena> {
    search: &'a mut PlanSearch<A>,
    set: &'a A::Set,
    turns: u32,
    record: Record,
    /// The first guess of the plan in `known`.
    best: Option<A::Guess>,
    /// The guesses that may be better, with the most promising first. `None` while only `best` may be
    /// played.
    guesses: Option<Vec<Prospect<A::Guess>>>,
}

impl<A: Arena> Root<'_, A> {
    fn advise(
        &mut self,
        hint: &dyn Fn() -> A::Guess,
        estimates: Estimates,
        meter: &mut Meter<'_>,
    ) -> Option<Valued<A::Guess>> {
        // Some effort is kept for a greedy plan, in case the proof does not finish. That takes several
        // times its low estimate.
        let effort = meter.left();
        let share = effort - estimates.greedy.saturating_mul(8).clamp(effort / 5, effort / 2);
        if estimates.proof <= share {
            _ = meter.within(share, |meter| self.prove(meter));
        }
        if !self.record.is_proven() {
            meter.expect(estimates.greedy).ok()?;
            self.best = Some(hint());
            meter.spend(estimates.hint.min(meter.left() / 3)).ok()?;
            // If even this is too much, the caller needs some effort for a simpler search.
            meter.within(meter.left() - meter.left() / 8, |meter| self.try_best(1, meter)).ok()?;
            _ = self.list_guesses(meter).and_then(|()| self.improve(meter));
        }
        self.valued()
    }

    /// The best plan that the effort finds after this guess.
    fn value(&mut self, guess: A::Guess, meter: &mut Meter<'_>) -> Option<Valued<A::Guess>> {
        let is_provable = self.record.is_proven();
        if self.best != Some(guess) {
            // The played guess may be one that the search could not play, and so beat its floor.
            (self.record.floor, self.record.plan) = (Cost::ZERO, Cost::INFINITE);
        }
        (self.best, self.guesses) = (Some(guess), None);
        // If the whole position could be proven, one more guess most likely can be too.
        if is_provable {
            _ = meter.within(meter.left() / 2, |meter| self.value_best_exactly(meter));
        }
        _ = self.search_at(&[1], meter).and_then(|()| self.improve(meter));
        self.valued()
    }

    fn valued(&self) -> Option<Valued<A::Guess>> {
        let (guess, cost) = (self.best?, self.record.plan);
        cost.is_finite().then_some(Valued { guess, cost, is_proven: self.record.is_proven() })
    }

    fn prove(&mut self, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        let (arena, Record { branching, plan, .. }) = (&mut self.search.arena, self.record);
        if let Some(bound) = arena.prove(self.set, branching, self.turns, plan, meter)? {
            self.record.add(&bound);
            self.best = bound.guess;
        }
        Ok(())
    }

    fn list_guesses(&mut self, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        let found = self.search.survey(self.set, &mut self.record, self.turns, meter)?;
        self.best = found.or(self.best);
        if !self.record.is_proven() {
            let Record { branching, plan, .. } = self.record;
            let list = self.search.arena.shortlist(self.set, branching, plan, FULL, meter)?;
            self.guesses = Some(list.prospects);
        }
        Ok(())
    }

    /// Searches ever more widely, until the best plan is proven or the effort is used up.
    fn improve(&mut self, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        let effort = meter.left();
        _ = meter.within(effort / 2, |meter| self.search_at(&NARROW, meter));
        // The best guess so far is valued exactly. If it has no rival, that is the whole task.
        let has_rivals = self.guesses.as_ref().is_some_and(|all| all.len() > 1);
        let share = if has_rivals { effort / 4 } else { meter.left() / 4 * 3 };
        _ = meter.within(share, |meter| self.value_best_exactly(meter));
        // More work seldom saves more turns, but it often wins more games.
        let has_sure_win = self.record.plan.losses() == 0;
        let spared = if has_sure_win { effort / 2 } else { 0 };
        meter.within(meter.left().saturating_sub(spared), |meter| {
            self.search_at(&NARROW, meter)?;
            self.search_at(&WIDE, meter)
        })
    }

    fn value_best_exactly(&mut self, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        if !self.record.is_proven() {
            let floor = self.try_best(FULL, meter)?;
            if self.guesses.is_none() {
                self.record.floor = floor;
            }
        }
        Ok(())
    }

    fn search_at(&mut self, widths: &[usize], meter: &mut Meter<'_>) -> Result<(), SolveError> {
        for &width in widths {
            if self.record.is_proven() {
                break;
            }
            // The best guess goes first, so that its cost limits the work on the others.
            let mut floor = self.try_best(width, meter)?;
            let request = self.task(width);
            if let Self { search, set, record, best, guesses: Some(guesses), .. } = self {
                let (first, rest) = guesses.split_at(width.min(guesses.len()));
                let keep = &mut |guess| *best = Some(guess);
                floor = floor.min(search.try_each(set, record, first, request, meter, keep)?);
                floor = rest.iter().map(|it| it.floor).fold(floor, Cost::min);
            }
            self.record.floor = self.record.floor.max(floor);
        }
        Ok(())
    }

    /// Looks for a better plan after the best guess. Returns a lower bound for that guess.
    fn try_best(&mut self, width: usize, meter: &mut Meter<'_>) -> Result<Cost, SolveError> {
        let (guess, request) = (self.best.ok_or(SolveError::Stopped)?, self.task(width));
        let split = self.search.arena.split(self.set, guess, meter)?;
        let tried = self.search.try_guess(
            self.set,
            self.record.branching,
            guess,
            &split,
            request,
            meter,
        )?;
        self.record.plan = tried.plan.unwrap_or(self.record.plan);
        Ok(tried.floor.min(self.record.plan))
    }

    fn task(&self, width: usize) -> Request {
        Request { turns: self.turns, limit: self.record.plan, width, depth: 0 }
    }
}
