//! Writing and reading answers, from one table.

use core::fmt::{self, Write};
use core::iter::Peekable;

use crate::display::{pad, point_at};
use crate::feedback::Feedback;
use crate::text::{TEXT_LIMIT, Typed, fold, typed};

/// A way to spell [`Feedback`].
///
/// ```
/// use strikeball::Notation;
///
/// let feedback = Notation::StrikeBall.parse("2b 1s")?;
/// assert_eq!(Notation::Pnz.render(feedback).to_string(), "PNN");
/// assert_eq!(Notation::BullsCows.render(feedback).to_string(), "1 bull 2 cows");
/// # Ok::<(), strikeball::FeedbackError>(())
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
    /// `2볼 1스트라이크`, `1스트라이크`, `낫싱`. `아웃` is read too.
    Korean,
    /// `1 bull 2 cows`, `1 bull 0 cows`, `0 bulls 0 cows`.
    BullsCows,
    /// `Fermi Pico Pico`, `Fermi`, `Bagels`.
    Bagels,
}

/// A row of the table. Every word of a list is read.
struct Words {
    /// The word for a strike, then its plural if it has one.
    strike: &'static [&'static str],
    ball: &'static [&'static str],
    /// The words for no strikes and no balls, if there are any. The first is written.
    out: &'static [&'static str],
    style: Style,
    /// What is written between a count and its word.
    after_count: &'static str,
    /// What is written between a word and whatever follows.
    after_word: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// The word once for each strike, then for each ball.
    Repeated,
    /// Both counts, strikes first.
    Counted,
    /// The counts that are not 0, balls first, as an umpire calls them.
    Called,
}

#[rustfmt::skip]
const fn words(notation: Notation) -> &'static Words {
    use Style::{Called, Counted, Repeated};
    match notation {
        Notation::Pnz => &Words { strike: &["P"], ball: &["N"], out: &["Z"],
            style: Repeated, after_count: "", after_word: "" },
        Notation::StrikeBall => &Words { strike: &["S"], ball: &["B"], out: &["OUT"],
            style: Counted, after_count: "", after_word: "" },
        Notation::Ab => &Words { strike: &["A"], ball: &["B"], out: &[],
            style: Counted, after_count: "", after_word: "" },
        Notation::Korean => &Words { strike: &["스트라이크"], ball: &["볼"],
            out: &["낫싱", "아웃"], style: Called, after_count: "", after_word: " " },
        Notation::BullsCows => &Words { strike: &["bull", "bulls"], ball: &["cow", "cows"],
            out: &[], style: Counted, after_count: " ", after_word: " " },
        Notation::Bagels => &Words { strike: &["Fermi"], ball: &["Pico"], out: &["Bagels"],
            style: Repeated, after_count: "", after_word: " " },
    }
}

impl Notation {
    /// The feedback in this notation, to be displayed. It allocates nothing.
    pub const fn render(self, feedback: Feedback) -> Rendered {
        Rendered { notation: self, feedback }
    }

    /// Reads an answer. Case, spacing, a comma between the parts, full-width forms, the script of
    /// the digits, the order of the parts and a dropped count of 0 make no difference.
    ///
    /// # Errors
    /// If the text is over 256 bytes, or is no answer in this notation.
    pub fn parse(self, text: &str) -> Result<Feedback, FeedbackError> {
        if text.len() > TEXT_LIMIT {
            return Err(FeedbackError::TooLong { limit: TEXT_LIMIT });
        }
        let words = words(self);
        let mut rest = Reader(typed(text).peekable());
        if rest.0.peek().is_none() {
            return Err(FeedbackError::Empty);
        }
        if rest.word(words.out) {
            rest.spaces();
            return if rest.0.peek().is_none() { Ok(Feedback::OUT) } else { Err(rest.stuck()) };
        }
        let (mut strikes, mut balls) = (None::<u8>, None::<u8>);
        loop {
            let position = rest.0.peek().map_or(0, |next| next.position);
            let count = if words.style == Style::Repeated { Some(1) } else { rest.count() };
            rest.spaces();
            let total = if rest.word(words.strike) {
                &mut strikes
            } else if rest.word(words.ball) {
                &mut balls
            } else {
                return Err(rest.stuck());
            };
            let count = count.ok_or(FeedbackError::MissingCount { position })?;
            if total.is_some() && words.style != Style::Repeated {
                return Err(FeedbackError::CountedTwice { position });
            }
            *total = Some(total.unwrap_or(0).saturating_add(count));
            if rest.0.peek().is_none() {
                return Feedback::new(strikes.unwrap_or(0), balls.unwrap_or(0))
                    .ok_or(FeedbackError::TooMany { limit: Feedback::LIMIT.into() });
            }
            rest.spaces();
            rest.word(&[","]);
            rest.spaces();
        }
    }
}

