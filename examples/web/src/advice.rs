//! Hints and reviews. They rate every guess, which can take a second, so the page calls them in a
//! worker.

use serde::Serialize;
use strikeball::Board;
use strikeball::solve::{Rating, Review};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::view::Tile;
use crate::{Table, to_json};

#[derive(Serialize)]
struct Rated {
    tiles: Vec<Tile>,
    /// Hundredths of a bit, so that no code for writing a float is downloaded.
    centibits: u32,
}

#[derive(Serialize)]
struct ReviewedTurn {
    before: usize,
    after: usize,
    has_won: bool,
    own: Rated,
    better: Option<Rated>,
    /// Whether the better guess gives more information, and is not only a possible secret.
    tells_more: bool,
    /// Whether no turn could follow, so that only a win counted.
    is_last: bool,
}

#[wasm_bindgen]
impl Table {
    /// The tiles of the best guess that the board accepts.
    pub fn hint(&self) -> Result<String, JsError> {
        Ok(to_json(&self.tiles(self.guesser().hint(&self.secrets, &self.board).map_err(failed)?)))
    }

    /// Reviews each turn under the mode that it was played in. `hard_turns` has a 1 for each turn
    /// that was played in hard mode, and a 0 for each other turn.
    pub fn review(&self, hard_turns: &[u8]) -> Result<String, JsError> {
        let guesser = self.guesser();
        let mut board =
            Board::new(self.board.game().secret()).with_turn_limit(self.kind.turn_limit());
        let mut turns = Vec::new();
        // A board remembers only its last mode. So review each run of turns in one mode by itself,
        // starting from the secrets that were left before it.
        for run in hard_turns.chunk_by(u8::eq) {
            let left = guesser.left(&self.secrets, &board).map_err(failed)?;
            board = board.with_hard_mode(self.mode(run[0] == 1));
            for clue in self.board.clues().iter().skip(turns.len()).take(run.len()) {
                board.play(clue.guess).map_err(failed)?;
            }
            let reviews =
                guesser.review(&left, &board).map_err(failed)?.into_iter().skip(turns.len());
            for review in reviews {
                turns.push(self.reviewed(review, turns.len() + 1));
            }
        }
        Ok(to_json(&turns))
    }
}

impl Table {
    fn reviewed(&self, review: Review, turn: usize) -> ReviewedTurn {
        #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "0 to 8 bits")]
        let centibits = |it: Rating| (it.entropy() * 100.0).round() as u32;
        let rated = |it: Rating| Rated { tiles: self.tiles(it.guess()), centibits: centibits(it) };
        ReviewedTurn {
            before: review.before,
            after: review.after,
            has_won: review.has_won,
            own: rated(review.played),
            better: (!review.is_best()).then(|| rated(review.best)),
            tells_more: review.best.entropy() > review.played.entropy(),
            is_last: turn == self.kind.turn_limit() as usize,
        }
    }
}

/// The page has its own sentence for this, so the crate's messages need not be downloaded.
fn failed<E>(_: E) -> JsError {
    JsError::new("the turns do not fit the game")
}
