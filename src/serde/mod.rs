//! Every serialized form. `docs/formats.md` describes them.
//!
//! The names and the order of the fields and variants here must never change: self-describing
//! formats store the names, and other formats rely on the order. These forms are separate from the
//! public types, so that those can change.

#[cfg(feature = "alloc")]
mod history;
#[cfg(feature = "alloc")]
mod saves;
#[cfg(feature = "solve")]
mod sent;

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
#[cfg(feature = "solve")]
use crate::solve::common::Strategy;
use crate::text::notation::Notation;
use crate::text::rules::ParseRulesError;

/// Implements both traits for a type, from the expressions that write and read it.
macro_rules! stored {
    ($type:ty, |$value:ident, $serializer:ident| $write:expr, |$deserializer:ident| $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, $serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                $write
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>($deserializer: D) -> Result<Self, D::Error> {
                $read
            }
        }
    };
}

/// Implements both traits for a type through a private copy of its definition, which is the stored
/// form.
macro_rules! stored_as {
    ($(#[$option:meta])* $kind:ident $type:ident $name:literal, $expected:literal $body:tt) => {
        const _: () = {
            #[derive(Serialize, Deserialize)]
            #[serde(remote = $name, rename = $name, rename_all = "snake_case", expecting = $expected)]
            $(#[$option])*
            $kind Form $body

            stored!($type, |value, to| Form::serialize(value, to), |from| Form::deserialize(from));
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
stored_as!(enum HardMode "HardMode", "a hard mode" { Off, Consistent, KeepMarks, ConsistentMarks });
#[cfg(feature = "solve")]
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

/// Writes up to 64 ASCII characters as a string.
fn to_text<S: Serializer>(chars: impl Iterator<Item = char>, to: S) -> Result<S::Ok, S::Error> {
    let mut text = [0; Marks::MAX_LENGTH];
    let length = text.iter_mut().zip(chars).map(|(byte, c)| *byte = c as u8).count();
    to.serialize_str(str::from_utf8(&text[..length]).unwrap_or_default())
}

stored!(Marks, |marks, to| to_text(marks.iter().map(Mark::letter), to), |from| {
    from.deserialize_str(FromText { expected: "marks", read: str::parse })
});
stored!(Alphabet, |alphabet, to| to_text(alphabet.symbols().map(char_of), to), |from| {
    from.deserialize_str(FromText { expected: "an alphabet", read: Self::try_new })
});
stored!(Guess, |guess, to| to_text(guess.symbols().map(char_of), to), |from| {
    from.deserialize_str(FromText { expected: "a code", read: read_guess })
});

/// A guess has no rules, so any 1 to 10 symbols are valid. Only ASCII digits and letters are
/// accepted.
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

stored!(
    Feedback,
    |feedback, to| {
        FeedbackForm { strikes: feedback.strikes(), balls: feedback.balls() }.serialize(to)
    },
    |from| {
        let FeedbackForm { strikes, balls } = FeedbackForm::deserialize(from)?;
        Self::new(strikes, balls)
            .ok_or_else(|| D::Error::custom("the strikes and balls add up to more than 15"))
    }
);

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

stored!(
    Rules,
    |rules, to| {
        let form = RulesForm {
            length: rules.length() as u8,
            alphabet: rules.alphabet(),
            repeats: rules.repeats(),
            leading_zero: rules.leading_zero(),
            counting: rules.counting(),
        };
        form.serialize(to)
    },
    |from| {
        let form = RulesForm::deserialize(from)?;
        Self::try_new(form.length.into(), form.alphabet, form.repeats)
            .map(|rules| rules.with_leading_zero(form.leading_zero).with_counting(form.counting))
            .map_err(D::Error::custom)
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Secret", deny_unknown_fields)]
#[serde(expecting = "a secret with its rules")]
struct SecretForm {
    rules: Rules,
    code: Guess,
}

stored!(
    Secret,
    |secret, to| SecretForm { rules: secret.rules(), code: secret.reveal() }.serialize(to),
    |from| {
        let SecretForm { rules, code } = SecretForm::deserialize(from)?;
        Self::from_guess(rules, code)
            .map_err(|error| D::Error::custom(format_args!("the secret breaks its rules: {error}")))
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
#[serde(expecting = "a game")]
struct GameForm {
    secret: Secret,
    turns: u32,
    turn_limit: Option<u32>,
    status: Status,
}

stored!(
    Game,
    |game, to| {
        let Self { secret, turns, turn_limit, .. } = *game;
        GameForm { secret, turns, turn_limit, status: game.status() }.serialize(to)
    },
    |from| {
        let GameForm { secret, turns, turn_limit, status } = GameForm::deserialize(from)?;
        if turn_limit.is_some_and(|limit| turns > limit) {
            return Err(D::Error::custom("the game has more turns than its limit"));
        }
        let game = Self { secret, turns, turn_limit, is_won: status == Status::Won && turns > 0 };
        if game.status() != status {
            return Err(D::Error::custom("the game's status does not fit its turns"));
        }
        Ok(game)
    }
);
