//! The recursion: a set tries its guesses, and a guess solves its parts.

use alloc::vec::Vec;

use super::bounds::{Bounded, Bounds};
use super::memory::Memory;
use super::sets::{Id, Known, Roster, UNSOLVABLE};
use super::symmetry::Symmetry;
use crate::candidates::Candidates;
use crate::code::Code;
use crate::rules::Shape;
use crate::solve::progress::{Meter, SolveError, Span};

/// Up to this size, a set is first checked for an obvious best guess.
const TINY: usize = 7;
/// Below this size, a bound is quicker to work out again than to store, and the first few guesses
/// usually settle the set, so symmetries are looked for only once they have not.
const SMALL: usize = 16;
/// How many guesses it takes to make a search for symmetries pay.
const FEW: usize = 4;

/// A set to be solved.
#[derive(Clone, Copy)]
struct Task<'a> {
    set: &'a [Id],
    /// How many turns its games may still take.
    turns: u32,
    /// The caller has no use for a cost of this or more.
    limit: u32,
    span: Span,
}

pub(in crate::solve) struct Search<'a> {
    guesses: Shape,
    roster: Roster,
    bounds: Bounds,
    memory: Memory,
    meter: Meter<'a>,
}

impl<'a> Search<'a> {
    pub fn new(candidates: &Candidates, meter: Meter<'a>) -> Self {
        let (roster, bounds) = (Roster::new(candidates), Bounds::new(candidates));
        let guesses = candidates.rules().guess_shape();
        Self { guesses, roster, bounds, memory: Memory::new(), meter }
    }

    /// The best guess for these secrets, or `None` if no strategy finds them all in so many turns.
    pub fn best_guess(&mut self, codes: &[Code], turns: u32) -> Result<Option<Code>, SolveError> {
        let set = &self.roster.ids(codes);
        let known = self.glance(set, turns)?;
        Ok(self.solve(Task { set, turns, limit: UNSOLVABLE, span: Span::WHOLE }, known)?.guess)
    }

    /// What can be known of a set without recursion.
    fn glance(&mut self, set: &[Id], turns: u32) -> Result<Known, SolveError> {
        let floor = self.bounds.floor(set.len(), turns);
        if floor == UNSOLVABLE {
            return Ok(Known::at_least(floor));
        }
        let obvious = (set.len() <= TINY).then(|| self.roster.obvious(set, turns)).flatten();
        if let Some(known) = obvious.or_else(|| self.memory.get(set, turns)) {
            return Ok(known);
        }
        let known = Known::at_least(self.bounds.least(set, &mut self.meter)?.max(floor));
        if set.len() >= SMALL {
            self.memory.put(set, turns, known);
        }
        Ok(known)
    }

    /// The exact cost and its guess if the cost is under the limit, or else a bound at or over it.
    fn solve(&mut self, task: Task<'_>, known: Known) -> Result<Known, SolveError> {
        let Task { set, turns, mut span, .. } = task;
        if known.guess.is_some() || known.cost >= task.limit {
            return Ok(known);
        }
        // If every game ends in time, the cost is under this.
        let ceiling = turns.saturating_mul(set.len() as u32).saturating_add(1);
        let mut best = Known::at_least(task.limit.min(ceiling));
        let patience = if set.len() < SMALL { FEW } else { 0 };

        // Guesses go in order of their bounds. Those that might reach the set's own bound are
        // listed first, because if one does, the thousands of others need no listing.
        for tier in [0..known.cost + 1, known.cost + 1..u32::MAX] {
            if best.cost <= known.cost.max(tier.start) {
                break;
            }
            let wanted = tier.start..tier.end.min(best.cost);
            let mut untried = self.bounds.within(wanted, set, &mut self.meter)?;
            let whole = if tier.start == 0 { self.bounds.guesses() } else { untried.len() };
            let mut span = span.take(untried.len(), whole);
            for tried in 0.. {
                if tried == patience && untried.len() > FEW {
                    untried = self.thin_out(untried, set)?;
                }
                let is_promising = |next: &mut Bounded| next.bound.max(known.cost) < best.cost;
                let Some(next) = untried.pop_if(is_promising) else { break };
                let (guess, span) = (self.bounds.guess(next), span.take(1, untried.len() + 1));
                let cost = self.try_guess(guess, Task { limit: best.cost, span, ..task })?;
                if cost < best.cost {
                    best = Known { cost, guess: Some(guess) };
                }
            }
        }
        if best.cost == ceiling {
            best.cost = UNSOLVABLE;
        }
        self.memory.put(set, turns, best);
        Ok(best)
    }

    /// Keeps one guess of each kind under the set's symmetries.
    fn thin_out(&mut self, guesses: Vec<Bounded>, set: &[Id]) -> Result<Vec<Bounded>, SolveError> {
        let symmetry = Symmetry::of(&self.roster.codes(set), self.guesses, &mut self.meter)?;
        let mut kept = Vec::new();
        for guess in guesses {
            self.meter.spend(Meter::ONE_BY_ONE)?;
            if symmetry.is_lowest(self.bounds.guess(guess)) {
                kept.push(guess);
            }
        }
        Ok(kept)
    }

    /// The set's cost with this guess first if that is under the limit, or else a bound at or over
    /// it.
    fn try_guess(&mut self, guess: Code, task: Task<'_>) -> Result<u32, SolveError> {
        let Task { set, limit, mut span, .. } = task;
        self.meter.reach(span);
        self.meter.spend(set.len() * Meter::ONE_BY_ONE)?;
        let (split, turns) = (self.roster.split(set, guess), task.turns - 1);

        // The total starts as a sum of rough bounds, and rises as each is refined.
        let mut total = set.len() as u32;
        let mut parts = Vec::with_capacity(16);
        for part in split.parts() {
            if part.len() == set.len() {
                return Ok(UNSOLVABLE);
            }
            let floor = self.bounds.floor(part.len(), turns);
            total += floor;
            // For one secret or two, the floor is the cost.
            if part.len() > 2 {
                parts.push((part, Known::at_least(floor)));
            }
        }
        parts.sort_by_key(|(part, _)| part.len());

        // A glance at a large part raises the total the most.
        for (part, known) in parts.iter_mut().rev() {
            if total >= limit {
                return Ok(total);
            }
            total -= known.cost;
            *known = self.glance(part, turns)?;
            total += known.cost;
        }
        // Small parts are cheap to solve, and leave the large ones a tighter limit.
        let mut work = parts.iter().map(|(part, _)| part.len().pow(2)).sum();
        for (set, known) in parts {
            if total >= limit {
                break;
            }
            let (others, span) = (total - known.cost, span.take(set.len().pow(2), work));
            work -= set.len().pow(2);
            total =
                others + self.solve(Task { set, turns, limit: limit - others, span }, known)?.cost;
        }
        Ok(total)
    }
}
