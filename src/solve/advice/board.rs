//! Advice and reviews for a board.

use alloc::vec::Vec;

use super::review::{Review, review};
use super::situation::{DEFAULT_EFFORT, Reach, Situation, advise};
use crate::candidates::Candidates;
use crate::clue::MarkedClue;
use crate::guess::Guess;
use crate::solve::common::{
    BoardOrPosition, Knowledge, Meter, Position, PositionError, SolveError, unplayed_symbols,
};
use crate::solve::hint::guesser::Guesser;
use crate::solve::hint::rating::{Figures, Rating};
use crate::solve::outcome::{Findings, Question};
use crate::solve::plan::{CodeGame, guesses_for_a_proof};

#[expect(private_bounds, reason = "the private trait accepts only the two types that it names")]
impl Guesser<'_> {
    /// The best guess for a board's next turn, with its [`Outlook`](crate::solve::Outlook). This is
    /// the call for a hint button. `all` is every secret of the game.
    ///
    /// The best guess wins the most of the secrets that are [`left`](Self::left) within the turn
    /// limit, and of those guesses it takes the fewest turns. It is one that this guesser may play
    /// and that the board's [hard mode](crate::HardMode) accepts. If you follow the advice from a sure
    /// win, you keep it.
    ///
    /// [`with_effort`](Self::with_effort) limits the search by counted work, so the result is the same
    /// on every machine. The outlook says how far the search came:
    ///
    /// | Outlook | The guess is |
    /// |---|---|
    /// | Proven | The best there is |
    /// | Not proven | The best of the guesses that could be valued, which include the [`hint`](Self::hint) |
    /// | None | The hint. The game is too large for the effort, as on the first turn of 5 pegs with 8 colours |
    ///
    /// The strategy and the seed affect only that hint. With `u64::MAX` as the effort, every outlook is
    /// proven, up to the sizes and with the memory of [`Planner::optimal`](crate::solve::Planner::optimal).
    ///
    /// # Errors
    /// Fails in the same cases as [`left`](Self::left).
    ///
    /// ```
    /// use strikeball::solve::{Guesser, Strategy};
    /// use strikeball::{Board, Candidates, Rules, Status};
    ///
    /// let all = Candidates::new(Rules::MASTERMIND)?;
    /// let mut board = Board::new(all.draw(7)).with_turn_limit(5);
    /// while board.game().status() == Status::Playing {
    ///     let advice = Guesser::new(Strategy::Entropy).advise(&all, &board)?;
    ///     assert!(advice.outlook().is_some_and(|it| it.wins() == it.secrets())); // a sure win
    ///     board.play(advice.guess())?;
    /// }
    /// assert_eq!(board.game().status(), Status::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise(
        self,
        all: &Candidates,
        game: &impl BoardOrPosition,
    ) -> Result<Rating, PositionError> {
        self.advise_at(all, &game.position())
    }

    fn advise_at(self, all: &Candidates, position: &Position) -> Result<Rating, PositionError> {
        let guesser = self.reading(position)?;
        Ok(advise(&OnBoard { guesser, all, known: position.now(all, guesser.shown)? }))
    }

    /// A [`Review`] of each turn of a board, which sets the guess that was played beside the
    /// [advice](Self::advise) for that turn. It never faults the advice. Nor does it fault any other
    /// best guess whose outlook is proven.
    ///
    /// Each turn takes the [effort](Self::with_effort) once for the advice, and once for the played
    /// guess. Most turns need far less.
    ///
    /// The advice obeys the board's hard mode only for the turns that were played since that mode was
    /// set. A board does not remember a mode that was changed or turned off.
    ///
    /// # Errors
    /// Fails in the same cases as [`left`](Self::left).
    pub fn review(
        self,
        all: &Candidates,
        game: &impl BoardOrPosition,
    ) -> Result<Vec<Review>, PositionError> {
        self.review_at(all, &game.position())
    }

    fn review_at(
        self,
        all: &Candidates,
        position: &Position,
    ) -> Result<Vec<Review>, PositionError> {
        let guesser = self.reading(position)?;
        let start = OnBoard { guesser, all, known: position.start(all)? };
        let turns = position.clues.iter().map(|clue| (clue.guess, clue.marks));
        review(start, turns, self.settings.strategy, |now, guess, marks| {
            now.known.learn(MarkedClue { guess, marks }, guesser.shown).map_err(PositionError::from)
        })
    }
}

struct OnBoard<'a> {
    guesser: Guesser<'a>,
    all: &'a Candidates,
    known: Knowledge<'a>,
}

impl OnBoard<'_> {
    fn position(&self, reach: Reach, meter: &mut Meter<'_>) -> Result<CodeGame, SolveError> {
        let (Self { guesser, all, known }, rules) = (self, self.all.rules());
        let (shown, hard_mode) = (guesser.shown, known.hard_mode());
        let listed = match reach {
            Reach::AllGuesses => {
                guesses_for_a_proof(all, guesser.settings.allowed, hard_mode, shown)?
            }
            Reach::OnlySecrets => Some(Vec::new()),
        };
        // A renaming of a listed guess might not be listed.
        let has_list = listed.as_ref().is_some_and(|listed| !listed.is_empty());
        let interchangeable = if has_list { 0 } else { unplayed_symbols(all, known.played) };
        let listed = known.keep_accepted(listed, meter)?;
        let secrets = (0..self.secrets()).map(|index| known.left.codes.code(index)).collect();
        Ok(CodeGame { rules, shown, secrets, listed, hard_mode, interchangeable })
    }
}

impl Situation for OnBoard<'_> {
    type Guess = Guess;

    fn secrets(&self) -> usize {
        self.known.left.count()
    }

    fn secret(&self, index: usize) -> Guess {
        Guess::from_code(self.known.left.codes.code(index))
    }

    fn turns_left(&self) -> u32 {
        self.known.turns_left
    }

    fn effort(&self) -> u64 {
        self.guesser.settings.effort.unwrap_or(DEFAULT_EFFORT)
    }

    fn hint(&self) -> Guess {
        self.guesser.hint_for(self.all, &self.known)
    }

    fn figures(&self, guess: Guess) -> Figures {
        self.guesser.rate(&self.known.left, guess).figures
    }

    fn search(
        &self,
        question: Question<'_, Guess>,
        reach: Reach,
        meter: &mut Meter<'_>,
    ) -> Findings<Guess> {
        let Ok(position) = self.position(reach, meter) else { return Findings::NONE };
        question.translate(
            |guess| guess.code(),
            Guess::from_code,
            |question| position.consult(question, meter),
        )
    }
}
