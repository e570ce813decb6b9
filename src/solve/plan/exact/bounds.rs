//! Lower bounds on the cost of a set, from a perfect tree.
//!
//! The branching of a set is the most parts, besides the win, that any guess splits it into. No
//! subset has more. With a branching of `b`, at most 1 secret is found on the first turn, `b` on
//! the second, `b * b` on the third, and so on.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::canonical::Set;
use crate::bulk::{CountSweep, PartCounts, Sweep};
use crate::code::space::Codes;
use crate::code::{Code, Shape};
use crate::rules::Rules;
use crate::solve::common::{AllowedGuesses, Meter, SolveError};

/// The cost of a set that cannot be solved in the turns that are left. It is above any real cost,
/// and one for each part can be added up with no overflow.
pub(super) const UNSOLVABLE: u32 = 1 << 25;
const _: () = assert!(UNSOLVABLE.checked_mul(crate::bulk::SLOTS as u32 + 1).is_some());

/// What is known of a set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CostBound {
    /// The cost is at least this.
    pub cost: u32,
    /// The branching is at most this.
    pub branching: u16,
    /// A guess that reaches that cost, which is then exact.
    pub guess: Option<Code>,
}

/// The cost of a perfect tree: each turn costs one for each secret that is not yet found.
pub(super) fn perfect_cost(secrets: usize, branching: u16, turns: u32) -> u32 {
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
    pub excess: Vec<u16>,
}

/// How far a bound lies above a floor. To stop at the most that fits still gives a lower bound.
fn excess(bound: u32, floor: u32) -> u16 {
    bound.saturating_sub(floor).try_into().unwrap_or(u16::MAX)
}

impl GuessBounds {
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
    sweep: CountSweep,
    /// For a set with so many symbols, how many of the first guesses of the sweep stand for all.
    /// `None` in hard mode, where the guesses are the set's own secrets.
    needed: Option<Vec<usize>>,
    /// For each guess, the bound that its parts' sizes gave last.
    by_sizes: Vec<u32>,
}

impl Bounds {
    /// The rules are those of canonical sets, whose symbols count from 0.
    pub fn new(
        rules: Rules,
        allowed: AllowedGuesses<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, SolveError> {
        let mut bounds = Self { sweep: CountSweep::new(rules), needed: None, by_sizes: Vec::new() };
        if allowed == AllowedGuesses::AllLegal {
            let mut groups = vec![Vec::new(); rules.alphabet().size() + 1];
            for guess in Codes::new(rules.guess_shape()) {
                meter.handle(1)?;
                groups[fewest_symbols_needing(guess, rules.guess_shape())].push(guess);
            }
            let total = |last| groups[..=last].iter().map(Vec::len).sum();
            bounds.needed = Some((0..groups.len()).map(total).collect());
            bounds.sweep.set_guesses(groups.concat());
        }
        Ok(bounds)
    }

    /// The least bound of any guess, and the set's own branching, which is at most the one given.
    pub fn least(
        &mut self,
        set: &Set,
        branching: u16,
        meter: &mut Meter<'_>,
    ) -> Result<CostBound, SolveError> {
        if !is_small(set, branching) {
            let branching = self.size_parts(set, branching, meter)?;
            let cost = self.by_sizes.iter().copied().fold(u32::MAX, u32::min);
            return Ok(CostBound { cost, branching, guess: None });
        }
        let mut most_saved = 0;
        let mut most_parts = 0;
        self.count_parts(set, meter, |counts| {
            most_saved = turns_saved(&counts).fold(most_saved, u8::max);
            most_parts = counts.parts.iter().copied().fold(most_parts, u8::max);
        })?;
        let cost = 3 * set.codes.len() as u32 - u32::from(most_saved);
        Ok(CostBound { cost, branching: most_parts.into(), guess: None })
    }

    /// The bound of each guess, or the set's own where that is higher.
    pub fn of_each_guess(
        &mut self,
        set: &Set,
        floor: CostBound,
        meter: &mut Meter<'_>,
    ) -> Result<GuessBounds, SolveError> {
        let mut each = Vec::with_capacity(self.sweep.guesses().len());
        if is_small(set, floor.branching) {
            let most = excess(3 * set.codes.len() as u32, floor.cost);
            self.count_parts(set, meter, |counts| {
                each.extend(turns_saved(&counts).map(|saved| most.saturating_sub(saved.into())));
            })?;
        } else {
            self.size_parts(set, floor.branching, meter)?;
            each.extend(self.by_sizes.iter().map(|&bound| excess(bound, floor.cost)));
        }
        Ok(GuessBounds { floor: floor.cost, excess: each })
    }

    /// The code of a guess that was bounded on this set.
    pub fn guess(&self, set: &Set, bounded: Bounded) -> Code {
        let guesses = if self.needed.is_some() { self.sweep.guesses() } else { &set.codes };
        guesses[bounded.index as usize]
    }

    /// Readies the sweep for a set, and gives the guesses of it that the set needs.
    fn load(&mut self, set: &Set) -> Range<usize> {
        self.sweep.set_secrets(&set.codes);
        if let Some(needed) = &self.needed {
            return 0..needed[set.symbols];
        }
        self.sweep.set_guesses(set.codes.clone());
        0..set.codes.len()
    }

    /// Counts the parts of each guess, and hands them over a batch at a time.
    fn count_parts(
        &mut self,
        set: &Set,
        meter: &mut Meter<'_>,
        mut take: impl FnMut(PartCounts<'_>),
    ) -> Result<(), SolveError> {
        let mut rest = self.load(set);
        while !rest.is_empty() {
            let counts = self.sweep.count_parts(rest.clone());
            rest.start += counts.parts.len();
            meter.sweep(counts.parts.len(), set.codes.len())?;
            take(counts);
        }
        Ok(())
    }

    /// Bounds each guess by this turn and the [`perfect_cost`] of each part but the win. Gives the
    /// set's own branching.
    fn size_parts(
        &mut self,
        set: &Set,
        branching: u16,
        meter: &mut Meter<'_>,
    ) -> Result<u16, SolveError> {
        let secrets = set.codes.len() as u32;
        let mut most_parts = 0;
        let mut rest = self.load(set);
        self.by_sizes.clear();
        self.by_sizes.resize(rest.end, secrets);
        while !rest.is_empty() {
            let sizes = self.sweep.split(rest.clone());
            meter.sweep(sizes.guesses.len(), set.codes.len())?;
            most_parts = most_parts.max(sizes.most_parts());
            let mut found = 0;
            while found < secrets {
                sizes.add_excess(found, &mut self.by_sizes[rest.start..]);
                found = found * u32::from(branching) + 1;
            }
            rest.start += sizes.guesses.len();
        }
        Ok(most_parts)
    }
}

/// Whether to bound by the number of parts and not by their sizes. Both are sound. Counting is
/// quicker, and as tight while no part is larger than the branching plus 1.
fn is_small(set: &Set, branching: u16) -> bool {
    set.codes.len() <= 3 * usize::from(branching)
}

/// A part of `n` costs at least `2n - 1`, and the win nothing. With the turn itself, that is 3 a
/// secret, less what this gives: 1 a part, and 2 for a win.
#[inline]
fn turns_saved(counts: &PartCounts<'_>) -> impl Iterator<Item = u8> {
    counts.parts.iter().zip(counts.wins).map(|(parts, wins)| parts + 2 * wins)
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
