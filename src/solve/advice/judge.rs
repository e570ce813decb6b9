//! Judging one turn: the advice for it, and the value of the guess that was played.
//!
//! ```text
//! advice(turn):
//!     if the best guess is obvious, that is all
//!     with all the guesses, and while that finds no plan, with ever fewer:      reach
//!         guess = the search's choice
//!         its outlook = the proof that it is the best, or else value(turn, guess)
//! ```
//!
//! A played guess gets the same `value`, with the same guesses and the same effort, so the two meet on
//! equal terms. Neither function depends on what ran before, so their results can be remembered.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::LazyCell;

use super::reach::Reach;
use crate::memory::{Found, Memory};
use crate::solve::common::{Meter, Strategy};
use crate::solve::hint::rating::{Figures, Rating};
use crate::solve::outcome::{Cost, OutOfWork, Outlook, Question, Valued};
use crate::solve::plan::EXACT_LIMIT;

/// It takes at most about a second on a desktop core.
pub(crate) const DEFAULT_EFFORT: u64 = 5 << 30;
/// For at most this many secrets, each of them is tried as the guess before a search is prepared.
const FEW_SECRETS: usize = 32;

/// One turn of a board or of a grid, with all that is needed to advise its player.
pub(crate) trait Adviser {
    type Guess: Copy + Eq + Send + Sync + 'static;

    /// How many secrets are left. It is at least 1.
    fn secrets(&self) -> usize;
    /// Those secrets. Of two that are equally good guesses, the earlier one is advised.
    fn secrets_as_guesses(&self) -> Vec<Self::Guess>;
    /// With no limit, it is more than any game takes.
    fn turns_left(&self) -> u32;
    fn effort(&self) -> u64;
    /// The best guess for one turn ahead, by a strategy or else by the usual one. On the last turn it is one
    /// of the secrets.
    fn hint(&self, strategy: Option<Strategy>) -> Self::Guess;
    fn figures(&self, guess: Self::Guess) -> Figures;
    /// Searches at most [`EXACT_LIMIT`] secrets.
    fn search(
        &self,
        question: Question<'_, Self::Guess>,
        reach: Reach,
        meter: &mut Meter<'_>,
    ) -> Result<Valued<Self::Guess>, OutOfWork>;

    fn memory(&self) -> &Memory;
    /// Adds numbers that are equal for two turns with this memory only if all the methods above agree.
    fn write_key(&self, key: &mut Vec<u64>);
    /// Adds numbers that are different for each guess.
    fn write_guess(&self, guess: Self::Guess, key: &mut Vec<u64>);
}

#[derive(Clone, Copy)]
pub(crate) struct Advice<G> {
    /// Its outlook is proven only if no guess is better.
    pub rating: Rating<G>,
    /// Whether no plan after the advised guess is better.
    is_plan_proven: bool,
    /// The terms on which another guess can be compared with it, or `None` if there are none.
    terms: Option<Terms>,
}

/// How the guesses of a turn are valued. It follows from the turn, and is the same for all of them.
#[derive(Clone, Copy)]
struct Terms {
    reach: Reach,
    is_choice_proven: bool,
}

/// The first word of a key in the memory.
enum Kind {
    Advice,
    Value,
}

pub(crate) fn advice<A: Adviser>(now: &A) -> Advice<A::Guess> {
    recall(now, vec![Kind::Advice as u64], |work| find_advice(now, work))
}

/// The rating of a played guess. It has an outlook only if that can be compared with the advice's.
pub(super) fn rate_played<A: Adviser>(
    now: &A,
    guess: A::Guess,
    advice: &Advice<A::Guess>,
) -> Rating<A::Guess> {
    if guess == advice.rating.guess {
        let outlook = advice.rating.outlook.map(|it| it.with_proof(advice.is_plan_proven));
        return Rating { outlook, ..advice.rating };
    }
    // The terms follow from the turn, so the key does not need them.
    let mut question = vec![Kind::Value as u64];
    now.write_guess(guess, &mut question);
    recall(now, question, |work| {
        rating(now, guess, advice.terms.and_then(|terms| value(now, guess, terms, work)))
    })
}

/// Looks up the question that `key` starts with, for this turn, or else calls `find`, which adds its work to its argument.
fn recall<A: Adviser, T: Copy + Send + Sync + 'static>(
    now: &A,
    mut key: Vec<u64>,
    find: impl FnOnce(&mut u64) -> T,
) -> T {
    let mut work = now.secrets() as u64;
    if now.secrets() <= 2 {
        return find(&mut work);
    }
    now.write_key(&mut key);
    now.memory().recall(key, || Found { finding: find(&mut work), work })
}

