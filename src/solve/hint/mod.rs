//! Choosing one guess.

pub mod chooser;
mod climb;
mod entropy;
pub mod guesser;
mod ranker;
mod ranking;
pub mod rating;
mod sample;
mod sample_secrets;
pub mod suspects;
mod vary;
