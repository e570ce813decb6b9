//! Symbols that are interchangeable, and choosing one guess from those that differ only in such
//! symbols.

use crate::alphabet::SYMBOLS;
use crate::candidates::Candidates;
use crate::code::Code;

/// Classes of interchangeable symbols. Swapping two symbols of one class changes neither the set of
/// secrets nor which guesses are legal. So guesses that differ only by such swaps are equally good.
#[derive(Clone)]
pub(crate) struct Interchangeable {
    /// For each symbol, the mask of its class.
    classes: [u64; SYMBOLS],
}

impl Interchangeable {
    /// The symbols of the mask are one class, and every other symbol is a class of its own.
    pub fn new(class: u64) -> Self {
        let mut classes = Self { classes: core::array::from_fn(|symbol| 1 << symbol) };
        classes.join(class);
        classes
    }

    /// Merges classes. The mask must consist of whole classes.
    pub fn join(&mut self, mask: u64) {
        for class in self.classes.iter_mut().filter(|class| **class & mask != 0) {
            *class = mask;
        }
    }

    /// Whether the guess is its own [`lowest`](Self::lowest) renaming.
    #[inline]
    pub fn is_lowest(&self, guess: Code) -> bool {
        let mut seen = 0;
        guess.symbols().all(|symbol| {
            let lower = self.classes[usize::from(symbol)] & ((1 << symbol) - 1);
            seen |= 1 << symbol;
            lower & !seen == 0
        })
    }

    /// Gives each symbol, as it first appears, the lowest name of its class that is still free.
    /// With 4 to 9 in one class, 0198 and 0154 both become 0145.
    pub fn lowest(&self, guess: Code) -> Code {
        let mut names = [None; SYMBOLS];
        let mut taken = 0_u64;
        guess.symbols().map(usize::from).fold(Code::EMPTY, |lowest, symbol| {
            let free = self.classes[symbol] & !taken;
            let name = *names[symbol].get_or_insert(free.trailing_zeros() as u8);
            taken |= 1 << name;
            lowest.push(name)
        })
    }
}

/// The mask of symbols that are known to be interchangeable, in a game that started with these
/// candidates and in which the symbols of the mask `played` have been guessed.
///
/// Symbols that were never played are interchangeable only if the game started with all possible
/// secrets. Only the symbols above the highest played one are returned. That keeps the number of
/// different masks small, and each mask needs its own sweep.
pub(crate) fn unplayed_symbols(start: &Candidates, played: u64) -> u64 {
    let above_played = !((played + 1).next_power_of_two() - 1);
    if start.is_whole_game() {
        start.rules().secret_shape().allowed(0, 0) & above_played
    } else {
        0
    }
}
