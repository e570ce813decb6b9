//! Splitting a set of words by the marks of one guess, for any length and any alphabet.
//!
//! Planes need room for each letter of the alphabet, and an alphabet may have thousands. So here a
//! row holds the letter that each word has at one position, and the guess's letters are compared with
//! whole rows:
//!
//! ```text
//! for each different letter of the guess:
//!     copies = how often each secret has it, where the guess has another letter
//!     for each position of the letter in the guess, from the left:
//!         if the secret has it there: a strike, which is one more copy
//!         else if there are more copies than earlier positions with this letter: a ball
//! write each secret's marks as a number in base 3, and count how often each number comes
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::cpu::{Cpu, Level, each_byte, on_cpu};
use super::histogram::add_histogram;
use crate::code::set_bits;
use crate::marks::Marks;

/// How many vectors are worked on together, so that the loops over positions take little of the time.
const VECTORS: usize = 4;
/// The number of words in a block. It is a multiple of the bytes in those vectors.
const BLOCK: usize = 256;
const MARKS_A_BYTE: usize = 5;
/// Up to this length, the numbers are counted in a table with 3<sup>length</sup> entries. Above it,
/// they are sorted.
const LONGEST_COUNTED: usize = 13;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct PerSecret([u8; BLOCK]);

pub(crate) struct WordSweep {
    level: Level,
    length: usize,
    secrets: usize,
    /// For each block and position, the low byte of each secret's letter.
    low: Vec<PerSecret>,
    /// The same for the high byte. It is empty if the alphabet has at most 256 letters.
    high: Vec<PerSecret>,
    /// For each position, the mark of each secret of a block: 0, 1 or 2.
    marks: Vec<PerSecret>,
    /// For each block and each group of five positions, the number of each secret's marks.
    bytes: Vec<PerSecret>,
    /// How often each number came. All are 0 between calls. It is empty if the numbers are sorted.
    counts: Vec<u32>,
    sizes: Vec<u32>,
}

impl WordSweep {
    /// Preparing one guess takes about as long as this many more secrets.
    pub const GUESS_OVERHEAD: usize = 128;

