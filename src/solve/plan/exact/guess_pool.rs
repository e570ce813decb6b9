//! The guesses that a search may play, and counting their parts on one set after another.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem;

use super::canonical::Set;
use super::caps::{Most, count_first};
use super::hard_list::HardList;
use crate::bulk::{PartCounts, PartSizes, Sweep};
use crate::code::space::LegalCodes;
use crate::code::{Code, Shape};
use crate::rules::Rules;
use crate::solve::common::{Meter, SolveError};

/// For a smaller set, finding its own caps takes longer than it saves.
const FEWEST_TO_CAP: usize = 16;

/// The guesses for a set are numbered from 0: first its own secrets if there is a list, and then
/// those of the list or all legal ones. A sweep leaves out those that a hard mode refuses.
pub(super) struct GuessPool<'a, S> {
    /// All legal guesses, or the listed ones.
    sweep: S,
    /// A sweep for guesses that change with the set.
    scratch: S,
    kind: Kind<'a>,
}

#[derive(Clone)]
enum Kind<'a> {
    /// A set with `n` symbols needs only the first `needed[n]` guesses, because each other guess is
    /// equivalent to one of those.
    AllLegal {
        needed: Vec<usize>,
    },
    Listed(List),
    /// A list under a hard mode.
    Hard(List, &'a HardList),
}

#[derive(Clone, Default)]
struct List {
    /// The cap of each guess, in descending order.
    caps: Vec<u16>,
    /// How much the sets' own caps have saved so far: the guesses that were skipped, minus a charge
    /// for computing the caps. Once this is negative, the caps are no longer computed. That happens
    /// with a small alphabet.
    credit: i64,
}

impl<'a, S: Sweep> GuessPool<'a, S> {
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

    /// A list of guesses, for subsets of `secrets`.
    pub fn listed(
        rules: Rules,
        guesses: Vec<Code>,
        secrets: &[Code],
        meter: &mut Meter<'_>,
    ) -> Result<Self, SolveError> {
        let mut sweep = S::new(rules);
        sweep.set_guesses(guesses.clone());
        sweep.set_secrets(secrets);
        let mut caps = Vec::new();
        count_first(&mut sweep, guesses.len(), secrets.len(), meter, |counts| {
            caps.extend(counts.parts.iter().map(|&parts| parts.into()));
        })?;
        let mut capped: Vec<_> = caps.into_iter().zip(guesses).collect();
        capped.sort_by_key(|&(cap, _)| Reverse(cap));
        let (caps, guesses): (Vec<_>, _) = capped.into_iter().unzip();
        let credit = 16 * i64::from(caps.len() as u32);
        Ok(Self::new(rules, guesses, Kind::Listed(List { caps, credit })))
    }

    fn new(rules: Rules, guesses: Vec<Code>, kind: Kind<'a>) -> Self {
        let mut sweep = S::new(rules);
        sweep.set_guesses(guesses);
        Self { sweep, scratch: S::new(rules), kind }
    }

    /// Puts a list under a hard mode. `index` must be the index of its [`codes`](Self::codes).
    pub fn restrict_by(&mut self, index: &'a HardList) {
        if let Kind::Listed(list) = &mut self.kind {
            self.kind = Kind::Hard(mem::take(list), index);
        }
    }

    /// The same guesses, with sweeps of their own for another thread.
    #[cfg(feature = "std")]
    pub fn copy(&self, rules: Rules) -> Self {
        Self::new(rules, self.codes().to_vec(), self.kind.clone())
    }

    /// The guesses in the order of their numbers, without a set's own secrets.
    pub fn codes(&self) -> &[Code] {
        self.sweep.guesses()
    }

