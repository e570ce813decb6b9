//! A planner's options, and the code that runs it for one kind of answer.

use alloc::vec::Vec;

use super::exact::{Setup, Storage, TABLE_BYTES};
use super::tree::{Point, Tree, grow};
use crate::bulk::SWEEP_LIMIT;
use crate::candidates::Candidates;
use crate::code::Code;
use crate::guess::Guess;
use crate::hard_mode::HardMode;
use crate::solve::answer::{AnswerKind, Shown, with_answer};
use crate::solve::common::{
    Accepted, AllowedGuesses, Interchangeable, Knowledge, Meter, Position, SolveError, Strategy,
    count_guesses, unplayed_symbols,
};
use crate::solve::hint::chooser::{Chooser, Settings};
use crate::solve::hint::remaining::RemainingSecrets;

/// The maximum number of candidates for a greedy tree, and for a proof.
const GREEDY_LIMIT: usize = 1 << 20;
pub(crate) const EXACT_LIMIT: usize = 1 << 15;

pub(super) struct Job<'a> {
    pub candidates: &'a Candidates,
    pub position: Position,
    pub allowed: AllowedGuesses<'a>,
    pub opening: Option<Guess>,
    /// It applies if the position has no hard mode of its own.
    pub hard_mode: HardMode,
    pub threads: usize,
    pub meter: Meter<'a>,
}

/// Where a plan starts, after the turns of its position.
struct Start<'a> {
    known: Knowledge<'a>,
    secrets: Vec<Code>,
    opening: Option<Code>,
}

impl Start<'_> {
    fn root(&self) -> Point<'_> {
        Point::root(&self.secrets, self.known.accepted(), self.known.played)
    }
}

impl<'a> Job<'a> {
    pub fn new(candidates: &'a Candidates) -> Self {
        Self {
            candidates,
            position: Position::new(candidates.rules()),
            allowed: AllowedGuesses::AllLegal,
            opening: None,
            hard_mode: HardMode::Off,
            threads: 1,
            meter: Meter::unwatched(),
        }
    }

    pub fn greedy(self, shown: Shown, strategy: Strategy) -> Result<Tree<()>, SolveError> {
        with_answer!(shown, A => self.greedy_tree::<A>(strategy).map(Tree::cast))
    }

    pub fn optimal(self, shown: Shown, turns: u32) -> Result<Tree<()>, SolveError> {
        with_answer!(shown, A => self.optimal_tree::<A>(turns).map(Tree::cast))
    }

    fn greedy_tree<A: AnswerKind>(mut self, strategy: Strategy) -> Result<Tree<A>, SolveError> {
        let (rules, start) = (self.candidates.rules(), self.start::<A>(GREEDY_LIMIT)?);
        let mut chooser = Chooser::<A>::new(rules, Settings::new(strategy, self.allowed));
        grow(rules, start.root(), start.opening, &mut self.meter, &mut |point, meter| {
            meter.reach(point.span);
            let left = RemainingSecrets {
                count: point.secrets.len(),
                secret: &|index| point.secrets[index],
                interchangeable: unplayed_symbols(self.candidates, point.played),
                is_complete: self.candidates.is_whole_game(),
            };
            chooser.choose(left, point.accepted, meter)
        })
    }

