//! What is asked of one set in the search.

use super::cost::Cost;
use super::records::Record;

/// The width at which every guess is tried.
pub(super) const FULL: usize = usize::MAX;
/// A set of up to this many secrets for each unit of width gets a proof, if the arena has one.
const PROVEN_A_WIDTH: usize = 16;

/// Which plans count as better.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// Only those that win more games. This is much quicker, because a set that is won needs no more work.
    MoreWins,
    /// Also those that win as many games in fewer turns.
    LessCost,
}

impl Aim {
    /// Wins come first, as long as a set may have more of them.
    pub fn of(record: Record) -> Self {
        if record.floor.losses() < record.plan.losses() { Self::MoreWins } else { Self::LessCost }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Request {
    pub turns: u32,
    /// A plan that costs this much or more is of no use to the caller.
    pub limit: Cost,
    /// How many guesses the set may try.
    pub width: usize,
    pub aim: Aim,
    /// How many turns come before it in the search.
    pub depth: u32,
}

impl Request {
    /// A request for a greedy plan, at the start of a search.
    pub fn greedy(turns: u32) -> Self {
        Self { turns, limit: Cost::INFINITE, width: 1, aim: Aim::LessCost, depth: 0 }
    }

    /// The request for a part. The first guess decides most of the turns, so later guesses get a smaller
    /// width. But a game can be lost on any turn.
    pub fn next_turn(self) -> Self {
        let is_kept = self.width == FULL || self.aim == Aim::MoreWins;
        let width = if is_kept { self.width } else { self.width.div_ceil(2) };
        Self { turns: self.turns - 1, width, depth: self.depth + 1, ..self }
    }

    /// A new plan for a set is useful only if it costs less than this.
    pub fn to_beat(self, record: Record) -> Cost {
        match self.aim {
            Aim::MoreWins => self.limit.up_to_losses().min(record.plan.only_losses()),
            Aim::LessCost => self.limit.min(record.plan),
        }
    }

    /// The least cost that this request can be expected to reach for a set. It is the cost of the set's plan
    /// if no better plan can be expected.
    pub fn hope(self, record: Record) -> Cost {
        let hope = record.hope(self.width);
        let has_all_wins = self.aim == Aim::MoreWins && hope.losses() == record.plan.losses();
        if has_all_wins { record.plan } else { hope }
    }

    /// A proof is quick for a small set, and finds the way around the traps of a hard mode. A search for
    /// wins makes none, because a proof must also find the fewest turns.
    pub fn is_worth_a_proof(self, secrets: usize) -> bool {
        self.aim == Aim::LessCost && secrets <= self.width.saturating_mul(PROVEN_A_WIDTH)
    }
}
