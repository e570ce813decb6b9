//! Choosing among equally good words: first one that can be the secret, and then the best known.

use alloc::vec::Vec;
use core::iter;

use super::dictionary::Word;
use super::grid::Grid;
use crate::bulk::WordParts;
use crate::rules::Counting;
use crate::solve::outcome::Cost;

/// With more words left than this, exact ties are rare, and ruling them out takes long.
pub(super) const MOST_LEFT: usize = 50;
/// The words are rated in batches that start at this size and double, because a tie usually comes early.
const FIRST_BATCH: usize = 64;

/// One turn of a grid.
#[derive(Clone, Copy)]
pub(super) struct Ties<'a> {
    pub grid: &'a Grid,
    /// In ascending order.
    pub left: &'a [Word],
    /// If a hard mode refuses some words, the others, in ascending order.
    pub accepted: Option<&'a [Word]>,
    pub turns_left: u32,
}

impl<'a> Ties<'a> {
    /// The words that are preferred to `best` and may cost no more, with the most preferred first.
    pub fn rivals(self, best: Word, cost: Cost) -> impl Iterator<Item = Word> + 'a {
        let (list, bar) = (&self.grid.list, self.grid.list.rarity(best));
        let can_win = self.left.binary_search(&best).is_ok();
        let mut left = list.by_rarity(self.left);
        left.retain(|&word| !can_win || list.rarity(word) < bar);
        let known = if can_win { &[] } else { list.known() };
        let others =
            known[..known.partition_point(|&word| list.rarity(word) < bar)].iter().copied();
        let is_accepted =
            move |word: &Word| self.accepted.is_none_or(|it| it.binary_search(word).is_ok());
        let (mut preferred, mut size) =
            (left.into_iter().chain(others.filter(is_accepted)), FIRST_BATCH);
        let batches = iter::from_fn(move || {
            let batch: Vec<_> = preferred.by_ref().take(size).collect();
            size *= 2;
            (!batch.is_empty()).then(|| self.may_cost_at_most(&batch, cost))
        });
        batches.flatten()
    }

    fn may_cost_at_most(self, guesses: &[Word], cost: Cost) -> Vec<Word> {
        let dictionary = &self.grid.list.dictionary;
        let secrets: Vec<_> = self.left.iter().map(|&word| dictionary.row(word)).collect();
        let letters = guesses.iter().map(|&word| dictionary.row(word).iter().copied());
        let spreads =
            WordParts::new(letters, dictionary.length, Counting::Multiset).spreads(&secrets);
        let rated = guesses.iter().zip(spreads).filter(|(_, it)| {
            Cost::of_guess(secrets.len(), it.parts.into(), it.can_win, self.turns_left) <= cost
        });
        rated.map(|(&word, _)| word).collect()
    }
}
