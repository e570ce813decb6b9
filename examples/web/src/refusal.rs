//! Why a guess is refused, as plain data. The script has a sentence for each cause.

use serde::Serialize;
use strikeball::error::{HardModeError, PegError};
use strikeball::{CodeError, PlayError};

use crate::Table;
use crate::view::mark_name;

#[derive(Serialize)]
#[serde(tag = "cause", rename_all = "camelCase")]
pub enum Refusal {
    TooLong,
    Unknown {
        found: String,
    },
    WrongLength {
        expected: usize,
        found: usize,
    },
    Repeated {
        found: String,
    },
    NotPrime {
        guess: String,
    },
    /// In hard mode: a guess may repeat a digit, but the secret does not.
    RepeatedInHardMode {
        found: String,
    },
    OtherAnswer {
        turn: u32,
        answer: String,
        instead: String,
    },
    OtherMark {
        turn: u32,
        place: usize,
        digit: u8,
        mark: &'static str,
        instead: &'static str,
    },
    /// Later releases of the crate may add errors, so each match needs a last arm.
    Other,
}

impl From<CodeError> for Refusal {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::TooLong { .. } => Self::TooLong,
            CodeError::NotInAlphabet { found, .. } => Self::Unknown { found: found.into() },
            CodeError::WrongLength { expected, found, .. } => Self::WrongLength { expected, found },
            CodeError::Repeated { found, .. } => Self::Repeated { found: found.into() },
            _ => Self::Other,
        }
    }
}

impl From<PegError> for Refusal {
    fn from(error: PegError) -> Self {
        match error {
            PegError::TooLong { .. } => Self::TooLong,
            PegError::WrongLength { expected, found, .. } => Self::WrongLength { expected, found },
            _ => Self::Other,
        }
    }
}

impl Table {
    pub(crate) fn refusal(&self, error: PlayError) -> Refusal {
        let PlayError::HardMode(error) = error else { return Refusal::Other };
        match error {
            HardModeError::NotASecret(CodeError::Repeated { found, .. }) => {
                Refusal::RepeatedInHardMode { found: found.into() }
            }
            HardModeError::Inconsistent { turn, feedback, instead, .. } => {
                let [answer, instead] =
                    [feedback, instead].map(|it| self.kind.answer(it, self.language));
                Refusal::OtherAnswer { turn, answer, instead }
            }
            HardModeError::InconsistentMarks { turn, position, symbol, mark, instead, .. } => {
                let [mark, instead] = [mark, instead].map(mark_name);
                Refusal::OtherMark { turn, place: position + 1, digit: symbol, mark, instead }
            }
            _ => Refusal::Other,
        }
    }
}