/// The unread rest of an answer.
struct Reader<I: Iterator>(Peekable<I>);

impl<I: Iterator<Item = Typed> + Clone> Reader<I> {
    fn spaces(&mut self) {
        while self.0.next_if(|next| next.plain == ' ').is_some() {}
    }

    /// Takes a number, if one comes next. Too large a number gives `u8::MAX`.
    fn count(&mut self) -> Option<u8> {
        let mut count = None::<u8>;
        while let Some(digit) = self.0.next_if(|next| next.plain.is_ascii_digit()) {
            let tens = count.unwrap_or(0).saturating_mul(10);
            count = Some(tens.saturating_add(digit.plain as u8 - b'0'));
        }
        count
    }

    /// Takes one of `words`, if one comes next. A plural is tried before its singular.
    fn word(&mut self, words: &[&str]) -> bool {
        words.iter().rev().any(|word| {
            let mut ahead = self.0.clone();
            let found = word.chars().all(|c| ahead.next().is_some_and(|at| at.plain == fold(c)));
            if found {
                self.0 = ahead;
            }
            found
        })
    }

    /// The error for whatever comes next.
    fn stuck(&mut self) -> FeedbackError {
        match self.0.next() {
            Some(Typed { position, found, .. }) => FeedbackError::Unexpected { position, found },
            None => FeedbackError::Unfinished,
        }
    }
}

/// [`Feedback`] in a [`Notation`], from [`Notation::render`]. It honours width and alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Rendered {
    notation: Notation,
    feedback: Feedback,
}

impl Rendered {
    fn write(self, out: &mut dyn Write) -> fmt::Result {
        let words = words(self.notation);
        if let (Feedback::OUT, [word, ..]) = (self.feedback, words.out) {
            return out.write_str(word);
        }
        let mut parts =
            [(self.feedback.strikes(), words.strike), (self.feedback.balls(), words.ball)];
        if words.style == Style::Called {
            parts.reverse();
        }
        let mut put = |piece: &str| if piece.is_empty() { Ok(()) } else { out.write_str(piece) };
        let mut gap = "";
        for (count, forms) in parts {
            let (times, is_counted) = match words.style {
                Style::Repeated => (count, false),
                Style::Counted => (1, true),
                Style::Called => (count.min(1), true),
            };
            for _ in 0..times {
                put(core::mem::replace(&mut gap, words.after_word))?;
                if is_counted {
                    put(NUMBERS[usize::from(count)])?;
                    put(words.after_count)?;
                }
                put(forms[if count == 1 { 0 } else { forms.len() - 1 }])?;
            }
        }
        Ok(())
    }
}

/// Every count, spelled: quicker than integer formatting, and smaller on a microcontroller.
const NUMBERS: [&str; 16] =
    ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];

impl fmt::Display for Rendered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| self.write(out))
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Notation::StrikeBall.render(*self).fmt(f)
    }
}

/// Why text is no answer. A position counts chars of the text as given, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FeedbackError {
    /// The text is too long, and was not read.
    #[non_exhaustive]
    TooLong {
        /// The most bytes that are read.
        limit: usize,
    },
    /// The text is blank.
    Empty,
    /// Nothing in the notation starts with this character here: `ZP`.
    #[non_exhaustive]
    Unexpected {
        /// Where it stands.
        position: usize,
        /// The character, as given.
        found: char,
    },
    /// The text ends after a count or a comma: `1S2`.
    Unfinished,
    /// A word has no count before it: `S`.
    #[non_exhaustive]
    MissingCount {
        /// Where the word starts.
        position: usize,
    },
    /// The strikes or the balls are counted twice: `1S1S`.
    #[non_exhaustive]
    CountedTwice {
        /// Where the second count starts.
        position: usize,
    },
    /// The counts are more than [`Feedback`] holds: `9S9B`.
    #[non_exhaustive]
    TooMany {
        /// The most strikes and balls together.
        limit: usize,
    },
}

impl fmt::Display for FeedbackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| match *self {
            Self::TooLong { limit } => write!(out, "the answer is too long: over {limit} bytes"),
            Self::Empty => out.write_str("the answer is empty"),
            Self::Unexpected { position, found } => {
                point_at(out, found, position)?;
                out.write_str(" does not belong in the answer")
            }
            Self::Unfinished => out.write_str("the answer stops before its last word"),
            Self::MissingCount { position } => {
                write!(out, "a number is missing at place {}", position.saturating_add(1))
            }
            Self::CountedTwice { position } => {
                write!(out, "the count at place {} was given already", position.saturating_add(1))
            }
            Self::TooMany { limit } => write!(out, "the counts add up to more than {limit}"),
        })
    }
}

impl core::error::Error for FeedbackError {}
