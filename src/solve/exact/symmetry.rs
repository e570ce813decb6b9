//! The symmetries of a set of secrets, under which only one guess of each kind needs a try.
//!
//! A symmetry reorders the positions and renames the symbols, and takes the set to itself and legal
//! guesses to legal guesses. Each is checked against the set, so none is assumed from how the set
//! came about. To miss one costs only time.

use alloc::vec::Vec;
use core::array;

use crate::alphabet::{Alphabet, SYMBOLS};
use crate::code::Code;
use crate::rules::{Repeats, Rules, Shape};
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

    fn fixes(&self, set: &[Code]) -> bool {
        set.iter().all(|&code| set.binary_search(&self.apply(code)).is_ok())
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
    pub fn of(set: &[Code], guesses: Shape) -> Self {
        let length = guesses.length;
        // How often each symbol stands in each position. A symmetry keeps these counts.
        let mut counts = [[0_u16; Rules::MAX_LENGTH]; SYMBOLS];
        for code in set {
            (0..length).for_each(|p| counts[usize::from(code.symbol(p))][p] += 1);
        }
        // A ban on a leading zero sets that symbol and that position apart from all others.
        if !guesses.leading_zero {
            counts[0][0] = u16::MAX;
        }
        let symbols: Vec<usize> = guesses.alphabet.symbols().map(usize::from).collect();
        let positions = Rules::new(length, Alphabet { mask: (1 << length) - 1 }, Repeats::Never);
        let mut orders = Codes::new(positions.guess_shape()).take(ORDERS).peekable();
        let same = Mapping {
            sources: *orders.peek().unwrap_or(&Code::EMPTY),
            names: array::from_fn(|s| s as u8),
        };

        let mut peers: [u64; SYMBOLS] = array::from_fn(|symbol| 1 << symbol);
        for (index, &a) in symbols.iter().enumerate() {
            if peers[a] != 1 << a {
                continue;
            }
            let can_trade = |&&b: &&usize| {
                let mut trade = same;
                trade.names.swap(a, b);
                counts[a] == counts[b] && trade.fixes(set)
            };
            let class =
                symbols[index + 1..].iter().filter(can_trade).fold(1 << a, |m, b| m | 1 << b);
            symbols.iter().filter(|&&b| class >> b & 1 == 1).for_each(|&b| peers[b] = class);
        }

        // With the positions in a new order, each symbol takes the first name whose counts fit.
        let reorder = |sources: Code| {
            let (mut names, mut taken) = (same.names, 0_u64);
            for &symbol in &symbols {
                let mut moved = [0; Rules::MAX_LENGTH];
                (0..length).for_each(|p| moved[p] = counts[symbol][usize::from(sources.symbol(p))]);
                let name = *symbols.iter().find(|&&s| taken >> s & 1 == 0 && counts[s] == moved)?;
                names[symbol] = name as u8;
                taken |= 1 << name;
            }
            Some(Mapping { sources, names }).filter(|mapping| mapping.fixes(set))
        };
        let mappings = core::iter::once(same).chain(orders.skip(1).filter_map(reorder)).collect();
        Self { peers, mappings }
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
