//! What a review says about one guess.

use crate::solve::outcome::Outlook;

/// A guess is [`Verdict::Slower`] if it loses at least one turn in this many games.
const GAMES_FOR_A_LOST_TURN: u64 = 10;
/// A search that is not proven may miss one win in this many.
const WINS_FOR_A_MISSED_ONE: usize = 100;

/// How a played guess compares with the best one, from [`Review::verdict`](crate::solve::Review::verdict).
///
/// Unless the review [is proven](crate::solve::Review::is_proven), a loss of less than 1% of the wins is
/// within the error of the search. Such a guess is `Good` or `Slower`, by its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It is as good as any guess that was found.
    Best,
    /// It wins as many secrets as the best guess, and takes less than a tenth of a turn more.
    Good,
    /// It wins as many secrets as the best guess, and takes at least a tenth of a turn more.
    Slower,
    /// It wins fewer secrets than the best guess.
    LessLikely,
    /// It loses some secret, and the best guess loses none.
    GaveUpSureWin,
    /// It has no outlook, because the effort was not enough to compare the two guesses on equal terms.
    /// Nothing is said for or against it.
    Unknown,
}

impl Verdict {
    pub(super) fn of(played: Outlook, best: Outlook) -> Self {
        if played.cost() <= best.cost() {
            Self::Best
        } else if wins_clearly_more(best, played) {
            if best.wins() == best.secrets() { Self::GaveUpSureWin } else { Self::LessLikely }
        } else if is_clearly_slower(played, best) {
            Self::Slower
        } else {
            Self::Good
        }
    }
}

/// Whether a played guess is slower than the advice, and ahead of it only by the error of the search. It would
/// be wrong to call it the best, and nothing better is known.
pub(super) fn is_too_close_to_judge(played: Outlook, advised: Outlook) -> bool {
    played.wins() > advised.wins()
        && !wins_clearly_more(played, advised)
        && is_clearly_slower(played, advised)
}

fn wins_clearly_more(one: Outlook, other: Outlook) -> bool {
    let (lead, is_proven) =
        (one.wins().saturating_sub(other.wins()), one.is_proven() && other.is_proven());
    lead > 0 && (is_proven || lead * WINS_FOR_A_MISSED_ONE >= one.wins())
}

fn is_clearly_slower(one: Outlook, other: Outlook) -> bool {
    one.total_turns().saturating_sub(other.total_turns()) * GAMES_FOR_A_LOST_TURN
        >= one.secrets() as u64
}

#[cfg(test)]
#[path = "../../../tests/internal/verdict.rs"]
mod tests;
