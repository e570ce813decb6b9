//! The public API for choosing one guess.

use super::chooser::{Chooser, Settings};
use super::remaining::RemainingSecrets;
use crate::candidates::Candidates;
use crate::guess::Guess;
use crate::rules::Rules;
use crate::solve::answer::{AnswerKind, Shown, with_answer};
use crate::solve::common::{Accepted, AllowedGuesses, Strategy, unplayed_symbols};

/// Chooses guesses: [advice](Self::advise) for a hint button, or the moves of a computer opponent.
/// All its options can be combined.
///
/// Its guesses are the same on every platform, but a later release may pick better ones. To replay
/// a game, store the guesses.
///
/// For a [`hint`](Self::hint), by default it scores every guess against every candidate. For very
/// large games it uses a sample of both instead, so that its time stops growing.
/// [`with_effort`](Self::with_effort) sets a limit of your own.
///
/// The default switches to a sample if there are more than 2<sup>20</sup> guesses, or if guesses ×
/// candidates × kinds of feedback is more than 2<sup>35</sup>. Codes of length `n` have
/// `(n + 1)(n + 2) / 2` kinds of feedback, and marks count as 66 kinds. For example, the first turn
/// with 5 pegs and 8 colours is within both limits.
///
/// ```
/// use strikeball::solve::{Guesser, Strategy};
/// use strikeball::{Candidates, Rules, Secret};
///
/// const OPPONENT: Guesser<'_> = Guesser::new(Strategy::Entropy).only_candidates();
///
/// let candidates = Candidates::new(Rules::PNZ)?;
/// let guess = OPPONENT.with_seed(42).suggest(&candidates);
/// assert!(candidates.contains(Secret::from_guess(Rules::PNZ, guess)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Guesser<'a> {
    pub(crate) settings: Settings<'a>,
    pub(crate) shown: Shown,
}

/// `Guesser::new(Strategy::Entropy)`
impl Default for Guesser<'_> {
    fn default() -> Self {
        Self::new(Strategy::Entropy)
    }
}

impl<'a> Guesser<'a> {
    /// A guesser that plays any legal guess, and rates it by its strikes and balls.
    pub const fn new(strategy: Strategy) -> Self {
        Self { settings: Settings::new(strategy, AllowedGuesses::AllLegal), shown: Shown::Counts }
    }

    /// Plays only these guesses and the candidates, so that a word game's hints are words. Their
    /// order makes no difference, and any that the rules do not allow are skipped.
    ///
    /// Each call reads the whole list, even if the effort is low.
    pub const fn with_guesses(mut self, guesses: &'a [Guess]) -> Self {
        self.settings.allowed = self.settings.allowed.with_list(guesses);
        self
    }

    /// Plays only guesses that could be the secret. A [hard mode](crate::HardMode) does not need
    /// this, because [`hint`](Self::hint) always obeys the mode of its board.
    pub const fn only_candidates(mut self) -> Self {
        self.settings.allowed = AllowedGuesses::OnlyCandidates;
        self
    }

    /// Rates a guess by the [`Marks`](crate::Marks) that it could get, for a game that shows them.
    pub const fn with_marks(self) -> Self {
        Self { shown: Shown::Marks, ..self }
    }

    /// Uses a seed to pick the samples and to choose among equally good guesses, so that games
    /// vary. A guess that could be the secret is still preferred. With [`Strategy::First`] it plays
    /// a random candidate.
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { settings: Settings { seed: Some(seed), ..self.settings }, ..self }
    }

    /// Limits the work for one guess to about `scores` scores of a guess against a secret. Use a
    /// low limit for a weaker opponent, or to finish within one frame. At 0 it plays one of the
    /// candidates without comparing them.
    ///
    /// It also limits each search of [`advise`](Self::advise) and [`review`](Self::review): one that chooses
    /// a guess, and one for each guess that is valued. There the default is about five billion, and advice
    /// takes at most about a second on a desktop core.
    pub const fn with_effort(self, scores: u64) -> Self {
        Self { settings: Settings { effort: Some(scores), ..self.settings }, ..self }
    }

    /// The guess to play. It always wins or leaves fewer candidates, if you narrow them by the kind
    /// of answer that this guesser uses: counts or marks. If you have a [`Board`](crate::Board),
    /// call [`advise`](Self::advise) or [`hint`](Self::hint), which narrow them for you and obey the hard mode.
    ///
    /// ```
    /// use strikeball::solve::{Guesser, Strategy};
    /// use strikeball::{Candidates, Clue, Rules, Secret, score};
    ///
    /// let secret = Secret::from_seed(Rules::MASTERMIND, 7);
    /// let mut candidates = Candidates::new(Rules::MASTERMIND)?;
    /// while candidates.solution().is_none() {
    ///     let guess = Guesser::new(Strategy::Minimax).suggest(&candidates);
    ///     candidates.narrow(Clue { guess, feedback: score(secret, guess) })?;
    /// }
    /// assert_eq!(candidates.solution(), Some(secret));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn suggest(self, candidates: &Candidates) -> Guess {
        let left = RemainingSecrets {
            count: candidates.count(),
            secret: &|index| candidates.codes.code(index),
            interchangeable: unplayed_symbols(candidates, 0),
            is_complete: false,
        };
        self.choose(candidates.rules(), left)
    }

    pub(super) fn choose(self, rules: Rules, left: RemainingSecrets<'_>) -> Guess {
        with_answer!(self.shown, A => choose::<A>(self.settings, rules, left))
    }
}

pub(super) fn choose<A: AnswerKind>(
    settings: Settings<'_>,
    rules: Rules,
    left: RemainingSecrets<'_>,
) -> Guess {
    Chooser::<A>::new(rules, settings).hint(left, &Accepted::All)
}