    /// There must be at least one secret. Every letter is below `letters`. If the table of counts would
    /// take more than `most_bytes`, the numbers are sorted, which is slower.
    pub fn new<'a>(
        secrets: impl ExactSizeIterator<Item = &'a [u16]>,
        length: usize,
        letters: usize,
        most_bytes: usize,
    ) -> Self {
        let (count, blocks) = (secrets.len(), secrets.len().div_ceil(BLOCK));
        let rows = |count| vec![PerSecret([0; BLOCK]); count];
        let (mut low, mut high) =
            (rows(blocks * length), rows(blocks * length * usize::from(letters > 256)));
        for (index, secret) in secrets.enumerate() {
            for (row, letter) in (index / BLOCK * length..).zip(secret) {
                low[row].0[index % BLOCK] = letter.to_le_bytes()[0];
                if let Some(high) = high.get_mut(row) {
                    high.0[index % BLOCK] = letter.to_le_bytes()[1];
                }
            }
        }
        let entries = if length <= LONGEST_COUNTED { 3_usize.pow(length as u32) } else { 0 };
        // For a few secrets, a large table would take longer to make than it saves.
        let is_counted =
            (length <= MARKS_A_BYTE || count > 16) && entries * size_of::<u32>() <= most_bytes;
        Self {
            level: Level::best(),
            length,
            secrets: count,
            low,
            high,
            marks: rows(length),
            bytes: rows(blocks * length.div_ceil(MARKS_A_BYTE)),
            counts: vec![0; if is_counted { entries } else { 0 }],
            sizes: vec![0; count],
        }
    }

    /// About how long one pair of words takes. The unit is one pair of five-letter codes.
    pub fn work_of_a_pair(length: usize) -> usize {
        let comparing = length * length / 64;
        comparing
            + if length <= MARKS_A_BYTE {
                1
            } else if length <= LONGEST_COUNTED {
                3
            } else {
                24
            }
    }

    /// The [work](super::Sweep) of one [`split`](Self::split).
    pub fn work_of_a_guess(length: usize, secrets: usize) -> u64 {
        (8 * Self::work_of_a_pair(length) * (secrets + Self::GUESS_OVERHEAD)) as u64
    }

    /// The size of each part into which a guess splits the secrets, in any order. Some parts may be
    /// empty.
    pub fn split(&mut self, guess: &[u16]) -> &[u32] {
        if self.high.is_empty() {
            on_cpu!(self.level, cpu => self.write_bytes::<_, false>(cpu, guess));
        } else {
            on_cpu!(self.level, cpu => self.write_bytes::<_, true>(cpu, guess));
        }
        let count = match self.length.div_ceil(MARKS_A_BYTE) {
            _ if self.counts.is_empty() => self.sort_numbers(),
            1 if self.secrets > BLOCK => self.count_bytes(),
            1 => self.count_numbers::<1>(),
            2 => self.count_numbers::<2>(),
            _ => self.count_numbers::<3>(),
        };
        &self.sizes[..count]
    }

    #[inline(always)]
    fn write_bytes<C: Cpu, const IS_WIDE: bool>(&mut self, cpu: C, guess: &[u16]) {
        // For the first position of each letter, the mask of all its positions.
        let mut places = [0_u64; Marks::MAX_LENGTH];
        for (position, letter) in guess.iter().enumerate() {
            places[guess.iter().position(|other| other == letter).unwrap_or(0)] |= 1 << position;
        }
        let (length, groups) = (self.length, self.length.div_ceil(MARKS_A_BYTE));
        for start in (0..self.secrets).step_by(VECTORS * C::WIDTH) {
            let (block, offset) = (start / BLOCK, start % BLOCK);
            let low = &self.low[block * length..][..length];
            let high = if IS_WIDE { &self.high[block * length..][..length] } else { low };
            let slice = Slice::<C, IS_WIDE> { cpu, low, high, offset };
            for (&letter, &places) in guess.iter().zip(&places).filter(|&(_, &places)| places != 0)
            {
                slice.mark(letter, places, &mut self.marks);
            }
            for (marks, bytes) in
                self.marks.chunks(MARKS_A_BYTE).zip(&mut self.bytes[block * groups..])
            {
                let mut numbers = [cpu.splat(0); VECTORS];
                for marks in marks {
                    for (number, mark) in numbers.iter_mut().zip(slice.load(marks)) {
                        *number = *number + *number + *number + mark;
                    }
                }
                slice.store(numbers, bytes);
            }
        }
    }

    /// Fills `sizes`, and returns how many there are. So do the next two functions.
    fn count_bytes(&mut self) -> usize {
        let rows = (0..self.secrets).step_by(BLOCK).zip(&self.bytes);
        let sizes = &mut self.sizes[..self.counts.len()];
        sizes.fill(0);
        add_histogram(rows.map(|(start, row)| &row.0[..BLOCK.min(self.secrets - start)]), sizes);
        sizes.len()
    }

    /// The table is too large for the fastest cache. No step of these loops depends on what an earlier
    /// step read from it, so the processor can wait for many reads at once.
    fn count_numbers<const GROUPS: usize>(&mut self) -> usize {
        let (counts, sizes) = (&mut self.counts[..], &mut self.sizes[..self.secrets]);
        // Until the last loop, `sizes` holds the number of each secret.
        for (numbers, bytes) in sizes.chunks_mut(BLOCK).zip(self.bytes.as_chunks::<GROUPS>().0) {
            for (number, index) in numbers.iter_mut().zip(0..BLOCK) {
                // The last group may have fewer marks, so it goes highest.
                *number = bytes.iter().rfold(0, |sum, row| sum * 243 + u32::from(row.0[index]));
            }
        }
        for &number in &*sizes {
            counts[number as usize] += 1;
        }
        for size in sizes {
            *size = mem::take(&mut counts[*size as usize]);
        }
        self.secrets
    }

    fn sort_numbers(&mut self) -> usize {
        let groups = self.length.div_ceil(MARKS_A_BYTE);
        let number = |index: usize| {
            let bytes = &self.bytes[index / BLOCK * groups..][..groups];
            bytes.iter().fold(0, |number, row| number << 8 | u128::from(row.0[index % BLOCK]))
        };
        let mut numbers: Vec<_> = (0..self.secrets).map(number).collect();
        numbers.sort_unstable();
        let parts = numbers.chunk_by(u128::eq).zip(&mut self.sizes);
        parts.map(|(part, size)| *size = part.len() as u32).count()
    }
}

