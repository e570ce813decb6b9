//! Marking one guess.

use crate::guess::Guess;
use crate::marks::Marks;
use crate::rules::{Counting, Rules};
use crate::secret::Secret;

/// Gives a mark to each symbol of a guess, using the counting rule of the secret. The numbers of
/// strikes and balls are the same as [`score`](crate::score) returns.
///
/// If a guess has more copies of a symbol than can score, strikes count first, and then balls from
/// the left. This function never panics, and accepts a guess created under any rules.
///
/// ```
/// use strikeball::{Guess, Rules, Secret, mark};
///
/// let rules = Rules::WORDLE;
/// let marks = mark(Secret::parse(rules, "dread")?, Guess::parse(rules, "added")?);
/// assert_eq!(marks.to_string(), "YY-YG");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
#[inline(always)]
#[doc(alias = "wordle")]
pub fn mark(secret: Secret, guess: Guess) -> Marks {
    let rules = secret.rules();
    let held = secret.lanes.symbol_bytes();
    let tried = guess.lanes.symbol_bytes();
    let scored = if rules.length() <= 8 && guess.length() <= 8 {
        mark_short(held as u64, tried as u64, rules)
    } else {
        mark_long(held, tried, rules.counting())
    };
    Marks { length: guess.length() as u8, ..scored }
}

/// Marks codes of up to eight symbols, stored one byte each. A set of positions is stored in the
/// high bits of those bytes. For each symbol of the secret that is not a strike, the leftmost copy
/// in the guess that has not scored yet becomes a ball.
#[inline(always)]
fn mark_short(held: u64, tried: u64, rules: Rules) -> Marks {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const HIGH: u64 = ONES << 7;
    // Symbols are below 0x80, so `0x80 - difference` keeps its high bit only where they are equal.
    let equal = |symbols: u64| (HIGH - (tried ^ symbols)) & HIGH;
    // The product moves bit `8p + 7` to bit `56 + p`, with no carries.
    let to_mask = |positions: u64| positions.wrapping_mul(0x0002_0408_1020_4081) >> 56;

    let strikes = equal(held);
    let mut unscored = HIGH ^ strikes;
    match rules.counting() {
        Counting::Multiset => {
            // Adding 0x40 turns the strikes into symbols that no guess has.
            let mut spare = held | strikes >> 1;
            for _ in 0..rules.length() {
                let copies = equal((spare & 0xff) * ONES) & unscored;
                let leftmost = copies & copies.wrapping_neg();
                unscored ^= leftmost;
                spare >>= 8;
            }
        }
        Counting::PerGuessSymbol => {
            for position in 0..rules.length() {
                unscored &= !equal((held >> (8 * position) & 0xff) * ONES);
            }
        }
        Counting::StrikesOnly => {}
    }
    Marks { strikes: to_mask(strikes), balls: to_mask(HIGH ^ strikes ^ unscored), length: 0 }
}

/// Marks codes of any length, one position at a time. The padding bytes of a secret and of a guess
/// differ, so they never match.
fn mark_long(held: u128, tried: u128, counting: Counting) -> Marks {
    let held = &held.to_le_bytes()[..Rules::MAX_LENGTH];
    let tried = &tried.to_le_bytes()[..Rules::MAX_LENGTH];
    let mut scored = Marks::EMPTY;
    let mut spare = [0_u8; 0x80];
    for (position, (&held, &tried)) in held.iter().zip(tried).enumerate() {
        scored.strikes |= u64::from(held == tried) << position;
        spare[usize::from(held)] += match counting {
            Counting::Multiset => u8::from(held != tried),
            Counting::PerGuessSymbol => Rules::MAX_LENGTH as u8,
            Counting::StrikesOnly => 0,
        };
    }
    for (position, (&held, &tried)) in held.iter().zip(tried).enumerate() {
        let is_ball = held != tried && spare[usize::from(tried)] > 0;
        scored.balls |= u64::from(is_ball) << position;
        spare[usize::from(tried)] -= u8::from(is_ball);
    }
    scored
}
