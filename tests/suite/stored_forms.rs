//! Serialized values and rules as text, as earlier releases wrote them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strikeball::error::{AlphabetError, ParseRulesError};
use strikeball::{Alphabet, Clue, Counting, Feedback, Game, Guess, HardMode, LeadingZero};
use strikeball::{MarkedClue, Marks, Notation, Repeats, Rules, Secret, Status};

/// One value in two formats. For an enum, the value is a list of all its variants.
#[derive(Deserialize)]
struct Form {
    r#type: String,
    json: String,
    postcard: Vec<u8>,
}

/// Reads each format, and checks that the value is written as the sample has it in the other one.
fn assert_opens<T: Serialize + DeserializeOwned>(Form { json, postcard, .. }: &Form) {
    let from_json: T = serde_json::from_str(json).unwrap();
    assert_eq!(postcard::to_slice(&from_json, &mut [0; 128]).unwrap(), postcard, "{json}");
    assert_eq!(
        &serde_json::to_string(&postcard::from_bytes::<T>(postcard).unwrap()).unwrap(),
        json
    );
}

#[test]
fn each_serialized_type_opens_in_every_release() {
    for line in include_str!("../data/serde-forms-v1.jsonl").lines() {
        let form: Form = serde_json::from_str(line).unwrap();
        let assert_opens = match form.r#type.as_str() {
            "Alphabet" => assert_opens::<Alphabet>,
            "Guess" => assert_opens::<Guess>,
            "Feedback" => assert_opens::<Feedback>,
            "Clue" => assert_opens::<Clue>,
            "Rules" => assert_opens::<Rules>,
            "Secret" => assert_opens::<Secret>,
            "Game" => assert_opens::<Game>,
            "Marks" => assert_opens::<Marks>,
            "MarkedClue" => assert_opens::<MarkedClue>,
            "Repeats" => assert_opens::<Vec<Repeats>>,
            "LeadingZero" => assert_opens::<Vec<LeadingZero>>,
            "Counting" => assert_opens::<Vec<Counting>>,
            "Status" => assert_opens::<Vec<Status>>,
            "Notation" => assert_opens::<Vec<Notation>>,
            "HardMode" => assert_opens::<Vec<HardMode>>,
            "Strategy" => assert_opens::<Vec<strikeball::solve::Strategy>>,
            "Board" => assert_opens::<strikeball::Board>,
            "SavedGame" => assert_opens::<strikeball::words::SavedGame>,
            other => panic!("no test opens a {other}"),
        };
        assert_opens(&form);
    }
}

/// The changelog's step for rules that 0.1 wrote as text.
fn upgrade(text: &str) -> Result<Rules, ParseRulesError> {
    match text.parse() {
        Err(ParseRulesError::Numbers { symbols: Some(symbols), .. }) => {
            let (length, rest) = text.split_once(" of ").unwrap();
            let options = rest.find(',').map_or("", |comma| &rest[comma..]);
            format!("{length} of {symbols}{options}").parse()
        }
        other => other,
    }
}

#[test]
fn rules_as_text_open_in_every_release() {
    #[derive(Deserialize)]
    struct Sample {
        text: String,
        rules: Rules,
    }
    for line in include_str!("../data/rules-as-text-v1.jsonl").lines() {
        let Sample { text, rules } = serde_json::from_str(line).unwrap();
        assert_eq!(upgrade(&text), Ok(rules), "{text}");
    }
}

#[test]
fn every_alphabet_of_digits_opens_as_text_in_every_release() {
    let sample = include_str!("../data/digit-alphabets-as-text-v1.txt");
    assert_eq!(sample.lines().count(), 1024 - 11);
    for (symbols, text) in sample.lines().map(|line| line.split_once(' ').unwrap()) {
        let rules = Rules::new(10, Alphabet::new(symbols), Repeats::Anywhere);
        assert_eq!(upgrade(&format!("10 of {text}, repeats anywhere")), Ok(rules), "{text}");
        let alphabet = text.parse().or_else(|error| match error {
            AlphabetError::Numbers { symbols: Some(symbols), .. } => Ok(symbols),
            other => Err(other),
        });
        assert_eq!(alphabet, Ok(rules.alphabet()), "{text}");
    }
}
