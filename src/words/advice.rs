//! Advice and reviews for a grid.

use alloc::vec::Vec;
use core::convert::Infallible;

use super::arena::WordArena;
use super::codes::Encoding;
use super::dictionary::Word;
use super::grid::{Grid, fits};
use super::ranking::STRATEGY;
use super::ties::{MOST_LEFT, Ties};
use crate::hard_mode::HardMode;
use crate::memory::Memory;
use crate::solve::advice::review::{Review, review};
use crate::solve::advice::{Adviser, DEFAULT_EFFORT, Reach, advice};
use crate::solve::answer::Shown;
use crate::solve::common::{Meter, Strategy};
use crate::solve::hint::rating::{Figures, Rating};
use crate::solve::outcome::{OutOfWork, Question, Valued};
use crate::solve::plan::CodeGame;

impl Grid {
    /// The best word for the next turn, with its [`Outlook`](crate::solve::Outlook). This is the call
    /// for a hint button. It works for any list, and as [`Guesser::advise`](crate::solve::Guesser::advise)
    /// does: the best word wins the most of the words that are [`left`](Self::left), in the fewest turns.
    ///
    /// Of equally good words it names one that can be the secret, then the most
    /// [common](super::WordList::with_common), and then an answer. That holds on the last turn, and wherever
    /// the advice is proven and at most 50 words are left.
    ///
    /// ```
    /// use strikeball::{HardMode, words::{Grid, WordList}};
    ///
    /// let list = WordList::new(["batch", "latch", "match", "patch"], ["blimp"])?;
    /// let grid = Grid::new(&list).with_hard_mode(HardMode::KeepMarks).with_turn_limit(3);
    /// let (word, outlook) = (grid.advise().guess(), grid.advise().outlook().unwrap());
    /// assert_eq!((word, outlook.wins(), outlook.total_turns()), ("blimp", 4, 8));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn advise(&self) -> Rating<&str> {
        let now = OnGrid::new(self, self.turns.len());
        advice(&now).rating.map(|word| self.words().spell(word))
    }

    /// A review of each row, like [`Guesser::review`](crate::solve::Guesser::review).
    ///
    /// Each row is rated against the words that [`left`](Self::left) gave at that time, so a later row
    /// never changes an earlier verdict. On a turn where the answers run out, `after` may be above `before`.
    #[must_use]
    pub fn review(&self) -> Vec<Review<&str>> {
        let dictionary = &self.list.dictionary;
        let start = OnGrid::new(self, 0);
        let turns = self.turns.iter().map(|turn| (turn.word, turn.marks));
        let Ok(reviews) = review(start, turns, |now| {
            now.learn();
            Ok::<_, Infallible>(())
        });
        let spelled = |(turn, row): (Review<Word>, _)| {
            turn.map(|word| if word == turn.played.guess { row } else { dictionary.spell(word) })
        };
        reviews.into_iter().zip(self.rows().map(|row| row.word)).map(spelled).collect()
    }
}

struct OnGrid<'a> {
    grid: &'a Grid,
    /// How many of its turns were played.
    turns: usize,
    /// In ascending order.
    left: Vec<Word>,
}

impl<'a> OnGrid<'a> {
    fn new(grid: &'a Grid, turns: usize) -> Self {
        Self { grid, turns, left: grid.left_after(turns) }
    }

    /// The hard mode that the player had for this turn.
    fn hard_mode(&self) -> HardMode {
        if self.turns < self.grid.unchecked_turns() { HardMode::Off } else { self.grid.hard_mode }
    }

    /// Asks the search, with codes if the `accepted` words fit in them. Its plans may play the `guesses`.
    fn consult(
        &self,
        question: Question<'_, Word>,
        accepted: &[Word],
        guesses: &[Word],
        meter: &mut Meter<'_>,
    ) -> Result<Valued<Word>, OutOfWork> {
        let (words, left) = (self.grid.words(), &self.left);
        let (hard_mode, turns_left) = (self.hard_mode(), self.turns_left());
        // The codes are made anew, so keys and refused words that have other letters make no difference.
        let Some(encoding) = Encoding::of(words, accepted) else {
            return WordArena::new(words, guesses, hard_mode)
                .consult(left, turns_left, question, meter);
        };
        let encode = |words: &[Word]| words.iter().map(|&word| encoding.code(word)).collect();
        let game = CodeGame {
            rules: encoding.rules,
            shown: Shown::Marks,
            turns: turns_left,
            secrets: encode(left),
            listed: Some(encode(guesses)),
            hard_mode,
            interchangeable: 0,
        };
        let word = |code| accepted[accepted.partition_point(|&other| encoding.code(other) < code)];
        question.translate(|word| encoding.code(word), word, |it| game.consult(it, meter))
    }

