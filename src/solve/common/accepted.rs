//! The guesses that a hard mode accepts, in a form that is quick to test against a long list.

use alloc::vec::Vec;

use super::kept_marks::KeptMarks;
use crate::clue::{Clue, MarkedClue};
use crate::code::Code;
use crate::guess::Guess;
use crate::hard_mode::HardMode;
use crate::mark;
use crate::rules::{Counting, Rules};
use crate::secret::Secret;
use crate::solve::answer::Shown;

/// The legal guesses that a [`Board`](crate::Board) accepts after some turns.
#[derive(Clone)]
pub(crate) enum Accepted {
    All,
    Consistent(Vec<Clue>),
    KeepMarks(KeptMarks),
    /// The kept marks follow from the clues, but they reject most guesses sooner.
    ConsistentMarks(KeptMarks, Vec<MarkedClue>),
}

impl Accepted {
    /// What it costs to check one guess, in scores.
    pub const CHECK_COST: usize = 16;

    /// What a mode accepts on the first turn.
    pub fn new(mode: HardMode) -> Self {
        match mode {
            HardMode::Off => Self::All,
            HardMode::Consistent => Self::Consistent(Vec::new()),
            HardMode::KeepMarks => Self::KeepMarks(KeptMarks::NONE),
            HardMode::ConsistentMarks => Self::ConsistentMarks(KeptMarks::NONE, Vec::new()),
        }
    }

    /// Adds a turn.
    pub fn record(&mut self, clue: MarkedClue, counting: Counting) {
        match self {
            Self::All => {}
            Self::Consistent(clues) => clues.push(clue.counted()),
            Self::KeepMarks(kept) => *kept = kept.and(clue, counting),
            Self::ConsistentMarks(kept, clues) => {
                *kept = kept.and(clue, counting);
                clues.push(clue);
            }
        }
    }

    /// What is accepted after a guess is played against a secret.
    pub fn after(mut self, secret: Secret, guess: Code, counting: Counting) -> Self {
        if !matches!(self, Self::All) {
            let guess = Guess::from_code(guess);
            self.record(MarkedClue { guess, marks: mark(secret, guess) }, counting);
        }
        self
    }

    /// Whether a guess that is legal under the rules is accepted.
    #[inline]
    pub fn contains(&self, rules: Rules, guess: Code) -> bool {
        match self {
            Self::All => true,
            Self::KeepMarks(kept) => kept.are_in(guess),
            Self::Consistent(_) => self.could_be_secret(rules, guess),
            Self::ConsistentMarks(kept, _) => {
                kept.are_in(guess) && self.could_be_secret(rules, guess)
            }
        }
    }

    /// Whether a code is a legal secret that fits the recorded clues.
    fn could_be_secret(&self, rules: Rules, code: Code) -> bool {
        let Ok(code) = rules.secret_shape().check(&code.to_array()[..rules.length()]) else {
            return false;
        };
        let secret = Secret::from_code(rules, code);
        match self {
            Self::All | Self::KeepMarks(_) => true,
            Self::Consistent(clues) => clues.iter().all(|clue| clue.admits(secret)),
            Self::ConsistentMarks(_, clues) => clues.iter().all(|clue| clue.admits(secret)),
        }
    }

    /// Whether it is known that no legal guess is refused.
    pub fn is_all(&self) -> bool {
        matches!(self, Self::All | Self::KeepMarks(KeptMarks::NONE))
    }

    /// Whether each accepted guess is a secret that fits the answers that are shown.
    pub fn is_only_secrets(&self, shown: Shown) -> bool {
        match self {
            Self::All | Self::KeepMarks(_) => false,
            Self::Consistent(_) => shown == Shown::Counts,
            Self::ConsistentMarks(..) => true,
        }
    }
}
