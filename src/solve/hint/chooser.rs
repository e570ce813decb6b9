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
//!
//! At each step, it leaves out the guesses that a hard mode refuses.

use alloc::vec::Vec;

use super::climb::climb;
use super::compare::{Comparer, FEW};
use super::effort::{Shortlist, spread};
use super::remaining::RemainingSecrets;
use crate::bulk::Sweep;
use crate::code::Code;
use crate::code::space::LegalCodes;
use crate::guess::Guess;
use crate::rules::Rules;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;
use crate::solve::common::{
    Accepted, AllowedGuesses, Interchangeable, Meter, SolveError, Splitter, Strategy,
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

/// Chooses guesses for one game, which gives answers of the kind `A`.
pub(crate) struct Chooser<'a, A: AnswerKind> {
    rules: Rules,
    settings: Settings<'a>,
    /// What may be played besides the secrets, or `None` for every legal guess.
    listed: Option<Vec<Code>>,
    comparer: Comparer,
    splitter: Splitter<A>,
    /// All legal guesses, by the mask of the symbols that are interchangeable in them.
    /// The masks are in ascending order.
    sweeps: Vec<(u64, A::Sweep)>,
}

impl<'a, A: AnswerKind> Chooser<'a, A> {
    pub fn new(rules: Rules, settings: Settings<'a>) -> Self {
        Self {
            rules,
            settings,
            listed: settings.allowed.listed(rules),
            comparer: Comparer::new(settings.strategy, settings.seed),
            splitter: Splitter::new(rules.length()),
            sweeps: Vec::new(),
        }
    }

    /// Like [`choose`](Self::choose), for a caller that does not report progress.
    pub fn hint(&mut self, left: RemainingSecrets<'_>, accepted: &Accepted) -> Guess {
        let chosen = self.choose(left, accepted, &mut Meter::unwatched());
        Guess::from_code(chosen.expect("only a watcher stops the work"))
    }

    /// The guess to play. It wins, or splits the secrets. Every secret must be accepted.
    pub fn choose(
        &mut self,
        left: RemainingSecrets<'_>,
        accepted: &Accepted,
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        let (rules, Settings { strategy, seed, effort, .. }) = (self.rules, self.settings);
        // With only two secrets, guessing either one is the best move.
        if strategy == Strategy::First || left.count <= 2 {
            return Ok(self.sample_secrets(left, 1).next().expect("a secret is left"));
        }

        let is_only_secrets = left.is_complete && accepted.is_only_secrets(A::SHOWN);
        let others = if is_only_secrets { Some(&[][..]) } else { self.listed.as_deref() };
        let Shortlist { listed, sample } =
            Shortlist::new::<A>(rules, effort, left, others, accepted);
        let secrets: Vec<_> =
            self.sample_secrets(left, sample.map_or(u64::MAX, |it| it.secrets)).collect();
        meter.handle(secrets.len())?;

        let perfect = perfect_guesses(rules, &secrets, &mut self.splitter);
        if let Some(secret) = self.comparer.first_of(perfect) {
            return Ok(secret);
        }

        let mut guesses = match (sample, listed.as_deref()) {
            (None, None) if accepted.is_all() => {
                return self.best_of_all(&secrets, left.interchangeable, meter);
            }
            (None, None) => LegalCodes::new(rules.guess_shape()).collect(),
            (None, Some(listed)) => [&secrets[..], listed].concat(),
            (Some(sample), listed) => sample.guesses(rules.guess_shape(), &secrets, listed, seed),
        };
        let mut variations = sample.map_or(0, |sample| sample.variations);
        if !accepted.is_all() {
            let offered = guesses.len();
            meter.sweep(offered, Accepted::CHECK_COST)?;
            guesses.retain(|&guess| accepted.contains(rules, guess));
            // Few guesses that are picked at random are accepted, but many variations are.
            if sample.is_some() && listed.is_none() {
                variations += (offered - guesses.len()) as u64;
            }
            // A secret is sure to win or to split the others.
            guesses.push(secrets[0]);
        }
        self.best_of_some(&secrets, guesses, variations, accepted, meter)
    }

    /// At most `count` of the secrets: all of them in order, or a sample that the seed picks.
    fn sample_secrets(&self, left: RemainingSecrets<'_>, count: u64) -> impl Iterator<Item = Code> {
        let indices = spread(count, left.count as u64, self.settings.seed);
        indices.map(move |index| (left.secret)(index as usize))
    }

    /// The best of these guesses, or of at most this many variations of it.
    fn best_of_some(
        &mut self,
        secrets: &[Code],
        guesses: Vec<Code>,
        variations: u64,
        accepted: &Accepted,
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        let (rules, seed) = (self.rules, self.settings.seed.unwrap_or(0));
        let mut sweep = A::Sweep::new(rules);
        sweep.set_secrets(secrets);
        let mut best_of = |guesses| {
            sweep.set_guesses(Code::sorted(guesses));
            self.comparer.best(&mut sweep, secrets.len(), meter)
        };
        climb(rules.guess_shape(), best_of(guesses)?, variations, seed, |mut varied| {
            varied.retain(|&guess| accepted.contains(rules, guess));
            best_of(varied)
        })
    }

    fn best_of_all(
        &mut self,
        secrets: &[Code],
        interchangeable: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Code, SolveError> {
        // A seed picks among all the equally good guesses, so none may be left out.
        let interchangeable = if self.settings.seed.is_some() { 0 } else { interchangeable };
        let index = self.sweeps.partition_point(|&(mask, _)| mask < interchangeable);
        if self.sweeps.get(index).is_none_or(|&(mask, _)| mask != interchangeable) {
            let mut sweep = A::Sweep::new(self.rules);
            sweep.set_guesses(lowest_guesses(self.rules, interchangeable, meter)?);
            self.sweeps.insert(index, (interchangeable, sweep));
        }
        let (_, sweep) = &mut self.sweeps[index];
        sweep.set_secrets(secrets);
        self.comparer.best(sweep, secrets.len(), meter)
    }
}

/// The secrets to which each of the others gives a different answer, if there are few secrets. No
/// guess is better by any strategy.
fn perfect_guesses<A: AnswerKind>(
    rules: Rules,
    codes: &[Code],
    splitter: &mut Splitter<A>,
) -> impl Iterator<Item = Code> {
    let codes = if codes.len() > A::kinds(rules.length()).min(FEW) { &[] } else { codes };
    let secrets: Vec<_> = codes.iter().map(|&code| Secret::from_code(rules, code)).collect();
    codes.iter().copied().filter(move |&code| {
        splitter.count_parts(secrets.iter().copied(), Guess::from_code(code)) == codes.len()
    })
}

/// The legal guesses, except those that are only a renaming of a lower one.
fn lowest_guesses(
    rules: Rules,
    interchangeable: u64,
    meter: &mut Meter<'_>,
) -> Result<Vec<Code>, SolveError> {
    let classes = Interchangeable::new(interchangeable);
    let mut guesses = Vec::new();
    for guess in LegalCodes::new(rules.guess_shape()) {
        meter.handle(1)?;
        if interchangeable == 0 || classes.is_lowest(guess) {
            guesses.push(guess);
        }
    }
    Ok(guesses)
}

#[cfg(test)]
#[path = "../../../tests/internal/chooser.rs"]
mod tests;
