//! The serialized form of a [`History`].

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, DeserializeSeed, Error as _, IgnoredAny, MapAccess, SeqAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::hard_mode::HardMode;
use crate::history::History;

const VERSION: u32 = 1;
const FIELDS: &[&str] = &["version", "secret", "turn_limit", "hard_mode", "free_turns", "guesses"];

/// What a form is called.
#[derive(Clone, Copy)]
pub(super) struct Name {
    pub of_type: &'static str,
    pub in_messages: &'static str,
}

impl<S, G> History<S, G> {
    pub(super) fn write<W: Serializer>(&self, name: Name, to: W) -> Result<W::Ok, W::Error>
    where
        S: Serialize,
        G: Serialize,
    {
        let mut form = to.serialize_struct(name.of_type, FIELDS.len())?;
        form.serialize_field("version", &VERSION)?;
        form.serialize_field("secret", &self.secret)?;
        form.serialize_field("turn_limit", &self.turn_limit)?;
        form.serialize_field("hard_mode", &self.hard_mode)?;
        form.serialize_field("free_turns", &self.free_turns)?;
        form.serialize_field("guesses", &self.guesses)?;
        form.end()
    }

    pub(super) fn read<'de, D: Deserializer<'de>>(name: Name, from: D) -> Result<Self, D::Error>
    where
        S: Deserialize<'de>,
        G: Deserialize<'de>,
    {
        from.deserialize_struct(name.of_type, FIELDS, Reader(name.in_messages, PhantomData))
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

/// Reads the one version that this release knows. It holds the name of the form.
struct Version(&'static str);

impl<'de> DeserializeSeed<'de> for Version {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        let name = self.0;
        match u32::deserialize(deserializer)? {
            VERSION => Ok(()),
            0 => Err(D::Error::custom(format_args!("no {name} has version 0"))),
            later => Err(D::Error::custom(format_args!(
                "the {name} is from a later version ({later}); this release reads version {VERSION}"
            ))),
        }
    }
}

/// This visitor is written by hand. A derived one would fail at a field that a later version added,
/// before it had read the version number that explains the failure.
struct Reader<S, G>(&'static str, PhantomData<(S, G)>);

/// The fields that have been read so far.
struct Fields<S, G> {
    version: Option<()>,
    secret: Option<S>,
    #[expect(clippy::option_option, reason = "the field may be absent, or hold no limit")]
    turn_limit: Option<Option<u32>>,
    hard_mode: Option<HardMode>,
    free_turns: Option<u32>,
    guesses: Option<Vec<G>>,
}

impl<'de, S: Deserialize<'de>, G: Deserialize<'de>> de::Visitor<'de> for Reader<S, G> {
    type Value = History<S, G>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}", self.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let read = Fields {
            version: fields.next_element_seed(Version(self.0))?,
            secret: fields.next_element()?,
            turn_limit: fields.next_element()?,
            hard_mode: fields.next_element()?,
            free_turns: fields.next_element()?,
            guesses: fields.next_element()?,
        };
        read.checked(self.0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let mut read = Fields {
            version: None,
            secret: None,
            turn_limit: None,
            hard_mode: None,
            free_turns: None,
            guesses: None,
        };
        let mut has_unknown = false;
        while let Some(field) = fields.next_key()? {
            let is_repeat = match field {
                Field::Version => {
                    read.version.replace(fields.next_value_seed(Version(self.0))?).is_some()
                }
                Field::Secret => read.secret.replace(fields.next_value()?).is_some(),
                Field::TurnLimit => read.turn_limit.replace(fields.next_value()?).is_some(),
                Field::HardMode => read.hard_mode.replace(fields.next_value()?).is_some(),
                Field::FreeTurns => read.free_turns.replace(fields.next_value()?).is_some(),
                Field::Guesses => read.guesses.replace(fields.next_value()?).is_some(),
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
            return Err(A::Error::custom(format_args!("the {} has an unknown field", self.0)));
        }
        read.checked(self.0)
    }
}

impl<S, G> Fields<S, G> {
    fn checked<E: de::Error>(self, name: &str) -> Result<History<S, G>, E> {
        self.version.ok_or_else(|| E::missing_field("version"))?;
        let secret = self.secret.ok_or_else(|| E::missing_field("secret"))?;
        let hard_mode = self.hard_mode.ok_or_else(|| E::missing_field("hard_mode"))?;
        let free_turns = self.free_turns.ok_or_else(|| E::missing_field("free_turns"))?;
        let guesses = self.guesses.ok_or_else(|| E::missing_field("guesses"))?;
        if free_turns as usize > guesses.len() || (free_turns > 0 && hard_mode == HardMode::Off) {
            return Err(E::custom(format_args!(
                "the {name}'s free turns do not fit its guesses and its hard mode"
            )));
        }
        // A format with no null, such as TOML, leaves the field out.
        let turn_limit = self.turn_limit.flatten();
        Ok(History { secret, turn_limit, hard_mode, free_turns, guesses })
    }
}
