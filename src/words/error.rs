//! The errors of word games.

use alloc::format;
use alloc::string::String;

use crate::chars::display::{error_message, too_long};
use crate::chars::excerpt::Excerpt;
use crate::chars::fold::is_ignorable;
use crate::hard_mode::{other_counts, other_mark, strike_moved, too_few};
use crate::marks::{Mark, Marks};
use crate::tally::Tally;

/// The error returned when a [`WordList`](super::WordList) cannot be created. An index counts from
/// 0, and the message counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WordListError {
    /// There are no answers.
    NoAnswers,
    /// A word's length is not the length of most answers.
    #[non_exhaustive]
    WrongLength {
        /// Its index among the answers, or among the guesses. Blank entries count.
        index: usize,
        /// Whether it is one of the answers.
        is_answer: bool,
        /// The word.
        word: Excerpt,
        /// The length of most answers.
        expected: usize,
        /// Its own length.
        found: usize,
    },
    /// A word has more than 64 letters or 1,024 bytes.
    #[non_exhaustive]
    TooLong {
        /// Its index among the answers, or among the guesses. Blank entries count.
        index: usize,
        /// Whether it is one of the answers.
        is_answer: bool,
        /// The word.
        word: Excerpt,
    },
    /// There are too many different words, or more than four times that many entries.
    #[non_exhaustive]
    TooManyWords {
        /// The maximum number of words.
        limit: usize,
    },
    /// There are too many different letters.
    #[non_exhaustive]
    TooManyLetters {
        /// The maximum number of letters.
        limit: usize,
    },
    /// A word has a character that the [keyboard](super::Spelling::keyboard) cannot type.
    #[non_exhaustive]
    NotALetter {
        /// Its index among the answers, or among the guesses. Blank entries count.
        index: usize,
        /// Whether it is one of the answers.
        is_answer: bool,
        /// The word.
        word: Excerpt,
        /// The character, in lower case.
        found: Excerpt,
    },
    /// What a [rule](super::Spelling::with_rule) replaces is blank.
    #[non_exhaustive]
    BlankRule {
        /// The index of the rule.
        index: usize,
    },
    /// An earlier rule replaces the same text in another way, or a rule turns a key into more than itself.
    #[non_exhaustive]
    RuleClash {
        /// The index of the rule.
        index: usize,
        /// What it replaces.
        written: Excerpt,
    },
    /// A rule gives a character that the keyboard cannot type.
    #[non_exhaustive]
    RuleGivesNoLetter {
        /// The index of the rule.
        index: usize,
        /// The character, in lower case.
        found: Excerpt,
    },
    /// A rule gives more letters or bytes than a word can have.
    #[non_exhaustive]
    RuleTooLong {
        /// The index of the rule.
        index: usize,
    },
}

error_message!(WordListError, |error, out| {
    let entry = |index: usize, is_answer, word| {
        format!("{} {}, {},", if is_answer { "answer" } else { "guess" }, index + 1, quoted(word))
    };
    match error {
        Self::NoAnswers => out.write_str("the list has no answers"),
        Self::WrongLength { index, is_answer, word, expected, found } => {
            write!(
                out,
                "{} has a length of {found}, not {expected}",
                entry(index, is_answer, word)
            )?;
            let advice = "; a `Spelling` says what counts as one letter";
            out.write_str(if word.as_str().is_ascii() { "" } else { advice })
        }
        Self::TooLong { index, is_answer, word } => {
            let (entry, most) = (entry(index, is_answer, word), Marks::MAX_LENGTH);
            write!(out, "{entry} is too long: a word has at most {most} letters")
        }
        Self::TooManyWords { limit } => write!(out, "the list has over {limit} words"),
        Self::TooManyLetters { limit } => {
            write!(out, "the list has over {limit} different letters")
        }
        Self::NotALetter { index, is_answer, word, found } => {
            let entry = entry(index, is_answer, word);
            write!(out, "{entry} has {found}, which is not a key; add that key, or use `with_rule`")
        }
        Self::RuleTooLong { index } => {
            write!(out, "rule {} gives more than a whole word", index + 1)
        }
        Self::BlankRule { index } => write!(out, "rule {} replaces nothing", index + 1),
        Self::RuleClash { index, written } => {
            write!(out, "rule {} replaces {written}, which already has a key or a rule", index + 1)
        }
        Self::RuleGivesNoLetter { index, found } => {
            write!(out, "rule {} gives {found}, which is not a key", index + 1)
        }
    }
});

