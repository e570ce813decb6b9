//! The serialized form of a board. Loading plays the guesses again.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::history::{History, Name};
use crate::board::Board;

const NAME: Name = Name { of_type: "Board", in_messages: "board" };

/// The serialized form contains the secret as plain text. Do not send it to a player.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let history = History {
            secret: self.game().secret(),
            turn_limit: self.game().turn_limit(),
            hard_mode: self.hard_mode(),
            free_turns: self.free_turns() as u32,
            guesses: self.clues().iter().map(|clue| clue.guess).collect(),
        };
        history.write(NAME, serializer)
    }
}

/// Plays the guesses again, in linear time, and fails if the board refuses one of them.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let History { secret, turn_limit, hard_mode, free_turns, guesses } =
            History::read(NAME, deserializer)?;
        let mut board = turn_limit.into_iter().fold(Self::new(secret), Self::with_turn_limit);
        for (played, guess) in (0..).zip(guesses) {
            if played == free_turns {
                board = board.with_hard_mode(hard_mode);
            }
            board.play(guess).map_err(|error| {
                D::Error::custom(format_args!(
                    "turn {} of the board cannot be played: {error}",
                    played + 1
                ))
            })?;
        }
        Ok(board.with_hard_mode(hard_mode))
    }
}
