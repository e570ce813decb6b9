//! The parts of Hangul syllables and jamo.

use alloc::string::String;

use unicode_normalization::char::decompose_canonical;

/// The key of each jamo from U+1100, from U+1161 and from U+11A8, in that order.
const FIRST_CONSONANTS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const LAST_CONSONANTS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// Each compound jamo, and then its two parts.
const COMPOUNDS: &str = "ㄲㄱㄱㄳㄱㅅㄵㄴㅈㄶㄴㅎㄸㄷㄷㄺㄹㄱㄻㄹㅁㄼㄹㅂㄽㄹㅅㄾㄹㅌㄿㄹㅍㅀㄹㅎㅃㅂㅂㅄㅂㅅㅆㅅㅅㅉㅈㅈ\
    ㅐㅏㅣㅒㅑㅣㅔㅓㅣㅖㅕㅣㅘㅗㅏㅙㅗㅐㅚㅗㅣㅝㅜㅓㅞㅜㅔㅟㅜㅣㅢㅡㅣ";
/// The length of a jamo in UTF-8.
const BYTES: usize = 3;

pub(super) fn is_syllable(c: char) -> bool {
    matches!(c, '가'..='힣')
}

/// What is typed for a syllable or a jamo that has no key of its own. `None` if it has no parts.
pub(super) fn parts(c: char) -> Option<String> {
    if is_syllable(c) {
        let mut keys = String::with_capacity(3 * BYTES);
        decompose_canonical(c, |jamo| keys.extend(key_of(jamo)));
        return Some(keys);
    }
    let mut compounds = (0..COMPOUNDS.len()).step_by(3 * BYTES).map(|at| &COMPOUNDS[at..]);
    key_of(c)
        .or_else(|| compounds.find_map(|it| it.strip_prefix(c)?.get(..2 * BYTES)))
        .map(Into::into)
}

/// The key for a jamo of decomposed Hangul.
fn key_of(jamo: char) -> Option<&'static str> {
    let (keys, first) = match jamo {
        '\u{1100}'..='\u{1112}' => (FIRST_CONSONANTS, 0x1100),
        '\u{1161}'..='\u{1175}' => (VOWELS, 0x1161),
        '\u{11a8}'..='\u{11c2}' => (LAST_CONSONANTS, 0x11a8),
        _ => return None,
    };
    Some(&keys[(jamo as usize - first) * BYTES..][..BYTES])
}
