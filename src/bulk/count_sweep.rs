//! Scoring a list of guesses against a set of secrets, with the guesses in the planes.
//!
//! A [`CodeList`](super::CodeList) stores the secrets in planes. Here the roles are swapped,
//! because most sets of secrets in a tree are far smaller than a block and would leave it nearly
//! empty, while the guesses fill their blocks.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::cpu::{Cpu, on_cpu};
use super::guess_planes::{GuessPlanes, Order};
use super::part_sizes::{Batch, BlockSizes, PartSizes, PerGuess, Rows};
use super::planes::{BLOCK, Layout, Plane, Probe, offsets, store_bytes};
use super::scores::{Decoded, Scores, counts_of, decode, load};
use super::sliced::{add_bit, add_eight, count};
use super::slots::slot_count;
use super::sweep::{PartCounts, Sweep};
use crate::code::{Code, MAX_LENGTH};
use crate::rules::{Counting, Rules};

/// The largest number of secrets whose part sizes fit in bytes.
const SMALL: usize = u8::MAX as usize;
/// How many secrets of a larger set are decoded at a time, so that they stay in the L1 cache.
const GROUP: usize = 64;

/// A [`Sweep`] by strikes and balls. A batch is a block.
pub(crate) struct CountSweep {
    counting: Counting,
    guesses: GuessPlanes,
    secrets: Vec<Probe>,
    /// For each count from 0, a run with one item for each secret of a group. An item has two
    /// planes: the guesses with that many strikes, and the guesses with that many matches.
    decoded: Vec<Scores<Plane>>,
    small_sizes: Vec<PerGuess<u8>>,
    large_sizes: Vec<PerGuess<u32>>,
}

impl Sweep for CountSweep {
    type Count = u8;
    const FEW_SECRETS_A_PART: usize = 3;

    fn work_to_count(length: usize, secrets: usize) -> u64 {
        (secrets * (1 + slot_count(length) / 28)) as u64
    }

    fn work_to_split(length: usize, secrets: usize) -> u64 {
        Self::work_to_count(length, secrets)
    }

    fn new(rules: Rules) -> Self {
        Self {
            counting: rules.simplest_counting(),
            guesses: GuessPlanes::new(Layout::new(rules.guess_shape()), Order::Plain),
            secrets: Vec::new(),
            decoded: Vec::new(),
            small_sizes: vec![PerGuess([0; BLOCK]); slot_count(rules.length())],
            large_sizes: Vec::new(),
        }
    }

    fn set_guesses(&mut self, guesses: Vec<Code>) {
        self.guesses.replace(guesses);
    }

    fn guesses(&self) -> &[Code] {
        self.guesses.codes()
    }

    /// The secret and the guess swap roles here. That does not change the score, except under
    /// `PerGuessSymbol`. In that case, `Block::decode` finds the matches from the planes of the
    /// strikes.
    fn set_secrets(&mut self, secrets: &[Code]) {
        let probe = |secret: &Code| {
            self.guesses.layout.probe::<MAX_LENGTH>(secret.symbols(), self.counting)
        };
        self.secrets.clear();
        self.secrets.extend(secrets.iter().map(probe));
    }

    fn split(&mut self, guesses: Range<usize>) -> PartSizes<'_> {
        let level = self.guesses.level;
        let (secrets, work) = (self.secrets.len(), self.work_of_block(guesses.start));
        let rows = if secrets <= SMALL {
            self.split_small(guesses.start, 0..secrets);
            Rows::Small(&self.small_sizes)
        } else {
            self.large_sizes.clear();
            self.large_sizes.resize(self.small_sizes.len(), PerGuess([0; BLOCK]));
            for start in (0..secrets).step_by(GROUP) {
                self.split_small(guesses.start, start..secrets.min(start + GROUP));
                on_cpu!(level, _ => add_rows(&mut self.large_sizes, &self.small_sizes));
            }
            Rows::Large(&self.large_sizes)
        };
        let guesses = &self.guesses.codes()[guesses.start..][..guesses.len().min(BLOCK)];
        PartSizes {
            guesses,
            secrets: secrets as u32,
            batch: Batch::Block(BlockSizes { level, rows }),
            work,
        }
    }

    fn count_parts(&mut self, guesses: Range<usize>) -> PartCounts<'_, u8> {
        let (level, work) = (self.guesses.level, self.work_of_block(guesses.start));
        let block = Block::new(&mut self.guesses, self.counting, guesses.start);
        let [parts, wins] = self.small_sizes.first_chunk_mut().expect("a game has three slots");
        on_cpu!(level, cpu, block.length => N => {
            count_given::<_, N, { slot_count(N) }>(cpu, block, &self.secrets, parts, wins);
        });
        let count = guesses.len().min(BLOCK);
        PartCounts { parts: &parts.0[..count], wins: &wins.0[..count], work }
    }
}

impl CountSweep {
    /// A block takes as long if it is not full.
    fn work_of_block(&self, first_guess: usize) -> u64 {
        BLOCK as u64 * Self::work_to_count(self.guesses.layout.length, self.secrets.len())
            + self.guesses.work_to_reach(first_guess)
    }

