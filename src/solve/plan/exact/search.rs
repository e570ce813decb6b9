//! One half of the recursion: a set tries its guesses. `one_guess` is the other half.

use alloc::vec::Vec;

use super::bounds::{Bounded, Bounds, CostBound, UNSOLVABLE, perfect_cost};
use super::canonical::{Colouring, Renaming, Set};
use super::context::Context;
use super::equivalent_guesses::EquivalentGuesses;
use super::guess_pool::GuessPool;
use super::hard_list::Restriction;
use super::obvious::{TINY, obvious_guess};
use super::one_place::{chain_cost, differ_in_one_place};
use super::own_answers::OwnAnswers;
use super::table::Key;
use super::trial::{Spans, Trial};
use crate::code::Code;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;
use crate::solve::common::{Accepted, Meter, SolveError, Span, Splitter};

/// A set of at least this size removes equivalent guesses before it tries any. Smaller sets skip
/// them as they come. Removing them first makes the progress estimate better, because only the
/// guesses that take time get a share of it.
const LARGE: usize = 500;

/// What is asked of a set.
#[derive(Clone, Copy)]
pub(super) struct Task {
    /// How many turns its games may still take.
    pub turns: u32,
    /// If the cost is at least this, the caller does not need its exact value.
    pub limit: u32,
    /// Its share of the progress.
    pub span: Span,
}

/// A set in canonical form, and its key in the table.
#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub set: &'a Set,
    pub key: &'a Key,
}

/// One thread's part of a proof.
pub(crate) struct Search<'a, A: AnswerKind> {
    pub(super) context: &'a Context,
    pub(super) bounds: Bounds<'a, A::Sweep>,
    pub(super) splitter: Splitter<A>,
    /// How many more threads it may use now.
    #[cfg_attr(not(feature = "std"), expect(dead_code))]
    pub(super) spare_threads: usize,
    /// The searches of those threads. They are made when they are first needed.
    #[cfg_attr(not(feature = "std"), expect(dead_code))]
    pub(super) helpers: Vec<Self>,
}

impl<'a, A: AnswerKind> Search<'a, A> {
    pub(super) fn new(
        context: &'a Context,
        guesses: GuessPool<'a, A::Sweep>,
        spare_threads: usize,
    ) -> Self {
        let (bounds, splitter) = (Bounds::new(guesses), Splitter::new(context.rules.length()));
        Self { context, bounds, splitter, spare_threads, helpers: Vec::new() }
    }

