//! The solver's errors.

use crate::candidates::Contradiction;
use crate::chars::display::error_message;
use crate::code::CodeError;
use crate::game::PlayError;

/// The error returned when a [`Position`](crate::solve::Position) refuses a clue, or when a
/// [`Guesser`](crate::solve::Guesser) cannot use a board or a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PositionError {
    /// The guess of the clue cannot be played. The message is that of the [`PlayError`].
    Play(PlayError),
    /// The rules never give the answer of the clue, or its marks have another length.
    ImpossibleAnswer,
    /// One clue is counts, and another is marks.
    MixedClues,
    /// The hard mode or the guesser needs marks, but the clues are counts.
    NeedsMarks,
    /// The candidates have other rules than the game.
    OtherRules,
    /// No candidate fits all the answers. [`suspects`](crate::Candidates::suspects) finds the clues that
    /// could be wrong.
    Contradiction,
    /// A review needs the secrets that were possible before the first turn, but the candidates were
    /// already narrowed by a guess of the game.
    #[non_exhaustive]
    AlreadyNarrowed {
        /// The turn of that guess, from 1.
        turn: u32,
    },
}

impl From<PlayError> for PositionError {
    fn from(error: PlayError) -> Self {
        Self::Play(error)
    }
}

impl From<Contradiction> for PositionError {
    fn from(_: Contradiction) -> Self {
        Self::Contradiction
    }
}

error_message!(PositionError, |error, out| match error {
    Self::Play(error) => write!(out, "{error}"),
    Self::ImpossibleAnswer => out.write_str("that answer is impossible in this game"),
    Self::MixedClues => out.write_str("the answers of one game must be all counts or all marks"),
    Self::NeedsMarks =>
        out.write_str("the hard mode or the guesser needs marks, but the answers are counts"),
    Self::OtherRules => out.write_str("the candidates have other rules than the game"),
    Self::Contradiction => write!(out, "{Contradiction}"),
    Self::AlreadyNarrowed { turn } => write!(
        out,
        "the candidates were already narrowed by the guess of turn {turn}; a review needs all the secrets of the game"
    ),
});

/// The error returned when a [`Planner`](crate::solve::Planner) gives no tree, or
/// [`Guesser::rank`](crate::solve::Guesser::rank) gives no ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolveError {
    /// The function given to [`on_progress`](crate::solve::Planner::on_progress) returned `Break`.
    Stopped,
    /// No strategy wins every game within the turn limit.
    #[non_exhaustive]
    NoStrategy {
        /// The limit.
        turns: u32,
    },
    /// There are too many candidates to plan for.
    #[non_exhaustive]
    TooManyCandidates {
        /// The number that was given.
        found: u64,
        /// The maximum number.
        limit: u64,
    },
    /// The rules or the list allow too many guesses to search.
    #[non_exhaustive]
    TooManyGuesses {
        /// How many different legal guesses may be played on the first turn, including the
        /// candidates.
        found: u64,
        /// The maximum number.
        limit: u64,
    },
    /// The rules or the hard mode do not allow the
    /// [opening](crate::solve::Planner::with_opening) as a guess.
    IllegalOpening(CodeError),
    /// The [hard mode](crate::solve::Planner::with_hard_mode) depends on marks, but the plan is for
    /// counts.
    HardModeNeedsMarks,
    /// No candidate fits the answers of the [board](crate::solve::Planner::with_board), or the board
    /// has other rules.
    Contradiction,
    /// After the turns of the [board](crate::solve::Planner::with_board), the hard mode refuses the
    /// [opening](crate::solve::Planner::with_opening).
    RefusedOpening,
}

error_message!(SolveError, |error, out| match error {
    Self::Stopped => out.write_str("the search was stopped"),
    Self::NoStrategy { turns } => write!(out, "no strategy always wins by turn {turns}"),
    Self::TooManyCandidates { found, limit } => {
        write!(out, "{found} secrets are too many to plan for; the limit is {limit}")
    }
    Self::TooManyGuesses { found, limit } => {
        write!(out, "{found} legal guesses are too many to search; the limit is {limit}")
    }
    Self::IllegalOpening(error) => write!(out, "the opening is not a legal guess: {error}"),
    Self::HardModeNeedsMarks => out.write_str("this hard mode needs a plan by marks"),
    Self::Contradiction => write!(out, "{Contradiction}"),
    Self::RefusedOpening =>
        out.write_str("the hard mode refuses the opening after the earlier turns"),
});

/// The error returned when
/// [`Guesser::suggest_from_clues`](crate::solve::Guesser::suggest_from_clues) cannot suggest a
/// guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SuggestError {
    /// No secret fits all the clues.
    Contradiction,
    /// The effort was used up before a secret that fits was found. Such a secret may or may not
    /// exist.
    OutOfEffort,
}

error_message!(SuggestError, |error, out| match error {
    Self::Contradiction => write!(out, "{Contradiction}"),
    Self::OutOfEffort => out.write_str("no secret that fits was found within the effort limit"),
});
