//! Telling the caller how long work is going, and why it ended without a tree.

use alloc::boxed::Box;
use core::fmt;
use core::ops::ControlFlow;

use crate::display::pad;

/// How far a [`Planner`](super::Planner) has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress(u32);

impl Progress {
    /// An estimate from 0 to 1 that never falls. It is a share of the search, not of the time.
    #[must_use]
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / f64::from(u32::MAX)
    }
}

pub(super) type Watcher<'a> = Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>;

/// Calls the watcher at intervals. There may be no clock, so it counts work instead.
pub(super) struct Meter<'a> {
    watcher: Watcher<'a>,
    fraction: f64,
    /// The work until the next call.
    credit: usize,
}

impl<'a> Meter<'a> {
    /// In scores of one guess against one secret in bulk. Vectors do this many in some 20 µs, which
    /// leaves room for a slow processor to make ten calls a second.
    const INTERVAL: usize = 1 << 19;
    /// The work of handling one code outside the vector kernels.
    pub const ONE_BY_ONE: usize = 256;

    pub fn new(watcher: Watcher<'a>) -> Self {
        Self { watcher, fraction: 0.0, credit: 0 }
    }

    /// Notes that all before this span is done.
    pub fn reach(&mut self, span: Span) {
        self.fraction = self.fraction.max(span.start);
    }

    /// Notes some work. The first call always reaches the watcher.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), SolveError> {
        self.credit = self.credit.saturating_sub(work);
        if self.credit > 0 {
            return Ok(());
        }
        self.credit = Self::INTERVAL;
        #[expect(clippy::cast_sign_loss, reason = "the fraction starts at 0 and never falls")]
        match (self.watcher)(Progress((self.fraction * f64::from(u32::MAX)) as u32)) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(SolveError::Stopped),
        }
    }
}

/// A stretch of the way from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct Span {
    start: f64,
    width: f64,
}

impl Span {
    pub const WHOLE: Self = Self { start: 0.0, width: 1.0 };

    /// Cuts `part / whole` of it off its start.
    #[expect(clippy::cast_precision_loss, reason = "progress is an estimate")]
    pub fn take(&mut self, part: usize, whole: usize) -> Self {
        let taken = Self { width: self.width * part as f64 / whole.max(1) as f64, ..*self };
        *self = Self { start: self.start + taken.width, width: self.width - taken.width };
        taken
    }
}

/// Why a [`Planner`](super::Planner) gave no tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolveError {
    /// The function given to [`on_progress`](super::Planner::on_progress) said to stop.
    Stopped,
    /// No strategy wins every game within the turn limit.
    #[non_exhaustive]
    NoStrategy {
        /// The limit.
        turns: u32,
    },
    /// There are too many candidates to plan for.
    #[non_exhaustive]
    TooManyCandidates {
        /// How many there are.
        found: u64,
        /// How many are allowed.
        limit: u64,
    },
    /// The rules allow too many guesses to prove any of them the best.
    #[non_exhaustive]
    TooManyGuesses {
        /// How many there are.
        found: u64,
        /// How many are allowed.
        limit: u64,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| match *self {
            Self::Stopped => out.write_str("the search was stopped"),
            Self::NoStrategy { turns } => write!(out, "no strategy always wins by turn {turns}"),
            Self::TooManyCandidates { found, limit } => {
                write!(out, "{found} secrets are too many to plan for; the limit is {limit}")
            }
            Self::TooManyGuesses { found, limit } => {
                write!(out, "{found} legal guesses are too many to search; the limit is {limit}")
            }
        })
    }
}

impl core::error::Error for SolveError {}
