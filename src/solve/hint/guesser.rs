//! The public API for choosing one guess.

use super::chooser::{Chooser, RemainingSecrets, Settings};
use super::fitting_secrets::{Evidence, fitting_secrets, without_repeats};
use crate::candidates::Candidates;
use crate::clue::{Clue, MarkedClue};
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::marks::Marks;
use crate::rules::Rules;
use crate::score::score;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;
use crate::solve::common::{AllowedGuesses, Meter, Strategy, SuggestError, unplayed_symbols};
use crate::solve::deduction::Deduction;

/// The best next guess according to a strategy. This is the same as a [`Guesser`] with no options.
///
/// ```
/// use strikeball::solve::{Strategy, suggest};
/// use strikeball::{Candidates, Clue, Rules, Secret, score};
///
/// let secret = Secret::from_seed(Rules::MASTERMIND, 7);
/// let mut candidates = Candidates::new(Rules::MASTERMIND)?;
/// while candidates.solution().is_none() {
///     let guess = suggest(&candidates, Strategy::Minimax);
///     candidates.narrow(Clue { guess, feedback: score(secret, guess) })?;
/// }
/// assert_eq!(candidates.solution(), Some(secret));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub fn suggest(candidates: &Candidates, strategy: Strategy) -> Guess {
    Guesser::new(strategy).suggest(candidates)
}

/// Chooses guesses, for a hint button or a computer opponent. All its options can be combined.
///
/// Its guesses are the same on every platform, but a later release may pick better ones. To replay
/// a game, store the guesses.
///
/// By default it scores every guess against every candidate. For very large games it uses a sample
/// of both instead, so that it always answers within a few seconds.
/// [`with_effort`](Self::with_effort) sets a limit of your own.
///
/// The default switches to a sample if there are more than 2<sup>20</sup> guesses, or if guesses ×
/// candidates × kinds of feedback is more than 2<sup>35</sup>. Codes of length `n` have
/// `(n + 1)(n + 2) / 2` kinds of feedback, and marks count as 66 kinds. For example, the first turn
/// with 5 pegs and 8 colours is within both limits.
///
/// A hint needs up to about 55 KB of stack.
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
    pub(super) settings: Settings<'a>,
    pub(super) weighing: Weighing,
}

/// The kind of answer by which a [`Guesser`] rates guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weighing {
    Counts,
    Marks,
}

impl<'a> Guesser<'a> {
    /// A guesser that plays any legal guess, and rates it by its strikes and balls.
    pub const fn new(strategy: Strategy) -> Self {
        Self {
            settings: Settings::new(strategy, AllowedGuesses::AllLegal),
            weighing: Weighing::Counts,
        }
    }

    /// Plays only these guesses and the candidates, so that a word game's hints are words. Their
    /// order makes no difference, and any that the rules do not allow are skipped.
    ///
    /// Each call reads the whole list, even if the effort is low.
    pub const fn with_guesses(mut self, guesses: &'a [Guess]) -> Self {
        self.settings.allowed = self.settings.allowed.with_list(guesses);
        self
    }

    /// Plays only guesses that could be the secret. Every [hard mode](crate::HardMode) accepts
    /// those, if the candidates were narrowed by the kind of clue that the mode checks: counts or
    /// marks.
    pub const fn only_candidates(mut self) -> Self {
        self.settings.allowed = AllowedGuesses::OnlyCandidates;
        self
    }

    /// Rates a guess by the [`Marks`](crate::Marks) that it could get, for a game that shows them.
    pub const fn with_marks(self) -> Self {
        Self { weighing: Weighing::Marks, ..self }
    }

