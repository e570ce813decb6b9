//! What a guess scored, in one byte.

use core::fmt;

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
        const TEXTS: &str = match str::from_utf8(&STRIKE_BALL_TEXTS) {
            Ok(texts) => texts,
            Err(_) => panic!("the texts are ASCII"),
        };
        let length = 4 + (self.strikes() > 9) as u8 + (self.balls() > 9) as u8 - self.is_out() as u8;
        substring(TEXTS, self.start_of_text(), length as usize)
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
        // Every text is a part of this one. OUT is common, so a branch for it would often be mispredicted.
        const TEXTS: &str = "PPPPPPPPPPPPPPPNNNNNNNNNNNNNNNZ";
        let is_out = self.is_out() as u8;
        let start = Self::LIMIT - self.strikes() + Self::LIMIT * is_out;
        substring(TEXTS, start as usize, (self.matches() + is_out) as usize)
    }

    /// Where its text is in [`STRIKE_BALL_TEXTS`]. There are 16 texts with no strike, then 15 with one
    /// strike, and so on.
    #[inline]
    const fn start_of_text(self) -> usize {
        let strikes = self.strikes() as usize;
        (strikes * (33 - strikes) / 2 + self.balls() as usize) * LONGEST_TEXT
    }

    /// The number of matches: strikes plus balls.
    #[inline]
    pub(crate) const fn matches(self) -> u8 {
        self.strikes() + self.balls()
    }
}

/// The length of `10S5B`. The counts add up to at most 15, so only one of them can have two digits.
const LONGEST_TEXT: usize = 5;

/// The text of each of the 136 values, in ascending order, each padded with spaces.
const STRIKE_BALL_TEXTS: [u8; 136 * LONGEST_TEXT] = {
    let mut texts = [b' '; _];
    (texts[0], texts[1], texts[2]) = (b'O', b'U', b'T');
    let mut byte = 1;
    while byte < u8::MAX {
        if let Some(feedback) = Feedback::new(byte >> 4, byte & 15) {
            let room = texts.split_at_mut(feedback.start_of_text()).1;
            write_count(write_count(room, feedback.strikes(), b'S'), feedback.balls(), b'B');
        }
        byte += 1;
    }
    texts
};

/// Writes a count below 20 and its letter, and returns the room after them.
const fn write_count(room: &mut [u8], count: u8, letter: u8) -> &mut [u8] {
    let units = (count > 9) as usize;
    room[0] = b'1';
    room[units] = b'0' + count % 10;
    room[units + 1] = letter;
    room.split_at_mut(units + 2).1
}

/// `&text[start..][..length]` for a `const fn`. It has no panic, because that would add the message's
/// formatting code to the flash of a microcontroller.
#[inline]
const fn substring(text: &str, start: usize, length: usize) -> &str {
    if let Some((_, rest)) = text.split_at_checked(start)
        && let Some((part, _)) = rest.split_at_checked(length)
    {
        return part;
    }
    ""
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
