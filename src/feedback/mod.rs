//! What a guess scored, in one byte.

mod texts;

use core::fmt;

use self::texts::{pnz_text, ready_text, strike_ball_text};
use crate::chars::display::pad_str;

/// The strikes and balls that a guess scored, in one byte.
///
/// A strike is a symbol in the right place. A ball is a symbol that is in the secret, but in
/// another place. Feedback is ordered by strikes, then by balls. `Display` writes [`as_str`](Self::as_str),
/// and [`Notation`](crate::Notation) has other ways to write it.
///
/// ```
/// use strikeball::Feedback;
///
/// let feedback = Feedback::new(1, 2).unwrap();
/// assert_eq!((feedback.strikes(), feedback.balls()), (1, 2));
/// assert_eq!((feedback.as_str(), feedback.as_pnz()), ("1S2B", "PNN"));
/// assert!(Feedback::OUT.is_out());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback(
    /// Strikes in the high four bits, balls in the low four.
    pub(crate) u8,
);

impl Feedback {
    /// No strikes and no balls.
    pub const OUT: Self = Self(0);

    /// The maximum sum of strikes and balls.
    pub(crate) const LIMIT: u8 = 15;

    /// The feedback with these counts, or `None` if they add up to more than 15.
    #[must_use]
    #[inline]
    pub const fn new(strikes: u8, balls: u8) -> Option<Self> {
        if strikes.saturating_add(balls) > Self::LIMIT {
            return None;
        }
        Some(Self(strikes * 16 + balls))
    }

    /// The number of symbols in the right place.
    #[must_use]
    #[inline]
    #[doc(alias = "bulls", alias = "black", alias = "hits")]
    pub const fn strikes(self) -> u8 {
        self.0 >> 4
    }

    /// The number of symbols that are in the secret, but in another place.
    #[must_use]
    #[inline]
    #[doc(alias = "cows", alias = "white", alias = "blows")]
    pub const fn balls(self) -> u8 {
        self.0 & 15
    }

    /// Whether there are no strikes and no balls.
    #[must_use]
    #[inline]
    pub const fn is_out(self) -> bool {
        self.0 == 0
    }

    /// The text of number baseball: `1S1B`, or `OUT`. It needs no formatter and no allocation.
    ///
    /// ```
    /// use strikeball::Feedback;
    ///
    /// assert_eq!([Feedback::new(0, 2).unwrap(), Feedback::OUT].map(Feedback::as_str), ["0S2B", "OUT"]);
    /// ```
    #[must_use]
    #[inline]
    pub const fn as_str(self) -> &'static str {
        ready_text!(self, strike_ball_text)
    }

    /// The text of the game PNZ: a `P` for each strike and an `N` for each ball, or `Z`. It needs no
    /// formatter and no allocation.
    ///
    /// ```
    /// use strikeball::Feedback;
    ///
    /// assert_eq!([Feedback::new(1, 1).unwrap(), Feedback::OUT].map(Feedback::as_pnz), ["PN", "Z"]);
    /// ```
    #[must_use]
    #[inline]
    pub const fn as_pnz(self) -> &'static str {
        ready_text!(self, pnz_text)
    }

    /// The number of matches: strikes plus balls.
    #[inline]
    pub(crate) const fn matches(self) -> u8 {
        self.strikes() + self.balls()
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_str(f, self.as_str())
    }
}

impl fmt::Debug for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Feedback")
            .field("strikes", &self.strikes())
            .field("balls", &self.balls())
            .finish()
    }
}
