//! Tests through the public API, as one program so that it is linked once.

extern crate strikeball;

#[path = "../common/mod.rs"]
mod common;

#[cfg(feature = "solve")]
mod advice;
#[cfg(feature = "solve")]
mod advice_work;
mod api;
#[cfg(feature = "alloc")]
mod board;
#[cfg(feature = "solve")]
mod board_hints;
#[cfg(feature = "solve")]
mod brute_force;
#[cfg(feature = "solve")]
mod candidates;
mod codes;
#[cfg(feature = "words")]
mod common_words;
mod deduction;
#[cfg(feature = "solve")]
mod examples;
mod game;
#[cfg(feature = "solve")]
mod guessers;
#[cfg(feature = "solve")]
mod hints;
#[cfg(feature = "solve")]
mod keyboards;
mod layers;
mod marked_clues;
mod marks;
mod memory;
#[cfg(feature = "solve")]
mod no_secret;
mod notations;
#[cfg(feature = "solve")]
mod optima;
mod palettes;
#[cfg(feature = "solve")]
mod plan_from_board;
#[cfg(feature = "solve")]
mod plan_modes;
#[cfg(feature = "solve")]
mod plan_options;
#[cfg(all(feature = "solve", feature = "std"))]
mod plan_threads;
#[cfg(feature = "solve")]
mod planner;
#[cfg(feature = "solve")]
mod positions;
mod prefixes;
#[cfg(feature = "solve")]
mod ratings;
#[cfg(feature = "words")]
mod real_keyboards;
#[cfg(all(feature = "solve", feature = "std"))]
mod remembered;
#[cfg(feature = "solve")]
mod reviews;
mod rules;
mod rules_as_text;
mod scoring;
mod secrets;
#[cfg(feature = "serde")]
mod serialized;
#[cfg(feature = "words")]
mod spelling;
#[cfg(all(feature = "words", feature = "serde"))]
mod stored_forms;
#[cfg(all(feature = "words", feature = "serde"))]
mod stored_lists;
mod stored_seeds;
mod stored_trees;
#[cfg(feature = "solve")]
mod verdicts;
#[cfg(feature = "words")]
mod word_advice;
#[cfg(all(feature = "words", feature = "serde"))]
mod word_games;
#[cfg(feature = "words")]
mod word_hints;
#[cfg(feature = "words")]
mod word_lists;
mod wordings;
mod work;
