//! Any bytes as a game, a board or a clue, in JSON and in postcard. Between them they hold every
//! other value.
#![no_main]

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use strikeball::{Board, Clue, Feedback, Game, MarkedClue, PlayError, Secret, Status};

/// Returns the value that either format accepts, after checking that both formats write it and read
/// it back unchanged.
fn accepted<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Vec<T> {
    let values = [serde_json::from_slice(bytes).ok(), postcard::from_bytes(bytes).ok()];
    let survives = |value: &T| {
        assert_eq!(
            &serde_json::from_value::<T>(serde_json::to_value(value).unwrap()).unwrap(),
            value
        );
        let mut buffer = vec![0; 128 + bytes.len()];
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
    for MarkedClue { marks, .. } in accepted(bytes) {
        assert!((1..=64).contains(&marks.length()));
    }
    for mut board in accepted::<Board>(bytes) {
        let secret = board.game().secret();
        assert!(board.clues().iter().all(|clue| clue.admits(secret)));
        assert_eq!(board.clues().len(), board.game().turns() as usize);
        if board.undo().is_some() {
            board.play(secret.reveal()).unwrap();
            assert_eq!(board.game().status(), Status::Won);
        }
    }
    for mut game in accepted::<Game>(bytes) {
        let (winner, before) = (game.secret().reveal(), game.status());
        assert_eq!(Secret::parse(game.rules(), &winner.to_string()), Ok(game.secret()));
        match game.play(winner) {
            Ok(_) => assert_eq!((before, game.status()), (Status::Playing, Status::Won)),
            Err(error) => assert!(error == PlayError::Over && before != Status::Playing),
        }
    }
});
