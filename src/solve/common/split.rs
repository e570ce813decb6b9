//! Splitting a set of secrets by their answers to one guess, one secret at a time.

use alloc::vec;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::mem;

use crate::guess::Guess;
use crate::secret::Secret;
use crate::solve::answer::AnswerKind;

/// Splits sets of one game. Its time follows the size of the set, not the number of answers.
pub(crate) struct Splitter<A> {
    /// For each answer, the last call of `count_parts` that met it.
    last_met: Vec<u64>,
    calls: u64,
    /// For each answer, a counter for `split`. All are 0 between calls.
    counters: Vec<u32>,
    kind: PhantomData<A>,
}

/// Items that stand for secrets, sorted into parts. Each part keeps its order.
pub(crate) struct Split<T> {
    items: Vec<T>,
    /// Each answer that was given, ascending, and how many items gave it.
    sizes: Vec<(u16, u32)>,
}

impl<A: AnswerKind> Splitter<A> {
    pub fn new(length: usize) -> Self {
        let answers = usize::from(A::win(length)) + 1;
        Self { last_met: vec![0; answers], calls: 0, counters: vec![0; answers], kind: PhantomData }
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
        let answers: Vec<_> = secrets.map(|secret| A::number_of(secret, guess)).collect();
        // With no branch: the next answer overwrites one that is not new.
        let mut sizes = vec![(0, 0); answers.len().min(self.counters.len()) + 1];
        let mut parts = 0;
        for &answer in &answers {
            let counter = &mut self.counters[usize::from(answer)];
            sizes[parts].0 = answer;
            parts += usize::from(*counter == 0);
            *counter += 1;
        }
        sizes.truncate(parts);
        sizes.sort_unstable_by_key(|&(answer, _)| answer);

        // Each counter becomes the index where its part's next item goes.
        let mut start = 0;
        for (answer, size) in &mut sizes {
            *size = mem::replace(&mut self.counters[usize::from(*answer)], start);
            start += *size;
        }
        let mut items = vec![item(0); answers.len()];
        for (index, &answer) in answers.iter().enumerate() {
            let next = &mut self.counters[usize::from(answer)];
            items[*next as usize] = item(index);
            *next += 1;
        }
        for &(answer, _) in &sizes {
            self.counters[usize::from(answer)] = 0;
        }
        Split { items, sizes }
    }
}

impl<T> Split<T> {
    /// Each answer below the win that was given, ascending, with its items.
    pub fn parts(&self, win: u16) -> impl Iterator<Item = (u16, &[T])> {
        let mut rest = &self.items[..];
        let sizes = self.sizes.iter().take_while(move |&&(answer, _)| answer != win);
        sizes.filter_map(move |&(answer, size)| Some((answer, rest.split_off(..size as usize)?)))
    }
}
