//! The serialized form of a saved word game.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::history::{History, Name};
use crate::words::SavedGame;

const NAME: Name = Name { of_type: "SavedGame", in_messages: "saved game" };

impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { secret, turn_limit, hard_mode, free_turns, guesses } = self.clone();
        History { secret, turn_limit, hard_mode, free_turns, guesses }.write(NAME, serializer)
    }
}

/// The words and the turns are checked by [`WordGame::resume`](crate::words::WordGame::resume).
impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let History { secret, turn_limit, hard_mode, free_turns, guesses } =
            History::read(NAME, deserializer)?;
        Ok(Self { secret, turn_limit, hard_mode, free_turns, guesses })
    }
}
