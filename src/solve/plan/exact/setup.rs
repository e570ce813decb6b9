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
    /// The search is for subsets of these secrets. If they are given, a list gets [caps](super::caps).
    pub capped_by: Option<&'a [Code]>,
    /// What it may play besides a set's own secrets. With no list, it may play every legal guess.
    pub listed: Option<Vec<Code>>,
    pub hard_mode: HardMode,
    pub table_bytes: usize,
    pub threads: usize,
}

/// Owns what the threads of a [`Search`] borrow.
#[derive(Default)]
pub(crate) struct Storage {
    context: Option<Context>,
    hard_list: Option<HardList>,
}

impl Setup<'_> {
    pub fn start<'s, A: AnswerKind>(
        self,
        storage: &'s mut Storage,
        meter: &mut Meter<'_>,
    ) -> Result<Search<'s, A>, SolveError> {
        let Self { rules: own, capped_by, mut listed, hard_mode, table_bytes, threads } = self;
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
            Some(listed) => GuessPool::listed(rules, listed, capped_by, meter)?,
            None => GuessPool::all_legal(rules, meter)?,
        };
        // A hard mode accepts every candidate, so with an empty list it changes nothing.
        if is_hard && freedom.is_none() {
            let hard_list = HardList::new(rules, guesses.codes(), meter)?;
            guesses.hard_list = Some(storage.hard_list.insert(hard_list));
        }
        let context = Context {
            alphabet,
            rules,
            freedom,
            plays_only_candidates,
            table: SharedTable::new(table_bytes, threads),
        };
        Ok(Search::new(storage.context.insert(context), guesses, threads - 1))
    }
}
