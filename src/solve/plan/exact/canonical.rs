//! Renaming a set of secrets, so that most sets with the same structure become equal.
//!
//! Each position and each symbol gets a colour: a hash of its role in the set, which does not
//! depend on its name. Both are then sorted by colour.
//!
//! ```text
//! colour by how often each symbol appears in each position
//! if two positions tie, colour again by the colours of whole codes
//! while two positions tie, give the first a colour of its own, and colour again
//! ```
//!
//! A remaining tie is broken by name. Usually a symmetry swaps the tied items, so the choice does
//! not matter. If not, two forms of the same set are both solved, which costs time but is still
//! correct.

use alloc::vec::Vec;
use core::array;

use super::hard_list::Restriction;
use crate::alphabet::{Alphabet, SYMBOLS};
use crate::code::{Code, MAX_LENGTH, set_bits};
use crate::rules::Rules;

/// A secret, as its index in the set that is being solved.
pub(super) type Id = u16;

/// Which renamings keep legal guesses legal.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Freedom {
    /// Any order of the positions, with any names for the symbols.
    Full,
    /// A guess may not start with 0, so the first position and the symbol 0 stay as they are.
    ZeroPinned,
}

/// Position `p` of a code's image has the new name of the symbol at position `sources[p]`.
#[derive(Clone, Copy)]
pub(crate) struct Renaming {
    pub sources: [u8; MAX_LENGTH],
    pub names: [u8; SYMBOLS],
}

impl Renaming {
    pub fn identity() -> Self {
        Self { sources: array::from_fn(|p| p as u8), names: array::from_fn(|s| s as u8) }
    }

    #[inline]
    pub fn apply(&self, code: Code) -> Code {
        let sources = self.sources[..code.length()].iter().enumerate();
        sources.fold(Code::EMPTY, |image, (position, &source)| {
            image.with(position, self.names[usize::from(code.symbol(source.into()))])
        })
    }

    /// The renaming that undoes this one, for the codes of some rules. Each of their symbols must be the
    /// new name of some symbol. If it is that of several, the lowest is taken.
    pub fn inverse(&self, rules: Rules) -> Self {
        let mut inverse = Self::identity();
        for (position, &source) in self.sources[..rules.length()].iter().enumerate() {
            inverse.sources[usize::from(source)] = position as u8;
        }
        for (symbol, &name) in self.names.iter().enumerate().rev() {
            inverse.names[usize::from(name)] = symbol as u8;
        }
        inverse
    }

    /// This renaming, and after it another.
    pub fn then(&self, next: &Self) -> Self {
        Self {
            sources: next.sources.map(|source| self.sources[usize::from(source)]),
            names: self.names.map(|name| next.names[usize::from(name)]),
        }
    }
}

/// An order for the positions and the symbols of a set, which gives its canonical form.
pub(super) struct Labelling {
    /// The positions, by colour.
    positions: [u8; MAX_LENGTH],
    /// The symbols that are in use, by colour.
    symbols: [u8; SYMBOLS],
    /// The mask of those symbols.
    used: u64,
}

impl Labelling {
    /// Names the symbols in use from 0 up. The names of the other symbols are arbitrary.
    pub fn forward(&self) -> Renaming {
        let mut names = [0; SYMBOLS];
        for (name, &symbol) in self.symbols[..self.used.count_ones() as usize].iter().enumerate() {
            names[usize::from(symbol)] = name as u8;
        }
        Renaming { sources: self.positions, names }
    }

    /// The inverse of [`forward`](Self::forward). Higher names go to the alphabet's other symbols.
    pub fn backward(&self, alphabet: Alphabet) -> Renaming {
        let mut renaming = Renaming { names: self.symbols, ..Renaming::identity() };
        for (position, &source) in self.positions.iter().enumerate() {
            renaming.sources[usize::from(source)] = position as u8;
        }
        let unused = Alphabet { mask: alphabet.mask & !self.used }.symbols();
        for (name, symbol) in
            renaming.names[self.used.count_ones() as usize..].iter_mut().zip(unused)
        {
            *name = symbol;
        }
        renaming
    }
}

/// Secrets in canonical form.
pub(super) struct Set {
    /// In ascending order.
    pub codes: Vec<Code>,
    /// The codes use only the symbols below this number.
    pub symbols: usize,
    /// What a hard mode lets it play. A set with a restriction is never renamed.
    pub restriction: Restriction,
}

impl Set {
    pub fn of(codes: &[Code], freedom: Freedom) -> Self {
        Self::labelled(codes, &Colouring::new(codes, freedom).settle())
    }

    /// Codes in ascending order, for a game that allows no renaming.
    pub fn unrenamed(codes: Vec<Code>, restriction: Restriction) -> Self {
        Self { codes, symbols: SYMBOLS, restriction }
    }

    pub fn labelled(codes: &[Code], labelling: &Labelling) -> Self {
        let renaming = labelling.forward();
        let mut codes: Vec<_> = codes.iter().map(|&code| renaming.apply(code)).collect();
        codes.sort_unstable();
        Self {
            codes,
            symbols: labelling.used.count_ones() as usize,
            restriction: Restriction::None,
        }
    }

    /// Whether a renaming that gives no two symbols one name takes the set to itself.
    pub fn is_fixed_by(&self, renaming: &Renaming) -> bool {
        self.codes.iter().all(|&code| self.codes.binary_search(&renaming.apply(code)).is_ok())
    }
}

