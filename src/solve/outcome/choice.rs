//! Choosing the best guess for a set: which searches run, and in which order.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::arena::{Arena, OutOfWork, Prospect};
use super::cost::Cost;
use super::question::{Root, Valued};
use super::records::Record;
use super::request::{Aim, FULL, Request};
use super::search::PlanSearch;
use super::shares::Share;
use crate::solve::common::Meter;

/// In the first round of a contest, a smaller width would too often drop the best guess.
const FIRST_WIDTH: usize = 2;
/// With this width, a search usually finds the way around a trap if there is one.
const WIDTH_FOR_TRAPS: usize = 16;

/// From one round of a contest to the next, its number of guesses is divided by this. The first rounds of a
/// large contest drop more of them, because most are far behind.
fn thinning(guesses: usize) -> usize {
    if guesses > 16 { 4 } else { 2 }
}

pub(super) fn choose<A: Arena>(
    search: &mut PlanSearch<A>,
    root: &Root<'_, A::Set>,
    hint: &dyn Fn() -> A::Guess,
    meter: &mut Meter<'_>,
) -> Result<Valued<A::Guess>, OutOfWork> {
    let mut record = Record::new(A::size(root.set), root.branching, root.turns);
    let share = Share::FIRST_PROOF.of(meter.left());
    let prove = |meter: &mut Meter<'_>| {
        search.arena.prove(root.set, root.branching, root.turns, Cost::INFINITE, meter)
    };
    if root.estimates.proof <= share
        && let Ok(Some(bound)) = meter.within(share, prove)
    {
        if let Some(guess) = bound.guess {
            return Ok(Valued { guess, cost: bound.cost, is_proven: true });
        }
        record.add(&bound);
    }
    meter.expect(root.estimates.choice.saturating_sub(meter.work()))?;
    let mut choice = Choice { search, root, record, best: hint(), rivals: VecDeque::new() };
    meter.spend(root.estimates.hint.min(Share::HINT.of(meter.left())))?;
    choice.try_best(Request::greedy(root.turns), meter)?;
    // There is a plan now, so running out of work only ends the search for a better one.
    _ = choice.improve(meter);
    let Choice { record, best, .. } = choice;
    Ok(Valued { guess: best, cost: record.plan, is_proven: record.is_proven() })
}

/// Whether a guess reaches the proven cost of the set.
///
/// No effort limits this, so that a tie is broken wherever there is a proof. That proof has already searched
/// most of the parts.
pub(super) fn reaches<A: Arena>(
    search: &mut PlanSearch<A>,
    root: &Root<'_, A::Set>,
    guess: A::Guess,
    cost: Cost,
    meter: &mut Meter<'_>,
) -> bool {
    let limit = cost + Cost::of_turns(1);
    let reached = meter.without_limit(|meter| {
        if cost.losses() == 0
            && let Some(is_reached) = search.arena.prove_guess(root, guess, limit, meter)?
        {
            return Ok(is_reached);
        }
        let request = Request { limit, width: FULL, ..Request::greedy(root.turns) };
        search
            .try_guess(root.set, root.branching, guess, request, meter)
            .map(|it| it.plan.is_some())
    });
    reached.unwrap_or(false)
}

/// The best plan so far.
struct Choice<'a, A: Arena> {
    search: &'a mut PlanSearch<A>,
    root: &'a Root<'a, A::Set>,
    record: Record,
    /// The first guess of the plan in the record.
    best: A::Guess,
    /// The guesses that may be better, with the most promising first.
    rivals: VecDeque<Prospect<A::Guess>>,
}

