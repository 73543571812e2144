use crate::{Error, ErrorCode};

/// A search that goes one short try at a time, so that its caller can do other things between tries, or give up.
///
/// ```
/// use sudokuru_core::Random;
/// use sudokuru_core::generate::{Order, PuzzleSearch, Resumable, generate_puzzle};
///
/// let mut search = PuzzleSearch::new(&Order::default(), &mut Random::from_seed("slices"))?;
/// let made = loop {
///     if let Some(made) = search.try_once()? {
///         break made;
///     }
/// };
/// assert_eq!(made, generate_puzzle(&Order::default(), &mut Random::from_seed("slices"))?);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub trait Resumable {
    /// What it looks for.
    type Found;

    /// Makes the next try. Fails with [`ErrorCode::TargetNotReached`] once the work is used up.
    fn try_once(&mut self) -> Result<Option<Self::Found>, Error>;

    /// The work spent so far, in the units of the search's limit.
    fn work(&self) -> u32;

    /// Tries until the search ends.
    fn finish(&mut self) -> Result<Self::Found, Error> {
        loop {
            if let Some(found) = self.try_once()? {
                return Ok(found);
            }
        }
    }
}

/// The work that a search has done, and may do.
pub(super) struct Budget {
    pub spent: u32,
    limit: u32,
}

impl Budget {
    pub fn new(limit: u32) -> Self {
        Self { spent: 0, limit }
    }

    /// Counts a try that is about to be made, if any work is left. `wanted` names what the search is for.
    pub fn begin_try(&mut self, wanted: &str) -> Result<(), Error> {
        if self.spent >= self.limit {
            return Err(not_reached(format!(
                "No such {wanted} turned up within a maxWork of {}. Try another seed, or more work.",
                self.limit
            )));
        }
        self.spent += 1;
        Ok(())
    }

    /// Counts work that has been done.
    pub fn charge(&mut self, work: u32) {
        self.spent = self.spent.saturating_add(work);
    }
}

pub(super) fn not_reached(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::TargetNotReached, message)
}
