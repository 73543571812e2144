//! A search is straight-line `async` code that pauses after each bit of work. On a large grid even one draft takes too
//! long to dig or to rate at one go, so it must be able to pause deep inside its loops.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::grid::Layout;
use crate::{Error, ErrorCode, Random};

/// The work that a search may do unless it is told otherwise. It lasts about two seconds as WebAssembly.
pub const DEFAULT_WORK: u32 = 100_000;

/// A search's unit of work, in the microseconds that the solver and the finders count.
const MICROS_PER_UNIT: u32 = 20;

pub(super) type Running<'a, Found> = Pin<Box<dyn Future<Output = Result<Found, Error>> + 'a>>;

/// A search for a puzzle or a drill. It goes one short try at a time, so that its caller can do other things between
/// tries, or give up.
pub struct Search<Found> {
    running: Option<Running<'static, Found>>,
    spent: Rc<Cell<u32>>,
    max_work: u32,
}

impl<Found> Search<Found> {
    pub(super) fn new<F>(max_work: u32, random: Random, search: impl FnOnce(Bench) -> F) -> Self
    where
        F: Future<Output = Result<Found, Error>> + 'static,
    {
        let spent = Rc::new(Cell::new(0));
        let bench = Bench { random, spent: spent.clone(), max_work, micros: 0 };
        Self { running: Some(Box::pin(search(bench))), spent, max_work }
    }

    /// Makes the next try. Fails with [`ErrorCode::TargetNotReached`] once the work is used up.
    pub fn try_once(&mut self) -> Result<Option<Found>, Error> {
        let Some(running) = self.running.as_mut().filter(|_| self.spent.get() < self.max_work) else {
            return Err(used_up(self.max_work));
        };
        let Poll::Ready(outcome) = running.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
            return Ok(None);
        };
        self.running = None;
        self.spent.set(self.spent.get() + 1);
        outcome.map(Some)
    }

    /// The work spent so far, in the units of the search's limit.
    pub fn work(&self) -> u32 {
        self.spent.get()
    }

    /// Tries until the search ends.
    pub fn finish(&mut self) -> Result<Found, Error> {
        loop {
            if let Some(found) = self.try_once()? {
                return Ok(found);
            }
        }
    }
}

/// What a running search works with: its random numbers, and its count of work.
pub struct Bench {
    pub(super) random: Random,
    spent: Rc<Cell<u32>>,
    max_work: u32,
    /// The work that has not been counted in `spent` yet.
    micros: u32,
}

impl Bench {
    /// The units of work spent so far.
    pub(super) fn work(&self) -> u32 {
        self.spent.get()
    }

    /// Counts work, and pauses if that makes up a unit.
    pub(super) fn spend(&mut self, micros: u32) -> Pause {
        let micros = self.micros.saturating_add(micros);
        self.micros = micros % MICROS_PER_UNIT;
        self.spent.set(self.spent.get().saturating_add(micros / MICROS_PER_UNIT));
        Pause(micros >= MICROS_PER_UNIT)
    }

    /// Runs finders within the work that is left, and counts theirs. If they were cut short their result means nothing,
    /// so [`Self::spend`] must come before it is used: the search then ends.
    pub(super) fn metered<T>(&mut self, layout: &impl Layout, finders: impl FnOnce() -> T) -> T {
        let left = self.max_work.saturating_sub(self.spent.get()).saturating_mul(MICROS_PER_UNIT).min(u32::MAX - 1);
        layout.allow_work(left);
        let result = finders();
        self.micros = self.micros.saturating_add(left.saturating_sub(layout.work_left()));
        layout.allow_work(u32::MAX);
        result
    }
}

/// Ends the try when it is awaited, if it holds `true`.
#[must_use]
pub(super) struct Pause(bool);

impl Future for Pause {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::take(&mut self.0) { Poll::Pending } else { Poll::Ready(()) }
    }
}

fn used_up(max_work: u32) -> Error {
    not_reached(format!(
        "Nothing that fills the order turned up within a maxWork of {max_work}. Try another seed, or more work."
    ))
}

pub(super) fn not_reached(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::TargetNotReached, message)
}
