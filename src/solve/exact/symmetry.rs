//! The symmetries of a set of secrets, under which only one guess of each kind needs a try.
//!
//! A symmetry reorders the positions and renames the symbols, and takes the set to itself and legal
//! guesses to legal guesses. Each is checked against the set, so none is assumed from how the set
//! came about. To miss one costs only time.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use crate::alphabet::{Alphabet, SYMBOLS};
use crate::code::Code;
use crate::rules::{Rules, Shape};
use crate::solve::progress::{Meter, SolveError};
use crate::space::Codes;

/// How many orders of the positions are tried: all of them, up to a length of 6.
const ORDERS: usize = 720;

/// Position `p` of a code's image has the new name of the symbol at position `sources[p]`.
#[derive(Clone, Copy)]
struct Mapping {
    sources: Code,
    names: [u8; SYMBOLS],
}

impl Mapping {
    fn apply(&self, code: Code) -> Code {
        (0..code.length()).fold(Code::EMPTY, |image, position| {
            image.push(self.names[usize::from(code.symbol(self.sources.symbol(position).into()))])
        })
    }

    fn fixes(&self, set: &[Code], meter: &mut Meter<'_>) -> Result<bool, SolveError> {
        meter.spend(set.len() * Meter::ONE_BY_ONE)?;
        Ok(set.iter().all(|&code| set.binary_search(&self.apply(code)).is_ok()))
    }
}

/// How often each symbol stands in each position of a set. A symmetry keeps these counts.
struct Census {
    symbols: Vec<usize>,
    counts: [[u16; Rules::MAX_LENGTH]; SYMBOLS],
}

impl Census {
    fn of(set: &[Code], guesses: Shape) -> Self {
        let mut counts = [[0; Rules::MAX_LENGTH]; SYMBOLS];
        for code in set {
            (0..guesses.length).for_each(|p| counts[usize::from(code.symbol(p))][p] += 1);
        }
        // A ban on a leading zero sets that symbol and that position apart from all others.
        if !guesses.leading_zero {
            counts[0][0] = u16::MAX;
        }
        Self { symbols: guesses.alphabet.symbols().map(usize::from).collect(), counts }
    }

    /// With the positions in this order, gives each symbol the first free name whose counts fit.
    fn mapping(&self, sources: Code) -> Option<Mapping> {
        let (mut names, mut taken) = ([0; SYMBOLS], 0_u64);
        for &symbol in &self.symbols {
            let mut moved = [0; Rules::MAX_LENGTH];
            for (position, count) in moved[..sources.length()].iter_mut().enumerate() {
                *count = self.counts[symbol][usize::from(sources.symbol(position))];
            }
            let fits = |&&name: &&usize| taken >> name & 1 == 0 && self.counts[name] == moved;
            names[symbol] = *self.symbols.iter().find(fits)? as u8;
            taken |= 1 << names[symbol];
        }
        Some(Mapping { sources, names })
    }
}

pub(super) struct Symmetry {
    /// For each symbol, the mask of those that it can trade places with, itself among them.
    peers: [u64; SYMBOLS],
    /// One symmetry for each order of the positions that has any, the unchanged order first.
    mappings: Vec<Mapping>,
}

impl Symmetry {
    /// The symmetries of a sorted set, when guesses have this shape.
    pub fn of(set: &[Code], guesses: Shape, meter: &mut Meter<'_>) -> Result<Self, SolveError> {
        let census = Census::of(set, guesses);
        let sources = (0..guesses.length as u8).fold(Code::EMPTY, Code::push);
        let same = Mapping { sources, names: array::from_fn(|symbol| symbol as u8) };

        let mut peers = [0; SYMBOLS];
        for (index, &symbol) in census.symbols.iter().enumerate() {
            // It joins the class of the first earlier symbol that it can trade places with.
            peers[symbol] = 1 << symbol;
            for &earlier in &census.symbols[..index] {
                let mut trade = same;
                trade.names.swap(earlier, symbol);
                if census.counts[earlier] == census.counts[symbol] && trade.fixes(set, meter)? {
                    peers[symbol] |= peers[earlier];
                    let class = peers[symbol];
                    Alphabet { mask: class }
                        .symbols()
                        .for_each(|peer| peers[usize::from(peer)] = class);
                    break;
                }
            }
        }

        let alphabet = Alphabet { mask: sources.mask() };
        let orders = Codes::new(Shape { alphabet, repeats: false, leading_zero: true, ..guesses });
        let mut mappings = vec![same];
        for mapping in orders.take(ORDERS).skip(1).filter_map(|order| census.mapping(order)) {
            if mapping.fixes(set, meter)? {
                mappings.push(mapping);
            }
        }
        Ok(Self { peers, mappings })
    }

    /// Whether no known symmetry takes the guess to a lower one. Each kind has such a guess.
    pub fn is_lowest(&self, guess: Code) -> bool {
        self.mappings.iter().all(|mapping| self.lowest_names(mapping.apply(guess)) >= guess)
    }

    /// Gives each symbol, as it first appears, the lowest name among its peers that is still free.
    fn lowest_names(&self, code: Code) -> Code {
        let (mut names, mut taken) = ([u8::MAX; SYMBOLS], 0_u64);
        (0..code.length()).fold(Code::EMPTY, |lowest, position| {
            let symbol = usize::from(code.symbol(position));
            if names[symbol] == u8::MAX {
                names[symbol] = (self.peers[symbol] & !taken).trailing_zeros() as u8;
                taken |= 1 << names[symbol];
            }
            lowest.push(names[symbol])
        })
    }
}
