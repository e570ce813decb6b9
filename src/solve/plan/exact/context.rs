//! What all the threads of a proof share.

use super::canonical::Freedom;
use super::shared_table::SharedTable;
use crate::alphabet::Alphabet;
use crate::rules::Rules;

pub(super) struct Context {
    /// The game's own symbols.
    pub alphabet: Alphabet,
    /// The rules of canonical sets.
    pub rules: Rules,
    /// `None` if there is a list of guesses or a hard mode. A renaming would have to map the
    /// guesses that may be played onto themselves, and almost no renaming does. So every set is its
    /// own canonical form.
    pub freedom: Option<Freedom>,
    /// Whether the guesses of a set are only its own secrets.
    pub plays_only_candidates: bool,
    pub table: SharedTable,
}
