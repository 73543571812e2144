//! Makes a search that is written as straight-line `async` code [`Resumable`]. On a large grid even one puzzle takes
//! too long to dig or to rate in a single try, so the search must be able to pause deep inside its loops.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::Error;
use crate::generate::aim::work_of_step;
use crate::generate::resumable::{Budget, Resumable, not_reached};
use crate::grid::{General, Layout};
use crate::strategies::Tenths;

/// About how much of the solver's work makes one unit of a search's.
const SOLVER_WORK_PER_UNIT: u32 = 30;

/// Where a search reports its work, and pauses. A unit takes about as long as a 9×9 search takes to try a puzzle.
#[derive(Clone)]
pub(super) struct Meter(Rc<Tally>);

struct Tally {
    budget: RefCell<Budget>,
    /// The solver's work that has not made up a unit yet.
    solver_work: Cell<u32>,
}

impl Meter {
    /// Ends a try, which counts as 1 and `extra`.
    pub async fn end_try(&self, extra: u32) {
        self.0.budget.borrow_mut().charge(extra);
        let mut has_paused = false;
        poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await
    }

    /// Counts the solver's work, and ends the try if that makes up a unit.
    pub async fn solved(&self, work: u32) {
        let work = self.0.solver_work.get() + work;
        self.0.solver_work.set(work % SOLVER_WORK_PER_UNIT);
        if let Some(extra) = (work / SOLVER_WORK_PER_UNIT).checked_sub(1) {
            self.end_try(extra).await;
        }
    }

    /// Ends a try that looked for steps up to this rating.
    pub async fn looked_for_step(&self, layout: &General, rating: Tenths) {
        let on_nine_by_nine = match rating {
            ..=23 => 1,
            24..50 => 4,
            _ => 8 + 8 * work_of_step(rating),
        };
        let quarters = on_nine_by_nine * (layout.size() as u32).pow(3) / 9u32.pow(3);
        // Sums take about as long to search as all the rest.
        self.end_try(quarters * (1 + u32::from(layout.cage_count() > 0 && rating > 31)) / 4).await;
    }
}

type Searching<Found> = Pin<Box<dyn Future<Output = Result<Found, Error>>>>;

/// A search on any grid, for a puzzle or for a drill.
pub struct VariantSearch<Found> {
    searching: Option<Searching<Found>>,
    meter: Meter,
    wanted: &'static str,
}

impl<Found> VariantSearch<Found> {
    /// `wanted` names what the search is for.
    pub(super) fn new<F>(wanted: &'static str, max_work: u32, search: impl FnOnce(Meter) -> F) -> Self
    where
        F: Future<Output = Result<Found, Error>> + 'static,
    {
        let meter = Meter(Rc::new(Tally { budget: RefCell::new(Budget::new(max_work)), solver_work: Cell::new(0) }));
        Self { searching: Some(Box::pin(search(meter.clone()))), meter, wanted }
    }
}

impl<Found> Resumable for VariantSearch<Found> {
    type Found = Found;

    fn try_once(&mut self) -> Result<Option<Found>, Error> {
        let searching = self.searching.as_mut().ok_or_else(|| not_reached("The search has ended."))?;
        self.meter.0.budget.borrow_mut().begin_try(self.wanted)?;
        let Poll::Ready(outcome) = searching.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
            return Ok(None);
        };
        self.searching = None;
        outcome.map(Some)
    }

    fn work(&self) -> u32 {
        self.meter.0.budget.borrow().spent
    }
}
