//! Choosing one guess. Every hint, opponent and greedy tree works like this:
//!
//! ```text
//! if the effort is too low to score every guess against every secret:
//!     take a sample of the secrets, and a sample of the guesses
//! if one of the secrets, as a guess, gets a different answer from every secret:
//!     play it
//! split the secrets by each guess, and play the one whose parts the strategy likes best
//! if that was a sample, and some of a given effort is left, also try variations of that guess
//! ```

use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;
use alloc::vec::Vec;

use super::climb::climb;
use super::compare::{Comparer, FEW};
use super::effort::{Workload, spread};
use crate::bulk::Sweep;
use crate::code::Code;
use crate::code::space::Codes;
use crate::rules::Rules;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;
use crate::solve::common::{
    AllowedGuesses, Interchangeable, Meter, SolveError, Splitter, Strategy,
};

/// How to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Settings<'a> {
    pub strategy: Strategy,
    pub allowed: AllowedGuesses<'a>,
    pub seed: Option<u64>,
    pub effort: Option<u64>,
}

impl<'a> Settings<'a> {
    pub const fn new(strategy: Strategy, allowed: AllowedGuesses<'a>) -> Self {
        Self { strategy, allowed, seed: None, effort: None }
    }
}

/// The secrets that are left: at least one, in ascending order.
#[derive(Clone, Copy)]
pub(crate) struct RemainingSecrets<'a> {
    pub count: usize,
    pub secret: &'a dyn Fn(usize) -> Code,
    /// The mask of some symbols that are interchangeable in them.
    pub interchangeable: u64,
}

/// Chooses guesses for one game, which gives answers of the kind `A`.
pub(crate) struct Chooser<'a, A: AnswerKind> {
    rules: Rules,
    settings: Settings<'a>,
    /// What may be played besides the secrets, or `None` for every legal guess.
    listed: Option<Vec<Code>>,
    comparer: Comparer,
    splitter: Splitter<A>,
    /// All legal guesses, by the mask of the symbols that are interchangeable in them.
    sweeps: BTreeMap<u64, A::Sweep>,
}

impl<'a, A: AnswerKind> Chooser<'a, A> {
    pub fn new(rules: Rules, settings: Settings<'a>) -> Self {
        Self {
            rules,
            settings,
            listed: settings.allowed.listed(rules),
            comparer: Comparer::new(settings.strategy, settings.seed),
            splitter: Splitter::new(rules.length()),
            sweeps: BTreeMap::new(),
        }
    }

    /// The guess to play. It wins, or splits the secrets.
    pub fn choose(
        &mut self,
        left: RemainingSecrets<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        let Settings { strategy, seed, effort, .. } = self.settings;
        let pick =
            |count| spread(count, left.count as u64, seed).map(|i| (left.secret)(i as usize));
        // With only two secrets, guessing either one is the best move.
        if strategy == Strategy::First || left.count <= 2 {
            return Ok(pick(1).next().expect("there is always a secret"));
        }
        let sample =
            Workload::of::<A>(self.rules, left.count, self.listed.as_deref()).sample(effort);
        let secrets: Vec<_> = pick(sample.map_or(u64::MAX, |sample| sample.secrets)).collect();
        meter.handle(secrets.len())?;
        if let Some(secret) = self.telling_all_apart(&secrets) {
            return Ok(secret);
        }
        let shape = self.rules.guess_shape();
        let guesses = match (sample, self.listed.as_deref()) {
            (None, None) => return self.best_of_all(&secrets, left.interchangeable, meter),
            (None, Some(listed)) => [&secrets[..], listed].concat(),
            (Some(sample), listed) => sample.guesses(shape, &secrets, listed, seed),
        };
        let mut sweep = A::Sweep::new(self.rules);
        sweep.set_secrets(&secrets);
        let mut best_of = |guesses| {
            sweep.set_guesses(Code::sorted(guesses));
            self.comparer.best(&mut sweep, secrets.len(), meter)
        };
        let variations = sample.map_or(0, |sample| sample.variations);
        climb(shape, best_of(guesses)?, variations, seed.unwrap_or(0), best_of)
    }

    /// A secret to which each of the others gives a different answer. No guess is better by any
    /// strategy.
    fn telling_all_apart(&mut self, codes: &[Code]) -> Option<Code> {
        if codes.len() > A::kinds(self.rules.length()).min(FEW) {
            return None;
        }
        let secrets: Vec<_> =
            codes.iter().map(|&code| Secret::from_code(self.rules, code)).collect();
        let is_perfect = |secret: &&Secret| {
            self.splitter.count_parts(secrets.iter().copied(), secret.reveal()) == codes.len()
        };
        let mut perfect = secrets.iter().filter(is_perfect).map(|secret| secret.reveal().code());
        match self.settings.seed {
            Some(_) => perfect.min_by_key(|&code| self.comparer.tie_break(code)),
            None => perfect.next(),
        }
    }

    fn best_of_all(
        &mut self,
        secrets: &[Code],
        interchangeable: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        // A seed picks among all the equally good guesses, so none may be left out.
        let interchangeable = if self.settings.seed.is_some() { 0 } else { interchangeable };
        let sweep = match self.sweeps.entry(interchangeable) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let mut sweep = A::Sweep::new(self.rules);
                sweep.set_guesses(lowest_guesses(self.rules, interchangeable, meter)?);
                entry.insert(sweep)
            }
        };
        sweep.set_secrets(secrets);
        self.comparer.best(sweep, secrets.len(), meter)
    }
}

/// The legal guesses, except those that are only a renaming of a lower one.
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The work, in scores, to choose a guess for `secrets` secrets of the largest game.
    fn work(secrets: u64, allowed: AllowedGuesses<'_>, effort: u64) -> u64 {
        let rules: Rules = "10 of 0-Z, repeats anywhere".parse().unwrap();
        let secret = |seed| Secret::from_seed(rules, seed).reveal().code();
        let mut codes: Vec<_> = (0..secrets).map(secret).collect();
        codes.sort_unstable();
        let left = RemainingSecrets {
            count: codes.len(),
            secret: &|index| codes[index],
            interchangeable: 0,
        };
        let settings =
            Settings { effort: Some(effort), ..Settings::new(Strategy::Entropy, allowed) };
        let mut meter = Meter::unwatched();
        Chooser::<crate::Feedback>::new(rules, settings).choose(left, &mut meter).unwrap();
        meter.work()
    }

    #[test]
    fn a_choice_takes_about_its_effort() {
        for effort in [1_000_000, 3_333_333, 10_000_000] {
            for allowed in [AllowedGuesses::AllLegal, AllowedGuesses::OnlyCandidates] {
                let work = work(5000, allowed, effort);
                assert!((effort / 4..effort * 5 / 4).contains(&work), "{effort}: {work}");
            }
        }
    }

    #[test]
    fn a_climb_ends_once_it_stops_paying() {
        let work = work(300, AllowedGuesses::AllLegal, u64::MAX);
        assert!(work < 100 * 300 * 512, "{work}");
    }
}
