//! The recursion: a set tries some of its guesses, and a guess solves its parts.

use alloc::vec::Vec;

use super::arena::{Arena, OutOfWork, Prospect, Prospects};
use super::cost::Cost;
use super::records::{Record, Records};
use super::request::{Aim, FULL, Request};
use super::shares::Share;
use crate::solve::common::Meter;

/// A plan is followed for at most this many turns, so that the stack stays small.
const DEEPEST: u32 = 256;
/// A survey often settles a set of at most this size, so it is made even if there is no limit to reach.
const SMALL: usize = 32;
/// The work of making a key and finding its record, as a number of codes that are handled one by one.
const LOOKUP: usize = 12;

/// A search for wins takes this many times its width from the arena's shortlist, and some more. It tries
/// those of them that have the most even parts.
const LISTED_A_WIDTH: usize = 3;
const LISTED_MORE: usize = 6;

/// What trying one guess showed.
#[derive(Clone, Copy)]
pub(super) struct Tried {
    /// No plan that starts with the guess costs less.
    pub floor: Cost,
    /// The cost of such a plan, if one was found under the limit.
    pub plan: Option<Cost>,
}

/// A part that a guess leaves, and whose cost does not follow from its size.
pub(super) struct Part<S> {
    pub set: S,
    key: Vec<u64>,
    pub record: Record,
}

/// Sums over the parts of one guess.
struct Total {
    floor: Cost,
    /// The sum of their [hopes](Request::hope).
    hope: Cost,
    request: Request,
}

impl Total {
    fn replace(&mut self, before: Record, after: Record) {
        self.floor = self.floor + after.floor - before.floor;
        self.hope = self.hope + self.request.hope(after) - self.request.hope(before);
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
    ) -> Result<Option<A::Guess>, OutOfWork> {
        let bound = self.arena.survey(set, record.branching, turns, meter)?;
        record.add(&bound);
        record.floor =
            record.floor.max(Cost::of_perfect_tree(A::size(set), record.branching, turns));
        record.is_surveyed = true;
        Ok(bound.guess)
    }

    /// Looks for a better plan for a part, or proves more about it.
    pub fn solve(
        &mut self,
        Part { set, key, record }: &mut Part<A::Set>,
        request: Request,
        meter: &mut Meter<'_>,
    ) -> Result<(), OutOfWork> {
        // Another part may have had the same key, and been solved, since this one was bounded.
        meter.handle(LOOKUP)?;
        self.records.get(key).inspect(|&stored| record.merge(stored));
        let is_settled = |record: &Record| record.hope(request.width) >= request.to_beat(*record);
        if is_settled(record) {
            return Ok(());
        } else if request.depth == DEEPEST {
            return Err(OutOfWork);
        }
        if request.is_worth_a_proof(A::size(set)) && record.floor.losses() == 0 {
            let (limit, Request { turns, width, .. }) = (request.to_beat(*record), request);
            let share = Share::PROOF_OF_A_PART.of(meter.left()).saturating_mul(width as u64);
            let prove = |meter: &mut Meter<'_>| {
                self.arena.prove(set, record.branching, turns, limit, meter)
            };
            if let Ok(Some(bound)) = meter.within(share, prove) {
                record.add(&bound);
            }
        }
        if !is_settled(record) {
            let Prospects { prospects, floor_of_rest } =
                self.prospects(set, *record, request, meter)?;
            let mut least = floor_of_rest;
            for prospect in prospects {
                least = least.min(self.try_prospect(set, record, prospect, request, meter)?.floor);
            }
            record.floor = record.floor.max(least.min(record.plan));
            (record.width, record.unbeaten) = (request.width, request.to_beat(*record));
        }
        self.records.put(key, *record);
        Ok(())
    }

    /// The guesses that a set tries, with the most promising first.
    ///
    /// The arena prefers guesses with many parts, because each part saves a turn. But games are lost in
    /// large parts. So a search for wins prefers the guesses that leave the fewest pairs of secrets together.
    fn prospects(
        &mut self,
        set: &A::Set,
        record: Record,
        request: Request,
        meter: &mut Meter<'_>,
    ) -> Result<Prospects<A::Guess>, OutOfWork> {
        let (limit, Request { width, aim, .. }) = (request.to_beat(record), request);
        if aim == Aim::LessCost || width == FULL {
            return self.arena.shortlist(set, record.branching, limit, width, meter);
        }
        let count = LISTED_A_WIDTH * width + LISTED_MORE;
        let listed = self.arena.shortlist(set, record.branching, limit, count, meter)?;
        let mut order = Vec::new();
        for (index, prospect) in listed.prospects.iter().enumerate() {
            let split = self.arena.split(set, prospect.guess, meter)?;
            let pairs: usize = split.parts().map(|part| part.len().pow(2)).sum();
            order.push((pairs as u64) << u32::BITS | index as u64);
        }
        order.sort_unstable();
        let mut in_order = order.iter().map(|&packed| listed.prospects[packed as u32 as usize]);
        let prospects = in_order.by_ref().take(width).collect();
        let floor_of_rest = in_order.map(|it| it.floor).fold(listed.floor_of_rest, Cost::min);
        Ok(Prospects { prospects, floor_of_rest })
    }

    /// Tries a guess, unless its floor rules it out. A better plan goes into the record.
    fn try_prospect(
        &mut self,
        set: &A::Set,
        record: &mut Record,
        Prospect { guess, floor }: Prospect<A::Guess>,
        request: Request,
        meter: &mut Meter<'_>,
    ) -> Result<Tried, OutOfWork> {
        let (floor, limit) = (floor.max(record.floor), request.to_beat(*record));
        if floor >= limit {
            return Ok(Tried { floor, plan: None });
        }
        let request = Request { limit, ..request };
        let tried = self.try_guess(set, record.branching, guess, request, meter)?;
        record.plan = tried.plan.unwrap_or(record.plan);
        Ok(tried)
    }

    /// Looks for a plan under the limit that starts with this guess.
    pub fn try_guess(
        &mut self,
        set: &A::Set,
        branching: u16,
        guess: A::Guess,
        request: Request,
        meter: &mut Meter<'_>,
    ) -> Result<Tried, OutOfWork> {
        let split = self.arena.split(set, guess, meter)?;
        // A guess that tells nothing is never the best one.
        if split.parts().any(|part| part.len() == A::size(set)) {
            return Ok(Tried { floor: Cost::INFINITE, plan: None });
        }
        meter.handle(4)?;
        let (request, this_turn) = (request.next_turn(), Cost::of_turns(A::size(set) as u32));
        let mut total = Total { floor: this_turn, hope: this_turn, request };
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
            let limit = request.limit - (total.hope - request.hope(before));
            self.solve(&mut part, Request { limit, ..request }, meter)?;
            total.replace(before, part.record);
        }
        // The loop above ends early only if the sum has reached the limit. Otherwise each part was solved under
        // its own limit. Such a part hopes for exactly its plan, so the sum is the cost of a real plan.
        Ok(Tried { floor: total.floor, plan: Some(total.hope).filter(|&it| it < request.limit) })
    }

    /// Learns what can be known about a part without recursion.
    pub fn bound(
        &mut self,
        set: A::Set,
        by_size: Record,
        request: Request,
        meter: &mut Meter<'_>,
    ) -> Result<Part<A::Set>, OutOfWork> {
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
