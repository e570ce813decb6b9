//! One spelling for each word, however it was typed or saved.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Letters that have another form at the end of a word: Greek sigma, and five Hebrew ones.
pub const FINAL_FORMS: [(char, char); 6] =
    [('ς', 'σ'), ('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')];

/// Whether a character can fill a place of a word. A Thai tone mark or a Hindi virama can.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// The text in lower case and normal width, with accents composed.
pub fn normalise(text: &str) -> String {
    // NFKC would fuse Hangul jamo into syllables, and split some Indic and Thai letters in two.
    let is_kept = |c: char| match c {
        '\u{1100}'..='\u{11ff}' | '\u{3131}'..='\u{318e}' => true,
        '\u{900}'..='\u{fff}' => c.nfkc().count() > 1,
        _ => false,
    };
    let mut plain = String::new();
    for piece in text.split_inclusive(is_kept) {
        let (start, kept) = piece.split_at(piece.trim_end_matches(is_kept).len());
        plain.extend(start.nfkc().chain(kept.chars()));
    }
    if plain.contains(['ı', 'İ']) {
        plain = plain.replace('I', "ı").replace('İ', "i");
    }
    plain.to_lowercase()
}

/// The usual form of a letter, which is the letter itself unless it is a final form.
pub fn usual_form(letter: char) -> char {
    FINAL_FORMS.iter().find(|forms| forms.0 == letter).map_or(letter, |forms| forms.1)
}
