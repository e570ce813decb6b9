//! The keys and rules of a spelling, as data. `spelling` fills it in, and `reading` applies it.

use alloc::collections::BTreeSet;
use alloc::string::String;

use unicode_normalization::UnicodeNormalization;

use super::trie::Trie;
use super::written::{is_fused_letter, is_joiner, plain_form, written_form};
use crate::chars::reader::LONG_TEXT_LIMIT;
use crate::chars::scripts::Casing;

pub(super) const MOST_LETTERS: usize = u16::MAX as usize;

/// What one letter is, where no key or rule matches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unit {
    Character,
    Cluster,
    /// Only keys are letters, so the text must be reduced to keys.
    Key,
}

#[derive(Clone, Debug)]
pub(super) struct KeyMap {
    pub unit: Unit,
    pub casing: Casing,
    /// The letters that the game has even if no word uses them.
    pub keys: BTreeSet<String>,
    /// For the text of each key and each rule, the letters that it is played as.
    pub played: Trie,
    /// The same, by the [plain form](plain_form) of each text.
    pub played_plainly: Trie,
    /// Whether every text is in its plain form, so that the two maps are equal.
    pub is_plain: bool,
}

impl KeyMap {
    pub fn new(unit: Unit) -> Self {
        Self {
            unit,
            casing: Casing::Common,
            keys: BTreeSet::new(),
            played: Trie::default(),
            played_plainly: Trie::default(),
            is_plain: true,
        }
    }

    /// The text of a key or a rule, in the form in which it is matched. Text that is longer than
    /// any word can never match, so it is cut.
    pub fn name(&self, text: &str) -> String {
        let end = text.char_indices().nth(LONG_TEXT_LIMIT + 1).map_or(text.len(), |(end, _)| end);
        written_form(&text[..end], self.casing).replace(is_joiner, "")
    }

    /// Says how a text is played. Returns `false` if it is already played in another way.
    pub fn add(&mut self, text: &str, letters: &[String]) -> bool {
        if let Some(known) = self.played.get(text) {
            return known == letters;
        } else if text.contains(is_fused_letter) {
            self.add(&text.nfkc().collect::<String>(), letters);
        }
        let plain: String = text.chars().map(plain_form).collect();
        self.is_plain &= plain == text;
        if plain == text || self.played_plainly.get(&plain).is_none() {
            self.played_plainly.insert(&plain, letters);
        }
        self.played.insert(text, letters);
        true
    }

    /// Makes a key no letter of its own. Whatever was played as that key is then played as these letters.
    pub fn replace_key(&mut self, key: &str, letters: &[String]) {
        self.keys.remove(key);
        self.played.replace_letter(key, letters);
        self.played_plainly.replace_letter(key, letters);
    }
}
