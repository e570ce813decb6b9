//! A game's own notation.

use core::fmt;

use super::feedback::{self, FeedbackError};
use super::vocabulary::{Style, Vocabulary};
use crate::chars::display::{error_message, pad};
use crate::chars::reader::folded_length;
use crate::feedback::Feedback;
use crate::marks::Mark;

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
/// # Ok::<(), strikeball::error::FeedbackError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Wording<'a>(Vocabulary<'a>);

impl<'a> Wording<'a> {
    /// A wording that writes both counts, as in `1 fija 2 picas`. The first word of a list is
    /// written for a count of 1, and the second, if there is one, for the others. For a language
    /// with more plurals, `docs/recipes.md` shows how to write feedback yourself.
    ///
    /// # Panics
    /// Panics if a list is empty or a word is blank. In a constant, this is a compile error.
    #[track_caller]
    pub const fn counted(strike: &'a [&'a str], ball: &'a [&'a str]) -> Self {
        or_panic(Self::try_counted(strike, ball))
    }

    /// Like [`counted`](Self::counted), but returns an error instead of panicking. Use it for words
    /// from a menu or a file.
    ///
    /// # Errors
    /// Fails if a list is empty or a word is blank.
    ///
    /// ```
    /// let error = strikeball::Wording::try_counted(&["fija"], &["pica", " "]).unwrap_err();
    /// assert_eq!(error.to_string(), "word 2 for a ball is blank");
    /// ```
    pub const fn try_counted(
        strike: &'a [&'a str],
        ball: &'a [&'a str],
    ) -> Result<Self, WordingError> {
        Self::try_new(Style::Counted, strike, ball)
    }

    /// A wording that writes the first word of a list once for each strike or ball, as in `●○○`.
    /// The words are separated by spaces, unless both are one character. If there is no [word for
    /// OUT](Self::with_out), OUT is written as empty text, and blank text is parsed as OUT.
    ///
    /// # Panics
    /// Panics in the same cases as [`counted`](Self::counted).
    #[track_caller]
    pub const fn repeated(strike: &'a [&'a str], ball: &'a [&'a str]) -> Self {
        or_panic(Self::try_repeated(strike, ball))
    }

    /// Like [`repeated`](Self::repeated), but returns an error instead of panicking.
    ///
    /// # Errors
    /// Fails if a list is empty or a word is blank.
    pub const fn try_repeated(
        strike: &'a [&'a str],
        ball: &'a [&'a str],
    ) -> Result<Self, WordingError> {
        match Self::try_new(Style::Repeated, strike, ball) {
            Ok(Self(words)) if folded_length(strike[0]) == 1 && folded_length(ball[0]) == 1 => {
                Ok(Self(words.tight()))
            }
            other => other,
        }
    }

    /// Sets the words for OUT: no strikes and no balls. The first word is the one that is written.
    ///
    /// # Panics
    /// Panics in the same cases as [`counted`](Self::counted).
    #[track_caller]
    pub const fn with_out(self, words: &'a [&'a str]) -> Self {
        or_panic(self.try_with_out(words))
    }

    /// Like [`with_out`](Self::with_out), but returns an error instead of panicking.
    ///
    /// # Errors
    /// Fails if the list is empty or a word is blank.
    pub const fn try_with_out(self, words: &'a [&'a str]) -> Result<Self, WordingError> {
        Self(Vocabulary { out: words, ..self.0 }).checked(words, Mark::Miss)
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

    const fn try_new(
        style: Style,
        strike: &'a [&'a str],
        ball: &'a [&'a str],
    ) -> Result<Self, WordingError> {
        match Self(Vocabulary::new(style, strike, ball)).checked(strike, Mark::Strike) {
            Ok(wording) => wording.checked(ball, Mark::Ball),
            error => error,
        }
    }

    /// Checks a list of words, and adjusts the casing and the length limit for them.
    const fn checked(mut self, all: &[&str], list: Mark) -> Result<Self, WordingError> {
        if all.is_empty() {
            return Err(WordingError::EmptyList { list });
        }
        self.0.casing = self.0.casing.fitting(all);
        let mut words = all;
        while let [word, others @ ..] = words {
            if folded_length(word) == 0 {
                return Err(WordingError::BlankWord { list, index: all.len() - words.len() });
            }
            let longest_text =
                word.len().saturating_add(1).saturating_mul(Feedback::LIMIT as usize);
            if longest_text > self.0.text_limit {
                self.0.text_limit = longest_text;
            }
            words = others;
        }
        Ok(self)
    }
}

#[track_caller]
const fn or_panic(wording: Result<Wording<'_>, WordingError>) -> Wording<'_> {
    match wording {
        Ok(wording) => wording,
        Err(WordingError::EmptyList { .. }) => panic!("a wording's list needs a word"),
        Err(WordingError::BlankWord { .. }) => panic!("a wording's word is blank"),
    }
}

/// The error returned when a [`Wording`] is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WordingError {
    /// A list has no words.
    #[non_exhaustive]
    EmptyList {
        /// What the list is for. `Miss` stands for the words for OUT.
        list: Mark,
    },
    /// A word is blank.
    #[non_exhaustive]
    BlankWord {
        /// What the list is for. `Miss` stands for the words for OUT.
        list: Mark,
        /// The index of the word in its list, from 0.
        index: usize,
    },
}

error_message!(WordingError, |error, out| {
    let meaning = |list| match list {
        Mark::Strike => "a strike",
        Mark::Ball => "a ball",
        Mark::Miss => "OUT",
    };
    match error {
        Self::EmptyList { list } => write!(out, "there is no word for {}", meaning(list)),
        Self::BlankWord { list, index } => {
            write!(out, "word {} for {} is blank", index + 1, meaning(list))
        }
    }
});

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
