//! What the second release, 4de42e6, added to the public API: every path, signature, `const`,
//! field, variant and trait. It only has to compile.
//!
//! Never edit this file. What a later release adds gets a file of its own.
#![allow(dead_code, clippy::type_complexity, reason = "the signatures are the test")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::task::Poll;

use strikeball::solve::Deduction;
use strikeball::{
    Alphabet, AlphabetError, Clue, CodeError, Counting, Excerpt, Explained, Feedback,
    FeedbackError, Game, Guess, Guesses, HardMode, HardModeError, LeadingZero, Mark, MarkedClue,
    Marks, MarksError, MarksIter, Notation, Palette, PaletteError, ParseRulesError, PegError, Pegs,
    PlayError, Repeats, Rules, RulesError, Secret, Secrets, Tally, UnknownName, Worded, Wording,
    mark,
};

fn shared<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn value<T: Copy + Eq + Hash + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn error<T: Copy + Eq + Hash + Error + Send + Sync + Unpin + UnwindSafe + 'static>() {}
fn shown<T: Display>() {}
fn text<T: Display + FromStr<Err = E>, E>() {}
fn yields<I: FusedIterator<Item = T>, T>() {}
fn sized<I: ExactSizeIterator>() {}
fn reversible<I: DoubleEndedIterator>() {}
fn stored<T: serde::Serialize + serde::de::DeserializeOwned>() {}

fn traits() {
    value::<(Mark, Marks, MarkedClue, HardMode, Excerpt)>();
    value::<(Palette<'_>, Pegs<'_>, Explained<'_>, Wording<'_>, Worded<'_>)>();
    shared::<(MarksIter, Deduction<'_>)>();
    error::<MarksError>();
    error::<PaletteError>();
    error::<PegError>();
    error::<HardModeError>();
    error::<ParseRulesError>();
    error::<UnknownName>();
    shown::<Excerpt>();
    shown::<Pegs<'_>>();
    shown::<Explained<'_>>();
    shown::<Worded<'_>>();
    text::<Marks, MarksError>();
    text::<Alphabet, AlphabetError>();
    text::<Rules, ParseRulesError>();
    text::<Repeats, UnknownName>();
    text::<LeadingZero, UnknownName>();
    text::<Counting, UnknownName>();
    text::<Notation, UnknownName>();
    yields::<MarksIter, Mark>();
    yields::<Deduction<'_>, Secret>();
    sized::<MarksIter>();
    reversible::<MarksIter>();
    reversible::<Guesses>();
    reversible::<Secrets>();
    stored::<(Marks, MarkedClue, HardMode)>();
    let _: HardMode = HardMode::default();
}

/// Each call is in a `const fn`, and each argument and result has its exact type.
const fn constant_play(rules: Rules, guess: Guess, feedback: Feedback, marks: Marks, game: &Game) {
    let _: Result<Secret, CodeError> = Secret::from_guess(rules, guess);
    let _: (bool, Option<u32>) = (Rules::allows(rules, feedback), Game::turn_limit(game));
    let _: [usize; 2] = [Marks::MAX_LENGTH, Marks::length(marks)];
    let _: (Tally, bool) = (Marks::tally(marks), Marks::is_win(marks));
    let _: MarkedClue = MarkedClue { guess, marks };
    let _: &'static [Notation] = Notation::ALL;
}

const fn constant_words<'a>(names: &'a [&'a [&'a str]], guess: Guess, feedback: Feedback) {
    let palette: Palette<'a> = Palette::new(names);
    let _: Result<Palette<'a>, PaletteError> = Palette::try_new(names);
    let _: Alphabet = Palette::alphabet(palette);
    let _: Pegs<'a> = Palette::render(palette, guess);
    let _: Explained<'a> = Palette::explain(palette, PlayError::Over);

    let _: Wording<'a> = Wording::repeated(names[0], names[1]);
    let wording: Wording<'a> = Wording::with_out(Wording::counted(names[0], names[1]), names[2]);
    let _: Worded<'a> = Wording::render(wording, feedback);
}

