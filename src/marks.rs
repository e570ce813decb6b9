//! Which positions of a guess scored.

use core::cmp::Ordering;
use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use crate::chars::display::{error_message, pad, point_at, too_long};
use crate::chars::fold::{fold, is_ignorable};
use crate::chars::reader::{LONG_TEXT_LIMIT, PlainReader, Typed};
use crate::iterator::mapped_iterator;
use crate::tally::Tally;

const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// How one symbol of a guess scored. A better mark is greater.
///
/// ```
/// use strikeball::Mark;
///
/// assert!(Mark::Miss < Mark::Ball && Mark::Ball < Mark::Strike);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The symbol is in the right place: `G`, or 🟩.
    Strike,
    /// The symbol is in the secret, but in another place: `Y`, or 🟨.
    Ball,
    /// The symbol does not score: `-`, or ⬛.
    Miss,
}

/// `Miss < Ball < Strike`. This is the reverse of the numbers that `as u8` gives.
impl Ord for Mark {
    fn cmp(&self, other: &Self) -> Ordering {
        (*other as u8).cmp(&(*self as u8))
    }
}

impl PartialOrd for Mark {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Mark {
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Strike => 'G',
            Self::Ball => 'Y',
            Self::Miss => '-',
        }
    }

    fn square(self) -> char {
        match self {
            Self::Strike => '🟩',
            Self::Ball => '🟨',
            Self::Miss => '⬛',
        }
    }
}

/// A [`Mark`] for each of 1 to 64 positions, from [`mark`](crate::mark) or [`Marks::of`].
///
/// `Display` writes `GY-`, or 🟩🟨⬛ with `{:#}`. `FromStr` reads both forms, in upper or lower case,
/// with or without spaces or commas between the marks. It also reads the light ⬜ and the
/// high-contrast 🟧 and 🟦. A miss can also be written `X`, `.` or `_`. It can be `B` if all the
/// misses are written that way. Text is refused if it is longer than 1,024 bytes, has a line break
/// between two marks, or has two different squares for one mark.
///
/// ```
/// use strikeball::{Mark, Marks};
///
/// let marks = Marks::of("heron".chars(), "error".chars())?;
/// assert_eq!(format!("{marks} {marks:#}"), "Y-GG- 🟨⬛🟩🟩⬛");
/// assert_eq!(marks.iter().next(), Some(Mark::Ball));
/// assert_eq!("y-gg-".parse(), Ok(marks));
/// # Ok::<(), strikeball::error::MarksError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Marks {
    /// Bit `p` of each mask is for position `p`.
    pub(crate) strikes: u64,
    pub(crate) balls: u64,
    pub(crate) length: u8,
}

impl Marks {
    /// The maximum number of positions.
    pub const MAX_LENGTH: usize = u64::BITS as usize;

    /// The starting value for building marks. It is never returned to a caller.
    pub(crate) const EMPTY: Self = Self { strikes: 0, balls: 0, length: 0 };

    /// Creates `Marks` from a slice, such as the tiles that a player tapped.
    ///
    /// # Errors
    /// Fails if the slice is empty or longer than [`MAX_LENGTH`](Self::MAX_LENGTH).
    ///
    /// ```
    /// use strikeball::{Mark, Marks};
    ///
    /// assert_eq!(Marks::new(&[Mark::Strike, Mark::Ball, Mark::Miss])?.to_string(), "GY-");
    /// # Ok::<(), strikeball::error::MarksError>(())
    /// ```
    pub fn new(marks: &[Mark]) -> Result<Self, MarksError> {
        if marks.is_empty() {
            return Err(MarksError::Empty);
        }
        marks.iter().copied().try_fold(Self::EMPTY, Self::push)
    }

