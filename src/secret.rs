//! The code that a player must find, and how one is drawn.

use core::fmt;
use core::hash::{Hash, Hasher};

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

use crate::code::parse;
use crate::code::space::{self, Codes};
use crate::code::{Code, CodeError, SecretLanes};
use crate::guess::Guess;
use crate::iterator::mapped_iterator;
use crate::rules::{Counting, Rules};

/// The code that a player must find, with the rules that it is played under.
///
/// So that it does not slip into a log, it has no `Display`, and its `Debug` hides the symbols.
/// [`reveal`](Self::reveal) shows them, and so does the serialized form.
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
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret {
    pub(crate) lanes: SecretLanes,
    /// The bits of a `Feedback` that count: all of them, or those of the strikes.
    pub(crate) feedback_bits: u8,
    rules: Rules,
}

impl Secret {
    /// The secret of these symbols: 0 to 9 for the digits, 10 to 35 for the letters.
    ///
    /// # Errors
    /// If the rules do not allow it as a secret.
    #[inline]
    pub const fn new(rules: Rules, symbols: &[u8]) -> Result<Self, CodeError> {
        match rules.secret_shape().check(symbols) {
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

    /// The secret that this guess would win against: the inverse of [`reveal`](Self::reveal).
    ///
    /// # Errors
    /// If the rules do not allow it as a secret.
    ///
    /// ```
    /// use strikeball::{Guess, Rules, Secret};
    ///
    /// assert!(Secret::from_guess(Rules::PNZ, Guess::parse(Rules::PNZ, "123")?).is_ok());
    /// assert!(Secret::from_guess(Rules::PNZ, Guess::parse(Rules::PNZ, "112")?).is_err());
    /// # Ok::<(), strikeball::CodeError>(())
    /// ```
    #[inline]
    pub const fn from_guess(rules: Rules, guess: Guess) -> Result<Self, CodeError> {
        Self::new(rules, guess.lanes.symbols())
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
    /// The generator is one of [`rand_core`] 0.10, and its output must vary: a mock that always
    /// gives `u64::MAX` is drawn from for ever. For any other, use [`from_seed`](Self::from_seed).
    ///
    /// ```
    /// use strikeball::{Rules, Secret, rand_core::SeedableRng};
    ///
    /// let mut rng = rand_chacha::ChaCha20Rng::seed_from_u64(1); // or `rand::rng()`
    /// let secret = Secret::random(Rules::MASTERMIND, &mut rng);
    /// assert_eq!(secret.reveal().length(), 4);
    /// ```
    pub fn random<R: Rng + ?Sized>(rules: Rules, rng: &mut R) -> Self {
        Self::at(rules, draw_index(rules.secret_count(), rng))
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
        Self::random(rules, &mut seeded(seed))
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
        Guess { lanes: self.lanes.reveal() }
    }

    fn at(rules: Rules, index: u64) -> Self {
        Self::from_code(rules, space::nth(rules.secret_shape(), index))
    }

    #[inline(always)]
    pub(crate) const fn from_code(rules: Rules, code: Code) -> Self {
        let lanes = SecretLanes::of(code);
        let secret = Self { lanes, feedback_bits: 0xff, rules };
        match rules.counting() {
            Counting::Multiset => secret,
            Counting::PerGuessSymbol => Self { lanes: lanes.with_endless_supply(), ..secret },
            Counting::StrikesOnly => Self { feedback_bits: 0xf0, ..secret },
        }
    }
}

/// A number below `count`, each exactly as likely as any other. The method is a stored format.
#[inline]
pub(crate) fn draw_index<R: Rng + ?Sized>(count: u64, rng: &mut R) -> u64 {
    loop {
        let draw = rng.next_u64();
        if draw / count < u64::MAX / count {
            return draw % count;
        }
    }
}

/// The generator for a seed. Its output is a stored format.
#[inline]
pub(crate) fn seeded(seed: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    ChaCha8Rng::from_seed(key)
}

impl Hash for Secret {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.reveal().hash(state);
        self.rules.hash(state);
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Secret").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// The iterator of [`Secret::all`]. It counts, and skips from either end, in constant time.
///
/// Where `usize` is too narrow for the count, `count` gives `usize::MAX`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Secrets {
    rules: Rules,
    codes: Codes,
}

mapped_iterator!(Secrets => Secret, codes, |all, code| Secret::from_code(all.rules, code));
