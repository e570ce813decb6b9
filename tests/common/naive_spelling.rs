//! The naive keyboard: the rules of docs/formats.md, one after another, on a string.

use std::prelude::rust_2024::*;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const FINAL_FORMS: [&str; 6] = ["ςσ", "ךכ", "םמ", "ןנ", "ףפ", "ץצ"];
const COMPOUNDS: &str = "ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ \
    ㅀㄹㅎ ㅄㅂㅅ ㅐㅏㅣ ㅒㅑㅣ ㅔㅓㅣ ㅖㅕㅣ ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ";

pub struct Keyboard {
    pub keys: Vec<String>,
    /// What is written, and what it is played as.
    pub rules: Vec<[String; 2]>,
}

impl Keyboard {
    /// The letters of a word in lower case and NFC, or `None` if the keyboard cannot type it.
    pub fn letters(&self, word: &str) -> Option<Vec<String>> {
        let mut letters = Vec::new();
        self.read(word, &mut letters).map(|()| letters)
    }

    fn read(&self, word: &str, letters: &mut Vec<String>) -> Option<()> {
        let Some(first) = word.chars().next() else { return Some(()) };
        let names = || self.keys.iter().chain(self.rules.iter().map(|[written, _]| written));
        let mut rest = &word[first.len_utf8()..];
        let starts_with_it = |group: &&str| group.starts_with(first);
        let exact = names().filter(|it| word.starts_with(*it)).max_by_key(|it| it.len());
        // A key of several characters with other accents inside it counts only if it is longer.
        let size = |name: &String| name.nfd().count();
        let ends = (1..=word.len())
            .filter(|&end| word.get(end..).is_some_and(|it| !it.starts_with(is_combining_mark)));
        let inside = ends.filter_map(|end| Some((self.without_other_accents(&word[..end])?, end)));
        let inside = inside
            .filter(|(bare, _)| self.keys.contains(bare) && bare.chars().count() > 1)
            .rfind(|(bare, _)| size(bare) > exact.map_or(0, size));
        if let Some((key, end)) = inside {
            letters.push(key);
            rest = &word[end..];
        } else if let Some(name) = exact {
            match self.rules.iter().find(|[written, _]| written == name) {
                Some([_, played]) => self.read(played, letters)?,
                None => letters.push(name.clone()),
            }
            rest = &word[name.len()..];
        } else if let Some(group) =
            FINAL_FORMS.into_iter().chain(COMPOUNDS.split(' ')).find(starts_with_it)
        {
            self.read(&group[first.len_utf8()..], letters)?;
        } else if ('가'..='힣').contains(&first) {
            self.read(&jamo_of(first), letters)?;
        } else if is_combining_mark(first) {
            letters.last()?;
        } else {
            rest = rest.trim_start_matches(is_combining_mark);
            let letter = self.with_its_own_accents(&word[..word.len() - rest.len()]);
            names().find(|name| **name == letter)?;
            self.read(&letter, letters)?;
        }
        self.read(rest, letters)
    }

    /// One letter, with those of its accents that leave it a key or a rule.
    fn with_its_own_accents(&self, accented: &str) -> String {
        let names = || self.keys.iter().chain(self.rules.iter().map(|[written, _]| written));
        accented.nfd().fold(String::new(), |letter, accent| {
            let longer: String = format!("{letter}{accent}").nfc().collect();
            if letter.is_empty() || names().any(|name| *name == longer) { longer } else { letter }
        })
    }

    /// Each letter of a text with its own accents. `None` if one loses a diaeresis, or is Hangul.
    fn without_other_accents(&self, text: &str) -> Option<String> {
        let chars: Vec<_> = text.chars().collect();
        let letters = chars.chunk_by(|_, &next| is_combining_mark(next));
        let bare: String =
            letters.map(|it| self.with_its_own_accents(&String::from_iter(it))).collect();
        let count =
            |text: &str| text.nfd().filter(|&c| c == '\u{308}' || !is_combining_mark(c)).count();
        (count(&bare) == count(text)).then_some(bare)
    }
}

/// The keys of a syllable, by Unicode's arithmetic.
fn jamo_of(syllable: char) -> String {
    let number = syllable as usize - '가' as usize;
    let consonants = || 'ㄱ'..='ㅎ';
    let mut firsts = consonants().filter(|it| !"ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ".contains(*it));
    let mut lasts = consonants().filter(|it| !"ㄸㅃㅉ".contains(*it));
    let last = (number % 28).checked_sub(1).and_then(|index| lasts.nth(index));
    [firsts.nth(number / 588), ('ㅏ'..='ㅣ').nth(number / 28 % 21), last].iter().flatten().collect()
}
