//! Hints and reviews. They look to the end of the game, which can take a second, so the page calls them
//! in a worker.

use serde::Serialize;
use strikeball::solve::{Guesser, Outlook, Review};
use strikeball::{Board, Candidates, HardMode};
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

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
enum Verdict {
    /// The turn has no outlooks.
    Unknown,
    Best,
    NoneFoundBetter,
    /// Less than a tenth of a turn slower.
    Good,
    Slower,
    LessLikely,
    GaveUpSureWin,
    MayHaveGivenUpSureWin,
}

#[derive(Serialize)]
struct ReviewedTurn {
    before: usize,
    after: usize,
    has_won: bool,
    is_hard: bool,
    verdict: Verdict,
    /// How many tenths of a turn the guess loses on average.
    tenths_lost: u64,
    own: Hint,
    /// It is given only if the difference matters.
    better: Option<Hint>,
}

/// The rest of a game, as a game of its own. A board remembers only its last mode, but this way each turn
/// has the mode that it was played in. A hint and a review also ask exactly the same question, so the
/// review never faults a hint.
struct Rest<'a> {
    guesser: Guesser<'a>,
    secrets: Candidates,
    board: Board,
}

#[wasm_bindgen]
impl Table {
    /// The best guess that the board accepts, and what it leads to.
    pub fn hint(&self) -> Result<String, JsError> {
        let Rest { guesser, secrets, board } =
            self.rest(&self.board, self.board.hard_mode() != HardMode::Off)?;
        let advice = guesser.advise(&secrets, &board).map_err(failed)?;
        Ok(to_json(&Hint {
            tiles: self.tiles(advice.guess()),
            prospect: advice.outlook().map(prospect),
        }))
    }

    /// `hard_turns` has a 1 for each turn that was played in hard mode, and a 0 for each other turn.
    pub fn review(&self, hard_turns: &[u8]) -> Result<String, JsError> {
        let (mut so_far, mut turns) = (Board::new(self.board.game().secret()), Vec::new());
        for (clue, is_hard) in self.board.clues().iter().zip(hard_turns.iter().map(|&it| it == 1)) {
            let Rest { guesser, secrets, mut board } = self.rest(&so_far, is_hard)?;
            board.play(clue.guess).and(so_far.play(clue.guess)).map_err(failed)?;
            let review = guesser.review(&secrets, &board).map_err(failed)?;
            turns.extend(review.iter().map(|turn| self.reviewed(turn, is_hard)));
        }
        Ok(to_json(&turns))
    }
}

impl Table {
    fn rest(&self, so_far: &Board, is_hard: bool) -> Result<Rest<'_>, JsError> {
        let (game, guesser) = (so_far.game(), self.guesser().with_effort(EFFORT));
        Ok(Rest {
            // The hard mode of each game accepts exactly the secrets that are left.
            guesser: if is_hard { guesser.only_candidates() } else { guesser },
            secrets: guesser.left(&self.secrets, so_far).map_err(failed)?,
            board: Board::new(game.secret()).with_turn_limit(self.kind.turn_limit() - game.turns()),
        })
    }

    fn reviewed(&self, turn: &Review, is_hard: bool) -> ReviewedTurn {
        let [own, best] = [turn.played, turn.best]
            .map(|it| Hint { tiles: self.tiles(it.guess()), prospect: it.outlook().map(prospect) });
        let outlooks = turn.played.outlook().zip(turn.best.outlook());
        let verdict = outlooks.map_or(Verdict::Unknown, |(own, best)| verdict(own, best));
        let is_fine = [Verdict::Unknown, Verdict::Best, Verdict::NoneFoundBetter, Verdict::Good]
            .contains(&verdict);
        ReviewedTurn {
            before: turn.before,
            after: turn.after,
            has_won: turn.has_won,
            is_hard,
            verdict,
            tenths_lost: outlooks.map_or(0, |(own, best)| tenths(turns_lost(own, best), own)),
            own,
            better: (!is_fine).then_some(best),
        }
    }
}

fn verdict(own: Outlook, best: Outlook) -> Verdict {
    let has_fewer_wins = own.wins() < best.wins();
    let had_sure_win = best.wins() == best.secrets();
    match turns_lost(own, best) {
        _ if has_fewer_wins && had_sure_win && own.is_proven() => Verdict::GaveUpSureWin,
        _ if has_fewer_wins && had_sure_win => Verdict::MayHaveGivenUpSureWin,
        _ if has_fewer_wins => Verdict::LessLikely,
        0 if best.is_proven() => Verdict::Best,
        0 => Verdict::NoneFoundBetter,
        turns if 10 * turns < own.secrets() as u64 => Verdict::Good,
        _ => Verdict::Slower,
    }
}

/// Summed over the secrets.
fn turns_lost(own: Outlook, best: Outlook) -> u64 {
    own.total_turns().saturating_sub(best.total_turns())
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
