//! The guesses that a search may play, and counting their parts on one set after another.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::canonical::Set;
use super::caps::{Goal, Most, count_first};
use super::hard_list::HardList;
use crate::bulk::{PartCounts, PartSizes, Sweep};
use crate::code::space::LegalCodes;
use crate::code::{Code, Shape};
use crate::rules::Rules;
use crate::solve::common::{Meter, SolveError};

/// Finding a set's own cap for one guess takes about as long as counting its parts on this many
/// secrets. So a smaller set gets no caps of its own.
const FEWEST_TO_CAP: usize = 16;
/// The work of finding one guess that a hard mode accepts, and copying it.
const WORK_TO_PICK: u64 = 32;

/// Where a guess for a set comes from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// The secret at this index of the set.
    Own(u16),
    /// The guess at this index of [`GuessPool::codes`].
    Pool(u32),
}

/// Gives the [`Source`] of each guess of a set, from its place in the order of a sweep.
pub(super) struct SweepOrder {
    /// How many of the set's own secrets come first.
    own: usize,
    /// The indices of the guesses that follow, if a hard mode leaves some out.
    accepted: Option<Vec<u32>>,
}

impl SweepOrder {
    pub fn source(&self, place: usize) -> Source {
        match (place.checked_sub(self.own), &self.accepted) {
            (None, _) => Source::Own(place as u16),
            (Some(index), None) => Source::Pool(index as u32),
            (Some(index), Some(accepted)) => Source::Pool(accepted[index]),
        }
    }
}

/// With all legal guesses, a sweep goes through those. With a list, it goes through the set's own
/// secrets, and then through the listed guesses that the hard mode accepts.
pub(super) struct GuessPool<'a, S> {
    /// All legal guesses, or the listed ones.
    sweep: S,
    /// A sweep for guesses that change with the set.
    scratch: S,
    kind: Kind,
    /// The index of the list, if there is a hard mode.
    pub hard_list: Option<&'a HardList>,
    /// The counts that the sets' own caps have saved so far, minus what finding those caps cost. With
    /// a small alphabet they save little. This then falls below 0, and no more of them are found.
    caps_profit: i64,
}

#[derive(Clone)]
enum Kind {
    /// A set with `n` symbols needs only the first `needed[n]` guesses, because each other guess is
    /// equivalent to one of those.
    AllLegal { needed: Vec<usize> },
    /// The [cap](super::caps) of each guess, in descending order.
    Listed { caps: Vec<u16> },
}

