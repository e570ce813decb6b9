//! Typed characters: the one place that folds them, for codes and answers alike.

/// The most bytes of text that are read as a code or an answer.
pub(crate) const TEXT_LIMIT: usize = 256;

/// The zero of each script's ten decimal digits: Unicode 17's category Nd, less ASCII, the
/// full-width forms and the styled (mathematical, outlined and segmented) digits.
#[rustfmt::skip]
const ZEROS: [u32; 68] = [
    0x0660, 0x06F0, 0x07C0, 0x0966, 0x09E6, 0x0A66, 0x0AE6, 0x0B66, 0x0BE6, 0x0C66,
    0x0CE6, 0x0D66, 0x0DE6, 0x0E50, 0x0ED0, 0x0F20, 0x1040, 0x1090, 0x17E0, 0x1810,
    0x1946, 0x19D0, 0x1A80, 0x1A90, 0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0,
    0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0x104A0, 0x10D30, 0x10D40, 0x11066, 0x110F0,
    0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0, 0x11650, 0x116C0, 0x116D0, 0x116DA, 0x11730,
    0x118E0, 0x11950, 0x11BF0, 0x11C50, 0x11D50, 0x11DA0, 0x11DE0, 0x11F50, 0x16130, 0x16A60,
    0x16AC0, 0x16B50, 0x16D70, 0x1E140, 0x1E2F0, 0x1E4F0, 0x1E5F1, 0x1E950,
];

/// The plain character that a typed one stands for: `７` and `٧` give `7`, `ｒ` and `r` give `R`,
/// any whitespace gives a space, and commas and dashes give `,` and `-`. Others stay as they are.
pub(crate) fn fold(typed: char) -> char {
    let plain = match typed {
        _ if typed.is_whitespace() => ' ',
        '\0'..='\x7f' => typed,
        // The full-width forms lie in the order of ASCII.
        '！'..='～' => char::from((typed as u32 - '！' as u32) as u8 + b'!'),
        '、' | '､' | '،' => ',',
        // Hyphens to the en dash, the minus sign, and the hyphen key of a Japanese keyboard.
        '\u{2010}'..='\u{2013}' | '\u{2212}' | 'ー' => '-',
        _ => ZEROS
            .iter()
            .find_map(|&zero| char::from_digit((typed as u32).wrapping_sub(zero), 10))
            .unwrap_or(typed),
    };
    plain.to_ascii_uppercase()
}

/// A character of some text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Typed {
    /// Counted in chars of the whole text, from 0.
    pub position: usize,
    /// As it was given.
    pub found: char,
    /// After [`fold`].
    pub plain: char,
}

/// The characters of `text`, without the whitespace and byte-order marks around them.
pub(crate) fn typed(text: &str) -> impl Iterator<Item = Typed> + Clone {
    let text = text.trim_end_matches(is_blank);
    let mut chars = text.chars().enumerate();
    while chars.clone().next().is_some_and(|(_, first)| is_blank(first)) {
        chars.next();
    }
    chars.map(|(position, found)| Typed { position, found, plain: fold(found) })
}

fn is_blank(typed: char) -> bool {
    fold(typed) == ' ' || typed == '\u{feff}'
}

/// The symbol that an ASCII digit or letter of either case spells, or else `u8::MAX`.
#[inline]
pub(crate) const fn symbol_of(byte: u8) -> u8 {
    match byte {
        b'0'..=b'9' => byte - b'0',
        b'A'..=b'Z' => byte - b'A' + 10,
        b'a'..=b'z' => byte - b'a' + 10,
        _ => u8::MAX,
    }
}

/// The upper-case spelling of a symbol, or U+FFFD for a number that is none.
#[inline]
pub(crate) const fn char_of(symbol: u8) -> char {
    match symbol {
        0..=9 => (b'0' + symbol) as char,
        10..=35 => (b'A' + symbol - 10) as char,
        _ => char::REPLACEMENT_CHARACTER,
    }
}
