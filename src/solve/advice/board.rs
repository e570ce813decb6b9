//! Advice and reviews for a board.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::judge::{Adviser, DEFAULT_EFFORT, advice};
use super::reach::Reach;
use super::review::{Review, review};
use crate::candidates::{Candidates, Contradiction};
use crate::clue::MarkedClue;
use crate::code::Code;
use crate::code::space::nth;
use crate::guess::Guess;
use crate::memory::Memory;
use crate::secret::Secret;
use crate::solve::answer::Shown;
use crate::solve::common::{
    AllowedGuesses, BoardOrPosition, Knowledge, Meter, Position, PositionError, SolveError,
    Strategy, unplayed_symbols,
};
use crate::solve::hint::chooser::Settings;
use crate::solve::hint::guesser::Guesser;
use crate::solve::hint::rating::{Figures, Rating};
use crate::solve::outcome::{OutOfWork, Question, Valued};
use crate::solve::plan::{CodeGame, guesses_for_a_proof};

#[expect(private_bounds, reason = "the private trait accepts only the two types that it names")]
impl Guesser<'_> {
    /// The best guess for a board's next turn, with its [`Outlook`](crate::solve::Outlook). This is
    /// the call for a hint button. `all` is every secret of the game.
    ///
    /// The best guess wins the most of the secrets that are [`left`](Self::left) within the turn
    /// limit, and of those guesses it takes the fewest turns. It is one that this guesser may play
    /// and that the board's [hard mode](crate::HardMode) accepts. It takes a [`Position`] too.
    ///
    /// [`with_effort`](Self::with_effort) limits the search by counted work, so the result is the same
    /// on every machine. The outlook says how far the search came:
    ///
    /// | Outlook | The guess is |
    /// |---|---|
    /// | Proven | The best there is |
    /// | Not proven | The best of the guesses that could be valued, which include the [`hint`](Self::hint) by entropy |
    /// | None | The hint. The game is too large for the effort, as on the first turn of 6 pegs with 8 colours |
    ///
    /// If you follow the advice from a sure win, you keep it for as long as each later outlook is proven or
    /// is a sure win itself. Each turn has a new search, so with a low effort it may not find the plan again.
    ///
    /// With `std`, `all` [remembers](Candidates#memory) what was found, so keep one for all your games.
    ///
    /// The deepest plans that we know need less than 512 KiB of stack, or 1.5 MiB in an unoptimized build.
    ///
    /// The strategy and the seed affect only those hints. With `u64::MAX` as the effort, every outlook is
    /// proven, up to the sizes and with the memory of [`Planner::optimal`](crate::solve::Planner::optimal).
    ///
    /// # Errors
    /// Fails in the same cases as [`left`](Self::left).
    ///
    /// ```
    /// use strikeball::solve::Guesser;
    /// use strikeball::{Board, Candidates, Rules, Status};
    ///
    /// let all = Candidates::new(Rules::MASTERMIND)?;
    /// let mut board = Board::new(all.draw(7)).with_turn_limit(5);
    /// while board.game().status() == Status::Playing {
    ///     let advice = Guesser::default().advise(&all, &board)?;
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
        let mut now = OnBoard::start(guesser, all, position)?;
        position.clues.iter().try_for_each(|_| now.learn())?;
        Ok(advice(&now).rating)
    }

    /// A [`Review`] of each turn of a board, which sets the guess that was played beside the
    /// [advice](Self::advise) for that turn. It never faults the advice. Nor does it fault any other
    /// best guess whose outlook is proven.
    ///
    /// The two guesses of a turn are compared on equal terms: their plans may use the same guesses, and each
    /// gets the same [effort](Self::with_effort). Where that is not possible, the verdict is `Unknown`.
    ///
    /// The advice obeys the board's hard mode only for the turns that were played since that mode was
    /// set. A board does not remember a mode that was changed or turned off.
    ///
    /// # Errors
    /// Fails in the same cases as [`left`](Self::left), and if `all` was narrowed by a guess of this game.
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
        let start = OnBoard::start(guesser, all, position)?;
        if let Some(index) = position.clues.iter().position(|it| all.was_narrowed_by(it.guess)) {
            return Err(PositionError::AlreadyNarrowed { turn: index as u32 + 1 });
        }
        Ok(review(start, position.clues.iter().map(|it| (it.guess, it.marks)), OnBoard::learn)?)
    }
}

struct OnBoard<'a> {
    guesser: Guesser<'a>,
    all: &'a Candidates,
    clues: &'a [MarkedClue],
    /// How many of the clues were given.
    turns: usize,
    known: Knowledge<'a>,
    /// The memory's number for the guesser's list, which is looked up at most once.
    list_number: OnceCell<u64>,
}

