//! Judges and solves guess-the-code games: PNZ, number baseball, Bulls and Cows, Mastermind,
//! Wordle and their variants. This page is an overview of the API. The crate's source also has a
//! README, and a manual in its `docs` folder. On docs.rs, the link "Source" leads to them.
//!
//! # Judging a guess
//!
//! A [`Secret`] and a [`Guess`] are made under [`Rules`]. [`score`] counts the guess's strikes and
//! balls as [`Feedback`], which is one byte. These few types are the core of the crate.
//!
//! ```
//! use strikeball::{Guess, Rules, Secret, score};
//!
//! let feedback = score(Secret::parse(Rules::PNZ, "123")?, Guess::parse(Rules::PNZ, "152")?);
//! assert_eq!(feedback.as_str(), "1S1B");
//! assert_eq!(feedback.as_pnz(), "PN");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`mark`] tells which positions scored, as [`Marks`]. A [`Game`] counts the turns.
//!
//! # Hints and reviews
//!
//! A [`Board`] keeps the turns, can undo one, and has a [`HardMode`]. The `solve` feature
//! adds [`Candidates`], the secrets that are possible. From those two, a [`Guesser`](solve::Guesser) can
//! [`advise`](solve::Guesser::advise) the player, or [`review`](solve::Guesser::review) the game. Both
//! judge a guess by its [`Outlook`](solve::Outlook): the most wins, and then the fewest turns. The
//! [`solve`] module has a table of its calls, and also computes whole strategies.
//!
//! # Word games
//!
//! A [`WordGame`](words::WordGame) plays a game like Wordle with the words of a
//! [`WordList`](words::WordList), in the letters that a [`Spelling`](words::Spelling) names.
//! For other codes that do not fit [`Rules`], use [`score_bytes`] or [`Marks::of`].
//!
//! # Text
//!
//! | To read and write | In the crate's spelling | In a game's own words |
//! |---|---|---|
//! | A code | [`Guess::parse`], `Display` | [`Palette`] |
//! | Feedback | [`Notation`] | [`Wording`] |
//! | Rules | [`Rules::parse`], `Display` | |
//! | [`Marks`] | `FromStr`, `Display` | |
//!
//! These parsers accept text as people really type and paste it, and refuse text that could mean
//! two things. You can show the message of any [`error`] to a player, or match on it to translate it.
//!
//! # Features
//!
//! The crate is always `no_std`, with no unsafe code. A feature never changes a result.
//!
//! | Feature | Adds |
//! |---|---|
//! | none | Everything that is not listed below. It needs no allocator |
//! | `alloc` | [`Board`]. It needs a `usize` of 32 bits or more |
//! | `std` (default) | `alloc`. With `solve`, also threads, and vector code chosen for the processor at run time |
//! | `solve` | `alloc`, [`Candidates`], and all of [`solve`] except `Deduction` and `Node`, which need no feature. It works without `std` |
//! | `words` | `solve`, and the [`words`] module: games like Wordle in any alphabet |
//! | `serde` | Saving and sending values. A serialized [`Secret`], [`Game`] or [`Board`] contains the secret unencrypted |

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]
#![cfg_attr(docsrs, feature(doc_cfg))]
// The docs link to what the features add. The build with all of them checks those links.
#![cfg_attr(not(feature = "words"), allow(rustdoc::broken_intra_doc_links))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(all(feature = "solve", any(feature = "std", test)))]
#[cfg_attr(test, macro_use)]
extern crate std;

/// Runs the manual's code as tests.
#[cfg(all(doctest, feature = "solve", feature = "serde"))]
#[cfg_attr(feature = "words", doc = include_str!("../README.md"))]
#[doc = include_str!("../docs/games.md")]
#[doc = include_str!("../docs/recipes.md")]
#[doc = include_str!("../docs/formats.md")]
#[doc = include_str!("../docs/optima.md")]
#[cfg_attr(feature = "words", doc = include_str!("../docs/words.md"))]
mod manual {}

#[cfg(all(test, feature = "solve"))]
#[path = "../tests/internal/levels.rs"]
mod levels;

mod alphabet;
#[cfg(feature = "alloc")]
mod board;
#[cfg(feature = "solve")]
mod bulk;
#[cfg(feature = "solve")]
mod candidates;
mod chars;
mod clue;
mod code;
mod feedback;
mod game;
mod guess;
mod hard_mode;
#[cfg(any(feature = "words", all(feature = "alloc", feature = "serde")))]
mod history;
mod iterator;
mod mark;
mod marks;
#[cfg(feature = "solve")]
mod memory;
#[cfg(feature = "alloc")]
mod refusal;
mod rules;
mod score;
mod secret;
#[cfg(feature = "serde")]
mod serde;
pub mod solve;
mod tally;
mod text;
#[cfg(feature = "words")]
pub mod words;

pub use rand_core;

pub use alphabet::Alphabet;
#[cfg(feature = "alloc")]
pub use board::Board;
#[cfg(feature = "solve")]
pub use candidates::{Candidates, MarkedPart, Part, Partition};
pub use clue::{Clue, MarkedClue};
pub use code::CodeError;
pub use feedback::Feedback;
pub use game::{Game, PlayError, Status};
pub use guess::Guess;
pub use hard_mode::HardMode;
pub use mark::mark;
pub use marks::{Mark, Marks};
pub use rules::{Counting, LeadingZero, Repeats, Rules};
pub use score::score;
pub use secret::Secret;
pub use tally::{Tally, score_bytes};
pub use text::notation::Notation;
pub use text::palette::Palette;
pub use text::wording::Wording;

/// Values that only print. Each has a `Display` that allocates nothing.
pub mod display {
    pub use crate::text::notation::Rendered;
    pub use crate::text::peg_error::Explained;
    pub use crate::text::pegs::Pegs;
    pub use crate::text::wording::Worded;
}

/// The errors of the types on the front page.
///
/// You can show the message of any error to a player, or match on the error to translate it.
pub mod error {
    pub use crate::alphabet::AlphabetError;
    #[cfg(feature = "solve")]
    pub use crate::candidates::{Contradiction, ListError, TooLarge};
    pub use crate::chars::excerpt::Excerpt;
    pub use crate::chars::names::UnknownName;
    pub use crate::code::CodeError;
    pub use crate::game::PlayError;
    pub use crate::hard_mode::HardModeError;
    pub use crate::marks::MarksError;
    pub use crate::rules::RulesError;
    pub use crate::text::feedback::FeedbackError;
    pub use crate::text::palette::PaletteError;
    pub use crate::text::peg_error::PegError;
    pub use crate::text::rules::ParseRulesError;
    pub use crate::text::wording::WordingError;
}

/// The iterators that the types on the front page return.
pub mod iter {
    pub use crate::alphabet::Symbols;
    #[cfg(feature = "alloc")]
    pub use crate::board::MarkedClues;
    #[cfg(feature = "solve")]
    pub use crate::candidates::{Parts, Remaining};
    pub use crate::guess::Guesses;
    pub use crate::marks::MarksIter;
    pub use crate::secret::Secrets;
}
