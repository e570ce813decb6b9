//! What the fifth release, 61e4d82, added to the public API: every path, signature, field, variant
//! and trait. It also pins the letters that a `Spelling` gives.
//!
//! Never edit this file. What a later release adds gets a file of its own.
#![allow(dead_code, clippy::type_complexity, reason = "the signatures are the test")]

#[cfg(feature = "alloc")]
mod with_alloc {
    use strikeball::solve::{Answer, Guesser, Planner, SolveError};
    use strikeball::{Board, Candidates, Contradiction, Guess};

    fn functions<'a, A: Answer>(_: &'a [u8]) {
        let _: fn(Guesser<'a>, &Candidates, &Board) -> Result<Guess, Contradiction> =
            Guesser::planned_hint;
        let _: fn(Planner<'a, A>, &'a Board) -> Planner<'a, A> = Planner::with_board;
        let _: [SolveError; 2] = [SolveError::Contradiction, SolveError::RefusedOpening];
    }
}

#[cfg(feature = "words")]
mod with_words {
    use std::fmt::Debug;
    use std::panic::{RefUnwindSafe, UnwindSafe};

    use serde::Deserialize;
    use strikeball::solve::Rating;
    use strikeball::words::{
        Grid, SavedGame, Spelling, WordError, WordGame, WordList, WordListError,
    };
    use strikeball::{Excerpt, HardMode};

    fn traits() {
        fn shared<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
        shared::<Spelling>();
    }

    fn spellings<I: IntoIterator<Item: AsRef<str>>, J: IntoIterator<Item: AsRef<str>>>() {
        let _: fn(I) -> Spelling = Spelling::keyboard;
        let _: fn() -> Spelling = Spelling::clusters;
        let _: fn(Spelling, &str, &str) -> Spelling = Spelling::with_rule;
        let _: fn(I, J, &Spelling) -> Result<WordList, WordListError> = WordList::with_spelling;
        let _: for<'a> fn(&'a WordList, &str) -> Result<Vec<&'a str>, WordError> =
            WordList::written_tiles;
    }

    fn grids() {
        let _: fn(Grid, u32) -> Grid = Grid::with_turn_limit;
        let _: fn(&Grid) -> Option<u32> = Grid::turn_limit;
        let _: fn(&Grid) -> HardMode = Grid::hard_mode;
        let _: fn(&Grid) -> &WordList = Grid::list;
        let _: fn(&Grid) -> &str = Grid::planned_hint;
        let _: fn(&Grid, usize) -> Vec<Rating<&str>> = Grid::best_guesses;
    }

    fn is<T>(_: T) {}

    fn errors(error: WordListError) {
        match error {
            WordListError::NotALetter { index, is_answer, word, found, .. } => {
                is::<(usize, bool, [Excerpt; 2])>((index, is_answer, [word, found]));
            }
            WordListError::BlankRule { index, .. } => is::<usize>(index),
            WordListError::RuleClash { index, written: text, .. }
            | WordListError::RuleGivesNoLetter { index, found: text, .. } => {
                is::<(usize, Excerpt)>((index, text));
            }
            _ => is(WordError::SaveDoesNotFit),
        }
    }

    /// A list, and what this release made of it. Texts in one field are separated by spaces.
    #[derive(Deserialize)]
    struct Sample {
        /// `None` for `Spelling::clusters`.
        keys: Option<String>,
        rules: Vec<[String; 2]>,
        answers: String,
        guesses: String,
        letters: String,
        sorted: String,
        /// The letters of each answer, with slashes between them.
        tiles: String,
        days: String,
        save: SavedGame,
        marks: String,
    }

    fn spaced(texts: impl Iterator<Item: ToString>) -> String {
        texts.map(|text| text.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_spelling_keeps_its_letters_daily_words_and_saves_in_every_release() {
        for line in include_str!("../data/spellings-v1.jsonl").lines() {
            let sample: Sample = serde_json::from_str(line).unwrap();
            let keyboard = |keys: String| Spelling::keyboard(keys.split(' '));
            let mut spelling = sample.keys.map_or_else(Spelling::clusters, keyboard);
            for [written, played] in &sample.rules {
                spelling = spelling.with_rule(written, played);
            }
            let (answers, guesses) = (sample.answers.split(' '), sample.guesses.split(' '));
            let list = WordList::with_spelling(answers, guesses, &spelling).unwrap();
            assert_eq!(spaced(list.letters()), sample.letters);
            assert_eq!(spaced(list.answers()), sample.sorted);
            let tiles = list.answers().map(|word| list.tiles(word).unwrap().join("/"));
            assert_eq!(spaced(tiles), sample.tiles);
            assert_eq!(spaced((0..5).map(|day| list.deal(42, day))), sample.days);
            let game = WordGame::resume(&list, &sample.save).unwrap();
            assert_eq!(spaced(game.grid().rows().map(|row| row.marks)), sample.marks);
            assert_eq!(game.save(), sample.save);
        }
    }
}
