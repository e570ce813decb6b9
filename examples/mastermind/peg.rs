//! The game's own pegs, and how they map to symbols.

use std::io::{self, IsTerminal};

use strikeball::{Alphabet, Guess, Repeats, Rules};

/// The symbols are the pegs' initials, so the crate reads `rgby` and `R G B Y` for us. A game with
/// no typing would take `Alphabet::radix(6)` and `Guess::new(RULES, &[Peg::Red as u8, ..])`.
pub const RULES: Rules = Rules::new(4, Alphabet::new("RGBYOP"), Repeats::Anywhere);

#[derive(Clone, Copy)]
enum Peg {
    Red,
    Green,
    Blue,
    Yellow,
    Orange,
    Purple,
}

impl Peg {
    const ALL: [Self; 6] =
        [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Orange, Self::Purple];

    fn from_symbol(symbol: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|peg| peg.initial().to_digit(36) == Some(symbol.into()))
    }

    fn initial(self) -> char {
        ['R', 'G', 'B', 'Y', 'O', 'P'][self as usize]
    }

    /// In a terminal's palette of 256.
    fn colour(self) -> u8 {
        [196, 46, 39, 226, 208, 171][self as usize]
    }
}

/// A code as a row of pegs: coloured at a terminal, unless `NO_COLOR` is set.
pub fn pegs(code: Guess) -> String {
    let is_coloured =
        io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty());
    let draw = |peg: Peg| {
        if is_coloured {
            format!("\x1b[30;48;5;{}m {} \x1b[0m", peg.colour(), peg.initial())
        } else {
            peg.initial().to_string()
        }
    };
    code.symbols().filter_map(Peg::from_symbol).map(draw).collect::<Vec<_>>().join(" ")
}
