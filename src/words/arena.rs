//! Words as an [`Arena`], for a position whose words do not fit in codes.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::ptr;

use super::dictionary::Word;
use super::ranking::word_sweep;
use super::unlisted::GridWords;
use crate::bulk::{Spread, WordParts, WordSweep};
use crate::hard_mode::HardMode;
use crate::marks::Marks;
use crate::refusal::Demand;
use crate::rules::Counting;
use crate::solve::common::{Meter, Split};
use crate::solve::outcome::{
    Arena, Bound, Cost, OutOfWork, Prospect, Prospects, Question, Root, Size, Valued,
};

// These are in the unit of an effort. They were fitted so that an effort takes about as long for a list with
// a large alphabet as it does for codes.

/// Reading one letter outside the vector kernels.
const WORK_OF_A_LETTER: usize = 24;
/// Keeping the rating of one guess, and reading it in a survey.
const WORK_OF_A_RATING: usize = 2 * WORK_OF_A_LETTER;
/// Copying one word to a part, or comparing it once while the best guesses are selected.
const WORK_OF_A_MOVE: usize = 4 * WORK_OF_A_LETTER;
/// Sorting the selected guesses moves each about this many times.
const MOVES_OF_A_SORT: usize = 8;
/// Preparing a split takes as long as marking this many words.
const WORDS_OF_A_SPLIT: usize = 4;
/// The kernels rate the guesses in groups of this size.
const GUESSES_OF_A_GROUP: usize = 64;
/// Marking a letter reads half of the other word, and takes as long as reading this many more letters.
const LETTERS_OF_A_MARK: usize = 2;

#[derive(Clone, PartialEq)]
pub(super) struct WordSet {
    /// In ascending order.
    secrets: Vec<Word>,
    /// The guesses that led here, if the hard mode depends on them.
    played: Vec<Word>,
}

/// A guess, and how it splits a set.
#[derive(Clone, Copy)]
struct Rated {
    word: u32,
    spread: Spread,
}

impl Rated {
    fn cost(self, secrets: usize, turns: u32) -> Cost {
        Cost::of_guess(secrets, self.spread.parts.into(), self.spread.can_win, turns)
    }
}

pub(super) struct WordArena<'a> {
    all: GridWords<'a>,
    hard_mode: HardMode,
    /// What the first set may play besides its secrets, in ascending order.
    guesses: &'a [Word],
    /// Those guesses, laid out when they are first needed.
    laid_out: Option<WordParts>,
    /// The set that was rated last, and the ratings of its guesses.
    last: Option<(WordSet, Vec<Rated>)>,
}

impl<'a> WordArena<'a> {
    pub fn new(all: GridWords<'a>, guesses: &'a [Word], hard_mode: HardMode) -> Self {
        let hard_mode = if guesses.is_empty() { HardMode::Off } else { hard_mode };
        Self { all, hard_mode, guesses, laid_out: None, last: None }
    }

    pub fn consult(
        self,
        secrets: &[Word],
        turns: u32,
        question: Question<'_, Word>,
        meter: &mut Meter<'_>,
    ) -> Result<Valued<Word>, OutOfWork> {
        let (count, length) = (secrets.len(), self.all.dictionary.length);
        let size = Size {
            secrets: count,
            guesses: self.guesses.len() as u64,
            kinds: 3_usize.pow(length.min(10) as u32),
            turns,
            work_of_a_guess: self.work_of_a_guess(count),
        };
        let estimates = size.estimates(size.sweep(), u64::MAX);
        meter.expect(estimates.least(&question))?;
        let set = WordSet { secrets: secrets.into(), played: Vec::new() };
        question.ask(self, &Root { set: &set, turns, branching: count as u16, estimates }, meter)
    }

    fn work_of_a_guess(&self, secrets: usize) -> u64 {
        if secrets <= WordParts::MOST_SECRETS {
            WordParts::work_of_a_guess(self.all.dictionary.length, secrets)
        } else {
            WordSweep::work_of_a_guess(self.all.dictionary.length, secrets)
        }
    }

    /// Counts the work of marking this many pairs of words, one pair at a time.
    fn count_marking(&self, pairs: usize, meter: &mut Meter<'_>) -> Result<(), OutOfWork> {
        let length = self.all.dictionary.length;
        Ok(meter.sweep(pairs, WORK_OF_A_LETTER * length * (length + 2 * LETTERS_OF_A_MARK) / 2)?)
    }

