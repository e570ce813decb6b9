//! A game as the page sees it. Every rule, check and hint is here, and the script only draws.

mod kind;
mod language;
mod view;

use strikeball::solve::Guesser;
use strikeball::{Board, Candidates, Guess, HardMode, PlayError, Secret};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::kind::{Kind, PEGS};
use crate::language::Language;

/// One game in play. A method that returns `Err` throws in the script.
#[wasm_bindgen]
pub struct Table {
    kind: Kind,
    language: Language,
    board: Board,
    secrets: Candidates,
    /// The secrets as guesses. In the game of primes, only these may be played.
    list: Vec<Guess>,
}

#[wasm_bindgen]
impl Table {
    /// A new game. `name` is `baseball`, `pnz`, `mastermind` or `primes`.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, seed: u32) -> Result<Self, String> {
        let kind = Kind::named(name).ok_or("there is no such game")?;
        let secrets = kind.secrets();
        let board = Board::new(secrets.draw(seed.into())).with_turn_limit(kind.turn_limit());
        let list = secrets.iter().map(Secret::reveal).collect();
        Ok(Self { kind, language: Language::English, board, secrets, list })
    }

    /// Goes on with a saved board. Nothing changes if it is refused.
    pub fn load(&mut self, saved: JsValue) -> Result<(), JsValue> {
        let board: Board = serde_wasm_bindgen::from_value(saved)?;
        let game = board.game();
        if !self.secrets.contains(game.secret())
            || game.turn_limit() != Some(self.kind.turn_limit())
        {
            return Err(JsError::new("it is from another game").into());
        }
        self.board = board;
        Ok(())
    }

    /// The board as plain data. It holds the secret, so it is only for the player's own browser.
    pub fn save(&self) -> Result<JsValue, JsValue> {
        view::to_script(&self.board)
    }

    /// `code` is `ko` for Korean. Any other gives English.
    pub fn set_language(&mut self, code: &str) {
        let is_korean = code == "ko" && self.kind == Kind::Baseball;
        self.language = if is_korean { Language::Korean } else { Language::English };
    }

    pub fn toggle_hard_mode(&mut self) {
        let is_off = self.board.hard_mode() == HardMode::Off;
        let mode = if is_off { self.kind.hard_mode() } else { HardMode::Off };
        self.board = self.board.clone().with_hard_mode(mode);
    }

    /// Plays what the player typed. A refused guess costs no turn.
    pub fn play(&mut self, text: &str) -> Result<(), String> {
        let guess = self.read(text, self.kind.rules())?;
        if self.kind == Kind::Primes && self.list.binary_search(&guess).is_err() {
            return Err(format!("{guess} is not a five-digit prime"));
        }
        self.board.play(guess).map(drop).map_err(|error| self.explain(error))
    }

    pub fn undo(&mut self) {
        self.board.undo();
    }

    /// A good guess, as the player would type it.
    pub fn hint(&self) -> String {
        let guess = self.guesser().suggest(&self.left_after(self.board.clues().len()));
        guess.symbols().map(|symbol| self.kind.letter(symbol)).collect()
    }
}

impl Table {
    fn read(&self, text: &str, rules: strikeball::Rules) -> Result<Guess, String> {
        match self.kind {
            Kind::Mastermind => PEGS.parse(rules, text).map_err(|error| error.to_string()),
            _ => Guess::parse(rules, text).map_err(|error| self.explain(error.into())),
        }
    }

    fn explain(&self, error: PlayError) -> String {
        match (self.kind, self.language) {
            (_, Language::Korean) => language::korean(error),
            (Kind::Mastermind, _) => PEGS.explain(error).to_string(),
            _ => error.to_string(),
        }
    }

    fn guesser(&self) -> Guesser<'_> {
        self.kind.guesser(&self.board, &self.list)
    }

    /// The secrets that fit the first turns.
    fn left_after(&self, turns: usize) -> Candidates {
        let mut left = self.secrets.clone();
        let narrowed = match self.kind {
            Kind::Primes => {
                self.board.marked_clues().take(turns).try_for_each(|clue| left.narrow_marked(clue))
            }
            _ => self.board.clues().iter().take(turns).try_for_each(|&clue| left.narrow(clue)),
        };
        narrowed.expect("the secret fits its own clues");
        left
    }
}
