//! The serialized form of a board: its settings and its guesses. Loading plays the guesses again.

use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, Error as _, IgnoredAny, MapAccess, SeqAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::Board;
use crate::guess::Guess;
use crate::hard_mode::HardMode;
use crate::secret::Secret;

const VERSION: u32 = 1;
const FIELDS: &[&str] = &["version", "secret", "turn_limit", "hard_mode", "free_turns", "guesses"];

/// The serialized form contains the secret as plain text. Do not send it to a player.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut form = serializer.serialize_struct("Board", FIELDS.len())?;
        form.serialize_field("version", &VERSION)?;
        form.serialize_field("secret", &self.game().secret())?;
        form.serialize_field("turn_limit", &self.game().turn_limit())?;
        form.serialize_field("hard_mode", &self.hard_mode())?;
        form.serialize_field("free_turns", &(self.free_turns() as u32))?;
        let guesses: Vec<_> = self.clues().iter().map(|clue| clue.guess).collect();
        form.serialize_field("guesses", &guesses)?;
        form.end()
    }
}

/// Plays the guesses again, in linear time, and fails if the board refuses one of them.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Board", FIELDS, Form::default())
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Field {
    Version,
    Secret,
    TurnLimit,
    HardMode,
    FreeTurns,
    Guesses,
    #[serde(other)]
    Unknown,
}

/// The fields that have been read so far.
///
/// The visitor is written by hand. A derived one would fail at a field that a later version added,
/// before it had read the version number that explains the failure.
#[derive(Default)]
struct Form {
    version: Option<Version>,
    secret: Option<Secret>,
    #[expect(clippy::option_option, reason = "the field may be absent, or hold no limit")]
    turn_limit: Option<Option<u32>>,
    hard_mode: Option<HardMode>,
    free_turns: Option<u32>,
    guesses: Option<Vec<Guess>>,
}

/// The one version that this release reads.
struct Version;

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            VERSION => Ok(Self),
            0 => Err(D::Error::custom("no board has version 0")),
            later => Err(D::Error::custom(format_args!(
                "the board is from a later version ({later}); this release reads version {VERSION}"
            ))),
        }
    }
}

impl<'de> de::Visitor<'de> for Form {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Board, A::Error> {
        let form = Self {
            version: fields.next_element()?,
            secret: fields.next_element()?,
            turn_limit: fields.next_element()?,
            hard_mode: fields.next_element()?,
            free_turns: fields.next_element()?,
            guesses: fields.next_element()?,
        };
        form.replay()
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Board, A::Error> {
        let mut has_unknown = false;
        while let Some(field) = fields.next_key()? {
            let is_repeat = match field {
                Field::Version => self.version.replace(fields.next_value()?).is_some(),
                Field::Secret => self.secret.replace(fields.next_value()?).is_some(),
                Field::TurnLimit => self.turn_limit.replace(fields.next_value()?).is_some(),
                Field::HardMode => self.hard_mode.replace(fields.next_value()?).is_some(),
                Field::FreeTurns => self.free_turns.replace(fields.next_value()?).is_some(),
                Field::Guesses => self.guesses.replace(fields.next_value()?).is_some(),
                Field::Unknown => {
                    has_unknown = true;
                    fields.next_value::<IgnoredAny>()?;
                    false
                }
            };
            if is_repeat {
                return Err(A::Error::duplicate_field(FIELDS[field as usize]));
            }
        }
        if has_unknown {
            return Err(A::Error::custom("the board has an unknown field"));
        }
        self.replay()
    }
}

impl Form {
    fn replay<E: de::Error>(self) -> Result<Board, E> {
        self.version.ok_or_else(|| E::missing_field("version"))?;
        let secret = self.secret.ok_or_else(|| E::missing_field("secret"))?;
        let hard_mode = self.hard_mode.ok_or_else(|| E::missing_field("hard_mode"))?;
        let free_turns = self.free_turns.ok_or_else(|| E::missing_field("free_turns"))?;
        let guesses = self.guesses.ok_or_else(|| E::missing_field("guesses"))?;
        if free_turns as usize > guesses.len() || (free_turns > 0 && hard_mode == HardMode::Off) {
            return Err(E::custom(
                "the board's free turns do not fit its guesses and its hard mode",
            ));
        }

        let mut board = Board::new(secret);
        // A format with no null, such as TOML, leaves the field out.
        if let Some(Some(turns)) = self.turn_limit {
            board = board.with_turn_limit(turns);
        }
        for (played, guess) in (0..).zip(guesses) {
            if played == free_turns {
                board = board.with_hard_mode(hard_mode);
            }
            board.play(guess).map_err(|error| {
                E::custom(format_args!(
                    "turn {} of the board cannot be played: {error}",
                    played + 1
                ))
            })?;
        }
        Ok(board.with_hard_mode(hard_mode))
    }
}
