//! Any bytes as a game or a clue, in JSON and in postcard. Between them they hold every other
//! value.
#![no_main]

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use strikeball::{Clue, Feedback, Game, PlayError, Secret, Status};

/// What either format accepts, after checking that it survives both.
fn accepted<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Vec<T> {
    let values = [serde_json::from_slice(bytes).ok(), postcard::from_bytes(bytes).ok()];
    let survives = |value: &T| {
        assert_eq!(
            &serde_json::from_value::<T>(serde_json::to_value(value).unwrap()).unwrap(),
            value
        );
        let mut buffer = [0; 128];
        assert_eq!(
            &postcard::from_bytes::<T>(postcard::to_slice(value, &mut buffer).unwrap()).unwrap(),
            value
        );
    };
    values.into_iter().flatten().inspect(survives).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for Clue { guess, feedback } in accepted(bytes) {
        assert!((1..=10).contains(&guess.length()));
        assert_eq!(Feedback::new(feedback.strikes(), feedback.balls()), Some(feedback));
    }
    for mut game in accepted::<Game>(bytes) {
        let (answer, before) = (game.secret().reveal(), game.status());
        assert_eq!(Secret::parse(game.rules(), &answer.to_string()), Ok(game.secret()));
        match game.play(answer) {
            Ok(_) => assert_eq!((before, game.status()), (Status::Playing, Status::Won)),
            Err(error) => assert!(error == PlayError::Over && before != Status::Playing),
        }
    }
});
