//! Reporting the progress of long work to the caller.

use alloc::boxed::Box;
use core::mem;
use core::ops::ControlFlow;

use super::error::SolveError;

/// How much of its work a [`Planner`](crate::solve::Planner) has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress(u32);

impl Progress {
    /// An estimate from 0 to 1 that never decreases. It measures the search, so it is only a rough
    /// guide to the time.
    #[must_use]
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / f64::from(u32::MAX)
    }
}

/// Calls the progress callback (the watcher) at intervals. There may be no clock, so it counts work
/// instead. The unit of work is that of a [`Sweep`](crate::bulk::Sweep).
pub(crate) struct Meter<'a> {
    watcher: Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>,
    fraction: f64,
    work: u64,
    /// The work at which the watcher is next called.
    next_call: u64,
    /// The work is stopped when it passes this.
    limit: u64,
}

impl<'a> Meter<'a> {
    /// With vectors, this much work takes about 50 µs. So even a slow processor calls the watcher
    /// ten times a second.
    const INTERVAL: u64 = 1 << 19;
    /// The work of handling one code outside the vector kernels.
    const ONE_BY_ONE: u64 = 384;

    pub fn new(watcher: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        Self { watcher: Box::new(watcher), fraction: 0.0, work: 0, next_call: 0, limit: u64::MAX }
    }

    /// A meter that never stops the work.
    pub fn unwatched() -> Self {
        Self::new(|_| ControlFlow::Continue(()))
    }

    /// A meter that stops the work after this much of it.
    pub fn limited(limit: u64) -> Self {
        Self { limit, ..Self::unwatched() }
    }

    /// How much more work may be done.
    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.work)
    }

    /// Runs a step that is stopped after this much work, or sooner at the meter's own limit.
    pub fn within<T>(&mut self, work: u64, step: impl FnOnce(&mut Self) -> T) -> T {
        self.with_limit(self.limit.min(self.work.saturating_add(work)), step)
    }

    /// Runs a step that would leave broken data if the limit stopped it.
    pub fn without_limit<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        self.with_limit(u64::MAX, step)
    }

    fn with_limit<T>(&mut self, limit: u64, step: impl FnOnce(&mut Self) -> T) -> T {
        let outer = mem::replace(&mut self.limit, limit);
        self.next_call = self.next_call.min(limit);
        let result = step(self);
        (self.limit, self.next_call) = (outer, self.next_call.min(outer));
        result
    }

    /// Stops now if this much more work would pass the limit.
    pub fn expect(&self, work: u64) -> Result<(), SolveError> {
        if self.work.saturating_add(work) > self.limit { Err(SolveError::Stopped) } else { Ok(()) }
    }

    /// All the work so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Records that everything before this span is done.
    pub fn reach(&mut self, span: Span) {
        self.fraction = self.fraction.max(span.start);
    }

    /// Counts the work of scoring `guesses` guesses against `secrets` secrets with the vector
    /// kernels.
    #[inline]
    pub fn sweep(&mut self, guesses: usize, secrets: usize) -> Result<(), SolveError> {
        self.spend(guesses as u64 * secrets as u64)
    }

    /// Counts the work of handling `codes` codes one at a time.
    #[inline]
    pub fn handle(&mut self, codes: usize) -> Result<(), SolveError> {
        self.spend(codes as u64 * Self::ONE_BY_ONE)
    }

    /// Counts some work. The first call always calls the watcher.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), SolveError> {
        self.work += work;
        if self.work < self.next_call { Ok(()) } else { self.call_watcher() }
    }

    /// Calls the watcher now.
    pub fn call_watcher(&mut self) -> Result<(), SolveError> {
        self.expect(0)?;
        self.next_call = self.limit.min(self.work + Self::INTERVAL);
        #[expect(clippy::cast_sign_loss, reason = "the fraction starts at 0 and never falls")]
        match (self.watcher)(Progress((self.fraction * f64::from(u32::MAX)) as u32)) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(SolveError::Stopped),
        }
    }
}

/// A range within the total progress, which goes from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    start: f64,
    width: f64,
}

impl Span {
    pub const WHOLE: Self = Self { start: 0.0, width: 1.0 };

    /// Removes the first `part / whole` of this range, and returns it.
    #[expect(clippy::cast_precision_loss, reason = "progress is an estimate")]
    pub fn take(&mut self, part: usize, whole: usize) -> Self {
        let taken = Self { width: self.width * part as f64 / whole.max(1) as f64, ..*self };
        *self = Self { start: self.start + taken.width, width: self.width - taken.width };
        taken
    }
}