/// The error returned when a word is refused. You can show the message to a player, or match on the
/// error to translate it. A position counts letters from 0, and a turn counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WordError {
    /// The game is already won or lost.
    Over,
    /// The text is too long, and was not read.
    #[non_exhaustive]
    TooLong {
        /// The maximum length, in bytes.
        limit: usize,
    },
    /// There are too few letters or too many.
    #[non_exhaustive]
    WrongLength {
        /// The length of the list's words.
        expected: usize,
        /// The length that was given.
        found: usize,
    },
    /// A character is not a letter of the list.
    #[non_exhaustive]
    NotALetter {
        /// Its position.
        position: usize,
        /// The character, in lower case.
        found: Excerpt,
    },
    /// The list does not have this word.
    #[non_exhaustive]
    NotInList {
        /// The word.
        word: Excerpt,
    },
    /// There is not one mark for each letter.
    #[non_exhaustive]
    WrongMarkCount {
        /// The length of the list's words.
        expected: usize,
        /// The number of marks.
        found: usize,
    },
    /// No word of the list would give these marks and the earlier ones.
    NoWordFits,
    /// In hard mode: if the word were the secret, a turn would have had other counts.
    #[non_exhaustive]
    Inconsistent {
        /// The turn.
        turn: u32,
        /// What that turn got.
        tally: Tally,
        /// What it would have got.
        instead: Tally,
    },
    /// In hard mode: the word does not keep a strike in its place.
    #[non_exhaustive]
    StrikeMoved {
        /// The turn of the strike.
        turn: u32,
        /// Its position.
        position: usize,
        /// Its letter.
        letter: Excerpt,
    },
    /// In hard mode: the word has too few copies of a letter that scored.
    #[non_exhaustive]
    LetterMissing {
        /// The turn on which it scored.
        turn: u32,
        /// The letter.
        letter: Excerpt,
        /// How many copies the word needs.
        needed: usize,
    },
    /// In hard mode: if the word were the secret, a turn would have had other marks.
    #[non_exhaustive]
    InconsistentMarks {
        /// The turn.
        turn: u32,
        /// The first position whose mark would differ.
        position: usize,
        /// The letter that was played there.
        letter: Excerpt,
        /// The mark that it got.
        mark: Mark,
        /// The mark that it would have got.
        instead: Mark,
    },
    /// The words of a saved game have another length than the list's, or cannot be typed on its
    /// keyboard.
    SaveDoesNotFit,
}

error_message!(WordError, |error, out| match error {
    Self::Over => out.write_str("the game is over"),
    Self::TooLong { limit } => too_long(out, limit),
    Self::WrongLength { expected, found } => {
        let plural = if expected == 1 { "" } else { "s" };
        write!(out, "the word needs {expected} letter{plural}, but this has {found}")
    }
    Self::NotALetter { position, found } => {
        write!(out, "{found} at place {} is not a letter of this game", position + 1)
    }
    Self::NotInList { word } => write!(out, "{} is not in the list", plain(word)),
    Self::WrongMarkCount { expected, found } => {
        write!(out, "each letter needs one mark: {expected} in all, not {found}")
    }
    Self::SaveDoesNotFit =>
        out.write_str("the saved game is for words of another length or alphabet"),
    Self::NoWordFits => out.write_str("no word of the list fits all the marks"),
    Self::Inconsistent { turn, tally, instead } => other_counts(out, turn, tally, instead),
    Self::StrikeMoved { turn, position, letter } =>
        strike_moved(out, turn, position, &quoted(letter)),
    Self::LetterMissing { turn, letter, needed } => too_few(out, turn, needed, &quoted(letter)),
    Self::InconsistentMarks { turn, position, letter, mark, .. } =>
        other_mark(out, turn, position, &quoted(letter), mark),
});

/// A word or a letter with no quotes. Unlike an [`Excerpt`], it leaves combining marks as they are,
/// because they are letters in some scripts.
fn plain(text: Excerpt) -> String {
    let mut plain = String::new();
    for c in text.as_str().chars().filter(|&c| !is_ignorable(c)) {
        if c.is_control() { plain.extend(c.escape_debug()) } else { plain.push(c) }
    }
    plain + if text.is_cut { "…" } else { "" }
}

fn quoted(text: Excerpt) -> String {
    format!("\"{}\"", plain(text))
}
