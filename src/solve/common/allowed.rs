//! Which guesses a hint or a plan may play.

use alloc::vec::Vec;

use crate::candidates::Candidates;
use crate::code::Code;
use crate::guess::Guess;
use crate::rules::Rules;

/// Which guesses may be played. The remaining candidates are always allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AllowedGuesses<'a> {
    AllLegal,
    Listed(&'a [Guess]),
    OnlyCandidates,
}

impl<'a> AllowedGuesses<'a> {
    /// `OnlyCandidates` takes priority over a list, whichever option was set first.
    pub const fn with_list(self, guesses: &'a [Guess]) -> Self {
        if matches!(self, Self::OnlyCandidates) { self } else { Self::Listed(guesses) }
    }

    /// The legal guesses of the list, sorted and without duplicates. `None` if all legal ones are
    /// allowed.
    pub fn listed(self, rules: Rules) -> Option<Vec<Code>> {
        let listed = match self {
            Self::AllLegal => return None,
            Self::Listed(listed) => listed,
            Self::OnlyCandidates => &[],
        };
        let shape = rules.guess_shape();
        let legal = listed.iter().filter_map(|guess| shape.check(guess.lanes.symbols()).ok());
        Some(Code::sorted(legal.collect()))
    }
}

/// How many different legal guesses may be played now: the candidates and the
/// [listed](AllowedGuesses::listed) ones, or with no list all that the rules allow.
pub(crate) fn count_guesses(candidates: &Candidates, listed: Option<&[Code]>) -> u64 {
    let Some(listed) = listed else { return candidates.rules().guess_count() };
    let others = listed.iter().filter(|&&guess| !candidates.has_code(guess));
    candidates.count() as u64 + others.count() as u64
}
