//! One written form for each word, however it was typed or encoded.

use alloc::string::String;

use unicode_normalization::char::compose;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

use crate::chars::fold::{fold, is_ignorable};
use crate::chars::scripts::Casing;

/// The text in lower case and normal width, with accents composed. Whitespace and invisible
/// characters are dropped, except for the joiners that are part of a word's spelling.
pub(super) fn written_form(text: &str, casing: Casing) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) && casing == Casing::Common {
        return text.to_ascii_lowercase();
    }
    let capital_i = if casing == Casing::Turkish { "ı" } else { "i" };
    let mut written = normalized(text.into());
    if !written.chars().all(|c| c.to_lowercase().eq([c])) {
        // Some accents compose only with a small letter, so compose again.
        written = normalized(written.replace('I', capital_i).replace('İ', "i").to_lowercase());
    }
    // Most programs turn `İ` into an `i` and a second dot, when they put it in lower case.
    while written.contains("i\u{307}") {
        written = normalized(written.replace("i\u{307}", "i"));
    }
    written
}

/// The text in NFKC, apart from the letters that it would turn into others.
fn normalized(mut text: String) -> String {
    drop_unseen(&mut text);
    if is_nfkc_quick(text.chars()) == IsNormalized::Yes {
        return text;
    }
    let mut composed = String::with_capacity(text.len());
    for piece in text.split_inclusive(is_letter_of_its_own) {
        let (start, kept) = piece.split_at(piece.trim_end_matches(is_letter_of_its_own).len());
        composed.extend(start.nfkd().filter(|&c| c != ' ').nfc());
        kept.chars().for_each(|kept| push_kept(&mut composed, kept));
    }
    // A joiner may now follow another character, which takes none. Without it, more may compose.
    let length = composed.len();
    if composed.contains(is_joiner) {
        drop_unseen(&mut composed);
    }
    if composed.len() < length { normalized(composed) } else { composed }
}

/// Adds a character that NFKC must not change. Some of those have two encodings, and get the usual one.
fn push_kept(text: &mut String, kept: char) {
    let kept = match kept {
        '\u{1ffd}' => '´',
        '\u{1fee}' => '\u{385}',
        '\u{ffe3}' => '¯',
        '\u{ff9e}' => '゛',
        '\u{ff9f}' => '゜',
        _ => kept,
    };
    // `゛` and `゜` join the kana before them if they can.
    let mark = Some(combining_form(kept)).filter(|&mark| mark != kept);
    let joined = text.chars().next_back().zip(mark).and_then(|(kana, mark)| compose(kana, mark));
    if joined.is_some() {
        text.pop();
    }
    text.push(joined.unwrap_or(kept));
}

fn drop_unseen(text: &mut String) {
    let mut before = ' ';
    text.retain(|c| {
        // The scripts from Arabic to Mongolian, and emoji.
        let takes_joiner = matches!(before, '\u{600}'..='\u{18af}' | '\u{2190}'..='\u{2bff}')
            || before >= '\u{1f000}';
        let is_seen = if is_joiner(c) { takes_joiner } else { !is_unseen(c) };
        before = if is_seen { c } else { before };
        is_seen
    });
}

