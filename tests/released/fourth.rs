//! What the fourth release, 2e2d9a2, added to the public API: every path, signature, `const`,
//! field, variant and trait. It also pins the secrets that this release and the earlier ones give
//! for a seed, and how it reads a list of words.
//!
//! Never edit this file. What a later release adds gets a file of its own.
#![allow(dead_code, clippy::type_complexity, reason = "the signatures are the test")]

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use strikeball::{
    Alphabet, CodeError, Mark, Marks, Palette, ParseRulesError, PegError, Rules, Secret, Symbols,
    Wording, WordingError,
};

fn shared<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn value<T: Copy + Eq + Hash + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn error<T: Error + 'static>() {}

fn traits() {
    fn ordered<T: Ord>() {}
    ordered::<Marks>();
    value::<WordingError>();
    error::<WordingError>();
}

const fn constants<'a>(wording: Wording<'a>, words: &'a [&'a str]) {
    let _: Result<Wording<'a>, WordingError> = Wording::try_counted(words, words);
    let _: Result<Wording<'a>, WordingError> = Wording::try_repeated(words, words);
    let _: Result<Wording<'a>, WordingError> = Wording::try_with_out(wording, words);
}

fn functions<'a>(_: &'a [u8]) {
    let _: fn(&str) -> Result<Rules, ParseRulesError> = Rules::parse;
    let _: fn(Rules, &str) -> Result<Symbols, CodeError> = Rules::parse_prefix;
    let _: fn(Palette<'a>, Rules, &str) -> Result<Symbols, PegError> = Palette::parse_prefix;
}

fn errors(rules: ParseRulesError, wording: WordingError) {
    if let ParseRulesError::Numbers { first, last, alphabet, .. } = rules {
        let _: ([usize; 2], Option<Alphabet>) = ([first, last], alphabet);
    }
    let _: (Mark, usize) = match wording {
        WordingError::EmptyList { list, .. } => (list, 0),
        WordingError::BlankWord { list, index, .. } => (list, index),
        _ => return,
    };
}

#[test]
fn a_seed_gives_the_same_secret_in_every_release() {
    let games = [
        "pnz",
        "baseball",
        "bulls-and-cows",
        "mastermind",
        "4 of 0-9, leading zero never",
        "10 of 0-Z, repeats anywhere",
    ];
    for (seed, pinned) in [
        (0, "768 197 1097 6641 6097 L3UQPRW4ZI"),
        (1, "619 143 8032 4334 5032 RGIUS8PBKF"),
        (42, "169 576 4576 6226 4576 2V1A34IQVB"),
        (u64::MAX, "789 476 5376 2254 5376 L22R9ZWR7R"),
    ] {
        let draw = |rules: &str| Secret::from_seed(rules.parse().unwrap(), seed);
        assert_eq!(games.map(|rules| draw(rules).reveal().to_string()).join(" "), pinned);
    }
}

#[cfg(feature = "alloc")]
mod with_alloc {
    use strikeball::solve::{Answer, Guesser, Planner, Rating, Review, SolveError};
    use strikeball::{Board, Candidates, Contradiction, Guess, HardMode};

    use super::{Rules, Secret, value};

    fn functions<'a, A: Answer>(_: &'a [u8]) {
        value::<(Review, Review<&str>, Rating<&str>)>();
        let _: fn(&Candidates, u64, u64) -> Secret = Candidates::deal;
        let _: fn(Guesser<'a>, &Candidates, &Board) -> Result<Candidates, Contradiction> =
            Guesser::left;
        let _: fn(Guesser<'a>, &Candidates, &Board) -> Result<Guess, Contradiction> = Guesser::hint;
        let _: fn(Guesser<'a>, &Candidates, &Board) -> Result<Vec<Review<Guess>>, Contradiction> =
            Guesser::review;
        let _: fn(Planner<'a, A>, HardMode) -> Planner<'a, A> = Planner::with_hard_mode;
        #[cfg(feature = "std")]
        let _: fn(Planner<'a, A>, std::num::NonZeroUsize) -> Planner<'a, A> = Planner::with_threads;
        let _: SolveError = SolveError::HardModeNeedsMarks;
    }

    fn any_guess<G>(review: Review<G>) {
        let _: fn(Rating<G>) -> G = Rating::guess;
        let _: [fn(Rating<G>) -> usize; 2] = [Rating::parts, Rating::largest_part];
        let _: [fn(Rating<G>) -> f64; 2] = [Rating::expected_size, Rating::entropy];
        let _: fn(Rating<G>) -> bool = Rating::can_win;
        let _: fn(&Review<G>) -> bool = Review::is_best;
        let Review { played, best, before, after, has_won, .. } = review;
        let _: ([Rating<G>; 2], [usize; 2], bool) = ([played, best], [before, after], has_won);
    }

    #[test]
    fn a_seed_gives_the_same_candidates_in_every_release() {
        let all = Candidates::new(Rules::PNZ).unwrap();
        let days = [0, 1, 2, 719, 20_814, u64::MAX];
        let dealt = days.map(|day| all.deal(42, day).reveal().to_string());
        assert_eq!(dealt, ["169", "184", "864", "493", "570", "708"]);

        let rules: Rules = "5 of 0-9, repeats anywhere".parse().unwrap();
        let is_prime = |&n: &u64| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
        let primes = || (10_000..100_000).filter(is_prime).map(|n| Secret::nth(rules, n).unwrap());
        for list in [primes().collect::<Vec<_>>(), primes().rev().chain(primes().take(9)).collect()]
        {
            let drawn = Candidates::from_secrets(rules, list).unwrap().draw(42);
            assert_eq!(drawn.reveal().to_string(), "83071");
        }
    }
}

#[cfg(feature = "words")]
mod with_words {
    use serde::de::DeserializeOwned;
    use serde::{Deserialize, Serialize};
    use strikeball::solve::Review;
    use strikeball::words::{
        Codes, Grid, Row, SavedGame, WordError, WordGame, WordList, WordListError,
    };
    use strikeball::{Candidates, Excerpt, Guess, HardMode, Status, Tally};

    use super::{Hash, Mark, Marks, error, shared, value};

    fn traits() {
        fn cloned<T: Clone>() {}
        fn stored<T: Eq + Hash + Serialize + DeserializeOwned>() {}
        shared::<(WordList, Codes, Grid, WordGame, SavedGame)>();
        cloned::<(WordList, Grid, WordGame, SavedGame)>();
        stored::<SavedGame>();
        value::<(Row<'_>, WordError, WordListError)>();
        error::<WordError>();
        error::<WordListError>();
    }

    fn lists<I: IntoIterator<Item: AsRef<str>>, J: IntoIterator<Item: AsRef<str>>>(
        list: &WordList,
    ) {
        let _: fn(I, J) -> Result<WordList, WordListError> = WordList::new;
        let _: fn(I, J, &[&[&str]]) -> Result<WordList, WordListError> = WordList::with_letters;
        let _: fn(&WordList) -> usize = WordList::length;
        let _: (Option<&str>, Option<&str>) = (list.letters().next(), list.answers().next());
        let _: usize = list.answers().len();
        let _: for<'a> fn(&'a WordList, &str) -> Result<&'a str, WordError> = WordList::find;
        let _: for<'a> fn(&'a WordList, &str) -> Result<Vec<&'a str>, WordError> = WordList::tiles;
        let _: fn(&WordList, u64, u64) -> &str = WordList::deal;
        let _: fn(&WordList) -> Option<&Codes> = WordList::codes;

        let _: fn(&Codes) -> &Candidates = Codes::secrets;
        let _: fn(&Codes) -> &[Guess] = Codes::guesses;
        let _: fn(&Codes, &str) -> Result<Guess, WordError> = Codes::code;
        let _: fn(&Codes, Guess) -> Option<&str> = Codes::word;
    }

    fn grids(grid: &Grid) {
        let _: fn(&WordList) -> Grid = Grid::new;
        let _: fn(Grid, HardMode) -> Grid = Grid::with_hard_mode;
        let _: fn(&Grid, &str) -> Result<(), WordError> = Grid::check;
        let _: fn(&mut Grid, &str, Marks) -> Result<(), WordError> = Grid::push;
        let _: fn(&mut Grid) -> bool = Grid::undo;
        let _: fn(&Grid, &str) -> Option<Mark> = Grid::best_mark;
        let _: fn(&Grid) -> Vec<&str> = Grid::left;
        let _: fn(&Grid) -> &str = Grid::hint;
        let _: fn(&Grid) -> Vec<Review<&str>> = Grid::review;
        let _: usize = grid.rows().len();
        for Row { word, marks, .. } in grid.rows() {
            let _: (&str, Marks) = (word, marks);
        }
    }

    fn games() {
        let _: fn(&WordList, &str) -> Result<WordGame, WordError> = WordGame::new;
        let _: fn(WordGame, u32) -> WordGame = WordGame::with_turn_limit;
        let _: fn(WordGame, HardMode) -> WordGame = WordGame::with_hard_mode;
        let _: fn(&mut WordGame, &str) -> Result<Marks, WordError> = WordGame::play;
        let _: fn(&mut WordGame) -> bool = WordGame::undo;
        let _: fn(&WordGame) -> Status = WordGame::status;
        let _: fn(&WordGame) -> &str = WordGame::secret;
        let _: fn(&WordGame) -> &Grid = WordGame::grid;
        let _: fn(&WordGame) -> SavedGame = WordGame::save;
        let _: fn(&WordList, &SavedGame) -> Result<WordGame, WordError> = WordGame::resume;
    }

    fn is<T>(_: T) {}

    fn list_errors(error: WordListError) {
        match error {
            WordListError::WrongLength { index, is_answer, word, expected, found, .. } => {
                is::<([usize; 3], bool, Excerpt)>(([index, expected, found], is_answer, word));
            }
            WordListError::TooLong { index, is_answer, word, .. } => {
                is::<(usize, bool, Excerpt)>((index, is_answer, word));
            }
            WordListError::TooManyWords { limit, .. }
            | WordListError::TooManyLetters { limit, .. } => is::<usize>(limit),
            WordListError::BlankName { index, .. } => is::<usize>(index),
            WordListError::SharedName { index, name, .. } => is::<(usize, Excerpt)>((index, name)),
            _ => is(WordListError::NoAnswers),
        }
    }

    fn word_errors(error: WordError) {
        match error {
            WordError::TooLong { limit, .. } => is::<usize>(limit),
            WordError::WrongLength { expected, found, .. }
            | WordError::WrongMarkCount { expected, found, .. } => {
                is::<[usize; 2]>([expected, found]);
            }
            WordError::NotALetter { position, found, .. } => {
                is::<(usize, Excerpt)>((position, found));
            }
            WordError::NotInList { word, .. } | WordError::NotAnAnswer { word, .. } => {
                is::<Excerpt>(word);
            }
            WordError::Inconsistent { turn, tally, instead, .. } => {
                is::<(u32, [Tally; 2])>((turn, [tally, instead]));
            }
            WordError::StrikeMoved { turn, position: number, letter, .. }
            | WordError::LetterMissing { turn, letter, needed: number, .. } => {
                is::<(u32, usize, Excerpt)>((turn, number, letter));
            }
            WordError::InconsistentMarks { turn, position, letter, mark, instead, .. } => {
                is::<(u32, usize, Excerpt, [Mark; 2])>((turn, position, letter, [mark, instead]));
            }
            _ => is([WordError::Over, WordError::NoWordFits]),
        }
    }

    /// A list, and what this release made of it. Texts in one field are separated by spaces.
    #[derive(Deserialize)]
    struct Sample {
        answers: String,
        guesses: String,
        special: Vec<Vec<String>>,
        letters: String,
        sorted: String,
        codes: String,
        days: String,
        save: SavedGame,
        marks: String,
    }

    fn spaced(texts: impl Iterator<Item: ToString>) -> String {
        texts.map(|text| text.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_list_keeps_its_letters_codes_daily_words_and_saves_in_every_release() {
        for line in include_str!("../data/word-lists-v1.jsonl").lines() {
            let sample: Sample = serde_json::from_str(line).unwrap();
            let special: Vec<Vec<&str>> =
                sample.special.iter().map(|it| it.iter().map(String::as_str).collect()).collect();
            let special: Vec<_> = special.iter().map(Vec::as_slice).collect();
            let (answers, guesses) = (sample.answers.split(' '), sample.guesses.split(' '));
            let list = WordList::with_letters(answers, guesses, &special).unwrap();
            assert_eq!(spaced(list.letters()), sample.letters);
            assert_eq!(spaced(list.answers()), sample.sorted);
            assert_eq!(spaced(list.codes().unwrap().guesses().iter()), sample.codes);
            assert_eq!(spaced((0..5).map(|day| list.deal(42, day))), sample.days);
            let game = WordGame::resume(&list, &sample.save).unwrap();
            assert_eq!(spaced(game.grid().rows().map(|row| row.marks)), sample.marks);
            assert_eq!(game.save(), sample.save);
        }
    }
}
