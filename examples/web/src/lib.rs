//! A game as the page sees it. Every rule, check and hint is here. The script keeps the saves, and
//! has the sentences in each language.

mod advice;
mod kind;
mod refusal;
mod typed;
mod view;

use serde::Serialize;
use strikeball::solve::Guesser;
use strikeball::{Board, Candidates, Guess, HardMode, Secret};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::kind::{Kind, Language};
use crate::refusal::Refusal;

/// In bytes. A real save has about 300.
const LONGEST_SAVE: usize = 1024;

/// One game in play. A method that returns `Err` throws in the script. Data goes to the script
/// as JSON.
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
    /// A new game. `name` is `baseball`, `pnz`, `mastermind` or `primes`. `language` is `ko` for
    /// Korean, and any other gives English.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, language: &str, seed: u32) -> Result<Self, JsError> {
        let kind = Kind::named(name).ok_or_else(|| JsError::new("there is no such game"))?;
        let language = if language == "ko" { Language::Korean } else { Language::English };
        let secrets = kind.secrets();
        // For a new daily game, call `deal`. Here each day must keep the secret that it has.
        let board = Board::new(secrets.draw(seed.into())).with_turn_limit(kind.turn_limit());
        let list = secrets.iter().map(Secret::reveal).collect();
        Ok(Self { kind, language, board, secrets, list })
    }

    /// Goes on with a saved board. Nothing changes if it is refused.
    pub fn load(&mut self, json: &str) -> Result<(), JsError> {
        // The parser recurses, so a long text of brackets would overflow the stack. That would break
        // every later call too.
        let json = Some(json).filter(|json| json.len() <= LONGEST_SAVE);
        let (board, _): (Board, _) = json
            .and_then(|json| serde_json_core::from_str(json).ok())
            .ok_or_else(|| JsError::new("it is not a board"))?;
        if !self.secrets.contains(board.game().secret())
            || board.game().turn_limit() != Some(self.kind.turn_limit())
            || ![HardMode::Off, self.kind.hard_mode()].contains(&board.hard_mode())
        {
            return Err(JsError::new("it is from another game"));
        }
        self.board = board;
        Ok(())
    }

    /// The board as JSON. It holds the secret, so it is only for the player's own browser.
    pub fn save(&self) -> String {
        to_json(&self.board)
    }

    pub fn set_hard(&mut self, is_hard: bool) {
        self.board = self.board.clone().with_hard_mode(self.mode(is_hard));
    }

    /// Plays what the player typed. Returns a `Refusal`, or `null` if the guess was played.
    pub fn play(&mut self, text: &str) -> String {
        let played = self.kind.read(text).and_then(|guess| {
            if self.kind == Kind::Primes && self.list.binary_search(&guess).is_err() {
                return Err(Refusal::NotPrime { guess: guess.to_string() });
            }
            self.board.play(guess).map_err(|error| self.refusal(error))
        });
        to_json(&played.err())
    }

    /// Returns a `Refusal`, or `null` if a guess may start with what can be read of this text.
    pub fn check_start(&self, text: &str) -> String {
        let checked = self.kind.rules().check_prefix(&self.kind.readable_start(text));
        to_json(&checked.map_err(Refusal::from).err())
    }

    pub fn undo(&mut self) {
        self.board.undo();
    }
}

impl Table {
    fn mode(&self, is_hard: bool) -> HardMode {
        if is_hard { self.kind.hard_mode() } else { HardMode::Off }
    }

    fn guesser(&self) -> Guesser<'_> {
        self.kind.guesser(&self.list)
    }
}

fn to_json(value: &impl Serialize) -> String {
    // The longest value, a review of ten turns, takes about 6 KB.
    let mut bytes = vec![0; 1 << 14];
    let length = serde_json_core::to_slice(value, &mut bytes).expect("there is room");
    bytes.truncate(length);
    String::from_utf8(bytes).expect("JSON is UTF-8")
}
