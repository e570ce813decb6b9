//! Parsing feedback, in any notation or wording.
//!
//! ```text
//! text = (out | part (separator part)*) ("." | "!")*
//! part = word                       where the words are repeated
//!      | count word                 where they are counted
//!      | word (":" | "=")? count    the same, if the text starts with a word
//! ```
//!
//! A separator is nothing, spaces, or one of [`SEPARATORS`]. A word may be followed by `(s)`.

use super::vocabulary::{Style, Vocabulary};
use crate::chars::display::{error_message, point_at};
use crate::chars::reader::{Reader, Typed};
use crate::feedback::Feedback;

const SEPARATORS: &[&str] = &[",", "-", ";", "/", "&", "and"];

/// What a part counts.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Strikes,
    Balls,
    /// The symbols that scored nothing, whose count adds no information.
    Rest,
}

/// One count, and what it counts.
struct Term {
    kind: Kind,
    count: u8,
    /// Whether its word is a letter that other notations use for something else.
    is_initial: bool,
}

pub(super) fn parse<const SCRIPTS: usize>(
    words: &Vocabulary<'_>,
    text: &str,
) -> Result<Feedback, FeedbackError> {
    let limit = words.text_limit;
    if text.len() > limit {
        return Err(FeedbackError::TooLong { limit });
    }
    let mut rest = Reader::<SCRIPTS>::with_casing(text, words.casing);
    let Some(first) = rest.peek() else {
        // A wording of repeated words that has no word for OUT writes it as empty text.
        let is_out = words.style == Style::Repeated && words.out.is_empty();
        return if is_out { Ok(Feedback::OUT) } else { Err(FeedbackError::Empty) };
    };
    let after_out = rest.after_any(words.out);
    if after_out.is_some_and(is_at_end) {
        return Ok(Feedback::OUT);
    }
    let is_word_first = !first.plain.is_ascii_digit();
    parse_parts(words, &mut rest, is_word_first).map_err(|error| match after_out {
        Some(mut after_out) if is_word_first => stuck(after_out.skip_spaces()),
        _ => error,
    })
}

fn parse_parts<const SCRIPTS: usize>(
    words: &Vocabulary<'_>,
    rest: &mut Reader<'_, SCRIPTS>,
    is_word_first: bool,
) -> Result<Feedback, FeedbackError> {
    let mut totals = [None::<u8>; 3];
    let mut initial = None;
    loop {
        let position = rest.chars_read();
        let part = parse_part(words, rest, is_word_first)?;
        let total = &mut totals[part.kind as usize];
        if total.is_some() && words.style != Style::Repeated {
            return Err(FeedbackError::CountedTwice { position });
        }
        *total = Some(total.unwrap_or(0).saturating_add(part.count));
        initial = initial.or(part.is_initial.then_some(position));
        rest.skip_spaces();
        // Try words before punctuation, so that `-` or `.` can be a word.
        let may_be_punctuation = rest.peek().is_none_or(|next| !next.plain.is_ascii_digit());
        if may_be_punctuation && word(words, *rest).is_none() {
            if is_at_end(*rest) {
                break;
            }
            rest.take_any(SEPARATORS);
            rest.skip_spaces();
        }
    }
    match (totals, initial) {
        ([None, None, Some(0)], _) => Err(FeedbackError::Ambiguous { position: 0 }),
        ([None, _, _] | [_, None, _], Some(position)) => Err(FeedbackError::Ambiguous { position }),
        ([strikes, balls, _], _) => Feedback::new(strikes.unwrap_or(0), balls.unwrap_or(0))
            .ok_or(FeedbackError::TooMany { limit: Feedback::LIMIT.into() }),
    }
}

fn parse_part<const SCRIPTS: usize>(
    words: &Vocabulary<'_>,
    rest: &mut Reader<'_, SCRIPTS>,
    is_word_first: bool,
) -> Result<Term, FeedbackError> {
    let start = *rest;
    let is_counted = words.style != Style::Repeated;
    let mut count = if !is_counted {
        Some(1)
    } else if is_word_first {
        None
    } else {
        rest.take_number()
    };
    let Some(found) = word(words, *rest.skip_spaces()) else { return Err(stuck(rest)) };
    let Some(kind) = found.kind else {
        return Err(FeedbackError::Ambiguous { position: rest.chars_read() });
    };
    *rest = found.after;
    if is_counted {
        rest.take_any(&["(s)"]);
    }
    if is_counted && is_word_first {
        rest.skip_spaces().take_any(&[":", "="]);
        count = rest.skip_spaces().take_number();
    }
    match count {
        Some(count) => {
            Ok(Term { kind, count: count.min(u8::MAX.into()) as u8, is_initial: found.is_initial })
        }
        // `OUT` without a count is valid only as the whole text.
        None if kind == Kind::Rest => Err(stuck(&mut { start })),
        None => Err(FeedbackError::MissingCount { position: start.chars_read() }),
    }
}

