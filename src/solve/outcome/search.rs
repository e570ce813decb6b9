//! The recursion: a set tries some of its guesses, and a guess solves its parts.

use alloc::vec::Vec;

use super::arena::{Arena, Prospect};
use super::cost::Cost;
use super::memory::{Known, Memory};
use crate::solve::common::{Meter, SolveError, Split};

/// The width at which every guess is tried.
pub(super) const FULL: usize = usize::MAX;
/// A plan is followed for at most this many turns, so that the stack stays small.
const DEEPEST: u32 = 256;
/// A survey often settles a set of at most this size, so it is made even if there is no limit to reach.
const SMALL: usize = 32;
/// A set of up to this many secrets for each unit of width gets a proof, if the arena has one. That is
/// quick for a small set, and it finds the way around the traps of a hard mode.
const PROVEN_A_WIDTH: usize = 16;
/// The work of making a key and finding its record, as a number of codes that are handled one by one.
const LOOKUP: usize = 12;

/// What is asked of a set.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub turns: u32,
    /// A plan that costs this much or more is of no use to the caller.
    pub limit: Cost,
    /// How many guesses the set may try.
    pub width: usize,
    /// How many turns come before it in the search.
    pub depth: u32,
}

impl Task {
    /// The task of a part. The first guess matters most, so later turns get a smaller width.
    fn next_turn(self) -> Self {
        let width = if self.width == FULL { FULL } else { self.width.div_ceil(2) };
        Self { turns: self.turns - 1, width, depth: self.depth + 1, ..self }
    }
}

/// What trying one guess showed.
#[derive(Clone, Copy)]
pub(super) struct Tried {
    /// No plan that starts with the guess costs less.
    pub floor: Cost,
    /// The cost of such a plan, if one was found under the limit.
    pub plan: Option<Cost>,
}

/// A part that a guess leaves, and whose cost does not follow from its size.
struct Part<S> {
    set: S,
    key: Vec<u64>,
    known: Known,
}

/// Sums over the parts of one guess.
struct Total {
    floor: Cost,
    /// The sum of their [hopes](Known::hope).
    hope: Cost,
    width: usize,
}

impl Total {
    fn replace(&mut self, before: Known, after: Known) {
        self.floor = self.floor + after.floor - before.floor;
        self.hope = self.hope + after.hope(self.width) - before.hope(self.width);
    }
}

pub(super) struct Search<A> {
    pub arena: A,
    memory: Memory,
}

impl<A: Arena> Search<A> {
    pub fn new(arena: A) -> Self {
        Self { arena, memory: Memory::default() }
    }