    fn learn(&mut self) {
        let turn = self.grid.turns[self.turns];
        self.left.retain(|&word| fits(self.grid.words(), word, &[turn]));
        self.turns += 1;
        if self.left.is_empty() {
            self.left = self.grid.left_after(self.turns);
        }
    }
}

impl Adviser for OnGrid<'_> {
    type Guess = Word;

    fn secrets(&self) -> usize {
        self.left.len()
    }

    fn secrets_as_guesses(&self) -> Vec<Word> {
        self.grid.list.by_rarity(&self.left)
    }

    fn turns_left(&self) -> u32 {
        self.grid.turns_left(self.turns)
    }

    fn effort(&self) -> u64 {
        self.grid.effort.unwrap_or(DEFAULT_EFFORT)
    }

    fn hint(&self, strategy: Option<Strategy>) -> Word {
        self.grid.best(self.turns, &self.left, strategy.unwrap_or(STRATEGY))
    }

    fn figures(&self, guess: Word) -> Figures {
        let marks = |&secret: &Word| self.grid.words().marks(secret, guess).bits();
        let mut given: Vec<_> = self.left.iter().map(marks).collect();
        given.sort_unstable();
        let sizes: Vec<_> = given.chunk_by(u128::eq).map(|part| part.len() as u32).collect();
        Figures::of_parts(&sizes, self.left.binary_search(&guess).is_ok())
    }

    fn search(
        &self,
        question: Question<'_, Word>,
        reach: Reach,
        meter: &mut Meter<'_>,
    ) -> Result<Valued<Word>, OutOfWork> {
        let Self { grid, turns, ref left } = *self;
        let words = grid.words();
        meter.handle(words.dictionary.words().len())?;
        let (hard_mode, turns_left) = (self.hard_mode(), self.turns_left());
        let mut accepted: Vec<_> = grid.accepted(turns).collect();
        let named: Vec<_> =
            accepted.iter().copied().filter(|&it| grid.list.may_suggest(it)).collect();
        let guesses = reach.pick(named.len() as u64, |index| named[index as usize]);
        let ties = Ties {
            grid,
            left,
            accepted: (hard_mode != HardMode::Off).then_some(&named),
            turns_left,
        };
        let tie_break = |best, cost, is_as_good: &mut dyn FnMut(Word) -> bool| {
            ties.rivals(best, cost).find(|&word| is_as_good(word)).unwrap_or(best)
        };
        let question = match question {
            Question::BestGuess { hint, .. }
                if reach == Reach::AllGuesses && left.len() <= MOST_LEFT =>
            {
                Question::BestGuess { hint, tie_break: Some(&tie_break) }
            }
            Question::ValueOf { guess, .. } if words.unlisted(guess).is_some() => {
                accepted.push(guess);
                question
            }
            _ => question,
        };
        self.consult(question, &accepted, &guesses, meter)
    }

    fn memory(&self) -> &Memory {
        &self.grid.list.memory
    }

    fn write_key(&self, key: &mut Vec<u64>) {
        key.extend([self.effort(), self.hard_mode() as u64, self.turns_left().into()]);
        for turn in &self.grid.turns[..self.turns] {
            let marks = turn.marks.bits();
            self.write_guess(turn.word, key);
            key.extend([marks as u64, (marks >> u64::BITS) as u64]);
        }
    }

    fn write_guess(&self, guess: Word, key: &mut Vec<u64>) {
        key.push(guess as u64);
        // Each grid has its own unlisted words.
        let letters = self.grid.words().unlisted(guess).into_iter().flat_map(|it| &it.letters);
        key.extend(letters.map(|&letter| u64::from(letter)));
    }
}