/// As many secrets of a block as fit in [`VECTORS`] vectors.
#[derive(Clone, Copy)]
struct Slice<'a, C, const IS_WIDE: bool> {
    cpu: C,
    low: &'a [PerSecret],
    high: &'a [PerSecret],
    offset: usize,
}

impl<C: Cpu, const IS_WIDE: bool> Slice<'_, C, IS_WIDE> {
    /// Writes the marks of one letter of the guess, which has it at the positions of a mask.
    #[inline(always)]
    fn mark(self, letter: u16, places: u64, marks: &mut [PerSecret]) {
        let (cpu, zeros) = (self.cpu, [self.cpu.splat(0); VECTORS]);
        let mut copies = zeros;
        for position in set_bits(!places & (u64::MAX >> (64 - marks.len()))) {
            copies = self.count(copies, letter, position);
        }
        for (needed, position) in (1..).zip(set_bits(places)) {
            let needed = cpu.splat(each_byte(needed));
            let mut marked = self.count(zeros, letter, position);
            for (mark, copies) in marked.iter_mut().zip(&mut copies) {
                let (strike, zero) = (*mark, cpu.splat(0));
                let is_left = cpu.count_equal(zero, cpu.min_bytes(*copies, needed), needed);
                (*mark, *copies) = (strike + (strike | is_left), *copies + strike);
            }
            self.store(marked, &mut marks[position]);
        }
    }

    /// Adds 1 for each secret that has the letter at this position.
    #[inline(always)]
    fn count(
        self,
        mut totals: [C::Word; VECTORS],
        letter: u16,
        position: usize,
    ) -> [C::Word; VECTORS] {
        let (cpu, [low, high]) = (self.cpu, letter.to_le_bytes());
        let (low, high) = (cpu.splat(each_byte(low)), cpu.splat(each_byte(high)));
        let (lows, highs) = (self.load(&self.low[position]), self.load(&self.high[position]));
        for (index, total) in totals.iter_mut().enumerate() {
            *total = if IS_WIDE {
                cpu.count_equal(*total, (lows[index] ^ low) | (highs[index] ^ high), cpu.splat(0))
            } else {
                cpu.count_equal(*total, lows[index], low)
            };
        }
        totals
    }

    #[inline(always)]
    fn load(self, row: &PerSecret) -> [C::Word; VECTORS] {
        let (bytes, mut words) =
            (&row.0[self.offset..][..VECTORS * C::WIDTH], [self.cpu.splat(0); VECTORS]);
        for (index, word) in words.iter_mut().enumerate() {
            *word = self.cpu.load(bytes, index * C::WIDTH);
        }
        words
    }

    #[inline(always)]
    fn store(self, words: [C::Word; VECTORS], row: &mut PerSecret) {
        let bytes = &mut row.0[self.offset..][..VECTORS * C::WIDTH];
        for (index, word) in words.into_iter().enumerate() {
            self.cpu.store(word, bytes, index * C::WIDTH);
        }
    }
}
