//! Guesses that must cost the same as one that was tried, because a symmetry swaps them.
//!
//! A symmetry is a renaming that takes the set to itself and legal guesses to legal guesses. The
//! colours only suggest one; each is checked against the set. Missing a symmetry only costs time.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::canonical::{Colouring, Freedom, Labelling, Renaming, Set};
use crate::alphabet::{Alphabet, SYMBOLS};
use crate::code::Code;
use crate::solve::common::{Interchangeable, Meter, SolveError};

/// The symmetries of one set, and the guesses that they have ruled out so far.
pub(super) struct EquivalentGuesses {
    /// The symmetries that only swap symbols.
    interchangeable: Interchangeable,
    /// Symmetries that move positions. Chains of these give the rest.
    generators: Vec<Renaming>,
    /// The guesses that were tried and their equivalents, each under its lowest names.
    covered: BTreeSet<Code>,
}

impl EquivalentGuesses {
    pub fn of(set: &Set, freedom: Freedom, meter: &mut Meter<'_>) -> Result<Self, SolveError> {
        let colouring = Colouring::new(&set.codes, freedom);
        let absent = Alphabet::radix(SYMBOLS as u8).mask >> set.symbols << set.symbols;
        let interchangeable = Interchangeable::new(absent);
        let mut equivalents =
            Self { interchangeable, generators: Vec::new(), covered: BTreeSet::new() };
        equivalents.find_swaps(
            set,
            &colouring,
            usize::from(freedom == Freedom::ZeroPinned),
            meter,
        )?;
        equivalents.find_generators(set, colouring, 0, meter)?;
        Ok(equivalents)
    }

    /// Whether a guess still needs to be tried. If it does, its equivalents are marked as covered.
    ///
    /// It refuses a guess that has a lower renaming, so the caller must offer that one too.
    pub fn is_new(&mut self, guess: Code, meter: &mut Meter<'_>) -> Result<bool, SolveError> {
        meter.handle(1)?;
        if !self.interchangeable.is_lowest(guess) {
            return Ok(false);
        } else if self.generators.is_empty() {
            return Ok(true);
        } else if !self.covered.insert(guess) {
            return Ok(false);
        }
        let mut unvisited = vec![guess];
        while let Some(equivalent) = unvisited.pop() {
            meter.handle(self.generators.len())?;
            for generator in &self.generators {
                let image = self.interchangeable.lowest(generator.apply(equivalent));
                if self.covered.insert(image) {
                    unvisited.push(image);
                }
            }
        }
        Ok(true)
    }

    /// Puts each symbol from `first` on into the class of the lowest symbol that it can be swapped
    /// with.
    fn find_swaps(
        &mut self,
        set: &Set,
        colouring: &Colouring<'_>,
        first: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        let mut placed = 0_u64;
        for lowest in first..set.symbols {
            if placed >> lowest & 1 == 1 {
                continue;
            }
            let mut class = 1_u64 << lowest;
            for other in lowest + 1..set.symbols {
                if colouring.colour_of(other) == colouring.colour_of(lowest) {
                    meter.handle(set.codes.len())?;
                    let mut swap = Renaming::identity();
                    swap.names.swap(lowest, other);
                    class |= u64::from(set.is_fixed_by(&swap)) << other;
                }
            }
            if !class.is_power_of_two() {
                self.interchangeable.join(class);
            }
            placed |= class;
        }
        Ok(())
    }

    /// Settles the colouring, and at each tie also tries the positions that it did not choose. Two
    /// labellings that give the same set differ by a symmetry.
    fn find_generators(
        &mut self,
        set: &Set,
        colouring: Colouring<'_>,
        depth: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Labelling, SolveError> {
        let length = set.codes[0].length();
        let tied = colouring.tied_positions();
        if tied == 0 || depth == length {
            return Ok(colouring.settle());
        }
        let singled_out = |position| {
            let mut colouring = colouring.clone();
            colouring.single_out(position);
            colouring
        };
        let first = tied.trailing_zeros() as usize;
        let labelling = self.find_generators(set, singled_out(first), depth + 1, meter)?;
        let backward = labelling.backward(Alphabet::radix(SYMBOLS as u8));
        for other in first + 1..length {
            if (tied & !self.orbit_of(first)) >> other & 1 == 1 {
                meter.handle(set.codes.len() * length)?;
                let mut renaming = singled_out(other).settle().forward().then(&backward);
                renaming.names[set.symbols..]
                    .copy_from_slice(&Renaming::identity().names[set.symbols..]);
                if set.is_fixed_by(&renaming) {
                    self.generators.push(renaming);
                }
            }
        }
        Ok(labelling)
    }

    /// The mask of the positions that the generators can take a position to.
    fn orbit_of(&self, position: usize) -> u16 {
        let mut orbit = 1 << position;
        loop {
            let before = orbit;
            for generator in &self.generators {
                for (position, &source) in generator.sources.iter().enumerate() {
                    orbit |= (orbit >> source & 1) << position;
                }
            }
            if orbit == before {
                return orbit;
            }
        }
    }
}

#[cfg(test)]
#[path = "../../../../tests/internal/equivalent_guesses.rs"]
mod tests;
