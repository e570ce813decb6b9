//! What the player of a position knows after each turn.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::accepted::Accepted;
use super::error::{PositionError, SolveError};
use super::position::Position;
use super::progress::Meter;
use crate::candidates::{Candidates, Contradiction};
use crate::clue::MarkedClue;
use crate::code::Code;
use crate::code::space::LegalCodes;
use crate::hard_mode::HardMode;
use crate::solve::answer::Shown;

impl Position {
    /// What the player knew before the first turn. `all` is every secret of the game.
    pub(crate) fn start<'a>(&self, all: &'a Candidates) -> Result<Knowledge<'a>, PositionError> {
        let knowledge = Knowledge {
            left: Cow::Borrowed(all),
            mode: self.mode,
            accepted: Accepted::new(self.mode),
            played: 0,
            free_turns: self.free_turns,
            turns_left: self.turn_limit.unwrap_or(u32::MAX),
        };
        if all.rules() == self.rules { Ok(knowledge) } else { Err(PositionError::OtherRules) }
    }

    /// What the player knows now.
    pub(crate) fn now<'a>(
        &self,
        all: &'a Candidates,
        shown: Shown,
    ) -> Result<Knowledge<'a>, PositionError> {
        let mut knowledge = self.start(all)?;
        self.clues.iter().try_for_each(|&clue| knowledge.learn(clue, shown))?;
        Ok(knowledge)
    }
}

/// What the player knows after some of the turns.
pub(crate) struct Knowledge<'a> {
    pub left: Cow<'a, Candidates>,
    mode: HardMode,
    accepted: Accepted,
    /// The mask of the symbols that were played. It is 0 only before the first turn.
    pub played: u64,
    /// How many more turns are played before the hard mode applies.
    free_turns: usize,
    /// With no limit, this starts at `u32::MAX`.
    pub turns_left: u32,
}

/// Whether only a secret is worth playing. On the last turn no other guess can win, however much it tells.
pub(crate) fn must_guess_a_secret(turns_left: u32) -> bool {
    turns_left == 1
}

impl Knowledge<'_> {
    pub fn learn(&mut self, clue: MarkedClue, shown: Shown) -> Result<(), Contradiction> {
        self.left = Cow::Owned(match shown {
            Shown::Counts => self.left.after(clue.counted())?,
            Shown::Marks => self.left.after_marked(clue)?,
        });
        self.accepted.record(clue, self.left.rules().counting());
        self.played |= clue.guess.code().mask();
        self.free_turns = self.free_turns.saturating_sub(1);
        self.turns_left = self.turns_left.saturating_sub(1);
        Ok(())
    }

    /// The hard mode that the player had for the next turn.
    pub fn hard_mode(&self) -> HardMode {
        if self.free_turns > 0 { HardMode::Off } else { self.mode }
    }

    /// Leaves out of a list the guesses that the hard mode refuses after the turns so far. It refuses
    /// them for the rest of the game too. `None` stands for all legal guesses.
    pub fn keep_accepted(
        &self,
        listed: Option<Vec<Code>>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Code>>, SolveError> {
        let (rules, accepted) = (self.left.rules(), self.accepted());
        if self.played == 0 || accepted.is_all() {
            return Ok(listed);
        }
        meter.handle(listed.as_ref().map_or(rules.guess_count() as usize, Vec::len))?;
        let mut guesses = listed.unwrap_or_else(|| LegalCodes::new(rules.guess_shape()).collect());
        guesses.retain(|&guess| accepted.contains(rules, guess));
        Ok(Some(guesses))
    }

    /// What may be played on the next turn.
    pub fn accepted(&self) -> &Accepted {
        if self.free_turns > 0 { &Accepted::All } else { &self.accepted }
    }
}
