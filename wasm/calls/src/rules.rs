//! Rules arrive packed by `pkg-template/src/variants/rules.ts`, since every call sets them up afresh and reading them
//! through serde would take longer than solving does.
//!
//! ```text
//! size, box height or 0, has regions, has diagonals, has windows
//! each cell's region, if it has regions
//! for each cage: its number of cells, its sum, its cells; and then 0
//! ```

use sudokuru_bridge::with_exchange;
use sudokuru_core::Error;
use sudokuru_core::grid::{Cage, Rules};

/// The rules of the call in hand. Fails if they are malformed.
pub fn read_rules() -> Result<Rules, Error> {
    with_exchange(|exchange| {
        let [size, box_height, has_regions, has_diagonals, has_windows, ref rest @ ..] = exchange.rules;
        let (size, box_height) = (usize::from(size), usize::from(box_height));
        let (regions, cages) = rest.split_at(if has_regions == 0 { 0 } else { size * size });
        let mut rules = match (regions, box_height) {
            ([], 0) => Rules::of_size(size)?,
            ([], _) => Rules::of_boxes(box_height, size / box_height)?,
            _ => Rules::of_regions(size, regions.to_vec())?,
        };
        if has_diagonals != 0 {
            rules = rules.with_diagonals();
        }
        if has_windows != 0 {
            rules = rules.with_windows()?;
        }
        rules.with_cages(read_cages(cages))
    })
}

fn read_cages(mut bytes: &[u8]) -> Vec<Cage> {
    let mut cages = Vec::new();
    while let [count @ 1..=u8::MAX, sum, rest @ ..] = bytes {
        let (cells, rest) = rest.split_at(usize::from(*count));
        cages.push(Cage { sum: u32::from(*sum), cells: cells.to_vec() });
        bytes = rest;
    }
    cages
}
