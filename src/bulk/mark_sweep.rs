//! Splitting a set of secrets by the marks of many guesses.

use alloc::vec::Vec;
use core::ops::Range;

use super::guess_planes::{GuessPlanes, Order, RUN};
use super::list::CodeList;
use super::list_by_marks::KeyCounter;
use super::mark_caps::MarkCaps;
use super::mark_parts::{self, Places};
use super::part_sizes::{Batch, PartSizes};
use super::planes::{BLOCK, Layout};
use super::sweep::{PartCounts, Sweep};
use crate::code::Code;
use crate::rules::Rules;

/// A [`Sweep`] by marks.
///
/// To count the parts at lengths 3 to 5, it keeps the guesses in planes, and a batch is a block.
/// For sizes and at other lengths, it keeps the secrets in planes, and a batch is one guess.
pub(crate) struct MarkSweep {
    rules: Rules,
    guesses: GuessPlanes,
    secrets: Vec<Code>,
    /// The two forms of the secrets. Each is made when it is first needed.
    places: Vec<Places>,
    list: Option<CodeList>,
    counter: KeyCounter,
    caps: MarkCaps,
    parts: Vec<u16>,
    wins: Vec<u16>,
}

impl Sweep for MarkSweep {
    type Count = u16;
    const FEW_SECRETS_A_PART: usize = 16;

    fn new(rules: Rules) -> Self {
        Self {
            rules,
            guesses: GuessPlanes::new(Layout::without_counts(rules.guess_shape()), Order::ByHalves),
            secrets: Vec::new(),
            places: Vec::new(),
            list: None,
            counter: KeyCounter::default(),
            caps: MarkCaps::new(rules.alphabet(), rules.length()),
            parts: Vec::new(),
            wins: Vec::new(),
        }
    }

    fn set_guesses(&mut self, guesses: Vec<Code>) {
        self.guesses.replace(guesses);
        self.caps.forget_guesses();
    }

    fn guesses(&self) -> &[Code] {
        self.guesses.codes()
    }

    fn set_secrets(&mut self, secrets: &[Code]) {
        self.secrets.clear();
        self.secrets.extend(secrets);
        self.places.clear();
        self.list = None;
    }

    fn split(&mut self, guesses: Range<usize>) -> PartSizes<'_> {
        let Self { rules, secrets, .. } = self;
        let list = self.list.get_or_insert_with(|| {
            CodeList::new(rules.secret_shape(), secrets.len(), secrets.iter().copied())
        });
        let guesses = &self.guesses.codes()[guesses][..1];
        let guess = &guesses[0].to_array()[..rules.length()];
        let batch = Batch::OneGuess(self.counter.split(list, guess, rules.counting()));
        PartSizes { guesses, secrets: secrets.len() as u32, batch }
    }

    fn count_parts(&mut self, guesses: Range<usize>) -> PartCounts<'_, u16> {
        self.parts.clear();
        self.wins.clear();
        if mark_parts::LENGTHS.contains(&self.rules.length()) {
            if self.places.is_empty() {
                let layout = &self.guesses.layout;
                self.places.extend(self.secrets.iter().map(|&secret| Places::of(secret, layout)));
            }
            let level = self.guesses.level;
            let block = self.guesses.block_of(guesses.start);
            let count = guesses.len().min(BLOCK);
            let counts = mark_parts::count(level, self.rules, block, count, &self.places);
            for (out, bytes) in [(&mut self.parts, &counts.parts), (&mut self.wins, &counts.wins)] {
                for run in 0..count.div_ceil(RUN) {
                    let run = &bytes[Order::ByHalves.start(run)..][..RUN];
                    out.extend(run.iter().copied().map(u16::from));
                }
                out.truncate(count);
            }
        } else {
            let sizes = self.split(guesses);
            let (parts, wins) = (sizes.most_parts(), sizes.can_win(0).into());
            self.parts.push(parts);
            self.wins.push(wins);
        }
        PartCounts { parts: &self.parts, wins: &self.wins }
    }

    fn cap_parts(&mut self, count: usize) -> Option<Vec<u8>> {
        self.caps.set_secrets(&self.secrets);
        Some(self.caps.bounds(self.guesses.level, self.guesses.codes(), count))
    }
}
