//! Sharing the guesses of one set among threads.
//!
//! The calling thread searches alone until a set proves to have many guesses that take time. Then
//! all the threads take those guesses from one queue, in order. A guess from the queue is not
//! shared any further. If a set has only a few guesses, the sets below it are shared instead.
//!
//! A thread reads the limit once, when it takes a guess. So each bound in the table is proven
//! against the limit that was really used. That limit comes only from earlier guesses, and an
//! earlier guess wins a tie, so the result is the one that a single thread finds.

use alloc::vec::Vec;
use core::mem;
use core::ops::ControlFlow;
use core::sync::atomic::{AtomicBool, Ordering};
use core::time::Duration;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

use super::bounds::{Bounded, CostBound};
use super::search::Search;
use super::trial::Trial;
use crate::solve::answer::AnswerKind;
use crate::solve::common::{Meter, SolveError, Span};

/// A queue needs this many guesses for each thread, or too many threads would wait for the last.
const GUESSES_A_THREAD: usize = 4;
/// It also needs this much work for each thread, or starting the threads would take too long.
/// Tests share everything, so that small games use the threads too.
const WORK_A_THREAD: u64 = if cfg!(test) { 1 } else { 1 << 22 };
/// How often the calling thread reports progress while it waits for the others.
const REPORT_INTERVAL: Duration = Duration::from_millis(10);

/// The guesses of a set that the threads share.
struct Queue<'a> {
    trial: &'a Trial<'a>,
    guesses: &'a [Bounded],
    state: Mutex<State>,
}

struct State {
    /// The index of the first guess that no thread has taken.
    next: usize,
    /// The best cost so far. A guess must cost less to be better.
    limit: u32,
    /// The index of the guess with that cost, if it is one from the queue.
    best: Option<usize>,
}

impl Queue<'_> {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The index of the next guess that is worth trying, and its limit.
    fn take(&self) -> Option<(usize, u32)> {
        let mut state = self.state();
        let (index, limit) = (state.next, state.limit);
        self.guesses.get(index).filter(|&&next| !self.trial.is_settled_before(next, limit))?;
        state.next += 1;
        Some((index, limit))
    }

    /// Records the exact cost of a guess.
    fn offer(&self, index: usize, cost: u32) {
        let mut state = self.state();
        if (cost, Some(index)) < (state.limit, state.best) {
            (state.limit, state.best) = (cost, Some(index));
        }
    }
}

/// Tells the other threads to stop when the calling thread leaves, even by a panic.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl<A: AnswerKind> Search<'_, A> {
    /// Whether to share the guesses from the index `tried` on. Those before it took `work`.
    pub(super) fn is_worth_sharing(
        &self,
        trial: &Trial<'_>,
        guesses: &[Bounded],
        tried: usize,
        work: u64,
    ) -> bool {
        let threads = self.spare_threads + 1;
        // Until one guess has given a limit, every other one would be solved exactly.
        if threads == 1 || tried == 0 || work < WORK_A_THREAD {
            return false;
        }
        let left = guesses[tried..].partition_point(|it| it.bound < trial.best.cost);
        let expected = (work / tried as u64).saturating_mul(left as u64);
        left >= GUESSES_A_THREAD * threads && expected >= WORK_A_THREAD * threads as u64
    }

    /// Tries some guesses on all the threads. `span` gives the progress of the guess at an index.
    pub(super) fn share_out(
        &mut self,
        trial: &mut Trial<'_>,
        guesses: &[Bounded],
        span: impl Fn(usize) -> Span,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        let spare_threads = mem::take(&mut self.spare_threads);
        let mut helpers = mem::take(&mut self.helpers);
        while helpers.len() < spare_threads {
            meter.sweep(self.bounds.guesses.codes().len(), 16)?;
            helpers.push(Search::new(
                self.context,
                self.bounds.guesses.copy(self.context.rules),
                0,
            ));
        }
        let state = Mutex::new(State { next: 0, limit: trial.best.cost, best: None });
        let queue = Queue { trial, guesses, state };
        self.drain_with(&mut helpers, &queue, span, meter)?;
        (self.spare_threads, self.helpers) = (spare_threads, helpers);

        let State { limit: cost, best, .. } = *queue.state();
        if let Some(index) = best {
            let guess = Some(self.bounds.guess(trial.set, guesses[index]));
            trial.best = CostBound { cost, guess, ..trial.best };
        }
        Ok(())
    }

    /// Empties a queue with some helpers. All their threads have ended when it returns.
    fn drain_with(
        &mut self,
        helpers: &mut [Self],
        queue: &Queue<'_>,
        span: impl Fn(usize) -> Span,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        let must_stop = &AtomicBool::new(false);
        thread::scope(|scope| {
            let _stop = StopOnDrop(must_stop);
            // Nothing is sent. The channel closes when the last helper drops its sender.
            let (sender, all_done) = mpsc::channel::<()>();
            // If the system refuses a thread, the others do its work.
            let started = helpers.iter_mut().map_while(|helper| {
                let sender = sender.clone();
                let help = move || {
                    let _sender = sender;
                    helper.help(queue, must_stop)
                };
                thread::Builder::new().spawn_scoped(scope, help).ok()
            });
            let started: Vec<_> = started.collect();
            drop(sender);

            self.drain(queue, span, meter)?;
            while !started.is_empty()
                && all_done.recv_timeout(REPORT_INTERVAL) == Err(RecvTimeoutError::Timeout)
            {
                meter.call_watcher()?;
            }
            for thread in started {
                meter.spend(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?)?;
            }
            Ok(())
        })
    }

    /// A helper's work on a queue. Returns how much it did.
    fn help(&mut self, queue: &Queue<'_>, must_stop: &AtomicBool) -> Result<u64, SolveError> {
        let mut meter = Meter::new(|_| {
            if must_stop.load(Ordering::Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        self.drain(queue, |_| Span::WHOLE, &mut meter)?;
        Ok(meter.work())
    }

    /// Tries guesses from a queue until none is left.
    fn drain(
        &mut self,
        queue: &Queue<'_>,
        span: impl Fn(usize) -> Span,
        meter: &mut Meter<'_>,
    ) -> Result<(), SolveError> {
        while let Some((index, limit)) = queue.take() {
            let guess = self.bounds.guess(queue.trial.set, queue.guesses[index]);
            let cost = self.try_guess(queue.trial, guess, limit, span(index), meter)?;
            if cost < limit {
                queue.offer(index, cost);
            }
        }
        Ok(())
    }
}
