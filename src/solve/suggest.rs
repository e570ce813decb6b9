//! Choosing one guess: among all of them where the work allows, and among a sample where not.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::convert::Infallible;

use super::strategy::{Scale, Strategy};
use super::sweep::{BATCH, Lanes, Sweep};
use crate::candidates::Candidates;
use crate::candidates::cpu::Level;
use crate::candidates::kernels::partition;
use crate::candidates::partition::{answer_count, slot_of};
use crate::candidates::planes::{BLOCK, Planes};
use crate::code::Code;
use crate::guess::Guess;
use crate::rules::Rules;
use crate::score::score;
use crate::secret::Secret;
use crate::space;

/// The most guesses times candidates times answers that are weighed in full, and in a sample.
const FULL_WORK: u64 = 1 << 35;
const SAMPLE_WORK: u64 = 1 << 33;
/// The most secrets in a sample, and the most guesses of each kind: candidates, and any.
const SAMPLE: u64 = 1 << 14;

/// The best next guess by a strategy. It always wins or leaves fewer candidates, and it is the same
/// on every platform.
///
/// It weighs every legal guess, unless the rules allow more than 2<sup>20</sup>, or guesses ×
/// candidates × answers is over 2<sup>35</sup>. (A length of `n` has `(n + 1)(n + 2) / 2` answers.
/// The first turn of 5 of 8 colours is within both limits.) Past either, it weighs a fixed sample
/// of the candidates and the legal guesses, so that any game gets its guess in about a second at
/// most.
///
/// ```
/// use strikeball::solve::{Strategy, suggest};
/// use strikeball::{Candidates, Clue, Rules, Secret, score};
///
/// let secret = Secret::from_seed(Rules::MASTERMIND, 7);
/// let mut candidates = Candidates::new(Rules::MASTERMIND)?;
/// while candidates.solution().is_none() {
///     let guess = suggest(&candidates, Strategy::Minimax);
///     candidates.narrow(Clue { guess, feedback: score(secret, guess) })?;
/// }
/// assert_eq!(candidates.solution(), Some(secret));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub fn suggest(candidates: &Candidates, strategy: Strategy) -> Guess {
    let (mut chooser, secret) = (Chooser::new(candidates, strategy), |i| candidates.planes.code(i));
    let Ok(code) = chooser.choose(candidates.count(), secret, 0, &mut |_| Ok::<(), Infallible>(()));
    Guess::from_code(code)
}

/// Chooses guesses for one game by one strategy.
pub(super) struct Chooser {
    rules: Rules,
    level: Level,
    scale: Scale,
    /// The mask of the symbols that can trade places before any guess is played.
    alike: u64,
    /// By the symbols that still can. Each is laid out when it is first needed.
    sweeps: BTreeMap<u64, Sweep>,
}

type Spend<'a, E> = &'a mut dyn FnMut(usize) -> Result<(), E>;

impl Chooser {
    pub fn new(candidates: &Candidates, strategy: Strategy) -> Self {
        let (rules, level) = (candidates.rules(), candidates.planes.level);
        let is_whole_game = candidates.count() as u64 == rules.secret_count();
        let alike = if is_whole_game { rules.secret_shape().allowed(0, 0) } else { 0 };
        Self { rules, level, scale: Scale::new(strategy, level), alike, sweeps: BTreeMap::new() }
    }

    /// The guess for the `count` secrets, in order, that are left of the candidates after guesses
    /// with the symbols in the mask `played`. It reports its work to `spend`, and gives up if that
    /// fails.
    pub fn choose<E>(
        &mut self,
        count: usize,
        secret: impl Fn(usize) -> Code,
        played: u64,
        spend: Spend<'_, E>,
    ) -> Result<Code, E> {
        spend(count * BLOCK)?;
        if self.scale.strategy == Strategy::First {
            return Ok(secret(0));
        }
        let answers = answer_count(self.rules.length()) as u64;
        let in_full =
            self.rules.guess_count() <= (FULL_WORK / answers / count as u64).min(Sweep::LIMIT);
        let weighed = if in_full { u64::MAX } else { SAMPLE };
        let secrets: Vec<_> = spread(weighed, count as u64).map(|i| secret(i as usize)).collect();
        if let Some(code) = self.telling_all_apart(&secrets) {
            Ok(code)
        } else if in_full {
            // Taking only the symbols above all that were played keeps the sweeps few.
            self.weigh_all(&secrets, self.alike & !((played + 1).next_power_of_two() - 1), spend)
        } else {
            self.weigh_sample(&secrets, SAMPLE_WORK / answers / secrets.len() as u64, spend)
        }
    }

