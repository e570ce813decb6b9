//! Turns, and who has won.

use core::fmt;

use crate::chars::display::pad;
use crate::clue::Clue;
use crate::code::CodeError;
use crate::guess::Guess;
use crate::hard_mode::HardModeError;
use crate::rules::Rules;
use crate::score::score;
use crate::secret::Secret;

/// How a [`Game`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// It takes another guess.
    Playing,
    /// The secret was guessed, on the last turn or before.
    Won,
    /// The turns ran out.
    Lost,
}

/// A secret and the count of turns taken against it. It keeps no list of the clues, and needs no
/// allocator; a [`Board`](crate::Board) does both. Its serialized form shows the secret.
///
/// ```
/// use strikeball::{Game, Rules, Secret, Status};
///
/// let mut game = Game::new(Secret::parse(Rules::BASEBALL, "123")?).with_turn_limit(9);
/// assert_eq!(game.play_str("132")?.feedback.to_string(), "1S2B");
/// assert!(game.play_str("112").is_err()); // costs no turn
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

    /// The same game, lost unless it is won within this many turns in all. If that many have been
    /// taken already, none is left.
    #[must_use]
    pub const fn with_turn_limit(self, turns: u32) -> Self {
        let limit = if turns < self.turns { self.turns } else { turns };
        Self { turn_limit: Some(limit), ..self }
    }

    /// Takes a turn.
    ///
    /// # Errors
    /// If the game is over, or its rules do not allow the guess. Nothing changes then.
    pub fn play(&mut self, guess: Guess) -> Result<Clue, PlayError> {
        self.take_turn(Guess::new(self.rules(), guess.lanes.symbols()))
    }

    /// Takes a turn with what a player typed, in any spelling that [`Guess::parse`] takes.
    ///
    /// # Errors
    /// If the game is over, or the text is no guess under its rules. Nothing changes then.
    pub fn play_str(&mut self, text: &str) -> Result<Clue, PlayError> {
        self.take_turn(Guess::parse(self.rules(), text))
    }

    fn take_turn(&mut self, guess: Result<Guess, CodeError>) -> Result<Clue, PlayError> {
        if self.status() != Status::Playing {
            return Err(PlayError::Over);
        }
        let guess = guess?;
        let feedback = score(self.secret, guess);
        self.turns = self.turns.saturating_add(1);
        self.is_won = self.rules().is_win(feedback);
        Ok(Clue { guess, feedback })
    }

    /// How the game stands.
    #[must_use]
    pub const fn status(&self) -> Status {
        match self.turns_left() {
            _ if self.is_won => Status::Won,
            Some(0) => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// The rules of its secret.
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.secret.rules()
    }

    /// The code to be found.
    #[must_use]
    pub const fn secret(&self) -> Secret {
        self.secret
    }

    /// How many guesses have been judged.
    #[must_use]
    pub const fn turns(&self) -> u32 {
        self.turns
    }

    /// The most turns that the game may take, or `None` if there is no limit.
    #[must_use]
    pub const fn turn_limit(&self) -> Option<u32> {
        self.turn_limit
    }

    /// How many turns of the limit are unused, or `None` if there is no limit.
    #[must_use]
    pub const fn turns_left(&self) -> Option<u32> {
        match self.turn_limit {
            Some(limit) => Some(limit - self.turns),
            None => None,
        }
    }
}

/// Why a [`Game`] or a [`Board`](crate::Board) refused a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayError {
    /// The game is won or lost already.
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