impl<S: Sweep> GuessPool<'_, S> {
    /// The rules are those of canonical sets, whose symbols count from 0.
    pub fn all_legal(rules: Rules, meter: &mut Meter<'_>) -> Result<Self, SolveError> {
        let mut groups = vec![Vec::new(); rules.alphabet().size() + 1];
        for guess in LegalCodes::new(rules.guess_shape()) {
            meter.handle(1)?;
            groups[fewest_symbols_needing(guess, rules.guess_shape())].push(guess);
        }
        let total = |last| groups[..=last].iter().map(Vec::len).sum();
        let needed = (0..groups.len()).map(total).collect();
        Ok(Self::new(rules, groups.concat(), Kind::AllLegal { needed }))
    }

    /// A list of guesses, for subsets of `secrets`. Without those, the caps say nothing.
    pub fn listed(
        rules: Rules,
        guesses: Vec<Code>,
        secrets: Option<&[Code]>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, SolveError> {
        let Some(secrets) = secrets else {
            let caps = vec![u16::MAX; guesses.len()];
            return Ok(Self::new(rules, guesses, Kind::Listed { caps }));
        };
        let mut sweep = S::new(rules);
        sweep.set_guesses(guesses.clone());
        sweep.set_secrets(secrets);
        let mut caps = Vec::new();
        count_first(&mut sweep, guesses.len(), meter, |counts| {
            caps.extend(counts.parts.iter().map(|&parts| parts.into()));
        })?;
        meter.handle(guesses.len())?;
        let mut capped: Vec<_> = caps.into_iter().zip(guesses).collect();
        capped.sort_by_key(|&(cap, _)| Reverse(cap));
        let (caps, guesses): (Vec<_>, _) = capped.into_iter().unzip();
        Ok(Self::new(rules, guesses, Kind::Listed { caps }))
    }

    fn new(rules: Rules, guesses: Vec<Code>, kind: Kind) -> Self {
        // Enough to find the caps of 64 sets, even if they save nothing.
        let caps_profit = 16 * i64::from(guesses.len() as u32);
        let mut sweep = S::new(rules);
        sweep.set_guesses(guesses);
        Self { sweep, scratch: S::new(rules), kind, hard_list: None, caps_profit }
    }

    /// The same guesses, with sweeps of their own for another thread.
    #[cfg(feature = "std")]
    pub fn copy(&self, rules: Rules) -> Self {
        let (hard_list, caps_profit) = (self.hard_list, self.caps_profit);
        Self {
            hard_list,
            caps_profit,
            ..Self::new(rules, self.codes().to_vec(), self.kind.clone())
        }
    }

    /// All legal guesses, or the listed ones.
    pub fn codes(&self) -> &[Code] {
        self.sweep.guesses()
    }

    pub fn guess(&self, set: &Set, source: Source) -> Code {
        match source {
            Source::Own(index) => set.codes[usize::from(index)],
            Source::Pool(index) => self.codes()[index as usize],
        }
    }

    /// The order in which a sweep goes through the guesses of a set.
    pub fn order(&self, set: &Set) -> SweepOrder {
        let own = if matches!(self.kind, Kind::AllLegal { .. }) { 0 } else { set.codes.len() };
        SweepOrder { own, accepted: self.accepted(set) }
    }

    /// The indices in [`codes`](Self::codes) of those that a set may play. `None` if it may play
    /// all of them.
    fn accepted(&self, set: &Set) -> Option<Vec<u32>> {
        self.hard_list?.indices(&set.restriction)
    }

    /// The best that any guess does on a set.
    pub fn most(
        &mut self,
        set: &Set,
        goal: Goal,
        meter: &mut Meter<'_>,
    ) -> Result<Most, SolveError> {
        let mut most = Most::new(goal);
        if let Kind::AllLegal { needed } = &self.kind {
            self.sweep.set_secrets(&set.codes);
            count_first(&mut self.sweep, needed[set.symbols], meter, |counts| most.add(counts))?;
            return Ok(most);
        }
        self.scratch.set_secrets(&set.codes);
        self.scratch.set_guesses(set.codes.clone());
        count_first(&mut self.scratch, set.codes.len(), meter, |counts| most.add(counts))?;
        // A listed guess that can win was among the set's own, so the others score only their parts.
        match self.accepted(set) {
            _ if self.codes().is_empty() => {}
            Some(accepted) => self.add_accepted(&mut most, set, accepted, meter)?,
            None => self.add_listed(&mut most, set, meter)?,
        }
        Ok(most)
    }

    /// Adds the listed guesses that have these indices. The scratch sweep must have the set.
    fn add_accepted(
        &mut self,
        most: &mut Most,
        set: &Set,
        mut accepted: Vec<u32>,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        meter.spend(accepted.len() as u64 * WORK_TO_PICK)?;
        // No guess has more parts than there are secrets, so then none can do better.
        if set.codes.len() <= most.score.into() {
            accepted.truncate(1);
        }
        self.scratch.set_guesses(pick(self.sweep.guesses(), &accepted));
        let caps = pick(self.kind.caps(), &accepted);
        most.add_capped(&mut self.scratch, &caps, set.codes.len(), meter)
    }

    /// Adds the whole list. The scratch sweep must have the set.
    fn add_listed(
        &mut self,
        most: &mut Most,
        set: &Set,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        let Self { sweep, scratch, kind, caps_profit, .. } = self;
        sweep.set_secrets(&set.codes);
        let hopeful = kind.caps().partition_point(|&cap| cap > most.score);
        let is_worth_capping = set.codes.len() >= FEWEST_TO_CAP && *caps_profit >= 0;
        let Some(own_caps) = is_worth_capping.then(|| sweep.cap_parts(hopeful)).flatten() else {
            return most.add_capped(sweep, kind.caps(), set.codes.len(), meter);
        };
        meter.sweep(hopeful, FEWEST_TO_CAP)?;
        let counted = most.add_hopeful(scratch, sweep.guesses(), &own_caps, meter)?;
        // The caps pay for themselves if they spare a quarter of the counts.
        *caps_profit += i64::from(hopeful as u32 / 4 * 3) - i64::from(counted as u32);
        Ok(())
    }

    /// Gives `take` the parts of each guess, a batch at a time and in the [order](Self::order) of a
    /// sweep. It may leave out the last ones, if they save no more than `useless`.
    pub fn count_each(
        &mut self,
        set: &Set,
        useless: u16,
        meter: &mut Meter<'_>,
        mut take: impl FnMut(&PartCounts<'_, S::Count>, Duplicates),
    ) -> Result<(), SolveError> {
        self.each_sweep(set, useless, meter, |sweep, count, duplicates, meter| {
            count_first(sweep, count, meter, |counts| take(counts, duplicates))
        })
    }

    /// Gives `take` the sizes of each guess's parts, a batch at a time and in the
    /// [order](Self::order) of a sweep.
    pub fn split_each(
        &mut self,
        set: &Set,
        meter: &mut Meter<'_>,
        mut take: impl FnMut(PartSizes<'_>),
    ) -> Result<(), SolveError> {
        self.each_sweep(set, 0, meter, |sweep, count, _, meter| {
            let mut done = 0;
            while done < count {
                let sizes = sweep.split(done..count);
                done += sizes.guesses.len();
                meter.spend(sizes.work)?;
                take(sizes);
            }
            Ok(())
        })
    }

    /// Gives `visit` each sweep that a set needs, with the set as its secrets, and how many of its
    /// guesses count. It leaves out the listed guesses whose cap is `useless` or less.
    fn each_sweep(
        &mut self,
        set: &Set,
        useless: u16,
        meter: &mut Meter<'_>,
        mut visit: impl FnMut(&mut S, usize, Duplicates, &mut Meter<'_>) -> Result<(), SolveError>,
    ) -> Result<(), SolveError> {
        let accepted = self.accepted(set);
        let Self { sweep, scratch, kind, .. } = self;
        if let Kind::AllLegal { needed } = kind {
            sweep.set_secrets(&set.codes);
            return visit(sweep, needed[set.symbols], Duplicates::None, meter);
        }
        scratch.set_secrets(&set.codes);
        scratch.set_guesses(set.codes.clone());
        visit(scratch, set.codes.len(), Duplicates::None, meter)?;

        let count = kind.caps().partition_point(|&cap| cap.min(set.codes.len() as u16) > useless);
        if let Some(accepted) = accepted {
            meter.spend(accepted.len() as u64 * WORK_TO_PICK)?;
            let count = accepted.partition_point(|&index| (index as usize) < count);
            scratch.set_guesses(pick(sweep.guesses(), &accepted[..count]));
            visit(scratch, count, Duplicates::Winners, meter)?;
        } else if count > 0 {
            sweep.set_secrets(&set.codes);
            visit(sweep, count, Duplicates::Winners, meter)?;
        }
        Ok(())
    }
}

impl Kind {
    fn caps(&self) -> &[u16] {
        if let Self::Listed { caps } = self { caps } else { &[] }
    }
}

fn pick<T: Copy>(items: &[T], indices: &[u32]) -> Vec<T> {
    indices.iter().map(|&index| items[index as usize]).collect()
}

/// Which guesses of a batch are duplicates of guesses in an earlier batch.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Duplicates {
    None,
    /// A listed guess that can win is also one of the set's own secrets.
    Winners,
}

/// The smallest `n` for which a set with `n` symbols needs this guess.
///
/// Such a set uses the symbols below `n`, so all the symbols from `n` up score the same. It needs
/// only the guesses that use the lowest of those: only `n` if repeats are allowed, or else `n`,
/// `n + 1` and so on, in that order.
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
#[path = "../../../../tests/internal/guess_pool.rs"]
mod tests;
