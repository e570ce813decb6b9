//! The letters, codes, daily words and saves of word lists, as earlier releases made them.

use serde::Deserialize;
use strikeball::words::{SavedGame, Spelling, WordGame, WordList};

/// A list, and what a release made of it. Texts in one field are separated by spaces.
#[derive(Deserialize)]
struct ListSample {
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

impl ListSample {
    /// The changelog's step for a list that had special letters: its letters are the keys, and each
    /// other name of a special letter gets a rule.
    fn spelling(&self) -> Spelling {
        if self.special.is_empty() {
            return Spelling::default();
        }
        let mut spelling = Spelling::keyboard(self.letters.split(' '));
        for names in &self.special {
            spelling = names[1..].iter().fold(spelling, |it, name| it.with_rule(name, &names[0]));
        }
        spelling
    }
}

fn spaced(texts: impl Iterator<Item: ToString>) -> String {
    texts.map(|text| text.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_list_keeps_its_letters_codes_daily_words_and_saves_in_every_release() {
    for line in include_str!("../data/word-lists-v1.jsonl").lines() {
        let sample: ListSample = serde_json::from_str(line).unwrap();
        let (answers, guesses) = (sample.answers.split(' '), sample.guesses.split(' '));
        let list = WordList::with_spelling(answers, guesses, &sample.spelling()).unwrap();
        assert_eq!(spaced(list.letters()), sample.letters);
        assert_eq!(spaced(list.answers()), sample.sorted);
        assert_eq!(spaced(list.codes().unwrap().guesses().iter()), sample.codes);
        assert_eq!(spaced((0..5).map(|day| list.deal(42, day))), sample.days);
        let game = WordGame::resume(&list, &sample.save).unwrap();
        assert_eq!(spaced(game.grid().rows().map(|row| row.marks)), sample.marks);
        assert_eq!(game.save(), sample.save);
    }
}

/// A list with a spelling, and what a release made of it. Texts in one field are separated by spaces.
#[derive(Deserialize)]
struct SpellingSample {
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

#[test]
fn a_spelling_keeps_its_letters_daily_words_and_saves_in_every_release() {
    let samples =
        [include_str!("../data/spellings-v1.jsonl"), include_str!("../data/spellings-v2.jsonl")];
    for line in samples.into_iter().flat_map(str::lines) {
        let sample: SpellingSample = serde_json::from_str(line).unwrap();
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