/// A colour for each position and symbol of some codes, at least one.
#[derive(Clone)]
pub(super) struct Colouring<'a> {
    codes: &'a [Code],
    freedom: Freedom,
    length: usize,
    /// The mask of the symbols that the codes use, and of a pinned 0.
    used: u64,
    positions: [u32; MAX_LENGTH],
    symbols: [u32; SYMBOLS],
}

/// A sum for each symbol in each position.
type Cells = [[u32; MAX_LENGTH]; SYMBOLS];

impl<'a> Colouring<'a> {
    pub fn new(codes: &'a [Code], freedom: Freedom) -> Self {
        let length = codes[0].length();
        let mut colouring = Self {
            codes,
            freedom,
            length,
            used: 0,
            positions: [1; MAX_LENGTH],
            symbols: [1; SYMBOLS],
        };
        let mut cells = [[0; MAX_LENGTH]; SYMBOLS];
        for &code in codes {
            for (position, symbol) in code.symbols().enumerate() {
                cells[usize::from(symbol)][position] += 1;
                colouring.used |= 1 << symbol;
            }
        }
        if freedom == Freedom::ZeroPinned {
            colouring.used |= 1;
            colouring.positions[0] = 2;
            colouring.symbols[0] = 2;
        }
        colouring.absorb(&cells);
        colouring.absorb(&cells);
        if colouring.tied_positions() != 0 {
            colouring.refine();
        }
        colouring
    }

    pub fn colour_of(&self, symbol: usize) -> u32 {
        self.symbols[symbol]
    }

    /// The mask of the positions with the lowest colour that two have, or 0 if none tie.
    pub fn tied_positions(&self) -> u16 {
        let colours = &self.positions[..self.length];
        let tied = (1..self.length).filter(|&p| colours[..p].contains(&colours[p]));
        let Some(colour) = tied.map(|position| colours[position]).min() else { return 0 };
        colours.iter().rfold(0, |mask, &other| mask << 1 | u16::from(other == colour))
    }

    /// Gives a position a colour of its own, and updates the other colours from it.
    pub fn single_out(&mut self, position: usize) {
        self.positions[position] = scramble(!self.positions[position]);
        self.refine();
    }

    /// Breaks the ties that are left, and sorts by colour.
    pub fn settle(mut self) -> Labelling {
        // The bound holds even if hashes collide.
        for _ in 1..self.length {
            match self.tied_positions() {
                0 => break,
                tied => self.single_out(tied.trailing_zeros() as usize),
            }
        }
        let mut labelling = Labelling {
            positions: array::from_fn(|p| p as u8),
            symbols: [0; SYMBOLS],
            used: self.used,
        };
        self.sort(0..self.length, &self.positions, &mut labelling.positions);
        self.sort(set_bits(self.used), &self.symbols, &mut labelling.symbols);
        labelling
    }

    /// Writes the items in the order of their colours. A pinned item 0 stays first.
    fn sort(&self, items: impl Iterator<Item = usize>, colours: &[u32], sorted: &mut [u8]) {
        let mut keys = [0; SYMBOLS];
        let mut count = 0;
        for item in items {
            let is_pinned = item == 0 && self.freedom == Freedom::ZeroPinned;
            keys[count] = if is_pinned { 0 } else { colours[item] << 6 | item as u32 };
            count += 1;
        }
        // Counting the lower keys has no branch to mispredict.
        for &key in &keys[..count] {
            sorted[keys[..count].iter().filter(|&&other| other < key).count()] = key as u8 & 63;
        }
    }

    /// Colours each code, and then each position and symbol by the codes that they are in.
    fn refine(&mut self) {
        let mut cells = [[0_u32; MAX_LENGTH]; SYMBOLS];
        for &code in self.codes {
            let mut sum = 0_u32;
            for (symbol, position) in code.symbols().zip(&self.positions) {
                sum =
                    sum.wrapping_add(self.symbols[usize::from(symbol)].wrapping_mul(position | 1));
            }
            let colour = scramble(sum);
            for (position, symbol) in code.symbols().enumerate() {
                let cell = &mut cells[usize::from(symbol)][position];
                *cell = cell.wrapping_add(colour);
            }
        }
        self.absorb(&cells);
    }

    /// Adds to each position's colour a hash of each cell in its column, and to each symbol's a
    /// hash of each cell in its row.
    fn absorb(&mut self, cells: &Cells) {
        let before = self.positions.map(|colour| colour.rotate_left(8));
        let mut columns = [0_u32; MAX_LENGTH];
        for symbol in set_bits(self.used) {
            let colour = self.symbols[symbol];
            let mut row = 0_u32;
            for position in 0..self.length {
                let hash = scramble(
                    cells[symbol][position].wrapping_add(before[position]) ^ colour.rotate_left(19),
                );
                columns[position] = columns[position].wrapping_add(hash);
                row = row.wrapping_add(hash);
            }
            self.symbols[symbol] = colour.wrapping_add(row);
        }
        for (colour, column) in self.positions.iter_mut().zip(columns) {
            *colour = colour.wrapping_add(column);
        }
    }
}

/// A cheap hash, whose sums seldom collide.
#[inline]
fn scramble(number: u32) -> u32 {
    let product = u64::from(number ^ 0x5bd1_e995) * 0x9e37_79b9;
    product as u32 ^ (product >> 32) as u32
}

#[cfg(test)]
#[path = "../../../../tests/internal/canonical.rs"]
pub(super) mod tests;
