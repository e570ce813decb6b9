//! Putting the words of any list in order, by how much each tells about the secrets that are left.

use alloc::vec::Vec;

use super::dictionary::Word;
use super::unlisted::GridWords;
use crate::bulk::{Rank, WordSweep};
use crate::solve::common::Strategy;
use crate::solve::hint::rating::Figures;
use crate::solve::hint::{Terms, penalty, spread};

pub(super) const STRATEGY: Strategy = Strategy::Entropy;
/// The most work for one hint, in the unit of [`WordSweep::work_of_a_pair`].
const MOST_WORK: usize = 1 << 29;
/// After a sample, this many of its best guesses are rated against all the secrets.
const FINALISTS: usize = 256;

/// Rates words against one set of secrets.
pub(super) struct Rater<'a> {
    words: GridWords<'a>,
    /// At least one, in ascending order.
    left: &'a [Word],
    strategy: Strategy,
    sweep: WordSweep,
    /// The most pairs of words to compare, and how many pairs it counts for preparing a guess.
    most_pairs: usize,
    overhead: usize,
}

impl<'a> Rater<'a> {
    pub fn new(words: GridWords<'a>, left: &'a [Word], strategy: Strategy) -> Self {
        let most_pairs = MOST_WORK / WordSweep::work_of_a_pair(words.dictionary.length);
        let (sweep, overhead) = (word_sweep(words, left), WordSweep::GUESS_OVERHEAD);
        Self { words, left, strategy, sweep, most_pairs, overhead }
    }

    /// Makes it rate every word wherever a `Guesser` does. That has the same limit at every length.
    pub fn match_a_guesser(&mut self) {
        (self.most_pairs, self.overhead) = (MOST_WORK, 0);
    }

    pub fn can_win(&self, guess: Word) -> bool {
        self.left.binary_search(&guess).is_ok()
    }

    pub fn figures(&mut self, guess: Word) -> Figures {
        let can_win = self.can_win(guess);
        Figures::of_parts(self.sweep.split(self.words.row(guess)), can_win)
    }

    /// The secrets and the `others`, with the best first. At least the first `count` are in order. If
    /// rating them all would take too long, it rates a sample, and leaves out the other words.
    pub fn rank(&mut self, others: &[Word], count: usize) -> Vec<Word> {
        let (pairs, left, all) = (self.most_pairs, self.left, self.left.len() + others.len());
        if all <= pairs / (left.len() + self.overhead) {
            return self.sorted(&[left, others].concat(), count, left);
        }
        // Three quarters of the work go to the sample, and the rest to its finalists.
        let (sample_pairs, finalists) = (pairs / 4 * 3, FINALISTS.min(pairs / 4 / left.len()));
        let secrets = sample(left, (sample_pairs / all).max(sample_pairs.isqrt() / 4));
        let guesses = sample_pairs / (secrets.len() + WordSweep::GUESS_OVERHEAD);
        let own = sample(left, guesses.saturating_sub(others.len()).max(guesses / 2));
        let others = sample(others, guesses - own.len());
        let mut rater = Rater::new(self.words, &secrets, self.strategy);
        let mut ranked = rater.sorted(&[own, others].concat(), usize::MAX, left);
        let best = self.sorted(&ranked[..finalists.min(ranked.len())], usize::MAX, left);
        ranked[..best.len()].copy_from_slice(&best);
        ranked
    }

    /// These guesses, with the best first. A guess among the `winners` wins a tie. It stops early once
    /// `count` of them get different marks from every secret.
    fn sorted(&mut self, guesses: &[Word], mut count: usize, winners: &[Word]) -> Vec<Word> {
        let (mut ranked, mut terms) = (Vec::with_capacity(guesses.len()), Terms::default());
        for &guess in guesses {
            let sizes = self.sweep.split(self.words.row(guess));
            let penalty = penalty(self.strategy, sizes.iter().copied(), |size| terms.get(size));
            ranked.push((
                Rank { penalty, cannot_win: winners.binary_search(&guess).is_err() },
                guess,
            ));
            // Only parts of one secret have no penalty.
            count -= usize::from(penalty == 0);
            if count == 0 {
                break;
            }
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, guess)| guess).collect()
    }
}

pub(super) fn word_sweep(words: GridWords<'_>, secrets: &[Word]) -> WordSweep {
    let (rows, dictionary) = (secrets.iter().map(|&word| words.row(word)), words.dictionary);
    // One byte for each pair of words. So a short list of long words fits a small device, and every
    // list that would be slow without the sweep's table gets one.
    let most_bytes = dictionary.words().len().saturating_pow(2);
    WordSweep::new(rows, dictionary.length, dictionary.letters.len(), most_bytes)
}

/// At most `count` of the words, spread evenly, in ascending order.
fn sample(words: &[Word], count: usize) -> Vec<Word> {
    let indices = spread(count as u64, words.len() as u64, None);
    let mut sample: Vec<_> = indices.map(|index| words[index as usize]).collect();
    sample.sort_unstable();
    sample.dedup();
    sample
}