fn find_advice<A: Adviser>(now: &A, work: &mut u64) -> Advice<A::Guess> {
    // With two turns left, each part wins exactly one game. Otherwise the search starts from entropy, whatever
    // the caller's strategy is, because it may have no work left to get away from a weak guess.
    let is_next_to_last = now.turns_left() == 2;
    let strategy = if is_next_to_last { Strategy::MostParts } else { Strategy::Entropy };
    let hint = LazyCell::new(|| now.hint(Some(strategy)));
    let proven = |best: Valued<_>| Advice {
        rating: rating(now, best.guess, Some(best)),
        is_plan_proven: true,
        terms: Some(Terms { reach: Reach::AllGuesses, is_choice_proven: true }),
    };
    let unproven = |plan: Valued<_>, terms| Advice {
        rating: rating(now, plan.guess, Some(Valued { is_proven: false, ..plan })),
        is_plan_proven: plan.is_proven,
        terms,
    };
    if let Some(best) = obvious_advice(now) {
        return proven(best);
    }
    // With two turns left, the hint is as good as the best of a sample.
    for &reach in if is_next_to_last { &Reach::ALL[..1] } else { &Reach::ALL } {
        let question = Question::BestGuess { hint: &|| *hint, tie_break: None };
        let Some(chosen) = search(now, question, reach, work) else { continue };
        if chosen.is_proven {
            return proven(chosen);
        }
        let terms = Terms { reach, is_choice_proven: false };
        let mut plan = value(now, chosen.guess, terms, work);
        // The choice compares guesses by narrow searches, which can be far off in their losses.
        if plan.is_some_and(|it| it.cost.losses() > 0) && chosen.guess != *hint {
            plan = plan.into_iter().chain(value(now, *hint, terms, work)).min_by_key(|it| it.cost);
        }
        return match plan {
            Some(plan) => unproven(plan, Some(terms)),
            // The plan of a choice comes from another search than a value, so the two are not compared.
            None => unproven(chosen, None),
        };
    }
    let hint = if is_next_to_last { *hint } else { now.hint(None) };
    match obvious_value(now, hint) {
        Some(plan) => {
            unproven(plan, Some(Terms { reach: Reach::AllGuesses, is_choice_proven: false }))
        }
        None => Advice { rating: rating(now, hint, None), is_plan_proven: false, terms: None },
    }
}

/// The best plan that the effort finds after a guess.
fn value<A: Adviser>(
    now: &A,
    guess: A::Guess,
    Terms { reach, is_choice_proven }: Terms,
    work: &mut u64,
) -> Option<Valued<A::Guess>> {
    obvious_value(now, guess)
        .or_else(|| search(now, Question::ValueOf { guess, is_choice_proven }, reach, work))
}

/// `None` if the effort finds no whole plan.
fn search<A: Adviser>(
    now: &A,
    question: Question<'_, A::Guess>,
    reach: Reach,
    work: &mut u64,
) -> Option<Valued<A::Guess>> {
    if now.secrets() > EXACT_LIMIT {
        return None;
    }
    let meter = &mut reach.meter(now.effort());
    let found = now.search(question, reach, meter).ok();
    *work += meter.work();
    found.map(|it| Valued { is_proven: it.is_proven && reach == Reach::AllGuesses, ..it })
}

fn rating<A: Adviser>(
    now: &A,
    guess: A::Guess,
    plan: Option<Valued<A::Guess>>,
) -> Rating<A::Guess> {
    let outlook = plan.map(|it| Outlook::new(now.secrets(), it.cost, it.is_proven));
    Rating { guess, figures: now.figures(guess), outlook }
}

/// A guess with its best plan, if that follows from the sizes of its parts.
fn obvious_value<A: Adviser>(now: &A, guess: A::Guess) -> Option<Valued<A::Guess>> {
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
fn obvious_advice<A: Adviser>(now: &A) -> Option<Valued<A::Guess>> {
    let secrets = now.secrets();
    if now.turns_left() <= 1 {
        return obvious_value(now, now.hint(None));
    } else if secrets > FEW_SECRETS {
        return None;
    }
    let own = now.secrets_as_guesses().into_iter().filter_map(|guess| obvious_value(now, guess));
    own.min_by_key(|it| it.cost).filter(|it| it.cost.needs_a_secret_to_beat(secrets))
}
