//! Improving a guess by trying small changes to it, where there are too many guesses to rate them
//! all.

use super::vary::Variator;
use crate::bulk::BLOCK;
use crate::code::{Code, Shape};
use crate::solve::common::SolveError;
use crate::solve::random::QuickRng;

/// How many guesses are rated together.
const ROUND: u64 = BLOCK as u64;
/// The climb ends after this many rounds in a row find nothing better.
const PATIENCE: u32 = 16;

/// Rates at most `variations` changes to the best guess so far. `best_of` picks from each round.
pub(super) fn climb(
    shape: Shape,
    mut best: Code,
    variations: u64,
    seed: u64,
    mut best_of: impl FnMut(alloc::vec::Vec<Code>) -> Result<Code, SolveError>,
) -> Result<Code, SolveError> {
    let mut rng = QuickRng::new(seed);
    let variator = Variator::new(shape);
    let mut idle_rounds = 0;
    for _ in 0..variations / ROUND {
        let varied = (1..ROUND).filter_map(|index| {
            let near = variator.vary(best, &mut rng)?;
            if index % 2 == 0 { Some(near) } else { variator.vary(near, &mut rng) }
        });
        let better = best_of(varied.chain([best]).collect())?;
        idle_rounds = if better == best { idle_rounds + 1 } else { 0 };
        best = better;
        if idle_rounds == PATIENCE {
            break;
        }
    }
    Ok(best)
}