    /// The best guess for two secrets or more, or `None` if no plan finds them all within `turns`
    /// turns.
    pub fn best_guess(
        &mut self,
        codes: &[Code],
        accepted: &Accepted,
        turns: u32,
        span: Span,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Code>, SolveError> {
        let branching = (A::kinds(self.context.rules.length()) - 1).min(codes.len()) as u16;
        if perfect_cost(codes.len(), branching, turns) == UNSOLVABLE {
            return Ok(None);
        } else if codes.len() <= TINY
            && let Some(guess) = obvious_guess(&mut self.splitter, self.context.rules, codes, turns)
        {
            return Ok(Some(guess));
        }
        let (set, backward) = self.first_set(codes, accepted, meter)?;
        let problem = Problem { set: &set, key: &Key::new(&set, turns) };
        let task = Task { turns, limit: UNSOLVABLE, span };
        let floor = self.quick_bound(problem, branching, turns, meter)?;
        Ok(self.solve(problem, floor, task, meter)?.guess.map(|guess| backward.apply(guess)))
    }

    /// Some of the game's secrets in canonical form, and the renaming that takes guesses back to the
    /// game's own symbols.
    pub(super) fn first_set(
        &self,
        codes: &[Code],
        accepted: &Accepted,
        meter: &mut Meter<'_>,
    ) -> Result<(Set, Renaming), SolveError> {
        if let Some(freedom) = self.context.freedom {
            let labelling = Colouring::new(codes, freedom).settle();
            return Ok((
                Set::labelled(codes, &labelling),
                labelling.backward(self.context.alphabet),
            ));
        }
        let restriction = self.restrict(&Restriction::None, || accepted.clone(), meter)?;
        Ok((Set::unrenamed(codes.to_vec(), restriction), Renaming::identity()))
    }

    /// The restriction of a set that comes after one with the restriction `before`.
    pub(super) fn restrict(
        &self,
        before: &Restriction,
        accepted: impl FnOnce() -> Accepted,
        meter: &mut Meter<'_>,
    ) -> Result<Restriction, SolveError> {
        let list = self.bounds.guesses.hard_list;
        list.map_or(Ok(Restriction::None), |list| list.restrict(before, accepted(), meter))
    }

    /// What can be known of a set without recursion.
    pub(super) fn quick_bound(
        &mut self,
        Problem { set, key }: Problem<'_>,
        branching: u16,
        turns: u32,
        meter: &mut Meter<'_>,
    ) -> Result<CostBound, SolveError> {
        if let Some(bound) = self.context.table.get(key) {
            return Ok(bound);
        }
        let start = meter.work();
        let mut bound = self.bounds.least(set, branching, meter)?;
        bound.cost = bound.cost.max(perfect_cost(set.codes.len(), bound.branching, turns));
        // Sizing the parts is slow, so first see from their number whether that can help.
        let chain = |separated| chain_cost(set.codes.len(), separated, turns);
        if differ_in_one_place(&set.codes) && chain(bound.branching.into()) > bound.cost {
            bound.cost = bound.cost.max(chain(self.bounds.most_separated(set, meter)?));
        }
        self.context.table.put(key, bound, meter.work() - start, meter)?;
        Ok(bound)
    }

    /// The exact cost and its guess if the cost is under the limit, or else a bound at or over it.
    pub(super) fn solve(
        &mut self,
        Problem { set, key }: Problem<'_>,
        floor: CostBound,
        task: Task,
        meter: &mut Meter<'_>,
    ) -> Result<CostBound, SolveError> {
        // Another part may have had the same canonical set, and solved it, since this one was
        // bounded.
        let newer = self.context.table.get(key);
        let floor = newer.filter(|newer| newer.cost >= floor.cost).unwrap_or(floor);
        if floor.guess.is_some() || floor.cost >= task.limit {
            return Ok(floor);
        }
        let start = meter.work();
        // If every game ends in time, the cost is under this.
        let ceiling = task.turns.saturating_mul(set.codes.len() as u32).saturating_add(1);
        let secrets: Vec<_> =
            set.codes.iter().map(|&code| Secret::from_code(self.context.rules, code)).collect();
        let own_answers = self.context.plays_only_candidates.then(|| OwnAnswers::of::<A>(&secrets));
        let own_answers = own_answers.flatten();
        if own_answers.is_some() {
            meter.sweep(secrets.len(), secrets.len() * OwnAnswers::WORK_A_PAIR)?;
        }
        let mut trial = Trial {
            set,
            own_answers,
            secrets,
            turns: task.turns,
            floor,
            best: CostBound { cost: task.limit.min(ceiling), ..floor },
            equivalents: None,
            first_tried: None,
        };
        self.try_guesses(&mut trial, task.span, meter)?;
        if trial.best.cost == ceiling {
            trial.best.cost = UNSOLVABLE;
        }
        self.context.table.put(key, trial.best, meter.work() - start, meter)?;
        Ok(trial.best)
    }

    /// Tries the guesses in the order of their bounds. Those that might reach the set's own bound
    /// are listed first, because if one does, the thousands of others do not need to be listed.
    fn try_guesses(
        &mut self,
        trial: &mut Trial<'_>,
        mut span: Span,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        if trial.floor.cost >= trial.best.cost {
            return Ok(());
        }
        let bounds =
            self.bounds.of_each_guess(trial.set, trial.floor.branching, trial.best.cost, meter)?;
        let floor = trial.floor.cost.max(bounds.base);
        let hopeful = bounds.within(0..floor + 1, meter)?;
        let share = span.take(hopeful.len(), bounds.excess.len());
        self.try_each(trial, hopeful, share, meter)?;
        if floor + 1 < trial.best.cost {
            let others = bounds.within(floor + 1..trial.best.cost, meter)?;
            self.try_each(trial, others, span, meter)?;
        }
        Ok(())
    }

    fn try_each(
        &mut self,
        trial: &mut Trial<'_>,
        mut guesses: Vec<Bounded>,
        span: Span,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        let is_thinned = trial.secrets.len() >= LARGE;
        if is_thinned {
            guesses = self.thin(trial, &guesses, meter)?;
        }
        let spans = Spans { whole: span, count: guesses.len(), is_thinned };
        #[cfg(feature = "std")]
        let start = meter.work();
        for (index, &bounded) in guesses.iter().enumerate() {
            if trial.is_settled_before(bounded, trial.best.cost) {
                break;
            }
            #[cfg(feature = "std")]
            if self.is_worth_sharing(trial, &guesses, index, meter.work() - start) {
                let mut rest = guesses.split_off(index);
                rest.retain(|it| it.bound < trial.best.cost);
                let rest = if is_thinned { rest } else { self.thin(trial, &rest, meter)? };
                return self.share_out(trial, &rest, |it| spans.of(index + it), meter);
            }
            if is_thinned || self.is_new(trial, bounded, meter)? {
                let guess = self.bounds.guess(trial.set, bounded);
                let cost = self.try_guess(trial, guess, trial.best.cost, spans.of(index), meter)?;
                if cost < trial.best.cost {
                    trial.best = CostBound { cost, guess: Some(guess), ..trial.best };
                }
            }
        }
        Ok(())
    }

    /// The guesses that are [new](Self::is_new).
    fn thin(
        &self,
        trial: &mut Trial<'_>,
        guesses: &[Bounded],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Bounded>, SolveError> {
        let mut new = Vec::new();
        for &bounded in guesses {
            if self.is_new(trial, bounded, meter)? {
                new.push(bounded);
            }
        }
        Ok(new)
    }

    /// Whether a guess is not equivalent to one that was tried. The first guess often settles a set, so
    /// its symmetries are not looked for until the second.
    fn is_new(
        &self,
        trial: &mut Trial<'_>,
        bounded: Bounded,
        meter: &mut Meter<'_>,
    ) -> Result<bool, SolveError> {
        let Some(freedom) = self.context.freedom else { return Ok(true) };
        let guess = self.bounds.guess(trial.set, bounded);
        let Some(first) = trial.first_tried else {
            trial.first_tried = Some(guess);
            return Ok(true);
        };
        if let Some(equivalents) = &mut trial.equivalents {
            return equivalents.is_new(guess, meter);
        }
        let equivalents =
            trial.equivalents.insert(EquivalentGuesses::of(trial.set, freedom, meter)?);
        equivalents.is_new(first, meter)?;
        equivalents.is_new(guess, meter)
    }
}
