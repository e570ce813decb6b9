//! One half of the recursion: a guess bounds its parts, and then solves them.

use alloc::vec::Vec;

use super::bounds::{CostBound, UNSOLVABLE, perfect_cost};
use super::canonical::{Id, Set};
use super::obvious::{TINY, obvious};
use super::own_answers::OwnAnswers;
use super::search::{Problem, Search, Task};
use super::table::Key;
use super::trial::Trial;
use crate::code::Code;
use crate::guess::Guess;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;
use crate::solve::common::{Meter, SolveError, Span};

/// A way to bound the cost of a part without recursion.
#[derive(Clone, Copy)]
enum Way {
    /// Play each of its secrets, if they are few.
    Obvious,
    /// Look it up in the table.
    Recall,
    /// Bound it under every guess.
    Sweep,
}

/// One of the parts that a guess leaves.
struct Subproblem<'a> {
    ids: &'a [Id],
    bound: CostBound,
    /// `None` until the part is looked up in the table. A part with an obvious cost is never looked
    /// up.
    keyed: Option<(Set, Key)>,
}

impl Subproblem<'_> {
    fn problem(&self) -> Option<Problem<'_>> {
        self.keyed.as_ref().map(|(set, key)| Problem { set, key })
    }
}

/// Ranks a part by how much a better bound is likely to raise its cost, for the work that it takes.
/// The work grows with the size, but the gain stops growing at about the branching.
fn gain_for_work(size: usize, branching: u16) -> usize {
    let (size, peak) = (size as u32, u32::from(branching) * 3 / 4);
    size.min(peak * peak / size) as usize
}

impl<A: AnswerKind> Search<'_, A> {
    /// The set's cost with this guess first if that is under the limit, or else a bound at or
    /// over it.
    pub(super) fn try_guess(
        &mut self,
        trial: &Trial<'_>,
        guess: Code,
        limit: u32,
        span: Span,
        meter: &mut Meter<'_>,
    ) -> Result<u32, SolveError> {
        meter.reach(span);
        let task = Task { turns: trial.turns - 1, limit, span };
        let branching = trial.floor.branching;
        if let Some(answers) = &trial.own_answers
            && let Ok(id) = trial.set.codes.binary_search(&guess)
        {
            meter.sweep(trial.secrets.len(), OwnAnswers::WORK_A_SECRET)?;
            if answers.rules_out(id as Id, branching, task.turns, limit) {
                return Ok(limit);
            }
        }
        meter.handle(trial.secrets.len())?;
        let secrets = trial.secrets.iter().copied();
        let split = self.splitter.split(secrets, Guess::from_code(guess), |index| index as Id);

        let mut total = trial.secrets.len() as u32;
        let mut parts = Vec::with_capacity(branching.into());
        for ids in split.parts() {
            let cost = perfect_cost(ids.len(), branching, task.turns);
            if cost == UNSOLVABLE || ids.len() == trial.secrets.len() {
                return Ok(UNSOLVABLE);
            }
            total += cost;
            // For one secret or two, a perfect tree always exists.
            if ids.len() > 2 {
                let bound = CostBound { cost, branching, guess: None };
                parts.push(Subproblem { ids, bound, keyed: None });
            }
        }
        parts.sort_by_key(|part| gain_for_work(part.ids.len(), branching));
        let total = self.bound_parts(trial, guess, &mut parts, total, task, meter)?;
        if total >= limit {
            return Ok(total);
        }
        parts.sort_by_key(|part| part.ids.len());
        self.solve_parts(&parts, total, task, meter)
    }

    /// Raises the total by better bounds on the parts, until it reaches the limit. The cheapest
    /// methods run first, and each starts from the last part.
    fn bound_parts(
        &mut self,
        trial: &Trial<'_>,
        guess: Code,
        parts: &mut [Subproblem<'_>],
        mut total: u32,
        task: Task,
        meter: &mut Meter<'_>,
    ) -> Result<u32, SolveError> {
        for way in [Way::Obvious, Way::Recall, Way::Sweep] {
            for part in parts.iter_mut().rev().filter(|part| part.bound.guess.is_none()) {
                if total >= task.limit {
                    return Ok(total);
                }
                let own_answers =
                    trial.own_answers.as_ref().filter(|_| OwnAnswers::covers(part.ids));
                let found = match (way, part.problem()) {
                    (Way::Obvious, _) if own_answers.is_some() => {
                        meter.sweep(part.ids.len(), part.ids.len() * OwnAnswers::WORK_A_PAIR)?;
                        own_answers.map(|it| it.solve(part.ids, task.turns, &trial.set.codes))
                    }
                    (Way::Obvious, _) if part.ids.len() <= TINY => {
                        let secrets = part.ids.iter().map(|&id| &trial.secrets[usize::from(id)]);
                        Some(obvious(&mut self.splitter, &secrets, task.turns))
                    }
                    (Way::Recall, _) => {
                        let set = self.set_of(trial.set, guess, part.ids, meter)?;
                        let key = Key::new(&set, task.turns);
                        self.context.table.get(&part.keyed.insert((set, key)).1)
                    }
                    // A sweep would only count the same parts again.
                    (Way::Sweep, Some(problem)) if own_answers.is_none() => {
                        Some(self.quick_bound(problem, part.bound.branching, task.turns, meter)?)
                    }
                    _ => None,
                };
                if let Some(found) = found {
                    let cost = found.cost.max(part.bound.cost);
                    total += cost - part.bound.cost;
                    let branching = found.branching.min(part.bound.branching);
                    part.bound = CostBound { cost, branching, ..found };
                }
            }
        }
        Ok(total)
    }

    /// A part that a guess leaves, in canonical form.
    pub(super) fn set_of(
        &self,
        set: &Set,
        guess: Code,
        ids: &[Id],
        meter: &mut Meter<'_>,
    ) -> Result<Set, SolveError> {
        meter.handle(ids.len())?;
        let codes: Vec<_> = ids.iter().map(|&id| set.codes[usize::from(id)]).collect();
        if let Some(freedom) = self.context.freedom {
            return Ok(Set::of(&codes, freedom));
        }
        // Each secret of the part gives the answer that the hard mode looks at.
        let (before, secret) = (&set.restriction, codes[0]);
        let rules = self.context.rules;
        let accepted =
            || before.accepted().after(Secret::from_code(rules, secret), guess, rules.counting());
        Ok(Set::unrenamed(codes, self.restrict(before, accepted, meter)?))
    }

    /// Raises the total to the exact cost, or to the limit. The smallest part goes first, since it
    /// is cheap to solve and leaves the large ones a tighter limit.
    fn solve_parts(
        &mut self,
        parts: &[Subproblem<'_>],
        mut total: u32,
        mut task: Task,
        meter: &mut Meter<'_>,
    ) -> Result<u32, SolveError> {
        let weight = |part: &Subproblem<'_>| part.ids.len().pow(2);
        let mut weight_left = parts.iter().map(weight).sum();
        for part in parts {
            if total >= task.limit {
                break;
            }
            let span = task.span.take(weight(part), weight_left);
            weight_left -= weight(part);
            if let Some(problem) = part.problem() {
                let others = total - part.bound.cost;
                let task = Task { limit: task.limit - others, span, ..task };
                total = others + self.solve(problem, part.bound, task, meter)?.cost;
            }
        }
        Ok(total)
    }
}