    fn split_small(&mut self, first_guess: usize, secrets: Range<usize>) {
        let level = self.guesses.level;
        let secrets = &self.secrets[secrets];
        let block = Block::new(&mut self.guesses, self.counting, first_guess);
        let needed = secrets.len() * (block.length + 1);
        self.decoded.resize(self.decoded.len().max(needed), Scores::CLEAR);
        let decoded = &mut self.decoded[..needed];
        on_cpu!(level, cpu, block.length => N => {
            decode_all::<_, N>(cpu, block, secrets, decoded);
        });
        on_cpu!(level, cpu => size_parts(cpu, decoded, secrets.len(), &mut self.small_sizes));
    }
}

/// The planes of up to 512 guesses.
#[derive(Clone, Copy)]
struct Block<'a> {
    planes: &'a [Plane],
    length: usize,
    counting: Counting,
}

impl<'a> Block<'a> {
    fn new(guesses: &'a mut GuessPlanes, counting: Counting, first: usize) -> Self {
        Self { length: guesses.layout.length, planes: guesses.block_of(first), counting }
    }

    /// The strikes and matches of each guess against one secret.
    #[inline(always)]
    fn decode<C: Cpu, const N: usize>(self, cpu: C, offset: usize, secret: &Probe) -> Decoded<C> {
        let strikes = load::<C, N>(cpu, self.planes, offset, &secret.strikes);
        let matches = match self.counting {
            Counting::Multiset | Counting::StrikesOnly => {
                load::<C, N>(cpu, self.planes, offset, &secret.matches)
            }
            Counting::PerGuessSymbol => self.places_held(cpu, offset, secret),
        };
        decode::<C, N>(
            cpu,
            &Scores { strikes: count(cpu, &strikes), matches: count(cpu, &matches) },
        )
    }

    /// For each place, the guesses that have any of the secret's symbols there.
    #[inline(always)]
    fn places_held<C: Cpu, const N: usize>(
        self,
        cpu: C,
        offset: usize,
        secret: &Probe,
    ) -> [C::Word; N] {
        let mut held = [cpu.splat(0); N];
        for (position, &plane) in secret.strikes[..self.length].iter().enumerate() {
            let stands = &self.planes[usize::from(plane) - position..][..self.length];
            for (place, held) in held.iter_mut().enumerate() {
                if let Some(stands) = stands.get(place) {
                    *held = *held | cpu.load(&stands.0, offset);
                }
            }
        }
        held
    }
}

#[inline(always)]
fn count_given<C: Cpu, const N: usize, const SLOTS: usize>(
    cpu: C,
    block: Block<'_>,
    secrets: &[Probe],
    parts: &mut PerGuess<u8>,
    wins: &mut PerGuess<u8>,
) {
    for offset in offsets(cpu) {
        let mut given = [cpu.splat(0); SLOTS];
        for secret in secrets {
            let decoded = block.decode::<C, N>(cpu, offset, secret);
            for (slot, given) in given.iter_mut().enumerate() {
                let wanted = counts_of(slot);
                *given =
                    *given | (decoded[wanted.strikes].strikes & decoded[wanted.matches].matches);
            }
        }
        // A copy, so that the loop above can keep the original in registers.
        let mut given = { given };
        let win = core::mem::replace(&mut given[slot_count(block.length) - 1], cpu.splat(0));
        store_bytes(cpu, count(cpu, &given), &mut parts.0, offset);
        store_bytes(cpu, count(cpu, &[win]), &mut wins.0, offset);
    }
}

#[inline(always)]
fn decode_all<C: Cpu, const N: usize>(
    cpu: C,
    block: Block<'_>,
    secrets: &[Probe],
    decoded: &mut [Scores<Plane>],
) {
    for (index, secret) in secrets.iter().enumerate() {
        for offset in offsets(cpu) {
            for (value, &words) in
                block.decode::<C, N>(cpu, offset, secret)[..=N].iter().enumerate()
            {
                // There is no run for a count above the length, which can be less than `N`.
                if let Some(planes) = decoded.get_mut(value * secrets.len() + index) {
                    planes.store(cpu, words, offset);
                }
            }
        }
    }
}

/// Counts, for each slot, the decoded secrets that give its feedback.
#[inline(always)]
fn size_parts<C: Cpu>(
    cpu: C,
    decoded: &[Scores<Plane>],
    secrets: usize,
    sizes: &mut [PerGuess<u8>],
) {
    for (slot, sizes) in sizes.iter_mut().enumerate() {
        let run = |count: usize| decoded[count * secrets..][..secrets].as_chunks::<8>();
        let (strike_eights, other_strikes) = run(counts_of(slot).strikes);
        let (match_eights, other_matches) = run(counts_of(slot).matches);
        for offset in offsets(cpu) {
            let mut size = [cpu.splat(0); 8];
            for (a, b) in other_strikes.iter().zip(other_matches) {
                add_bit(
                    &mut size[..3],
                    cpu.load(&a.strikes.0, offset) & cpu.load(&b.matches.0, offset),
                );
            }
            for (a, b) in strike_eights.iter().zip(match_eights) {
                let mut giving = [cpu.splat(0); 8];
                for (index, giving) in giving.iter_mut().enumerate() {
                    *giving = cpu.load(&a[index].strikes.0, offset)
                        & cpu.load(&b[index].matches.0, offset);
                }
                add_eight(&mut size, giving);
            }
            store_bytes(cpu, size, &mut sizes.0, offset);
        }
    }
}

#[inline(always)]
fn add_rows(totals: &mut [PerGuess<u32>], more: &[PerGuess<u8>]) {
    for (totals, more) in totals.iter_mut().zip(more) {
        for (total, &more) in totals.0.iter_mut().zip(&more.0) {
            *total += u32::from(more);
        }
    }
}
