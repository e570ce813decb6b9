//! Stepping through typed text, one folded character at a time.

use super::fold::{compose, first_char, fold, is_ignorable, joins_emoji};
use super::scripts::{Casing, add_accent};

/// The maximum length in bytes of text that is parsed as a code, feedback, rules or a name.
pub(crate) const TEXT_LIMIT: usize = 256;
/// The maximum length in bytes of text that is parsed as pegs or marks.
pub(crate) const LONG_TEXT_LIMIT: usize = 1024;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A character of some text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Typed {
    /// Counted in chars of the whole text, from 0.
    pub position: usize,
    /// The character as it was typed.
    pub found: char,
    /// After folding, and with any accents that followed it.
    pub plain: char,
}

/// The part of a text that has not been read yet. It skips whitespace and byte-order marks at both
/// ends, and invisible characters everywhere. It returns one space for a run of whitespace.
///
/// `SCRIPTS` is 0 or 1. With 1, it also folds case and accents beyond ASCII, and keeps the joiner
/// inside an emoji. It is a constant so that a program that never needs those tables links none.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a, const SCRIPTS: usize> {
    rest: &'a [u8],
    /// How many chars come before the rest.
    position: usize,
    /// Empty in a plain reader, which is then quicker to copy.
    casing: [Casing; SCRIPTS],
}

/// Reads the crate's own words.
pub(crate) type PlainReader<'a> = Reader<'a, 0>;
/// Reads a game's own words.
pub(crate) type ScriptReader<'a> = Reader<'a, 1>;

impl<'a, const SCRIPTS: usize> Reader<'a, SCRIPTS> {
    pub const fn new(text: &'a str) -> Self {
        Self::with_casing(text, Casing::Common)
    }

    pub const fn with_casing(text: &'a str, casing: Casing) -> Self {
        let mut reader = Self { rest: text.as_bytes(), position: 0, casing: [casing; SCRIPTS] };
        reader.skip_margin();
        reader
    }

    /// The position of the next character.
    pub const fn chars_read(&self) -> usize {
        self.position
    }