    /// Marks a guess against a secret, for symbols of any type: chars, graphemes, or your own enum.
    ///
    /// It uses [multiset counting](crate::Counting::Multiset): strikes first, then balls from the
    /// left.
    ///
    /// # Errors
    /// Fails if the lengths differ, are 0, or are greater than [`MAX_LENGTH`](Self::MAX_LENGTH). An
    /// infinite iterator gives this error too.
    ///
    /// ```
    /// #[derive(PartialEq)]
    /// enum Peg { Red, Green, Blue }
    ///
    /// let secret = [Peg::Red, Peg::Green, Peg::Blue];
    /// let guess = [Peg::Red, Peg::Red, Peg::Green];
    /// assert_eq!(strikeball::Marks::of(&secret, &guess)?.to_string(), "G-Y");
    /// # Ok::<(), strikeball::error::MarksError>(())
    /// ```
    pub fn of<T: PartialEq>(
        secret: impl IntoIterator<Item = T, IntoIter: Clone>,
        guess: impl IntoIterator<Item = T, IntoIter: Clone>,
    ) -> Result<Self, MarksError> {
        let secret = secret.into_iter();
        let guess = guess.into_iter();
        let expected = secret.clone().take(Self::MAX_LENGTH + 1).count();
        let found = guess.clone().take(Self::MAX_LENGTH + 1).count();
        if expected.max(found) > Self::MAX_LENGTH {
            return Err(MarksError::TooMany { limit: Self::MAX_LENGTH });
        } else if expected != found {
            return Err(MarksError::WrongLength { expected, found });
        } else if found == 0 {
            return Err(MarksError::Empty);
        }

        // Bit `p` is set where the secret's symbol at position `p` is a strike.
        let mut strikes = 0_u64;
        for (position, (held, tried)) in (0..found).zip(secret.clone().zip(guess.clone())) {
            strikes |= u64::from(held == tried) << position;
        }
        let mut matched = strikes;
        (0..found).zip(guess).try_fold(Self::EMPTY, |marks, (position, tried)| {
            if strikes >> position & 1 == 1 {
                return marks.push(Mark::Strike);
            }
            for (place, held) in (0..found).zip(secret.clone()) {
                if matched >> place & 1 == 0 && held == tried {
                    matched |= 1 << place;
                    return marks.push(Mark::Ball);
                }
            }
            marks.push(Mark::Miss)
        })
    }

    /// The number of positions.
    #[must_use]
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// A number that is equal only for equal marks of one length, and is quick to sort by.
    #[cfg(feature = "words")]
    pub(crate) fn bits(self) -> u128 {
        u128::from(self.strikes) << u64::BITS | u128::from(self.balls)
    }

    /// The marks, from first to last.
    pub fn iter(self) -> MarksIter {
        MarksIter { marks: self, positions: 0..self.length }
    }

    /// The numbers of strikes and balls.
    #[must_use]
    pub const fn tally(self) -> Tally {
        Tally {
            strikes: self.strikes.count_ones() as usize,
            balls: self.balls.count_ones() as usize,
        }
    }

    /// Whether every position is a strike.
    #[must_use]
    pub const fn is_win(self) -> bool {
        self.tally().strikes == self.length()
    }

    /// Up to ten marks as a number in base 3, the first mark highest: a miss is 0, a ball 1 and a
    /// strike 2. So `GY-` is 21.
    #[inline]
    pub(crate) fn number(self) -> u16 {
        /// For each mask of five positions, the number that has a 1 at each of them.
        const ONES: [u16; 32] = {
            let mut ones = [0; 32];
            let mut mask = 1;
            while mask < 32 {
                ones[mask] = ones[mask >> 1] / 3 + (mask as u16 & 1) * 81;
                mask += 1;
            }
            ones
        };
        // With the last mark moved to the tenth position, the misses before the first add nothing.
        let value = |mask: u64| {
            let mask = (mask << (10 - self.length)) as usize;
            ONES[mask & 31] * 243 + ONES[mask >> 5 & 31]
        };
        2 * value(self.strikes) + value(self.balls)
    }

    /// The inverse of [`number`](Self::number).
    pub(crate) fn from_number(mut number: u16, length: usize) -> Self {
        let mut marks = Self { length: length as u8, ..Self::EMPTY };
        for position in (0..length).rev() {
            marks.balls |= u64::from(number % 3 == 1) << position;
            marks.strikes |= u64::from(number % 3 == 2) << position;
            number /= 3;
        }
        marks
    }

    /// Appends one mark.
    fn push(self, mark: Mark) -> Result<Self, MarksError> {
        if self.length() == Self::MAX_LENGTH {
            return Err(MarksError::TooMany { limit: Self::MAX_LENGTH });
        }
        Ok(Self {
            strikes: self.strikes | u64::from(mark == Mark::Strike) << self.length,
            balls: self.balls | u64::from(mark == Mark::Ball) << self.length,
            length: self.length + 1,
        })
    }

    fn at(self, position: u8) -> Mark {
        let bit = 1 << position;
        if self.strikes & bit != 0 {
            Mark::Strike
        } else if self.balls & bit != 0 {
            Mark::Ball
        } else {
            Mark::Miss
        }
    }
}

/// Marks are compared from the first position, with a miss lowest and a strike highest. If one row
/// is the start of the other, the shorter row is lower.
impl Ord for Marks {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other.iter())
    }
}

