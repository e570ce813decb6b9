//! Lower bounds on the cost of a set, from a perfect tree.
//!
//! The branching of a set is the most parts, besides the win, that any guess splits it into. No
//! subset has more. With a branching of `b`, at most 1 secret is found on the first turn, `b` on
//! the second, `b * b` on the third, and so on.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::canonical::Set;
use crate::bulk::{PartCounts, Sweep};
use crate::code::space::Codes;
use crate::code::{Code, Shape};
use crate::rules::Rules;
use crate::solve::common::{Meter, SolveError};

/// The cost of a set that cannot be solved in the turns that are left. It is above any real cost.
pub(super) const UNSOLVABLE: u32 = 1 << 25;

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
pub(super) struct Bounds<S> {
    /// All legal guesses, or the listed ones.
    sweep: S,
    kind: Kind<S>,
    /// For each guess, the bound that its parts' sizes gave last.
    by_sizes: Vec<u32>,
}

enum Kind<S> {
    AllLegal {
        /// For a set with so many symbols, how many of the first guesses stand for all.
        needed: Vec<usize>,
    },
    /// A set's own secrets may be played too. They are numbered before the listed guesses.
    Listed {
        own: S,
        /// For each listed guess, in descending order, its number of parts on all the secrets. It
        /// has no more on any subset.
        caps: Vec<u16>,
    },
}

/// What the guesses that were swept so far reach.
#[derive(Clone, Copy, Default)]
struct Most {
    parts: u16,
    turns_saved: u16,
}

impl<S: Sweep> Bounds<S> {
    /// The rules are those of canonical sets, whose symbols count from 0.
    pub fn all_legal(rules: Rules, meter: &mut Meter<'_>) -> Result<Self, SolveError> {
        let mut groups = vec![Vec::new(); rules.alphabet().size() + 1];
        for guess in Codes::new(rules.guess_shape()) {
            meter.handle(1)?;
            groups[fewest_symbols_needing(guess, rules.guess_shape())].push(guess);
        }
        let total = |last| groups[..=last].iter().map(Vec::len).sum();
        let kind = Kind::AllLegal { needed: (0..groups.len()).map(total).collect() };
        let mut sweep = S::new(rules);
        sweep.set_guesses(groups.concat());
        Ok(Self { sweep, kind, by_sizes: Vec::new() })
    }

    /// Bounds for subsets of `secrets`.
    pub fn listed(
        rules: Rules,
        guesses: Vec<Code>,
        secrets: &[Code],
        meter: &mut Meter<'_>,
    ) -> Result<Self, SolveError> {
        let mut sweep = S::new(rules);
        let mut caps = Vec::new();
        if !guesses.is_empty() {
            sweep.set_guesses(guesses.clone());
            sweep.set_secrets(secrets);
            while caps.len() < guesses.len() {
                let counts = sweep.count_parts(caps.len()..guesses.len());
                meter.sweep(counts.parts.len(), secrets.len())?;
                caps.extend(counts.parts.iter().map(|&parts| parts.into()));
            }
        }
        let mut capped: Vec<_> = caps.into_iter().zip(guesses).collect();
        capped.sort_by_key(|&(cap, _)| Reverse(cap));
        let (caps, guesses) = capped.into_iter().unzip();
        sweep.set_guesses(guesses);
        Ok(Self { sweep, kind: Kind::Listed { own: S::new(rules), caps }, by_sizes: Vec::new() })
    }

    /// The least bound of any guess, and the set's own branching, which is at most the one given.
    pub fn least(
        &mut self,
        set: &Set,
        branching: u16,
        meter: &mut Meter<'_>,
    ) -> Result<CostBound, SolveError> {
        if !is_small::<S>(set, branching) {
            let branching = self.size_parts(set, branching, meter)?;
            let cost = self.by_sizes.iter().copied().fold(u32::MAX, u32::min);
            return Ok(CostBound { cost, branching, guess: None });
        }
        let mut most = Most::default();
        let skipped = self.count_parts(set, meter, |counts, _| {
            let highest = |most: u16, count: S::Count| most.max(count.into());
            let zero = S::Count::default();
            most.turns_saved = highest(most.turns_saved, turns_saved(&counts).fold(zero, Ord::max));
            most.parts = highest(most.parts, counts.parts.iter().copied().fold(zero, Ord::max));
            most.turns_saved
        })?;
        let cost = 3 * set.codes.len() as u32 - u32::from(most.turns_saved);
        Ok(CostBound { cost, branching: most.parts.max(skipped), guess: None })
    }

