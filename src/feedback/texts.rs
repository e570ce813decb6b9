//! The two texts of each feedback, as slices of constant strings.

use super::Feedback;

/// The text that a `const fn` gives for a feedback. On bare metal it calls the function, to save flash.
/// Elsewhere it uses a table of all the results, which is faster.
macro_rules! ready_text {
    ($feedback:expr, $text_of:ident) => {{
        const TABLE: &[&str; 256] = &{
            let (mut table, mut byte) = ([""; 256], 0);
            while byte < u8::MAX {
                if let Some(feedback) = Feedback::new(byte >> 4, byte & 15) {
                    table[byte as usize] = $text_of(feedback);
                }
                byte += 1;
            }
            table
        };
        if cfg!(target_os = "none") { $text_of($feedback) } else { TABLE[$feedback.0 as usize] }
    }};
}
pub(super) use ready_text;

pub(super) const fn pnz_text(feedback: Feedback) -> &'static str {
    if feedback.is_out() {
        return "Z";
    }
    let start = Feedback::LIMIT - feedback.strikes();
    substring("PPPPPPPPPPPPPPPNNNNNNNNNNNNNNN", start as usize, feedback.matches() as usize)
}

pub(super) const fn strike_ball_text(feedback: Feedback) -> &'static str {
    const TEXTS: &str = match str::from_utf8(&COUNTS) {
        Ok(texts) => texts,
        Err(_) => panic!("the texts are ASCII"),
    };
    if feedback.is_out() {
        return "OUT";
    }
    let is_long = feedback.strikes() > 9 || feedback.balls() > 9;
    substring(TEXTS, start_in_counts(feedback), LONGEST - !is_long as usize)
}

/// The length of `10S5B`. The counts add up to at most 15, so only one of them can have two digits.
const LONGEST: usize = 5;

/// The counts of each of the 136 values, in ascending order: `0S0B 0S1B 0S2B` and so on.
const COUNTS: [u8; 136 * LONGEST] = {
    let (mut texts, mut byte) = ([b' '; _], 0);
    while byte < u8::MAX {
        if let Some(feedback) = Feedback::new(byte >> 4, byte & 15) {
            let room = texts.split_at_mut(start_in_counts(feedback)).1;
            write_count(write_count(room, feedback.strikes(), b'S'), feedback.balls(), b'B');
        }
        byte += 1;
    }
    texts
};

/// There are 16 texts with no strike, then 15 with one strike, and so on.
const fn start_in_counts(feedback: Feedback) -> usize {
    let strikes = feedback.strikes() as usize;
    (strikes * (33 - strikes) / 2 + feedback.balls() as usize) * LONGEST
}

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
const fn substring(text: &str, start: usize, length: usize) -> &str {
    if let Some((_, rest)) = text.split_at_checked(start)
        && let Some((part, _)) = rest.split_at_checked(length)
    {
        return part;
    }
    ""
}
