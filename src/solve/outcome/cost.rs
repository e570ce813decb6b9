//! One number that orders plans, and lower bounds on it.

use core::ops::{Add, AddAssign, Sub};

/// The games that a plan loses in the high half, and its total turns in the low half. So one loss
/// costs more than any number of turns, and the cost of a set is a sum over its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost(u64);

impl Cost {
    pub const ZERO: Self = Self(0);
    /// Stands for no plan, or no limit. It stays above every real cost when one is subtracted.
    pub const INFINITE: Self = Self(1 << 62);

    pub const fn of_turns(turns: u32) -> Self {
        Self(turns as u64)
    }

    pub const fn of_losses(losses: u32) -> Self {
        Self((losses as u64) << u32::BITS)
    }

    pub const fn losses(self) -> u32 {
        (self.0 >> u32::BITS) as u32
    }

    pub const fn turns(self) -> u32 {
        self.0 as u32
    }

    /// The same losses, with no turns.
    pub const fn only_losses(self) -> Self {
        Self::of_losses(self.losses())
    }

    /// The least cost with no turns that is not below this one.
    pub const fn up_to_losses(self) -> Self {
        Self(self.0.next_multiple_of(Self::of_losses(1).0))
    }

    pub const fn is_finite(self) -> bool {
        self.0 < Self::INFINITE.0 / 2
    }

    /// Whether no guess can cost less unless it is one of the secrets. Any other guess cannot win, so it
    /// takes at least two turns for each secret.
    pub fn needs_a_secret_to_beat(self, secrets: usize) -> bool {
        self <= Self::of_turns(2 * secrets as u32)
    }

    /// The least cost of a guess that can get `answers` different answers, including a win. At least
    /// two turns must be left. With exactly two, or with no part above two secrets, it is the real cost.
    ///
    /// At best, one secret of each part is found on the second turn, and the others on the third.
    pub fn of_guess(secrets: usize, answers: usize, can_win: bool, turns: u32) -> Self {
        let (secrets, unfound) = (secrets as u32, (secrets - answers) as u32);
        let third_turn = if turns > 2 { Self::of_turns(unfound) } else { Self::of_losses(unfound) };
        Self::of_turns(2 * secrets - u32::from(can_win)) + third_turn
    }

    /// The cost of a perfect tree, in which each guess can win and leaves `branching` other parts.
    /// For at most two secrets, or at most one turn, it is the real cost.
    #[inline]
    pub fn of_perfect_tree(secrets: usize, branching: u16, turns: u32) -> Self {
        let (secrets, mut found, mut cost) = (secrets as u32, 0, Self::ZERO);
        for _ in 0..turns {
            if found == secrets {
                break;
            }
            cost += Self::of_turns(secrets - found);
            found = secrets.min(found * u32::from(branching) + 1);
        }
        cost + Self::of_losses(secrets - found)
    }

    /// The least cost of a set if no guess can separate more than `separated` secrets from its largest
    /// part, as in `bills`, `fills` and `hills`. No guess does better on a subset, so this holds at
    /// every turn. At least one turn must be left.
    pub fn of_chain(secrets: usize, separated: u32, mut turns: u32) -> Self {
        let (mut left, mut cost) = (secrets as u32, Self::ZERO);
        while left > 1 && turns > 1 {
            let largest_part = left.saturating_sub(separated.max(1)).max(1);
            // One of the separated secrets may be the guess. Each of the others takes one more turn.
            cost += Self::of_turns(left + (left - largest_part - 1));
            (left, turns) = (largest_part, turns - 1);
        }
        cost + Self::of_turns(left) + Self::of_losses(left - 1)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

#[cfg(test)]
#[path = "../../../tests/internal/cost.rs"]
mod tests;
