use std::fmt::Debug;

use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use strikeball::{Alphabet, Clue, Counting, Feedback, Game, Guess, LeadingZero, Notation};
use strikeball::{HardMode, MarkedClue, Marks, Repeats, Rules, Secret, Status};

use crate::common::*;

fn assert_stored_as<T>(value: &T, json: &str, postcard: &[u8])
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(&serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(&serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(postcard).unwrap(), value);
    assert_eq!(serde_json::to_value(value).unwrap(), json.parse::<Value>().unwrap());
    assert_eq!(postcard::to_slice(value, &mut [0; 128]).unwrap(), postcard);
}

pub fn assert_survives_both_formats<T>(value: &T)
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
    assert_eq!(
        &postcard::from_bytes::<T>(postcard::to_slice(value, &mut [0; 1024]).unwrap()).unwrap(),
        value
    );
}

fn sample_game() -> Game {
    let mut game = Game::new(secret(Rules::PNZ, "047")).with_turn_limit(300);
    game.play_str("123").unwrap();
    game
}

// Users have these on their disks: never edit a sample. A new form gets a new one.
#[test]
fn stored_samples_open_in_every_release() {
    use Notation::{Ab, Bagels, BullsCows, Korean, Pnz, StrikeBall};
    assert_stored_as(
        &sample_game(),
        r#"{"secret": {"rules": {"length": 3, "alphabet": "0123456789", "repeats": "in_guess",
            "leading_zero": "anywhere", "counting": "multiset"}, "code": "047"},
            "turns": 1, "turn_limit": 300, "status": "playing"}"#,
        b"\x03\x0a0123456789\x01\x02\x00\x03047\x01\x01\xac\x02\x00",
    );
    assert_stored_as(
        &Game::new(secret(Rules::new(2, Alphabet::new("zr0"), Repeats::Anywhere), "zz")),
        r#"{"secret": {"rules": {"length": 2, "alphabet": "0RZ", "repeats": "anywhere",
            "leading_zero": "anywhere", "counting": "multiset"}, "code": "ZZ"},
            "turns": 0, "turn_limit": null, "status": "playing"}"#,
        b"\x02\x030RZ\x02\x02\x00\x02ZZ\x00\x00\x00",
    );
    assert_stored_as(
        &Clue { guess: guess(Rules::PNZ, "074"), feedback: feedback(1, 2) },
        r#"{"guess": "074", "feedback": {"strikes": 1, "balls": 2}}"#,
        b"\x03074\x01\x02",
    );
    let places = r#"["never", "in_guess", "anywhere"]"#;
    assert_stored_as(&[Repeats::Never, Repeats::InGuess, Repeats::Anywhere], places, &[0, 1, 2]);
    assert_stored_as(
        &[LeadingZero::Never, LeadingZero::InGuess, LeadingZero::Anywhere],
        places,
        &[0, 1, 2],
    );
    assert_stored_as(
        &[Counting::Multiset, Counting::PerGuessSymbol],
        r#"["multiset", "per_guess_symbol"]"#,
        &[0, 1],
    );
    assert_stored_as(
        &[Status::Playing, Status::Won, Status::Lost],
        r#"["playing", "won", "lost"]"#,
        &[0, 1, 2],
    );
    assert_stored_as(
        &[Pnz, StrikeBall, Ab, Korean, BullsCows, Bagels],
        r#"["pnz", "strike_ball", "ab", "korean", "bulls_cows", "bagels"]"#,
        &[0, 1, 2, 3, 4, 5],
    );
}

