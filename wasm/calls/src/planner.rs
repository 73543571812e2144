//! The planner's calls.

use sudokuru_bridge::with_exchange;
use sudokuru_core::Error;
use sudokuru_core::grid::BoardOf;
use sudokuru_core::planner::{self, Guidance};
use sudokuru_core::tutor::{Advice, Notes};

use crate::Hosted;
use crate::packing::{pack_advice, pack_path};
use crate::tutor::allowed_strategies;

/// The packed steps for the exchange buffer's position, from the [`allowed_strategies`], or else what [`pack_advice`]
/// gives. The rest of the buffer is left starting with 1 if the steps fall short of the digit, and otherwise 0.
/// `cell` is a place in reading order, or negative for any cell.
pub fn next_placement<L: Hosted>(cell: i32, ignore_notes: bool) -> Result<Vec<u32>, Error> {
    let layout = L::read()?;
    let position = layout.read_position()?;
    let cell = usize::try_from(cell).ok().map(|index| layout.cell(index));
    let notes = if ignore_notes { Notes::Ignore } else { Notes::Use };
    let guidance = planner::next_placement(&layout, &position, cell, &allowed_strategies::<L>(), notes)?;
    let board = BoardOf::of_position(&layout, &if ignore_notes { position.without_notes() } else { position });
    with_exchange(|exchange| exchange.rest[0] = matches!(guidance, Guidance::Partial(_)).into());
    let advice = match guidance {
        Guidance::Steps(steps) | Guidance::Partial(steps) => return Ok(pack_path(board, &steps)),
        Guidance::Mend(mistake) => Advice::Mend(mistake),
        Guidance::Solved => Advice::Solved,
        Guidance::Stuck => Advice::Stuck,
    };
    Ok(pack_advice(&board, &advice))
}

/// Exports this file's calls for a layout.
#[macro_export]
macro_rules! export_planner {
    ($layout:ty) => {
        $crate::export! { $layout:
            nextPlacement = planner::next_placement(cell: i32, ignore_notes: bool) -> Vec<u32>;
        }
    };
}
