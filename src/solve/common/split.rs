//! Splitting a set of secrets by their answers to one guess, one secret at a time.

use alloc::vec;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::mem;

use crate::code::set_bits;
use crate::guess::Guess;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;

/// Splits sets of one game. Its time depends on the size of the set, not on the number of answers.
pub(crate) struct Splitter<A> {
    /// For each answer, the last call of `count_parts` that saw it.
    last_met: Vec<u64>,
    calls: u64,
    /// For each answer, a counter for `split`. All are 0 between calls.
    counters: Vec<u32>,
    /// A bit for each of those counters that is in use.
    given: Vec<u64>,
    answers: Vec<u16>,
    kind: PhantomData<A>,
}

/// One item for each secret, sorted into parts. Each part keeps its order.
pub(crate) struct Split<T> {
    items: Vec<T>,
    /// Each answer below the win that was given, ascending, and how many items gave it.
    sizes: Vec<(u16, u32)>,
}

impl<A: AnswerKind> Splitter<A> {
    pub fn new(length: usize) -> Self {
        let answers = usize::from(A::win(length)) + 1;
        Self {
            last_met: vec![0; answers],
            calls: 0,
            counters: vec![0; answers],
            given: vec![0; answers.div_ceil(64)],
            answers: Vec::new(),
            kind: PhantomData,
        }
    }

    /// How many parts a guess splits some secrets into, including the win.
    #[inline]
    pub fn count_parts(&mut self, secrets: impl Iterator<Item = Secret>, guess: Guess) -> usize {
        self.calls += 1;
        let answers = secrets.map(|secret| usize::from(A::number_of(secret, guess)));
        answers
            .filter(|&answer| mem::replace(&mut self.last_met[answer], self.calls) != self.calls)
            .count()
    }

    /// A counting sort of at least one secret. `item` gives the item for a secret's index.
    pub fn split<T: Copy>(
        &mut self,
        secrets: impl Iterator<Item = Secret>,
        guess: Guess,
        item: impl Fn(usize) -> T,
    ) -> Split<T> {
        let Self { answers, given, counters, .. } = self;
        answers.clear();
        answers.extend(secrets.map(|secret| A::number_of(secret, guess)));
        for &answer in &*answers {
            counters[usize::from(answer)] += 1;
            given[usize::from(answer / 64)] |= 1 << (answer % 64);
        }
        // Each counter becomes the index where its part's next item goes.
        let mut sizes = Vec::with_capacity(answers.len().min(64));
        let mut start = 0;
        for (word, given) in given.iter_mut().enumerate() {
            for answer in set_bits(mem::take(given)).map(|bit| word * 64 + bit) {
                let size = mem::replace(&mut counters[answer], start);
                sizes.push((answer as u16, size));
                start += size;
            }
        }
        let mut items = Vec::with_capacity(answers.len());
        items.resize(answers.len(), item(0));
        for (index, &answer) in answers.iter().enumerate() {
            let next = &mut counters[usize::from(answer)];
            items[*next as usize] = item(index);
            *next += 1;
        }
        for &(answer, _) in &sizes {
            counters[usize::from(answer)] = 0;
        }
        // The win is the highest answer, so its item is last.
        sizes.pop_if(|&mut (answer, _)| usize::from(answer) == counters.len() - 1);
        Split { items, sizes }
    }
}

impl<T> Split<T> {
    /// Items that are already sorted into parts of these sizes. The parts are numbered in order.
    #[cfg(feature = "words")]
    pub fn new(items: Vec<T>, sizes: impl Iterator<Item = u32>) -> Self {
        Self { items, sizes: (0..).zip(sizes).collect() }
    }

    /// Each answer below the win that was given, ascending, with its items.
    pub fn answers(&self) -> impl Iterator<Item = (u16, &[T])> {
        let mut rest = &self.items[..];
        let sizes = self.sizes.iter();
        sizes.filter_map(move |&(answer, size)| Some((answer, rest.split_off(..size as usize)?)))
    }

    /// The items of each of those answers.
    pub fn parts(&self) -> impl Iterator<Item = &[T]> {
        self.answers().map(|(_, items)| items)
    }
}
