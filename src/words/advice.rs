//! Advice and reviews for a grid.

use alloc::vec::Vec;
use core::convert::Infallible;

use super::arena::WordArena;
use super::codes::Encoding;
use super::dictionary::Word;
use super::grid::{Grid, fits};
use super::ranking::STRATEGY;
use crate::code::Code;
use crate::hard_mode::HardMode;
use crate::solve::advice::review::{Review, review};
use crate::solve::advice::{DEFAULT_EFFORT, Reach, Situation, advise};
use crate::solve::answer::Shown;
use crate::solve::common::Meter;
use crate::solve::hint::rating::{Figures, Rating};
use crate::solve::outcome::{Findings, Question};
use crate::solve::plan::CodeGame;

impl Grid {
    /// The best word for the next turn, with its [`Outlook`](crate::solve::Outlook). This is the call
    /// for a hint button. It works for any list, and as [`Guesser::advise`](crate::solve::Guesser::advise)
    /// does: the best word wins the most of the words that are [`left`](Self::left), in the fewest turns.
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
        let advice =
            advise(&OnGrid { grid: self, turns: self.turns.len(), left: self.words_left() });
        advice.with_guess(self.list.dictionary.spell(advice.guess))
    }

    /// A review of each row, like [`Guesser::review`](crate::solve::Guesser::review). If no answer fits
    /// the rows, it rates the whole game against all the words.
    #[must_use]
    pub fn review(&self) -> Vec<Review<&str>> {
        let dictionary = &self.list.dictionary;
        let has_answer = dictionary.answers.iter().any(|&it| fits(dictionary, it, &self.turns));
        let left =
            if has_answer { dictionary.answers.clone() } else { dictionary.words().collect() };
        let turns = self.turns.iter().map(|turn| (turn.word, turn.marks));
        let Ok(mut reviews) =
            review(OnGrid { grid: self, turns: 0, left }, turns, STRATEGY, |now, _, _| {
                now.learn();
                Ok::<_, Infallible>(())
            });
        if !has_answer {
            self.excuse_the_advice(&mut reviews);
        }
        let spelled = |(turn, row): (Review<Word>, _)| {
            let best = if turn.is_best() { row } else { dictionary.spell(turn.best.guess) };
            let Review { before, after, has_won, .. } = turn;
            Review {
                played: turn.played.with_guess(row),
                best: turn.best.with_guess(best),
                before,
                after,
                has_won,
            }
        };
        reviews.into_iter().zip(self.rows().map(|row| row.word)).map(spelled).collect()
    }

    /// As long as some answer fitted the rows, the advice was for the answers. A review against all the
    /// words must not fault a player who followed it.
    fn excuse_the_advice(&self, reviews: &mut [Review<Word>]) {
        let mut then = OnGrid { grid: self, turns: 0, left: self.list.dictionary.answers.clone() };
        for turn in reviews {
            if !turn.is_best() && !then.left.is_empty() && advise(&then).guess == turn.played.guess
            {
                let outlook = turn.played.outlook.map(|it| it.with_proof(false));
                turn.best = Rating { outlook, ..turn.played };
            }
            then.learn();
        }
    }
}

struct OnGrid<'a> {
    grid: &'a Grid,
    /// How many of its turns were played.
    turns: usize,
    /// In ascending order.
    left: Vec<Word>,
}

impl OnGrid<'_> {
    fn learn(&mut self) {
        let turn = self.grid.turns[self.turns];
        self.left.retain(|&word| fits(&self.grid.list.dictionary, word, &[turn]));
        self.turns += 1;
    }
}

impl Situation for OnGrid<'_> {
    type Guess = Word;

    fn secrets(&self) -> usize {
        self.left.len()
    }

    fn secret(&self, index: usize) -> Word {
        self.left[index]
    }

    fn turns_left(&self) -> u32 {
        self.grid.turns_left(self.turns)
    }

    fn effort(&self) -> u64 {
        self.grid.effort.unwrap_or(DEFAULT_EFFORT)
    }

    fn hint(&self) -> Word {
        self.grid.best(self.turns, &self.left)
    }

    fn figures(&self, guess: Word) -> Figures {
        let marks = |&secret: &Word| self.grid.list.dictionary.marks(secret, guess).bits();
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
    ) -> Findings<Word> {
        let Self { grid, turns, ref left } = *self;
        let dictionary = &*grid.list.dictionary;
        if meter.handle(dictionary.words().len()).is_err() {
            return Findings::NONE;
        }
        let hard_mode = if turns < grid.unchecked_turns() { HardMode::Off } else { grid.hard_mode };
        let accepted: Vec<_> = grid.accepted(turns).collect();
        let guesses = (reach == Reach::AllGuesses).then_some(&accepted[..]);
        // The codes are made anew, so keys and refused words that have other letters make no difference.
        let Some(encoding) = Encoding::of(dictionary, &accepted) else {
            return WordArena::new(dictionary, guesses, hard_mode).consult(left, question, meter);
        };
        let encode = |words: &[Word]| words.iter().map(|&word| encoding.code(word)).collect();
        let codes: Vec<Code> = encode(&accepted);
        let position = CodeGame {
            rules: encoding.rules,
            shown: Shown::Marks,
            secrets: encode(left),
            listed: Some(guesses.map(|_| codes.clone()).unwrap_or_default()),
            hard_mode,
            interchangeable: 0,
        };
        let word = |code| accepted[codes.partition_point(|&other| other < code)];
        question.translate(|word| encoding.code(word), word, |it| position.consult(it, meter))
    }
}
