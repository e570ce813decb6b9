//! Choosing one guess. Every hint, opponent and greedy tree comes down to this:
//!
//! ```text
//! if the effort does not allow for every guess against every secret:
//!     take a sample of the secrets, and a sample of the guesses
//! if one of the secrets tells all the others apart:
//!     play it
//! split the secrets by each guess, and play the one whose parts the strategy likes best
//! if they were a sample, and a given effort has some left, do the same with variations of that one
//! ```

use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;
use alloc::vec::Vec;

use super::ranker::Ranker;
use super::sample::{Choice, Sample, spread};
use super::vary::Variator;
use crate::bulk::{BLOCK, CodeList, Level, MarkCounter, SLOTS, Sweep, slot_count};
use crate::code::Code;
use crate::code::space::{self, Codes};
use crate::rules::Rules;
use crate::secret::Secret;
use crate::solve::common::error::SolveError;
use crate::solve::common::interchange::Interchangeable;
use crate::solve::common::progress::Meter;
use crate::solve::common::split::count_parts;
use crate::solve::common::strategy::Strategy;
use crate::solve::random::SplitMix;

/// How to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Settings {
    pub strategy: Strategy,
    pub by_marks: bool,
    pub seed: Option<u64>,
    pub effort: Option<u64>,
}

impl Settings {
    pub const fn plain(strategy: Strategy) -> Self {
        Self { strategy, by_marks: false, seed: None, effort: None }
    }
}

/// What may be played besides the secrets themselves.
pub(crate) enum Pool {
    AllLegal,
    /// Legal guesses, in ascending order. In hard mode there are none.
    Listed(Vec<Code>),
}

/// The secrets that are left: at least one, in ascending order.
#[derive(Clone, Copy)]
pub(crate) struct RemainingSecrets<'a> {
    pub count: usize,
    pub secret: &'a dyn Fn(usize) -> Code,
    /// The mask of some symbols that can trade places in them.
    pub interchangeable: u64,
}

/// Chooses guesses for one game.
pub(crate) struct Chooser {
    rules: Rules,
    level: Level,
    settings: Settings,
    pool: Pool,
    ranker: Ranker,
    /// All legal guesses, by the mask of the symbols that are interchangeable in them.
    sweeps: BTreeMap<u64, Sweep>,
}

impl Chooser {
    pub fn new(rules: Rules, level: Level, settings: Settings, pool: Pool) -> Self {
        let ranker = Ranker::new(settings.strategy, settings.seed);
        Self { rules, level, settings, pool, ranker, sweeps: BTreeMap::new() }
    }

    /// The guess to play. It wins, or splits the secrets.
    pub fn choose(
        &mut self,
        left: RemainingSecrets<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        let seed = self.settings.seed;
        let pick =
            |count| spread(count, left.count as u64, seed).map(|i| (left.secret)(i as usize));
        // Either of two secrets tells the other apart.
        if self.settings.strategy == Strategy::First || left.count <= 2 {
            return Ok(pick(1).next().expect("there is always a secret"));
        }
        let sample = self.choice(left.count).sample(self.settings.effort);
        let secrets: Vec<_> = pick(sample.map_or(u64::MAX, |sample| sample.secrets)).collect();
        meter.handle(secrets.len())?;
        if let Some(secret) = self.telling_all_apart(&secrets) {
            return Ok(secret);
        }
        match (sample, &self.pool) {
            (None, Pool::AllLegal) => self.best_of_all(&secrets, left.interchangeable, meter),
            (None, Pool::Listed(listed)) => {
                self.best_of([&secrets[..], listed].concat(), &secrets, meter)
            }
            (Some(sample), _) => {
                let best = self.best_of(self.sampled_guesses(sample, &secrets), &secrets, meter)?;
                self.climb(best, sample.variations, &secrets, meter)
            }
        }
    }

    fn choice(&self, secrets: usize) -> Choice {
        let guesses = match &self.pool {
            Pool::AllLegal => self.rules.guess_count(),
            Pool::Listed(listed) => listed.len() as u64 + secrets as u64,
        };
        // Counting marks takes about as long at any length as counting the longest feedback.
        let slots = if self.settings.by_marks { SLOTS } else { slot_count(self.rules.length()) };
        Choice {
            secrets: secrets as u64,
            guesses,
            slots: slots as u64,
            is_open: matches!(self.pool, Pool::AllLegal),
        }
    }

    /// A secret to which each of the others gives different feedback. No guess is better by any
    /// strategy.
    fn telling_all_apart(&self, codes: &[Code]) -> Option<Code> {
        if self.settings.by_marks || codes.len() > slot_count(self.rules.length()) {
            return None;
        }
        let secrets: Vec<_> =
            codes.iter().map(|&code| Secret::from_code(self.rules, code)).collect();
        let is_perfect =
            |secret: &&Secret| count_parts(secrets.iter().copied(), secret.reveal()) == codes.len();
        let mut perfect = secrets.iter().filter(is_perfect).map(|secret| secret.reveal().code());
        match self.settings.seed {
            Some(_) => perfect.min_by_key(|&code| self.ranker.tie_break(code)),
            None => perfect.next(),
        }
    }