    fn optimal_tree<A: AnswerKind>(mut self, turns: u32) -> Result<Tree<A>, SolveError> {
        let (all, hard_mode, threads) = (self.candidates, self.settle_mode::<A>()?, self.threads);
        let listed = guesses_for_a_proof(all, self.allowed, hard_mode, A::SHOWN)?;
        let start = self.start::<A>(EXACT_LIMIT)?;
        let listed = start.known.keep_accepted(listed, &mut self.meter)?;
        let turns = start.known.turns_left.min(turns);
        if turns == 0 {
            return Err(SolveError::NoStrategy { turns });
        }

        let (rules, capped_by) = (all.rules(), Some(&start.secrets[..]));
        let has_list = listed.as_ref().is_some_and(|listed| !listed.is_empty());
        let setup =
            Setup { rules, capped_by, listed, hard_mode, table_bytes: TABLE_BYTES, threads };
        let storage = &mut Storage::default();
        let mut search = setup.start::<A>(storage, &mut self.meter)?;
        let tree =
            grow(rules, start.root(), start.opening, &mut self.meter, &mut |point, meter| {
                let Point { secrets, accepted, turns_taken, played, span } = point;
                let guess =
                    search.best_guess(secrets, accepted, turns - turns_taken, span, meter)?;
                // Any renaming would do as well, but a reader expects 0123 and not 3021. A renaming of a
                // listed guess might not be listed.
                let unplayed = if has_list { 0 } else { unplayed_symbols(all, played) };
                Ok(Interchangeable::new(unplayed)
                    .lowest(guess.ok_or(SolveError::NoStrategy { turns })?))
            })?;
        // If the opening leaves a part with one secret, the search does not run on it, so check the
        // turn limit here too.
        if tree.worst_case() > turns { Err(SolveError::NoStrategy { turns }) } else { Ok(tree) }
    }

    /// Gives the position the mode that applies, and returns it.
    fn settle_mode<A: AnswerKind>(&mut self) -> Result<HardMode, SolveError> {
        let mode = &mut self.position.mode;
        if *mode == HardMode::Off {
            *mode = self.hard_mode;
        }
        if mode.needs_marks() && A::SHOWN == Shown::Counts {
            Err(SolveError::HardModeNeedsMarks)
        } else {
            Ok(*mode)
        }
    }

    /// Checks the options, and plays the turns of the position. It may leave `limit` secrets.
    fn start<A: AnswerKind>(&mut self, limit: usize) -> Result<Start<'a>, SolveError> {
        let (rules, mode) = (self.candidates.rules(), self.settle_mode::<A>()?);
        let now =
            self.position.now(self.candidates, A::SHOWN).or(Err(SolveError::Contradiction))?;

        let shape = match mode {
            HardMode::Off | HardMode::KeepMarks => rules.guess_shape(),
            HardMode::Consistent | HardMode::ConsistentMarks => rules.secret_shape(),
        };
        let opening = self.opening.map(|guess| shape.check(guess.lanes.symbols()));
        let opening = opening.transpose().map_err(SolveError::IllegalOpening)?;
        if opening.is_some_and(|guess| !now.accepted().contains(rules, guess)) {
            return Err(SolveError::RefusedOpening);
        }

        let found = now.left.count();
        if found > limit {
            return Err(SolveError::TooManyCandidates { found: found as u64, limit: limit as u64 });
        }
        let code = |index| self.meter.handle(1).map(|()| now.left.codes.code(index));
        let secrets = (0..found).map(code).collect::<Result<_, _>>()?;
        Ok(Start { known: now, secrets, opening })
    }
}

/// What a proof may play besides the secrets that are left. `None` if that is every legal guess.
pub(crate) fn guesses_for_a_proof(
    all: &Candidates,
    allowed: AllowedGuesses<'_>,
    mode: HardMode,
    shown: Shown,
) -> Result<Option<Vec<Code>>, SolveError> {
    // If the mode accepts only the candidates, the search does not need to know about it.
    if all.is_whole_game() && Accepted::new(mode).is_only_secrets(shown) {
        return Ok(Some(Vec::new()));
    }
    let listed = allowed.listed(all.rules());
    // The candidates have a limit of their own, so they never push a list over this one.
    let others = listed.as_ref().map_or(all.rules().guess_count(), |listed| listed.len() as u64);
    if others > SWEEP_LIMIT {
        let found = count_guesses(all, listed.as_deref());
        return Err(SolveError::TooManyGuesses { found, limit: SWEEP_LIMIT });
    }
    Ok(listed)
}
