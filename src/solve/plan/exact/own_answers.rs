//! Quick bounds on the parts of a small set, in a game that plays only the candidates.
//!
//! In such a game, the guesses of a part are its own secrets. So one table of how the secrets of a set
//! answer each other is enough to count the parts of every guess in every part of that set. That count
//! rules out nine guesses in ten, before any part is renamed, looked up or swept.
//!
//! Larger parts than 32 and larger sets than 400 gained nothing in Super Mastermind. Without the quick
//! check in `rules_out`, sorting and storing the parts took a third of the time.

use alloc::vec::Vec;

use super::bounds::{CostBound, perfect_cost};
use super::canonical::Id;
use crate::code::Code;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;

/// The largest set that gets a table, and the largest part that is bounded from it. The time of each
/// grows with the square of its size.
const LARGEST_SET: usize = 400;
const LARGEST_PART: usize = 32;
/// An answer is one bit of a `u64`.
const MOST_KINDS: usize = 64;

/// For each secret of a set as the guess, a row with the [kind](AnswerKind::kind_of) of each secret's
/// answer.
pub(super) struct OwnAnswers {
    count: usize,
    kinds: Vec<u8>,
}

impl OwnAnswers {
    /// The work of [`rules_out`](Self::rules_out) for each secret of the set.
    pub const WORK_A_SECRET: usize = 64;

    /// The work of filling the table, or of bounding a part, for each pair of its secrets.
    pub const WORK_A_PAIR: usize = 16;

    /// `None` if there are too many secrets, or too many kinds of answer.
    pub fn of<A: AnswerKind>(secrets: &[Secret]) -> Option<Self> {
        let count = secrets.len();
        if count > LARGEST_SET || A::kinds(secrets[0].rules().length()) > MOST_KINDS {
            return None;
        }
        let mut kinds = Vec::with_capacity(count * count);
        for guess in secrets.iter().map(|secret| secret.reveal()) {
            kinds.extend(secrets.iter().map(|&secret| A::kind_of(secret, guess) as u8));
        }
        Some(Self { count, kinds })
    }

    /// Whether a part is small enough for [`solve`](Self::solve).
    pub fn covers(ids: &[Id]) -> bool {
        ids.len() <= LARGEST_PART
    }

    /// Whether the set costs at least `limit` if this secret is played first. `turns` are left after
    /// it, and no part has a higher `branching`.
    pub fn rules_out(&self, guess: Id, branching: u16, turns: u32, limit: u32) -> bool {
        // Of a part that is too large, only the size is needed.
        let (mut parts, mut sizes) = ([[0; LARGEST_PART]; MOST_KINDS], [0_u16; MOST_KINDS]);
        let row = self.row(guess);
        for (id, kind) in (0..).zip(row).map(|(id, &kind)| (id, usize::from(kind) % MOST_KINDS)) {
            parts[kind][usize::from(sizes[kind]).min(LARGEST_PART - 1)] = id;
            sizes[kind] += 1;
        }
        // The win is the last kind.
        let sizes = &sizes[..row[usize::from(guess)].into()];
        let perfect = |size: u16| perfect_cost(size.into(), branching, turns);
        let mut total = self.count as u32 + sizes.iter().map(|&size| perfect(size)).sum::<u32>();
        for (ids, &size) in parts.iter().zip(sizes) {
            if total < limit && (3..=LARGEST_PART).contains(&size.into()) {
                total += self.bound(&ids[..size.into()], turns).cost.saturating_sub(perfect(size));
            }
        }
        total >= limit
    }

    /// The [`bound`](Self::bound) of a part, with a guess that reaches it in three turns if there is
    /// one. That guess has the most parts, and each of those has a secret that tells all of it apart.
    pub fn solve(&self, ids: &[Id], turns: u32, codes: &[Code]) -> CostBound {
        let bound = self.bound(ids, turns);
        let is_perfect =
            |part: &[Id]| part.iter().any(|&it| self.parts(it, part) == part.len() as u16 - 1);
        let has_perfect_parts = |guess: Id| {
            let (kind, sorted) =
                (|id: &Id| self.row(guess)[usize::from(*id)], &mut [0; LARGEST_PART][..ids.len()]);
            sorted.copy_from_slice(ids);
            sorted.sort_unstable_by_key(kind);
            sorted.chunk_by(|a, b| kind(a) == kind(b)).all(is_perfect)
        };
        let reaches = |&&guess: &&Id| {
            turns >= 3 && self.parts(guess, ids) == bound.branching && has_perfect_parts(guess)
        };
        CostBound { guess: ids.iter().find(reaches).map(|&id| codes[usize::from(id)]), ..bound }
    }

    /// A bound on the cost of a part, from the most parts that one of its secrets splits it into. See
    /// [`turns_saved`](super::caps::turns_saved).
    fn bound(&self, ids: &[Id], turns: u32) -> CostBound {
        let branching = ids.iter().map(|&guess| self.parts(guess, ids)).fold(0, u16::max);
        let cost = 3 * ids.len() as u32 - u32::from(branching) - 2;
        CostBound {
            cost: cost.max(perfect_cost(ids.len(), branching, turns)),
            branching,
            guess: None,
        }
    }

    /// How many parts one of some secrets splits them into, not counting the win.
    #[inline]
    fn parts(&self, guess: Id, ids: &[Id]) -> u16 {
        let row = self.row(guess);
        let given = ids.iter().fold(0_u64, |given, &id| given | 1 << (row[usize::from(id)] % 64));
        given.count_ones() as u16 - 1
    }

    #[inline]
    fn row(&self, guess: Id) -> &[u8] {
        &self.kinds[usize::from(guess) * self.count..][..self.count]
    }
}
