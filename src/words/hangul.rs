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

fn is_syllable(c: char) -> bool {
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

/// The basic jamo that are typed for a text. Any other character stays as it is.
pub(super) fn strokes(text: &str) -> String {
    text.chars().map(|c| parts(c).map_or_else(|| c.into(), |parts| strokes(&parts))).collect()
}

/// A syllable without its last consonant, and then that consonant. An input method shows the first
/// consonant of the next syllable there, until its vowel is typed: `한` on the way to `하나`.
pub(super) fn split_last_consonant(syllable: char) -> Option<String> {
    let last = (u32::from(syllable).checked_sub('가'.into())? % 28) as usize;
    let open =
        char::from_u32(u32::from(syllable) - last as u32).filter(|_| is_syllable(syllable))?;
    let key = LAST_CONSONANTS.chars().nth(last.checked_sub(1)?)?;
    // Of two different consonants, the first stays.
    let pair = parts(key).filter(|pair| pair[..BYTES] != pair[BYTES..]);
    let Some(pair) = pair else { return Some([open, key].iter().collect()) };
    let stays = LAST_CONSONANTS.find(&pair[..BYTES])? / BYTES + 1;
    Some(String::from(char::from_u32(u32::from(open) + stays as u32)?) + &pair[BYTES..])
}
