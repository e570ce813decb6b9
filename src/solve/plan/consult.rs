//! Asking the search by outcome about a position of a game of codes.

use alloc::vec::Vec;

use super::exact::{Setup, Storage, TABLE_BYTES};
use crate::bulk::Sweep;
use crate::code::Code;
use crate::hard_mode::HardMode;
use crate::rules::Rules;
use crate::solve::answer::{AnswerKind, Shown, with_answer};
use crate::solve::common::{Accepted, Interchangeable, Meter};
use crate::solve::outcome::{Estimates, OutOfWork, Question, Root, Size, Valued};

/// The least work of a proof for a whole game, in sweeps. Symmetry saves nearly all the rest.
const SWEEPS_WITH_SYMMETRY: u64 = 8;

/// The rest of a game, within the planner's limits of size.
pub(crate) struct CodeGame {
    pub rules: Rules,
    pub shown: Shown,
    /// At least two turns are left.
    pub turns: u32,
    /// In ascending order.
    pub secrets: Vec<Code>,
    /// What may be played now besides the secrets, in ascending order. `None` for every legal guess.
    pub listed: Option<Vec<Code>>,
    /// The mode for the later turns. The list already obeys the earlier ones.
    pub hard_mode: HardMode,
    /// The mask of some symbols that are interchangeable in the secrets and in the guesses.
    pub interchangeable: u64,
}

impl CodeGame {
    pub fn consult(
        self,
        question: Question<'_, Code>,
        meter: &mut Meter<'_>,
    ) -> Result<Valued<Code>, OutOfWork> {
        with_answer!(self.shown, A => self.search::<A>(question, meter))
    }

    fn search<A: AnswerKind>(
        self,
        question: Question<'_, Code>,
        meter: &mut Meter<'_>,
    ) -> Result<Valued<Code>, OutOfWork> {
        let estimates = self.estimates::<A>();
        meter.expect(estimates.least(&question))?;
        let Self { rules, secrets, listed, hard_mode, interchangeable, turns, .. } = self;
        // The caps of a list take a sweep. They pay for that only if many more sweeps follow.
        let capped_by = (estimates.greedy <= meter.left() / 8).then_some(&secrets[..]);
        // The search by outcome has a table too.
        let table_bytes = TABLE_BYTES / 2;
        let setup = Setup { rules, capped_by, listed, hard_mode, table_bytes, threads: 1 };
        let storage = &mut Storage::default();
        let search = setup.start::<A>(storage, meter)?;
        let (set, backward) =
            search.root(&secrets, &Accepted::new(hard_mode), interchangeable, meter)?;

        // Any renaming would do as well, but a reader expects 0123 and not 3021.
        let (forward, classes) = (backward.inverse(rules), Interchangeable::new(interchangeable));
        let branching = (A::kinds(rules.length()) - 1).min(secrets.len()) as u16;
        let root = Root { set: &set, turns, branching, estimates };
        question.translate(
            |guess| forward.apply(guess),
            |guess| classes.lowest(backward.apply(guess)),
            |question| question.ask(search, &root, meter),
        )
    }

    fn estimates<A: AnswerKind>(&self) -> Estimates {
        let (length, secrets) = (self.rules.length(), self.secrets.len());
        let listed = self.listed.as_ref().map(|listed| listed.len() as u64);
        let guesses = listed.unwrap_or(self.rules.guess_count());
        let work_of_a_guess = A::Sweep::work_to_count(length, secrets);
        let size =
            Size { secrets, guesses, kinds: A::kinds(length), turns: self.turns, work_of_a_guess };
        let is_whole_game = secrets as u64 == self.rules.secret_count();
        let proof = match listed {
            // Under a hard mode the exact search would try every renaming of each first guess.
            None if is_whole_game && self.hard_mode != HardMode::Off => u64::MAX,
            None | Some(0) if is_whole_game => size.sweep() * SWEEPS_WITH_SYMMETRY,
            _ => size.sweep() * size.sweeps_of_a_proof(),
        };
        // In a whole game, symmetry saves nearly all of the hint's work.
        let hint = if is_whole_game {
            0
        } else {
            size.first_guesses() * A::Sweep::work_to_split(length, secrets)
        };
        size.estimates(hint, proof)
    }
}
