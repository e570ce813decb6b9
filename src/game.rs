//! The turns of a game, and whether it is won or lost.

use core::fmt;

use crate::chars::display::pad;
use crate::clue::Clue;
use crate::code::CodeError;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::hard_mode::HardModeError;
use crate::rules::Rules;
use crate::score::score;
use crate::secret::Secret;

/// Whether a [`Game`] is still in progress, won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game is in progress and accepts another guess.
    Playing,
    /// The secret was guessed, on the last turn or before.
    Won,
    /// The turns ran out.
    Lost,
}

/// A secret and the number of turns played against it.
///
/// A `Game` needs no allocator, because it does not store past clues. Use a [`Board`](crate::Board)
/// if you need them. The serialized form contains the secret.
///
/// ```
/// use strikeball::{Game, Rules, Secret, Status};
///
/// let mut game = Game::new(Secret::parse(Rules::BASEBALL, "123")?).with_turn_limit(9);
/// assert_eq!(game.play_str("132")?.feedback.to_string(), "1S2B");
/// assert!(game.play_str("112").is_err()); // does not use up a turn
/// assert_eq!((game.turns(), game.turns_left()), (1, Some(8)));
/// game.play(game.secret().reveal())?;
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) secret: Secret,
    pub(crate) turns: u32,
    /// Never below `turns`.
    pub(crate) turn_limit: Option<u32>,
    pub(crate) is_won: bool,
}

impl Game {
    /// A game with no turn limit.
    #[must_use]
    pub const fn new(secret: Secret) -> Self {
        Self { secret, turns: 0, turn_limit: None, is_won: false }
    }

    /// Sets a turn limit. The game is lost if it is not won within `turns` turns in total. If that
    /// many have already been played, no turns are left.
    #[must_use]
    pub const fn with_turn_limit(self, turns: u32) -> Self {
        let limit = if turns < self.turns { self.turns } else { turns };
        Self { turn_limit: Some(limit), ..self }
    }

    /// Plays a guess.
    ///
    /// # Errors
    /// Fails if the game is over, or if the rules do not allow the guess. The game is then
    /// unchanged.
    #[inline]
    pub fn play(&mut self, guess: Guess) -> Result<Clue, PlayError> {
        self.take_turn(Guess::new(self.rules(), guess.lanes.symbols()))
    }

    /// Plays the text that a player typed. It accepts the same spellings as [`Guess::parse`].
    ///
    /// # Errors
    /// Fails if the game is over, or if the text is not a valid guess. The game is then unchanged.
    #[inline]
    pub fn play_str(&mut self, text: &str) -> Result<Clue, PlayError> {
        self.take_turn(Guess::parse(self.rules(), text))
    }

    #[inline]
    fn take_turn(&mut self, guess: Result<Guess, CodeError>) -> Result<Clue, PlayError> {
        let clue = self.judge(guess)?;
        self.record(clue.feedback);
        Ok(clue)
    }

    /// The clue that a guess would get. A game that is over gives that error, even for a bad guess.
    #[inline]
    pub(crate) fn judge(&self, guess: Result<Guess, CodeError>) -> Result<Clue, PlayError> {
        if self.status() != Status::Playing {
            return Err(PlayError::Over);
        }
        let guess = guess?;
        Ok(Clue { guess, feedback: score(self.secret, guess) })
    }

    /// Counts a turn that was [judged](Self::judge).
    #[inline]
    pub(crate) fn record(&mut self, feedback: Feedback) {
        self.turns = self.turns.saturating_add(1);
        self.is_won = self.rules().is_win(feedback);
    }

    /// Whether the game is in progress, won or lost.
    #[must_use]
    pub const fn status(&self) -> Status {
        match self.turns_left() {
            _ if self.is_won => Status::Won,
            Some(0) => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// The rules of the game.
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.secret.rules()
    }

    /// The code to be found.
    #[must_use]
    pub const fn secret(&self) -> Secret {
        self.secret
    }

    /// The number of turns played. Refused guesses are not counted.
    #[must_use]
    pub const fn turns(&self) -> u32 {
        self.turns
    }

    /// The maximum number of turns, or `None` if there is no limit.
    #[must_use]
    pub const fn turn_limit(&self) -> Option<u32> {
        self.turn_limit
    }

    /// The number of turns left, or `None` if there is no limit.
    #[must_use]
    pub const fn turns_left(&self) -> Option<u32> {
        match self.turn_limit {
            Some(limit) => Some(limit - self.turns),
            None => None,
        }
    }
}

/// The error returned when a [`Game`] or a [`Board`](crate::Board) refuses a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayError {
    /// The game is already won or lost.
    Over,
    /// The guess breaks the game's rules. The message is that of the [`CodeError`].
    Invalid(CodeError),
    /// The guess is legal, but the board's hard mode forbids it.
    HardMode(HardModeError),
}

impl From<CodeError> for PlayError {
    fn from(error: CodeError) -> Self {
        Self::Invalid(error)
    }
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over => pad(f, |out| out.write_str("the game is over")),
            Self::Invalid(error) => error.fmt(f),
            Self::HardMode(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for PlayError {}