impl PartialOrd for Marks {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl IntoIterator for Marks {
    type Item = Mark;
    type IntoIter = MarksIter;

    fn into_iter(self) -> MarksIter {
        self.iter()
    }
}

/// The iterator returned by [`Marks::iter`].
#[derive(Clone, Debug)]
#[must_use]
pub struct MarksIter {
    marks: Marks,
    positions: Range<u8>,
}

mapped_iterator!(MarksIter => Mark, positions, |iter, position| iter.marks.at(position));
impl ExactSizeIterator for MarksIter {}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Marks(\"{self}\")")
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = if f.alternate() { Mark::square } else { Mark::letter };
        pad(f, |out| self.iter().try_for_each(|mark| out.write_char(spell(mark))))
    }
}

impl FromStr for Marks {
    type Err = MarksError;

    fn from_str(text: &str) -> Result<Self, MarksError> {
        if text.len() > LONG_TEXT_LIMIT {
            return Err(MarksError::TooLong { limit: LONG_TEXT_LIMIT });
        }
        let mut marks = Self::EMPTY;
        let mut follows_mark = false;
        let (mut misses, mut squares) = ([None; 2], [None; 3]);
        for Typed { position, found, plain } in PlainReader::new(text) {
            let mark = match plain {
                'G' | '🟩' | '🟧' => Mark::Strike,
                'Y' | '🟨' | '🟦' => Mark::Ball,
                // An editor may turn `--` into one long dash, so only a short one is a miss.
                '-' if !matches!(found, '\u{2013}'..='\u{2015}') => Mark::Miss,
                '⬛' | '⬜' | 'B' | 'X' | '.' | '_' => Mark::Miss,
                ' ' => {
                    let gap = (0..).zip(text.chars()).skip(position);
                    let mut gap = gap.take_while(|&(_, c)| c.is_whitespace() || is_ignorable(c));
                    let Some((position, found)) = gap.find(|(_, c)| LINE_BREAKS.contains(c)) else {
                        continue;
                    };
                    return Err(MarksError::NotAMark { position, found });
                }
                ',' if core::mem::take(&mut follows_mark) => continue,
                _ => return Err(MarksError::NotAMark { position, found }),
            };
            if mark == Mark::Miss {
                misses[usize::from(plain == 'B')].get_or_insert((position, found));
            }
            // If misses are also written in another way, a `B` may mean a black peg, which is a
            // strike.
            if let [Some(_), Some((position, found))] = misses {
                return Err(MarksError::NotAMark { position, found });
            }
            // A game has one square for each mark. Of two, one must stand for another mark.
            if !plain.is_ascii() && *squares[mark as usize].get_or_insert(plain) != plain {
                return Err(MarksError::NotAMark { position, found });
            }
            marks = marks.push(mark)?;
            follows_mark = true;
        }
        if marks.length == 0 { Err(MarksError::Empty) } else { Ok(marks) }
    }
}

/// The error returned when [`Marks`] cannot be created or parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MarksError {
    /// There are no positions.
    Empty,
    /// There are more positions than [`Marks::MAX_LENGTH`].
    #[non_exhaustive]
    TooMany {
        /// The maximum number of positions.
        limit: usize,
    },
    /// The guess is shorter or longer than the secret.
    #[non_exhaustive]
    WrongLength {
        /// The length of the secret.
        expected: usize,
        /// The length of the guess.
        found: usize,
    },
    /// The text is too long, and was not read.
    #[non_exhaustive]
    TooLong {
        /// The maximum length, in bytes.
        limit: usize,
    },
    /// A character is not a mark, is a line break between marks, or is a `B` or a square that is ambiguous.
    #[non_exhaustive]
    NotAMark {
        /// Its position in the text, in chars from 0.
        position: usize,
        /// The character, as given.
        found: char,
    },
}

error_message!(MarksError, |error, out| match error {
    Self::Empty => out.write_str("marks need at least one position"),
    Self::TooMany { limit } => write!(out, "marks have at most {limit} positions"),
    Self::WrongLength { expected, found } => {
        write!(out, "the guess needs a length of {expected}, not {found}")
    }
    Self::TooLong { limit } => too_long(out, limit),
    Self::NotAMark { position, found } => {
        point_at(out, found, position)?;
        out.write_str(match fold(found) {
            ' ' => " is a line break; give one row of marks",
            'B' => " may be a miss or a black peg; use G, Y and -",
            _ => " is not a mark; use G, Y and -",
        })
    }
});
