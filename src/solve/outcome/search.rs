//! The recursion: a set tries some of its guesses, and a guess solves its parts.

use alloc::vec::Vec;

use super::arena::{Arena, Prospect};
use super::cost::Cost;
use super::records::{Record, Records};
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
pub(super) struct Request {
    pub turns: u32,
    /// A plan that costs this much or more is of no use to the caller.
    pub limit: Cost,
    /// How many guesses the set may try.
    pub width: usize,
    /// How many turns come before it in the search.
    pub depth: u32,
}

impl Request {
    /// The request for a part. The first guess matters most, so later turns get a smaller width.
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
    record: Record,
}

/// Sums over the parts of one guess.
struct Total {
    floor: Cost,
    /// The sum of their [hopes](Record::hope).
    hope: Cost,
    width: usize,
}

impl Total {
    fn replace(&mut self, before: Record, after: Record) {
        self.floor = self.floor + after.floor - before.floor;
        self.hope = self.hope + after.hope(self.width) - before.hope(self.width);
    }
}

pub(super) struct PlanSearch<A> {
    pub arena: A,
    records: Records,
}

impl<A: Arena> PlanSearch<A> {
    pub fn new(arena: A) -> Self {
        Self { arena, records: Records::default() }
    }

    /// Adds a survey to what is known, and returns a best guess if the survey found one.
    pub fn survey(
        &mut self,
        set: &A::Set,
        record: &mut Record,
        turns: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<A::Guess>, SolveError> {
        let bound = self.arena.survey(set, record.branching, turns, meter)?;
        record.add(&bound);
        record.floor =
            record.floor.max(Cost::of_perfect_tree(A::size(set), record.branching, turns));
        record.is_surveyed = true;
        Ok(bound.guess)
    }

    /// Looks for a better plan for a part, or proves more about it.
    fn solve(
        &mut self,
        Part { set, key, record }: &mut Part<A::Set>,
        request: Request,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        // Another part may have had the same key, and been solved, since this one was bounded.
        meter.handle(LOOKUP)?;
        *record = self.records.get(key).unwrap_or(*record);
        let is_settled =
            |record: &Record| record.hope(request.width) >= request.limit.min(record.plan);
        if is_settled(record) {
            return Ok(());
        } else if request.depth == DEEPEST {
            return Err(SolveError::Stopped);
        }
        if A::size(set) <= request.width.saturating_mul(PROVEN_A_WIDTH)
            && record.floor.losses() == 0
        {
            let limit = request.limit.min(record.plan);
            let proof = self.arena.prove(set, record.branching, request.turns, limit, meter)?;
            proof.inspect(|bound| record.add(bound));
        }
        if !is_settled(record) {
            let limit = request.limit.min(record.plan);
            let list = self.arena.shortlist(set, record.branching, limit, request.width, meter)?;
            let floor = self.try_each(set, record, &list.prospects, request, meter, &mut |_| {})?;
            record.floor = record.floor.max(floor.min(list.floor_of_rest));
            (record.width, record.unbeaten) = (request.width, request.limit.min(record.plan));
        }
        self.records.put(key, *record);
        Ok(())
    }

    /// Tries some guesses in turn. Each one that gives a better plan goes to `keep` at once, so it is
    /// not lost if the work is stopped. Returns a lower bound for all of these guesses.
    pub fn try_each(
        &mut self,
        set: &A::Set,
        record: &mut Record,
        prospects: &[Prospect<A::Guess>],
        request: Request,
        meter: &mut Meter<'_>,
        keep: &mut dyn FnMut(A::Guess),
    ) -> Result<Cost, SolveError> {
        let mut least = Cost::INFINITE;
        for &Prospect { guess, floor } in prospects {
            let (floor, limit) = (floor.max(record.floor), request.limit.min(record.plan));
            if floor >= limit {
                least = least.min(floor);
                continue;
            }
            let split = self.arena.split(set, guess, meter)?;
            // A guess that tells nothing is never the best one.
            if split.parts().any(|part| part.len() == A::size(set)) {
                continue;
            }
            let request = Request { limit, ..request };
            let tried = self.try_guess(set, record.branching, guess, &split, request, meter)?;
            least = least.min(tried.floor);
            if let Some(plan) = tried.plan {
                record.plan = plan;
                keep(guess);
            }
        }
        Ok(least.min(record.plan))
    }

    /// Looks for a plan under the limit that starts with this guess.
    pub fn try_guess(
        &mut self,
        set: &A::Set,
        branching: u16,
        guess: A::Guess,
        split: &Split<u16>,
        request: Request,
        meter: &mut Meter<'_>,
    ) -> Result<Tried, SolveError> {
        meter.handle(4)?;
        let (request, this_turn) = (request.next_turn(), Cost::of_turns(A::size(set) as u32));
        let mut total = Total { floor: this_turn, hope: this_turn, width: request.width };
        let mut unsolved = Vec::new();
        for indices in split.parts() {
            let record = Record::new(indices.len(), branching, request.turns);
            total.floor += record.floor;
            total.hope += record.floor;
            if !record.is_proven() {
                unsolved.push((indices, record));
            }
        }
        // The largest parts are bounded first, because their bounds rise the most. The smallest are
        // solved first, because that is cheap and leaves the others a tighter limit.
        unsolved.sort_by_key(|(indices, _)| indices.len());
        let mut parts = Vec::new();
        while total.hope < request.limit
            && let Some((indices, before)) = unsolved.pop()
        {
            let set = self.arena.part(set, guess, indices, meter)?;
            let part = self.bound(set, before, request, meter)?;
            total.replace(before, part.record);
            parts.push(part);
        }
        while total.hope < request.limit
            && let Some(mut part) = parts.pop()
        {
            let before = part.record;
            if before.is_proven() {
                continue;
            }
            let limit = request.limit - (total.hope - before.hope(request.width));
            self.solve(&mut part, Request { limit, ..request }, meter)?;
            total.replace(before, part.record);
        }
        // A part that was solved under its limit hopes for exactly its plan.
        Ok(Tried { floor: total.floor, plan: Some(total.hope).filter(|&it| it < request.limit) })
    }

    /// Learns what can be known about a part without recursion.
    fn bound(
        &mut self,
        set: A::Set,
        by_size: Record,
        request: Request,
        meter: &mut Meter<'_>,
    ) -> Result<Part<A::Set>, SolveError> {
        meter.handle(LOOKUP)?;
        let key = A::key(&set, request.turns);
        let mut record = self.records.get(&key).unwrap_or(by_size);
        let may_help = request.limit.is_finite() || request.turns == 2 || A::size(&set) <= SMALL;
        if may_help && !record.is_surveyed && !record.is_proven() {
            self.survey(&set, &mut record, request.turns, meter)?;
            if request.turns == 2 {
                record.plan = record.floor;
            }
            self.records.put(&key, record);
        }
        Ok(Part { set, key, record })
    }
}
