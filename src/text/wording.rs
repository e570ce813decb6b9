//! A game's own notation.

use core::fmt;

use super::feedback::{self, FeedbackError};
use super::words::{Style, Words};
use crate::chars::display::pad;
use crate::chars::reader::folded_length;
use crate::feedback::Feedback;

/// A game's own way to spell [`Feedback`], where no [`Notation`](crate::Notation) fits.
///
/// Every word of a list is read. Spacing and punctuation are free, as in a notation, and case and
/// accents are read as in a [`Palette`](crate::Palette). A word that is listed for both strikes
/// and balls is refused as ambiguous. The longest word that fits is taken, so if one word is made
/// of others, as `hit hit` is of `hit`, what the wording writes may not read back.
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
    /// Writes both counts, as in `1 fija 2 picas`. The first word of a list is written for a count
    /// of 1, and the second, if there is one, for the others.
    ///
    /// # Panics
    /// If a list is empty or a word is blank, so that a bad constant fails the build.
    #[track_caller]
    pub const fn counted(strike: &'a [&'a str], ball: &'a [&'a str]) -> Self {
        Self(Words::new(Style::Counted, strike, ball)).checked(strike).checked(ball)
    }

    /// Writes the first word of a list once for each strike or ball, as in `●○○`, with spaces
    /// between unless both are one character. With no [word for OUT](Self::with_out), that is
    /// written as nothing, and blank text is read as it.
    ///
    /// # Panics
    /// As [`counted`](Self::counted).
    #[track_caller]
    pub const fn repeated(strike: &'a [&'a str], ball: &'a [&'a str]) -> Self {
        let Self(words) =
            Self(Words::new(Style::Repeated, strike, ball)).checked(strike).checked(ball);
        let is_tight = folded_length(strike[0]) == 1 && folded_length(ball[0]) == 1;
        Self(if is_tight { words.tight() } else { words })
    }

    /// The same wording, with words for no strikes and no balls. The first is written.
    ///
    /// # Panics
    /// As [`counted`](Self::counted).
    #[track_caller]
    pub const fn with_out(self, words: &'a [&'a str]) -> Self {
        Self(Words { out: words, ..self.0 }).checked(words)
    }

    /// The feedback in this wording, to be displayed. It allocates nothing.
    pub const fn render(self, feedback: Feedback) -> Worded<'a> {
        Worded { wording: self, feedback }
    }

    /// Reads feedback, as [`Notation::parse`](crate::Notation::parse) does.
    ///
    /// # Errors
    /// If the text is no feedback in this wording, or is over 256 bytes. That limit rises for long
    /// words, to hold 15 of the longest.
    pub fn parse(self, text: &str) -> Result<Feedback, FeedbackError> {
        feedback::parse::<1>(&self.0, text)
    }

    /// Checks a list, and fits the casing and the limit to its words.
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

/// [`Feedback`] in a [`Wording`], from [`Wording::render`]. It honours width and alignment.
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
