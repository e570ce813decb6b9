//! The four games: their rules, their secrets, and how they are written.

use strikeball::solve::{Guesser, Strategy};
use strikeball::{
    Alphabet, Candidates, Feedback, Guess, HardMode, Notation, Palette, Repeats, Rules, Secret,
    Wording,
};

/// Their order decides which secret a day gets, so it must never change.
pub const PEG_NAMES: &[&[&str]] = &[
    &["red", "R", "🔴", "빨강", "빨", "빨간색", "빨강색"],
    &["green", "G", "🟢", "초록", "초", "초록색", "녹색"],
    &["blue", "B", "🔵", "파랑", "파", "파란색", "파랑색"],
    &["yellow", "Y", "🟡", "노랑", "노", "노란색", "노랑색"],
    &["orange", "O", "🟠", "주황", "주", "주황색"],
    &["purple", "P", "🟣", "보라", "보", "보라색"],
];
pub const PEGS: Palette<'_> = Palette::new(PEG_NAMES);

const KOREAN_BLACK_WHITE: Wording<'_> = Wording::counted(&["흑"], &["백"]);

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    English,
    Korean,
}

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

    /// The counts in the game's own words. It is empty in the game that shows marks.
    pub fn answer(self, feedback: Feedback, language: Language) -> String {
        let notation = match (self, language) {
            (Self::Baseball, Language::English) => Notation::StrikeBall,
            (Self::Baseball, Language::Korean) => Notation::Korean,
            (Self::Pnz, _) => Notation::Pnz,
            (Self::Mastermind, Language::English) => Notation::BlackWhite,
            (Self::Mastermind, Language::Korean) => {
                return KOREAN_BLACK_WHITE.render(feedback).to_string();
            }
            (Self::Primes, _) => return String::new(),
        };
        notation.render(feedback).to_string()
    }

    pub fn secrets(self) -> Candidates {
        let rules = self.rules();
        if self != Self::Primes {
            return Candidates::new(rules).expect("the games are small");
        }
        // The sieve of Eratosthenes.
        let mut is_prime = vec![true; 100_000];
        for factor in 2..=is_prime.len().isqrt() {
            is_prime[factor * factor..].iter_mut().step_by(factor).for_each(|it| *it = false);
        }
        let primes = (0..).zip(is_prime).skip(10_000).filter(|&(_, is_prime)| is_prime);
        let primes = primes.filter_map(|(number, _)| Secret::nth(rules, number));
        Candidates::from_secrets(rules, primes).expect("there are primes")
    }

    pub fn guesser(self, primes: &[Guess]) -> Guesser<'_> {
        let guesser = Guesser::new(Strategy::Entropy);
        if self == Self::Primes { guesser.with_marks().with_guesses(primes) } else { guesser }
    }

    /// The name of a symbol: a digit, or a colour in English.
    pub fn name(self, symbol: u8) -> String {
        let colour = PEGS.name(symbol).filter(|_| self == Self::Mastermind);
        colour.map_or_else(|| symbol.to_string(), String::from)
    }
}