    /// The text from here on, as it was given.
    pub fn rest(self) -> &'a str {
        str::from_utf8(self.rest).unwrap_or_default()
    }

    /// Takes the next character. This is `next`, for a `const fn`.
    #[inline]
    pub const fn read(&mut self) -> Option<Typed> {
        // Fast path: a printable ASCII character. Only a non-ASCII character could combine with it.
        if let [byte @ b'!'..=b'~', rest @ ..] = self.rest
            && matches!(rest, [] | [0..0x80, ..])
            && !(SCRIPTS > 0 && *byte == b'I')
        {
            let found = *byte as char;
            let typed = Typed { position: self.position, found, plain: found.to_ascii_uppercase() };
            self.rest = rest;
            self.position += 1;
            return Some(typed);
        }
        self.read_any()
    }

    const fn read_any(&mut self) -> Option<Typed> {
        let Some(found) = first_char(self.rest) else { return None };
        if is_margin(found) {
            let mut ahead = *self;
            ahead.skip_margin();
            if ahead.rest.is_empty() {
                *self = ahead;
                return None;
            }
        }
        let mut typed = Typed { position: self.position, found, plain: fold(found) };
        if let Some(casing) = self.casing.first() {
            typed.plain = casing.fold(found, typed.plain);
        }
        self.pass(found);
        while let Some(next) = first_char(self.rest) {
            if let Some(joined) = Self::join(typed.plain, next) {
                typed.plain = joined;
            } else if !is_ignorable(next) || (SCRIPTS > 0 && joins_emoji(typed.plain, self.rest)) {
                break;
            }
            self.pass(next);
        }
        Some(typed)
    }

    /// Combines a folded character and the next one into a single character, if possible.
    const fn join(plain: char, next: char) -> Option<char> {
        if next.is_whitespace() {
            return if plain == ' ' { Some(' ') } else { None };
        } else if next.is_ascii() {
            return None;
        }
        match compose(plain, fold(next)) {
            None if SCRIPTS > 0 => add_accent(plain, next),
            composed => composed,
        }
    }

    const fn skip_margin(&mut self) {
        while let Some(next) = first_char(self.rest)
            && is_margin(next)
        {
            self.pass(next);
        }
    }

    const fn pass(&mut self, next: char) {
        self.rest = self.rest.split_at(next.len_utf8()).1;
        self.position += 1;
    }

    #[inline]
    pub const fn peek(mut self) -> Option<Typed> {
        self.read()
    }

    /// The reader after a word, if the word comes next.
    #[inline]
    pub const fn after(mut self, word: &str) -> Option<Self> {
        let mut word = Reader { rest: word.as_bytes(), position: 0, casing: self.casing };
        word.skip_margin();
        while let Some(wanted) = word.read() {
            match self.read() {
                Some(next) if next.plain == wanted.plain => {}
                _ => return None,
            }
        }
        Some(self)
    }

    /// The reader after a word, if exactly these characters come next, without folding.
    pub fn after_exactly(mut self, word: &str) -> Option<Self> {
        self.rest = self.rest.strip_prefix(word.trim().as_bytes())?;
        self.position += word.trim().chars().count();
        Some(self)
    }

    /// The reader after the longest of some words that comes next.
    pub fn after_any(self, words: &[&str]) -> Option<Self> {
        self.after_any_starting(self.peek()?.plain, words)
    }

    /// [`after_any`](Self::after_any), for a caller that has the next character already.
    #[inline]
    pub fn after_any_starting(self, first: char, words: &[&str]) -> Option<Self> {
        // One byte rules out most words, unless accents may follow it.
        let may_match = |word: &&&str| match word.as_bytes() {
            [byte @ b'!'..=b'~', ..] if first.is_ascii() => {
                byte.eq_ignore_ascii_case(&(first as u8))
            }
            _ => true,
        };
        words
            .iter()
            .filter(may_match)
            .filter_map(|word| self.after(word))
            .max_by_key(|after| after.position)
    }

    /// Takes the longest of some words that comes next, and returns whether there was one.
    pub fn take_any(&mut self, words: &[&str]) -> bool {
        self.after_any(words).map(|after| *self = after).is_some()
    }

    /// Takes the next character if it passes a test.
    #[inline]
    pub fn take_if(&mut self, test: impl Fn(char) -> bool) -> Option<Typed> {
        let mut ahead = *self;
        let next = ahead.read().filter(|next| test(next.plain))?;
        *self = ahead;
        Some(next)
    }

    pub fn skip_spaces(&mut self) -> &mut Self {
        self.take_if(|next| next == ' ');
        self
    }

    /// Takes a number, if one comes next. Too large a number gives `usize::MAX`.
    pub fn take_number(&mut self) -> Option<usize> {
        let mut number = None::<usize>;
        while let Some(digit) = self.take_if(|next| next.is_ascii_digit()) {
            let tens = number.unwrap_or(0).saturating_mul(10);
            number = Some(tens.saturating_add(digit.plain as usize - '0' as usize));
        }
        number
    }
}

#[expect(clippy::copy_iterator, reason = "a copy is how a parser looks ahead")]
impl<const SCRIPTS: usize> Iterator for Reader<'_, SCRIPTS> {
    type Item = Typed;

    #[inline]
    fn next(&mut self) -> Option<Typed> {
        self.read()
    }
}

/// Whether a character is skipped at the start and at the end of the text.
const fn is_margin(typed: char) -> bool {
    typed.is_whitespace() || typed == BYTE_ORDER_MARK || is_ignorable(typed)
}

/// How many characters a game's own word has, once it is folded.
pub(crate) const fn folded_length(word: &str) -> usize {
    let mut reader = ScriptReader::new(word);
    let mut length = 0;
    while reader.read().is_some() {
        length += 1;
    }
    length
}
