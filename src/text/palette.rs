//! A game's own names for its symbols.

use crate::alphabet::{Alphabet, SYMBOLS};
use crate::chars::display::error_message;
use crate::chars::reader::{ScriptReader, folded_length};
use crate::chars::scripts::Casing;

/// Names for a game's pegs: colour words, emoji, or the letters of another alphabet.
///
/// Symbol `i` is written as `names[i][0]`, and can be typed as any of `names[i]`. Parsing ignores
/// these differences:
///
/// - Full-width or half-width forms, and the U+FE0F after an emoji.
/// - Case, in Latin, Greek, Cyrillic and Armenian. If a name contains `ı` or `İ`, then `I` is the
///   capital of `ı`, as in Turkish.
/// - Composed or decomposed (NFD) text, in Latin, modern Greek, Cyrillic, kana and Hangul
///   syllables. If the pegs are single jamo, a syllable is not split into them. The `words` module
///   can do that.
///
/// For any other spelling, add another name. Examples are `SS` for `ß`, a Greek capital that drops
/// its accent, a Hebrew final form, or an Arabic or Devanagari letter with a separate mark.
///
/// ```
/// use strikeball::{Palette, Repeats, Rules};
///
/// const COLOURS: Palette<'_> =
///     Palette::new(&[&["red", "r", "🔴"], &["green", "g", "🟢"], &["blue", "b", "🔵"]]);
/// const RULES: Rules = Rules::new(3, COLOURS.alphabet(), Repeats::Never);
///
/// for text in ["Red, blue, green", "rbg", "🔴🔵🟢"] {
///     assert_eq!(COLOURS.render(COLOURS.parse(RULES, text)?).to_string(), "red blue green");
/// }
/// let error = COLOURS.parse(RULES, "red pink blue").unwrap_err();
/// assert_eq!(error.to_string(), r#""pink" at place 2 is not a peg of this game"#);
/// # Ok::<(), strikeball::error::PegError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Palette<'a> {
    pub(super) names: &'a [&'a [&'a str]],
    pub(super) casing: Casing,
}

impl<'a> Palette<'a> {
    /// Creates a palette of 2 to 36 symbols, from a list of names for each symbol.
    ///
    /// # Panics
    /// Panics if [`try_new`](Self::try_new) would return an error. In a constant, this is a compile
    /// error.
    #[must_use]
    #[track_caller]
    pub const fn new(names: &'a [&'a [&'a str]]) -> Self {
        match Self::try_new(names) {
            Ok(palette) => palette,
            Err(PaletteError::WrongSize { .. }) => panic!("a palette has 2 to 36 symbols"),
            Err(PaletteError::EmptyName { .. }) => panic!("a symbol has no name, or a blank one"),
            Err(PaletteError::SharedName { .. }) => panic!("two symbols share a name"),
        }
    }

    /// Like [`new`](Self::new), but returns an error instead of panicking.
    ///
    /// # Errors
    /// Fails if there are fewer than 2 symbols or more than 36, if a symbol has no name or a blank
    /// name, or if two symbols have names that parse the same.
    pub const fn try_new(names: &'a [&'a [&'a str]]) -> Result<Self, PaletteError> {
        if names.len() < 2 || names.len() > SYMBOLS {
            return Err(PaletteError::WrongSize { found: names.len() });
        }
        let mut casing = Casing::Common;
        let mut rest = names;
        while let [own, others @ ..] = rest {
            casing = casing.fitting(own);
            rest = others;
        }
        match (Self { names, casing }).checked() {
            // If `I` and `ı` name different pegs, then this palette treats them as different
            // letters.
            Err(_) => Self { names, casing: Casing::Common }.checked(),
            checked => checked,
        }
    }

    const fn checked(self) -> Result<Self, PaletteError> {
        let names = self.names;
        // One bit for the hash of each name so far. Names are compared only if the bit is already
        // set. Otherwise a large constant palette would exceed the compiler's evaluation limit.
        let mut hashes = [0_u32; 128];
        let mut symbol = 0;
        while (symbol as usize) < names.len() {
            let mut own = names[symbol as usize];
            if own.is_empty() {
                return Err(PaletteError::EmptyName { symbol });
            }
            while let [name, others @ ..] = own {
                if folded_length(name) == 0 {
                    return Err(PaletteError::EmptyName { symbol });
                }
                let reader = ScriptReader::with_casing(name, self.casing);
                let hash = hash(reader) % (32 * hashes.len());
                if hashes[hash / 32] >> (hash % 32) & 1 == 1
                    && let Some(earlier) = owner_of(reader, names.split_at(symbol as usize).0)
                {
                    return Err(PaletteError::SharedName { symbol, earlier });
                }
                hashes[hash / 32] |= 1 << (hash % 32);
                own = others;
            }
            symbol += 1;
        }
        Ok(self)
    }

    /// The alphabet to use in the game's [`Rules`](crate::Rules). It is [`Alphabet::radix`] of the
    /// number of symbols.
    #[must_use]
    pub const fn alphabet(self) -> Alphabet {
        Alphabet::radix(self.names.len() as u8)
    }

    /// The name that a symbol is written as, or `None` if the palette has no such symbol.
    #[must_use]
    pub fn name(self, symbol: u8) -> Option<&'a str> {
        self.names.get(usize::from(symbol)).map(|names| names[0])
    }
}

const fn hash(mut reader: ScriptReader<'_>) -> usize {
    let mut hash = 0_usize;
    while let Some(next) = reader.read() {
        hash = hash.wrapping_mul(31).wrapping_add(next.plain as usize);
    }
    hash
}

/// The first symbol that has a name that parses the same as this one.
const fn owner_of(name: ScriptReader<'_>, names: &[&[&str]]) -> Option<u8> {
    let mut symbol = 0;
    while symbol < names.len() {
        let mut own = names[symbol];
        while let [other, others @ ..] = own {
            if let Some(rest) = name.after(other)
                && rest.peek().is_none()
            {
                return Some(symbol as u8);
            }
            own = others;
        }
        symbol += 1;
    }
    None
}

/// The error returned when a [`Palette`] is not valid. The message counts pegs from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PaletteError {
    /// There are fewer than 2 symbols or more than 36.
    #[non_exhaustive]
    WrongSize {
        /// The number of symbols that were given.
        found: usize,
    },
    /// A symbol has no name, or a blank one.
    #[non_exhaustive]
    EmptyName {
        /// The symbol.
        symbol: u8,
    },
    /// Two symbols have names that parse the same, for example when blue and black are both `b`.
    #[non_exhaustive]
    SharedName {
        /// The later of the two.
        symbol: u8,
        /// The earlier of the two.
        earlier: u8,
    },
}

error_message!(PaletteError, |error, out| match error {
    Self::WrongSize { found } => {
        write!(out, "a palette has 2 to {SYMBOLS} pegs, not {found}")
    }
    Self::EmptyName { symbol } => write!(out, "peg {} has an empty name", symbol + 1),
    Self::SharedName { symbol, earlier } => {
        write!(out, "pegs {} and {} share a name", earlier + 1, symbol + 1)
    }
});
