//! The second stage: where the chosen symbols go.

use super::counters::Counters;
use super::symbols::Supply;
use super::{Step, pick};
use crate::alphabet::SYMBOLS;
use crate::clue::Clue;
use crate::code::{Code, MAX_LENGTH, Shape, set_bits};
use crate::solve::random::QuickRng;

/// The search after some positions have been filled.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// The mask of the positions that are still empty.
    empty: u64,
    /// For each of those, the mask of the symbols that are allowed there.
    domains: [u64; MAX_LENGTH],
    /// The strikes that each clue still needs.
    needed: Counters,
    /// The mask of the symbols with a required copy that is not placed yet.
    wanted: u64,
    /// How many of the empty positions are left over for fillers.
    room: u8,
}

/// A symbol for a position.
#[derive(Clone, Copy, Default)]
struct Placing {
    position: u8,
    symbol: u8,
    is_required: bool,
}

#[derive(Clone)]
pub(super) struct PlaceSearch {
    shape: Shape,
    /// For each position and symbol, the mask of the clues that it gives a strike.
    strikes: [[u64; SYMBOLS]; MAX_LENGTH],
    /// The strikes of each clue.
    needed: Counters,
    /// What is not placed yet.
    supply: Supply,
    /// Frame `n` has made the first `n` placings.
    frames: [Frame; MAX_LENGTH],
    placings: [Placing; MAX_LENGTH],
    depth: usize,
}

impl PlaceSearch {
    /// A search that has nothing to place yet.
    pub fn new(shape: Shape, clues: &[&Clue]) -> Self {
        let mut strikes = [[0; SYMBOLS]; MAX_LENGTH];
        for (index, clue) in clues.iter().enumerate() {
            for (strikes, &symbol) in strikes.iter_mut().zip(clue.guess.lanes.symbols()) {
                strikes[usize::from(symbol)] |= 1 << index;
            }
        }
        Self {
            shape,
            strikes,
            needed: Counters::of(clues.iter().map(|clue| clue.feedback.strikes())),
            supply: Supply { required: [0; SYMBOLS], fillers: 0 },
            frames: [Frame::default(); MAX_LENGTH],
            placings: [Placing::default(); MAX_LENGTH],
            depth: 0,
        }
    }

    pub fn start(&mut self, supply: Supply) {
        let wanted = supply.required.iter().rfold(0, |mask, &n| mask << 1 | u64::from(n > 0));
        let room = self.shape.length as u8 - supply.required.iter().sum::<u8>();
        let held = if room > 0 { wanted | supply.fillers } else { wanted };
        self.frames[0] = Frame {
            empty: (1 << self.shape.length) - 1,
            domains: core::array::from_fn(|position| held & !self.shape.banned_zero(position)),
            needed: self.needed,
            wanted,
            room,
        };
        self.supply = supply;
        self.depth = 1;
    }

    /// Places one more symbol, or takes the last one back.
    pub fn step(&mut self, clues: &[&Clue], rng: &mut Option<QuickRng>) -> Step<Code> {
        let Some(placed) = self.depth.checked_sub(1) else { return Step::Exhausted };
        let Some(placing) = self.next_placing(clues, placed, rng) else {
            self.depth = placed;
            if let Some(last) = self.placings[..placed].last() {
                self.supply.required[usize::from(last.symbol)] += u8::from(last.is_required);
            }
            return Step::Working;
        };
        let position = usize::from(placing.position);
        let symbol = usize::from(placing.symbol);
        self.placings[placed] = placing;
        // Later choices in this frame must put another symbol at this position.
        self.frames[placed].domains[position] &= !(1 << symbol);

        let mut next = self.frames[placed];
        next.empty &= !(1 << position);
        let Some(needed) = next.needed.minus(Counters::ones(self.strikes[position][symbol])) else {
            return Step::Working;
        };
        if next.empty == 0 {
            return if needed.nonzero() == 0 { Step::Found(self.code()) } else { Step::Working };
        }
        if placing.is_required {
            self.supply.required[symbol] -= 1;
            next.wanted ^= u64::from(self.supply.required[symbol] == 0) << symbol;
        } else {
            next.room -= 1;
        }
        let fillers = if next.room > 0 { self.supply.fillers } else { 0 };
        let used = u64::from(!self.shape.repeats) << symbol;
        next.domains = next.domains.map(|domain| domain & (next.wanted | fillers) & !used);
        self.frames[placed + 1] = Frame { needed, ..next };
        self.depth += 1;
        Step::Working
    }

    /// What to try next, or `None` if the clues can no longer get the strikes that they need.
    fn next_placing(
        &mut self,
        clues: &[&Clue],
        placed: usize,
        rng: &mut Option<QuickRng>,
    ) -> Option<Placing> {
        let frame = &mut self.frames[placed];
        let unmet = frame.needed.nonzero();
        let mut reachable = Counters::default();
        let mut placeable = 0;
        let mut forced = None;
        for position in set_bits(frame.empty) {
            let domain = &mut frame.domains[position];
            let mut reached = 0;
            for symbol in set_bits(*domain) {
                let struck = self.strikes[position][symbol];
                let is_barred = struck & !unmet != 0;
                *domain ^= u64::from(is_barred) << symbol;
                reached |= if is_barred { 0 } else { struck };
            }
            if *domain == 0 {
                return None;
            } else if domain.is_power_of_two() {
                forced = Some(position);
            }
            placeable |= *domain;
            reachable = reachable.plus(Counters::ones(reached));
        }
        let tightest = reachable.minus(frame.needed)?.lowest_of(unmet);
        if frame.wanted & !placeable != 0 {
            return None;
        }

        // Fillers come last, since there are many and none is better than another.
        let fitting = |symbol: &dyn Fn(usize) -> Option<u8>| {
            let fits = |&position: &usize| {
                symbol(position).is_some_and(|s| frame.domains[position] >> s & 1 == 1)
            };
            set_bits(frame.empty).filter(fits).fold(0, |mask, position| mask | 1 << position)
        };
        let (position, symbol) = match (forced, tightest) {
            (None, Some(clue)) => {
                let guessed = clues[clue].guess.lanes.symbols();
                let position = pick(fitting(&|position| guessed.get(position).copied()), rng);
                (position, guessed[position])
            }
            (None, None) if frame.wanted != 0 => {
                let symbol = frame.wanted.trailing_zeros() as u8;
                (pick(fitting(&|_| Some(symbol)), rng), symbol)
            }
            _ => {
                let position = forced.unwrap_or(frame.empty.trailing_zeros() as usize);
                (position, pick(frame.domains[position], rng) as u8)
            }
        };
        Some(Placing {
            position: position as u8,
            symbol,
            is_required: frame.wanted >> symbol & 1 == 1,
        })
    }

    fn code(&self) -> Code {
        let placings = self.placings[..self.shape.length].iter();
        placings
            .fold(Code::EMPTY, |code, placing| code.with(placing.position.into(), placing.symbol))
    }
}
