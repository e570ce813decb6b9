//! Folding: mapping the different ways to type a character to one plain form. Every parser does
//! this first.

/// The zero of each script's ten decimal digits: Unicode 17's category Nd, without ASCII, the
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

/// The full-width form of each half-width katakana from U+FF66 on, as an offset from U+3000.
#[rustfmt::skip]
const KATAKANA: [u8; 58] = [
    0xF2, 0xA1, 0xA3, 0xA5, 0xA7, 0xA9, 0xE3, 0xE5, 0xE7, 0xC3, 0xFC, 0xA2, 0xA4, 0xA6, 0xA8,
    0xAA, 0xAB, 0xAD, 0xAF, 0xB1, 0xB3, 0xB5, 0xB7, 0xB9, 0xBB, 0xBD, 0xBF, 0xC1, 0xC4, 0xC6,
    0xC8, 0xCA, 0xCB, 0xCC, 0xCD, 0xCE, 0xCF, 0xD2, 0xD5, 0xD8, 0xDB, 0xDE, 0xDF, 0xE0, 0xE1,
    0xE2, 0xE4, 0xE6, 0xE8, 0xE9, 0xEA, 0xEB, 0xEC, 0xED, 0xEF, 0xF3, 0x99, 0x9A,
];

/// Returns the plain form of a character: `７` and `٧` give `7`, `ｒ` and `r` give `R`, any
/// whitespace gives a space, and commas and dashes give `,` and `-`. Others stay as they are.
pub(crate) const fn fold(typed: char) -> char {
    let number = typed as u32;
    let plain = match typed {
        _ if typed.is_whitespace() => ' ',
        '\0'..='\x7f' => typed,
        // The full-width forms are in the same order as ASCII.
        '！'..='～' => ((number - '！' as u32) as u8 + b'!') as char,
        // The ideographic and Arabic commas, and the half-width, vertical and small forms.
        '、' | '،' | '､' | '\u{fe10}' | '\u{fe11}' | '\u{fe50}' | '\u{fe51}' => ',',
        // Hyphens and dashes, the minus sign, their vertical and small forms, and what the hyphen
        // key of a Japanese keyboard gives.
        '\u{2010}'..='\u{2015}'
        | '\u{2212}'
        | '\u{fe31}'
        | '\u{fe32}'
        | '\u{fe58}'
        | '\u{fe63}'
        | 'ー'
        | 'ｰ' => '-',
        '。' | '｡' => '.',
        '\u{ff66}'..='\u{ff9f}' => char_at(0x3000 + KATAKANA[(number - 0xff66) as usize] as u32),
        _ => fold_digit(typed),
    };
    plain.to_ascii_uppercase()
}

const fn fold_digit(typed: char) -> char {
    // A binary search for the last zero that is not above the character.
    let mut zeros = ZEROS.as_slice();
    while let (below, [middle, ..]) = zeros.split_at(zeros.len() / 2) {
        match (typed as u32).checked_sub(*middle) {
            Some(digit @ 0..10) => return (b'0' + digit as u8) as char,
            Some(_) => zeros = zeros.split_at(below.len() + 1).1,
            None => zeros = below,
        }
    }
    typed
}

pub(crate) const JOINER: char = '\u{200d}';

/// Whether this is an invisible character that pasted text may contain, and that does not change
/// its meaning.
pub(crate) const fn is_ignorable(typed: char) -> bool {
    matches!(
        typed,
        // The soft hyphen, and zero-width characters that join or separate text or set its
        // direction.
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2064}' | '\u{2066}'..='\u{2069}'
        // The keycap around a digit, and the selectors that ask for an emoji or for plain text.
        | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}'
    )
}

/// Whether `text` starts with a zero-width joiner that makes one emoji of `before` and what follows.
pub(crate) const fn joins_emoji(before: char, text: &[u8]) -> bool {
    const fn is_emoji(typed: char) -> bool {
        matches!(typed, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
    }
    let [0xe2, 0x80, 0x8d, after @ ..] = text else { return false };
    is_emoji(before) && matches!(first_char(after), Some(after) if is_emoji(after))
}

/// Combines two folded characters of decomposed (NFD) text into one Hangul syllable or kana, if
/// possible.
pub(crate) const fn compose(first: char, second: char) -> Option<char> {
    const SYLLABLES: u32 = 0xac00;
    const VOWELS: u32 = 21;
    const ENDINGS: u32 = 28;
    // Katakana are 0x60 above the same hiragana.
    let number = first as u32;
    let kana = if matches!(first, 'ァ'..='ヽ') { number - 0x60 } else { number };
    let is_h_row = matches!(kana, 0x306f..=0x307b) && kana.is_multiple_of(3);
    let is_k_to_t_row = match kana {
        0x304b..=0x3061 => kana % 2 == 1,
        0x3064..=0x3068 => kana.is_multiple_of(2),
        _ => false,
    };
    Some(char_at(match (number, second as u32) {
        (0x1100..=0x1112, vowel @ 0x1161..=0x1175) => {
            SYLLABLES + ((number - 0x1100) * VOWELS + vowel - 0x1161) * ENDINGS
        }
        (SYLLABLES..=0xd7a3, ending @ 0x11a8..=0x11c2)
            if (number - SYLLABLES).is_multiple_of(ENDINGS) =>
        {
            number + ending - 0x11a7
        }
        (_, 0x3099) if is_h_row || is_k_to_t_row || kana == 'ゝ' as u32 => number + 1,
        (_, 0x3099) if kana == 'う' as u32 => number + 0x4e,
        // ワ, ヰ, ヱ and ヲ are voiced only as katakana.
        (0x30ef..=0x30f2, 0x3099) => number + 8,
        (_, 0x309a) if is_h_row => number + 2,
        _ => return None,
    }))
}

/// Converts a number that is known to be a valid character.
pub(crate) const fn char_at(number: u32) -> char {
    match char::from_u32(number) {
        Some(found) => found,
        None => char::REPLACEMENT_CHARACTER,
    }
}

/// The first character of some text, which `str::chars` cannot give in a `const fn`.
#[inline]
pub(crate) const fn first_char(utf8: &[u8]) -> Option<char> {
    let [lead, ..] = *utf8 else { return None };
    if lead.is_ascii() {
        return Some(lead as char);
    }
    let length = lead.leading_ones() as usize;
    let mut number = lead as u32 & (0x7f >> length);
    let mut index = 1;
    while index < length && index < utf8.len() {
        number = number << 6 | (utf8[index] as u32 & 0x3f);
        index += 1;
    }
    Some(char_at(number))
}
