//! The first stage: which symbols give the clues their matches.

use super::counters::Counters;
use super::{Step, pick};
use crate::alphabet::SYMBOLS;
use crate::clue::Clue;
use crate::code::{MAX_LENGTH, Shape, set_bits};
use crate::rules::{Counting, Rules};
use crate::solve::random::QuickRng;

/// The symbols to be placed.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    /// How many copies of each symbol give the clues their matches.
    pub required: [u8; SYMBOLS],
    /// The mask of the symbols of which a further copy matches nothing, and so may fill any place.
    pub fillers: u64,
}

/// The search after some copies have been taken.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// The mask of the symbols of which a further copy may be taken.
    open: u64,
    /// The matches that each clue still needs.
    needed: Counters,
    /// The copy that led here, and the matches that it gave.
    symbol: u8,
    gain: Counters,
}

#[derive(Clone)]
pub(super) struct SymbolSearch {
    shape: Shape,
    counting: Counting,
    /// For each symbol, the matches that further copies can still give each clue.
    spare: [Counters; SYMBOLS],
    taken: [u8; SYMBOLS],
    /// Frame `n` has taken `n` copies.
    frames: [Frame; MAX_LENGTH + 1],
    depth: usize,
}

impl SymbolSearch {
    pub fn new(rules: Rules, clues: &[&Clue]) -> Self {
        let shape = rules.secret_shape();
        let counting = rules.counting();
        let mut spare = [Counters::default(); SYMBOLS];
        // Without balls, the clues say nothing about this stage, so every symbol is a filler.
        let (counted, is_possible) = match counting {
            Counting::Multiset | Counting::PerGuessSymbol => (clues, true),
            Counting::StrikesOnly => (&[][..], clues.iter().all(|clue| clue.feedback.balls() == 0)),
        };
        for (index, clue) in counted.iter().enumerate() {
            for symbol in clue.guess.symbols() {
                let spare = &mut spare[usize::from(symbol)];
                let is_single = counting == Counting::Multiset && !shape.repeats;
                let new = if is_single { !spare.nonzero() } else { u64::MAX };
                *spare = spare.plus(Counters::ones(1 << index & new));
            }
        }
        let mut frames = [Frame::default(); MAX_LENGTH + 1];
        frames[0].open = shape.alphabet.mask;
        frames[0].needed = Counters::of(counted.iter().map(|clue| clue.feedback.matches()));
        Self { shape, counting, spare, taken: [0; SYMBOLS], frames, depth: is_possible.into() }
    }

    /// Takes one more copy of some symbol, or gives the last one back.
    pub fn step(&mut self, clues: &[&Clue], rng: &mut Option<QuickRng>) -> Step<Supply> {
        let Some(copies) = self.depth.checked_sub(1) else { return Step::Exhausted };
        match self.choices(clues, copies) {
            Some(fillers) if self.frames[copies].needed.nonzero() == 0 => {
                let supply = Supply { required: self.taken, fillers };
                self.give_back();
                return Step::Found(supply);
            }
            Some(choices) if copies < self.shape.length => self.take(copies, pick(choices, rng)),
            Some(_) | None => self.give_back(),
        }
        Step::Working
    }

    /// The mask of the symbols to try next, or of the fillers once no clue needs a match. `None` if
    /// the clues can no longer get the matches that they need.
    fn choices(&mut self, clues: &[&Clue], copies: usize) -> Option<u64> {
        let frame = &mut self.frames[copies];
        let unmet = frame.needed.nonzero();
        let mut reachable = Counters::default();
        for symbol in set_bits(frame.open) {
            let matched = self.spare[symbol].nonzero();
            if matched & !unmet != 0 {
                frame.open &= !(1 << symbol);
            } else if matched != 0 {
                reachable = reachable.plus(self.spare[symbol]);
            }
        }
        let room = self.shape.length - copies;
        let most_copies =
            frame.open.count_ones() as usize * if self.shape.repeats { room } else { 1 };
        if most_copies < room {
            return None;
        } else if self.counting == Counting::Multiset {
            // A copy gives a clue at most one match.
            Counters::all(room).minus(frame.needed)?;
        }
        let Some(tightest) = reachable.minus(frame.needed)?.lowest_of(unmet) else {
            return Some(frame.open);
        };
        let guessed = clues[tightest].guess.lanes.symbols().iter().map(|&s| usize::from(s));
        let helping = guessed.filter(|&symbol| self.spare[symbol].nonzero() >> tightest & 1 == 1);
        Some(helping.fold(0, |mask, symbol| mask | 1 << symbol) & frame.open)
    }

    /// Continues with one more copy of a symbol. Later choices in this frame take no more copies of
    /// it.
    fn take(&mut self, copies: usize, symbol: usize) {
        let frame = &mut self.frames[copies];
        let open = if self.shape.repeats { frame.open } else { frame.open & !(1 << symbol) };
        frame.open &= !(1 << symbol);
        let spare = self.spare[symbol];
        let gain = match self.counting {
            Counting::Multiset | Counting::StrikesOnly => Counters::ones(spare.nonzero()),
            Counting::PerGuessSymbol => spare,
        };
        if let (Some(needed), Some(spare)) = (frame.needed.minus(gain), spare.minus(gain)) {
            self.frames[copies + 1] = Frame { open, needed, symbol: symbol as u8, gain };
            self.spare[symbol] = spare;
            self.taken[symbol] += 1;
            self.depth += 1;
        }
    }

    fn give_back(&mut self) {
        self.depth -= 1;
        if self.depth > 0 {
            let Frame { symbol, gain, .. } = self.frames[self.depth];
            let symbol = usize::from(symbol);
            self.spare[symbol] = self.spare[symbol].plus(gain);
            self.taken[symbol] -= 1;
        }
    }
}
