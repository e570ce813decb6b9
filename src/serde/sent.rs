//! Advice and reviews, as a server sends them to a player. They are not read back, and are not a stored
//! format, so a later release may add fields.

use serde::{Serialize, Serializer};

use crate::solve::advice::review::Review;
use crate::solve::advice::verdict::Verdict;
use crate::solve::hint::rating::Rating;
use crate::solve::outcome::Outlook;

/// Writes a struct with these fields.
macro_rules! fields {
    ($serializer:ident, $name:literal { $($field:ident: $value:expr),+ $(,)? }) => {{
        use serde::ser::SerializeStruct;
        let mut out = $serializer.serialize_struct($name, [$(stringify!($field)),+].len())?;
        $(out.serialize_field(stringify!($field), &$value)?;)+
        out.end()
    }};
}

/// Its name in snake case, such as `gave_up_sure_win`.
impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Slower => "slower",
            Self::LessLikely => "less_likely",
            Self::GaveUpSureWin => "gave_up_sure_win",
            Self::Unknown => "unknown",
        };
        serializer.serialize_unit_variant("Verdict", *self as u32, name)
    }
}

/// A field for each of its methods.
impl Serialize for Outlook {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fields!(serializer, "Outlook" {
            secrets: self.secrets(),
            wins: self.wins(),
            total_turns: self.total_turns(),
            is_proven: self.is_proven(),
        })
    }
}

/// A field for its guess, for each of its figures, and for its outlook.
impl<G: Serialize> Serialize for Rating<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rating = Rating::new((), self.figures);
        fields!(serializer, "Rating" {
            guess: self.guess,
            parts: rating.parts(),
            largest_part: rating.largest_part(),
            expected_size: rating.expected_size(),
            entropy: rating.entropy(),
            can_win: rating.can_win(),
            outlook: self.outlook,
        })
    }
}

/// Its own fields, and also `verdict`, `is_proven`, `chance_lost` and `turns_lost`.
impl<G: Serialize> Serialize for Review<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fields!(serializer, "Review" {
            verdict: self.verdict(),
            is_proven: self.is_proven(),
            chance_lost: self.chance_lost(),
            turns_lost: self.turns_lost(),
            before: self.before,
            after: self.after,
            has_won: self.has_won,
            played: self.played,
            best: self.best,
        })
    }
}

#[cfg(feature = "words")]
impl Serialize for crate::words::Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fields!(serializer, "Row" { word: self.word, marks: self.marks })
    }
}
