//! Reading what the player typed. The row on the screen and the Enter key both use this, so they
//! always agree.

use strikeball::error::PegError;
use strikeball::{Guess, Repeats, Rules};

use crate::kind::{Kind, PEG_NAMES, PEGS};
use crate::refusal::Refusal;

/// No guess needs more bytes than this. Longer text is read only as it is, and the row shows its start.
const LONGEST_TEXT: usize = 64;
const SEPARATORS: [char; 3] = [' ', ',', '-'];

impl Kind {
    /// The guess that Enter plays.
    pub fn read(self, text: &str) -> Result<Guess, Refusal> {
        match self.symbols_of(text) {
            Some(symbols) => Ok(Guess::new(self.rules(), &symbols)?),
            None if self == Self::Mastermind => {
                PEGS.parse(self.rules(), text).map_err(|error| peg_refusal(error, text))
            }
            None => Ok(Guess::parse(self.rules(), text)?),
        }
    }

    /// The symbols of a whole or half-typed guess, even if they repeat. `None` if some of the text
    /// cannot be read, or if there are too many.
    pub fn symbols_of(self, text: &str) -> Option<Vec<u8>> {
        if self != Self::Mastermind {
            return Some(self.lenient(self.rules().length()).parse_prefix(text).ok()?.collect());
        }
        // `BYGR` is four pegs. Only if the text cannot be read as it is does it end in half a name.
        // Then `gre` is green, and not green and half of red.
        self.pegs_of(text.trim_end_matches(SEPARATORS)).or_else(|| {
            // In a row of initials, `gr` is two pegs even if they are too many.
            if letters_of(text).all(is_initial) {
                return None;
            }
            let names = PEG_NAMES.iter().copied().flatten().filter(|_| text.len() <= LONGEST_TEXT);
            let ends = names.flat_map(|name| (1..name.len()).filter_map(|start| name.get(start..)));
            ends.filter_map(|end| self.pegs_of(&[text, end].concat())).min_by_key(Vec::len)
        })
    }

    /// The symbols of the longest start of the text that can be read.
    pub fn readable_start(self, text: &str) -> Vec<u8> {
        let mut starts = (0..=LONGEST_TEXT).rev().filter_map(|end| text.get(..end));
        starts.find_map(|start| self.symbols_of(start)).unwrap_or_default()
    }

    /// The pegs of a text that has only whole names.
    fn pegs_of(self, text: &str) -> Option<Vec<u8>> {
        let guess = match PEGS.parse(self.rules(), text) {
            Err(PegError::WrongLength { found: 0, .. }) => return Some(Vec::new()),
            Err(PegError::WrongLength { expected, found, .. }) if found < expected => {
                PEGS.parse(self.lenient(found), text)
            }
            read => read,
        };
        Some(guess.ok()?.symbols().collect())
    }

    /// Rules that allow any row of this game's symbols.
    fn lenient(self, length: usize) -> Rules {
        Rules::new(length, self.rules().alphabet(), Repeats::Anywhere)
    }
}

fn letters_of(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|c| !SEPARATORS.contains(&c))
}

fn is_initial(letter: &str) -> bool {
    PEGS.parse(Kind::Mastermind.lenient(1), letter).is_ok()
}

/// In a row of initials it quotes the one wrong letter, and otherwise the whole word that has the mistake.
/// The palette reads `black` as blue and then `lack`.
fn peg_refusal(error: PegError, text: &str) -> Refusal {
    let PegError::Unknown { position, found, .. } = error else { return error.into() };
    let mut wrong: Vec<_> = letters_of(text).filter(|letter| !is_initial(letter)).collect();
    wrong.dedup();
    if let ([letter], true) =
        (&wrong[..], letters_of(text).count() == Kind::Mastermind.rules().length())
    {
        return Refusal::Unknown { found: (*letter).into() };
    }
    let before: String = text.chars().take(position).collect();
    let start = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    Refusal::Unknown { found: [start, found.as_str()].concat() }
}
