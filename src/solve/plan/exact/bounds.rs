//! Lower bounds on the cost of a set, from a perfect tree.
//!
//! The branching of a set is the most parts, besides the win, that any guess splits it into. No
//! subset has more. With a branching of `b`, at most 1 secret is found on the first turn, `b` on
//! the second, `b * b` on the third, and so on.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::canonical::Set;
use crate::bulk::{BLOCK, Level, Probe, Sweep};
use crate::code::space::Codes;
use crate::code::{Code, Shape};
use crate::rules::Rules;
use crate::solve::common::error::SolveError;
use crate::solve::common::progress::Meter;

/// The cost of a set that cannot be solved in the turns that are left. It is above any real cost,
/// and one for each part can be added up with no overflow.
pub(super) const UNSOLVABLE: u32 = 1 << 25;
const _: () = assert!(UNSOLVABLE.checked_mul(crate::bulk::SLOTS as u32 + 1).is_some());

/// Which guesses a plan may use.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Guesses {
    AllLegal,
    OnlyCandidates,
}

/// What is known of a set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CostBound {
    /// The cost is at least this.
    pub cost: u32,
    /// The branching is at most this.
    pub branching: u8,
    /// A guess that reaches that cost, which is then exact.
    pub guess: Option<Code>,
}

/// The cost of a perfect tree: each turn costs one for each secret that is not yet found.
pub(super) fn perfect_cost(secrets: usize, branching: u8, turns: u32) -> u32 {
    let secrets = secrets as u32;
    let mut found = 0;
    let mut cost = 0;
    for _ in 0..turns {
        if found >= secrets {
            break;
        }
        cost += secrets - found;
        found = found * u32::from(branching) + 1;
    }
    if found < secrets { UNSOLVABLE } else { cost }
}

/// A guess, and the least that a set can cost with it first.
#[derive(Clone, Copy)]
pub(super) struct Bounded {
    pub bound: u32,
    index: u32,
}

/// The bound of each guess on one set.
pub(super) struct GuessBounds {
    floor: u32,
    /// How far each lies above the floor.
    excess: Vec<u16>,
}

/// How far a bound lies above a floor. To stop at the most that fits still gives a lower bound.
fn excess(bound: u32, floor: u32) -> u16 {
    bound.saturating_sub(floor).try_into().unwrap_or(u16::MAX)
}

impl GuessBounds {
    /// How many guesses there are, including equivalent ones.
    pub fn len(&self) -> usize {
        self.excess.len()
    }

    /// The guesses whose bound is in a range, which is not empty. The lowest bound comes first.
    pub fn within(
        &self,
        range: Range<u32>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Bounded>, SolveError> {
        const RUN: usize = 32;
        let lowest = excess(range.start, self.floor);
        let spread = excess(range.end - 1, self.floor) - lowest;
        let is_wanted = |excess: u16| excess.wrapping_sub(lowest) <= spread;
        let mut listed = Vec::new();
        for (start, run) in (0..).step_by(RUN).zip(self.excess.chunks(RUN)) {
            // Few are in range, and a test of a whole run with no branch is quick.
            if run.iter().fold(false, |any, &excess| any | is_wanted(excess)) {
                meter.handle(1)?;
                for (index, &excess) in (start..).zip(run).filter(|&(_, &excess)| is_wanted(excess))
                {
                    listed.push(Bounded { bound: self.floor + u32::from(excess), index });
                }
            }
        }
        listed.sort_by_key(|listed| listed.bound);
        Ok(listed)
    }
}

/// Bounds the cost of a set under each guess: one real turn, and a perfect tree under each part.
pub(super) struct Bounds {
    guesses: Guesses,
    sweep: Sweep,
    /// For a set with so many symbols, how many of the first guesses of the sweep stand for all.
    needed: Vec<usize>,
    probes: Vec<Probe>,
    /// For each guess, what [`Sweep::count_parts`] gave last.
    part_counts: Vec<[u8; BLOCK]>,
    /// For each guess, the bound that its parts' sizes gave last.
    by_sizes: Vec<u32>,
}

impl Bounds {
    /// The rules are those of canonical sets, whose symbols count from 0.
    pub fn new(
        rules: Rules,
        level: Level,
        guesses: Guesses,
        meter: &mut Meter<'_>,
    ) -> Result<Self, SolveError> {
        let mut groups = vec![Vec::new(); rules.alphabet().size() + 1];
        if guesses == Guesses::AllLegal {
            for guess in Codes::new(rules.guess_shape()) {
                meter.handle(1)?;
                groups[fewest_symbols_needing(guess, rules.guess_shape())].push(guess);
            }
        }
        let sizes = groups.iter().scan(0, |total, group| {
            *total += group.len();
            Some(*total)
        });
        Ok(Self {
            guesses,
            needed: sizes.collect(),
            sweep: Sweep::new(level, rules, groups.concat()),
            probes: Vec::new(),
            part_counts: Vec::new(),
            by_sizes: Vec::new(),
        })
    }

    /// The least bound of any guess, and the set's own branching, which is at most the one given.
    pub fn least(
        &mut self,
        set: &Set,
        branching: u8,
        meter: &mut Meter<'_>,
    ) -> Result<CostBound, SolveError> {
        let count = self.load(set);
        if !is_small(set, branching) {
            let branching = self.size_parts(count, branching, meter)?;
            let cost = self.by_sizes.iter().copied().fold(u32::MAX, u32::min);
            return Ok(CostBound { cost, branching, guess: None });
        }
        let counts = self.count_parts(count, meter)?;
        let most_saved = counts.iter().fold(0, |most, &count| most.max(turns_saved(count)));
        let branching = counts.iter().copied().fold(0, u8::max) / 2;
        Ok(CostBound {
            cost: 3 * set.codes.len() as u32 - u32::from(most_saved),
            branching,
            guess: None,
        })
    }

