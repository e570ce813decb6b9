//! Scoring many codes at once. This is the only module that chooses instructions at run time, or
//! knows a plane's layout.
//!
//! Codes are stored in blocks of 512. A block is a list of bit planes, and a plane has one bit for
//! each code of the block. Here are the planes for codes of length 2 with the symbols `A` and `B`:
//!
//! ```text
//!                        AA AB BA BB  (508 more)
//! nowhere                 0  0  0  0
//! present                 1  1  1  1              0 past the last code
//! A is first               1  1  0  0              <- strikes of the guess AB
//! A is second              1  0  1  0
//! has at least one A       1  1  1  0              <- matches of the guess AB
//! has two As               1  0  0  0
//! B is first               0  0  1  1
//! B is second              0  1  0  1              <- strikes of the guess AB
//! has at least one B       0  1  1  1              <- matches of the guess AB
//! has two Bs               0  0  0  1
//! ```
//!
//! A guess selects two planes for each of its symbols. That selection is called its probe. Adding
//! the selected planes column by column, with bitwise adders, gives each code's strikes (1 2 0 1)
//! and matches (1 2 2 1). A match is a strike or a ball.
//!
//! | Type | Contains | Computes |
//! |---|---|---|
//! | [`CodeList`] | Secrets | What one guess scores against each of them |
//! | [`CountSweep`] | Guesses and secrets | How the counts of each guess split the secrets |
//! | [`MarkSweep`] | Guesses and secrets | How the marks of each guess split the secrets |
//! | `WordSweep` | Secrets of any length and alphabet | How the marks of one word split them |
//! | `WordParts` | Guesses of any length and alphabet | How the marks of each split a few secrets |

mod count_sweep;
mod cpu;
mod guess_planes;
mod histogram;
mod list;
mod list_by_counts;
mod list_by_marks;
mod mark_caps;
mod mark_parts;
mod mark_sweep;
mod part_sizes;
mod planes;
mod scores;
mod sliced;
mod slots;
mod sweep;
mod word_parts;
#[cfg(feature = "words")]
mod word_sweep;

pub(crate) use count_sweep::CountSweep;
#[cfg(test)]
pub(crate) use cpu::{FORCED_LEVEL, Level};
pub(crate) use list::{CodeList, Selection};
pub(crate) use mark_sweep::MarkSweep;
pub(crate) use part_sizes::{Batch, PartSizes, Penalties, Rank};
pub(crate) use planes::BLOCK;
pub(crate) use slots::{SLOTS, slot_count, slot_of};
pub(crate) use sweep::{PartCounts, SWEEP_LIMIT, Sweep};
#[cfg(feature = "words")]
pub(crate) use {
    word_parts::{Spread, WordParts},
    word_sweep::WordSweep,
};
