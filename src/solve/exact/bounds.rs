//! Lower bounds on the cost of a set, from a perfect tree.
//!
//! If no guess has more than `b` parts besides the win, then at most 1 secret is found on the first
//! turn, `b` on the second, `b * b` on the third, and so on.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::sets::{Id, UNSOLVABLE};
use crate::candidates::Candidates;
use crate::candidates::cpu::{Level, on_cpu};
use crate::candidates::partition::answer_count;
use crate::candidates::planes::{BLOCK, Probe};
use crate::code::Code;
use crate::solve::progress::{Meter, SolveError};
use crate::solve::sweep::{BATCH, Lanes, Size, Sweep};

/// A guess, and the least that a set can cost with it first.
#[derive(Clone, Copy)]
pub(super) struct Bounded {
    pub bound: u32,
    index: u32,
}

pub(super) struct Bounds {
    level: Level,
    /// The `b` above.
    branching: u32,
    sweep: Sweep,
    /// By [`Id`].
    probes: Vec<Probe>,
    /// Those of the set at hand.
    set: Vec<Probe>,
    /// For each guess, its number of parts, and its bound, for the set at hand.
    parts: Vec<Lanes<u8>>,
    each: Vec<Lanes<u32>>,
}

impl Bounds {
    pub fn new(candidates: &Candidates) -> Self {
        let (rules, level) = (candidates.rules(), candidates.planes.level);
        let sweep = Sweep::new(rules, level, 0);
        // With all but one symbol in place, the last is a ball only if it counts a symbol again.
        let impossible = usize::from(rules.is_symmetric());
        let blocks = sweep.guesses.planes.count.div_ceil(BLOCK);
        Self {
            level,
            branching: (answer_count(rules.length()) - 1 - impossible) as u32,
            probes: candidates.planes.codes().map(|code| sweep.probe(code)).collect(),
            sweep,
            set: Vec::new(),
            parts: vec![Lanes([0; BLOCK]); blocks],
            each: vec![Lanes([0; BLOCK]); blocks],
        }
    }

    pub fn guesses(&self) -> usize {
        self.sweep.guesses.planes.count
    }

    pub fn guess(&self, guess: Bounded) -> Code {
        self.sweep.guesses.planes.code(guess.index as usize)
    }

    /// The cost of a perfect tree: each turn costs one for each secret that is not yet found.
    pub fn floor(&self, secrets: usize, turns: u32) -> u32 {
        let (secrets, mut found, mut cost) = (secrets as u32, 0, 0);
        for _ in 0..turns {
            if found >= secrets {
                break;
            }
            cost += secrets - found;
            found = found * self.branching + 1;
        }
        if found < secrets { UNSOLVABLE } else { cost }
    }

    /// The least bound of any guess: one real turn, and a perfect tree under each part.
    pub fn least(&mut self, set: &[Id], meter: &mut Meter<'_>) -> Result<u32, SolveError> {
        if self.load(set) == Method::Counts {
            self.count_parts(meter)?;
            let most = on_cpu!(self.level, _ => Lanes::reduce(&self.parts, u8::max));
            return Ok(bound_by_count(set.len(), most));
        }
        self.size_parts(meter)?;
        Ok(on_cpu!(self.level, _ => Lanes::reduce(&self.each, u32::min)))
    }

    /// The guesses whose bound is in a range. The lowest bound and guess come last.
    pub fn within(
        &mut self,
        range: Range<u32>,
        set: &[Id],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Bounded>, SolveError> {
        if self.load(set) == Method::Counts {
            self.count_parts(meter)?;
            on_cpu!(self.level, _ => for (each, parts) in self.each.iter_mut().zip(&self.parts) {
                for (bound, &parts) in each.0.iter_mut().zip(&parts.0) {
                    *bound = bound_by_count(set.len(), parts);
                }
            });
        } else {
            self.size_parts(meter)?;
        }
        let mut within = on_cpu!(self.level, _ => list(&self.each, range));
        within.retain(|guess| (guess.index as usize) < self.guesses());
        within.reverse();
        within.sort_by_key(|guess| Reverse(guess.bound));
        meter.spend(within.len() * Meter::ONE_BY_ONE)?;
        Ok(within)
    }

    fn load(&mut self, set: &[Id]) -> Method {
        self.set.clear();
        self.set.extend(set.iter().map(|&id| self.probes[usize::from(id)]));
        if set.len() as u32 <= 4 * self.branching { Method::Counts } else { Method::Sizes }
    }

    fn count_parts(&mut self, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        for (block, parts) in self.parts.iter_mut().enumerate() {
            meter.spend(self.set.len() * BLOCK)?;
            self.sweep.guesses.count_parts(block, &self.set, parts);
        }
        Ok(())
    }

    fn size_parts(&mut self, meter: &mut Meter<'_>) -> Result<(), SolveError> {
        let (secrets, branching) = (self.set.len() as u32, self.branching);
        for (block, each) in self.each.iter_mut().enumerate() {
            if self.set.len() <= BATCH {
                meter.spend(self.set.len() * BLOCK)?;
                let sizes = self.sweep.batch_sizes(block, &self.set);
                on_cpu!(self.level, _ => bound_by_sizes(sizes, secrets, branching, each));
            } else {
                let sizes = self.sweep.sizes(block, &self.set, &mut |work| meter.spend(work))?;
                on_cpu!(self.level, _ => bound_by_sizes(sizes, secrets, branching, each));
            }
        }
        Ok(())
    }
}

/// What a bound is worked out from. Both are sound. Counts are quicker, and as tight while no part
/// is larger than `b + 1`.
#[derive(PartialEq)]
enum Method {
    Counts,
    Sizes,
}

/// A part of `n` costs at least `2n - 1`, and the win nothing. With the turn itself, that is 3 a
/// secret, less 1 a part, less 1 more for a win.
#[inline(always)]
fn bound_by_count(secrets: usize, parts_and_win: u8) -> u32 {
    3 * secrets as u32 - u32::from(parts_and_win)
}

/// For each guess, the turn itself and the [`floor`](Bounds::floor) of each part but the win.
#[inline(always)]
fn bound_by_sizes<T: Size>(
    sizes: &[Lanes<T>],
    secrets: u32,
    branching: u32,
    bounds: &mut Lanes<u32>,
) {
    bounds.0.fill(secrets);
    let mut found = 0;
    while found < secrets {
        let narrow = T::narrow(found);
        let unfound = Lanes::fold(&sizes[..sizes.len() - 1], T::default(), |sum, size| {
            sum + (size.max(narrow) - narrow)
        });
        for (bound, &unfound) in bounds.0.iter_mut().zip(&unfound.0) {
            *bound += Into::<u32>::into(unfound);
        }
        found = found * branching + 1;
    }
}

#[inline(always)]
fn list(bounds: &[Lanes<u32>], range: Range<u32>) -> Vec<Bounded> {
    let mut listed = Vec::new();
    for (block, bounds) in bounds.iter().enumerate() {
        for (row, bounds) in bounds.0.as_chunks::<32>().0.iter().enumerate() {
            // Few are in range, so they are found a row at a time.
            let mut lanes = 0_u32;
            for (lane, bound) in bounds.iter().enumerate() {
                lanes |= u32::from(range.contains(bound)) << lane;
            }
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                let index = (block * BLOCK + row * 32 + lane) as u32;
                listed.push(Bounded { bound: bounds[lane], index });
                lanes &= lanes - 1;
            }
        }
    }
    listed
}
