//! What the page shows, as plain data. `page/types.js` describes the same types for the script.

use serde::Serialize;
use strikeball::{Guess, HardMode, Mark, Repeats, Rules, Secret, Status, Symbols, mark, score};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::kind::{Kind, PEG_NAMES};
use crate::{Table, to_json};

/// No guess needs more characters than this, so the row shows nothing of the text after them.
const LONGEST_TEXT: usize = 64;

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
        // The row shows a repeat too, although playing it may be refused.
        let lenient = Rules::new(rules.length(), rules.alphabet(), Repeats::Anywhere);
        let starts = (0..=text.len()).filter_map(|end| text.get(..end)).take(LONGEST_TEXT);
        let read = starts.filter_map(|start| self.read_start(lenient, start).ok());
        let typed = self.with_name_finished(lenient, text).or_else(|| read.last());
        let typed: Vec<_> = typed.into_iter().flatten().collect();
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
            is_all_read: self.read_start(lenient, text).is_ok(),
            keys: rules.alphabet().symbols().map(key).collect(),
            secret: self.tiles(game.secret().reveal()),
        })
    }

    /// The row that a guess would get from a secret, for an example in the rules.
    pub fn example(&self, secret: &str, guess: &str) -> Result<String, JsError> {
        let secret =
            self.read(secret).ok().and_then(|it| Secret::from_guess(self.kind.rules(), it).ok());
        match (secret, self.read(guess)) {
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
    /// If the text ends in the middle of a colour's name, its pegs with that colour too.
    fn with_name_finished(&self, rules: Rules, text: &str) -> Option<Symbols> {
        // A comma can follow only a whole name.
        let read = |end: &str| self.read_start(rules, &[text, end, ","].concat()).ok();
        if self.kind != Kind::Mastermind || text.len() > LONGEST_TEXT || read("").is_some() {
            return None;
        }
        let names = PEG_NAMES.iter().copied().flatten();
        names.flat_map(|name| (1..name.len()).filter_map(|start| name.get(start..))).find_map(read)
    }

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
