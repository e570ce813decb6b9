//! The flags that choose a secret or a game.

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

    /// The seed that was given, or else a random one.
    pub fn seed(&self) -> Result<u64, Error> {
        match *self {
            Self::Seed(seed) => Ok(seed),
            Self::System | Self::Code(_) => Ok(getrandom::u64().map_err(|e| e.to_string())?),
        }
    }

    pub fn secret(&self, rules: Rules) -> Result<Secret, Error> {
        self.secret_by(rules, |text| Ok(Secret::parse(rules, text)?))
    }

    /// [`secret`](Self::secret), for a game that reads codes its own way.
    pub fn secret_by(
        &self,
        rules: Rules,
        read: impl Fn(&str) -> Result<Secret, Error>,
    ) -> Result<Secret, Error> {
        match self {
            Self::Code(text) => read(text).map_err(|e| format!("--secret: {e}").into()),
            Self::System | Self::Seed(_) => Ok(Secret::from_seed(rules, self.seed()?)),
        }
    }
}

/// The usage of [`Variant`].
pub const VARIANT_USAGE: &str = "  \
  --rules RULES        pnz, baseball, baseball-lenient, bulls-and-cows,
                       mastermind, wordle, or text such as
                       '5 of A-H, repeats anywhere'
  --length N           1 to 10; this and the next four change those rules
  --alphabet CHARS     such as 0-9 or RGBYOP
  --repeats WHERE      never, in-guess or anywhere
  --leading-zero WHERE never, in-guess or anywhere
  --counting HOW       multiset, per-guess-symbol or strikes-only";

/// The base rules, and the flags that change them.
#[derive(Clone, Copy, Default)]
pub struct Variant {
    base: Option<Rules>,
    length: Option<usize>,
    alphabet: Option<Alphabet>,
    repeats: Option<Repeats>,
    leading_zero: Option<LeadingZero>,
    counting: Option<Counting>,
}

impl Variant {
    pub fn of(rules: Rules) -> Self {
        Self { base: Some(rules), ..Self::default() }
    }

    /// Takes a flag of [`VARIANT_USAGE`], and refuses any other.
    pub fn take(&mut self, flag: &str, args: &mut Parser) -> Result<(), Error> {
        match flag {
            "rules" => self.base = Some(args.value()?.parse()?),
            "length" => self.length = Some(args.value()?.parse()?),
            "alphabet" => self.alphabet = Some(args.value()?.parse()?),
            "repeats" => self.repeats = Some(args.value()?.parse()?),
            "leading-zero" => self.leading_zero = Some(args.value()?.parse()?),
            "counting" => self.counting = Some(args.value()?.parse()?),
            _ => return Err(unknown(flag)),
        }
        Ok(())
    }

    pub fn rules(self, default: Rules) -> Result<Rules, Error> {
        let base = self.base.unwrap_or(default);
        let rules = Rules::try_new(
            self.length.unwrap_or(base.length()),
            self.alphabet.unwrap_or(base.alphabet()),
            self.repeats.unwrap_or(base.repeats()),
        )?;
        Ok(rules
            .with_leading_zero(self.leading_zero.unwrap_or(base.leading_zero()))
            .with_counting(self.counting.unwrap_or(base.counting())))
    }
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
    format!("there is no flag --{flag}").into()
}
