//! Games like Wordle, in any alphabet. This module needs the `words` feature.
//!
//! | To | Use |
//! |---|---|
//! | Load the words, and pick the word of the day | [`WordList`] |
//! | Play against a secret, and save the game | [`WordGame`] |
//! | Draw the tiles and the keyboard, give hints, or help with someone else's game | [`Grid`] |
//!
//! ```
//! use strikeball::words::{WordGame, WordList};
//!
//! let list = WordList::new(["слово", "книга"], ["весло"])?;
//! let mut game = WordGame::new(&list, "слово")?.with_turn_limit(6);
//! assert_eq!(game.play("ВЕСЛО")?.to_string(), "Y-YYG");
//! assert_eq!(game.grid().hint(), "слово");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Letters
//!
//! A word is first put in lower case and normal width, with its accents composed (NFKC). Whitespace
//! and invisible characters are dropped. Then each character is one letter, even a digit, a sign, or
//! a Thai or Hindi vowel mark. A Hangul syllable is one letter.
//!
//! - A Greek or Hebrew final form is the same letter as its usual form.
//! - If the list has `ı` or `İ`, then `I` is the capital of `ı`, as in Turkish.
//! - [`WordList::with_letters`] adds letters of several characters, or with several names.
//!
//! A player may also type digits of any script, and commas or hyphens between the letters.

mod advice;
mod codes;
mod dictionary;
mod error;
mod game;
mod grid;
mod list;
mod spelling;

pub use codes::Codes;
pub use error::{WordError, WordListError};
pub use game::{SavedGame, WordGame};
pub use grid::{Grid, Row};
pub use list::WordList;

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Shared;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
