//! Which guesses of a list a hard mode still accepts.
//!
//! Under a hard mode, the cost of a set depends on the guesses that may still be played. So each
//! set carries a [`Restriction`], which is part of its key in the table.

use alloc::vec;
use alloc::vec::Vec;

use crate::alphabet::SYMBOLS;
use crate::code::{Code, set_bits};
use crate::rules::Rules;
use crate::solve::common::{Accepted, KeptMarks, Meter, SolveError};

/// The listed guesses that a set may play. It may always play its own secrets too.
#[derive(Clone)]
pub(super) enum Restriction {
    None,
    /// Those that keep some marks. They are listed only when they are needed.
    Keeping(KeptMarks),
    /// Those that are consistent with some clues, and their indices in the list. Different clues
    /// often accept the same guesses, so only the indices go into a key.
    Consistent(Accepted, Vec<u32>),
}

impl Restriction {
    /// Starts a key. Two restrictions of one search with the same words accept the same guesses,
    /// and the words show where they end.
    pub fn write_key(&self, words: &mut Vec<u64>) {
        match self {
            Self::None => {}
            Self::Keeping(kept) => words.extend(kept.to_words()),
            Self::Consistent(_, indices) => {
                // A bit set, in which each word has 48 bits and the number of its run.
                for run in indices.chunk_by(|a, b| a / 48 == b / 48) {
                    let number = u64::from(run[0] / 48) << 48;
                    words.push(run.iter().fold(number, |word, index| word | 1 << (index % 48)));
                }
                words.push(0);
            }
        }
    }

    /// What the hard mode accepts.
    pub fn accepted(&self) -> Accepted {
        match self {
            Self::None => Accepted::All,
            Self::Keeping(kept) => Accepted::KeepMarks(*kept),
            Self::Consistent(accepted, _) => accepted.clone(),
        }
    }
}

/// A bit for each guess of the list. It is empty if no bit is set.
type Bits = Vec<u64>;

/// An index of a list of guesses by their symbols.
pub(super) struct HardList {
    rules: Rules,
    guesses: Vec<Code>,
    /// For each position and symbol, the guesses that have the symbol there.
    in_place: Vec<[Bits; SYMBOLS]>,
    /// For each number from 0 and each symbol, the guesses that have more copies of it than that.
    copies: Vec<[Bits; SYMBOLS]>,
}

impl HardList {
    pub fn new(rules: Rules, guesses: &[Code], meter: &mut Meter<'_>) -> Result<Self, SolveError> {
        let mut in_place = vec![[const { Bits::new() }; SYMBOLS]; rules.length()];
        let mut copies = in_place.clone();
        for (index, guess) in guesses.iter().enumerate() {
            meter.handle(1)?;
            let mut earlier = [0; SYMBOLS];
            for (position, symbol) in guess.symbols().map(usize::from).enumerate() {
                for bits in [&mut in_place[position][symbol], &mut copies[earlier[symbol]][symbol]]
                {
                    bits.resize(guesses.len().div_ceil(64), 0);
                    bits[index / 64] |= 1 << (index % 64);
                }
                earlier[symbol] += 1;
            }
        }
        Ok(Self { rules, guesses: guesses.to_vec(), in_place, copies })
    }

    /// The restriction to what is `accepted`, which must be at least as strict as `before`.
    pub fn restrict(
        &self,
        before: &Restriction,
        accepted: Accepted,
        meter: &mut Meter<'_>,
    ) -> Result<Restriction, SolveError> {
        let indices = match (&accepted, before) {
            (Accepted::All, _) => return Ok(Restriction::None),
            (&Accepted::KeepMarks(kept), _) => return Ok(Restriction::Keeping(kept)),
            (_, Restriction::Consistent(_, indices)) if indices.len() < self.guesses.len() / 16 => {
                indices.clone()
            }
            (&Accepted::ConsistentMarks(kept, _), _) => self.keeping(kept),
            (Accepted::Consistent(_), Restriction::Consistent(_, indices)) => indices.clone(),
            (Accepted::Consistent(_), _) => self.keeping(KeptMarks::NONE),
        };
        let mut consistent = Vec::new();
        for index in indices {
            meter.handle(1)?;
            if accepted.contains(self.rules, self.guesses[index as usize]) {
                consistent.push(index);
            }
        }
        Ok(Restriction::Consistent(accepted, consistent))
    }

    /// The indices of the guesses that may be played, ascending. `None` if all of them may.
    pub fn indices(&self, restriction: &Restriction) -> Option<Vec<u32>> {
        match restriction {
            Restriction::None | Restriction::Keeping(KeptMarks::NONE) => None,
            Restriction::Keeping(kept) => Some(self.keeping(*kept)),
            Restriction::Consistent(_, indices) => Some(indices.clone()),
        }
    }

    fn keeping(&self, kept: KeptMarks) -> Vec<u32> {
        let mut needed = [0; SYMBOLS];
        kept.symbols().for_each(|symbol| needed[usize::from(symbol)] += 1);
        let copies = kept.symbols().map(usize::from).map(|it| &self.copies[needed[it] - 1][it]);
        let strikes = (0..).zip(&self.in_place).filter_map(|(position, by_symbol)| {
            kept.strike_at(position).map(|symbol| &by_symbol[usize::from(symbol)])
        });
        let mut sets = strikes.chain(copies);
        let Some(mut common) = sets.next().cloned() else {
            return (0..self.guesses.len() as u32).collect();
        };
        for bits in sets {
            common.truncate(bits.len());
            common.iter_mut().zip(bits).for_each(|(common, word)| *common &= word);
        }
        let count: u32 = common.iter().map(|word| word.count_ones()).sum();
        let mut indices = Vec::with_capacity(count as usize);
        for (start, word) in (0..).step_by(64).zip(common) {
            indices.extend(set_bits(word).map(|bit| start + bit as u32));
        }
        indices
    }
}

#[cfg(test)]
#[path = "../../../../tests/internal/hard_list.rs"]
mod tests;
