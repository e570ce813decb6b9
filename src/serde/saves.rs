//! The serialized forms of a board and of a saved word game.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::history::Name;
use crate::board::Board;
use crate::history::History;
#[cfg(feature = "words")]
use crate::words::SavedGame;

const BOARD: Name = Name { of_type: "Board", in_messages: "board" };
#[cfg(feature = "words")]
const SAVED_GAME: Name = Name { of_type: "SavedGame", in_messages: "saved game" };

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
        history.write(BOARD, serializer)
    }
}

/// Plays the guesses again, in linear time, and fails if the board refuses one of them.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let history = History::read(BOARD, deserializer)?;
        let new =
            history.turn_limit.into_iter().fold(Self::new(history.secret), Self::with_turn_limit);
        history.replay(new, Self::with_hard_mode, |board, &guess| {
            let turn = board.clues().len() + 1;
            board.play(guess).map(drop).map_err(|error| {
                D::Error::custom(format_args!("turn {turn} of the board cannot be played: {error}"))
            })
        })
    }
}

#[cfg(feature = "words")]
impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write(SAVED_GAME, serializer)
    }
}

/// The words and the turns are checked by [`WordGame::resume`](crate::words::WordGame::resume).
#[cfg(feature = "words")]
impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        History::read(SAVED_GAME, deserializer).map(Self)
    }
}
