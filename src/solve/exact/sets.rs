//! Sets of secrets: how a guess splits one, and what is known of its cost.

use alloc::vec;
use alloc::vec::Vec;

use crate::candidates::Candidates;
use crate::candidates::partition::{ANSWERS, answer_count, slot_of};
use crate::code::Code;
use crate::guess::Guess;
use crate::score::score;
use crate::secret::Secret;

/// A secret, as its index among the planner's candidates. A set is a sorted list of these.
pub(super) type Id = u16;

/// The cost of a set that cannot be solved in the turns that are left. It is above any real cost,
/// and one for each answer can be added up with no overflow.
pub(super) const UNSOLVABLE: u32 = 1 << 25;

/// What is known of a set's cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Known {
    /// The cost is at least this.
    pub cost: u32,
    /// A guess that reaches that cost, which is then exact.
    pub guess: Option<Code>,
}

impl Known {
    pub fn at_least(cost: u32) -> Self {
        Self { cost, guess: None }
    }
}

/// The planner's candidates by [`Id`], each also as a guess.
pub(super) struct Roster {
    secrets: Vec<Secret>,
    guesses: Vec<Guess>,
}

impl Roster {
    pub fn new(candidates: &Candidates) -> Self {
        let secrets: Vec<_> = candidates.iter().collect();
        Self { guesses: secrets.iter().map(|secret| secret.reveal()).collect(), secrets }
    }

    pub fn ids(&self, codes: &[Code]) -> Vec<Id> {
        let id = |&code| self.guesses.partition_point(|guess| guess.code < code) as Id;
        codes.iter().map(id).collect()
    }

    pub fn codes(&self, set: &[Id]) -> Vec<Code> {
        set.iter().map(|&id| self.guesses[usize::from(id)].code).collect()
    }

    #[inline]
    fn answer(&self, id: Id, guess: Guess) -> usize {
        slot_of(score(self.secrets[usize::from(id)], guess))
    }

    /// The exact cost of `n` secrets, where playing one of them settles it. If it tells all the
    /// rest apart, that is `2n - 1`, the least possible. If none does, one that leaves a single
    /// pair reaches `2n`, given a third turn.
    pub fn obvious(&self, set: &[Id], turns: u32) -> Option<Known> {
        let (secrets, mut one_pair) = (set.len() as u32, None);
        for &id in set {
            let guess = self.guesses[usize::from(id)];
            let answers = set.iter().fold(0_u128, |seen, &id| seen | 1 << self.answer(id, guess));
            if answers.count_ones() == secrets {
                return Some(Known { cost: 2 * secrets - 1, guess: Some(guess.code) });
            } else if answers.count_ones() == secrets - 1 && turns >= 3 {
                one_pair.get_or_insert(Known { cost: 2 * secrets, guess: Some(guess.code) });
            }
        }
        one_pair
    }

    /// Sorts a set by the answers to a guess, by counting.
    pub fn split(&self, set: &[Id], guess: Code) -> Split {
        let (answers, guess) = (answer_count(guess.length()), Guess::from_code(guess));
        let slots: Vec<u8> = set.iter().map(|&id| self.answer(id, guess) as u8).collect();
        let mut starts = [0; ANSWERS];
        for &slot in &slots {
            starts[usize::from(slot)] += 1;
        }
        for slot in 1..answers {
            starts[slot] += starts[slot - 1];
        }
        let mut ids = vec![0; set.len()];
        for (&slot, &id) in slots.iter().zip(set).rev() {
            let start = &mut starts[usize::from(slot)];
            *start -= 1;
            ids[usize::from(*start)] = id;
        }
        Split { ids, starts, answers }
    }
}

pub(super) struct Split {
    ids: Vec<Id>,
    /// Where each answer's part starts.
    starts: [u16; ANSWERS],
    answers: usize,
}

impl Split {
    /// The parts, some of them empty, without the win.
    pub fn parts(&self) -> impl Iterator<Item = &[Id]> {
        self.starts[..self.answers].windows(2).map(|part| &self.ids[part[0].into()..part[1].into()])
    }
}
