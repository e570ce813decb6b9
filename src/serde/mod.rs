//! Every serialized form. `docs/formats.md` describes them.
//!
//! The names and the order of the fields and variants here are a promise: a self-describing format
//! stores the names, and any other the order. The public types may change without touching them.

#[cfg(feature = "alloc")]
mod board;

use core::fmt;

use serde::de::{self, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::alphabet::{Alphabet, AlphabetError, SYMBOLS, char_of};
use crate::clue::{Clue, MarkedClue};
use crate::feedback::Feedback;
use crate::game::{Game, Status};
use crate::guess::Guess;
use crate::hard_mode::HardMode;
use crate::marks::{Mark, Marks};
use crate::rules::{Counting, LeadingZero, Repeats, Rules};
use crate::secret::Secret;
#[cfg(feature = "alloc")]
use crate::solve::Strategy;
use crate::text::notation::Notation;
use crate::text::rules::ParseRulesError;

/// Implements both traits for a type by a private copy of its definition, which is the stored form.
macro_rules! stored_as {
    ($(#[$option:meta])* $kind:ident $type:ident $name:literal, $expected:literal $body:tt) => {
        const _: () = {
            #[derive(Serialize, Deserialize)]
            #[serde(remote = $name, rename = $name, rename_all = "snake_case", expecting = $expected)]
            $(#[$option])*
            $kind Form $body

            impl Serialize for $type {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    Form::serialize(self, serializer)
                }
            }

            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    Form::deserialize(deserializer)
                }
            }
        };
    };
}

stored_as!(enum Repeats "Repeats", "where repeats are allowed" { Never, InGuess, Anywhere });
stored_as!(enum LeadingZero "LeadingZero", "where a leading zero is allowed" {
    Never, InGuess, Anywhere
});
stored_as!(enum Counting "Counting", "a way of counting" { Multiset, PerGuessSymbol, StrikesOnly });
stored_as!(enum Notation "Notation", "a notation" {
    Pnz, StrikeBall, Ab, Korean, BullsCows, Bagels, BlackWhite, HitBlow
});
stored_as!(enum Status "Status", "a game's status" { Playing, Won, Lost });
stored_as!(enum HardMode "HardMode", "a hard mode" { Off, Consistent, KeepMarks });
#[cfg(feature = "alloc")]
stored_as!(enum Strategy "Strategy", "a strategy" {
    First, Minimax, MostParts, ExpectedSize, Entropy
});
stored_as!(#[serde(deny_unknown_fields)] struct Clue "Clue", "a clue" {
    guess: Guess, feedback: Feedback
});
stored_as!(#[serde(deny_unknown_fields)] struct MarkedClue "MarkedClue", "a marked clue" {
    guess: Guess, marks: Marks
});

/// Reads a value that is stored as a string.
struct FromText<T, E> {
    expected: &'static str,
    read: fn(&str) -> Result<T, E>,
}

impl<T, E: fmt::Display> de::Visitor<'_> for FromText<T, E> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a string", self.expected)
    }

    fn visit_str<F: de::Error>(self, text: &str) -> Result<T, F> {
        (self.read)(text).map_err(F::custom)
    }
}

/// Implements both traits for a type that is stored as what `$chars` gives: up to 64 ASCII ones.
macro_rules! stored_as_text {
    ($type:ident, $expected:literal, $read:expr, $chars:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut text = [0; Marks::MAX_LENGTH];
                let length =
                    text.iter_mut().zip($chars(*self)).map(|(to, c)| *to = c as u8).count();
                serializer.serialize_str(str::from_utf8(&text[..length]).unwrap_or_default())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(FromText { expected: $expected, read: $read })
            }
        }
    };
}

stored_as_text!(Marks, "marks", str::parse, |marks: Marks| marks.iter().map(Mark::letter));
stored_as_text!(Alphabet, "an alphabet", Self::try_new, |all: Alphabet| all.symbols().map(char_of));
stored_as_text!(Guess, "a code", read_guess, |guess: Guess| guess.symbols().map(char_of));

/// A guess holds no rules, so any 1 to 10 symbols are one. Only the plain spelling is stored.
fn read_guess(text: &str) -> Result<Guess, ParseRulesError> {
    if let Some((position, found)) = text.char_indices().find(|(_, c)| !c.is_ascii_alphanumeric()) {
        return Err(ParseRulesError::Alphabet(AlphabetError::NotASymbol { position, found }));
    }
    let any = Rules::try_new(text.len(), Alphabet::radix(SYMBOLS as u8), Repeats::Anywhere);
    Ok(Guess::parse(any.map_err(ParseRulesError::Unplayable)?, text).expect("it was just checked"))
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Feedback", deny_unknown_fields)]
#[serde(expecting = "strikes and balls")]
struct FeedbackForm {
    strikes: u8,
    balls: u8,
}

impl Serialize for Feedback {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        FeedbackForm { strikes: self.strikes(), balls: self.balls() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Feedback {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let FeedbackForm { strikes, balls } = FeedbackForm::deserialize(deserializer)?;
        Self::new(strikes, balls)
            .ok_or_else(|| D::Error::custom("the strikes and balls add up to more than 15"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
#[serde(expecting = "rules with a length, an alphabet and their options")]
struct RulesForm {
    length: u8,
    alphabet: Alphabet,
    repeats: Repeats,
    leading_zero: LeadingZero,
    counting: Counting,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = RulesForm {
            length: self.length() as u8,
            alphabet: self.alphabet(),
            repeats: self.repeats(),
            leading_zero: self.leading_zero(),
            counting: self.counting(),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = RulesForm::deserialize(deserializer)?;
        Self::try_new(form.length.into(), form.alphabet, form.repeats)
            .map(|rules| rules.with_leading_zero(form.leading_zero).with_counting(form.counting))
            .map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Secret", deny_unknown_fields)]
#[serde(expecting = "a secret with its rules")]
struct SecretForm {
    rules: Rules,
    code: Guess,
}

/// The serialized form holds the secret in the clear. Do not send it to a player.
impl Serialize for Secret {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SecretForm { rules: self.rules(), code: self.reveal() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Secret {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SecretForm { rules, code } = SecretForm::deserialize(deserializer)?;
        Self::from_guess(rules, code)
            .map_err(|error| D::Error::custom(format_args!("the secret breaks its rules: {error}")))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
#[serde(expecting = "a game")]
struct GameForm {
    secret: Secret,
    turns: u32,
    turn_limit: Option<u32>,
    status: Status,
}

/// The serialized form holds the secret in the clear. Do not send it to a player.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { secret, turns, turn_limit, .. } = *self;
        GameForm { secret, turns, turn_limit, status: self.status() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameForm { secret, turns, turn_limit, status } = GameForm::deserialize(deserializer)?;
        if turn_limit.is_some_and(|limit| turns > limit) {
            return Err(D::Error::custom("the game has more turns than its limit"));
        }
        let game = Self { secret, turns, turn_limit, is_won: status == Status::Won && turns > 0 };
        if game.status() != status {
            return Err(D::Error::custom("the game's status does not fit its turns"));
        }
        Ok(game)
    }
}
