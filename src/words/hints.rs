//! Hints that look one turn ahead.
//!
//! A list that has [codes](super::Codes) gets its hints from a [`Guesser`]. Any other list gets the
//! same hints from a [`Rater`]. That is as fast on the first turn, but a guesser finds the words that
//! are left and that a hard mode accepts up to six times as fast, so both are kept.

use alloc::vec::Vec;

use super::codes::{Codes, code_of};
use super::dictionary::Word;
use super::grid::{Grid, Turn};
use super::ranking::{Rater, STRATEGY};
use crate::candidates::Candidates;
use crate::clue::MarkedClue;
use crate::solve::common::{Position, Strategy, must_guess_a_secret};
use crate::solve::hint::guesser::Guesser;
use crate::solve::hint::rating::Rating;

impl Grid {
    /// A quick word that looks only one turn ahead. For a hint button use [`advise`](Self::advise).
    ///
    /// It is the word that gives the most information about the words that are [`left`](Self::left),
    /// among those that the hard mode accepts. On the last turn it is one of the words that are
    /// left, because no other can win. After a win, it is the winning word.
    ///
    /// It is exact for lists of the usual sizes: up to about 23,000 words of 5 letters, or 10,000 of
    /// 12. Above that it rates a sample, so its time stops growing.
    #[must_use]
    pub fn hint(&self) -> &str {
        self.words().spell(self.next_hint())
    }

    /// At most `count` of the words that a hint may name, with the best first. The first is the
    /// [`hint`](Self::hint), and on the last turn all that can win come before the others.
    ///
    /// They are compared by one turn, and each rating is exact. Where the hint comes from a sample, so do
    /// these words: some words are then left out, and one of the others may be rated above the hint.
    ///
    /// ```
    /// use strikeball::words::{Grid, WordList};
    ///
    /// let grid = Grid::new(&WordList::new(["batch", "latch", "match", "patch"], ["blimp"])?);
    /// let best: Vec<_> = grid.best_guesses(2).iter().map(|it| (it.guess(), it.parts())).collect();
    /// assert_eq!(best, [("blimp", 4), ("batch", 2)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn best_guesses(&self, count: usize) -> Vec<Rating<&str>> {
        let (turns, left) = (self.turns.len(), self.words_left());
        let (mut rater, others) =
            (Rater::new(self.words(), &left, STRATEGY), self.others(turns, &left));
        if self.list.codes().is_some() {
            rater.match_a_guesser();
        }
        let is_last = must_guess_a_secret(self.turns_left(turns));
        let mut ranked = rater.rank(if is_last { &[] } else { &others }, count.max(1));
        if is_last && ranked.len() < count {
            let later: Vec<_> = rater.rank(&others, usize::MAX);
            ranked.extend(later.into_iter().filter(|&word| !rater.can_win(word)));
        }
        // A guesser takes other samples, so for a very large list its hint may differ.
        if self.list.codes().is_some() || self.list.common.is_some() {
            let hint = self.next_hint();
            ranked.retain(|&word| word != hint);
            ranked.insert(0, hint);
        }
        let mut ratings: Vec<_> =
            ranked.into_iter().take(count).map(|word| self.rating(&mut rater, word)).collect();
        // A sample puts only its best words in their exact order.
        if let [_hint, others @ ..] = &mut ratings[..] {
            others.sort_by_key(|it| (is_last && !it.can_win(), it.figures.rank(STRATEGY)));
        }
        ratings
    }

    fn rating(&self, rater: &mut Rater<'_>, word: Word) -> Rating<&str> {
        Rating::new(self.words().spell(word), rater.figures(word))
    }

    /// The turns that are left after the first `turns` turns.
    pub(super) fn turns_left(&self, turns: usize) -> u32 {
        self.turn_limit().unwrap_or(u32::MAX).saturating_sub(turns as u32)
    }

    /// The words that may be played after the first `turns` turns, in ascending order.
    pub(super) fn accepted(&self, turns: usize) -> impl Iterator<Item = Word> {
        let is_accepted = move |&word: &Word| {
            turns < self.unchecked_turns() || self.refusal(turns, word).is_none()
        };
        self.list.dictionary.words().filter(is_accepted)
    }

    /// Those of them that a hint may name, apart from those that are `left`.
    fn others(&self, turns: usize, left: &[Word]) -> Vec<Word> {
        let is_other =
            |word: &Word| self.list.may_suggest(*word) && left.binary_search(word).is_err();
        self.accepted(turns).filter(is_other).collect()
    }

    /// The best word after the first `turns` turns, which leave the words `left`.
    pub(super) fn best(&self, turns: usize, left: &[Word], strategy: Strategy) -> Word {
        let is_last = must_guess_a_secret(self.turns_left(turns));
        // With only two secrets, or on the last turn, each of the secrets is a best move.
        if left.len() <= 2 || (is_last && self.list.common.is_some()) {
            return self.list.by_rarity(left)[0];
        }
        let by_codes = self
            .list
            .codes()
            .and_then(|codes| self.choose(codes, &codes.candidates(left)?, turns, strategy));
        by_codes.unwrap_or_else(|| {
            let others = if is_last { Vec::new() } else { self.others(turns, left) };
            Rater::new(self.words(), left, strategy).rank(&others, 1)[0]
        })
    }

    fn next_hint(&self) -> Word {
        // A guesser finds the answers that are left by itself, but it does not know which are common.
        let (codes, turns) =
            (self.list.codes().filter(|_| self.list.common.is_none()), self.turns.len());
        let among_answers = codes.and_then(|it| self.choose(it, it.secrets(), turns, STRATEGY));
        among_answers.unwrap_or_else(|| self.best(turns, &self.words_left(), STRATEGY))
    }

    /// `None` if none of the secrets fits the first `turns` turns.
    fn choose(
        &self,
        codes: &Codes,
        secrets: &Candidates,
        turns: usize,
        strategy: Strategy,
    ) -> Option<Word> {
        let clue = |turn: &Turn| MarkedClue {
            guess: code_of(self.words().row(turn.word)),
            marks: turn.marks,
        };
        let position = Position {
            rules: secrets.rules(),
            clues: self.turns[..turns].iter().map(clue).collect(),
            kind: None,
            mode: self.hard_mode,
            free_turns: self.unchecked_turns(),
            turn_limit: self.turn_limit(),
        };
        let named = self.list.common.as_ref().map_or(codes.guesses(), |common| &common.codes);
        let guesser = Guesser::new(strategy).with_marks().with_guesses(named);
        codes.index_of(guesser.hint(secrets, &position).ok()?)
    }
}
