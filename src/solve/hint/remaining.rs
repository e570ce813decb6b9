//! The secrets for which a guess is chosen.

use crate::code::Code;

/// The secrets that are left: at least one, in ascending order.
#[derive(Clone, Copy)]
pub(crate) struct RemainingSecrets<'a> {
    pub count: usize,
    pub secret: &'a dyn Fn(usize) -> Code,
    /// The mask of some symbols that are interchangeable in them.
    pub interchangeable: u64,
    /// Whether they are known to be all the secrets of the rules that fit the answers so far.
    pub is_complete: bool,
}
