//! Why a hard mode refuses a guess, for symbols of any type.

use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::hard_mode::{HardMode, HardModeError};
use crate::mark::mark;
use crate::marks::{Mark, Marks};
use crate::rules::{Counting, Rules};
use crate::secret::Secret;
use crate::tally::Tally;

/// How a guess contradicts one earlier turn.
pub(crate) enum Refusal<S> {
    /// If the guess were the secret, that turn would have had other counts.
    Counts {
        tally: Tally,
        instead: Tally,
    },
    /// If the guess were the secret, this position of that turn would have had another mark.
    Mark {
        position: usize,
        symbol: S,
        mark: Mark,
        instead: Mark,
    },
    Unmet(Demand<S>),
}

/// The turns of a game, as its hard mode sees them.
pub(crate) struct Earlier<I> {
    /// The symbols and the marks of each turn.
    pub rows: I,
    pub mode: HardMode,
    /// How many of them were played before that mode was set.
    pub free_turns: usize,
    pub counting: Counting,
}

impl<'a, S: Copy + PartialEq + 'a, I> Earlier<I>
where
    I: DoubleEndedIterator<Item = (&'a [S], Marks)> + ExactSizeIterator + Clone,
{
    /// The first turn that a guess contradicts, counted from 1, and how. `supposed` gives the marks
    /// that the turn at an index would have had if the guess were the secret.
    ///
    /// A whole game takes linear time. The two consistent modes loop over all the turns, but the
    /// strikes are a linear function of which symbol is at which position, and each accepted guess
    /// adds an independent equation. So on a board they accept at most 10 × 36 guesses.
    pub fn refusal(
        self,
        guess: &[S],
        supposed: impl Fn(usize) -> Marks,
    ) -> Option<(u32, Refusal<S>)> {
        let check = |index, (played, marks): (&[S], Marks)| match self.mode {
            HardMode::Off => None,
            HardMode::Consistent => {
                let (tally, instead) = (marks.tally(), supposed(index).tally());
                (tally != instead).then_some(Refusal::Counts { tally, instead })
            }
            HardMode::KeepMarks => {
                let mut demands = Demand::all(played, marks, self.counting);
                demands.find(|demand| !demand.is_met_by(guess)).map(Refusal::Unmet)
            }
            HardMode::ConsistentMarks => {
                let mut pairs = marks.iter().zip(supposed(index)).enumerate();
                let (position, (mark, instead)) = pairs.find(|(_, (a, b))| a != b)?;
                Some(Refusal::Mark { position, symbol: played[position], mark, instead })
            }
        };
        let last = self.rows.len().checked_sub(1).filter(|_| self.mode != HardMode::Off)?;
        // A turn that was played in this mode kept all earlier marks, so it is enough to check that
        // turn. The others are needed only to name the first one that is broken.
        if self.mode == HardMode::KeepMarks && last >= self.free_turns {
            check(last, self.rows.clone().next_back()?)?;
        }
        self.rows
            .clone()
            .enumerate()
            .find_map(|(index, row)| Some((index as u32 + 1, check(index, row)?)))
    }
}

impl<'a, I> Earlier<I>
where
    I: DoubleEndedIterator<Item = (&'a [u8], Marks)> + ExactSizeIterator + Clone,
{
    /// Checks a guess that the rules allow. `played` gives the guess of the row at an index.
    pub fn check_code(
        self,
        rules: Rules,
        guess: Guess,
        played: impl Fn(usize) -> Guess,
    ) -> Result<(), HardModeError> {
        let must_be_secret = matches!(self.mode, HardMode::Consistent | HardMode::ConsistentMarks);
        let supposed = must_be_secret.then(|| Secret::from_guess(rules, guess));
        let supposed = supposed.transpose().map_err(HardModeError::NotASecret)?;
        let marks = |index| mark(supposed.expect("only those modes ask for marks"), played(index));
        let Some((turn, refusal)) = self.refusal(guess.lanes.symbols(), marks) else {
            return Ok(());
        };
        Err(match refusal {
            Refusal::Counts { tally, instead } => {
                let [feedback, instead] =
                    [tally, instead].map(|it| Feedback((it.strikes * 16 + it.balls) as u8));
                HardModeError::Inconsistent { turn, feedback, instead }
            }
            Refusal::Mark { position, symbol, mark, instead } => {
                HardModeError::InconsistentMarks { turn, position, symbol, mark, instead }
            }
            Refusal::Unmet(Demand::InPlace { position, symbol }) => {
                HardModeError::StrikeMoved { turn, position, symbol }
            }
            Refusal::Unmet(Demand::Copies { symbol, needed }) => {
                HardModeError::SymbolMissing { turn, symbol, needed }
            }
        })
    }
}

/// One thing that [`HardMode::KeepMarks`] asks of every later guess.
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
