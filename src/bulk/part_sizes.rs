//! How each guess of a batch splits a set of secrets, and sums over its parts.

use core::ops::{Add, Sub};

use super::cpu::{Level, on_cpu};
use super::planes::BLOCK;
use crate::code::Code;

/// A number for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct PerGuess<T>(pub [T; BLOCK]);

/// The size of a part: a byte if the set is small enough, because four times as many bytes fit in a
/// vector.
trait Size: Copy + Default + Ord + Add<Output = Self> + Sub<Output = Self> + Into<u32> {}
impl Size for u8 {}
impl Size for u32 {}

/// A row for each slot, so the win is last. Ignore the numbers after the last guess.
#[derive(Clone, Copy)]
pub(super) enum Rows<'a> {
    Small(&'a [PerGuess<u8>]),
    Large(&'a [PerGuess<u32>]),
}

/// The size of each part of each guess of a block.
#[derive(Clone, Copy)]
pub(crate) struct BlockSizes<'a> {
    pub(super) level: Level,
    pub(super) rows: Rows<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Batch<'a> {
    Block(BlockSizes<'a>),
    /// The size of the win, and then of each other part that is not empty.
    OneGuess(&'a [u32]),
}

/// The size of each part of each guess of a batch, from [`Sweep::split`](super::Sweep::split).
#[derive(Clone, Copy)]
pub(crate) struct PartSizes<'a> {
    pub guesses: &'a [Code],
    pub secrets: u32,
    pub batch: Batch<'a>,
    pub work: u64,
}

/// A penalty for each guess of a batch.
pub(crate) struct Penalties(pub [u64; BLOCK]);

impl Penalties {
    pub const ZERO: Self = Self([0; BLOCK]);
}

/// How good a guess is. The lowest is best, so among equal penalties a guess that can win is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub penalty: u64,
    pub cannot_win: bool,
}

impl Rank {
    /// One number with the same order, which vector code can compare.
    #[inline(always)]
    pub fn packed(self) -> u64 {
        self.penalty << 1 | u64::from(self.cannot_win)
    }
}

/// Runs a kernel with `$rows` as a slice of whichever [`Size`] a block has.
macro_rules! on_rows {
    ($block:expr, $rows:ident => $body:expr) => {
        match $block.rows {
            Rows::Small($rows) => on_cpu!($block.level, _ => $body),
            Rows::Large($rows) => on_cpu!($block.level, _ => $body),
        }
    };
}

impl BlockSizes<'_> {
    /// The size of each guess's largest part.
    pub fn largest(self, Penalties(penalties): &mut Penalties) {
        on_rows!(self, rows => widen(&fold(rows, Default::default(), Ord::max), 0, penalties));
    }

    /// The number of secrets minus the number of parts, for each guess.
    pub fn repeats(self, secrets: u32, Penalties(penalties): &mut Penalties) {
        on_rows!(self,
            rows => widen(&count_empty(rows), secrets.wrapping_sub(rows.len() as u32), penalties));
    }

    /// The sum of the squares of each guess's sizes.
    pub fn sum_of_squares(self, Penalties(penalties): &mut Penalties) {
        let square = |size: u32| u64::from(size) * u64::from(size);
        on_rows!(self, rows => *penalties = fold(rows, 0, |sum, size| sum + square(Into::into(size))).0);
    }

    /// The sum of a term over each guess's sizes. Sizes that fit in a byte are looked up in
    /// `small`.
    pub fn sum_of(
        self,
        small: &[u64; 256],
        mut large: impl FnMut(u32) -> u64,
        penalties: &mut Penalties,
    ) {
        match self.rows {
            Rows::Small(rows) => {
                // Eight sums at a time stay in registers.
                for (index, penalties) in penalties.0.as_chunks_mut::<8>().0.iter_mut().enumerate()
                {
                    let mut sums = [0; 8];
                    for row in rows {
                        for (sum, &size) in sums.iter_mut().zip(&row.0.as_chunks::<8>().0[index]) {
                            *sum += small[usize::from(size)];
                        }
                    }
                    *penalties = sums;
                }
            }
            Rows::Large(rows) => penalties.0 = fold(rows, 0, |sum, size| sum + large(size)).0,
        }
    }
}

