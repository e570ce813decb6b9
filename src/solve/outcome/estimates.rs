//! Estimates of the work for a set. Work that plainly cannot finish is not started.

use super::question::Question;

/// A greedy plan after a good guess usually takes two or three times its estimate.
const GREEDY_PLANS_A_CHOICE: u64 = 2;
/// With two turns left, a choice makes a survey and a shortlist, and nothing else.
const SWEEPS_FOR_TWO_TURNS: u64 = 2;

/// Each of these is a low estimate.
#[derive(Clone, Copy)]
pub(crate) struct Estimates {
    /// For the hint. It has a limit of its own, so only a part of the effort is ever charged for it.
    pub hint: u64,
    /// For a greedy plan after one guess.
    pub greedy: u64,
    /// For a choice, until it has its first plan.
    pub choice: u64,
    /// For [`Arena::prove`](super::Arena::prove), or `u64::MAX` if that should not be tried on the whole
    /// set.
    pub proof: u64,
}

impl Estimates {
    /// The least work with which a question is worth asking.
    pub fn least<G>(self, question: &Question<'_, G>) -> u64 {
        self.proof.min(match question {
            Question::BestGuess { .. } => self.choice,
            Question::ValueOf { .. } => self.greedy,
        })
    }
}

/// The size of a set, and of the game that is left.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub secrets: usize,
    /// How many guesses each set may play besides its own secrets.
    pub guesses: u64,
    /// How many different answers a guess can get.
    pub kinds: usize,
    pub turns: u32,
    /// The work of counting the parts of one guess.
    pub work_of_a_guess: u64,
}

impl Size {
    /// How many guesses the set itself may play. A long list usually includes the secrets.
    pub fn first_guesses(self) -> u64 {
        self.guesses.max(self.secrets as u64)
    }

    /// The work of counting the parts of every guess once.
    pub fn sweep(self) -> u64 {
        self.work_of_a_guess * self.first_guesses()
    }

    pub fn estimates(self, hint: u64, proof: u64) -> Estimates {
        let greedy = self.greedy_plan();
        let choice = match self.turns {
            2 => SWEEPS_FOR_TWO_TURNS * self.sweep(),
            _ => GREEDY_PLANS_A_CHOICE * greedy,
        };
        Estimates { hint, greedy, choice, proof }
    }

    /// The work of a greedy plan after its first guess.
    ///
    /// A good guess gets about a third of the possible answers, and that gives the number of turns. On each
    /// turn, every guess meets every secret. A set's own secrets take much less, because the sets shrink.
    fn greedy_plan(self) -> u64 {
        let parts = (self.kinds / 3).clamp(2, 256);
        let turns = self.secrets.ilog(parts).clamp(1, self.turns - 1);
        let own = (2 * self.secrets).div_ceil(parts) as u64;
        self.work_of_a_guess * own.max(self.guesses * u64::from(turns))
    }

    /// The work of a proof, as a number of sweeps. That grows quickly with the secrets for each kind of
    /// answer. The constants are fitted to word lists and to Mastermind, where the real number is usually
    /// several times as high.
    pub fn sweeps_of_a_proof(self) -> u64 {
        let (secrets, kinds) = (self.secrets as u64, self.kinds as u64);
        (2 * secrets * secrets / (kinds * kinds)).min(secrets / 12).max(1)
    }
}
