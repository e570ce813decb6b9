//! The words of a list as codes.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::Shared;
use super::dictionary::{Dictionary, Letter, Word};
use super::error::WordError;
use super::unlisted::GridWords;
use crate::alphabet::Alphabet;
use crate::candidates::Candidates;
use crate::code::Code;
use crate::guess::Guess;
use crate::rules::{Repeats, Rules};
use crate::secret::Secret;

/// The words of a list as codes, from [`WordList::codes`](super::WordList::codes).
///
/// The symbol of a letter is its index in [`WordList::letters`](super::WordList::letters). So if
/// the list gains a letter, a stored code or tree may mean other words.
///
/// ```
/// use strikeball::{solve::Planner, words::WordList};
///
/// let list = WordList::new(["batch", "latch", "match", "patch"], ["blimp"])?;
/// let codes = list.codes().unwrap();
/// let tree = Planner::new(codes.secrets()).with_marks().with_guesses(codes.guesses()).optimal()?;
/// assert_eq!(codes.word(tree.root().guess()), Some("blimp"));
/// assert_eq!(codes.code("blimp")?, tree.root().guess());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Codes {
    dictionary: Shared<Dictionary>,
    secrets: Candidates,
    guesses: Vec<Guess>,
}

impl Codes {
    pub(super) fn new(dictionary: &Shared<Dictionary>) -> Option<Self> {
        let rules = rules_for(dictionary.length, dictionary.letters.len())?;
        let guesses: Vec<_> =
            dictionary.words().map(|word| code_of(dictionary.row(word))).collect();
        let secrets =
            dictionary.answers.iter().map(|&word| Secret::from_code(rules, guesses[word].code()));
        Some(Self {
            dictionary: dictionary.clone(),
            secrets: Candidates::from_secrets(rules, secrets).ok()?,
            guesses,
        })
    }

    /// The answers.
    #[must_use]
    pub fn secrets(&self) -> &Candidates {
        &self.secrets
    }

    /// All the words, including the answers, in ascending order.
    #[must_use]
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// The code of a word.
    ///
    /// # Errors
    /// Fails as [`WordList::find`](super::WordList::find) does.
    pub fn code(&self, text: &str) -> Result<Guess, WordError> {
        self.dictionary.find(text).map(|found| self.guesses[found.word])
    }

    /// The word that has this code, or `None` if there is none.
    #[must_use]
    pub fn word(&self, code: Guess) -> Option<&str> {
        self.index_of(code).map(|word| self.dictionary.spell(word))
    }

    /// Some words, at least one, as secrets.
    pub(super) fn candidates(&self, words: &[Word]) -> Option<Candidates> {
        let rules = self.secrets.rules();
        let secret = |&word: &Word| Secret::from_code(rules, self.guesses[word].code());
        Candidates::from_secrets(rules, words.iter().map(secret)).ok()
    }

    pub(super) fn index_of(&self, code: Guess) -> Option<Word> {
        self.guesses.binary_search(&code).ok()
    }
}

/// `None` if words of this length, with this many different letters, do not fit in codes.
fn rules_for(length: usize, letters: usize) -> Option<Rules> {
    let alphabet = Alphabet::try_radix(letters.max(2).try_into().ok()?).ok()?;
    Rules::try_new(length, alphabet, Repeats::Anywhere).ok()
}

/// The code of any letters, in a list that has [`Codes`].
pub(super) fn code_of(letters: &[Letter]) -> Guess {
    Guess::from_code(letters.iter().map(|&letter| letter as u8).fold(Code::EMPTY, Code::push))
}

/// Gives some letters of a list the symbols 0, 1, 2 and so on. Codes are then in the order of words.
pub(super) struct Encoding<'a> {
    words: GridWords<'a>,
    pub rules: Rules,
    symbols: Vec<u8>,
}

impl<'a> Encoding<'a> {
    /// For the letters of these words. `None` if the words are too long, or have too many letters.
    pub fn of(words: GridWords<'a>, used: &[Word]) -> Option<Self> {
        let mut is_used = vec![false; words.dictionary.letters.len()];
        for &letter in used.iter().flat_map(|&word| words.row(word)) {
            is_used[usize::from(letter)] = true;
        }
        let (mut symbols, mut count) = (Vec::new(), 0_u8);
        for is_used in is_used {
            symbols.push(count);
            count = count.checked_add(is_used.into())?;
        }
        let rules = rules_for(words.dictionary.length, count.into())?;
        Some(Self { words, rules, symbols })
    }

    pub fn code(&self, word: Word) -> Code {
        let symbols = self.words.row(word).iter().map(|&it| self.symbols[usize::from(it)]);
        symbols.fold(Code::EMPTY, Code::push)
    }
}

impl fmt::Debug for Codes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Codes").field("secrets", &self.secrets).finish_non_exhaustive()
    }
}
