//! Judging one turn: the advice for it, and the outlook of the guess that was played.

use core::cell::LazyCell;

use crate::solve::common::Meter;
use crate::solve::hint::rating::{Figures, Rating};
use crate::solve::outcome::{Cost, Findings, Outlook, Question, Valued};
use crate::solve::plan::EXACT_LIMIT;

/// It takes at most about a second on a desktop core.
pub(crate) const DEFAULT_EFFORT: u64 = 5 << 30;
/// For at most this many secrets, each of them is tried as the guess before a search is prepared.
const FEW_SECRETS: usize = 32;

/// What the player of a board or of a grid knows before a turn.
pub(crate) trait Situation {
    type Guess: Copy + Eq;

    /// How many secrets are left. It is at least 1.
    fn secrets(&self) -> usize;
    /// One of those secrets, as a guess.
    fn secret(&self, index: usize) -> Self::Guess;
    /// With no limit, it is more than any game takes.
    fn turns_left(&self) -> u32;
    fn effort(&self) -> u64;
    /// The best guess for one turn ahead. On the last turn it is one of the secrets.
    fn hint(&self) -> Self::Guess;
    fn figures(&self, guess: Self::Guess) -> Figures;
    /// Searches at most [`EXACT_LIMIT`] secrets.
    fn search(
        &self,
        question: Question<'_, Self::Guess>,
        reach: Reach,
        meter: &mut Meter<'_>,
    ) -> Findings<Self::Guess>;
}

/// The guesses that a search may put into its plans.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    AllGuesses,
    /// For a position that has too many guesses. The plans are real, but nothing about them is proven.
    OnlySecrets,
}

/// The advice for a turn, and the rating of the played guess if there is one.
pub(super) struct Judgement<G> {
    pub advice: Rating<G>,
    pub played: Option<Rating<G>>,
}

pub(crate) fn advise<S: Situation>(now: &S) -> Rating<S::Guess> {
    judge(now, None).advice
}

pub(super) fn judge<S: Situation>(now: &S, played: Option<S::Guess>) -> Judgement<S::Guess> {
    let hint = LazyCell::new(|| now.hint());
    let give_hint: &dyn Fn() -> _ = &|| *hint;
    let mut found = Findings {
        advice: obvious_advice(now, give_hint),
        played: played.and_then(|guess| obvious_value(now, guess)),
    };
    // Searches for what is still missing. Returns the effort that the advice did not use.
    let mut search = |reach, effort, for_advice| {
        let hint = found.advice.is_none().then_some(give_hint);
        let played = played.filter(|_| found.played.is_none());
        let meter = &mut Meter::limited(if hint.is_some() { for_advice } else { effort });
        if (hint.is_some() || played.is_some()) && now.secrets() <= EXACT_LIMIT {
            let new = now.search(
                Question { turns: now.turns_left(), effort, hint, played },
                reach,
                meter,
            );
            let checked = |it: Valued<_>| Valued {
                is_proven: it.is_proven && reach == Reach::AllGuesses,
                ..it
            };
            found.advice = found.advice.or(new.advice.map(checked));
            found.played = found.played.or(new.played.map(checked));
        }
        meter.left()
    };
    let effort = now.effort();
    let unused = search(Reach::AllGuesses, effort, effort);
    search(Reach::OnlySecrets, effort / 4, unused.min(effort / 4));
    let advice = found.advice.or_else(|| {
        // It is the best plan after the hint, but another guess may be better.
        obvious_value(now, *hint).map(|it| Valued { is_proven: false, ..it })
    });
    let rating = |guess, valued: Option<Valued<_>>| Rating {
        guess,
        figures: now.figures(guess),
        outlook: valued.map(|it| Outlook::new(now.secrets(), it.cost, it.is_proven)),
    };
    Judgement {
        advice: rating(advice.map_or_else(|| *hint, |it| it.guess), advice),
        played: played.map(|guess| rating(guess, found.played)),
    }
}

/// A guess with its best plan, if that follows from the sizes of its parts.
fn obvious_value<S: Situation>(now: &S, guess: S::Guess) -> Option<Valued<S::Guess>> {
    let (secrets, turns) = (now.secrets(), now.turns_left());
    let rating = Rating::new(guess, now.figures(guess));
    let cost = match turns {
        0 => Cost::of_losses(secrets as u32),
        1 => {
            let losses = secrets as u32 - u32::from(rating.can_win());
            Cost::of_losses(losses) + Cost::of_turns(secrets as u32)
        }
        _ if turns == 2 || rating.largest_part() <= 2 => {
            Cost::of_guess(secrets, rating.parts(), rating.can_win(), turns)
        }
        _ => return None,
    };
    Some(Valued { guess, cost, is_proven: true })
}

/// The proven best guess, if no search is needed for it.
fn obvious_advice<S: Situation>(now: &S, hint: &dyn Fn() -> S::Guess) -> Option<Valued<S::Guess>> {
    let secrets = now.secrets();
    if now.turns_left() <= 1 {
        return obvious_value(now, hint());
    } else if secrets > FEW_SECRETS {
        return None;
    }
    let own = (0..secrets).filter_map(|index| obvious_value(now, now.secret(index)));
    own.min_by_key(|it| it.cost).filter(|it| it.cost.needs_a_secret_to_beat(secrets))
}