    /// The listed words that a set may play, in ascending order.
    fn accepted(&self, set: &WordSet, meter: &mut Meter<'_>) -> Result<Cow<'a, [Word]>, OutOfWork> {
        let all = self.all;
        let mut words = Cow::Borrowed(self.guesses);
        for &guess in set.played.iter().rev() {
            let marks = all.marks(set.secrets[0], guess);
            // A word that fits the marks also keeps them, and that is quicker to check.
            if self.hard_mode.needs_marks() {
                let demands: Vec<_> =
                    Demand::all(all.row(guess), marks, Counting::Multiset).collect();
                meter.sweep(words.len(), WORK_OF_A_LETTER * all.dictionary.length)?;
                words.to_mut().retain(|&word| demands.iter().all(|it| it.is_met_by(all.row(word))));
            }
            if self.hard_mode != HardMode::KeepMarks {
                self.count_marking(words.len(), meter)?;
                let fits = |given: Marks| match self.hard_mode {
                    HardMode::Consistent => given.tally() == marks.tally(),
                    _ => given == marks,
                };
                words.to_mut().retain(|&word| fits(all.marks(word, guess)));
            }
        }
        Ok(words)
    }

    /// Rates some words against some secrets.
    fn rate(
        &mut self,
        words: &[Word],
        secrets: &[Word],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Rated>, OutOfWork> {
        let (all, length) = (self.all, self.all.dictionary.length);
        let row = |&word: &Word| all.row(word);
        if words.is_empty() {
            return Ok(Vec::new());
        }
        meter.spend(
            words.len().next_multiple_of(GUESSES_OF_A_GROUP) as u64
                * self.work_of_a_guess(secrets.len()),
        )?;
        let spreads = if secrets.len() > WordParts::MOST_SECRETS {
            let mut sweep = word_sweep(all, secrets);
            let spread =
                |word| Spread::of(sweep.split(row(word)), secrets.binary_search(word).is_ok());
            words.iter().map(spread).collect()
        } else {
            let secrets: Vec<_> = secrets.iter().map(row).collect();
            let letters = words.iter().map(|word| row(word).iter().copied());
            let lay_out = || WordParts::new(letters, length, Counting::Multiset);
            if ptr::eq(words, self.guesses) {
                self.laid_out.get_or_insert_with(lay_out).spreads(&secrets)
            } else {
                meter.spend(words.len() as u64 * WordParts::work_to_lay_out(length))?;
                lay_out().spreads(&secrets)
            }
        };
        meter.sweep(words.len(), WORK_OF_A_RATING)?;
        Ok(words
            .iter()
            .zip(spreads)
            .map(|(&word, spread)| Rated { word: word as u32, spread })
            .collect())
    }

    /// Rates every word that a set may play.
    fn rate_all(&mut self, set: &WordSet, meter: &mut Meter<'_>) -> Result<&[Rated], OutOfWork> {
        let last = match self.last.take() {
            Some(last) if last.0 == *set => last,
            _ => {
                let mut rated = self.rate(&self.accepted(set, meter)?, &set.secrets, meter)?;
                let is_unlisted = |word: &Word| self.guesses.binary_search(word).is_err();
                let unlisted: Vec<_> = set.secrets.iter().copied().filter(is_unlisted).collect();
                rated.extend(self.rate(&unlisted, &set.secrets, meter)?);
                (set.clone(), rated)
            }
        };
        Ok(&self.last.insert(last).1)
    }
}

impl Arena for WordArena<'_> {
    type Set = WordSet;
    type Guess = Word;

    fn size(set: &WordSet) -> usize {
        set.secrets.len()
    }

    fn key(WordSet { secrets, played }: &WordSet, turns: u32) -> Vec<u64> {
        // No game needs more turns than there are secrets, so all higher limits share a key. The sum is
        // first, so that two keys are quick to put in order.
        let sum = secrets.iter().map(|&word| word as u64).sum();
        let head = [sum, secrets.len() as u64, turns.min(secrets.len() as u32).into()];
        head.into_iter().chain(secrets.iter().chain(played).map(|&word| word as u64)).collect()
    }

    fn split(
        &mut self,
        set: &WordSet,
        guess: Word,
        meter: &mut Meter<'_>,
    ) -> Result<Split<u16>, OutOfWork> {
        self.count_marking(set.secrets.len() + WORDS_OF_A_SPLIT, meter)?;
        let others = set.secrets.iter().zip(0..).filter(|&(&secret, _)| secret != guess);
        let mut marked: Vec<_> =
            others.map(|(&secret, index)| (self.all.marks(secret, guess).bits(), index)).collect();
        marked.sort_unstable();
        let sizes = marked.chunk_by(|a, b| a.0 == b.0).map(|part| part.len() as u32);
        Ok(Split::new(marked.iter().map(|&(_, index)| index).collect(), sizes))
    }

    fn part(
        &mut self,
        set: &WordSet,
        guess: Word,
        indices: &[u16],
        meter: &mut Meter<'_>,
    ) -> Result<WordSet, OutOfWork> {
        meter.sweep(indices.len(), WORK_OF_A_MOVE)?;
        let secrets = indices.iter().map(|&index| set.secrets[usize::from(index)]).collect();
        let added = (self.hard_mode != HardMode::Off).then_some(guess);
        Ok(WordSet { secrets, played: set.played.iter().copied().chain(added).collect() })
    }

    fn survey(
        &mut self,
        set: &WordSet,
        branching: u16,
        turns: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Bound<Word>, OutOfWork> {
        /// Up to this size, one of a set's own secrets is often the best guess.
        const FEW: usize = 32;
        let size = set.secrets.len();
        if size <= FEW {
            let own = bound_of(&self.rate(&set.secrets, &set.secrets, meter)?, size, turns);
            if own.guess.is_some() && own.cost.needs_a_secret_to_beat(size) {
                return Ok(Bound { branching, ..own });
            }
        }
        Ok(bound_of(self.rate_all(set, meter)?, size, turns))
    }

    fn shortlist(
        &mut self,
        set: &WordSet,
        _: u16,
        limit: Cost,
        count: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Prospects<Word>, OutOfWork> {
        let (size, all) = (set.secrets.len(), self.rate_all(set, meter)?);
        // A part of `m` secrets takes about `2m - 1` turns, and one more for each of its pairs that
        // the next guess leaves together. That is about one pair in as many as a guess has parts.
        let most_parts = all.iter().map(|it| it.spread.parts).fold(1, u16::max);
        let mut hopeful = Vec::new();
        for &rated in all.iter().filter(|it| it.spread.can_win || it.spread.parts > 1) {
            let floor = rated.cost(size, u32::MAX);
            if floor < limit {
                let estimate = u64::from(floor.turns()) * u64::from(most_parts)
                    + u64::from(rated.spread.pairs);
                hopeful.push((estimate, rated.word, floor));
            }
        }
        let count = count.min(hopeful.len());
        meter.sweep(hopeful.len() + MOVES_OF_A_SORT * count, WORK_OF_A_MOVE)?;
        if count < hopeful.len() {
            hopeful.select_nth_unstable(count);
        }
        let (first, rest) = hopeful.split_at_mut(count);
        first.sort_unstable();
        Ok(Prospects {
            prospects: first
                .iter()
                .map(|&(_, word, floor)| Prospect { guess: word as Word, floor })
                .collect(),
            floor_of_rest: rest.iter().map(|&(.., floor)| floor).fold(limit, Cost::min),
        })
    }
}

/// What the ratings of its guesses show about a set of this size.
fn bound_of(guesses: &[Rated], size: usize, turns: u32) -> Bound<Word> {
    let (mut least, mut reached, mut branching, mut least_largest) =
        (Cost::INFINITE, None, 0, u16::MAX);
    for &rated in guesses {
        let (cost, Spread { parts, largest_part, .. }) = (rated.cost(size, turns), rated.spread);
        if cost <= least {
            let is_real = turns == 2 || largest_part <= 2;
            reached = reached.filter(|_| cost == least).or(is_real.then_some(rated.word as Word));
            least = cost;
        }
        branching = branching.max(parts - u16::from(rated.spread.can_win));
        least_largest = least_largest.min(largest_part);
    }
    let chain = Cost::of_chain(size, size as u32 - u32::from(least_largest), turns);
    Bound { cost: least.max(chain), branching, guess: reached }
}
