//! A game's own notation.

use core::fmt;

use super::feedback::{self, FeedbackError};
use super::words::{Style, Words};
use crate::chars::display::pad;
use crate::chars::reader::folded_length;
use crate::feedback::Feedback;

/// A game's own way to write [`Feedback`], for when no [`Notation`](crate::Notation) fits.
///
/// The parser accepts every word in the lists. It treats spacing and punctuation as a notation
/// does, and case and accents as a [`Palette`](crate::Palette) does. A word that is listed for both
/// strikes and balls is refused as ambiguous. The parser takes the longest word that matches. So if
/// one word is made of other words, like `hit hit` and `hit`, text that this wording writes may be
/// parsed as different feedback.
///
/// ```
/// use strikeball::{Feedback, Wording};
///
/// const SPANISH: Wording<'_> = Wording::counted(&["fija", "fijas"], &["pica", "picas"]);
/// const PEGS: Wording<'_> = Wording::repeated(&["●"], &["○"]).with_out(&["·"]);
///
/// let feedback = SPANISH.parse("2 Picas, 1 fija!")?;
/// assert_eq!(SPANISH.render(feedback).to_string(), "1 fija 2 picas");
/// assert_eq!(PEGS.render(feedback).to_string(), "●○○");
/// assert_eq!(PEGS.render(Feedback::OUT).to_string(), "·");
/// # Ok::<(), strikeball::FeedbackError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Wording<'a>(Words<'a>);

impl<'a> Wording<'a> {
    /// A wording that writes both counts, as in `1 fija 2 picas`. The first word of a list is
    /// written for a count of 1, and the second, if there is one, for the others.
    ///
    /// # Panics
    /// Panics if a list is empty or a word is blank. In a constant, this is a compile error.
    #[track_caller]
    pub const fn counted(strike: &'a [&'a str], ball: &'a [&'a str]) -> Self {
        Self(Words::new(Style::Counted, strike, ball)).checked(strike).checked(ball)
    }

    /// A wording that writes the first word of a list once for each strike or ball, as in `●○○`.
    /// The words are separated by spaces, unless both are one character. If there is no [word for
    /// OUT](Self::with_out), OUT is written as empty text, and blank text is parsed as OUT.
    ///
    /// # Panics
    /// Panics in the same cases as [`counted`](Self::counted).
    #[track_caller]
    pub const fn repeated(strike: &'a [&'a str], ball: &'a [&'a str]) -> Self {
        let Self(words) =
            Self(Words::new(Style::Repeated, strike, ball)).checked(strike).checked(ball);
        let is_tight = folded_length(strike[0]) == 1 && folded_length(ball[0]) == 1;
        Self(if is_tight { words.tight() } else { words })
    }

    /// Sets the words for OUT: no strikes and no balls. The first word is the one that is written.
    ///
    /// # Panics
    /// Panics in the same cases as [`counted`](Self::counted).
    #[track_caller]
    pub const fn with_out(self, words: &'a [&'a str]) -> Self {
        Self(Words { out: words, ..self.0 }).checked(words)
    }

    /// Returns a value whose `Display` writes the feedback in this wording. It allocates nothing.
    pub const fn render(self, feedback: Feedback) -> Worded<'a> {
        Worded { wording: self, feedback }
    }

    /// Reads feedback, as [`Notation::parse`](crate::Notation::parse) does.
    ///
    /// # Errors
    /// Fails if the text is not valid feedback in this wording, or is longer than 256 bytes. If the
    /// words are long, that limit is raised to fit 15 copies of the longest word.
    pub fn parse(self, text: &str) -> Result<Feedback, FeedbackError> {
        feedback::parse::<1>(&self.0, text)
    }

    /// Checks a list of words, and adjusts the casing and the length limit for them.
    #[track_caller]
    const fn checked(mut self, mut words: &[&str]) -> Self {
        assert!(!words.is_empty(), "a wording's list needs a word");
        self.0.casing = self.0.casing.fitting(words);
        while let [word, others @ ..] = words {
            assert!(folded_length(word) > 0, "a wording's word is blank");
            let longest_text =
                word.len().saturating_add(1).saturating_mul(Feedback::LIMIT as usize);
            if longest_text > self.0.text_limit {
                self.0.text_limit = longest_text;
            }
            words = others;
        }
        self
    }
}

/// [`Feedback`] in a [`Wording`], from [`Wording::render`]. Its `Display` supports width and
/// alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Worded<'a> {
    wording: Wording<'a>,
    feedback: Feedback,
}

impl fmt::Display for Worded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| self.wording.0.write(self.feedback, out))
    }
}
