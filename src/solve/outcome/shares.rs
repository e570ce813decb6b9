//! How an effort is divided. The choice of a guess gets the whole effort, and so does the value of each
//! guess. Most searches stop long before they have used it up.

/// A fraction of some work.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    numerator: u64,
    denominator: u64,
}

impl Share {
    /// For a search with a sample of the guesses, because one with all of them may have failed before it.
    pub const SAMPLED: Self = Self::new(1, 2);

    // Each of the other shares is of the work that is left when its step starts.

    /// For a proof that comes before any wider search. The rest finds a good plan if it does not finish.
    pub(super) const FIRST_PROOF: Self = Self::new(4, 5);
    /// The most that is charged for the hint, which has a limit of its own.
    pub(super) const HINT: Self = Self::new(1, 3);
    /// For all the contests of a choice, as long as the best plan loses some game.
    pub(super) const CONTESTS: Self = Self::new(3, 4);
    /// For the proof after each contest. If the effort is high, the first of them finishes.
    pub(super) const LATER_PROOF: Self = Self::new(1, 64);
    /// That proof also gets this share of the contest's work, so that it grows with the contests.
    pub(super) const PROOF_BY_CONTEST: Self = Self::new(1, 5);
    /// For a value that has its greedy plan, which counts toward this share. Only a greedy plan may take more.
    pub(super) const BETTER_PLANS: Self = Self::new(1, 2);
    /// For winning more games after a guess.
    pub(super) const MORE_WINS: Self = Self::new(9, 10);
    /// For saving turns. More work often wins more games, but seldom saves turns.
    pub(super) const FEWER_TURNS: Self = Self::new(1, 2);
    /// For the proof of one part, for each unit of its width. A few parts need far more than the others,
    /// and must not use up the effort.
    pub(super) const PROOF_OF_A_PART: Self = Self::new(1, 1024);

    const fn new(numerator: u64, denominator: u64) -> Self {
        Self { numerator, denominator }
    }

    pub fn of(self, work: u64) -> u64 {
        work / self.denominator * self.numerator
    }

    /// The work that it leaves.
    pub(super) fn rest_of(self, work: u64) -> u64 {
        work - self.of(work)
    }
}
