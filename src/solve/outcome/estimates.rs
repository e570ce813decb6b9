//! Low estimates of the work for a position. Work that plainly cannot finish is not started.

#[derive(Clone, Copy)]
pub(crate) struct Estimates {
    /// For the hint. It has a limit of its own, so only a part of the effort is ever charged for it.
    pub hint: u64,
    /// For a greedy plan after the hint.
    pub greedy: u64,
    /// For [`Arena::prove`](super::Arena::prove), or `u64::MAX` if that should not be tried on the whole
    /// position.
    pub proof: u64,
}

/// The size of a position.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub secrets: usize,
    /// How many guesses may be played, or `None` if each set may play only its own secrets.
    pub guesses: Option<u64>,
    /// How many different answers a guess can get.
    pub kinds: usize,
}

impl Size {
    /// The work of rating every guess once, if one guess takes `each`.
    pub fn sweep(self, each: u64) -> u64 {
        each * self.guesses.unwrap_or(0).max(self.secrets as u64)
    }

    /// The work of a greedy plan after its first guess, if counting the parts of one guess takes `each`.
    ///
    /// A good guess gets about a third of the possible answers, and that gives the number of turns. Each
    /// turn takes a sweep, or much less if the guesses shrink with the sets.
    pub fn greedy_plan(self, each: u64) -> u64 {
        let parts = (self.kinds / 3).clamp(2, 256);
        let work = self.sweep(each) * u64::from(self.secrets.ilog(parts).max(1));
        if self.guesses.is_some() { work } else { 2 * work / parts as u64 }
    }

    /// The work of a proof, as a number of sweeps. That grows quickly with the secrets for each kind of
    /// answer. The constants are fitted to word lists and to Mastermind, where the real number is usually
    /// several times as high.
    pub fn sweeps_of_a_proof(self) -> u64 {
        let (secrets, kinds) = (self.secrets as u64, self.kinds as u64);
        (2 * secrets * secrets / (kinds * kinds)).min(secrets / 12).max(1)
    }
}
