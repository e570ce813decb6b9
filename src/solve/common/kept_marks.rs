//! All the demands of Wordle's hard mode so far, packed into two words.

use crate::alphabet::SYMBOLS;
use crate::clue::MarkedClue;
use crate::code::{Code, PartialCode};
use crate::refusal::Demand;
use crate::rules::Counting;

/// What a guess must contain to keep the marks of some turns. Turns that make the same demands give
/// equal values.
///
/// After `CRANE` gets `G-Y--` and `CLASH` gets `GYY--`, the strikes are `C????`, and the other
/// positions must hold `A` and `L`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct KeptMarks {
    strikes: PartialCode,
    /// The symbols that are needed besides the strikes, in ascending order.
    elsewhere: Code,
}

impl KeptMarks {
    pub const NONE: Self = Self { strikes: PartialCode::BLANK, elsewhere: Code::EMPTY };

    /// These demands, and those of one more turn against the same secret.
    pub fn and(self, clue: MarkedClue, counting: Counting) -> Self {
        let mut strikes = self.strikes;
        let mut copies = [0_u8; SYMBOLS];
        for symbol in self.symbols() {
            copies[usize::from(symbol)] += 1;
        }
        for demand in Demand::all(clue.guess.lanes.symbols(), clue.marks, counting) {
            match demand {
                Demand::InPlace { position, symbol } => strikes = strikes.with(position, symbol),
                Demand::Copies { symbol, needed } => {
                    let copies = &mut copies[usize::from(symbol)];
                    *copies = (*copies).max(needed as u8);
                }
            }
        }
        for symbol in strikes.symbols().map(usize::from) {
            copies[symbol] = copies[symbol].saturating_sub(1);
        }
        let needed = (0..).zip(copies).flat_map(|(symbol, count)| (0..count).map(move |_| symbol));
        Self { strikes, elsewhere: needed.fold(Code::EMPTY, Code::push) }
    }

    /// The symbol that a guess must have at a position, if there is one.
    pub fn strike_at(self, position: usize) -> Option<u8> {
        self.strikes.symbol(position)
    }

    /// Each symbol that a guess must contain, once for each copy.
    pub fn symbols(self) -> impl Iterator<Item = u8> {
        self.strikes.symbols().chain(self.elsewhere.symbols())
    }

    /// Two words that are equal only for equal demands.
    pub fn to_words(self) -> [u64; 2] {
        [self.strikes.0, self.elsewhere.0]
    }

    /// Whether a guess meets all the demands.
    #[inline]
    pub fn are_in(self, guess: Code) -> bool {
        let Some(mut rest) = self.strikes.remove_from(guess) else { return false };
        self.elsewhere.symbols().all(|symbol| rest.remove_one(symbol))
    }
}