// Never edit these either.
#[test]
fn stored_samples_of_marks_and_appended_variants_open_in_every_release() {
    assert_stored_as(
        &MarkedClue { guess: guess(Rules::PNZ, "074"), marks: "GY-".parse().unwrap() },
        r#"{"guess": "074", "marks": "GY-"}"#,
        b"\x03074\x03GY-",
    );
    assert_stored_as(&Counting::StrikesOnly, r#""strikes_only""#, &[2]);
    assert_stored_as(
        &[Notation::BlackWhite, Notation::HitBlow],
        r#"["black_white", "hit_blow"]"#,
        &[6, 7],
    );
    assert_stored_as(
        &[HardMode::Off, HardMode::Consistent, HardMode::KeepMarks],
        r#"["off", "consistent", "keep_marks"]"#,
        &[0, 1, 2],
    );
    #[cfg(feature = "solve")]
    {
        use strikeball::solve::Strategy::{Entropy, ExpectedSize, First, Minimax, MostParts};
        assert_stored_as(
            &[First, Minimax, MostParts, ExpectedSize, Entropy],
            r#"["first", "minimax", "most_parts", "expected_size", "entropy"]"#,
            &[0, 1, 2, 3, 4],
        );
    }
}

#[test]
fn no_message_names_a_private_type() {
    fn messages<T: DeserializeOwned + Debug>() -> String {
        let message = |text| serde_json::from_str::<T>(text).unwrap_err().to_string();
        ["\"baseball!\"", "7", "[]", "{}", "null"].map(message).concat()
    }
    assert_eq!(
        refusal::<Rules>(json!("baseball")),
        "invalid type: string \"baseball\", expected rules with a length, an alphabet and their options"
    );
    let structs = [
        messages::<Rules>,
        messages::<Secret>,
        messages::<Game>,
        messages::<Clue>,
        messages::<Feedback>,
        messages::<MarkedClue>,
    ];
    let others = [
        messages::<Counting>,
        messages::<Repeats>,
        messages::<Notation>,
        messages::<HardMode>,
        messages::<Marks>,
    ];
    for message in structs.iter().chain(&others).map(|messages| messages()) {
        assert!(!message.contains("Form"), "{message}");
    }
}

#[cfg(feature = "alloc")]
mod boards {
    use strikeball::Board;

    use super::*;

    // Never edit or replace it.
    const SAMPLE: &str = include_str!("../data/board-v1.json");

    #[test]
    fn the_stored_sample_of_a_board_opens_in_every_release() {
        let mut board = Board::new(secret(Rules::PNZ, "047")).with_turn_limit(3);
        board.play_str("123").and(board.play_str("104")).unwrap();
        board = board.with_hard_mode(HardMode::Consistent);
        board.play_str("045").unwrap();
        let bytes =
            b"\x01\x03\x0a0123456789\x01\x02\x00\x03047\x01\x03\x01\x02\x03\x03123\x03104\x03045";
        assert_stored_as(&board, SAMPLE, bytes);
    }

    #[test]
    fn a_board_that_could_not_have_come_about_is_refused() {
        for (edits, cause) in [
            (
                json!({"version": 2, "a_new_field": 1}),
                "the board is from a later version (2); this release reads version 1",
            ),
            (json!({"version": 0}), "no board has version 0"),
            (json!({"a_new_field": [1]}), "the board has an unknown field"),
            (json!({"free_turns": 4}), "free turns do not fit"),
            (json!({"hard_mode": "off"}), "free turns do not fit"),
            (
                json!({"free_turns": 1}),
                "turn 2 of the board cannot be played: that cannot be the secret",
            ),
            (json!({"turn_limit": 2}), "turn 3 of the board cannot be played: the game is over"),
            (
                json!({"guesses": ["047", "123"]}),
                "turn 2 of the board cannot be played: the game is over",
            ),
            (
                json!({"guesses": ["123", "12A"]}),
                "turn 2 of the board cannot be played: 'A' at place 3",
            ),
        ] {
            let mut board: Value = SAMPLE.parse().unwrap();
            board.as_object_mut().unwrap().extend(edits.as_object().unwrap().clone());
            let message = refusal::<Board>(board);
            assert!(message.contains(cause), "{edits}: {message}");
        }
        for field in ["version", "secret", "hard_mode", "free_turns", "guesses"] {
            let mut board: Value = SAMPLE.parse().unwrap();
            let value = board.as_object_mut().unwrap().remove(field).unwrap();
            assert_eq!(refusal::<Board>(board), format!("missing field `{field}`"));
            let twice = SAMPLE.replacen('{', &format!("{{\"{field}\": {value},"), 1);
            let message = serde_json::from_str::<Board>(&twice).unwrap_err().to_string();
            assert!(message.starts_with(&format!("duplicate field `{field}`")), "{message}");
        }
        assert_eq!(refusal::<Board>(json!(7)), "invalid type: integer `7`, expected a board");
    }

    // In quadratic time, this would take hours.
    #[test]
    fn a_very_long_board_in_hard_mode_is_read() {
        let mut board: Value = SAMPLE.parse().unwrap();
        board["guesses"] = json!(vec!["040"; 200_000]);
        board["free_turns"] = json!(100_000);
        board["hard_mode"] = json!("keep_marks");
        board["turn_limit"] = json!(null);
        assert_eq!(serde_json::from_value::<Board>(board).unwrap().game().turns(), 200_000);
    }
}

fn refusal<T: DeserializeOwned + Debug>(value: Value) -> String {
    serde_json::from_value::<T>(value).unwrap_err().to_string()
}

#[test]
fn a_game_that_could_not_have_come_about_is_refused() {
    for (edits, cause) in [
        (json!({"/secret/code": "044"}), "the secret breaks its rules: '4' at place 3 is a repeat"),
        (json!({"/secret/code": "0478"}), "needs 3 symbols"),
        (json!({"/secret/code": "04A"}), "not a symbol"),
        (json!({"/secret/code": 47}), "expected a code as a string"),
        (json!({"/secret/rules/leading_zero": "never"}), "cannot start with 0"),
        (json!({"/secret/rules/length": 0}), "1 to 10 symbols"),
        (json!({"/secret/rules/alphabet": "04"}), "only 2"),
        (json!({"/secret/rules/alphabet": "0477"}), "already in the alphabet"),
        (json!({"/secret/rules/alphabet": 10}), "expected an alphabet as a string"),
        (json!({"/secret/rules/repeats": "often"}), "unknown variant"),
        (json!({"/turns": 301}), "more turns than its limit"),
        (json!({"/turns": 301, "/status": "won"}), "more turns than its limit"),
        (json!({"/turns": 300}), "status does not fit"),
        (json!({"/status": "lost"}), "status does not fit"),
        (json!({"/status": "lost", "/turn_limit": null}), "status does not fit"),
        (json!({"/status": "won", "/turns": 0}), "status does not fit"),
    ] {
        let mut game = serde_json::to_value(sample_game()).unwrap();
        for (pointer, value) in edits.as_object().unwrap() {
            *game.pointer_mut(pointer).unwrap() = value.clone();
        }
        let message = refusal::<Game>(game);
        assert!(message.contains(cause), "{edits}: {message}");
    }
}

#[test]
fn bad_values_are_refused_with_their_cause() {
    assert_eq!(refusal::<Guess>(json!("")), "a code has 1 to 10 symbols, not 0");
    assert_eq!(refusal::<Guess>(json!("01234567890")), "a code has 1 to 10 symbols, not 11");
    assert_eq!(refusal::<Guess>(json!("0４7")), "'４' at place 2 is not one of 0-9 and A-Z");
    assert!(refusal::<Feedback>(json!({"strikes": 9, "balls": 9})).contains("more than 15"));
    assert!(
        refusal::<Feedback>(json!({"strikes": 1, "balls": 1, "cows": 1})).contains("unknown field")
    );
    assert!(refusal::<Secret>(json!({"code": "123"})).contains("missing field"));
}

#[test]
fn the_turn_count_stops_at_its_highest() {
    let mut game = serde_json::to_value(sample_game()).unwrap();
    (game["turns"], game["turn_limit"]) = (json!(u32::MAX), json!(null));
    let mut game: Game = serde_json::from_value(game).unwrap();
    game.play_str("047").unwrap();
    assert_eq!((game.turns(), game.status()), (u32::MAX, Status::Won));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_game_and_its_clues_survive_both_formats(
        rules in prop_oneof![any_rules(), rules_up_to(10)],
        pick: u64,
        moves in prop::collection::vec(any::<u64>(), 0..6),
        limit in prop::option::of(0..6_u32),
    ) {
        let mut game = Game::new(pick_secret(rules, pick));
        let clues: Vec<_> =
            moves.iter().filter_map(|&pick| game.play(pick_guess(rules, pick)).ok()).collect();
        assert_survives_both_formats(&(limit.into_iter().fold(game, Game::with_turn_limit), clues));
    }
}
