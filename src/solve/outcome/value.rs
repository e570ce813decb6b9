//! The value of one guess: the best plan that some work finds for each of its parts.
//!
//! The parts are independent, so each better plan counts at once, wherever the work runs out.

use alloc::vec::Vec;

use super::arena::{Arena, OutOfWork};
use super::cost::Cost;
use super::question::{Root, Valued};
use super::records::Record;
use super::request::{Aim, FULL, Request};
use super::search::{Part, PlanSearch};
use super::shares::Share;
use crate::solve::common::Meter;

/// The widths of the searches that follow the greedy plan.
const WIDTHS: [usize; 11] = [1, 2, 4, 8, 16, 32, 64, 128, 256, 1024, FULL];

pub(super) fn value<A: Arena>(
    search: &mut PlanSearch<A>,
    root: &Root<'_, A::Set>,
    guess: A::Guess,
    is_choice_proven: bool,
    meter: &mut Meter<'_>,
) -> Result<Valued<A::Guess>, OutOfWork> {
    let greedy = Request::greedy(root.turns).next_turn();
    let mut spared = Share::BETTER_PLANS.rest_of(meter.left());
    let split = search.arena.split(root.set, guess, meter)?;
    let (mut parts, mut settled) = (Vec::new(), Cost::of_turns(A::size(root.set) as u32));
    for indices in split.parts() {
        let by_size = Record::new(indices.len(), root.branching, greedy.turns);
        if by_size.is_proven() {
            settled += by_size.plan;
        } else {
            let set = search.arena.part(root.set, guess, indices, meter)?;
            parts.push(search.bound(set, by_size, greedy, meter)?);
        }
    }
    // The small parts go first, because they are the most likely to finish.
    parts.sort_by_key(|part| A::size(&part.set));
    parts.iter_mut().try_for_each(|part| search.solve(part, greedy, meter))?;

    // There is a plan now, so running out of work only ends the search for a better one.
    if is_choice_proven {
        let proof = Request { width: FULL, ..greedy };
        _ = meter.within(Share::FIRST_PROOF.of(meter.left()), |meter| {
            parts.iter_mut().try_for_each(|part| search.solve(part, proof, meter))
        });
        spared = 0;
    }
    meter.within(meter.left().saturating_sub(spared), |meter| {
        for (aim, share) in [(Aim::MoreWins, Share::MORE_WINS), (Aim::LessCost, Share::FEWER_TURNS)]
        {
            let request = Request { aim, ..greedy };
            _ = meter.within(share.of(meter.left()), |it| improve(search, &mut parts, request, it));
        }
    });
    let cost = parts.iter().fold(settled, |sum, part| sum + part.record.plan);
    Ok(Valued { guess, cost, is_proven: parts.iter().all(|part| part.record.is_proven()) })
}

/// Searches the parts that need it ever more widely.
fn improve<A: Arena>(
    search: &mut PlanSearch<A>,
    parts: &mut [Part<A::Set>],
    request: Request,
    meter: &mut Meter<'_>,
) -> Result<(), OutOfWork> {
    for width in WIDTHS {
        for part in parts.iter_mut().filter(|part| part.record.floor < request.to_beat(part.record))
        {
            search.solve(part, Request { width, ..request }, meter)?;
        }
    }
    Ok(())
}
