//! What the clones of one `Candidates` share.

use alloc::vec::Vec;
use core::ops::Deref;

use crate::bulk::CodeList;
use crate::code::Code;
use crate::memory::Memory;

/// With `std`, a clone shares the secrets, because it must share their memory.
#[cfg(feature = "std")]
pub(crate) type SharedContents = alloc::sync::Arc<Contents>;
/// Without `std` there is no memory to share, and a processor may have no atomic pointers.
#[cfg(not(feature = "std"))]
pub(crate) type SharedContents = Contents;

#[cfg_attr(not(feature = "std"), derive(Clone))]
pub(crate) struct Contents {
    /// In ascending order, each once.
    codes: CodeList,
    /// The guesses of the clues that narrowed the set.
    pub(super) narrowed_by: Vec<Code>,
    pub(super) memory: Memory,
}

impl Contents {
    #[cfg_attr(not(feature = "std"), expect(clippy::useless_conversion))]
    pub(super) fn shared(codes: CodeList, narrowed_by: Vec<Code>) -> SharedContents {
        Self { codes, narrowed_by, memory: Memory::default() }.into()
    }
}

impl Deref for Contents {
    type Target = CodeList;

    fn deref(&self) -> &CodeList {
        &self.codes
    }
}
