//! What a plan achieves, for the public API.

use super::cost::Cost;

/// How a game ends if a guess is played, and then the best plan that was found. It comes from
/// [`Rating::outlook`](crate::solve::Rating::outlook).
///
/// A guess is better if its plan wins more of the secrets, or as many in fewer turns. The figures are
/// always those of a real plan. So if `wins` equals `secrets`, a sure win exists, even if the outlook
/// is not proven.
///
/// ```
/// use strikeball::solve::{Guesser, Strategy};
/// use strikeball::{Board, Candidates, Rules};
///
/// let all = Candidates::new(Rules::MASTERMIND)?;
/// let board = Board::new(all.draw(7)).with_turn_limit(3);
/// let outlook = Guesser::new(Strategy::Entropy).advise(&all, &board)?.outlook().unwrap();
/// assert_eq!((outlook.wins(), outlook.secrets(), outlook.is_proven()), (132, 1296, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outlook {
    secrets: u32,
    wins: u32,
    total_turns: u32,
    is_proven: bool,
}

impl Outlook {
    pub(crate) fn new(secrets: usize, cost: Cost, is_proven: bool) -> Self {
        let secrets = secrets as u32;
        Self { secrets, wins: secrets - cost.losses(), total_turns: cost.turns(), is_proven }
    }

    /// How many secrets were left before the guess.
    #[must_use]
    pub fn secrets(self) -> usize {
        self.secrets as usize
    }

    /// How many of those secrets the plan finds within the turn limit. With no limit, it finds all.
    #[must_use]
    pub fn wins(self) -> usize {
        self.wins as usize
    }

    /// The turns that the plan plays, summed over the secrets, including this turn. A lost game counts
    /// the turns that were left.
    #[must_use]
    pub fn total_turns(self) -> u64 {
        self.total_turns.into()
    }

    /// Whether no plan does better. For [`Review::played`](crate::solve::Review::played), that means no
    /// plan after this guess. For advice and for [`Review::best`](crate::solve::Review::best), it
    /// means no plan after any guess.
    #[must_use]
    pub fn is_proven(self) -> bool {
        self.is_proven
    }

    pub(crate) fn with_proof(self, is_proven: bool) -> Self {
        Self { is_proven, ..self }
    }

    pub(crate) fn cost(self) -> Cost {
        Cost::of_losses(self.secrets - self.wins) + Cost::of_turns(self.total_turns)
    }
}
