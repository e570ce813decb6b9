//! The four games: their rules, their secrets, and how they are written.

use strikeball::solve::{Guesser, Strategy};
use strikeball::{
    Alphabet, Board, Candidates, Guess, HardMode, Notation, Palette, Repeats, Rules, Secret,
};

use crate::language::Language;

/// Their order decides which secret a day gets, so it must never change.
pub const PEGS: Palette<'_> = Palette::new(&[
    &["red", "R", "🔴"],
    &["green", "G", "🟢"],
    &["blue", "B", "🔵"],
    &["yellow", "Y", "🟡"],
    &["orange", "O", "🟠"],
    &["purple", "P", "🟣"],
]);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Baseball,
    Pnz,
    Mastermind,
    Primes,
}

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "baseball" => Some(Self::Baseball),
            "pnz" => Some(Self::Pnz),
            "mastermind" => Some(Self::Mastermind),
            "primes" => Some(Self::Primes),
            _ => None,
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Baseball => Rules::BASEBALL,
            Self::Pnz => Rules::PNZ,
            Self::Mastermind => Rules::new(4, PEGS.alphabet(), Repeats::Anywhere),
            Self::Primes => Rules::new(5, Alphabet::DIGITS, Repeats::Anywhere),
        }
    }

    pub fn turn_limit(self) -> u32 {
        match self {
            Self::Baseball => 9,
            Self::Pnz | Self::Mastermind => 10,
            Self::Primes => 6,
        }
    }

    pub fn hard_mode(self) -> HardMode {
        if self == Self::Primes { HardMode::ConsistentMarks } else { HardMode::Consistent }
    }

    /// How the counts are written, or `None` in the game that shows marks.
    pub fn notation(self, language: Language) -> Option<Notation> {
        match (self, language) {
            (Self::Baseball, Language::Korean) => Some(Notation::Korean),
            (Self::Baseball, Language::English) => Some(Notation::StrikeBall),
            (Self::Pnz, _) => Some(Notation::Pnz),
            (Self::Mastermind, _) => Some(Notation::BlackWhite),
            (Self::Primes, _) => None,
        }
    }

    pub fn secrets(self) -> Candidates {
        let rules = self.rules();
        if self != Self::Primes {
            return Candidates::new(rules).expect("the games are small");
        }
        let is_prime = |&n: &u32| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
        let primes =
            (10_000..100_000).filter(is_prime).filter_map(|n| Secret::nth(rules, n.into()));
        Candidates::from_secrets(rules, primes).expect("there are primes")
    }

    /// A guesser whose hints the board accepts. In the game of primes, the effort is limited so
    /// that a hint does not freeze the page.
    pub fn guesser<'a>(self, board: &Board, primes: &'a [Guess]) -> Guesser<'a> {
        let guesser = Guesser::new(Strategy::Entropy);
        let guesser = match self {
            Self::Primes => guesser.with_marks().with_guesses(primes).with_effort(1_500_000),
            _ => guesser,
        };
        if board.hard_mode() == HardMode::Off { guesser } else { guesser.only_candidates() }
    }

    /// The name of a symbol: a digit, or a colour.
    pub fn name(self, symbol: u8) -> String {
        let colour = PEGS.name(symbol).filter(|_| self == Self::Mastermind);
        colour.map_or_else(|| symbol.to_string(), String::from)
    }

    /// The one character that types a symbol.
    pub fn letter(self, symbol: u8) -> String {
        self.name(symbol)[..1].to_ascii_uppercase()
    }
}
