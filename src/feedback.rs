//! What a guess scored, in one byte.

use core::fmt;

/// The strikes and balls that a guess scored, in one byte.
///
/// A strike is a symbol in its right place; a ball is a symbol that the secret holds elsewhere.
/// Feedback is ordered by strikes, then by balls. It displays in the
/// [`StrikeBall`](crate::Notation::StrikeBall) notation.
///
/// ```
/// use strikeball::Feedback;
///
/// let feedback = Feedback::new(1, 2).unwrap();
/// assert_eq!((feedback.strikes(), feedback.balls()), (1, 2));
/// assert_eq!(feedback.to_string(), "1S2B");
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

    /// The most strikes and balls together.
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

    /// How many symbols are in their right place.
    #[must_use]
    #[inline]
    pub const fn strikes(self) -> u8 {
        self.0 >> 4
    }

    /// How many symbols the secret holds elsewhere.
    #[must_use]
    #[inline]
    pub const fn balls(self) -> u8 {
        self.0 & 15
    }

    /// Whether there are no strikes and no balls.
    #[must_use]
    #[inline]
    pub const fn is_out(self) -> bool {
        self.0 == 0
    }

    /// A match is a strike or a ball.
    #[inline]
    pub(crate) const fn matches(self) -> u8 {
        self.strikes() + self.balls()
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
