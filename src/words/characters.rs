//! The spelling of a list that names no keyboard: each character is a letter.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec;

use unicode_normalization::UnicodeNormalization;

use super::dictionary::Entries;
use super::error::WordListError;
use super::key_map::{KeyMap, Unit};
use super::written::{CHILLUS, is_fused_letter};
use crate::chars::scripts::Casing;

const APOSTROPHES: [&str; 3] = ["'", "’", "ʼ"];

/// The letters of a list in which each character is one. `add_rules` adds the rules of its spelling.
///
/// Some things are decided by looking at the words. The guesses count only where the answers say
/// nothing, so adding a guess never changes how an answer is read.
pub(super) fn map_for(
    entries: &Entries,
    add_rules: impl FnOnce(&mut KeyMap) -> Result<(), WordListError>,
) -> Result<KeyMap, WordListError> {
    let (answers, entries, mut map) =
        (entries.answers, &entries.texts, KeyMap::new(Unit::Character));
    let casing = casing_of(entries.iter().take(answers)).or_else(|| casing_of(entries.iter()));
    map.casing = casing.unwrap_or(Casing::Common);
    add_rules(&mut map)?;
    unite_forms(&mut map, entries.joined(answers), entries.joined(entries.len()));
    Ok(map)
}

/// Where a list has one letter in several forms, makes them all that letter.
pub(super) fn unite_forms(map: &mut KeyMap, answers: &str, all: &str) {
    unite_apostrophes(map, answers, all);
    // A fused letter is one letter, unless the answers have it only as its parts.
    for fused in all.matches(is_fused_letter).collect::<BTreeSet<_>>() {
        let parts: String = fused.nfkc().collect();
        let is_named = map.played.get(&parts).is_some();
        if !is_named && (answers.contains(fused) || !answers.contains(&parts)) {
            map.add(fused, &[fused.into()]);
        }
    }
    for [chillu, _] in CHILLUS.into_iter().filter(|[chillu, _]| answers.contains(chillu)) {
        map.add(chillu, &[chillu.into()]);
    }
}

fn unite_apostrophes(map: &mut KeyMap, answers: &str, all: &str) {
    let used_in = |words: &str| APOSTROPHES.into_iter().find(|it| words.contains(it));
    if let Some(letter) = used_in(answers).or_else(|| used_in(all)) {
        let letters = map.played.get(letter).map_or_else(|| vec![letter.into()], <[_]>::to_vec);
        for form in APOSTROPHES.into_iter().filter(|form| all.contains(form)) {
            map.add(form, &letters);
        }
    }
}

/// The ways in which the words of a save may have been read. What united their forms may have been other
/// words, which the list no longer has. Only one way gives them the length of the list.
pub(super) fn maps_for_a_save(map: &KeyMap, words: &str) -> [KeyMap; 2] {
    let mut apart = map.clone();
    if map.unit != Unit::Character {
        return [apart.clone(), apart];
    } else if APOSTROPHES.iter().all(|it| map.played.get(it).is_none()) {
        unite_apostrophes(&mut apart, words, words);
    }
    // Each letter that the words have, whole or as its parts.
    let parts: String = words.nfkd().collect();
    let is_used = |c: &char| is_fused_letter(*c) && parts.contains(&c.nfkd().collect::<String>());
    let chillus =
        CHILLUS.into_iter().filter(|[_, old]| words.contains(old)).map(|[chillu, _]| chillu);
    let used =
        ('\u{900}'..'\u{1000}').filter(is_used).collect::<String>() + &chillus.collect::<String>();
    let mut united = apart.clone();
    unite_forms(&mut united, &used, &used);
    [apart, united]
}

/// Turkish if at least 1 in 20 of the words with any kind of `i` has `ı` or `İ`. In a Turkish list
/// about half do, and in an English list only a few names. `None` if no word has an `i`.
fn casing_of<'a>(words: impl Iterator<Item = &'a str>) -> Option<Casing> {
    let (mut with_i, mut turkish) = (0_usize, 0);
    for word in words {
        let is_turkish = !word.is_ascii() && Casing::Common.fitting(&[word]) == Casing::Turkish;
        turkish += usize::from(is_turkish);
        with_i += usize::from(is_turkish || word.contains(['i', 'I', 'ｉ', 'Ｉ']));
    }
    (with_i > 0).then_some(if turkish * 20 >= with_i { Casing::Turkish } else { Casing::Common })
}
