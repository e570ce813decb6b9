//! A game of codes as its player sees it, with no secret.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;

use super::error::PositionError;
use crate::board::Board;
use crate::clue::{Clue, MarkedClue};
use crate::code::MAX_LENGTH;
use crate::game::PlayError;
use crate::guess::Guess;
use crate::hard_mode::HardMode;
use crate::marks::{Mark, Marks};
use crate::refusal::Earlier;
use crate::rules::Rules;
use crate::solve::answer::Shown;

/// The guesses that were played, and their answers. It holds no secret, so it can help with a game that
/// is played somewhere else. A [`Guesser`](crate::solve::Guesser) takes it wherever it takes a [`Board`].
///
/// Its clues are all counts or all marks, and a guesser reads the kind that it has. Before the first clue
/// it has no kind, so give the guesser of a game of marks [`with_marks`](crate::solve::Guesser::with_marks).
///
/// ```
/// use strikeball::solve::{Guesser, Position};
/// use strikeball::{Candidates, Clue, Guess, Notation, Rules};
///
/// let rules = Rules::MASTERMIND;
/// let mut position = Position::new(rules).with_turn_limit(4);
/// for (guess, answer) in [("1122", "1S0B"), ("1344", "0S1B")] {
///     position.push(Clue { guess: Guess::parse(rules, guess)?, feedback: Notation::StrikeBall.parse(answer)? })?;
/// }
/// let outlook = Guesser::default().advise(&Candidates::new(rules)?, &position)?.outlook().unwrap();
/// assert_eq!((outlook.wins(), outlook.secrets()), (13, 44));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: Rules,
    /// A clue of counts is stored with [marks that have those counts](marks_with).
    pub(crate) clues: Vec<MarkedClue>,
    /// The kind of the clues. It is `None` if they can be read as either kind, because they come from a
    /// board or because there are none.
    pub(crate) kind: Option<Shown>,
    /// The hard mode of the next turn.
    pub(crate) mode: HardMode,
    /// How many turns were played before that mode was set.
    pub(crate) free_turns: usize,
    /// Never below the number of turns.
    pub(crate) turn_limit: Option<u32>,
}

impl Position {
    /// A game with no turns, no hard mode and no turn limit.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        let mode = HardMode::Off;
        Self { rules, clues: Vec::new(), kind: None, mode, free_turns: 0, turn_limit: None }
    }

    /// Sets a turn limit, like [`Game::with_turn_limit`](crate::Game::with_turn_limit).
    #[must_use]
    pub fn with_turn_limit(self, turns: u32) -> Self {
        Self { turn_limit: Some(turns.max(self.clues.len() as u32)), ..self }
    }

    /// Sets the hard mode, like [`Board::with_hard_mode`].
    #[must_use]
    pub fn with_hard_mode(self, mode: HardMode) -> Self {
        let free_turns = mode.free_turns_after(self.mode, self.free_turns, self.clues.len());
        Self { mode, free_turns, ..self }
    }

    /// Adds a turn of a game that shows counts.
    ///
    /// It does not know the game's secrets, so it accepts clues that disagree with each other. A guesser
    /// then gives [`PositionError::Contradiction`].
    ///
    /// # Errors
    /// Fails if a [`Board`] would refuse the guess, or if the rules never give this answer. It also fails
    /// if the earlier clues are marks, or if the hard mode needs marks. The position is then unchanged.
    pub fn push(&mut self, clue: Clue) -> Result<(), PositionError> {
        let marks = marks_with(clue, self.rules.length()).ok_or(PositionError::ImpossibleAnswer)?;
        self.add(MarkedClue { guess: clue.guess, marks }, Shown::Counts)
    }

    /// Adds a turn of a game that shows marks.
    ///
    /// # Errors
    /// Fails if a [`Board`] would refuse the guess, if the rules never give this answer, or if the earlier
    /// clues are counts. The position is then unchanged.
    pub fn push_marked(&mut self, clue: MarkedClue) -> Result<(), PositionError> {
        self.add(clue, Shown::Marks)
    }

    /// Removes the last turn, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let had_one = self.clues.pop().is_some();
        self.free_turns = self.free_turns.min(self.clues.len());
        self.kind = self.kind.filter(|_| !self.clues.is_empty());
        had_one
    }

    fn add(&mut self, clue: MarkedClue, kind: Shown) -> Result<(), PositionError> {
        let Self { rules, ref clues, mode, free_turns, turn_limit, .. } = *self;
        let is_won = clues.last().is_some_and(|last| last.marks.is_win());
        if is_won || turn_limit == Some(clues.len() as u32) {
            return Err(PlayError::Over.into());
        } else if self.kind.is_some_and(|earlier| earlier != kind) {
            return Err(PositionError::MixedClues);
        } else if kind == Shown::Counts && mode.needs_marks() {
            return Err(PositionError::NeedsMarks);
        }
        Guess::new(rules, clue.guess.lanes.symbols()).map_err(PlayError::Invalid)?;
        let rows = clues.iter().map(|it| (it.guess.lanes.symbols(), it.marks));
        Earlier { rows, mode, free_turns, counting: rules.counting() }
            .check_code(rules, clue.guess, |index| clues[index].guess)
            .map_err(PlayError::HardMode)?;
        if clue.marks.length() != rules.length() || !rules.allows(clue.counted().feedback) {
            return Err(PositionError::ImpossibleAnswer);
        }
        self.clues.push(clue);
        self.kind = Some(kind);
        Ok(())
    }

    /// The kind of answer that its player sees, if a guesser asks for this kind.
    pub(crate) fn shown(&self, asked: Shown) -> Result<Shown, PositionError> {
        let asked = if self.mode.needs_marks() { Shown::Marks } else { asked };
        match (self.kind, asked) {
            (Some(Shown::Counts), Shown::Marks) => Err(PositionError::NeedsMarks),
            (kind, _) => Ok(kind.unwrap_or(asked)),
        }
    }
}

/// Some marks with the counts of a clue: first its strikes, and then its balls. `None` if they are too many.
fn marks_with(Clue { feedback, .. }: Clue, length: usize) -> Option<Marks> {
    let marks = &mut [Mark::Miss; MAX_LENGTH][..length];
    marks.get_mut(..feedback.matches().into())?.fill(Mark::Ball);
    marks[..feedback.strikes().into()].fill(Mark::Strike);
    Marks::new(marks).ok()
}

/// A [`Board`] or a [`Position`], or any pointer to one, such as the guard of a lock.
pub(crate) trait BoardOrPosition {
    fn position(&self) -> Cow<'_, Position>;
}

impl BoardOrPosition for Position {
    fn position(&self) -> Cow<'_, Position> {
        Cow::Borrowed(self)
    }
}

impl BoardOrPosition for Board {
    fn position(&self) -> Cow<'_, Position> {
        Cow::Owned(Position {
            rules: self.game().rules(),
            clues: self.marked_clues().collect(),
            kind: None,
            mode: self.hard_mode(),
            free_turns: self.free_turns(),
            turn_limit: self.game().turn_limit(),
        })
    }
}

impl<P: Deref<Target: BoardOrPosition>> BoardOrPosition for P {
    fn position(&self) -> Cow<'_, Position> {
        P::Target::position(self)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted: Vec<_> = self.clues.iter().map(|clue| clue.counted()).collect();
        f.debug_struct("Position")
            .field("rules", &self.rules)
            .field("clues", if self.kind == Some(Shown::Counts) { &counted } else { &self.clues })
            .field("hard_mode", &self.mode)
            .field("turn_limit", &self.turn_limit)
            .finish_non_exhaustive()
    }
}
