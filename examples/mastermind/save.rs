//! The save file. It holds the answer, so it is for the player's own disk, not for sending to them.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use strikeball::{Game, Guess, Secret};

use crate::common::Error;
use crate::peg::RULES;

pub const TURNS: u32 = 10;
const VERSION: u32 = 1;
/// Far more than any save needs.
const SIZE_LIMIT: u64 = 1 << 16;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u32,
    pub game: Game,
    /// A `Game` keeps no history, so the board is saved beside it.
    pub guesses: Vec<Guess>,
}

impl Save {
    pub fn new(secret: Secret) -> Self {
        Self { version: VERSION, game: Game::new(secret).with_turn_limit(TURNS), guesses: vec![] }
    }

    /// `None` if there is no such file.
    pub fn load(path: &Path) -> Result<Option<Self>, Error> {
        match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            file => file.map_err(Error::from).and_then(Self::read).map(Some).map_err(|error| {
                format!("cannot resume {}, which is left as it is: {error}", path.display()).into()
            }),
        }
    }

    fn read(file: File) -> Result<Self, Error> {
        let mut text = String::new();
        file.take(SIZE_LIMIT).read_to_string(&mut text)?;
        let save: Self = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
        if save.version != VERSION || save.game.rules() != RULES {
            return Err("it is from another game, or a later version of this one".into());
        }
        let mut replay = Self::new(save.game.secret()).game;
        if save.guesses.iter().any(|&guess| replay.play(guess).is_err()) || replay != save.game {
            return Err("its guesses do not fit its game".into());
        }
        Ok(save)
    }

    /// Writes a file beside the save and renames it, so that a crash leaves the old save or the
    /// new.
    pub fn store(&self, path: &Path) -> Result<(), Error> {
        let write = || -> Result<(), Error> {
            let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
            writeln!(file, "{}", serde_json::to_string_pretty(self)?)?;
            file.as_file().sync_all()?;
            file.persist(path)?;
            Ok(())
        };
        write().map_err(|error| format!("cannot save to {}: {error}", path.display()).into())
    }
}
