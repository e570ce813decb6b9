//! Hints from clues alone, for games with too many secrets to list.

use super::fitting_secrets::{Evidence, fitting_secrets, without_repeats};
use super::guesser::{Guesser, choose};
use super::remaining::RemainingSecrets;
use crate::clue::{Clue, MarkedClue};
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::marks::Marks;
use crate::rules::Rules;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;
use crate::solve::common::SuggestError;
use crate::solve::deduction::Deduction;

impl Guesser<'_> {
    /// The guess to play, for rules too large for [`Candidates`](crate::Candidates). The guess
    /// either could be the secret, or reduces the number of secrets that fit.
    ///
    /// It uses [`Deduction`] to find the secrets that fit the clues: all of them if there are few,
    /// or else a sample. Then it chooses a guess as [`suggest`](Self::suggest) does. Each of the
    /// two steps gets half of the [effort](Self::with_effort). Even the default effort is limited,
    /// so it gives up if it does not find any secret.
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
        let clues = without_repeats(clues, |clue| clue.guess);
        // The last clues were chosen to split what was left, so they reject the most secrets.
        let admits = &|secret| clues.iter().rev().all(|clue| clue.admits(secret));
        let search = Deduction::new(rules, &clues);
        let evidence = Evidence { rules, search, clue_count: clues.len(), admits };
        self.suggest_from::<Feedback>(&evidence)
    }

    /// Like [`suggest_from_clues`](Self::suggest_from_clues), but for clues with marks. It always
    /// rates guesses by marks, even without [`with_marks`](Self::with_marks).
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
        let clues = without_repeats(clues, |clue| clue.guess);
        let admits = &|secret| clues.iter().rev().all(|clue| clue.admits(secret));
        let search = Deduction::from_marked(rules, &clues);
        let evidence = Evidence { rules, search, clue_count: clues.len(), admits };
        let effort = self.settings.effort.unwrap_or(USUAL_EFFORT);
        self.with_marks().with_effort(effort).suggest_from::<Marks>(&evidence)
    }

    /// Finds secrets that fit, and chooses a guess for them. The game answers with `A`.
    fn suggest_from<A: AnswerKind>(self, evidence: &Evidence<'_>) -> Result<Guess, SuggestError> {
        /// The effort for choosing the guess, if the caller set none.
        const WEIGHING_EFFORT: u64 = 1 << 26;
        let rules = evidence.rules;
        let half_effort = self.settings.effort.map(|scores| scores / 2);
        let secrets = fitting_secrets(evidence, half_effort, self.settings.seed)?;
        let left = RemainingSecrets {
            count: secrets.len(),
            secret: &|index| secrets[index],
            interchangeable: 0,
            is_complete: false,
        };
        let weigher = self.with_effort(half_effort.unwrap_or(WEIGHING_EFFORT));
        let guess = weigher.choose(rules, left);
        // If the game answers with counts, a guess that was chosen by marks might get the same
        // answer from every secret, so check for that.
        let answer = |&code| A::number_of(Secret::from_code(rules, code), guess);
        let tells_nothing = secrets.iter().all(|code| answer(code) == answer(&secrets[0]));
        Ok(if tells_nothing { choose::<A>(weigher.settings, rules, left) } else { guess })
    }
}
