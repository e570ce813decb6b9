//! The flags that choose a secret, a game or a strategy.

use lexopt::{Parser, ValueExt};
use strikeball::{Alphabet, Counting, LeadingZero, Repeats, Rules, Secret};

use super::Error;

/// Where the secret comes from.
#[derive(Default)]
pub enum Source {
    #[default]
    System,
    Seed(u64),
    Code(String),
}

impl Source {
    /// Takes `--secret CODE` or `--seed N`, and refuses any other flag.
    pub fn take(&mut self, flag: &str, args: &mut Parser) -> Result<(), Error> {
        self.set(match flag {
            "secret" => Self::Code(args.value()?.string()?),
            "seed" => Self::Seed(args.value()?.parse()?),
            _ => return Err(unknown(flag)),
        })
    }

    pub fn set(&mut self, source: Self) -> Result<(), Error> {
        match std::mem::replace(self, source) {
            Self::System => Ok(()),
            _ => Err("more than one flag chooses the secret".into()),
        }
    }

    pub fn secret(self, rules: Rules) -> Result<Secret, Error> {
        match self {
            Self::System => {
                Ok(Secret::from_seed(rules, getrandom::u64().map_err(|e| e.to_string())?))
            }
            Self::Seed(seed) => Ok(Secret::from_seed(rules, seed)),
            Self::Code(text) => {
                Secret::parse(rules, &text).map_err(|e| format!("--secret: {e}").into())
            }
        }
    }
}

/// The usage of [`Variant`].
pub const VARIANT_USAGE: &str = "  \
  --rules NAME         pnz, baseball, baseball-lenient, bulls-and-cows or mastermind
  --length N           1 to 10; this and the next four change the named rules
  --alphabet CHARS     such as 0123456789 or RGBYOP
  --repeats WHERE      never, in-guess or anywhere
  --leading-zero WHERE never, in-guess or anywhere
  --counting HOW       multiset or per-guess-symbol";

/// A preset, with any changes to it.
#[derive(Default)]
pub struct Variant {
    preset: Option<Rules>,
    length: Option<usize>,
    alphabet: Option<Alphabet>,
    repeats: Option<Repeats>,
    leading_zero: Option<LeadingZero>,
    counting: Option<Counting>,
}

impl Variant {
    /// Takes a flag of [`VARIANT_USAGE`], and refuses any other.
    pub fn take(&mut self, flag: &str, args: &mut Parser) -> Result<(), Error> {
        match flag {
            "rules" => self.preset = Some(one_of(&PRESETS, args)?),
            "length" => self.length = Some(args.value()?.parse()?),
            "alphabet" => self.alphabet = Some(args.value()?.parse_with(Alphabet::try_new)?),
            "repeats" => self.repeats = Some(one_of(&REPEATS, args)?),
            "leading-zero" => self.leading_zero = Some(one_of(&LEADING_ZERO, args)?),
            "counting" => self.counting = Some(one_of(&COUNTING, args)?),
            _ => return Err(unknown(flag)),
        }
        Ok(())
    }

    pub fn rules(self, default: Rules) -> Result<Rules, Error> {
        let preset = self.preset.unwrap_or(default);
        let rules = Rules::try_new(
            self.length.unwrap_or(preset.length()),
            self.alphabet.unwrap_or(preset.alphabet()),
            self.repeats.unwrap_or(preset.repeats()),
        )?;
        Ok(rules
            .with_leading_zero(self.leading_zero.unwrap_or(preset.leading_zero()))
            .with_counting(self.counting.unwrap_or(preset.counting())))
    }
}

const PRESETS: [(&str, Rules); 5] = [
    ("pnz", Rules::PNZ),
    ("baseball", Rules::BASEBALL),
    ("baseball-lenient", Rules::BASEBALL_LENIENT),
    ("bulls-and-cows", Rules::BULLS_AND_COWS),
    ("mastermind", Rules::MASTERMIND),
];
const REPEATS: [(&str, Repeats); 3] =
    [("never", Repeats::Never), ("in-guess", Repeats::InGuess), ("anywhere", Repeats::Anywhere)];
const LEADING_ZERO: [(&str, LeadingZero); 3] = [
    ("never", LeadingZero::Never),
    ("in-guess", LeadingZero::InGuess),
    ("anywhere", LeadingZero::Anywhere),
];
const COUNTING: [(&str, Counting); 2] =
    [("multiset", Counting::Multiset), ("per-guess-symbol", Counting::PerGuessSymbol)];

#[cfg(feature = "alloc")]
pub const STRATEGIES: [(&str, strikeball::solve::Strategy); 5] = {
    use strikeball::solve::Strategy::{Entropy, ExpectedSize, First, Minimax, MostParts};
    [
        ("first", First),
        ("minimax", Minimax),
        ("most-parts", MostParts),
        ("expected-size", ExpectedSize),
        ("entropy", Entropy),
    ]
};

/// Reads a flag's value, which must be one of some names.
pub fn one_of<T: Copy>(choices: &[(&str, T)], args: &mut Parser) -> Result<T, Error> {
    let given = args.value()?.string()?;
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        format!("{given:?} is not one of {}", names.join(", ")).into()
    })
}

/// The name of the next `--flag`.
pub fn next(args: &mut Parser) -> Result<Option<String>, Error> {
    match args.next()? {
        Some(lexopt::Arg::Long(flag)) => Ok(Some(flag.to_owned())),
        Some(other) => Err(other.unexpected().into()),
        None => Ok(None),
    }
}

fn unknown(flag: &str) -> Error {
    format!("there is no flag --{}", flag.escape_debug()).into()
}

/// Such as "3 of 123456789, all different".
pub fn describe(rules: Rules) -> String {
    let alphabet: String = rules
        .alphabet()
        .symbols()
        .filter_map(|symbol| char::from_digit(symbol.into(), 36))
        .collect();
    let repeats =
        if rules.repeats() == Repeats::Anywhere { "repeats allowed" } else { "all different" };
    let zero = if rules.leading_zero() == LeadingZero::Anywhere { "" } else { ", no leading 0" };
    format!("{} of {}, {repeats}{zero}", rules.length(), alphabet.to_uppercase())
}