    /// The bound of each guess, or the set's own where that is higher. It may leave out guesses
    /// whose bound is `limit` or more.
    pub fn of_each_guess(
        &mut self,
        set: &Set,
        floor: CostBound,
        limit: u32,
        meter: &mut Meter<'_>,
    ) -> Result<GuessBounds, SolveError> {
        let mut each = Vec::with_capacity(self.sweep.guesses().len());
        if is_small::<S>(set, floor.branching) {
            let most = excess(3 * set.codes.len() as u32, floor.cost);
            let useless = excess(3 * set.codes.len() as u32, limit);
            self.count_parts(set, meter, |counts, source| {
                let start = each.len();
                each.extend(turns_saved(&counts).map(|saved| most.saturating_sub(saved.into())));
                if source == Source::Listed {
                    // A listed guess that can win is among the set's own secrets already.
                    for (excess, &wins) in each[start..].iter_mut().zip(counts.wins) {
                        *excess |= wins.into().wrapping_neg();
                    }
                }
                useless
            })?;
        } else {
            self.size_parts(set, floor.branching, meter)?;
            each.extend(self.by_sizes.iter().map(|&bound| excess(bound, floor.cost)));
        }
        Ok(GuessBounds { floor: floor.cost, excess: each })
    }

    /// The code of a guess that was bounded on this set.
    pub fn guess(&self, set: &Set, bounded: Bounded) -> Code {
        let own = if matches!(self.kind, Kind::Listed { .. }) { &set.codes[..] } else { &[] };
        let index = bounded.index as usize;
        own.get(index).copied().unwrap_or_else(|| self.sweep.guesses()[index - own.len()])
    }

    /// Readies each sweep that a set needs, and gives it with its number of guesses and their caps.
    fn load(&mut self, set: &Set) -> impl Iterator<Item = (&mut S, usize, &[u16])> {
        let Self { sweep, kind, .. } = self;
        let sweeps = match kind {
            Kind::AllLegal { needed } => [Some((sweep, needed[set.symbols], &[][..])), None],
            Kind::Listed { own, caps } => {
                own.set_guesses(set.codes.clone());
                let listed = (!caps.is_empty()).then_some((sweep, caps.len(), &caps[..]));
                [Some((own, set.codes.len(), &[][..])), listed]
            }
        };
        sweeps.into_iter().flatten().map(|(sweep, count, caps)| {
            sweep.set_secrets(&set.codes);
            (sweep, count, caps)
        })
    }

    /// Counts the parts of each guess, and hands them to `take` a batch at a time. `take` gives a
    /// number of saved turns, and the listed guesses that cannot save more are skipped. This gives
    /// the most parts that one of those could have.
    fn count_parts(
        &mut self,
        set: &Set,
        meter: &mut Meter<'_>,
        mut take: impl FnMut(PartCounts<'_, S::Count>, Source) -> u16,
    ) -> Result<u16, SolveError> {
        let mut useless = 0;
        for (sweep, count, caps) in self.load(set) {
            let source = if caps.is_empty() { Source::Other } else { Source::Listed };
            let mut rest = 0..count;
            while !rest.is_empty() {
                if let Some(cap) = caps.get(rest.start).map(|&cap| cap.min(set.codes.len() as u16))
                    && cap <= useless
                {
                    return Ok(cap);
                }
                let counts = sweep.count_parts(rest.clone());
                rest.start += counts.parts.len();
                meter.sweep(counts.parts.len(), set.codes.len())?;
                useless = take(counts, source);
            }
        }
        Ok(0)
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
        let mut bounds = core::mem::take(&mut self.by_sizes);
        bounds.clear();
        for (sweep, count, _) in self.load(set) {
            let mut rest = 0..count;
            while !rest.is_empty() {
                let sizes = sweep.split(rest.clone());
                rest.start += sizes.guesses.len();
                meter.sweep(sizes.guesses.len(), set.codes.len())?;
                most_parts = most_parts.max(sizes.most_parts());
                let start = bounds.len();
                bounds.resize(start + sizes.guesses.len(), secrets);
                let mut found = 0;
                while found < secrets {
                    sizes.add_excess(found, &mut bounds[start..]);
                    found = found * u32::from(branching) + 1;
                }
            }
        }
        self.by_sizes = bounds;
        Ok(most_parts)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Listed,
    Other,
}

/// Whether to bound by the number of parts and not by their sizes. Both are sound. Counting is
/// quicker, and as tight while no part is larger than the branching plus 1.
fn is_small<S: Sweep>(set: &Set, branching: u16) -> bool {
    set.codes.len() <= (S::FEW_SECRETS_A_PART * usize::from(branching)).min(1 << 14)
}

/// A part of `n` costs at least `2n - 1`, and the win nothing. With the turn itself, that is 3 a
/// secret, less what this gives: 1 a part, and 2 for a win.
#[inline]
fn turns_saved<T: Copy + core::ops::Add<Output = T>>(
    counts: &PartCounts<'_, T>,
) -> impl Iterator<Item = T> {
    counts.parts.iter().zip(counts.wins).map(|(&parts, &wins)| parts + wins + wins)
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
