//! What the letters of a game are: its keys and its rules.

use alloc::string::String;
use alloc::vec::Vec;
use core::slice;

use unicode_normalization::UnicodeNormalization;

use super::characters;
use super::dictionary::Entries;
use super::error::{WordError, WordListError};
use super::key_map::{KeyMap, MOST_LETTERS, Unit};
use super::reading::Reading;
use super::written::{CHILLUS, is_fused_letter, usual_form, written_form};
use crate::chars::excerpt::Excerpt;
use crate::chars::reader::LONG_TEXT_LIMIT;
use crate::chars::scripts::Casing;
use crate::marks::Marks;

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
    map: KeyMap,
    /// What each rule replaces and what it gives, as they were written.
    rules: Vec<[String; 2]>,
    /// The first mistake in the keys or the rules. Creating a list reports it.
    mistake: Option<WordListError>,
}

/// Each character is a letter, as in [`WordList::new`](super::WordList::new).
impl Default for Spelling {
    fn default() -> Self {
        Self::of(KeyMap::new(Unit::Character))
    }
}

impl Spelling {
    /// These keys are the game's letters. A key may have several characters, such as `ll`. Order,
    /// case, duplicates and blank keys make no difference.
    ///
    /// The list and typed text are read alike, from the left. The first of these that applies
    /// decides:
    ///
    /// 1. The longest rule or key that matches. Other accents may stand inside it, so `íj` is the key
    ///    `ij`, unless `í` is a key. But a diaeresis keeps letters apart, so `oë` is not the key `oe`.
    /// 2. A Greek or Hebrew final form is its usual form, even if the keyboard has a key for it.
    /// 3. A Hangul syllable is its jamo (U+3131 and on). A compound jamo that is not a key is its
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
        let mut map = KeyMap::new(Unit::Key);
        let has =
            |wanted: &str| keys.iter().any(|key| key.as_ref().trim().nfc().eq(wanted.chars()));
        if has("ı") || (has("I") && has("İ")) {
            map.casing = Casing::Turkish;
        }
        for key in &keys {
            let key: String = map.name(key.as_ref()).chars().map(usual_form).collect();
            if !key.is_empty() && map.keys.len() <= MOST_LETTERS {
                map.add(&key, slice::from_ref(&key));
                map.keys.insert(key);
            }
        }
        let is_too_large = keys.len() > MOST_ENTRIES || map.keys.len() > MOST_LETTERS;
        let mistake = is_too_large.then_some(WordListError::TooManyLetters { limit: MOST_LETTERS });
        Self { mistake, ..Self::of(map) }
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
        Self::of(KeyMap::new(Unit::Cluster))
    }

    /// `written` is played as `played`, which may be no letter, one or several: `("ß", "ss")`,
    /// `("當", "当")` or `("·", "")`. `played` is read with the keys and the earlier rules.
    ///
    /// If `written` is a key, that key scores as the rule says, and is not a letter of its own.
    ///
    /// Creating the list fails if `written` is blank, if an earlier rule plays it in another way, or if
    /// `played` is not made of at most 64 letters.
    pub fn with_rule(mut self, written: &str, played: &str) -> Self {
        if self.mistake.is_none() {
            self.mistake = add_rule(&mut self.map, self.rules.len(), written, played).err();
            self.rules.push([written, played].map(String::from));
        }
        self
    }

    /// How many letters a word has. Use it to pick the words of one length from a dictionary.
    ///
    /// # Errors
    /// Fails if the word is longer than 1,024 bytes, or has a character that the keyboard cannot type.
    ///
    /// ```
    /// use strikeball::words::Spelling;
    ///
    /// let french = Spelling::keyboard("abcdefghijklmnopqrstuvwxyz".split("")).with_rule("œ", "oe");
    /// let dictionary = ["à-pic", "cœur", "cœurs", "élèves"].into_iter();
    /// assert!(dictionary.filter(|word| french.length_of(word) == Ok(6)).eq(["cœurs", "élèves"]));
    /// ```
    pub fn length_of(&self, word: &str) -> Result<usize, WordError> {
        let word = word.trim();
        let written = (word.len() <= LONG_TEXT_LIMIT).then(|| written_form(word, self.map.casing));
        let written = written.filter(|it| it.len() <= LONG_TEXT_LIMIT);
        let written = written.ok_or(WordError::TooLong { limit: LONG_TEXT_LIMIT })?;
        // If each character is a letter, some letters depend on the list. Take a list of this word.
        let has_forms =
            written.contains(is_fused_letter) || CHILLUS.iter().any(|it| written.contains(it[0]));
        let mut own = (has_forms && self.map.unit == Unit::Character).then(|| self.map.clone());
        if let Some(map) = &mut own {
            characters::unite_forms(map, &written, &written);
        }

        let mut reading = Reading::new(own.as_ref().unwrap_or(&self.map));
        reading.read(&written);
        match reading.refused() {
            Some((position, found)) => {
                Err(WordError::NotALetter { position, found: Excerpt::new(found) })
            }
            None => Ok(reading.letters().len()),
        }
    }

    fn of(map: KeyMap) -> Self {
        Self { map, rules: Vec::new(), mistake: None }
    }

    /// The keys and rules for a list with these words.
    pub(super) fn map_for(&self, entries: &Entries) -> Result<KeyMap, WordListError> {
        self.mistake.map_or(Ok(()), Err)?;
        if self.map.unit != Unit::Character {
            return Ok(self.map.clone());
        }
        // The words decide the casing, and that decides what a rule matches.
        characters::map_for(entries, |map| {
            let mut rules = self.rules.iter().enumerate();
            rules.try_for_each(|(index, [written, played])| add_rule(map, index, written, played))
        })
    }
}

fn add_rule(
    map: &mut KeyMap,
    index: usize,
    written: &str,
    played: &str,
) -> Result<(), WordListError> {
    let (written, mut reading) = (map.name(written), Reading::new(map));
    reading.read(&map.name(played));
    let letters: Vec<String> = reading.letters().map(Into::into).collect();
    if written.is_empty() {
        return Err(WordListError::BlankRule { index });
    } else if let Some((_, found)) = reading.refused() {
        return Err(WordListError::RuleGivesNoLetter { index, found: Excerpt::new(found) });
    } else if letters.len() > Marks::MAX_LENGTH || letters.concat().len() > LONG_TEXT_LIMIT {
        return Err(WordListError::RuleTooLong { index });
    }
    if map.keys.contains(&written) && !letters.contains(&written) {
        map.replace_key(&written, &letters);
    }
    let clash = WordListError::RuleClash { index, written: Excerpt::new(&written) };
    map.add(&written, &letters).then_some(()).ok_or(clash)
}
