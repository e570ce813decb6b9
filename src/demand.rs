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

    /// The first demand that a guess does not meet, and its turn, counted from 1. The first
    /// `free_turns` turns were played without the mode.
    pub fn first_unmet<'a>(
        turns: impl DoubleEndedIterator<Item = (&'a [S], Marks)> + ExactSizeIterator + Clone,
        free_turns: usize,
        counting: Counting,
        guess: &[S],
    ) -> Option<(u32, Self)>
    where
        S: 'a,
    {
        let unmet = |(played, marks)| {
            Self::all(played, marks, counting).find(|demand| !demand.is_met_by(guess))
        };
        // A turn that was played in this mode kept all earlier marks, so it is enough to check that
        // turn. The others are needed only to name the first one that is broken.
        if turns.len() > free_turns {
            unmet(turns.clone().next_back()?)?;
        }
        (1..).zip(turns).find_map(|(number, turn)| Some((number, unmet(turn)?)))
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
