//! The save file: a `Board` as JSON. It holds the secret, so it is for the player's own disk.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use serde::Deserialize;
use strikeball::{Board, Game, Guess, Rules};

use crate::common::{Error, replace};
use crate::{PEGS, RULES, TURNS, read_secret};

/// Far more than any save needs.
const SIZE_LIMIT: u64 = 1 << 16;

/// Returns `None` if the file does not exist.
pub fn load(path: &Path) -> Result<Option<Board>, Error> {
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        file => file.map_err(Error::from).and_then(read).map(Some).map_err(|error| {
            format!("cannot resume {}, which is left as it is: {error}", path.display()).into()
        }),
    }
}

fn read(file: File) -> Result<Board, Error> {
    let mut text = String::new();
    file.take(SIZE_LIMIT).read_to_string(&mut text)?;
    let text = text.trim_start_matches('\u{feff}');
    let json: serde_json::Value = text.parse()?;
    if json["version"] == 1 && json["game"].is_object() {
        return migrate(&serde_json::from_str(text)?);
    }
    let board: Board = serde_json::from_str(text)?;
    if board.game().rules() != RULES || board.game().turn_limit() != Some(TURNS) {
        return Err("it is from another game".into());
    }
    Ok(board)
}

/// What the release 12f620d saved. Its symbols were the pegs' initials.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FirstSave {
    #[serde(rename = "version")]
    _version: u32,
    game: Game,
    guesses: Vec<Guess>,
}

fn migrate(FirstSave { game, guesses, .. }: &FirstSave) -> Result<Board, Error> {
    if game.rules() != "4 of RGBYOP, repeats anywhere".parse::<Rules>()? {
        return Err("it is from another game".into());
    }
    let mut board =
        Board::new(read_secret(&game.secret().reveal().to_string())?).with_turn_limit(TURNS);
    let mut replay = Game::new(game.secret()).with_turn_limit(TURNS);
    for &guess in guesses {
        replay.play(guess)?;
        board.play(PEGS.parse(RULES, &guess.to_string())?)?;
    }
    if replay == *game { Ok(board) } else { Err("its guesses do not fit its game".into()) }
}

pub fn store(board: &Board, path: &Path) -> Result<(), Error> {
    let json = serde_json::to_string_pretty(board)? + "\n";
    replace::write(path, json.as_bytes())
        .map_err(|error| format!("cannot save to {}: {error}", path.display()).into())
}
