//! Contradictions by counting, such as ten cells of a unit with nine digits between them. Guessing meets those in every
//! order of the digits before it gives up, so a search that drags on looks for them.

use super::geometry::Geometry;
use super::state::{State, Trail};
use crate::bits::share_out;

/// Whether each unit can give every digit a cell of its own, and each digit can give every row a column of its own.
pub fn can_be_matched<const V: usize>(geometry: &Geometry<V>, state: &State<V>, trail: &mut Trail) -> bool {
    let size = geometry.size();
    trail.ticks += (size * size * size) as u32;
    let places = |digit: usize, unit: usize| {
        let plane = &state.planes[digit];
        (plane.wanted[unit / 32] >> (unit % 32) & 1 == 1).then(|| plane.places.in_unit(unit) & state.open.in_unit(unit))
    };
    let has_matching = |sets: Vec<u16>| share_out(&sets, u16::MAX).is_some();
    (0..geometry.units.count).all(|unit| has_matching((0..size).filter_map(|digit| places(digit, unit)).collect()))
        && (0..size).all(|digit| has_matching((0..size).filter_map(|row| places(digit, row)).collect()))
}