    /// The first secret to which each of the others gives a different answer. No guess is better by
    /// any strategy.
    fn telling_all_apart(&self, codes: &[Code]) -> Option<Code> {
        if codes.len() > answer_count(self.rules.length()) {
            return None;
        }
        let secrets: Vec<_> = codes.iter().map(|&c| Secret::from_code(self.rules, c)).collect();
        codes.iter().copied().find(|&code| {
            let (guess, mut seen) = (Guess::from_code(code), 0_u128);
            secrets.iter().all(|&secret| {
                let (before, answer) = (seen, slot_of(score(secret, guess)));
                seen |= 1 << answer;
                seen != before
            })
        })
    }

    fn weigh_all<E>(
        &mut self,
        secrets: &[Code],
        alike: u64,
        spend: Spend<'_, E>,
    ) -> Result<Code, E> {
        let sweep =
            self.sweeps.entry(alike).or_insert_with(|| Sweep::new(self.rules, self.level, alike));
        let probes: Vec<_> = secrets.iter().map(|&secret| sweep.probe(secret)).collect();
        let guesses = sweep.guesses.planes.count;
        // No secret tells all the others apart, so the first guess that does cannot be beaten.
        let unbeatable = self.scale.all_apart(secrets.len(), answer_count(self.rules.length()));
        let mut best = (u64::MAX, 0);
        for block in 0..guesses.div_ceil(BLOCK) {
            let count = BLOCK.min(guesses - block * BLOCK);
            let (rank, lane) = if probes.len() <= BATCH {
                spend(probes.len() * BLOCK)?;
                self.scale.best(sweep.batch_sizes(block, &probes), count)
            } else {
                self.scale.best(sweep.sizes(block, &probes, spend)?, count)
            };
            best = best.min((rank, block * BLOCK + lane));
            if Some(rank) == unbeatable {
                break;
            }
        }
        Ok(sweep.guesses.planes.code(best.1))
    }

    /// Weighs at most so many guesses: half of them from the secrets, half from all that are legal.
    fn weigh_sample<E>(
        &mut self,
        secrets: &[Code],
        guesses: u64,
        spend: Spend<'_, E>,
    ) -> Result<Code, E> {
        let (half, shape) = (SAMPLE.min(guesses / 2), self.rules.guess_shape());
        let mut sample: Vec<_> = spread(half, secrets.len() as u64)
            .map(|index| secrets[index as usize])
            .chain(spread(half, shape.count()).map(|index| space::nth(shape, index)))
            .collect();
        let codes = secrets.iter().copied();
        let secrets = &Planes::new(self.level, self.rules.secret_shape(), secrets.len(), codes);
        sample.sort_unstable();
        let mut sizes = vec![Lanes([0; BLOCK]); answer_count(shape.length)];
        let mut best = (u64::MAX, Code::EMPTY);
        for block in sample.chunks(BLOCK) {
            for (lane, &guess) in block.iter().enumerate() {
                spend(secrets.stride())?;
                let partition = partition(secrets, guess, self.rules.counting());
                for (sizes, size) in sizes.iter_mut().zip(partition.sizes) {
                    sizes.0[lane] = size;
                }
            }
            let (rank, lane) = self.scale.best(&sizes, block.len());
            best = best.min((rank, block[lane]));
        }
        Ok(best.1)
    }
}

/// `count` numbers below `end`, or all of them if they are fewer. Steps of the golden ratio spread
/// them evenly, without falling into step with the symbols as a fixed stride would.
fn spread(count: u64, end: u64) -> impl Iterator<Item = u64> {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    (0..count.min(end)).map(move |step| {
        let scaled = u128::from(step.wrapping_mul(GOLDEN)) * u128::from(end);
        if count < end { (scaled >> 64) as u64 } else { step }
    })
}
