//! The code that a player must find, and how one is drawn.

use core::fmt;
use core::hash::{Hash, Hasher};

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

use crate::code::space::{self, LegalCodes};
use crate::code::{Code, CodeError, Lanes, SecretLanes, from_symbols, parse};
use crate::guess::Guess;
use crate::iterator::mapped_iterator;
use crate::rules::{Counting, Rules};

/// The code that a player must find, with the rules that it is played under.
///
/// To keep it out of logs, a secret has no `Display`, and its `Debug` hides the symbols.
/// [`reveal`](Self::reveal) and the serialized form do show them.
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
    /// A mask for the feedback byte: all bits, or only the strikes if the game has no balls.
    pub(crate) feedback_bits: u8,
    rules: Rules,
}

impl Secret {
    /// Creates a secret from symbols: 0 to 9 for the digits, 10 to 35 for the letters.
    ///
    /// # Errors
    /// Fails if the rules do not allow this code as a secret.
    #[inline]
    pub const fn new(rules: Rules, symbols: &[u8]) -> Result<Self, CodeError> {
        match from_symbols(rules.secret_shape(), symbols) {
            Ok(lanes) => Ok(Self::from_lanes(rules, lanes)),
            Err(error) => Err(error),
        }
    }

    /// Reads what a player typed. It accepts the same spellings as [`Guess::parse`].
    ///
    /// # Errors
    /// Fails if the text is not a code, or if the rules do not allow it as a secret.
    #[inline]
    pub fn parse(rules: Rules, text: &str) -> Result<Self, CodeError> {
        parse(rules.secret_shape(), text).map(|lanes| Self::from_lanes(rules, lanes))
    }

    /// Creates the secret that has the same symbols as this guess. It is the inverse of
    /// [`reveal`](Self::reveal).
    ///
    /// # Errors
    /// Fails if the rules do not allow this code as a secret.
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
        Secrets { rules, codes: LegalCodes::new(rules.secret_shape()) }
    }

    /// The secret at this index of [`all`](Self::all), counted from 0, or `None` if the index is
    /// too large.
    #[must_use]
    pub fn nth(rules: Rules, index: u64) -> Option<Self> {
        (index < rules.secret_count()).then(|| Self::at(rules, index))
    }

    /// Draws a random secret. All secrets are exactly equally likely.
    ///
    /// With `n` the [number of secrets](Rules::secret_count), it draws `x = rng.next_u64()` until
    /// `x / n < u64::MAX / n`, and then takes [`nth`](Self::nth)`(x % n)`. This method will never
    /// change.
    ///
    /// The generator must implement the traits of [`rand_core`] 0.10, and its output must vary:
    /// with a mock that always returns `u64::MAX`, this function never returns. With any other kind
    /// of generator, use [`from_seed`](Self::from_seed).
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

    /// Draws a secret from a seed. The same seed always gives the same secret, on every platform
    /// and in every release. Anyone who knows the seed knows the secret.
    ///
    /// This is [`random`](Self::random) with `ChaCha8`. The key is the seed's 8 little-endian bytes
    /// and 24 zero bytes, the counter and the nonce start at 0, and each draw is the next 8 bytes
    /// of the key stream, little-endian.
    ///
    /// For a secret that nobody can predict, take the seed from `rand::rng()` or from getrandom. Some small
    /// generators start from a constant on WebAssembly, so every page load would have the same secret.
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

    /// The rules of the game.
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
        Self::from_lanes(rules, Lanes::of(code))
    }

    #[inline(always)]
    const fn from_lanes(rules: Rules, lanes: Lanes) -> Self {
        let lanes = SecretLanes::of(lanes);
        let secret = Self { lanes, feedback_bits: 0xff, rules };
        match rules.counting() {
            Counting::Multiset => secret,
            Counting::PerGuessSymbol => Self { lanes: lanes.with_endless_supply(), ..secret },
            Counting::StrikesOnly => Self { feedback_bits: 0xf0, ..secret },
        }
    }
}

/// Draws a uniform number below `count`. Users rely on the results, so the method must never
/// change.
#[inline]
pub(crate) fn draw_index<R: Rng + ?Sized>(count: u64, rng: &mut R) -> u64 {
    loop {
        let draw = rng.next_u64();
        if draw / count < u64::MAX / count {
            return draw % count;
        }
    }
}

/// The generator for a seed. Users rely on its output, so it must never change.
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

/// The iterator returned by [`Secret::all`]. `count`, `nth` and `nth_back` take constant time.
///
/// If the number of secrets does not fit in a `usize`, `count` returns `usize::MAX`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Secrets {
    rules: Rules,
    codes: LegalCodes,
}

mapped_iterator!(Secrets => Secret, codes, |all, code| Secret::from_code(all.rules, code));
