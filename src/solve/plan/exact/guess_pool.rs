//! The guesses that a search may play, and counting their parts on one set after another.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::canonical::Set;
use super::caps::{Most, next_batch};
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
    /// Used if there is no list. A set with `n` symbols needs only the first `needed[n]` guesses,
    /// because each other guess is equivalent to one of those.
    needed: Vec<usize>,
    list: Option<List<S>>,
    /// Used if there is a hard mode. Then there is always a list.
    pub hard_list: Option<&'a HardList>,
}

struct List<S> {
    /// The cap of each guess, in descending order.
    caps: Vec<u16>,
    /// A sweep for guesses that change with the set.
    other: S,
    /// How much the sets' own caps have saved so far: the guesses that were skipped, minus a charge
    /// for computing the caps. Once this is negative, the caps are no longer computed. That happens
    /// with a small alphabet.
    credit: i64,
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
        let mut sweep = S::new(rules);
        sweep.set_guesses(groups.concat());
        Ok(Self {
            sweep,
            needed: (0..groups.len()).map(total).collect(),
            list: None,
            hard_list: None,
        })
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
        while caps.len() < guesses.len() {
            let counts =
                next_batch(&mut sweep, &mut caps.len(), guesses.len(), secrets.len(), meter)?;
            caps.extend(counts.parts.iter().map(|&parts| parts.into()));
        }
        let mut capped: Vec<_> = caps.into_iter().zip(guesses).collect();
        capped.sort_by_key(|&(cap, _)| Reverse(cap));
        let (caps, guesses): (Vec<_>, _) = capped.into_iter().unzip();
        sweep.set_guesses(guesses);
        let list = List { credit: 16 * i64::from(caps.len() as u32), caps, other: S::new(rules) };
        Ok(Self { sweep, needed: Vec::new(), list: Some(list), hard_list: None })
    }

    /// The same guesses, with sweeps of their own for another thread.
    #[cfg(feature = "std")]
    pub fn copy(&self, rules: Rules) -> Self {
        let mut sweep = S::new(rules);
        sweep.set_guesses(self.codes().to_vec());
        let copy = |list: &List<S>| List { caps: list.caps.clone(), other: S::new(rules), ..*list };
        Self { sweep, needed: self.needed.clone(), list: self.list.as_ref().map(copy), ..*self }
    }

    /// The guesses in the order of their numbers, without a set's own secrets.
    pub fn codes(&self) -> &[Code] {
        self.sweep.guesses()
    }

    /// The indices in [`codes`](Self::codes) of those that a set may play. `None` if it may play
    /// all of them.
    pub fn accepted(&self, set: &Set) -> Option<Vec<u32>> {
        self.hard_list?.indices(&set.restriction)
    }

    /// The guess that has this number for a set.
    pub fn guess(&self, set: &Set, index: usize) -> Code {
        let own = if self.list.is_some() { &set.codes[..] } else { &[] };
        own.get(index).copied().unwrap_or_else(|| self.sweep.guesses()[index - own.len()])
    }

    /// The best that any guess does on a set.
    pub fn most(&mut self, set: &Set, meter: &mut Meter<'_>) -> Result<Most, SolveError> {
        let secrets = set.codes.len();
        let mut most = Most::default();
        let (first, count) = self.load_first(set);
        let mut done = 0;
        while done < count {
            most.add(&next_batch(first, &mut done, count, secrets, meter)?);
        }
        let accepted = self.accepted(set);
        // A listed guess that can win was among the set's own, so the others save only their parts.
        let Some(list) = self.list.as_mut().filter(|list| !list.caps.is_empty()) else {
            return Ok(most);
        };
        let hopeful = list.caps.partition_point(|&cap| cap > most.turns_saved);
        if let Some(mut accepted) = accepted {
            meter.sweep(accepted.len(), FEWEST_TO_CAP)?;
            // No guess has more parts than there are secrets, so then none can do better.
            if secrets <= most.turns_saved.into() {
                accepted.truncate(1);
            }
            list.other.set_guesses(pick(self.sweep.guesses(), &accepted));
            most.add_capped(&mut list.other, &pick(&list.caps, &accepted), secrets, meter)?;
            return Ok(most);
        }
        self.sweep.set_secrets(&set.codes);
        let is_worth_capping = secrets >= FEWEST_TO_CAP && list.credit >= 0;
        let Some(own_caps) = is_worth_capping.then(|| self.sweep.cap_parts(hopeful)).flatten()
        else {
            most.add_capped(&mut self.sweep, &list.caps, secrets, meter)?;
            return Ok(most);
        };
        meter.sweep(hopeful, FEWEST_TO_CAP)?;
        let guesses = self.sweep.guesses();
        let counted = most.add_hopeful(&mut list.other, guesses, &own_caps, secrets, meter)?;
        list.credit += i64::from(hopeful as u32 / 4 * 3) - i64::from(counted as u32);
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
        let secrets = set.codes.len();
        let (first, count) = self.load_first(set);
        let mut done = 0;
        while done < count {
            take(&next_batch(first, &mut done, count, secrets, meter)?, Duplicates::None);
        }
        let (listed, count) = self.load_list(set, useless);
        let mut done = 0;
        while done < count {
            take(&next_batch(listed, &mut done, count, secrets, meter)?, Duplicates::Winners);
        }
        Ok(())
    }

    /// Gives `take` the sizes of each guess's parts, a batch at a time and in the order of their
    /// numbers.
    pub fn split_each(
        &mut self,
        set: &Set,
        meter: &mut Meter<'_>,
        mut take: impl FnMut(PartSizes<'_>),
    ) -> Result<(), SolveError> {
        let mut split = |sweep: &mut S, count: usize| {
            let mut done = 0;
            while done < count {
                let sizes = sweep.split(done..count);
                done += sizes.guesses.len();
                meter.sweep(sizes.guesses.len(), set.codes.len())?;
                take(sizes);
            }
            Ok(())
        };
        let (first, count) = self.load_first(set);
        split(first, count)?;
        let (listed, count) = self.load_list(set, 0);
        split(listed, count)
    }

    /// Prepares the sweep whose guesses are the set's own secrets, or all legal guesses if there is
    /// no list. Returns that sweep, and how many of its guesses the set needs.
    fn load_first(&mut self, set: &Set) -> (&mut S, usize) {
        let (sweep, count) = match &mut self.list {
            Some(list) => {
                list.other.set_guesses(set.codes.clone());
                (&mut list.other, set.codes.len())
            }
            None => (&mut self.sweep, self.needed[set.symbols]),
        };
        sweep.set_secrets(&set.codes);
        (sweep, count)
    }

    /// Prepares a sweep of the listed guesses that a set may play, after
    /// [`load_first`](Self::load_first). Returns it, and how many of them have a cap above `useless`.
    fn load_list(&mut self, set: &Set, useless: u16) -> (&mut S, usize) {
        let caps = self.list.as_ref().map_or(&[][..], |list| &list.caps);
        let count = caps.partition_point(|&cap| cap.min(set.codes.len() as u16) > useless);
        if let (Some(accepted), Some(list)) = (self.accepted(set), &mut self.list) {
            let count = accepted.partition_point(|&index| (index as usize) < count);
            list.other.set_guesses(pick(self.sweep.guesses(), &accepted[..count]));
            return (&mut list.other, count);
        }
        if count > 0 {
            self.sweep.set_secrets(&set.codes);
        }
        (&mut self.sweep, count)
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