    /// Uses a seed to pick the samples and to choose among equally good guesses, so that games
    /// vary. A guess that could be the secret is still preferred. With [`Strategy::First`] it plays
    /// a random candidate.
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { settings: Settings { seed: Some(seed), ..self.settings }, ..self }
    }

    /// Limits the work for one guess to about `scores` scores of a guess against a secret. Use a
    /// low limit for a weaker opponent, or to finish within one frame. At 0 it plays one of the
    /// candidates without comparing them. A desktop core does five million in a few milliseconds.
    pub const fn with_effort(self, scores: u64) -> Self {
        Self { settings: Settings { effort: Some(scores), ..self.settings }, ..self }
    }

    /// The guess to play. It always wins or leaves fewer candidates, if you narrow them by the kind
    /// of answer that this guesser uses: counts or marks.
    #[must_use]
    pub fn suggest(self, candidates: &Candidates) -> Guess {
        let left = RemainingSecrets {
            count: candidates.count(),
            secret: &|index| candidates.codes.code(index),
            interchangeable: unplayed_symbols(candidates.rules(), candidates.count(), 0),
        };
        self.choose(candidates.rules(), left)
    }

    /// The guess to play, for rules too large for [`Candidates`]. The guess either could be the
    /// secret, or reduces the number of secrets that fit.
    ///
    /// It uses [`Deduction`] to find the secrets that fit the clues: all of them if there are few,
    /// or else a sample. Then it chooses a guess as [`suggest`](Self::suggest) does. Each of the
    /// two steps gets half of the [effort](Self::with_effort). By default it takes about a tenth of
    /// a second, and gives up after 10 to 20 seconds if it has not found any secret.
    ///
    /// It does not know your list of secrets, so in a word game its hint may not be a word.
    ///
    /// # Errors
    /// Fails if no secret fits the clues, or if the effort is used up before one was found.
    ///
    /// ```
    /// use strikeball::solve::{Guesser, Strategy};
    /// use strikeball::{Board, Rules, Secret, Status};
    ///
    /// let rules: Rules = "8 of 0-9, repeats anywhere".parse()?;
    /// let guesser = Guesser::new(Strategy::Entropy).with_effort(1_000_000);
    /// let mut board = Board::new(Secret::from_seed(rules, 1)).with_turn_limit(12);
    /// while board.game().status() == Status::Playing {
    ///     board.play(guesser.suggest_from_clues(rules, board.clues())?)?;
    /// }
    /// assert_eq!(board.game().status(), Status::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suggest_from_clues(self, rules: Rules, clues: &[Clue]) -> Result<Guess, SuggestError> {
        /// The effort for choosing the guess, if the caller set none.
        const WEIGHING_EFFORT: u64 = 1 << 26;
        let clues = without_repeats(clues, |clue| (clue.guess, clue.feedback));
        // The last clues were chosen to split what was left, so they reject the most secrets.
        let admits = &|secret| clues.iter().rev().all(|clue| clue.admits(secret));
        let search = Deduction::new(rules, &clues);
        let evidence = &Evidence { rules, search, clue_count: clues.len(), admits };
        let secrets = fitting_secrets(evidence, self.half_effort(), self.settings.seed)?;
        let left = RemainingSecrets {
            count: secrets.len(),
            secret: &|index| secrets[index],
            interchangeable: 0,
        };
        let weigher = self.with_effort(self.half_effort().unwrap_or(WEIGHING_EFFORT));
        let guess = weigher.choose(rules, left);
        // The next clue has only counts. A guess that was chosen by marks might get the same counts
        // from every secret, so check for that.
        let counts = |&code| score(Secret::from_code(rules, code), guess);
        let tells_nothing = secrets.iter().all(|code| counts(code) == counts(&secrets[0]));
        Ok(if tells_nothing { choose::<Feedback>(weigher.settings, rules, left) } else { guess })
    }

    /// Like [`suggest_from_clues`](Self::suggest_from_clues), but for clues with marks. It always
    /// rates guesses by marks, even without [`with_marks`](Self::with_marks). By default it takes a
    /// few hundredths of a second.
    ///
    /// # Errors
    /// Fails if no secret fits the clues. If one does fit, it is always found, even with no effort.
    ///
    /// ```
    /// use strikeball::solve::{Guesser, Strategy};
    /// use strikeball::{Board, HardMode, Rules, Secret, Status};
    ///
    /// let rules: Rules = "8 of 0-9, repeats anywhere".parse()?;
    /// let guesser = Guesser::new(Strategy::Entropy).only_candidates();
    /// let mut board = Board::new(Secret::from_seed(rules, 1)).with_hard_mode(HardMode::KeepMarks);
    /// while board.game().status() == Status::Playing {
    ///     let clues: Vec<_> = board.marked_clues().collect();
    ///     board.play(guesser.suggest_from_marked_clues(rules, &clues)?)?;
    /// }
    /// assert!(board.game().turns() < 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suggest_from_marked_clues(
        self,
        rules: Rules,
        clues: &[MarkedClue],
    ) -> Result<Guess, SuggestError> {
        /// Marks reveal so much that a larger sample seldom finds a better guess.
        const USUAL_EFFORT: u64 = 1 << 23;
        let half = self.half_effort().unwrap_or(USUAL_EFFORT / 2);
        let key = |&MarkedClue { guess, marks }: &MarkedClue| {
            (guess, marks.strikes, marks.balls, marks.length)
        };
        let clues = without_repeats(clues, key);
        let admits = &|secret| clues.iter().rev().all(|clue| clue.admits(secret));
        let search = Deduction::from_marked(rules, &clues);
        let evidence = &Evidence { rules, search, clue_count: clues.len(), admits };
        let secrets = fitting_secrets(evidence, Some(half), self.settings.seed)?;
        let left = RemainingSecrets {
            count: secrets.len(),
            secret: &|index| secrets[index],
            interchangeable: 0,
        };
        Ok(choose::<Marks>(self.with_effort(half).settings, rules, left))
    }

    fn half_effort(self) -> Option<u64> {
        self.settings.effort.map(|scores| scores / 2)
    }

    fn choose(self, rules: Rules, left: RemainingSecrets<'_>) -> Guess {
        match self.weighing {
            Weighing::Counts => choose::<Feedback>(self.settings, rules, left),
            Weighing::Marks => choose::<Marks>(self.settings, rules, left),
        }
    }
}

fn choose<A: AnswerKind>(
    settings: Settings<'_>,
    rules: Rules,
    left: RemainingSecrets<'_>,
) -> Guess {
    let chosen = Chooser::<A>::new(rules, settings).choose(left, &mut Meter::unwatched());
    Guess::from_code(chosen.expect("only a watcher stops the work"))
}