    pub fn hard_list(&self) -> Option<&'a HardList> {
        if let Kind::Hard(_, index) = self.kind { Some(index) } else { None }
    }

    /// The indices in [`codes`](Self::codes) of those that a set may play. `None` if it may play
    /// all of them.
    pub fn accepted(&self, set: &Set) -> Option<Vec<u32>> {
        self.hard_list()?.indices(&set.restriction)
    }

    /// The guess that has this number for a set.
    pub fn guess(&self, set: &Set, index: usize) -> Code {
        let own = if matches!(self.kind, Kind::AllLegal { .. }) { &[] } else { &set.codes[..] };
        own.get(index).copied().unwrap_or_else(|| self.sweep.guesses()[index - own.len()])
    }

    /// The best that any guess does on a set.
    pub fn most(&mut self, set: &Set, meter: &mut Meter<'_>) -> Result<Most, SolveError> {
        let (secrets, accepted, mut most) = (set.codes.len(), self.accepted(set), Most::default());
        let Self { sweep, scratch, kind } = self;
        let (caps, credit) = match kind {
            Kind::AllLegal { needed } => {
                sweep.set_secrets(&set.codes);
                count_first(sweep, needed[set.symbols], secrets, meter, |counts| most.add(counts))?;
                return Ok(most);
            }
            Kind::Listed(List { caps, credit }) | Kind::Hard(List { caps, credit }, _) => {
                (caps, credit)
            }
        };
        scratch.set_secrets(&set.codes);
        scratch.set_guesses(set.codes.clone());
        count_first(scratch, secrets, secrets, meter, |counts| most.add(counts))?;

        // A listed guess that can win was among the set's own, so the others save only their parts.
        if caps.is_empty() {
            return Ok(most);
        } else if let Some(mut accepted) = accepted {
            meter.sweep(accepted.len(), FEWEST_TO_CAP)?;
            // No guess has more parts than there are secrets, so then none can do better.
            if secrets <= most.turns_saved.into() {
                accepted.truncate(1);
            }
            scratch.set_guesses(pick(sweep.guesses(), &accepted));
            most.add_capped(scratch, &pick(caps, &accepted), secrets, meter)?;
            return Ok(most);
        }
        sweep.set_secrets(&set.codes);
        let hopeful = caps.partition_point(|&cap| cap > most.turns_saved);
        let is_worth_capping = secrets >= FEWEST_TO_CAP && *credit >= 0;
        if let Some(own_caps) = is_worth_capping.then(|| sweep.cap_parts(hopeful)).flatten() {
            meter.sweep(hopeful, FEWEST_TO_CAP)?;
            let counted = most.add_hopeful(scratch, sweep.guesses(), &own_caps, secrets, meter)?;
            *credit += i64::from(hopeful as u32 / 4 * 3) - i64::from(counted as u32);
        } else {
            most.add_capped(sweep, caps, secrets, meter)?;
        }
        Ok(most)
    }

    /// Gives `take` the parts of each guess, a batch at a time and in the order of their
    /// numbers. It may leave out the last ones, if they save no more than `useless`.
    pub fn count_each(
        &mut self,
        set: &Set,
        useless: u16,
        meter: &mut Meter<'_>,
        mut take: impl FnMut(&PartCounts<'_, S::Count>, Duplicates),
    ) -> Result<(), SolveError> {
        self.each_sweep(set, useless, |sweep, count, duplicates| {
            count_first(sweep, count, set.codes.len(), meter, |counts| take(counts, duplicates))
        })
    }

    /// Gives `take` the sizes of each guess's parts, a batch at a time and in the order of their
    /// numbers.
    pub fn split_each(
        &mut self,
        set: &Set,
        meter: &mut Meter<'_>,
        mut take: impl FnMut(PartSizes<'_>),
    ) -> Result<(), SolveError> {
        self.each_sweep(set, 0, |sweep, count, _| {
            let mut done = 0;
            while done < count {
                let sizes = sweep.split(done..count);
                done += sizes.guesses.len();
                meter.sweep(sizes.guesses.len(), set.codes.len())?;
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
        mut visit: impl FnMut(&mut S, usize, Duplicates) -> Result<(), SolveError>,
    ) -> Result<(), SolveError> {
        let accepted = self.accepted(set);
        let Self { sweep, scratch, kind } = self;
        let caps = match kind {
            Kind::AllLegal { needed } => {
                sweep.set_secrets(&set.codes);
                return visit(sweep, needed[set.symbols], Duplicates::None);
            }
            Kind::Listed(list) | Kind::Hard(list, _) => &list.caps,
        };
        scratch.set_secrets(&set.codes);
        scratch.set_guesses(set.codes.clone());
        visit(scratch, set.codes.len(), Duplicates::None)?;

        let count = caps.partition_point(|&cap| cap.min(set.codes.len() as u16) > useless);
        if let Some(accepted) = accepted {
            let count = accepted.partition_point(|&index| (index as usize) < count);
            scratch.set_guesses(pick(sweep.guesses(), &accepted[..count]));
            visit(scratch, count, Duplicates::Winners)?;
        } else if count > 0 {
            sweep.set_secrets(&set.codes);
            visit(sweep, count, Duplicates::Winners)?;
        }
        Ok(())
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
