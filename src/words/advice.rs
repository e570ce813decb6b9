//! The words that are left, hints and reviews.
//!
//! A list that has [codes](super::Codes) gets its hints from a [`Guesser`]. Any other list takes
//! the general path here, which marks one pair of words at a time.

use alloc::vec::Vec;

use super::codes::Codes;
use super::dictionary::{Dictionary, Word};
use super::grid::{Grid, Turn, fits};
use crate::candidates::Candidates;
use crate::clue::MarkedClue;
use crate::hard_mode::HardMode;
use crate::secret::Secret;
use crate::solve::common::{Position, Strategy};
use crate::solve::hint::guesser::Guesser;
use crate::solve::hint::rating::{Figures, Rating};
use crate::solve::hint::review::Review;
use crate::solve::hint::spread;

const STRATEGY: Strategy = Strategy::Entropy;
/// The general path compares about this many pairs of letters for one hint.
const COMPARISONS_A_HINT: usize = 1 << 26;
/// Marking a shorter word takes about as long as marking one of this length.
const SHORT_LENGTH: usize = 5;

impl Grid {
    /// The answers that fit the rows, in the order of the list. If none does, it gives the other
    /// words that fit, because the real game may have more answers. It is never empty.
    #[must_use]
    pub fn left(&self) -> Vec<&str> {
        let left = self.left_after(self.turns.len());
        left.into_iter().map(|word| self.list.dictionary.spell(word)).collect()
    }

    /// The word that gives the most information about the words that are [`left`](Self::left),
    /// among those that the hard mode accepts. After a win, it is the winning word.
    ///
    /// If the list has [`codes`](super::WordList::codes), a [`Guesser`] chooses it. Otherwise the
    /// hint is exact if words left × words accepted × length² is at most 2<sup>26</sup>, where a
    /// length counts as at least 5. Above that it rates a sample, so its time stops growing.
    #[must_use]
    pub fn hint(&self) -> &str {
        let turns = self.turns.len();
        let quick = self.list.codes().and_then(|it| self.best_by_codes(turns, it, it.secrets()));
        let best = quick.unwrap_or_else(|| self.best(turns, &self.left_after(turns)));
        self.list.dictionary.spell(best)
    }

    /// A review of each row, like [`Guesser::review`].
    #[must_use]
    pub fn review(&self) -> Vec<Review<&str>> {
        let dictionary = &self.list.dictionary;
        let mut left = self.left_after(0);
        let review = |(index, (&turn, row)): (usize, (&Turn, _))| {
            let [played, hint] = [turn.word, self.best(index, &left)].map(|word| Rating {
                guess: dictionary.spell(word),
                figures: rate(dictionary, &left, word, &mut Vec::new()),
            });
            let played = Rating { guess: row, ..played };
            let before = left.len();
            left.retain(|&word| fits(dictionary, word, &[turn]));
            if left.is_empty() {
                left = self.left_after(index + 1);
            }
            let (best, has_won) = (played.or_better(hint, STRATEGY), turn.marks.is_win());
            Review { played, best, before, after: left.len(), has_won }
        };
        self.turns.iter().zip(self.rows().map(|row| row.word)).enumerate().map(review).collect()
    }

    fn left_after(&self, turns: usize) -> Vec<Word> {
        let dictionary = &self.list.dictionary;
        let fits = |&word: &Word| fits(dictionary, word, &self.turns[..turns]);
        let answers: Vec<_> = dictionary.answers.iter().copied().filter(fits).collect();
        if answers.is_empty() { dictionary.words().filter(fits).collect() } else { answers }
    }

    /// The best word after the first `turns` turns, which leave the words `left`.
    fn best(&self, turns: usize, left: &[Word]) -> Word {
        let by_codes = self.list.codes().and_then(|codes| {
            let rules = codes.secrets().rules();
            let secrets =
                left.iter().flat_map(|&it| Secret::from_guess(rules, codes.guesses()[it]));
            self.best_by_codes(turns, codes, &Candidates::from_secrets(rules, secrets).ok()?)
        });
        by_codes.unwrap_or_else(|| {
            let dictionary = &self.list.dictionary;
            let is_accepted =
                |&word: &Word| turns < self.free_turns || self.refusal(turns, word).is_none();
            best_of(dictionary, left, || dictionary.words().filter(is_accepted).collect())
        })
    }

    /// `None` if none of the secrets fits the first `turns` turns.
    fn best_by_codes(&self, turns: usize, codes: &Codes, secrets: &Candidates) -> Option<Word> {
        let clue =
            |&Turn { word, marks, .. }: &Turn| MarkedClue { guess: codes.guesses()[word], marks };
        let clues = self.turns[..turns].iter().map(clue).collect();
        let mode = if turns < self.free_turns { HardMode::Off } else { self.hard_mode };
        let guesser = Guesser::new(STRATEGY).with_marks().with_guesses(codes.guesses());
        codes.index_of(
            guesser
                .hint_at(
                    secrets,
                    &Position {
                        rules: secrets.rules(),
                        clues,
                        mode,
                        free_turns: 0,
                        turn_limit: self.turn_limit(),
                    },
                )
                .ok()?,
        )
    }
}

/// The best word for the secrets `left`. `accepted` gives all that may be played, including those.
fn best_of(dictionary: &Dictionary, left: &[Word], accepted: impl Fn() -> Vec<Word>) -> Word {
    // With only two secrets, guessing either one is the best move.
    if left.len() <= 2 {
        return left[0];
    }
    let sample = |words: &[Word], count: usize| -> Vec<Word> {
        spread(count as u64, words.len() as u64, None).map(|index| words[index as usize]).collect()
    };
    let pairs = COMPARISONS_A_HINT / dictionary.length.max(SHORT_LENGTH).pow(2);
    let mut others = accepted();
    let is_exact = left.len().saturating_mul(others.len()) <= pairs;
    let secrets = sample(left, if is_exact { left.len() } else { pairs.isqrt() / 2 });
    let guesses = pairs / secrets.len();
    others.retain(|word| left.binary_search(word).is_err());
    let own = sample(left, guesses.saturating_sub(others.len()).max(guesses / 2));
    let others = sample(&others, guesses - own.len());

    // The secrets come first, so they win a tie.
    let (mut best, mut marks) = (None::<Rating<Word>>, Vec::new());
    for word in own.into_iter().chain(others) {
        let rating = Rating { guess: word, figures: rate(dictionary, &secrets, word, &mut marks) };
        best = Some(best.map_or(rating, |best| best.or_better(rating, STRATEGY)));
        if rating.largest_part() == 1 {
            break;
        }
    }
    best.map_or(left[0], Rating::guess)
}

/// How a word splits some secrets. `marks` is only a buffer.
fn rate(dictionary: &Dictionary, secrets: &[Word], guess: Word, marks: &mut Vec<u128>) -> Figures {
    let number = |&secret| {
        let marks = dictionary.marks(secret, guess);
        u128::from(marks.strikes) << u64::BITS | u128::from(marks.balls)
    };
    marks.clear();
    marks.extend(secrets.iter().map(number));
    marks.sort_unstable();
    let sizes: Vec<_> = marks.chunk_by(u128::eq).map(|part| part.len() as u32).collect();
    Figures::of_parts(&sizes, secrets.contains(&guess))
}
