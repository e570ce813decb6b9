//! Remembering costly findings, in bounded space that clones and threads share.
//!
//! A finding must depend on nothing but its key. Then it makes no difference whether it was remembered.
//! Keys are compared whole, and never by a hash.

#[cfg(feature = "std")]
mod shared;

#[cfg(feature = "std")]
pub(crate) use shared::Memory;

/// A finding, and the counted work that it took. Those that took the least are dropped first.
pub(crate) struct Found<T> {
    pub finding: T,
    #[cfg_attr(not(feature = "std"), expect(dead_code))]
    pub work: u64,
}

/// Without `std` there are no locks, so nothing is remembered.
#[cfg(not(feature = "std"))]
#[derive(Clone, Default)]
pub(crate) struct Memory;

#[cfg(not(feature = "std"))]
#[expect(clippy::unused_self, reason = "these have the signatures of the real memory")]
impl Memory {
    pub fn recall<T>(&self, _: alloc::vec::Vec<u64>, find: impl FnOnce() -> Found<T>) -> T {
        find().finding
    }

    pub fn number_of(&self, _: impl Iterator<Item = u64>) -> u64 {
        0
    }
}
