//! What the page shows, as plain data. `page/types.js` describes the same types for the script.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use strikeball::{Guess, HardMode, Mark, Repeats, Rules, Status};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::kind::Kind;
use crate::{Table, language};

#[derive(Serialize)]
struct Tile {
    letter: String,
    name: String,
    mark: Option<&'static str>,
}

#[derive(Serialize)]
struct Key {
    tile: Tile,
    can_follow: bool,
}

#[derive(Serialize)]
struct Row {
    tiles: Vec<Tile>,
    answer: String,
}

#[derive(Serialize)]
struct View {
    rules: &'static str,
    status: Status,
    is_hard: bool,
    length: usize,
    turn_limit: u32,
    secrets_left: usize,
    rows: Vec<Row>,
    typed: Vec<Tile>,
    keys: Vec<Key>,
    /// Empty until the game is over.
    secret: Vec<Tile>,
}

#[derive(Serialize)]
struct Rated {
    tiles: Vec<Tile>,
    bits: f64,
}

#[derive(Serialize)]
struct ReviewedTurn {
    before: usize,
    after: usize,
    own: Rated,
    best: Rated,
}

#[wasm_bindgen]
impl Table {
    /// The whole screen, while the player has typed this text.
    pub fn view(&self, text: &str) -> Result<JsValue, JsValue> {
        let game = self.board.game();
        let typed = self.typed_symbols(text);
        let key = |symbol| Key {
            tile: self.tile(symbol, self.board.best_mark(symbol)),
            can_follow: typed
                .as_ref()
                .is_some_and(|start| self.can_start(&[start, &[symbol][..]].concat())),
        };
        let is_over = game.status() != Status::Playing;
        to_script(&View {
            rules: language::rules(self.kind, self.language),
            status: game.status(),
            is_hard: self.board.hard_mode() != HardMode::Off,
            length: game.rules().length(),
            turn_limit: self.kind.turn_limit(),
            secrets_left: self.left_after(self.board.clues().len()).count(),
            rows: self.rows(),
            keys: game.rules().alphabet().symbols().map(key).collect(),
            typed: typed.iter().flatten().map(|&symbol| self.tile(symbol, None)).collect(),
            secret: if is_over { self.tiles(game.secret().reveal()) } else { Vec::new() },
        })
    }

    /// Each turn's guess beside the best one. This rates every guess, which can take a second, so
    /// the page calls it in a worker.
    pub fn review(&self) -> Result<JsValue, JsValue> {
        let guesser = self.guesser().with_effort(u64::MAX);
        let turns = self.board.clues().iter().enumerate().map(|(turn, clue)| {
            let left = self.left_after(turn);
            let [own, best] = [clue.guess, guesser.suggest(&left)].map(|guess| Rated {
                tiles: self.tiles(guess),
                bits: guesser.rate(&left, guess).entropy(),
            });
            ReviewedTurn {
                before: left.count(),
                after: self.left_after(turn + 1).count(),
                own,
                best,
            }
        });
        to_script(&turns.collect::<Vec<_>>())
    }

    /// The answers, with no guesses, so that they do not give the secret away.
    pub fn result(&self) -> String {
        let lines: Vec<_> = match self.kind {
            Kind::Primes => {
                self.board.marked_clues().map(|clue| format!("{:#}", clue.marks)).collect()
            }
            _ => self.rows().into_iter().map(|row| row.answer).collect(),
        };
        lines.join("\n")
    }
}

impl Table {
    /// The symbols of a guess that is not finished, or `None` if the text is not the start of one.
    fn typed_symbols(&self, text: &str) -> Option<Vec<u8>> {
        let rules = self.kind.rules();
        let read =
            |length| self.read(text, Rules::new(length, rules.alphabet(), Repeats::Anywhere)).ok();
        let start = (1..=rules.length()).find_map(read).map(|guess| guess.symbols().collect());
        start.or_else(|| text.trim().is_empty().then(Vec::new))
    }

    fn can_start(&self, symbols: &[u8]) -> bool {
        let is_listed = || {
            let next =
                self.list.partition_point(|prime| prime.symbols().lt(symbols.iter().copied()));
            self.list
                .get(next)
                .is_some_and(|prime| prime.symbols().zip(symbols).all(|(a, &b)| a == b))
        };
        self.kind.rules().check_prefix(symbols).is_ok()
            && (self.kind != Kind::Primes || is_listed())
    }

    fn rows(&self) -> Vec<Row> {
        let notation = self.kind.notation(self.language);
        let turns = self.board.clues().iter().zip(self.board.marked_clues());
        let rows = turns.map(|(clue, marked)| Row {
            tiles: clue
                .guess
                .symbols()
                .zip(marked.marks)
                .map(|(s, mark)| self.tile(s, Some(mark)))
                .collect(),
            answer: notation.map(|it| it.render(clue.feedback).to_string()).unwrap_or_default(),
        });
        rows.collect()
    }

    fn tiles(&self, code: Guess) -> Vec<Tile> {
        code.symbols().map(|symbol| self.tile(symbol, None)).collect()
    }

    /// Marks tell more than counts do, so only the game of primes shows them.
    fn tile(&self, symbol: u8, mark: Option<Mark>) -> Tile {
        let mark = mark.filter(|_| self.kind == Kind::Primes).map(|mark| match mark {
            Mark::Strike => "strike",
            Mark::Ball => "ball",
            Mark::Miss => "miss",
        });
        Tile { letter: self.kind.letter(symbol), name: self.kind.name(symbol), mark }
    }
}

pub fn to_script(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