fn functions<'a>(text: &'a str) {
    #[derive(PartialEq)]
    struct OnlyEqual;

    let _: fn(Secret, Guess) -> Marks = mark;
    let _: fn(MarkedClue, Secret) -> bool = MarkedClue::admits;
    let _: Result<Marks, MarksError> = Marks::of(text.chars(), ['a']);
    let _: Result<Marks, MarksError> = Marks::of(&[OnlyEqual], &[OnlyEqual]);
    let _: [fn(Marks) -> MarksIter; 2] = [Marks::iter, IntoIterator::into_iter];
    let _: fn(&Excerpt) -> &str = Excerpt::as_str;
    let _: fn(Palette<'a>, u8) -> Option<&'a str> = Palette::name;
    let _: fn(Palette<'a>, Rules, &str) -> Result<Guess, PegError> = Palette::parse;
    let _: fn(Wording<'a>, &str) -> Result<Feedback, FeedbackError> = Wording::parse;
    let _: fn(Rules, &'a [Clue]) -> Deduction<'a> = Deduction::new;
    let _: fn(Deduction<'a>, u64) -> Deduction<'a> = Deduction::with_seed;
    let _: fn(&mut Deduction<'a>, u64) -> Poll<Option<Secret>> = Deduction::advance;
}

/// A program may cast these to numbers, so a new variant comes last.
const _: () = {
    assert!(Counting::StrikesOnly as u8 == 2);
    assert!(Notation::BlackWhite as u8 == 6 && Notation::HitBlow as u8 == 7);
    assert!(Mark::Strike as u8 == 0 && Mark::Ball as u8 == 1 && Mark::Miss as u8 == 2);
    assert!(HardMode::Off as u8 == 0 && HardMode::Consistent as u8 == 1);
    assert!(HardMode::KeepMarks as u8 == 2);
};

fn exhaustive(mark: Mark, MarkedClue { guess, marks }: MarkedClue) -> (Guess, Marks) {
    match mark {
        Mark::Strike | Mark::Ball | Mark::Miss => (guess, marks),
    }
}

fn appended_errors(alphabet: AlphabetError, code: CodeError, feedback: FeedbackError) {
    let _: fn(HardModeError) -> PlayError = PlayError::HardMode;
    let _: usize = match alphabet {
        AlphabetError::BadRange { position, .. } => position,
        AlphabetError::TooLong { limit, .. } => limit,
        _ => return,
    };
    let CodeError::NotInAlphabet { alphabet, .. } = code else { return };
    let FeedbackError::Ambiguous { position, .. } = feedback else { return };
    let _: (Alphabet, usize) = (alphabet, position);
}

fn play_errors(marks: MarksError, hard_mode: HardModeError) {
    let _: (MarksError, fn(CodeError) -> HardModeError) =
        (MarksError::Empty, HardModeError::NotASecret);
    let _: ([usize; 2], char) = match marks {
        MarksError::TooMany { limit, .. } | MarksError::TooLong { limit, .. } => ([limit; 2], ' '),
        MarksError::WrongLength { expected, found, .. } => ([expected, found], ' '),
        MarksError::NotAMark { position, found, .. } => ([position; 2], found),
        _ => return,
    };
    let _: (u32, [Feedback; 2], usize, u8) = match hard_mode {
        HardModeError::Inconsistent { turn, feedback, instead, .. } => {
            (turn, [feedback, instead], 0, 0)
        }
        HardModeError::StrikeMoved { turn, position: number, symbol, .. }
        | HardModeError::SymbolMissing { turn, needed: number, symbol, .. } => {
            (turn, [Feedback::OUT; 2], number, symbol)
        }
        _ => return,
    };
}

fn palette_errors(palette: PaletteError, peg: PegError) {
    let _: (usize, [u8; 2]) = match palette {
        PaletteError::WrongSize { found, .. } => (found, [0; 2]),
        PaletteError::EmptyName { symbol, .. } => (0, [symbol; 2]),
        PaletteError::SharedName { symbol, earlier, .. } => (0, [symbol, earlier]),
        _ => return,
    };
    let _: ([usize; 2], Option<Excerpt>) = match peg {
        PegError::TooLong { limit, .. } => ([limit; 2], None),
        PegError::Unknown { index, position, found, .. } => ([index, position], Some(found)),
        PegError::NotInAlphabet { index, name, .. } | PegError::Repeated { index, name, .. } => {
            ([index; 2], Some(name))
        }
        PegError::WrongLength { expected, found, .. } => ([expected, found], None),
        PegError::LeadingZero { name, .. } => ([0; 2], Some(name)),
        _ => return,
    };
}

fn text_errors(rules: ParseRulesError, UnknownName { found, expected, .. }: UnknownName) {
    let _: (Excerpt, &'static [&'static str]) = (found, expected);
    let _: [fn(UnknownName) -> ParseRulesError; 2] =
        [ParseRulesError::UnknownGame, ParseRulesError::UnknownOption];
    let _: fn(AlphabetError) -> ParseRulesError = ParseRulesError::Alphabet;
    let _: fn(RulesError) -> ParseRulesError = ParseRulesError::Unplayable;
    let _: (usize, &'static str, Option<UnknownName>) = match rules {
        ParseRulesError::TooLong { limit, .. } => (limit, "", None),
        ParseRulesError::BadValue { option, name, .. } => (0, option, Some(name)),
        ParseRulesError::GivenTwice { option, .. } => (0, option, None),
        _ => return,
    };
}

#[cfg(feature = "alloc")]
mod with_alloc {
    use strikeball::solve::{Guesser, Planner, Strategy, SuggestError};
    use strikeball::{Board, Candidates, Contradiction, ListError, MarkedClues, Remaining};

    use super::{Clue, Game, Guess, HardMode, Hash, MarkedClue, PlayError, Rules, Secret};
    use super::{UnknownName, error, reversible, shared, sized, stored, text, value, yields};

    fn traits() {
        fn keyed<T: Eq + Hash>() {}
        value::<Guesser<'_>>();
        shared::<(Board, MarkedClues<'_>)>();
        keyed::<Board>();
        error::<ListError>();
        error::<SuggestError>();
        text::<Strategy, UnknownName>();
        yields::<MarkedClues<'_>, MarkedClue>();
        sized::<MarkedClues<'_>>();
        reversible::<MarkedClues<'_>>();
        reversible::<Remaining<'_>>();
        stored::<(Board, Strategy)>();
    }

    const fn constant_guesser(guesses: &[Guess], number: u64) -> Guesser<'_> {
        let strategies: &'static [Strategy] = Strategy::ALL;
        let listed = Guesser::new(strategies[0]).with_guesses(guesses).only_candidates();
        listed.with_marks().with_seed(number).with_effort(number)
    }

    fn functions<'a>(secrets: &'a [Secret]) {
        let _: fn(Secret) -> Board = Board::new;
        let _: fn(Board, u32) -> Board = Board::with_turn_limit;
        let _: fn(Board, HardMode) -> Board = Board::with_hard_mode;
        let _: fn(&mut Board, Guess) -> Result<Clue, PlayError> = Board::play;
        let _: fn(&mut Board, &str) -> Result<Clue, PlayError> = Board::play_str;
        let _: fn(&mut Board) -> Option<Clue> = Board::undo;
        let _: fn(&Board) -> &[Clue] = Board::clues;
        let _: fn(&Board) -> MarkedClues<'_> = Board::marked_clues;
        let _: fn(&Board) -> &Game = Board::game;
        let _: fn(&Board) -> HardMode = Board::hard_mode;

        let _: fn(Rules, Vec<Secret>) -> Result<Candidates, ListError> = Candidates::from_secrets;
        let _ = Candidates::from_secrets(Rules::PNZ, secrets.iter().copied());
        let _: fn(&Candidates, Secret) -> bool = Candidates::contains;
        let _: fn(&Candidates, usize, u8) -> usize = Candidates::count_at;
        let _: fn(&mut Candidates, MarkedClue) -> Result<(), Contradiction> =
            Candidates::narrow_marked;

        let _: fn(Planner<'a>) -> Planner<'a> = Planner::only_candidates;
        let _: fn(Guesser<'a>, &Candidates) -> Guess = Guesser::suggest;
        let _: fn(Guesser<'a>, Rules, &[Clue]) -> Result<Guess, SuggestError> =
            Guesser::suggest_from_clues;
    }

    fn fields(error: ListError) {
        let _ = (ListError::Empty, SuggestError::Contradiction, SuggestError::OutOfEffort);
        let _: (u64, usize) = match error {
            ListError::TooMany { limit, .. } => (limit, 0),
            ListError::OtherRules { index, .. } => (0, index),
            _ => return,
        };
    }
}
