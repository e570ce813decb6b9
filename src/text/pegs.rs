//! Reading and writing a code in a palette's names.

use core::fmt::{self, Write};

use super::palette::Palette;
use super::peg_error::PegError;
use crate::alphabet::Symbols;
use crate::chars::display::pad;
use crate::chars::excerpt::Excerpt;
use crate::chars::fold::{JOINER, fold};
use crate::chars::reader::{LONG_TEXT_LIMIT, ScriptReader, Typed, folded_length};
use crate::code::MAX_LENGTH;
use crate::guess::Guess;
use crate::rules::Rules;

/// The pegs of some text: how many there are, and as many of them as a code can hold.
struct TypedPegs {
    symbols: [u8; MAX_LENGTH],
    length: usize,
}

impl TypedPegs {
    /// The symbols, unless they are too many for any code.
    fn symbols_for(&self, rules: Rules) -> Result<&[u8], PegError> {
        let too_many = PegError::WrongLength { expected: rules.length(), found: self.length };
        self.symbols.get(..self.length).ok_or(too_many)
    }
}

impl<'a> Palette<'a> {
    /// Reads a guess that a player typed in these names. For a secret, pass the result to
    /// [`Secret::from_guess`](crate::Secret::from_guess).
    ///
    /// At each point, the longest name that matches is used. Two names can be separated by
    /// whitespace, by one comma or hyphen, or by nothing. If some name has two digits in a row,
    /// and the text has any separator, then a run of digits is one peg. So with the pegs 1 to 12,
    /// `13 2` is never 1, 3 and 2.
    ///
    /// # Errors
    /// Fails if the text is longer than 1,024 bytes, contains anything but names and separators, or
    /// is not a legal guess under the rules.
    pub fn parse(self, rules: Rules, text: &str) -> Result<Guess, PegError> {
        let row = self.read_row(text)?;
        Guess::new(rules, row.symbols_for(rules)?).map_err(|error| self.translate(error))
    }

    /// Reads none, some or all of a guess while a player types it, and checks it as
    /// [`Rules::check_prefix`] does. It accepts the same spellings as [`parse`](Self::parse). An
    /// unfinished guess may end with a separator or with the start of a name, which is left out.
    ///
    /// # Errors
    /// Fails as `parse` does, except that there may be too few pegs.
    ///
    /// ```
    /// use strikeball::{Palette, Repeats, Rules};
    ///
    /// const COLOURS: Palette<'_> = Palette::new(&[&["red"], &["green"], &["blue"]]);
    /// const RULES: Rules = Rules::new(3, COLOURS.alphabet(), Repeats::Never);
    ///
    /// assert!(COLOURS.parse_prefix(RULES, "blue, red, gr")?.eq([2, 0]));
    /// assert!(COLOURS.parse_prefix(RULES, "blue, pink").is_err());
    /// # Ok::<(), strikeball::error::PegError>(())
    /// ```
    pub fn parse_prefix(self, rules: Rules, text: &str) -> Result<Symbols, PegError> {
        let read = |text| {
            let row = self.read_row(text)?;
            let symbols = row.symbols_for(rules)?;
            rules.check_prefix(symbols).map_err(|error| self.translate(error))?;
            Ok(Symbols::new(symbols.iter().copied()))
        };
        let error = match read(text) {
            Ok(symbols) => return Ok(symbols),
            Err(error @ PegError::TooLong { .. }) => return Err(error),
            Err(error) => error,
        };
        let ends =
            text.char_indices().map(|(end, _)| end).filter(|&end| self.starts_a_peg(&text[end..]));
        let mut starts = ends.filter_map(|end| read(&text[..end]).ok());
        starts.find(|symbols| symbols.len() < rules.length()).ok_or(error)
    }

    /// Whether the text is a separator, the start of a name but not all of it, or both.
    fn starts_a_peg(self, text: &str) -> bool {
        let mut rest = ScriptReader::with_casing(text, self.casing);
        rest.take_if(is_separator);
        rest.skip_spaces();
        self.names.iter().copied().flatten().any(|name| {
            let after = ScriptReader::with_casing(name, self.casing).after(rest.rest());
            after.is_some_and(|after| after.peek().is_some())
        })
    }

