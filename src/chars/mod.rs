//! Folding, reading and padding characters. Every parser and message is built on this module, and
//! it imports nothing else from the crate.

pub mod display;
pub mod excerpt;
pub mod fold;
pub mod names;
pub mod reader;
pub mod scripts;
