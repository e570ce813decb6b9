//! Tests through the public API, as one program so that it is linked once.

extern crate strikeball;

#[path = "../common/mod.rs"]
mod common;

#[cfg(feature = "alloc")]
mod advice;
#[cfg(feature = "alloc")]
mod advice_work;
mod api;
#[cfg(feature = "alloc")]
mod board;
#[cfg(feature = "alloc")]
mod board_hints;
#[cfg(feature = "alloc")]
mod brute_force;
#[cfg(feature = "alloc")]
mod candidates;
mod codes;
mod deduction;
#[cfg(feature = "alloc")]
mod examples;
mod game;
#[cfg(feature = "alloc")]
mod guessers;
#[cfg(feature = "alloc")]
mod hints;
#[cfg(feature = "alloc")]
mod keyboards;
mod layers;
mod marked_clues;
mod marks;
mod memory;
mod notations;
#[cfg(feature = "alloc")]
mod optima;
mod palettes;
#[cfg(feature = "alloc")]
mod plan_from_board;
#[cfg(feature = "alloc")]
mod plan_modes;
#[cfg(feature = "alloc")]
mod plan_options;
#[cfg(feature = "std")]
mod plan_threads;
#[cfg(feature = "alloc")]
mod planner;
#[cfg(feature = "alloc")]
mod positions;
mod prefixes;
#[cfg(feature = "alloc")]
mod ratings;
#[cfg(feature = "words")]
mod real_keyboards;
#[cfg(feature = "alloc")]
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