/// Whitespace, and Unicode's `Default_Ignorable_Code_Point`.
#[rustfmt::skip]
fn is_unseen(c: char) -> bool {
    c.is_whitespace() || is_ignorable(c) || matches!(c,
        '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Whether NFKC would turn this character into other letters, and so give another word.
#[rustfmt::skip]
fn is_letter_of_its_own(c: char) -> bool {
    is_fused_letter(c) || matches!(c,
        // Accents that stand alone, often for an apostrophe.
        '¨' | '¯' | '´' | '¸' | '\u{37a}' | '\u{384}' | '\u{385}' | '\u{1fbd}' | '\u{1fbf}'..='\u{1fc1}'
        | '\u{1fcd}'..='\u{1fcf}' | '\u{1fdd}'..='\u{1fdf}' | '\u{1fed}' | '\u{1fee}' | '\u{1ffd}'
        | '\u{1ffe}' | '\u{2017}' | '\u{203e}' | '゛' | '゜' | '\u{ff9e}' | '\u{ff9f}' | '\u{ffe3}'
        // Raised and lowered letters and digits, and fractions.
        | 'ª' | '²' | '³' | '¹' | 'º' | '¼'..='¾' | '\u{2b0}'..='\u{2ff}' | '\u{10fc}'
        | '\u{1d2c}'..='\u{1dbf}' | '\u{2070}'..='\u{209f}' | '\u{2150}'..='\u{215f}' | '\u{2189}'
        | '\u{2c7c}' | '\u{2c7d}' | '\u{2d6f}' | '\u{3192}'..='\u{319f}' | '\u{a69c}' | '\u{a69d}'
        | '\u{a770}' | '\u{a7f1}'..='\u{a7f4}' | '\u{a7f8}' | '\u{a7f9}' | '\u{ab5c}'..='\u{ab5f}'
        | '\u{ab69}' | '\u{10781}'..='\u{107ba}' | '\u{1e030}'..='\u{1e06d}'
        // An Armenian letter, four Kazakh ones, and the jamo of a Korean keyboard.
        | 'և' | '\u{675}'..='\u{678}' | '\u{3131}'..='\u{318e}')
}

/// Whether this is an Indic or Thai letter that can also be encoded as its parts, and that Unicode
/// does not compose from them. An example is `ज़`, which is U+095B or U+091C U+093C.
#[rustfmt::skip]
pub(super) fn is_fused_letter(c: char) -> bool {
    matches!(c as u32,
        0x958..=0x95f | 0x9dc | 0x9dd | 0x9df | 0xa33 | 0xa36 | 0xa59..=0xa5b | 0xa5e | 0xb5c | 0xb5d
        | 0xe33 | 0xeb3 | 0xedc | 0xedd | 0xf43 | 0xf4d | 0xf52 | 0xf57 | 0xf5c | 0xf69 | 0xf73
        | 0xf75..=0xf79 | 0xf81 | 0xf93 | 0xf9d | 0xfa2 | 0xfa7 | 0xfac | 0xfb9)
}

/// The zero-width non-joiner and joiner. They change how letters look, but are not letters.
pub(super) fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// Greek sigma and five Hebrew letters have another form at the end of a word.
pub(super) fn usual_form(c: char) -> char {
    match c {
        'ς' => 'σ',
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        _ => c,
    }
}

/// Japanese has two signs that may stand alone, or be combining marks.
pub(super) fn combining_form(c: char) -> char {
    match c {
        '゛' => '\u{3099}',
        '゜' => '\u{309a}',
        _ => c,
    }
}

/// The Malayalam letters that are called chillus. Each has an older encoding too: a consonant, a virama
/// and a joiner.
pub(super) const CHILLUS: [[&str; 2]; 6] = [
    ["ൺ", "ണ്\u{200d}"],
    ["ൻ", "ന്\u{200d}"],
    ["ർ", "ര്\u{200d}"],
    ["ൽ", "ല്\u{200d}"],
    ["ൾ", "ള്\u{200d}"],
    ["ൿ", "ക്\u{200d}"],
];

/// The one character that stands for all those that keyboards give for the same thing: the digits
/// of every script, the apostrophes, the dashes, and the two forms of a letter.
pub(super) fn plain_form(c: char) -> char {
    match c {
        '`' | '´' | 'ʻ' | 'ʼ' | '‘' | '’' | '′' | '׳' => '\'',
        // This Japanese letter only looks like a dash.
        'ー' => c,
        _ => fold(usual_form(combining_form(c))).to_ascii_lowercase(),
    }
}

/// The text in [plain form](plain_form), with its accents and its Hangul decomposed.
pub(super) fn plain_parts(text: &str) -> String {
    text.chars().map(plain_form).nfd().collect()
}

pub(super) fn is_same_apart_from_joiners(a: &str, b: &str) -> bool {
    a.chars().filter(|&c| !is_joiner(c)).eq(b.chars().filter(|&c| !is_joiner(c)))
}
