//! Games like Wordle, in any alphabet. This module needs the `words` feature.
//!
//! | To | Use |
//! |---|---|
//! | Load the words, and pick the word of the day | [`WordList`] |
//! | Say what the letters are: accents, Korean, Thai, Hindi | [`Spelling`] |
//! | Play against a secret, and save the game | [`WordGame`] |
//! | Draw the tiles and the keyboard, give advice, or help with someone else's game | [`Grid`] |
//!
//! ```
//! use strikeball::words::{WordGame, WordList};
//!
//! let list = WordList::new(["слово", "книга"], ["весло"])?;
//! let mut game = WordGame::new(&list, "слово")?.with_turn_limit(6);
//! assert_eq!(game.play("ВЕСЛО")?.to_string(), "Y-YYG");
//! assert_eq!(game.grid().advise().guess(), "слово");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Letters
//!
//! A word is first put in lower case and normal width, with its accents composed. Whitespace and
//! invisible characters are not letters. Then a [`Spelling`] says what the letters are.
//!
//! With no `Spelling`, each character is one letter, even a digit, a sign, a Hangul syllable, or a
//! Thai or Hindi vowel mark. A Greek or Hebrew final form is the same letter as its usual form. If
//! the answers are Turkish, then `I` is the capital of `ı`.
//!
//! A player may also type digits of any script, any kind of apostrophe, and commas or hyphens
//! between the letters.
//!
//! Spellings that are played alike, such as `força` and `forca` on a keyboard with no `ç`, are one
//! answer. A game still keeps the spelling of its secret and of each row.

mod advice;
mod arena;
mod characters;
mod codes;
mod common;
mod dictionary;
mod error;
mod game;
mod grid;
mod hangul;
mod hints;
mod key_map;
mod left;
mod list;
mod ranking;
mod reading;
mod spelling;
mod texts;
mod ties;
mod trie;
mod typed;
mod unlisted;
mod written;

pub use codes::Codes;
pub use error::{WordError, WordListError};
pub use game::{SavedGame, WordGame};
pub use grid::{Grid, Row};
pub use list::WordList;
pub use spelling::Spelling;

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Shared;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
