//! The rows that a player sees, and which word may come next.

use alloc::vec::Vec;
use core::fmt;

use super::dictionary::{Spelled, Word};
use super::error::WordError;
use super::list::WordList;
use super::unlisted::{GridWords, Unlisted};
use crate::chars::excerpt::Excerpt;
use crate::game::Status;
use crate::hard_mode::HardMode;
use crate::marks::{Mark, Marks};
use crate::refusal::{Demand, Earlier, Refusal};
use crate::rules::Counting;

/// The words that were played, and their marks. It holds no secret, so it can also help with a game
/// that is played somewhere else.
///
/// Its advice is for a player who sees the marks. In a game that shows only their counts,
/// [`left`](Self::left), the hints and [`best_mark`](Self::best_mark) would reveal too much.
///
/// ```
/// use strikeball::{Mark, words::{Grid, WordList}};
///
/// let list = WordList::new(["batch", "latch", "match", "heron"], ["crane", "blimp"])?;
/// let mut grid = Grid::new(&list);
/// grid.push("crane", "Y-Y--".parse()?)?;
/// assert_eq!((grid.left().len(), grid.advise().guess()), (3, "batch"));
/// assert_eq!((grid.best_mark("c"), grid.best_mark("b")), (Some(Mark::Ball), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    pub(super) list: WordList,
    /// Some word of the list fits all of them, or else the last one is an unlisted word that won.
    pub(super) turns: Vec<Turn>,
    /// The words of those turns that are not in the list.
    unlisted: Vec<Unlisted>,
    pub(super) hard_mode: HardMode,
    /// How many turns were played before the hard mode was set: 0 if it is off.
    pub(super) free_turns: usize,
    /// In a resumed game whose marks have changed, the last turn that breaks the hard mode, or else 0.
    pub(super) excused_turns: usize,
    /// Never below the number of turns.
    turn_limit: Option<u32>,
    pub(super) effort: Option<u64>,
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub word: Word,
    /// Which of the word's spellings was played. See [`Spelled`].
    spelling: usize,
    pub marks: Marks,
}

impl Turn {
    pub fn new(Spelled { word, spelling }: Spelled, marks: Marks) -> Self {
        Self { word, spelling, marks }
    }
}

/// One row of a [`Grid`]. [`WordList::written_tiles`] gives the tile that goes with each mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Row<'a> {
    /// The word in lower case, as the list spells it.
    pub word: &'a str,
    /// The mark of each of its letters.
    pub marks: Marks,
}

impl Grid {
    /// An empty grid with no turn limit and no hard mode.
    #[must_use]
    pub fn new(list: &WordList) -> Self {
        let (list, hard_mode) = (list.clone(), HardMode::Off);
        Self {
            list,
            turns: Vec::new(),
            unlisted: Vec::new(),
            hard_mode,
            free_turns: 0,
            excused_turns: 0,
            turn_limit: None,
            effort: None,
        }
    }

    /// Sets a turn limit, like [`Game::with_turn_limit`](crate::Game::with_turn_limit).
    #[must_use]
    pub fn with_turn_limit(self, turns: u32) -> Self {
        Self { turn_limit: Some(turns.max(self.turns.len() as u32)), ..self }
    }

    /// Sets the hard mode, like [`Board::with_hard_mode`](crate::Board::with_hard_mode).
    #[must_use]
    pub fn with_hard_mode(self, mode: HardMode) -> Self {
        let free_turns = mode.free_turns_after(self.hard_mode, self.free_turns, self.turns.len());
        Self { hard_mode: mode, free_turns, ..self }
    }

    /// Limits the work of [`advise`](Self::advise), and of each turn of a [`review`](Self::review), as
    /// [`Guesser::with_effort`](crate::solve::Guesser::with_effort) does. It does not affect
    /// [`hint`](Self::hint). For the grid of a game, use `game.grid().clone().with_effort(effort)`.
    #[must_use]
    pub fn with_effort(self, effort: u64) -> Self {
        Self { effort: Some(effort), ..self }
    }

    /// The most rows that it may have, or `None` if there is no limit.
    #[must_use]
    pub fn turn_limit(&self) -> Option<u32> {
        self.turn_limit
    }

    /// The hard mode that applies to the next turn.
    #[must_use]
    pub fn hard_mode(&self) -> HardMode {
        self.hard_mode
    }

    /// The words of the game. In a [resumed](super::WordGame::resume) game, they include the words
    /// of the save.
    #[must_use]
    pub fn list(&self) -> &WordList {
        &self.list
    }

    /// Checks that a word may be played next.
    ///
    /// # Errors
    /// Fails if the last row is a win or the turn limit is reached, if the text is not a word of the
    /// list, or if the hard mode refuses it.
    pub fn check(&self, text: &str) -> Result<(), WordError> {
        self.checked(text).map(drop)
    }

