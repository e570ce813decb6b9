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
    #[inline]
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
mod tests {
    use super::*;
    use crate::solve::plan::exact::canonical::tests::parts;
    use crate::{Guess, Rules};

    fn equivalents_of(codes: &[Code]) -> EquivalentGuesses {
        let set = Set::of(codes, Freedom::Full);
        EquivalentGuesses::of(&set, Freedom::Full, &mut Meter::unwatched()).unwrap()
    }

    fn count_new(mut equivalents: EquivalentGuesses, rules: &str) -> usize {
        let guesses = Guess::all(rules.parse::<Rules>().unwrap());
        guesses
            .filter(|guess| equivalents.is_new(guess.code(), &mut Meter::unwatched()).unwrap())
            .count()
    }

    #[test]
    fn a_whole_game_has_an_opening_for_each_way_to_add_up_to_its_length() {
        for (rules, openings) in [
            ("4 of 0-5, repeats anywhere", 5),
            ("5 of 0-4, repeats anywhere", 7),
            ("8 of 0-1, repeats anywhere", 5),
            ("5 of 0-5", 1),
        ] {
            let game = parts(rules, &[]).remove(0);
            let equivalents = equivalents_of(&game);
            // That many swaps give every order of the positions.
            assert_eq!(equivalents.generators.len(), game[0].length() - 1, "{rules}");
            assert_eq!(count_new(equivalents, rules), openings, "{rules}");
        }
    }

    #[test]
    fn a_symmetry_that_moves_positions_and_symbols_together_is_found() {
        // The secrets are the permutations of five symbols. After the guess 01234, second guesses
        // differ only in the lengths of their cycles, and there are 7 ways to add up to 5.
        let rules = "5 of 0-4";
        // The 45 secrets with one strike have each symbol equally often in each place, so colours
        // cannot find their symmetries.
        for part in parts(rules, &["01234"]).into_iter().filter(|part| part.len() != 45) {
            assert_eq!(count_new(equivalents_of(&part), rules), 7, "{} secrets", part.len());
        }
    }

    #[test]
    fn symbols_that_no_secret_holds_are_interchangeable() {
        // With 0, 1 and 2 alike, and 3, 4 and 5 alike: 00, 01, 03, 33 and 34.
        let part = parts("2 of 0-2, repeats anywhere", &[]).remove(0);
        assert_eq!(count_new(equivalents_of(&part), "2 of 0-5, repeats anywhere"), 5);
    }
}
