//! Preparing a search.

use alloc::vec::Vec;

use super::canonical::Freedom;
use super::context::Context;
use super::guess_pool::GuessPool;
use super::hard_list::HardList;
use super::search::Search;
use super::shared_table::SharedTable;
use crate::alphabet::Alphabet;
use crate::code::Code;
use crate::code::space::LegalCodes;
use crate::hard_mode::HardMode;
use crate::rules::{LeadingZero, Rules};
use crate::solve::answer::AnswerKind;
use crate::solve::common::{Meter, SolveError};

/// What a search is for, and what it may use.
pub(crate) struct Setup<'a> {
    pub rules: Rules,
    /// The search is for subsets of these.
    pub secrets: &'a [Code],
    /// What it may play besides a set's own secrets. With no list, it may play every legal guess.
    pub listed: Option<Vec<Code>>,
    pub hard_mode: HardMode,
    pub table_bytes: usize,
    pub threads: usize,
}

impl Setup<'_> {
    /// Gives `work` the search.
    pub fn run<'m, A: AnswerKind, T>(
        self,
        meter: &mut Meter<'m>,
        work: impl FnOnce(&mut Search<'_, A>, &mut Meter<'m>) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let Self { rules: own, secrets, mut listed, hard_mode, table_bytes, threads } = self;
        let is_hard = hard_mode != HardMode::Off;
        // A renaming would have to keep the accepted guesses, so they are treated as a list.
        if is_hard && listed.is_none() {
            let legal = LegalCodes::new(own.guess_shape());
            listed = Some(legal.map(|it| meter.handle(1).map(|()| it)).collect::<Result<_, _>>()?);
        }
        let alphabet = own.alphabet();
        let renamed =
            Rules::new(own.length(), Alphabet::radix(alphabet.size() as u8), own.repeats())
                .with_counting(own.counting());
        let (rules, freedom) = match listed.as_deref() {
            Some([_, ..]) => (own, None),
            None if own.guess_shape().banned_zero(0) != 0 => {
                (renamed.with_leading_zero(LeadingZero::Never), Some(Freedom::ZeroPinned))
            }
            None | Some([]) => (renamed, Some(Freedom::Full)),
        };
        let plays_only_candidates = listed.as_ref().is_some_and(Vec::is_empty);
        let mut guesses = match listed {
            Some(listed) => GuessPool::listed(rules, listed, secrets, meter)?,
            None => GuessPool::all_legal(rules, meter)?,
        };
        // A hard mode accepts every candidate, so with an empty list it changes nothing.
        let hard_list = (is_hard && freedom.is_none())
            .then(|| HardList::new(rules, guesses.codes(), meter))
            .transpose()?;
        if let Some(index) = &hard_list {
            guesses.restrict_by(index);
        }
        let context = Context {
            alphabet,
            rules,
            freedom,
            plays_only_candidates,
            table: SharedTable::new(table_bytes, threads),
        };
        work(&mut Search::new(&context, guesses, threads - 1), meter)
    }
}