impl<A: Arena> Choice<'_, A> {
    /// Holds ever larger contests, and tries a proof after each of them.
    fn improve(&mut self, meter: &mut Meter<'_>) -> Result<(), OutOfWork> {
        let effort = meter.left();
        self.list_rivals(meter)?;
        let mut size = 2;
        while !self.record.is_proven() {
            let is_won = self.record.plan.losses() == 0;
            let spared = if is_won { Share::FEWER_TURNS } else { Share::CONTESTS }.rest_of(effort);
            meter.within(meter.left().saturating_sub(spared), |meter| {
                let start = meter.work();
                self.hold_contest(size, meter)?;
                let by_contest = Share::PROOF_BY_CONTEST.of(meter.work() - start);
                _ = meter
                    .within(Share::LATER_PROOF.of(meter.left()) + by_contest, |it| self.prove(it));
                Ok::<_, OutOfWork>(())
            })?;
            size = size.saturating_mul(thinning(size.saturating_mul(2)));
        }
        Ok(())
    }

    fn list_rivals(&mut self, meter: &mut Meter<'_>) -> Result<(), OutOfWork> {
        let Root { set, turns, .. } = *self.root;
        self.best = self.search.survey(set, &mut self.record, turns, meter)?.unwrap_or(self.best);
        if !self.record.is_proven() {
            let Record { branching, plan, .. } = self.record;
            let mut rivals =
                self.search.arena.shortlist(set, branching, plan, FULL, meter)?.prospects;
            // The hint is in every contest.
            let hint = rivals.iter().position(|it| it.guess == self.best);
            hint.inspect(|&index| rivals[..=index].rotate_right(1));
            self.rivals = rivals.into();
        }
        Ok(())
    }

    /// Compares the first rivals at a small width, and the best of them at ever larger widths. So a guess can
    /// come from far down the list, and still be searched as widely as the best one so far.
    fn hold_contest(&mut self, mut size: usize, meter: &mut Meter<'_>) -> Result<(), OutOfWork> {
        let (aim, width) = (Aim::of(self.record), FIRST_WIDTH);
        let mut request = Request { width, aim, ..Request::greedy(self.root.turns) };
        let mut guesses: Vec<_> = self.rivals.iter().take(size).map(|it| it.guess).collect();
        while size > 1 {
            size /= thinning(size);
            guesses = self.hold_round(&guesses, size, request, meter)?;
            request.width = request.width.saturating_mul(2);
        }
        self.try_best(request, meter)?;
        self.hold_round(&guesses, 1, request, meter).map(drop)
    }

    /// Returns at most `places` guesses that go on, with the best first.
    fn hold_round(
        &mut self,
        guesses: &[A::Guess],
        places: usize,
        mut request: Request,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<A::Guess>, OutOfWork> {
        let mut leaders = Vec::new();
        for &guess in guesses {
            let Some(mut cost) = self.try_guess(guess, request, meter)? else { continue };
            // A narrow search can lose a few games to traps. That must not drop a guess that is quicker than
            // a sure win, so it gets a wider search at once.
            let limit = self.record.plan;
            if limit.losses() == 0 && cost.losses() > 0 && cost.turns() < limit.turns() {
                let wider = Request {
                    limit,
                    width: request.width.max(WIDTH_FOR_TRAPS),
                    aim: Aim::LessCost,
                    ..request
                };
                cost = self.try_guess(guess, wider, meter)?.unwrap_or(cost);
            }
            leaders.insert(leaders.partition_point(|&(other, _)| other <= cost), (cost, guess));
            leaders.truncate(places);
            if leaders.len() == places {
                request.limit = leaders[places - 1].0;
            }
        }
        Ok(leaders.into_iter().map(|(_, guess)| guess).collect())
    }

    /// Tries every guess in full. If the work runs out, the rivals that were ruled out stay out.
    fn prove(&mut self, meter: &mut Meter<'_>) -> Result<(), OutOfWork> {
        let request = Request { width: FULL, ..Request::greedy(self.root.turns) };
        // The best guess goes first, so that its cost limits the work on the others.
        self.try_best(request, meter)?;
        while let Some(&Prospect { guess, floor }) = self.rivals.front() {
            if floor.max(self.record.floor) < self.record.plan {
                self.try_guess(guess, Request { limit: self.record.plan, ..request }, meter)?;
            }
            self.rivals.pop_front();
        }
        self.record.floor = self.record.plan;
        Ok(())
    }

    /// Looks for a better plan after the best guess.
    fn try_best(&mut self, request: Request, meter: &mut Meter<'_>) -> Result<(), OutOfWork> {
        self.try_guess(self.best, Request { limit: self.record.plan, ..request }, meter).map(drop)
    }

    /// The cost of a plan after this guess, if it finds one under the limit. It keeps the best of all plans.
    fn try_guess(
        &mut self,
        guess: A::Guess,
        request: Request,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Cost>, OutOfWork> {
        let (set, branching) = (self.root.set, self.record.branching);
        let plan = self.search.try_guess(set, branching, guess, request, meter)?.plan;
        if let Some(cost) = plan.filter(|&cost| cost < self.record.plan) {
            (self.record.plan, self.best) = (cost, guess);
        }
        Ok(plan)
    }
}
