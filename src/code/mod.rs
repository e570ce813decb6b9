//! Rows of symbols: checking, packing and enumerating them.
//!
//! A code has two layouts. A [`Code`] is one word, for storing and sorting. [`Lanes`] are 48 bytes,
//! for scoring.

mod error;
mod lanes;
mod packed;
mod parse;
#[cfg(feature = "solve")]
mod partial;
mod plain;
mod shape;
pub mod space;

pub use error::CodeError;
pub(crate) use lanes::{Lanes, SecretLanes};
pub(crate) use packed::{Code, MAX_LENGTH};
pub(crate) use parse::parse_prefix;
#[cfg(feature = "solve")]
pub(crate) use partial::PartialCode;
pub(crate) use plain::{from_symbols, parse};
pub(crate) use shape::Shape;

/// The index of each set bit of a mask, ascending.
#[inline]
pub(crate) fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}
