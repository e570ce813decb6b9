//! Hints and reviews. They look to the end of the game, which can take a second, so the page calls them
//! in a worker.

use serde::Serialize;
use strikeball::solve::{Guesser, Outlook, Rating, Review, Verdict};
use strikeball::{Board, HardMode};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::view::Tile;
use crate::{Table, to_json};

/// Enough to prove the first turn of the three small games. A review may spend it twice on each turn,
/// and that must take no more than a few seconds in all.
const EFFORT: u64 = 300_000_000;

/// An [`Outlook`] for the script.
#[derive(Serialize)]
struct Prospect {
    secrets: usize,
    wins: usize,
    /// The turns on average, in tenths, so that no code for writing a float is downloaded.
    tenths: u64,
    is_proven: bool,
}

#[derive(Serialize)]
struct Hint {
    tiles: Vec<Tile>,
    prospect: Option<Prospect>,
}

#[derive(Serialize)]
struct ReviewedTurn {
    before: usize,
    after: usize,
    has_won: bool,
    is_hard: bool,
    verdict: Verdict,
    is_proven: bool,
    /// How many tenths of a turn the guess loses on average.
    tenths_lost: u64,
    own: Hint,
    /// It is given only if the difference matters.
    better: Option<Hint>,
}

#[wasm_bindgen]
impl Table {
    /// The best guess that the board accepts, and what it leads to.
    pub fn hint(&self) -> Result<String, JsError> {
        let guesser = self.adviser(self.board.hard_mode() != HardMode::Off);
        let advice = guesser.advise(&self.secrets, &self.board_without_mode()).map_err(failed)?;
        Ok(to_json(&self.hint_of(advice)))
    }

    /// `hard_turns` has a 1 for each turn that was played in hard mode, and a 0 for each other turn.
    pub fn review(&self, hard_turns: &[u8]) -> Result<String, JsError> {
        let (mut so_far, mut turns) = (self.board_without_mode(), Vec::new());
        for is_hard in hard_turns.iter().map(|&it| it == 1).rev() {
            // The secrets remember the earlier turns, so each mode searches them only once.
            let review = self.adviser(is_hard).review(&self.secrets, &so_far).map_err(failed)?;
            turns.extend(review.last().map(|turn| self.reviewed(turn, is_hard)));
            so_far.undo();
        }
        turns.reverse();
        Ok(to_json(&turns))
    }
}

impl Table {
    /// A board remembers only its last mode, and the player may change it on any turn. So the guesser keeps
    /// the mode instead. The hard mode of each game accepts exactly the secrets that are left.
    fn adviser(&self, is_hard: bool) -> Guesser<'_> {
        let guesser = self.guesser().with_effort(EFFORT);
        if is_hard { guesser.only_candidates() } else { guesser }
    }

    fn board_without_mode(&self) -> Board {
        self.board.clone().with_hard_mode(HardMode::Off)
    }

    fn hint_of(&self, rating: Rating) -> Hint {
        Hint { tiles: self.tiles(rating.guess()), prospect: rating.outlook().map(prospect) }
    }

    fn reviewed(&self, turn: &Review, is_hard: bool) -> ReviewedTurn {
        let (verdict, outlooks) = (turn.verdict(), turn.played.outlook().zip(turn.best.outlook()));
        let is_fine = matches!(verdict, Verdict::Unknown | Verdict::Best | Verdict::Good);
        let tenths_lost = |(own, best): (Outlook, Outlook)| {
            tenths(own.total_turns().saturating_sub(best.total_turns()), own)
        };
        ReviewedTurn {
            before: turn.before,
            after: turn.after,
            has_won: turn.has_won,
            is_hard,
            verdict,
            is_proven: turn.is_proven(),
            tenths_lost: outlooks.map_or(0, tenths_lost),
            own: self.hint_of(turn.played),
            better: (!is_fine).then(|| self.hint_of(turn.best)),
        }
    }
}

/// The average of some turns for each secret of an outlook, rounded to tenths.
fn tenths(turns: u64, outlook: Outlook) -> u64 {
    let secrets = outlook.secrets() as u64;
    (10 * turns + secrets / 2) / secrets
}

fn prospect(outlook: Outlook) -> Prospect {
    Prospect {
        secrets: outlook.secrets(),
        wins: outlook.wins(),
        tenths: tenths(outlook.total_turns(), outlook),
        is_proven: outlook.is_proven(),
    }
}

/// The page has its own sentence for this, so the crate's messages need not be downloaded.
fn failed<E>(_: E) -> JsError {
    JsError::new("the turns do not fit the game")
}
