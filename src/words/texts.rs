//! Many short texts in one allocation.

use alloc::string::String;
use alloc::vec::Vec;

#[derive(Default)]
pub(super) struct Texts {
    all: String,
    ends: Vec<usize>,
}

impl Texts {
    pub fn push(&mut self, text: &str) {
        self.all.push_str(text);
        self.ends.push(self.all.len());
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, index: usize) -> &str {
        &self.all[self.joined(index).len()..self.ends[index]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// The first `count` texts, with nothing between them.
    pub fn joined(&self, count: usize) -> &str {
        &self.all[..count.checked_sub(1).map_or(0, |last| self.ends[last])]
    }
}
