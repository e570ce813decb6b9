//! What the hard modes of marks ask of a guess, for symbols of any type.

use crate::marks::{Mark, Marks};
use crate::rules::Counting;

/// One thing that [`HardMode::KeepMarks`](crate::HardMode::KeepMarks) asks of every later guess.
#[derive(Clone, Copy)]
pub(crate) enum Demand<S> {
    InPlace { position: usize, symbol: S },
    Copies { symbol: S, needed: usize },
}

impl<S: Copy + PartialEq> Demand<S> {
    /// The demands of one turn: first its strikes, and then the symbols of its balls.
    pub fn all(guess: &[S], marks: Marks, counting: Counting) -> impl Iterator<Item = Self> {
        let tiles = move || guess.iter().copied().zip(marks);
        let strikes = tiles().enumerate().filter(|&(_, (_, mark))| mark == Mark::Strike);
        let copies = move |(symbol, _)| {
            let scored = tiles().filter(|&(other, mark)| other == symbol && mark != Mark::Miss);
            let needed = match counting {
                Counting::Multiset | Counting::StrikesOnly => scored.count(),
                Counting::PerGuessSymbol => 1,
            };
            Self::Copies { symbol, needed }
        };
        let balls = tiles().filter(|&(_, mark)| mark == Mark::Ball).map(copies);
        strikes.map(|(position, (symbol, _))| Self::InPlace { position, symbol }).chain(balls)
    }

    /// Whether a guess of the game's length does what is asked.
    pub fn is_met_by(self, guess: &[S]) -> bool {
        match self {
            Self::InPlace { position, symbol } => guess[position] == symbol,
            Self::Copies { symbol, needed } => {
                guess.iter().filter(|&&other| other == symbol).count() >= needed
            }
        }
    }
}

/// A position at which [`HardMode::ConsistentMarks`](crate::HardMode::ConsistentMarks) finds that
/// an earlier turn would have had another mark.
#[derive(Clone, Copy)]
pub(crate) struct Difference {
    pub position: usize,
    pub mark: Mark,
    pub instead: Mark,
}

impl Difference {
    /// The first position at which two rows of marks differ.
    pub fn first(marks: Marks, instead: Marks) -> Option<Self> {
        let pairs = marks.iter().zip(instead).enumerate();
        pairs
            .map(|(position, (mark, instead))| Self { position, mark, instead })
            .find(|pair| pair.mark != pair.instead)
    }
}
