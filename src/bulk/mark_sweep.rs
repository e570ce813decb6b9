//! Splitting a set of secrets by the marks of many guesses.

use alloc::vec::Vec;
use core::ops::Range;

use super::guess_planes::{GuessPlanes, Order, RUN};
use super::list::CodeList;
use super::list_by_marks::{KeyCounter, MARKS_A_BYTE};
use super::mark_caps::MarkCaps;
use super::mark_parts::{self, Places};
use super::part_sizes::{Batch, PartSizes};
use super::planes::{BLOCK, Layout};
use super::sweep::{PartCounts, Sweep};
use super::word_parts::WordParts;
use crate::code::Code;
use crate::rules::Rules;

/// A [`Sweep`] by marks.
///
/// To count the parts at lengths 3 to 5, it keeps the guesses in planes, and a batch is a block. At
/// other lengths, a block of guesses goes to [`WordParts`] if the secrets are few. Otherwise, and for
/// sizes, it keeps the secrets in planes, and a batch is one guess.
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

    fn work_to_count(length: usize, secrets: usize) -> u64 {
        if mark_parts::LENGTHS.contains(&length) {
            secrets as u64 + 4
        } else if secrets <= WordParts::MOST_SECRETS {
            WordParts::work_to_lay_out(length) + WordParts::work_of_a_guess(length, secrets)
        } else {
            Self::work_to_split(length, secrets)
        }
    }

    /// Preparing a guess takes about as long as 64 more secrets, or 128 if a key needs two bytes. The
    /// sizes are then collected from each possible key or from each secret, whichever are fewer.
    fn work_to_split(length: usize, secrets: usize) -> u64 {
        let secrets = secrets as u64;
        if length <= MARKS_A_BYTE {
            8 * (secrets + 64)
        } else {
            10 * (secrets + 128) + 8 * secrets.min(3_u64.pow(length as u32))
        }
    }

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
        let mut work = Self::work_to_split(rules.length(), secrets.len());
        let list = self.list.get_or_insert_with(|| {
            let list = CodeList::new(rules.secret_shape(), secrets.len(), secrets.iter().copied());
            work += list.layout.work_to_fill(list.len());
            list
        });
        let guesses = &self.guesses.codes()[guesses][..1];
        let guess = &guesses[0].to_array()[..rules.length()];
        let batch = Batch::OneGuess(self.counter.split(list, guess, rules.counting()));
        PartSizes { guesses, secrets: secrets.len() as u32, batch, work }
    }

    fn count_parts(&mut self, guesses: Range<usize>) -> PartCounts<'_, u16> {
        self.parts.clear();
        self.wins.clear();
        let block = guesses.start..guesses.end.min(guesses.start + BLOCK);
        let work = if mark_parts::LENGTHS.contains(&self.rules.length()) {
            self.count_in_planes(block)
        } else if self.secrets.len() <= WordParts::MOST_SECRETS {
            self.count_in_lanes(block)
        } else {
            let sizes = self.split(guesses);
            let (parts, wins, work) = (sizes.most_parts(), sizes.can_win(0).into(), sizes.work);
            self.parts.push(parts);
            self.wins.push(wins);
            work
        };
        PartCounts { parts: &self.parts, wins: &self.wins, work }
    }

    fn cap_parts(&mut self, count: usize) -> Option<Vec<u8>> {
        self.caps.set_secrets(&self.secrets);
        Some(self.caps.bounds(self.guesses.level, self.guesses.codes(), count))
    }
}

/// Each of these counts the parts of one block of guesses, and returns its work.
impl MarkSweep {
    fn count_in_planes(&mut self, guesses: Range<usize>) -> u64 {
        if self.places.is_empty() {
            let layout = &self.guesses.layout;
            self.places.extend(self.secrets.iter().map(|&secret| Places::of(secret, layout)));
        }
        let (level, count) = (self.guesses.level, guesses.len());
        let laying_out = self.guesses.work_to_reach(guesses.start);
        let block = self.guesses.block_of(guesses.start);
        let counts = mark_parts::count(level, self.rules, block, count, &self.places);
        for (out, bytes) in [(&mut self.parts, &counts.parts), (&mut self.wins, &counts.wins)] {
            for run in 0..count.div_ceil(RUN) {
                let run = &bytes[Order::ByHalves.start(run)..][..RUN];
                out.extend(run.iter().copied().map(u16::from));
            }
            out.truncate(count);
        }
        // The kernel takes half a block at a time.
        let each = Self::work_to_count(self.rules.length(), self.secrets.len());
        laying_out + each * count.next_multiple_of(BLOCK / 2) as u64
    }

    fn count_in_lanes(&mut self, guesses: Range<usize>) -> u64 {
        let (length, counting) = (self.rules.length(), self.rules.counting());
        let letters = |code: &Code| code.symbols().map(u16::from);
        let secrets: Vec<_> = self.secrets.iter().flat_map(letters).collect();
        let secrets: Vec<_> = secrets.chunks(length).collect();
        let guesses = &self.guesses.codes()[guesses];
        for spread in
            WordParts::new(guesses.iter().map(letters), length, counting).spreads(&secrets)
        {
            self.parts.push(spread.parts - u16::from(spread.can_win));
            self.wins.push(spread.can_win.into());
        }
        Self::work_to_count(length, secrets.len()) * guesses.len().next_multiple_of(64) as u64
    }
}