    /// Adds a row. The word need not be listed, because the other game may have accepted it, but it must
    /// have the list's length and letters.
    ///
    /// # Errors
    /// Fails as [`check`](Self::check) does for any other cause, or if no word fits all the marks. The grid
    /// is then unchanged.
    pub fn push(&mut self, text: &str, marks: Marks) -> Result<(), WordError> {
        let dictionary = &self.list.dictionary;
        let spelled = match self.next_word(text) {
            Err(WordError::NotInList { .. }) => {
                let word = dictionary.words().end + self.unlisted.len();
                self.unlisted.push(dictionary.read_unlisted(text)?);
                Spelled { word, spelling: 0 }
            }
            found => found?,
        };
        self.turns.push(Turn::new(spelled, marks));
        self.check_last_turn().inspect_err(|_| _ = self.undo())
    }

    fn check_last_turn(&self) -> Result<(), WordError> {
        let (words, earlier) = (self.words(), self.turns.len() - 1);
        let Turn { word, marks, .. } = self.turns[earlier];
        self.refusal(earlier, word).map_or(Ok(()), Err)?;
        if marks.length() != self.list.length() {
            let (expected, found) = (self.list.length(), marks.length());
            return Err(WordError::WrongMarkCount { expected, found });
        }
        let mut secrets = words.dictionary.words().chain([word]);
        let is_possible = secrets.any(|secret| fits(words, secret, &self.turns));
        if is_possible { Ok(()) } else { Err(WordError::NoWordFits) }
    }

    /// Removes the last row, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.turns.pop() else { return false };
        if self.words().unlisted(last.word).is_some() {
            self.unlisted.pop();
        }
        self.free_turns = self.free_turns.min(self.turns.len());
        self.excused_turns = self.excused_turns.min(self.turns.len());
        true
    }

    /// The rows, from first to last.
    #[must_use]
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        let spellings = &self.list.dictionary.spellings;
        self.turns.iter().map(|&Turn { word, spelling, marks }| {
            let unlisted = self.words().unlisted(word);
            Row { word: unlisted.map_or_else(|| spellings.get(spelling), |it| &it.text), marks }
        })
    }

    /// The best mark that a letter has had, which is the colour of its key. `None` if it has not
    /// been played, or is not a letter.
    #[must_use]
    pub fn best_mark(&self, letter: &str) -> Option<Mark> {
        let letter = self.list.dictionary.find_letter(letter)?;
        let tiles =
            self.turns.iter().flat_map(|turn| self.words().row(turn.word).iter().zip(turn.marks));
        tiles.filter(|&(&played, _)| played == letter).map(|(_, mark)| mark).max()
    }

    pub(super) fn words(&self) -> GridWords<'_> {
        GridWords { dictionary: &self.list.dictionary, unlisted: &self.unlisted }
    }

    /// How many of the first turns need not have kept the hard mode.
    pub(super) fn unchecked_turns(&self) -> usize {
        self.free_turns.max(self.excused_turns)
    }

    pub(super) fn status(&self) -> Status {
        match self.turn_limit {
            _ if self.turns.last().is_some_and(|turn| turn.marks.is_win()) => Status::Won,
            Some(limit) if limit as usize == self.turns.len() => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// The listed word that was typed, if the game is not over.
    fn next_word(&self, text: &str) -> Result<Spelled, WordError> {
        if self.status() != Status::Playing {
            return Err(WordError::Over);
        }
        self.list.dictionary.find(text)
    }

    pub(super) fn checked(&self, text: &str) -> Result<Spelled, WordError> {
        let found = self.next_word(text)?;
        self.refusal(self.turns.len(), found.word).map_or(Ok(found), Err)
    }

    /// Why the hard mode refuses a word after the first `turns` turns, if it does.
    pub(super) fn refusal(&self, turns: usize, word: Word) -> Option<WordError> {
        let (words, turns) = (self.words(), &self.turns[..turns]);
        let rows = turns.iter().map(|turn| (words.row(turn.word), turn.marks));
        let (mode, counting) = (self.hard_mode, Counting::Multiset);
        let (turn, refusal) = Earlier { rows, mode, free_turns: self.unchecked_turns(), counting }
            .refusal(words.row(word), |index| words.marks(word, turns[index].word))?;
        let name = |letter| Excerpt::new(words.dictionary.name(letter));
        Some(match refusal {
            Refusal::Counts { tally, instead } => WordError::Inconsistent { turn, tally, instead },
            Refusal::Mark { position, symbol, mark, instead } => {
                WordError::InconsistentMarks { turn, position, letter: name(symbol), mark, instead }
            }
            Refusal::Unmet(Demand::InPlace { position, symbol }) => {
                WordError::StrikeMoved { turn, position, letter: name(symbol) }
            }
            Refusal::Unmet(Demand::Copies { symbol, needed }) => {
                WordError::LetterMissing { turn, letter: name(symbol), needed }
            }
        })
    }
}

/// Whether a word, as the secret, would have given the marks of these turns.
pub(super) fn fits(words: GridWords<'_>, word: Word, turns: &[Turn]) -> bool {
    turns.iter().all(|turn| words.marks(word, turn.word) == turn.marks)
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("rows", &self.rows().collect::<Vec<_>>())
            .field("hard_mode", &self.hard_mode)
            .field("turn_limit", &self.turn_limit)
            .finish_non_exhaustive()
    }
}
