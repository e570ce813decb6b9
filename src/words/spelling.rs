//! What the letters of a game are: its keys and its rules. `reading` applies them to a word.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::slice;

use unicode_normalization::UnicodeNormalization;

use super::error::WordListError;
use super::reading::Reading;
use super::trie::Trie;
use super::written::{Writing, is_fused_letter, is_joiner, plain_form};
use crate::chars::excerpt::Excerpt;
use crate::chars::reader::LONG_TEXT_LIMIT;
use crate::chars::scripts::Casing;

pub(super) const MOST_LETTERS: usize = u16::MAX as usize;

/// Says what the letters of a game are, for [`WordList::with_spelling`](super::WordList::with_spelling).
///
/// ```
/// use strikeball::words::{Spelling, WordList};
///
/// let spelling = Spelling::keyboard("abcdefghijklmnopqrstuvwxyz".split("")).with_rule("œ", "oe");
/// let list = WordList::with_spelling(["ações", "cœur"], [""], &spelling)?;
/// assert_eq!(list.find("ACOES")?, "ações");
/// assert_eq!(list.tiles("cœur")?, ["c", "o", "e", "u", "r"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Spelling {
    pub(super) unit: Unit,
    pub(super) writing: Writing,
    /// The letters that the game has even if no word uses them.
    pub(super) keys: BTreeSet<String>,
    /// For the text of each key and each rule, the letters that it is played as.
    pub(super) played: Trie,
    /// The same, by the [plain form](plain_form) of each text.
    pub(super) played_plainly: Trie,
    /// Whether every text is in its plain form, so that the two maps are equal.
    pub(super) is_plain: bool,
    rule_count: usize,
    /// The first mistake in the keys or the rules. Creating a list reports it.
    pub(super) mistake: Option<WordListError>,
}

/// What one letter is, where no key or rule matches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unit {
    Character,
    Cluster,
    /// Only keys are letters, so the text must be reduced to keys.
    Key,
}

impl Spelling {
    /// These keys are the game's letters. A key may have several characters, such as `ll`. Order,
    /// case, duplicates and blank keys make no difference.
    ///
    /// The list and typed text are read alike, from the left. The first of these that applies
    /// decides:
    ///
    /// 1. The longest rule or key that matches.
    /// 2. A Greek or Hebrew final form is its usual form.
    /// 3. A Hangul syllable is its jamo (U+3131 and on). A compound jamo that is no key is its
    ///    parts.
    /// 4. A letter loses its accents, unless it is a key with them. So `ñ` is `n` unless `ñ` is a
    ///    key, and `ậ` is `â` if that is a key.
    /// 5. A combining mark joins the tile before it and does not score, as in Thai.
    /// 6. Anything else is refused.
    ///
    /// `I` is the capital of `ı` exactly if `ı` is a key. In capitals, give both `I` and `İ`.
    pub fn keyboard(keys: impl IntoIterator<Item: AsRef<str>>) -> Self {
        // Duplicates count toward this limit, so that an infinite iterator is refused.
        const MOST_ENTRIES: usize = 4 * MOST_LETTERS;
        let keys: Vec<_> = keys.into_iter().take(MOST_ENTRIES + 1).collect();
        let mut spelling = Self::new(Unit::Key);
        let has =
            |wanted: &str| keys.iter().any(|key| key.as_ref().trim().nfc().eq(wanted.chars()));
        if has("ı") || (has("I") && has("İ")) {
            spelling.writing.casing = Casing::Turkish;
        }
        for key in &keys {
            let key = spelling.name(key.as_ref());
            if !key.is_empty() && spelling.keys.len() <= MOST_LETTERS {
                spelling.add(&key, slice::from_ref(&key));
                spelling.keys.insert(key);
            }
        }
        if keys.len() > MOST_ENTRIES || spelling.keys.len() > MOST_LETTERS {
            spelling.mistake = Some(WordListError::TooManyLetters { limit: MOST_LETTERS });
        }
        spelling
    }

    /// A character and the combining marks after it are one letter, as in Hindi or Tamil.
    ///
    /// These are not Unicode's grapheme clusters, whose rules change between its versions.
    ///
    /// ```
    /// use strikeball::words::{Spelling, WordList};
    ///
    /// let list = WordList::with_spelling(["मुक्तिवादी"], [""], &Spelling::clusters())?;
    /// assert_eq!(list.tiles("मुक्तिवादी")?, ["मु", "क्", "ति", "वा", "दी"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clusters() -> Self {
        Self::new(Unit::Cluster)
    }

    /// `written` is played as `played`, which may be no letter, one or several: `("ß", "ss")`,
    /// `("當", "当")` or `("·", "")`. `played` is read with the keys and the earlier rules.
    ///
    /// Creating the list fails if `written` is blank, if it is already played in another way, or if
    /// `played` is not made of letters.
    pub fn with_rule(mut self, written: &str, played: &str) -> Self {
        let (index, written) = (self.rule_count, self.name(written));
        self.rule_count += 1;
        let mut reading = Reading::new(&self);
        reading.read(&self.name(played));
        let mistake = if written.is_empty() {
            Some(WordListError::BlankRule { index })
        } else if let Some(found) = reading.refused() {
            Some(WordListError::RuleGivesNoLetter { index, found: Excerpt::new(found) })
        } else {
            let clash = WordListError::RuleClash { index, written: Excerpt::new(&written) };
            let letters: Vec<_> = reading.letters().map(Into::into).collect();
            (!self.add(&written, &letters)).then_some(clash)
        };
        Self { mistake: self.mistake.or(mistake), ..self }
    }

    pub(super) fn new(unit: Unit) -> Self {
        Self {
            unit,
            writing: Writing { casing: Casing::Common, keeps_jamo: false },
            keys: BTreeSet::new(),
            played: Trie::default(),
            played_plainly: Trie::default(),
            is_plain: true,
            rule_count: 0,
            mistake: None,
        }
    }

    /// The text of a key or a rule, in the form in which it is matched. Text that is longer than
    /// any word can never match, so it is cut.
    pub(super) fn name(&self, text: &str) -> String {
        let end = text.char_indices().nth(LONG_TEXT_LIMIT + 1).map_or(text.len(), |(end, _)| end);
        self.writing.write(&text[..end]).replace(is_joiner, "")
    }

    /// Says how a text is played. Returns `false` if it is already played in another way.
    pub(super) fn add(&mut self, text: &str, letters: &[String]) -> bool {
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
}