    fn sampled_guesses(&self, sample: Sample, secrets: &[Code]) -> Vec<Code> {
        let seed = self.settings.seed;
        let from = |codes: &[Code], count| {
            spread(count, codes.len() as u64, seed).map(|index| codes[index as usize]).collect()
        };
        let shape = self.rules.guess_shape();
        let others: Vec<_> = match &self.pool {
            Pool::AllLegal => {
                let indices = spread(sample.others, shape.count(), seed);
                indices.map(|index| space::nth(shape, index)).collect()
            }
            Pool::Listed(listed) => from(listed, sample.others),
        };
        // What a short list leaves unused goes to more of the secrets.
        let candidates = sample.candidates + (sample.others - others.len() as u64);
        [from(secrets, candidates), others].concat()
    }

    /// Weighs up to so many variations of the best guess so far, a block at a time, until they
    /// stop finding a better one.
    fn climb(
        &mut self,
        mut best: Code,
        variations: u64,
        secrets: &[Code],
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        const PATIENCE: u32 = 16;
        let mut rng = SplitMix::new(self.settings.seed.unwrap_or(0));
        let variator = Variator::new(self.rules.guess_shape());
        let mut idle_rounds = 0;
        for _ in 0..variations / BLOCK as u64 {
            let varied = (1..BLOCK).filter_map(|index| {
                let near = variator.vary(best, &mut rng)?;
                if index % 2 == 0 { Some(near) } else { variator.vary(near, &mut rng) }
            });
            let better = self.best_of(varied.chain([best]).collect(), secrets, meter)?;
            idle_rounds = if better == best { idle_rounds + 1 } else { 0 };
            best = better;
            if idle_rounds == PATIENCE {
                break;
            }
        }
        Ok(best)
    }

    fn best_of_all(
        &mut self,
        secrets: &[Code],
        interchangeable: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        // A seed picks among all the equally good guesses, so none may be left out.
        let interchangeable = if self.settings.seed.is_some() { 0 } else { interchangeable };
        if self.settings.by_marks {
            return self.best_of(
                lowest_guesses(self.rules, interchangeable, meter)?,
                secrets,
                meter,
            );
        }
        let sweep = match self.sweeps.entry(interchangeable) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let guesses = lowest_guesses(self.rules, interchangeable, meter)?;
                entry.insert(Sweep::new(self.level, self.rules, guesses))
            }
        };
        self.ranker.best_by_counts(sweep, secrets, meter)
    }

    fn best_of(
        &mut self,
        mut guesses: Vec<Code>,
        secrets: &[Code],
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        guesses.sort_unstable();
        guesses.dedup();
        if self.settings.by_marks {
            let shape = self.rules.secret_shape();
            let secrets = CodeList::new(self.level, shape, secrets.len(), secrets.iter().copied());
            let mut secrets = MarkCounter::new(secrets, self.rules.counting());
            return Ok(self.ranker.best_by_marks(&guesses, &mut secrets));
        }
        self.ranker.best_by_counts(&mut Sweep::new(self.level, self.rules, guesses), secrets, meter)
    }
}

/// The legal guesses, less those that are only a renaming of a lower one.
fn lowest_guesses(
    rules: Rules,
    interchangeable: u64,
    meter: &mut Meter<'_>,
) -> Result<Vec<Code>, SolveError> {
    let classes = Interchangeable::new(interchangeable);
    let mut guesses = Vec::new();
    for guess in Codes::new(rules.guess_shape()) {
        meter.handle(1)?;
        if interchangeable == 0 || classes.is_lowest(guess) {
            guesses.push(guess);
        }
    }
    Ok(guesses)
}

/// The mask of some symbols that can trade places in what is left of `count` candidates, after
/// guesses with the symbols of the mask `played`.
///
/// That is sure only if the candidates were the whole game. Taking only the symbols above all that
/// were played keeps the masks few, and so the sweeps.
pub(crate) fn unplayed_symbols(rules: Rules, count: usize, played: u64) -> u64 {
    let is_whole_game = count as u64 == rules.secret_count();
    let above_played = !((played + 1).next_power_of_two() - 1);
    if is_whole_game { rules.secret_shape().allowed(0, 0) & above_played } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The scores that it takes to choose among so many secrets of the largest game.
    fn work(secrets: u64, pool: Pool, effort: u64) -> u64 {
        let rules: Rules = "10 of 0-Z, repeats anywhere".parse().unwrap();
        let secret = |seed| Secret::from_seed(rules, seed).reveal().code();
        let mut codes: Vec<_> = (0..secrets).map(secret).collect();
        codes.sort_unstable();
        let left = RemainingSecrets {
            count: codes.len(),
            secret: &|index| codes[index],
            interchangeable: 0,
        };
        let settings = Settings { effort: Some(effort), ..Settings::plain(Strategy::Entropy) };
        let mut meter = Meter::unwatched();
        Chooser::new(rules, Level::best(), settings, pool).choose(left, &mut meter).unwrap();
        meter.work()
    }

    #[test]
    fn a_choice_takes_about_its_effort() {
        for effort in [1_000_000, 3_333_333, 10_000_000] {
            for pool in [Pool::AllLegal, Pool::Listed(Vec::new())] {
                let work = work(5000, pool, effort);
                assert!((effort / 4..effort * 5 / 4).contains(&work), "{effort}: {work}");
            }
        }
    }

    #[test]
    fn a_climb_ends_once_it_stops_paying() {
        let work = work(300, Pool::AllLegal, u64::MAX);
        assert!(work < 100 * 300 * BLOCK as u64, "{work}");
    }
}
