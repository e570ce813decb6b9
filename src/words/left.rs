//! The words that are left on a grid.

use alloc::vec::Vec;

use super::dictionary::Word;
use super::grid::{Grid, fits};

impl Grid {
    /// The answers that fit the rows. The real game may have more answers, so if none fits, it gives the
    /// [common](super::WordList::with_common) words that do, or else all the other words that do. It is
    /// never empty.
    ///
    /// The most common word is first. Words that are not common are in the order of the list.
    #[must_use]
    pub fn left(&self) -> Vec<&str> {
        let left = self.list.by_rarity(&self.words_left());
        left.into_iter().map(|word| self.words().spell(word)).collect()
    }

    /// Whether some answer still fits the rows. If none does, the marks have a mistake or the secret is
    /// another word.
    #[must_use]
    pub fn has_answer(&self) -> bool {
        self.list.dictionary.answers.iter().any(|&word| fits(self.words(), word, &self.turns))
    }

    pub(super) fn words_left(&self) -> Vec<Word> {
        self.left_after(self.turns.len())
    }

    /// The words that were [`left`](Self::left) after the first `turns` turns, in ascending order.
    pub(super) fn left_after(&self, turns: usize) -> Vec<Word> {
        let (words, turns) = (self.words(), &self.turns[..turns]);
        let fitting = |group: &mut dyn Iterator<Item = Word>| {
            let left: Vec<_> = group.filter(|&word| fits(words, word, turns)).collect();
            (!left.is_empty()).then_some(left)
        };
        let all = || words.dictionary.words();
        fitting(&mut words.dictionary.answers.iter().copied())
            .or_else(|| fitting(&mut all().filter(|&word| self.list.may_suggest(word))))
            .or_else(|| fitting(&mut all()))
            .unwrap_or_else(|| turns.last().map(|win| win.word).into_iter().collect())
    }
}
