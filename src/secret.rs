//! The code that a player must find, and how one is drawn.

use core::{fmt, iter};

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

use crate::code::{Code, CodeError, Counts};
use crate::guess::Guess;
use crate::parse::parse;
use crate::rules::Rules;
use crate::space::{self, Codes};

/// The code that a player must find, with the rules that it is played under.
///
/// So that it does not slip into a log, it has no `Display`, and its `Debug` hides the symbols.
/// [`reveal`](Self::reveal) shows them.
///
/// ```
/// use strikeball::{Rules, Secret};
///
/// let secret = Secret::new(Rules::PNZ, &[0, 4, 7])?;
/// assert_eq!(secret, Secret::parse(Rules::PNZ, "047")?);
/// assert_eq!(secret.rules(), Rules::PNZ);
/// assert_eq!(secret.reveal().to_string(), "047");
/// # Ok::<(), strikeball::CodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Secret {
    pub(crate) code: Code,
    /// How many of each symbol a guess can match.
    pub(crate) supply: Counts,
    /// The highest bit of each field of `code` that holds a symbol.
    pub(crate) places: u64,
    rules: Rules,
}

impl Secret {
    /// The secret of these symbols: 0 to 9 for the digits, 10 to 35 for the letters.
    ///
    /// # Errors
    /// If the rules do not allow it as a secret.
    #[inline]
    pub const fn new(rules: Rules, symbols: &[u8]) -> Result<Self, CodeError> {
        match Code::new(rules.secret_shape(), symbols) {
            Ok(code) => Ok(Self::from_code(rules, code)),
            Err(error) => Err(error),
        }
    }

    /// Reads what a player typed, in any spelling that [`Guess::parse`] takes.
    ///
    /// # Errors
    /// If the text is no code, or the rules do not allow it as a secret.
    #[inline]
    pub fn parse(rules: Rules, text: &str) -> Result<Self, CodeError> {
        parse(rules.secret_shape(), text).map(|code| Self::from_code(rules, code))
    }

    /// Every secret, in lexicographic order.
    ///
    /// ```
    /// use strikeball::{Rules, Secret};
    ///
    /// assert_eq!(Secret::all(Rules::BASEBALL).count(), 504);
    /// assert_eq!(Secret::all(Rules::BASEBALL).last(), Secret::nth(Rules::BASEBALL, 503));
    /// ```
    pub fn all(rules: Rules) -> Secrets {
        Secrets { rules, codes: Codes::new(rules.secret_shape()) }
    }

    /// The secret at this index of [`all`](Self::all), counted from 0, or `None` past the last.
    #[must_use]
    pub fn nth(rules: Rules, index: u64) -> Option<Self> {
        (index < rules.secret_count()).then(|| Self::at(rules, index))
    }

    /// Draws a secret, each exactly as likely as any other.
    ///
    /// With `n` the [number of secrets](Rules::secret_count), it draws `x = rng.next_u64()` until
    /// `x / n < u64::MAX / n`, and then takes [`nth`](Self::nth)`(x % n)`. That will not change.
    ///
    /// ```
    /// use strikeball::{Rules, Secret, rand_core::SeedableRng};
    ///
    /// let mut rng = rand_chacha::ChaCha20Rng::seed_from_u64(1); // or `rand::rng()`
    /// let secret = Secret::random(Rules::MASTERMIND, &mut rng);
    /// assert_eq!(secret.reveal().length(), 4);
    /// ```
    pub fn random<R: Rng + ?Sized>(rules: Rules, rng: &mut R) -> Self {
        let count = rules.secret_count();
        loop {
            let draw = rng.next_u64();
            if draw / count < u64::MAX / count {
                return Self::at(rules, draw % count);
            }
        }
    }

    /// The secret that a seed stands for: the same on every platform and in every release.
    /// Anyone who knows the seed knows the secret.
    ///
    /// It is [`random`](Self::random) over `ChaCha8`. The key is the seed's 8 little-endian bytes
    /// and 24 zero bytes, the counter and the nonce start at 0, and each draw is the next 8 bytes
    /// of the key stream, little-endian. A `u64` from any other generator makes a good seed.
    ///
    /// ```
    /// use strikeball::{Rules, Secret};
    ///
    /// assert_eq!(Secret::from_seed(Rules::PNZ, 42).reveal().to_string(), "169");
    /// ```
    #[must_use]
    pub fn from_seed(rules: Rules, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self::random(rules, &mut ChaCha8Rng::from_seed(key))
    }

    /// The rules that it is played under.
    #[must_use]
    #[inline]
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The winning guess.
    #[must_use]
    #[inline]
    pub const fn reveal(self) -> Guess {
        Guess::from_code(self.code)
    }

    fn at(rules: Rules, index: u64) -> Self {
        Self::from_code(rules, space::nth(rules.secret_shape(), index))
    }

    #[inline]
    pub(crate) const fn from_code(rules: Rules, code: Code) -> Self {
        let supply = Counts::of(code).supply(rules.counting());
        let places = Code::ONES << 5 & Code::fields(code.length());
        Self { code, supply, places, rules }
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Secret").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// The iterator of [`Secret::all`]. It skips ahead in constant time.
#[derive(Clone, Debug)]
#[must_use]
pub struct Secrets {
    rules: Rules,
    codes: Codes,
}

impl Iterator for Secrets {
    type Item = Secret;

    #[inline]
    fn next(&mut self) -> Option<Secret> {
        self.codes.next().map(|code| Secret::from_code(self.rules, code))
    }

    fn nth(&mut self, n: usize) -> Option<Secret> {
        self.codes.nth(n).map(|code| Secret::from_code(self.rules, code))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.codes.size_hint()
    }
}

impl iter::FusedIterator for Secrets {}