    /// Adds a survey to what is known, and returns a best guess if the survey found one.
    pub fn survey(
        &mut self,
        set: &A::Set,
        known: &mut Known,
        turns: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<A::Guess>, SolveError> {
        let bound = self.arena.survey(set, known.branching, turns, meter)?;
        known.add(&bound);
        known.floor = known.floor.max(Cost::of_perfect_tree(A::size(set), known.branching, turns));
        known.is_surveyed = true;
        Ok(bound.guess)
    }

    /// Looks for a better plan for a part, or proves more about it.
    fn solve(
        &mut self,
        Part { set, key, known }: &mut Part<A::Set>,
        task: Task,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        // Another part may have had the same key, and been solved, since this one was bounded.
        meter.handle(LOOKUP)?;
        *known = self.memory.get(key).unwrap_or(*known);
        let is_settled = |known: &Known| known.hope(task.width) >= task.limit.min(known.plan);
        if is_settled(known) {
            return Ok(());
        } else if task.depth == DEEPEST {
            return Err(SolveError::Stopped);
        }
        if A::size(set) <= task.width.saturating_mul(PROVEN_A_WIDTH) && known.floor.losses() == 0 {
            let limit = task.limit.min(known.plan);
            let proof = self.arena.prove(set, known.branching, task.turns, limit, meter)?;
            proof.inspect(|bound| known.add(bound));
        }
        if !is_settled(known) {
            let limit = task.limit.min(known.plan);
            let list = self.arena.shortlist(set, known.branching, limit, task.width, meter)?;
            let floor = self.try_each(set, known, &list.prospects, task, meter, &mut |_| {})?;
            known.floor = known.floor.max(floor.min(list.floor_of_rest));
            (known.width, known.unbeaten) = (task.width, task.limit.min(known.plan));
        }
        self.memory.put(key, *known);
        Ok(())
    }

    /// Tries some guesses in turn. Each one that gives a better plan goes to `keep` at once, so it is
    /// not lost if the work is stopped. Returns a lower bound for all of these guesses.
    pub fn try_each(
        &mut self,
        set: &A::Set,
        known: &mut Known,
        prospects: &[Prospect<A::Guess>],
        task: Task,
        meter: &mut Meter<'_>,
        keep: &mut dyn FnMut(A::Guess),
    ) -> Result<Cost, SolveError> {
        let mut least = Cost::INFINITE;
        for &Prospect { guess, floor } in prospects {
            let (floor, limit) = (floor.max(known.floor), task.limit.min(known.plan));
            if floor >= limit {
                least = least.min(floor);
                continue;
            }
            let split = self.arena.split(set, guess, meter)?;
            // A guess that tells nothing is never the best one.
            if split.parts().any(|part| part.len() == A::size(set)) {
                continue;
            }
            let task = Task { limit, ..task };
            let tried = self.try_guess(set, known.branching, guess, &split, task, meter)?;
            least = least.min(tried.floor);
            if let Some(plan) = tried.plan {
                known.plan = plan;
                keep(guess);
            }
        }
        Ok(least.min(known.plan))
    }

    /// Looks for a plan under the limit that starts with this guess.
    pub fn try_guess(
        &mut self,
        set: &A::Set,
        branching: u16,
        guess: A::Guess,
        split: &Split<u16>,
        task: Task,
        meter: &mut Meter<'_>,
    ) -> Result<Tried, SolveError> {
        meter.handle(4)?;
        let (task, this_turn) = (task.next_turn(), Cost::of_turns(A::size(set) as u32));
        let mut total = Total { floor: this_turn, hope: this_turn, width: task.width };
        let mut unsolved = Vec::new();
        for indices in split.parts() {
            let known = Known::new(indices.len(), branching, task.turns);
            total.floor += known.floor;
            total.hope += known.floor;
            if !known.is_proven() {
                unsolved.push((indices, known));
            }
        }
        // The largest parts are bounded first, because their bounds rise the most. The smallest are
        // solved first, because that is cheap and leaves the others a tighter limit.
        unsolved.sort_by_key(|(indices, _)| indices.len());
        let mut parts = Vec::new();
        while total.hope < task.limit
            && let Some((indices, before)) = unsolved.pop()
        {
            let set = self.arena.part(set, guess, indices, meter)?;
            let part = self.bound(set, before, task, meter)?;
            total.replace(before, part.known);
            parts.push(part);
        }
        while total.hope < task.limit
            && let Some(mut part) = parts.pop()
        {
            let before = part.known;
            if before.is_proven() {
                continue;
            }
            let limit = task.limit - (total.hope - before.hope(task.width));
            self.solve(&mut part, Task { limit, ..task }, meter)?;
            total.replace(before, part.known);
        }
        // A part that was solved under its limit hopes for exactly its plan.
        Ok(Tried { floor: total.floor, plan: Some(total.hope).filter(|&it| it < task.limit) })
    }

    /// Learns what can be known about a part without recursion.
    fn bound(
        &mut self,
        set: A::Set,
        by_size: Known,
        task: Task,
        meter: &mut Meter<'_>,
    ) -> Result<Part<A::Set>, SolveError> {
        meter.handle(LOOKUP)?;
        let key = A::key(&set, task.turns);
        let mut known = self.memory.get(&key).unwrap_or(by_size);
        let may_help = task.limit.is_finite() || task.turns == 2 || A::size(&set) <= SMALL;
        if may_help && !known.is_surveyed && !known.is_proven() {
            self.survey(&set, &mut known, task.turns, meter)?;
            if task.turns == 2 {
                known.plan = known.floor;
            }
            self.memory.put(&key, known);
        }
        Ok(Part { set, key, known })
    }
}
