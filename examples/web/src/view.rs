//! What the page shows, as plain data. `page/types.js` describes the same types for the script.

use serde::Serialize;
use strikeball::{Guess, HardMode, Mark, Repeats, Secret, Status, mark, score};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::kind::Kind;
use crate::{Table, to_json};

#[derive(Serialize)]
pub struct Tile {
    name: String,
    mark: Option<&'static str>,
}

#[derive(Serialize)]
struct Key {
    tile: Tile,
    is_repeat: bool,
}

#[derive(Serialize)]
struct Row {
    tiles: Vec<Tile>,
    answer: String,
}

#[derive(Serialize)]
struct View {
    status: Status,
    is_hard: bool,
    length: usize,
    turn_limit: u32,
    secrets_left: usize,
    rows: Vec<Row>,
    /// As much of the typed text as can be read.
    typed: Vec<Tile>,
    is_all_read: bool,
    keys: Vec<Key>,
    secret: Vec<Tile>,
}

#[wasm_bindgen]
impl Table {
    /// The whole screen, while the player has typed this text.
    pub fn view(&self, text: &str) -> String {
        let (game, rules) = (self.board.game(), self.kind.rules());
        let all_read = self.kind.symbols_of(text);
        let typed = all_read.clone().unwrap_or_else(|| self.kind.readable_start(text));
        let key = |symbol| Key {
            tile: self.tile(symbol, self.board.best_mark(symbol)),
            is_repeat: rules.repeats() == Repeats::Never && typed.contains(&symbol),
        };
        to_json(&View {
            status: game.status(),
            is_hard: self.board.hard_mode() != HardMode::Off,
            length: rules.length(),
            turn_limit: self.kind.turn_limit(),
            secrets_left: self
                .guesser()
                .left(&self.secrets, &self.board)
                .map_or(0, |it| it.count()),
            rows: self.board.clues().iter().map(|it| self.row(game.secret(), it.guess)).collect(),
            typed: typed.iter().map(|&symbol| self.tile(symbol, None)).collect(),
            is_all_read: all_read.is_some(),
            keys: rules.alphabet().symbols().map(key).collect(),
            secret: self.tiles(game.secret().reveal()),
        })
    }

    /// The row that a guess would get from a secret, for an example in the rules.
    pub fn example(&self, secret: &str, guess: &str) -> Result<String, JsError> {
        let secret = self
            .kind
            .read(secret)
            .ok()
            .and_then(|it| Secret::from_guess(self.kind.rules(), it).ok());
        match (secret, self.kind.read(guess)) {
            (Some(secret), Ok(guess)) => Ok(to_json(&self.row(secret, guess))),
            _ => Err(JsError::new("the example breaks the rules")),
        }
    }

    /// The answers, with no guesses, so that they do not give the secret away.
    pub fn result(&self) -> String {
        let turns = self.board.clues().iter().zip(self.board.marked_clues());
        let lines = turns.map(|(clue, marked)| match self.kind {
            Kind::Primes => format!("{:#}", marked.marks),
            _ => self.kind.answer(clue.feedback, self.language),
        });
        lines.collect::<Vec<_>>().join("\n")
    }
}

impl Table {
    fn row(&self, secret: Secret, guess: Guess) -> Row {
        let tiles = guess.symbols().zip(mark(secret, guess));
        Row {
            tiles: tiles.map(|(symbol, mark)| self.tile(symbol, Some(mark))).collect(),
            answer: self.kind.answer(score(secret, guess), self.language),
        }
    }

    pub(crate) fn tiles(&self, code: Guess) -> Vec<Tile> {
        code.symbols().map(|symbol| self.tile(symbol, None)).collect()
    }

    /// Marks tell more than counts do, so only the game of primes shows them.
    fn tile(&self, symbol: u8, mark: Option<Mark>) -> Tile {
        let mark = mark.filter(|_| self.kind == Kind::Primes).map(mark_name);
        Tile { name: self.kind.name(symbol), mark }
    }
}

pub fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Strike => "strike",
        Mark::Ball => "ball",
        Mark::Miss => "miss",
    }
}