impl<'a> PartSizes<'a> {
    /// The best rank by these penalties, which it overwrites, and the guesses that have that rank.
    pub fn best(self, penalties: &'a mut Penalties) -> (Rank, impl Iterator<Item = Code>) {
        let ranks = &mut penalties.0[..self.guesses.len()];
        let least = match self.batch {
            Batch::Block(block) => {
                on_rows!(block, rows => pack_ranks(&rows[rows.len() - 1].0, ranks))
            }
            Batch::OneGuess(parts) => pack_ranks(parts, ranks),
        };
        let best = self.guesses.iter().zip(ranks).filter(move |(_, rank)| **rank == least);
        (Rank { penalty: least >> 1, cannot_win: least & 1 == 1 }, best.map(|(&guess, _)| guess))
    }

    /// Whether the guess at this index of the batch is one of the secrets.
    #[inline]
    pub fn can_win(self, guess: usize) -> bool {
        match self.batch {
            Batch::Block(block) => match block.rows {
                Rows::Small(rows) => rows[rows.len() - 1].0[guess] > 0,
                Rows::Large(rows) => rows[rows.len() - 1].0[guess] > 0,
            },
            Batch::OneGuess(parts) => parts[0] > 0,
        }
    }

    /// The largest number of parts that any of the guesses has, not counting the win.
    pub fn most_parts(self) -> u16 {
        match self.batch {
            Batch::Block(block) => {
                on_rows!(block, rows => most_parts(&rows[..rows.len() - 1], self.guesses.len()).into())
            }
            Batch::OneGuess(parts) => parts.len() as u16 - 1,
        }
    }

    /// The smallest size that the largest part of any of the guesses has.
    pub fn least_largest_part(self) -> u32 {
        match self.batch {
            Batch::Block(block) => {
                let mut sizes = Penalties::ZERO;
                block.largest(&mut sizes);
                sizes.0[..self.guesses.len()].iter().copied().fold(u64::MAX, u64::min) as u32
            }
            Batch::OneGuess(parts) => parts.iter().copied().fold(0, u32::max),
        }
    }

    /// For each guess and each of its parts except the win, adds to the guess's total how far the
    /// size of the part exceeds `kept`. The set must be larger than `kept`.
    pub fn add_excess(self, kept: u32, totals: &mut [u32]) {
        match self.batch {
            Batch::Block(block) => {
                on_rows!(block, rows => add_excess(&rows[..rows.len() - 1], kept, totals));
            }
            Batch::OneGuess(parts) => {
                totals[0] += parts[1..].iter().map(|size| size.saturating_sub(kept)).sum::<u32>();
            }
        }
    }
}

/// Folds the rows guess by guess, in a form that the compiler turns into vector code.
#[inline(always)]
fn fold<T: Size, A: Copy>(
    rows: &[PerGuess<T>],
    start: A,
    mut step: impl FnMut(A, T) -> A,
) -> PerGuess<A> {
    let mut totals = PerGuess([start; BLOCK]);
    for row in rows {
        for (total, &size) in totals.0.iter_mut().zip(&row.0) {
            *total = step(*total, size);
        }
    }
    totals
}

#[inline(always)]
fn widen<T: Size>(row: &PerGuess<T>, offset: u32, penalties: &mut [u64; BLOCK]) {
    for (penalty, &size) in penalties.iter_mut().zip(&row.0) {
        *penalty = size.into().wrapping_add(offset).into();
    }
}

#[inline(always)]
fn count_empty<T: Size>(rows: &[PerGuess<T>]) -> PerGuess<u8> {
    fold(rows, 0, |empty, size| empty + u8::from(size == T::default()))
}

#[inline(always)]
fn pack_ranks<T: Size>(wins: &[T], penalties: &mut [u64]) -> u64 {
    let mut least = u64::MAX;
    for (penalty, &wins) in penalties.iter_mut().zip(wins) {
        *penalty = Rank { penalty: *penalty, cannot_win: wins == T::default() }.packed();
        least = least.min(*penalty);
    }
    least
}

#[inline(always)]
fn most_parts<T: Size>(rows: &[PerGuess<T>], count: usize) -> u8 {
    let mut fewest_empty = u8::MAX;
    for &empty in &count_empty(rows).0[..count] {
        fewest_empty = fewest_empty.min(empty);
    }
    rows.len() as u8 - fewest_empty
}

#[inline(always)]
fn add_excess<T: Size + TryFrom<u32>>(rows: &[PerGuess<T>], kept: u32, totals: &mut [u32]) {
    let kept = T::try_from(kept).unwrap_or_default();
    let excess = fold(rows, T::default(), |sum, size| sum + (size.max(kept) - kept));
    for (total, &excess) in totals.iter_mut().zip(&excess.0) {
        *total += excess.into();
    }
}
