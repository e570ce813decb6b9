//! The notations that come with the crate.

use core::fmt;

use super::feedback::{self, FeedbackError};
use super::vocabulary::{Spaces, Style, Vocabulary};
use crate::chars::display::{pad, pad_str};
use crate::chars::names::named;
use crate::feedback::Feedback;

/// A way to write [`Feedback`]. For words of your own, see [`Wording`](crate::Wording).
///
/// The same text never has different meanings in two notations, so a game can try them
/// [all](Self::ALL).
///
/// ```
/// use strikeball::Notation;
///
/// let feedback = Notation::StrikeBall.parse("2b 1s")?;
/// assert_eq!(Notation::Pnz.render(feedback).to_string(), "PNN");
/// assert_eq!(Notation::BullsCows.render(feedback).to_string(), "1 bull 2 cows");
/// # Ok::<(), strikeball::error::FeedbackError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `PNN`, `P`, `Z`.
    Pnz,
    /// `1S2B`, `1S0B`, `OUT`.
    StrikeBall,
    /// `1A2B`, `1A0B`, `0A0B`.
    Ab,
    /// `2볼 1스트라이크`, `1스트라이크`, `낫싱`. `아웃`, `나씽`, `낫씽` and `나싱` are read too.
    Korean,
    /// `1 bull 2 cows`, `1 bull 0 cows`, `0 bulls 0 cows`.
    BullsCows,
    /// `Fermi Pico Pico`, `Fermi`, `Bagels`.
    Bagels,
    /// `1 black 2 white`, `1 black 0 white`, `0 black 0 white`.
    BlackWhite,
    /// `1 Hit 2 Blow`, `1 Hit 0 Blow`, `0 Hit 0 Blow`. `ヒット`, `ブロー`, `EAT` and `BITE` are read too.
    HitBlow,
}

/// The words of each notation. In each list, the first word is written for a count of 1, and the
/// second for others. The first two notations are only read with these words: [`Feedback`] has their texts.
#[rustfmt::skip]
#[inline(always)]
const fn words(notation: Notation) -> &'static Vocabulary<'static> {
    use Style::{Called, Counted, Repeated};
    match notation {
        Notation::Pnz => &const { Vocabulary {
            out: &["Z"],
            ..Vocabulary::new(Repeated, &["P"], &["N"]).tight()
        } },
        Notation::StrikeBall => &const { Vocabulary {
            out: &["OUT"],
            rest: &["O", "outs"],
            ..Vocabulary::new(Counted, &["S", "S", "strike", "strikes"], &["B", "B", "ball", "balls"])
                .tight()
        } },
        Notation::Ab => &const { Vocabulary::new(Counted, &["A"], &["B"]).tight() },
        Notation::Korean => &const { Vocabulary {
            out: &["낫싱", "아웃", "나씽", "낫씽", "나싱"],
            spaces: Spaces::AfterWords,
            ..Vocabulary::new(Called, &["스트라이크", "스트라이크", "스"], &["볼"])
        } },
        Notation::BullsCows => &const { Vocabulary {
            strike_initial: &["B"],
            ball_initial: &["C"],
            ..Vocabulary::new(Counted, &["bull", "bulls"], &["cow", "cows"])
        } },
        Notation::Bagels => &const { Vocabulary {
            out: &["Bagels", "Bagel"],
            ..Vocabulary::new(Repeated, &["Fermi"], &["Pico"])
        } },
        Notation::BlackWhite => &const { Vocabulary {
            strike_initial: &["B"],
            ball_initial: &["W"],
            ..Vocabulary::new(Counted, &["black", "black", "blacks"], &["white", "white", "whites"])
        } },
        Notation::HitBlow => &const { Vocabulary {
            strike_initial: &["H"],
            ball_initial: &["B"],
            ..Vocabulary::new(
                Counted,
                &["Hit", "Hit", "hits", "ヒット", "eat", "eats", "イート"],
                &["Blow", "Blow", "blows", "ブロー", "bite", "bites", "バイト"],
            )
        } },
    }
}

impl Notation {
    /// Every notation, for a menu or to try each in turn.
    pub const ALL: &'static [Self] = &[
        Self::Pnz,
        Self::StrikeBall,
        Self::Ab,
        Self::Korean,
        Self::BullsCows,
        Self::Bagels,
        Self::BlackWhite,
        Self::HitBlow,
    ];

    /// Returns a value whose `Display` writes the feedback in this notation. It allocates nothing.
    pub const fn render(self, feedback: Feedback) -> Rendered {
        Rendered { notation: self, feedback }
    }

    /// Reads feedback as people write it: `1S2B`, `2 balls and 1 strike!` or `Strikes: 1, Balls:
    /// 2`.
    ///
    /// Case, spacing, full-width forms, the script of the digits and the order of the parts do not
    /// matter. A count of 0 can be left out. A count of the symbols that did not score, like the
    /// `1O` in `1S 1B 1O`, is ignored. Bulls and cows, black and white, and hit and blow can be
    /// shortened to one letter if both counts are given.
    ///
    /// This does not check the feedback against any rules. [`Rules::allows`](crate::Rules::allows)
    /// does that.
    ///
    /// # Errors
    /// Fails if the text is longer than 256 bytes, or is not valid feedback in this notation.
    pub fn parse(self, text: &str) -> Result<Feedback, FeedbackError> {
        // Each arm gets its own copy of the fast path, in which the words are constants.
        let as_written = match self {
            Self::Pnz => words(Self::Pnz).read_as_written(text),
            Self::StrikeBall => words(Self::StrikeBall).read_as_written(text),
            Self::Ab => words(Self::Ab).read_as_written(text),
            Self::Korean => words(Self::Korean).read_as_written(text),
            Self::BullsCows => words(Self::BullsCows).read_as_written(text),
            Self::Bagels => words(Self::Bagels).read_as_written(text),
            Self::BlackWhite => words(Self::BlackWhite).read_as_written(text),
            Self::HitBlow => words(Self::HitBlow).read_as_written(text),
        };
        as_written.map_or_else(|| feedback::parse::<0>(words(self), text), Ok)
    }
}

/// [`Feedback`] in a [`Notation`], from [`Notation::render`]. Its `Display` supports width and
/// alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Rendered {
    notation: Notation,
    feedback: Feedback,
}

impl fmt::Display for Rendered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.notation {
            Notation::Pnz => pad_str(f, self.feedback.as_pnz()),
            Notation::StrikeBall => pad_str(f, self.feedback.as_str()),
            other => {
                // The words are looked up outside the closure, so that a program which uses one
                // notation does not link the others.
                let words = words(other);
                pad(f, |out| words.write(self.feedback, out))
            }
        }
    }
}

named!(Notation {
    Pnz = "pnz",
    StrikeBall = "strike ball",
    Ab = "ab",
    Korean = "korean",
    BullsCows = "bulls cows",
    Bagels = "bagels",
    BlackWhite = "black white",
    HitBlow = "hit blow",
});