    /// Returns a value whose `Display` writes the guess with these names. It allocates nothing.
    ///
    /// The names are separated by spaces, unless the first name of every peg is one character. If
    /// that text would be parsed as other pegs, commas or hyphens are used instead: for example, if
    /// `light`, `blue` and `light blue` are all pegs. A symbol with no name is written as U+FFFD.
    pub const fn render(self, guess: Guess) -> Pegs<'a> {
        Pegs { palette: self, guess }
    }

    fn read_row(self, text: &str) -> Result<TypedPegs, PegError> {
        if text.len() > LONG_TEXT_LIMIT {
            return Err(PegError::TooLong { limit: LONG_TEXT_LIMIT });
        }
        let mut row = TypedPegs { symbols: [0; MAX_LENGTH], length: 0 };
        let mut rest = ScriptReader::with_casing(text, self.casing);
        // Where the last word began, and how many pegs came before it.
        let mut word = rest;
        let mut word_index = 0;
        // The first word that was split between two digits.
        let mut split_number = None;
        while rest.peek().is_some() {
            let peg = rest;
            let Some(symbol) = self.take_peg(&mut rest) else {
                // In `red gold`, report the whole word `gold`, although `g` is a peg. In `rgx`
                // report `x`, and in `red green,` report the comma.
                let has_words = text.trim().contains(is_separator);
                return Err(if has_words && !rest.rest().starts_with(is_separator) {
                    unknown(word, word_index)
                } else {
                    unknown(rest, row.length)
                });
            };
            if let Some(slot) = row.symbols.get_mut(row.length) {
                *slot = symbol;
            }
            row.length += 1;
            let end = rest.chars_read();
            let is_digit = |typed: Typed| typed.plain.is_ascii_digit();
            if rest.peek().is_some_and(is_digit)
                && peg.take_while(|typed| typed.position < end).last().is_some_and(is_digit)
            {
                split_number.get_or_insert_with(|| unknown(word, word_index));
            }
            self.skip_separator(&mut rest);
            if rest.chars_read() > end {
                word = rest;
                word_index = row.length;
            }
        }
        split_number.filter(|_| word_index > 0 && self.has_long_number()).map_or(Ok(row), Err)
    }

    /// Whether some name has two digits in a row.
    fn has_long_number(self) -> bool {
        self.names.iter().copied().flatten().any(|name| {
            let digits = ScriptReader::new(name).map(|typed| typed.plain.is_ascii_digit());
            digits.clone().zip(digits.skip(1)).any(|pair| pair == (true, true))
        })
    }

    /// Takes the longest name that comes next.
    fn take_peg<'t>(self, rest: &mut ScriptReader<'t>) -> Option<u8> {
        let first = rest.peek()?.plain;
        let pegs = || (0..).zip(self.names);
        let folded = pegs()
            .filter_map(|(symbol, names)| Some((symbol, rest.after_any_starting(first, names)?)))
            .filter(|(_, after)| after.peek().is_none_or(|next| next.plain != JOINER));
        // Two names in a row may compose to a character that is not a name, as Hangul jamo do.
        let exact = |from: ScriptReader<'t>| {
            let names = pegs().flat_map(|(symbol, names)| names.iter().map(move |n| (symbol, n)));
            names.filter_map(move |(symbol, name)| Some((symbol, from.after_exactly(name)?)))
        };
        let length = |(_, after): &(u8, ScriptReader<'_>)| after.chars_read();
        let (symbol, after) = folded.max_by_key(length).or_else(|| {
            exact(*rest).filter(|&(_, after)| exact(after).next().is_some()).max_by_key(length)
        })?;
        *rest = after;
        Some(symbol)
    }

    /// Names are tried before separators, so that `-` can be a peg.
    fn skip_separator(self, rest: &mut ScriptReader<'_>) {
        let mut ahead = *rest.skip_spaces();
        if ahead.take_if(is_separator).is_some()
            && ahead.skip_spaces().peek().is_some()
            && self.take_peg(&mut { *rest }).is_none()
        {
            *rest = ahead;
        }
    }
}

fn is_separator(typed: char) -> bool {
    matches!(fold(typed), ' ' | ',' | '-')
}

/// The error for the word that comes next, or for a separator that does.
fn unknown(rest: ScriptReader<'_>, index: usize) -> PegError {
    let text = rest.rest();
    let end = text.char_indices().skip(1).find(|&(_, typed)| is_separator(typed));
    let found = Excerpt::new(&text[..end.map_or(text.len(), |(end, _)| end)]);
    PegError::Unknown { index, position: rest.chars_read(), found }
}

/// A [`Guess`] in a [`Palette`]'s names, from [`Palette::render`]. Its `Display` supports width and
/// alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Pegs<'a> {
    palette: Palette<'a>,
    guess: Guess,
}

impl Pegs<'_> {
    fn write(&self, gap: &str, out: &mut dyn Write) -> fmt::Result {
        self.guess.symbols().enumerate().try_for_each(|(index, symbol)| {
            out.write_str(if index == 0 { "" } else { gap })?;
            out.write_str(self.palette.name(symbol).unwrap_or("\u{fffd}"))
        })
    }

    fn reads_back(&self, gap: &str) -> bool {
        let mut text = Buffer { bytes: [0; LONG_TEXT_LIMIT], length: 0 };
        let written = self.write(gap, &mut text).ok();
        let text = written.and_then(|()| str::from_utf8(&text.bytes[..text.length]).ok());
        let row = text.and_then(|text| self.palette.read_row(text).ok());
        row.is_some_and(|row| row.symbols.get(..row.length) == Some(self.guess.lanes.symbols()))
    }
}

impl fmt::Display for Pegs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_tight = self.palette.names.iter().all(|names| folded_length(names[0]) == 1);
        let gaps = &["", " ", ", ", " - "][usize::from(!is_tight)..];
        let gap = gaps.iter().find(|gap| self.reads_back(gap)).unwrap_or(&gaps[0]);
        pad(f, |out| self.write(gap, out))
    }
}

/// A buffer for text, on the stack.
struct Buffer {
    bytes: [u8; LONG_TEXT_LIMIT],
    length: usize,
}

impl Write for Buffer {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let room = self.bytes[self.length..].get_mut(..piece.len()).ok_or(fmt::Error)?;
        room.copy_from_slice(piece.as_bytes());
        self.length += piece.len();
        Ok(())
    }
}
