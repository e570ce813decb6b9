//! Which words players know, and how common each of them is.

use alloc::vec;
use alloc::vec::Vec;

use super::codes::Codes;
use super::dictionary::{Dictionary, Word};
use super::list::WordList;
use crate::guess::Guess;

/// How well players know a word. A lower one is better known. A common word has its place in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rarity(u32);

impl Rarity {
    /// An answer that is not one of the common words.
    pub const ANSWER: Self = Self(u32::MAX - 1);
    /// Neither an answer nor a common word.
    pub const OBSCURE: Self = Self(u32::MAX);
}

pub(super) struct CommonWords {
    /// The rarity of each word of the list.
    rarities: Vec<Rarity>,
    /// The common words in their order, and then the other answers.
    pub known: Vec<Word>,
    /// The codes of those words, in ascending order, if the list has codes.
    pub codes: Vec<Guess>,
}

impl CommonWords {
    pub fn new(
        dictionary: &Dictionary,
        codes: Option<&Codes>,
        common: impl Iterator<Item = Word>,
    ) -> Self {
        let (mut rarities, mut known) =
            (vec![Rarity::OBSCURE; dictionary.words().len()], Vec::new());
        let answers = dictionary.answers.iter().map(|&word| (word, Some(Rarity::ANSWER)));
        for (word, rarity) in common.map(|word| (word, None)).chain(answers) {
            if rarities[word] == Rarity::OBSCURE {
                rarities[word] = rarity.unwrap_or(Rarity(known.len() as u32));
                known.push(word);
            }
        }
        let all_codes = codes.map_or(&[][..], Codes::guesses).iter().zip(&rarities);
        let codes = all_codes.filter(|it| *it.1 != Rarity::OBSCURE).map(|it| *it.0).collect();
        Self { rarities, known, codes }
    }

    /// A word that is not listed is obscure.
    pub fn rarity(&self, word: Word) -> Rarity {
        self.rarities.get(word).copied().unwrap_or(Rarity::OBSCURE)
    }

    /// The common words, in their order.
    pub fn iter(&self) -> impl Iterator<Item = Word> {
        self.known.iter().copied().take_while(|&word| self.rarity(word) < Rarity::ANSWER)
    }
}

impl WordList {
    pub(super) fn rarity(&self, word: Word) -> Rarity {
        match &self.common {
            Some(common) => common.rarity(word),
            None if self.dictionary.answers.binary_search(&word).is_ok() => Rarity::ANSWER,
            None => Rarity::OBSCURE,
        }
    }

    /// The words that are not obscure, with the best known first.
    pub(super) fn known(&self) -> &[Word] {
        self.common.as_ref().map_or(&self.dictionary.answers, |common| &common.known)
    }

    /// These words, with the most common first, and otherwise in their own order.
    pub(super) fn by_rarity(&self, words: &[Word]) -> Vec<Word> {
        let mut words = words.to_vec();
        self.common.as_ref().inspect(|common| words.sort_by_key(|&word| common.rarity(word)));
        words
    }

    /// Whether advice may name a word that cannot be the secret.
    pub(super) fn may_suggest(&self, word: Word) -> bool {
        self.common.as_ref().is_none_or(|common| common.rarity(word) != Rarity::OBSCURE)
    }
}