impl<'a> OnBoard<'a> {
    fn start(
        guesser: Guesser<'a>,
        all: &'a Candidates,
        position: &'a Position,
    ) -> Result<Self, PositionError> {
        let (clues, known) = (&position.clues, position.start(all)?);
        Ok(Self { guesser, all, clues, turns: 0, known, list_number: OnceCell::new() })
    }

    fn learn(&mut self) -> Result<(), Contradiction> {
        self.turns += 1;
        self.known.learn(self.clues[self.turns - 1], self.guesser.shown)
    }

    fn sample_of_guesses(&self, reach: Reach) -> Vec<Code> {
        let rules = self.all.rules();
        match self.guesser.settings.allowed.listed(rules) {
            Some(listed) => reach.pick(listed.len() as u64, |index| listed[index as usize]),
            None => reach.pick(rules.guess_count(), |index| nth(rules.guess_shape(), index)),
        }
    }

    fn game(&self, reach: Reach, meter: &mut Meter<'_>) -> Result<CodeGame, SolveError> {
        let (Self { guesser, all, known, .. }, rules) = (self, self.all.rules());
        let (shown, hard_mode) = (guesser.shown, known.hard_mode());
        let listed = match guesses_for_a_proof(all, guesser.settings.allowed, hard_mode, shown) {
            listed if reach == Reach::AllGuesses => listed?,
            Ok(Some(listed)) => {
                Some(reach.pick(listed.len() as u64, |index| listed[index as usize]))
            }
            _ => Some(self.sample_of_guesses(reach)),
        };
        // A renaming of a listed guess might not be listed.
        let has_list = listed.as_ref().is_some_and(|listed| !listed.is_empty());
        let interchangeable = if has_list { 0 } else { unplayed_symbols(all, known.played) };
        let listed = known.keep_accepted(listed, meter)?;
        let secrets = (0..self.secrets()).map(|index| known.left.codes.code(index)).collect();
        let turns = known.turns_left;
        Ok(CodeGame { rules, shown, turns, secrets, listed, hard_mode, interchangeable })
    }
}

impl Adviser for OnBoard<'_> {
    type Guess = Guess;

    fn secrets(&self) -> usize {
        self.known.left.count()
    }

    fn secrets_as_guesses(&self) -> Vec<Guess> {
        self.known.left.iter().map(Secret::reveal).collect()
    }

    fn turns_left(&self) -> u32 {
        self.known.turns_left
    }

    fn effort(&self) -> u64 {
        self.guesser.settings.effort.unwrap_or(DEFAULT_EFFORT)
    }

    fn hint(&self, strategy: Option<Strategy>) -> Guess {
        let mut guesser = self.guesser;
        guesser.settings.strategy = strategy.unwrap_or(guesser.settings.strategy);
        guesser.hint_for(self.all, &self.known)
    }

    fn figures(&self, guess: Guess) -> Figures {
        self.guesser.rate(&self.known.left, guess).figures
    }

    fn search(
        &self,
        question: Question<'_, Guess>,
        reach: Reach,
        meter: &mut Meter<'_>,
    ) -> Result<Valued<Guess>, OutOfWork> {
        let game = self.game(reach, meter)?;
        question.translate(|guess| guess.code(), Guess::from_code, |it| game.consult(it, meter))
    }

    fn memory(&self) -> &Memory {
        self.all.memory()
    }

    fn write_key(&self, key: &mut Vec<u64>) {
        let Guesser { settings: Settings { strategy, allowed, seed, effort }, shown } =
            self.guesser;
        let list_number =
            |list: &[Guess]| self.memory().number_of(list.iter().map(|it| it.code().0));
        key.extend(match allowed {
            AllowedGuesses::AllLegal => [0, 0],
            AllowedGuesses::OnlyCandidates => [1, 0],
            AllowedGuesses::Listed(list) => {
                [2, *self.list_number.get_or_init(|| list_number(list))]
            }
        });
        key.extend(
            [seed, effort].into_iter().flat_map(|it| [it.is_some().into(), it.unwrap_or(0)]),
        );
        let mode = self.known.hard_mode();
        key.extend([strategy as u64, shown as u64, mode as u64, self.turns_left().into()]);
        for clue in &self.clues[..self.turns] {
            let answer = match shown {
                Shown::Counts => clue.counted().feedback.0.into(),
                Shown::Marks => clue.marks.number().into(),
            };
            key.extend([clue.guess.code().0, answer]);
        }
    }

    fn write_guess(&self, guess: Guess, key: &mut Vec<u64>) {
        key.push(guess.code().0);
    }
}