    /// The bound of each guess, or the set's own where that is higher.
    pub fn of_each_guess(
        &mut self,
        set: &Set,
        floor: CostBound,
        meter: &mut Meter<'_>,
    ) -> Result<GuessBounds, SolveError> {
        let count = self.load(set);
        let excess = if is_small(set, floor.branching) {
            let most = excess(3 * set.codes.len() as u32, floor.cost);
            let counts = self.count_parts(count, meter)?;
            counts.iter().map(|&count| most.saturating_sub(turns_saved(count).into())).collect()
        } else {
            self.size_parts(count, floor.branching, meter)?;
            self.by_sizes.iter().map(|&bound| excess(bound, floor.cost)).collect()
        };
        Ok(GuessBounds { floor: floor.cost, excess })
    }

    /// The code of a guess that was bounded on this set.
    pub fn guess(&self, set: &Set, bounded: Bounded) -> Code {
        match self.guesses {
            Guesses::AllLegal => self.sweep.guesses()[bounded.index as usize],
            Guesses::OnlyCandidates => set.codes[bounded.index as usize],
        }
    }

    /// Readies the sweep for a set, and gives how many of its guesses the set needs.
    fn load(&mut self, set: &Set) -> usize {
        self.probes.clear();
        self.probes.extend(set.codes.iter().map(|&secret| self.sweep.probe(secret)));
        match self.guesses {
            Guesses::AllLegal => self.needed[set.symbols],
            Guesses::OnlyCandidates => {
                self.sweep.set_guesses(&set.codes);
                set.codes.len()
            }
        }
    }

    fn count_parts(&mut self, count: usize, meter: &mut Meter<'_>) -> Result<&[u8], SolveError> {
        let blocks = count.div_ceil(BLOCK);
        self.part_counts.resize(blocks.max(self.part_counts.len()), [0; BLOCK]);
        for (block, counts) in self.part_counts[..blocks].iter_mut().enumerate() {
            meter.sweep(BLOCK, self.probes.len())?;
            self.sweep.count_parts(block, &self.probes, counts);
        }
        Ok(&self.part_counts.as_flattened()[..count])
    }

    /// Bounds each guess by this turn and the [`perfect_cost`] of each part but the win. Gives the
    /// set's own branching.
    fn size_parts(
        &mut self,
        count: usize,
        branching: u8,
        meter: &mut Meter<'_>,
    ) -> Result<u8, SolveError> {
        let secrets = self.probes.len() as u32;
        let mut most_parts = 0;
        self.by_sizes.clear();
        self.by_sizes.resize(count, secrets);
        for (block, bounds) in self.by_sizes.chunks_mut(BLOCK).enumerate() {
            meter.sweep(BLOCK, self.probes.len())?;
            let sizes = self.sweep.split(block, &self.probes);
            most_parts = most_parts.max(sizes.most_parts(bounds.len()));
            let mut found = 0;
            while found < secrets {
                sizes.add_excess(found, bounds);
                found = found * u32::from(branching) + 1;
            }
        }
        Ok(most_parts)
    }
}

/// Whether to bound by the number of parts and not by their sizes. Both are sound. Counting is
/// quicker, and as tight while no part is larger than the branching plus 1.
fn is_small(set: &Set, branching: u8) -> bool {
    set.codes.len() <= 3 * usize::from(branching)
}

/// A part of `n` costs at least `2n - 1`, and the win nothing. With the turn itself, that is 3 a
/// secret, less what this gives: 1 a part, and 2 for a win.
#[inline]
fn turns_saved(part_count: u8) -> u8 {
    part_count / 2 + part_count % 2 * 2
}

/// A set with `n` symbols scores all those from `n` up alike, so it needs only the guesses that use
/// the lowest of them: `n` alone, or with no repeats `n`, `n + 1` and so on, in that order. This is
/// the least such `n` for a guess.
fn fewest_symbols_needing(guess: Code, shape: Shape) -> usize {
    let highest = guess.symbols().fold(0, u8::max);
    let mut fewest = highest;
    if !shape.repeats {
        let backwards = (0..shape.length).rev().map(|position| guess.symbol(position));
        for symbol in backwards.skip_while(|&symbol| symbol != highest) {
            fewest -= u8::from(symbol + 1 == fewest);
        }
    }
    fewest.into()
}

#[cfg(test)]
#[test]
fn a_guess_is_needed_where_its_other_symbols_are_the_lowest() {
    for rules in ["4 of 0-7", "4 of 0-7, repeats anywhere"] {
        let shape = rules.parse::<Rules>().unwrap().guess_shape();
        for guess in Codes::new(shape) {
            for held in 0..=8 {
                let others: Vec<_> = guess.symbols().filter(|&symbol| symbol >= held).collect();
                let step = u8::from(!shape.repeats);
                let is_needed = (0..).zip(&others).all(|(n, &other)| other == held + n * step);
                let fewest = fewest_symbols_needing(guess, shape);
                assert_eq!(fewest <= held.into(), is_needed, "{rules}: {others:?} past {held}");
            }
        }
    }
}