/// A word that was found.
struct Word<'a, const SCRIPTS: usize> {
    /// `None` if the wording gives it two meanings.
    kind: Option<Kind>,
    is_initial: bool,
    after: Reader<'a, SCRIPTS>,
}

/// The longest of the words that comes next.
fn word<'a, const SCRIPTS: usize>(
    words: &Vocabulary<'_>,
    rest: Reader<'a, SCRIPTS>,
) -> Option<Word<'a, SCRIPTS>> {
    let first = rest.peek()?.plain;
    let counted_out = if words.style == Style::Repeated { &[] } else { words.out };
    let lists = [
        (words.strike, Kind::Strikes, false),
        (words.ball, Kind::Balls, false),
        (counted_out, Kind::Rest, false),
        (words.rest, Kind::Rest, false),
        (words.strike_initial, Kind::Strikes, true),
        (words.ball_initial, Kind::Balls, true),
    ];
    let mut longest: Option<Word<'a, SCRIPTS>> = None;
    for (list, kind, is_initial) in lists {
        let Some(after) = rest.after_any_starting(first, list) else { continue };
        match &mut longest {
            Some(word) if word.after.chars_read() > after.chars_read() => {}
            Some(word) if word.after.chars_read() == after.chars_read() => {
                // Strikes and balls go before a word for OUT that is spelled the same.
                word.kind = word.kind.filter(|_| kind == Kind::Rest);
            }
            _ => longest = Some(Word { kind: Some(kind), is_initial, after }),
        }
    }
    longest
}

/// Whether only the punctuation that ends a sentence is left.
fn is_at_end<const SCRIPTS: usize>(mut rest: Reader<'_, SCRIPTS>) -> bool {
    rest.all(|next| matches!(next.plain, ' ' | '.' | '!'))
}

/// The error for whatever comes next.
fn stuck<const SCRIPTS: usize>(rest: &mut Reader<'_, SCRIPTS>) -> FeedbackError {
    match rest.peek() {
        Some(Typed { position, found, .. }) => FeedbackError::Unexpected { position, found },
        None => FeedbackError::Unfinished,
    }
}

/// The error returned when text is not valid feedback. Positions count chars of the original text,
/// from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FeedbackError {
    /// The text is too long, and was not read.
    #[non_exhaustive]
    TooLong {
        /// The maximum length, in bytes.
        limit: usize,
    },
    /// The text is blank.
    Empty,
    /// A character is not allowed at this point, like the `P` in `ZP`.
    #[non_exhaustive]
    Unexpected {
        /// Its position.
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
    /// The counts are too large for a [`Feedback`]: `9S9B`.
    #[non_exhaustive]
    TooMany {
        /// The maximum sum of strikes and balls.
        limit: usize,
    },
    /// A part could mean more than one thing: `1B` alone for bulls, or `0 out`.
    #[non_exhaustive]
    Ambiguous {
        /// Where the part starts.
        position: usize,
    },
}

error_message!(FeedbackError, |error, out| match error {
    Self::TooLong { limit } => write!(out, "the answer is too long: over {limit} bytes"),
    Self::Empty => out.write_str("the answer is empty"),
    Self::Unexpected { position, found } => {
        point_at(out, found, position)?;
        out.write_str(" does not belong in the answer")
    }
    Self::Unfinished => out.write_str("the answer is not finished"),
    Self::MissingCount { position } => {
        write!(out, "a number is missing at place {}", position.saturating_add(1))
    }
    Self::CountedTwice { position } => {
        write!(out, "the count at place {} was already given", position.saturating_add(1))
    }
    Self::TooMany { limit } => write!(out, "the counts add up to more than {limit}"),
    Self::Ambiguous { position } => {
        let place = position.saturating_add(1);
        write!(out, "the part at place {place} could mean two things; give both counts")
    }
});
