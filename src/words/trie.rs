//! A map from texts to letters, which finds the longest text at the start of a word.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::slice;

use super::written::is_joiner;
use crate::marks::Marks;

/// A node stands for some characters: the start of a text, or a whole one.
#[derive(Clone, Debug, Default)]
pub(super) struct Trie {
    /// Each node, by the number of the node before it and its last character. The root is 0.
    nodes: BTreeMap<(usize, char), Prefix>,
    has_long_texts: bool,
}

#[derive(Clone, Debug)]
struct Prefix {
    number: usize,
    /// `None` if no text ends here.
    letters: Option<Vec<String>>,
    has_next: bool,
}

/// A text of a trie at the start of a word.
pub(super) struct Match<'a> {
    /// In bytes of the word.
    pub length: usize,
    pub letters: &'a [String],
}

impl Trie {
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Whether some text has several characters.
    pub fn has_long_texts(&self) -> bool {
        self.has_long_texts
    }

    /// Adds a text, or replaces its letters.
    pub fn insert(&mut self, text: &str, letters: &[String]) {
        let mut before = 0;
        for (index, c) in text.char_indices() {
            let new = Prefix { number: self.nodes.len() + 1, letters: None, has_next: false };
            let node = self.nodes.entry((before, c)).or_insert(new);
            if index + c.len_utf8() < text.len() {
                (node.has_next, self.has_long_texts) = (true, true);
            } else {
                node.letters = Some(letters.into());
            }
            before = node.number;
        }
    }

    /// Puts other letters in the place of one, in the letters of every text. More letters than a word
    /// can have are of no use, so they are cut off after one more.
    pub fn replace_letter(&mut self, old: &str, new: &[String]) {
        for letters in self.nodes.values_mut().filter_map(|node| node.letters.as_mut()) {
            if letters.iter().any(|letter| letter == old) {
                let each =
                    letters.iter().flat_map(|it| if it == old { new } else { slice::from_ref(it) });
                *letters = each.take(Marks::MAX_LENGTH + 1).cloned().collect();
            }
        }
    }

    pub fn get(&self, text: &str) -> Option<&[String]> {
        self.longest(text, |c| c).filter(|found| found.length == text.len()).map(|it| it.letters)
    }

    /// The longest text with which the word starts, after each character is put into `form`.
    pub fn longest(&self, word: &str, form: impl Fn(char) -> char) -> Option<Match<'_>> {
        let nodes = self.walk(word, form);
        nodes
            .filter_map(|(length, it)| Some(Match { length, letters: it.letters.as_ref()? }))
            .last()
    }

    /// Whether a longer text starts with this one, after each character is put into `form`.
    pub fn has_longer(&self, text: &str, form: impl Fn(char) -> char) -> bool {
        let text = text.trim_end_matches(is_joiner);
        self.walk(text, form).any(|(length, node)| length == text.len() && node.has_next)
    }

    /// The nodes along a word, each with the number of bytes that lead to it. It skips joiners.
    fn walk(
        &self,
        word: &str,
        form: impl Fn(char) -> char,
    ) -> impl Iterator<Item = (usize, &Prefix)> {
        let mut before = Some(0);
        word.char_indices().filter(|&(_, c)| !is_joiner(c)).map_while(move |(index, c)| {
            let node = self.nodes.get(&(before?, form(c)))?;
            before = node.has_next.then_some(node.number);
            Some((index + c.len_utf8(), node))
        })
    }
}
