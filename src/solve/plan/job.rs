//! A planner's options, and the code that runs it for one kind of answer.

use alloc::vec::Vec;

use super::exact::{Setup, TABLE_BYTES, obvious_guess};
use super::tree::{Pick, Point, Tree, grow};
use crate::bulk::SWEEP_LIMIT;
use crate::candidates::Candidates;
use crate::code::Code;
use crate::code::space::LegalCodes;
use crate::guess::Guess;
use crate::hard_mode::HardMode;
use crate::rules::Rules;
use crate::solve::answer::{AnswerKind, Shown, with_answer};
use crate::solve::common::{
    Accepted, AllowedGuesses, Interchangeable, Meter, Position, SolveError, Splitter, Strategy,
    count_guesses, unplayed_symbols,
};
use crate::solve::hint::chooser::{Chooser, Settings};
use crate::solve::hint::remaining::RemainingSecrets;

/// The maximum number of candidates for a greedy tree, and for a proof.
const GREEDY_LIMIT: usize = 1 << 20;
const EXACT_LIMIT: usize = 1 << 15;
/// A hint for at most this many secrets first tries each of them, before it prepares a search.
const FEW_SECRETS: usize = 32;
/// The same as [`least_sweeps`] for a whole game, in which symmetry saves nearly all of the work.
const FEWEST_SWEEPS: u64 = 4;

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
struct Start {
    secrets: Vec<Code>,
    accepted: Accepted,
    opening: Option<Code>,
    turns_left: u32,
    /// The mask of the symbols that were played.
    played: u64,
}

impl Start {
    fn root(&self) -> Point<'_> {
        Point::root(&self.secrets, &self.accepted, self.played)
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
        let (rules, listed) = (self.candidates.rules(), self.listed_for_a_proof::<A>()?);
        let mut start = self.start::<A>(EXACT_LIMIT)?;
        start.turns_left = start.turns_left.min(turns);
        let tree = self.prove::<A, _>(&start, listed, |pick, meter| {
            grow::<A>(rules, start.root(), start.opening, meter, pick)
        })?;
        // If the opening leaves a part with one secret, the search does not run on it, so check the
        // turn limit here too.
        let turns = start.turns_left;
        if tree.worst_case() > turns { Err(SolveError::NoStrategy { turns }) } else { Ok(tree) }
    }

    /// The first guess of an optimal tree, without the rest of the tree.
    pub fn first_guess<A: AnswerKind>(mut self) -> Result<Code, SolveError> {
        let (rules, start) = (self.candidates.rules(), self.start::<A>(EXACT_LIMIT)?);
        let (secrets, turns) = (&start.secrets, start.turns_left);
        // On the last turn, the ordinary hint is as good as any.
        if turns < 2 {
            return Err(SolveError::NoStrategy { turns });
        } else if secrets.len() <= FEW_SECRETS
            && let Some(guess) =
                obvious_guess(&mut Splitter::<A>::new(rules.length()), rules, secrets, turns)
        {
            return Ok(guess);
        }
        let listed = self.listed_for_a_proof::<A>()?;
        self.prove::<A, _>(&start, listed, |pick, meter| pick(start.root(), meter))
    }

    /// Gives `work` a function that picks a proven best guess at any point after the start.
    fn prove<A: AnswerKind, T>(
        mut self,
        start: &Start,
        mut listed: Option<Vec<Code>>,
        work: impl FnOnce(Pick<'_, 'a>, &mut Meter<'a>) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let (rules, secrets) = (self.candidates.rules(), &start.secrets[..]);
        if !self.position.clues.is_empty() && !start.accepted.is_all() {
            // A guess that the mode refuses now is refused for the rest of the game.
            let guesses =
                listed.get_or_insert_with(|| LegalCodes::new(rules.guess_shape()).collect());
            self.meter.sweep(guesses.len(), Accepted::CHECK_COST)?;
            guesses.retain(|&guess| start.accepted.contains(rules, guess));
        }
        let no_strategy = SolveError::NoStrategy { turns: start.turns_left };
        if start.turns_left == 0 {
            return Err(no_strategy);
        }
        let has_list = listed.as_ref().is_some_and(|listed| !listed.is_empty());
        let guesses =
            listed.as_ref().map_or(rules.guess_count(), |it| it.len().max(secrets.len()) as u64);
        let is_symmetric = !has_list && secrets.len() as u64 == rules.secret_count();
        let sweeps =
            if is_symmetric { FEWEST_SWEEPS } else { least_sweeps::<A>(rules, secrets.len()) };
        self.meter.expect(guesses * secrets.len() as u64 * sweeps)?;

        let (hard_mode, threads) = (self.position.mode, self.threads);
        let setup = Setup { rules, secrets, listed, hard_mode, table_bytes: TABLE_BYTES, threads };
        setup.run::<A, _>(&mut self.meter, |search, meter| {
            let mut pick = |point: Point<'_>, meter: &mut Meter<'a>| {
                let Point { secrets, accepted, turns_taken, played, span } = point;
                let turns = start.turns_left - turns_taken;
                let guess = search.best_guess(secrets, accepted, turns, span, meter)?;
                // Any renaming would do as well, but a reader expects 0123 and not 3021. A renaming
                // of a listed guess might not be listed.
                let unplayed = if has_list { 0 } else { unplayed_symbols(self.candidates, played) };
                Ok(Interchangeable::new(unplayed).lowest(guess.ok_or(no_strategy)?))
            };
            work(&mut pick, meter)
        })
    }

    /// What a proof may play besides the secrets. `None` if that is every legal guess.
    fn listed_for_a_proof<A: AnswerKind>(&mut self) -> Result<Option<Vec<Code>>, SolveError> {
        let (rules, mode) = (self.candidates.rules(), self.settle_mode::<A>()?);
        // If the mode accepts only the candidates, the search does not need to know about it.
        if self.candidates.is_whole_game() && Accepted::new(mode).is_only_secrets(A::SHOWN) {
            return Ok(Some(Vec::new()));
        }
        let listed = self.allowed.listed(rules);
        // The candidates have a limit of their own, so they never push a list over this one.
        let others = listed.as_ref().map_or(rules.guess_count(), |listed| listed.len() as u64);
        if others > SWEEP_LIMIT {
            let found = count_guesses(self.candidates, listed.as_deref());
            return Err(SolveError::TooManyGuesses { found, limit: SWEEP_LIMIT });
        }
        Ok(listed)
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
    fn start<A: AnswerKind>(&mut self, limit: usize) -> Result<Start, SolveError> {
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
        Ok(Start {
            secrets: (0..found).map(code).collect::<Result<_, _>>()?,
            accepted: now.accepted().clone(),
            opening,
            turns_left: now.turns_left,
            played: self
                .position
                .clues
                .iter()
                .fold(0, |mask, clue| mask | clue.guess.code().mask()),
        })
    }
}

/// A low estimate of a proof's work, as the number of times that it scores every guess against every
/// secret. That grows quickly with the secrets for each kind of answer. The constants are fitted to
/// word lists and to Mastermind, where the real number is usually several times as high.
fn least_sweeps<A: AnswerKind>(rules: Rules, secrets: usize) -> u64 {
    let (secrets, kinds) = (secrets as u64, A::kinds(rules.length()) as u64);
    (2 * secrets * secrets / (kinds * kinds)).min(secrets / 12).max(1)
}
