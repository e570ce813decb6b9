//! The word lists behind every notation and wording, and the code that writes feedback with them.

use core::fmt::{self, Write};

use crate::chars::reader::TEXT_LIMIT;
use crate::chars::scripts::Casing;
use crate::feedback::Feedback;

/// The words of one way to spell feedback. The parser accepts every word in the lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Vocabulary<'a> {
    pub style: Style,
    pub casing: Casing,
    /// Never empty. The second word, if there is one, is the plural form.
    pub strike: &'a [&'a str],
    pub ball: &'a [&'a str],
    /// For no strikes and no balls. The first, if any, is written.
    pub out: &'a [&'a str],
    /// For a count of the symbols that scored nothing, in addition to the words for OUT.
    pub rest: &'a [&'a str],
    /// Read only where both counts are given.
    pub strike_initial: &'a [&'a str],
    pub ball_initial: &'a [&'a str],
    pub spaces: Spaces,
    /// The maximum length of text to parse, in bytes.
    pub text_limit: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Style {
    /// The word once for each strike, then for each ball.
    Repeated,
    /// Both counts, strikes first.
    Counted,
    /// The counts that are not 0, balls first, as an umpire calls them.
    Called,
}

/// Where spaces are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub(super) enum Spaces {
    Nowhere,
    AfterWords,
    Everywhere,
}

/// Every count as text. This is faster than integer formatting, and smaller on a microcontroller.
const NUMBERS: [&str; 16] =
    ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];

impl<'a> Vocabulary<'a> {
    /// Words that are written with spaces between.
    pub const fn new(style: Style, strike: &'a [&'a str], ball: &'a [&'a str]) -> Self {
        Self {
            style,
            casing: Casing::Common,
            strike,
            ball,
            out: &[],
            rest: &[],
            strike_initial: &[],
            ball_initial: &[],
            spaces: Spaces::Everywhere,
            text_limit: TEXT_LIMIT,
        }
    }

    /// The same words, written with no spaces.
    pub const fn tight(self) -> Self {
        Self { spaces: Spaces::Nowhere, ..self }
    }

    /// A space if the setting is at least `least`, or else nothing.
    fn space(&self, least: Spaces) -> &'static str {
        if self.spaces >= least { " " } else { "" }
    }

    pub fn write(&self, feedback: Feedback, out: &mut dyn Write) -> fmt::Result {
        if let (Feedback::OUT, [word, ..]) = (feedback, self.out) {
            return out.write_str(word);
        }
        let mut parts = [(feedback.strikes(), self.strike), (feedback.balls(), self.ball)];
        if self.style == Style::Called {
            parts.reverse();
        }
        let mut put = |piece: &str| if piece.is_empty() { Ok(()) } else { out.write_str(piece) };
        let mut gap = "";
        for (count, forms) in parts {
            let is_counted = self.style != Style::Repeated;
            let times = match self.style {
                Style::Repeated => count,
                Style::Counted => 1,
                Style::Called => count.min(1),
            };
            let word = form_for(if is_counted { count } else { 1 }, forms);
            for _ in 0..times {
                put(core::mem::replace(&mut gap, self.space(Spaces::AfterWords)))?;
                if is_counted {
                    put(NUMBERS[usize::from(count)])?;
                    put(self.space(Spaces::Everywhere))?;
                }
                put(word)?;
            }
        }
        Ok(())
    }

    /// The fast path for reading: the text that [`write`](Self::write) gives, with counts of one digit.
    /// It may be in any ASCII case, and may have a line end. `None` does not mean that the
    /// text is invalid: it may be in another spelling.
    #[inline(always)]
    pub fn read_as_written(&self, text: &str) -> Option<Feedback> {
        let mut rest = text.as_bytes();
        if let [word, ..] = self.out
            && let Some(after) = after_piece(word, rest)
        {
            return is_line_end(after).then_some(Feedback::OUT);
        }
        let (strikes, balls);
        match self.style {
            Style::Counted => {
                strikes = self.take_count(self.strike, &mut rest)?;
                balls = self.take_count(self.ball, &mut rest)?;
            }
            Style::Called => {
                balls = self.take_count(self.ball, &mut rest).unwrap_or(0);
                strikes = self.take_count(self.strike, &mut rest).unwrap_or(0);
            }
            Style::Repeated => {
                strikes = self.take_repeats(self.strike, &mut rest);
                balls = self.take_repeats(self.ball, &mut rest);
            }
        }
        Feedback::new(strikes, balls).filter(|_| rest.len() < text.len() && is_line_end(rest))
    }

    /// Takes a digit and the word that is written after it, if both come next.
    #[inline(always)]
    fn take_count(&self, forms: &[&str], rest: &mut &[u8]) -> Option<u8> {
        let [digit @ b'0'..=b'9', after_digit @ ..] = *rest else { return None };
        let after_space = after_piece(self.space(Spaces::Everywhere), after_digit)?;
        *rest = self.after_word(form_for(digit - b'0', forms), after_space)?;
        Some(digit - b'0')
    }

    /// Takes all the copies of a word that come next, and counts them.
    #[inline(always)]
    fn take_repeats(&self, forms: &[&str], rest: &mut &[u8]) -> u8 {
        let mut count = 0;
        while count <= Feedback::LIMIT
            && let Some(after) = self.after_word(form_for(1, forms), rest)
        {
            (*rest, count) = (after, count + 1);
        }
        count
    }

    /// The text after a word that comes next, and after any space that is written between words.
    #[inline(always)]
    fn after_word<'t>(&self, word: &str, text: &'t [u8]) -> Option<&'t [u8]> {
        let rest = after_piece(word, text)?;
        Some(after_piece(self.space(Spaces::AfterWords), rest).unwrap_or(rest))
    }
}

/// The word of a list that is written after a count.
#[inline(always)]
fn form_for<'a>(count: u8, forms: &[&'a str]) -> &'a str {
    match forms {
        [_, plural, ..] if count != 1 => plural,
        [word, ..] => word,
        [] => "",
    }
}

/// The text after a piece that comes next, in any ASCII case.
#[inline(always)]
fn after_piece<'t>(piece: &str, text: &'t [u8]) -> Option<&'t [u8]> {
    let (start, rest) = text.split_at_checked(piece.len())?;
    // The two cases of an ASCII letter differ only in the bit 0x20.
    let is_same = |(&typed, wanted): (&u8, u8)| {
        let case_bit = if wanted.is_ascii_alphabetic() { 0x20 } else { 0 };
        typed | case_bit == wanted | case_bit
    };
    start.iter().zip(piece.bytes()).all(is_same).then_some(rest)
}

#[inline(always)]
fn is_line_end(text: &[u8]) -> bool {
    matches!(text, [] | [b'\n'] | [b'\r', b'\n'])
}
