//! The exact search as an [`Arena`]. So the search by outcome uses its kernels, its renamings and its
//! hard modes, and hands over to it wherever a plan wins every secret.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::bounds::{CostBound, UNSOLVABLE, turns_or_unsolvable};
use super::canonical::{Renaming, Set};
use super::caps::Goal;
use super::equivalent_guesses::EquivalentGuesses;
use super::obvious::{TINY, obvious};
use super::search::{Problem, Search, Task};
use super::table::Key;
use super::trial::Trial;
use crate::code::Code;
use crate::guess::Guess;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;
use crate::solve::common::{Accepted, Interchangeable, Meter, SolveError, Span, Split};
use crate::solve::outcome::{Arena, Bound, Cost, OutOfWork, Prospect, Prospects, Root};

/// A set in canonical form.
pub(crate) struct CodeSet {
    set: Set,
    /// The same secrets, ready to be scored. They are made when they are first needed.
    secrets: OnceCell<Vec<Secret>>,
    /// The mask of some symbols that are interchangeable, in a set that the search cannot rename.
    interchangeable: u64,
}

impl CodeSet {
    fn new(set: Set) -> Self {
        Self { set, secrets: OnceCell::new(), interchangeable: 0 }
    }
}

impl<A: AnswerKind> Search<'_, A> {
    /// The set that the search starts from, and the renaming that takes its guesses back to the game's
    /// own symbols. `interchangeable` is the mask of some symbols that are interchangeable in the game.
    pub(crate) fn root(
        &self,
        codes: &[Code],
        accepted: &Accepted,
        interchangeable: u64,
        meter: &mut Meter<'_>,
    ) -> Result<(CodeSet, Renaming), SolveError> {
        meter.handle(codes.len())?;
        let (set, backward) = self.first_set(codes, accepted, meter)?;
        let interchangeable = if self.context.freedom.is_none() { interchangeable } else { 0 };
        Ok((CodeSet { interchangeable, ..CodeSet::new(set) }, backward))
    }

    fn secrets<'s>(&self, set: &'s CodeSet) -> &'s [Secret] {
        let secret = |&code| Secret::from_code(self.context.rules, code);
        set.secrets.get_or_init(|| set.set.codes.iter().map(secret).collect())
    }
}

impl<A: AnswerKind> Arena for Search<'_, A> {
    type Set = CodeSet;
    type Guess = Code;

    fn size(set: &CodeSet) -> usize {
        set.set.codes.len()
    }

    fn key(set: &CodeSet, turns: u32) -> Vec<u64> {
        Key::new(&set.set, turns).to_words()
    }

    fn split(
        &mut self,
        set: &CodeSet,
        guess: Code,
        meter: &mut Meter<'_>,
    ) -> Result<Split<u16>, OutOfWork> {
        meter.handle(Self::size(set) / 2 + 8)?;
        let secrets = self.secrets(set).iter().copied();
        Ok(self.splitter.split(secrets, Guess::from_code(guess), |index| index as u16))
    }

    fn part(
        &mut self,
        set: &CodeSet,
        guess: Code,
        indices: &[u16],
        meter: &mut Meter<'_>,
    ) -> Result<CodeSet, OutOfWork> {
        Ok(CodeSet::new(self.set_of(&set.set, guess, indices, meter)?))
    }

    fn survey(
        &mut self,
        set: &CodeSet,
        branching: u16,
        turns: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Bound<Code>, OutOfWork> {
        let size = Self::size(set);
        if size <= TINY {
            meter.handle(size * size / 4)?;
            let secrets = self.secrets(set).iter();
            let bound = obvious(&mut self.splitter, &secrets, turns);
            if bound.guess.is_some() {
                return Ok(bound.into());
            }
        }
        if turns > 2 {
            let key = Key::new(&set.set, turns);
            return Ok(self
                .quick_bound(Problem { set: &set.set, key: &key }, branching, turns, meter)?
                .into());
        }
        let most = self.bounds.guesses.most(&set.set, Goal::Answers, meter)?;
        let cost = Cost::of_guess(size, most.score.into(), most.winner_score == most.score, turns);
        Ok(Bound { cost, branching: most.parts, guess: None })
    }

    fn shortlist(
        &mut self,
        CodeSet { set, interchangeable, .. }: &CodeSet,
        branching: u16,
        limit: Cost,
        count: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Prospects<Code>, OutOfWork> {
        let end = turns_or_unsolvable(limit);
        let bounds = self.bounds.of_each_guess(set, branching, end, meter)?;
        // The first guess is never a repeat, so a greedy plan need not look for symmetries.
        let freedom = self.context.freedom.filter(|_| count > 1);
        let mut equivalents =
            freedom.map(|it| EquivalentGuesses::of(set, it, meter)).transpose()?;
        let classes = (*interchangeable != 0).then(|| Interchangeable::new(*interchangeable));

        // Most guesses have high bounds, so list them in ranges that double.
        let highest = end.min(bounds.highest());
        let (mut prospects, mut start, mut step) = (Vec::new(), bounds.least(), 1);
        while start < highest {
            for bounded in bounds.within(start..end.min(start + step), meter)? {
                let (guess, floor) =
                    (self.bounds.guess(set, bounded), Cost::of_turns(bounded.bound));
                if prospects.len() == count {
                    return Ok(Prospects { prospects, floor_of_rest: floor });
                }
                let is_new = equivalents.as_mut().map_or(Ok(true), |it| it.is_new(guess, meter))?;
                if is_new && classes.as_ref().is_none_or(|it| it.is_lowest(guess)) {
                    prospects.push(Prospect { guess, floor });
                }
            }
            (start, step) = (start + step, 2 * step);
        }
        Ok(Prospects { prospects, floor_of_rest: limit })
    }

    fn prove(
        &mut self,
        CodeSet { set, .. }: &CodeSet,
        branching: u16,
        turns: u32,
        limit: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Bound<Code>>, OutOfWork> {
        let problem = Problem { set, key: &Key::new(set, turns) };
        let floor = self.quick_bound(problem, branching, turns, meter)?;
        let task = Task { turns, limit: turns_or_unsolvable(limit), span: Span::WHOLE };
        Ok(Some(self.solve(problem, floor, task, meter)?.into()))
    }

    fn prove_guess(
        &mut self,
        &Root { set, turns, branching, .. }: &Root<'_, CodeSet>,
        guess: Code,
        limit: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Option<bool>, OutOfWork> {
        let (floor, limit) =
            (CostBound { cost: 0, branching, guess: None }, turns_or_unsolvable(limit));
        let trial = Trial {
            set: &set.set,
            own_answers: None,
            secrets: self.secrets(set).to_vec(),
            turns,
            floor,
            best: floor,
            equivalents: None,
            first_tried: None,
        };
        Ok(Some(self.try_guess(&trial, guess, limit, Span::WHOLE, meter)? < limit))
    }
}

/// A bound for the plans that win every game holds for all plans, because a loss costs more.
impl From<CostBound> for Bound<Code> {
    fn from(CostBound { cost, branching, guess }: CostBound) -> Self {
        let cost = if cost < UNSOLVABLE { Cost::of_turns(cost) } else { Cost::of_losses(1) };
        Self { cost, branching, guess }
    }
}
