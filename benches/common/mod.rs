//! What the benches share.
#![allow(dead_code, reason = "each bench uses a part")]

#[path = "../../tests/common/naive.rs"]
pub mod naive;

use std::time::Duration;

use bulls_and_cows::Host;
use criterion::Criterion;
use strikeball::{Alphabet, Guess, Repeats, Rules, Secret};

/// Mastermind with the given numbers of pegs and colours.
pub const fn mastermind(length: usize, colours: u8) -> Rules {
    Rules::new(length, Alphabet::radix(colours), Repeats::Anywhere)
}

pub const WORDLE: Rules = Rules::WORDLE;

/// The games that other engines publish figures for.
pub const GAMES: [(&str, Rules); 3] =
    [("4-of-10", Rules::BULLS_AND_COWS), ("4x6", Rules::MASTERMIND), ("5x8", mastermind(5, 8))];

/// Short runs, so that all the benches end within a few minutes.
pub fn quick() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(800))
        .sample_size(20)
        .nresamples(10_000)
}

pub fn symbols(code: Guess) -> Vec<u8> {
    code.symbols().collect()
}

/// The same secret in the `bulls-and-cows` crate.
pub fn peer(secret: Secret) -> Host<u8> {
    let letters = secret.rules().alphabet().symbols().collect();
    Host::build_with_known_answer(letters, symbols(secret.reveal())).unwrap()
}
