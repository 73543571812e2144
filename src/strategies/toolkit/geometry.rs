//! Small facts about the shape of the grid that several finders use.

use crate::bits::{highest, lowest};
use crate::strategies::prelude::*;

/// The units that hold all of `cells`, without the partial groups.
pub(crate) fn units_holding<L: Layout>(layout: &L, cells: L::Cells) -> L::Units {
    let groups = layout.groups_holding(cells);
    if layout.partial_groups().is_empty() {
        groups
    } else {
        groups.iter().filter(|&group| layout.is_unit(group)).collect()
    }
}

/// One group that holds all of `cells`: a line before a box, and a unit of the grid before a drawn one. A lone cell needs none.
pub(crate) fn shared_group<L: Layout>(layout: &L, cells: L::Cells) -> L::Units {
    layout.groups_holding(cells).first().filter(|_| cells.len() > 1).map_or(L::Units::EMPTY, L::Units::only)
}

/// The groups through which each of `some` sees each of `others`. Cells a knight's move apart may share none.
pub(crate) fn linking_groups<L: Layout>(layout: &L, some: L::Cells, others: L::Cells) -> L::Units {
    let mut groups = shared_group(layout, some | others);
    if groups.is_empty() {
        for (one, other) in some.iter().flat_map(|one| others.iter().map(move |other| (one, other))) {
            let pair = L::Cells::only(one).with(other);
            if !layout.groups_holding(pair).intersects(groups) {
                groups |= shared_group(layout, pair);
            }
        }
    }
    groups
}

/// Whether `group` is the last of those that hold all of `cells`. A pattern that several hold is that one's to report.
#[inline]
pub(crate) fn is_last_to_hold<L: Layout>(layout: &L, group: UnitOf<L>, cells: L::Cells) -> bool {
    let Some(first) = cells.first() else { return false };
    layout.groups_of(first).all(|other| other <= group || !cells.is_subset_of(layout.cells_in(other)))
}

/// Whether two digits on the corners of a rectangle could trade places and keep every rule. Each group must hold none
/// of the corners, or two that share a side. On the standard grid, that is when the rectangle lies in two boxes.
#[inline]
pub(crate) fn allows_a_swap<L: Layout>(
    layout: &L,
    corner: CellOf<L>,
    opposite: CellOf<L>,
    digits: DigitSetOf<L>,
) -> bool {
    let corners = [corner, opposite, crossing(corner, opposite), crossing(opposite, corner)];
    let [a, b, c, d] = corners.map(|cell| layout.groups_of(cell).skip(2).collect::<L::Units>());
    let keeps_groups = !a.intersects(b) && !c.intersects(d) && a | b == c | d;
    keeps_groups && (layout.has_only_units() || corners.iter().all(|&cell| survives_at(layout, cell, corners, digits)))
}

/// Whether the swap keeps the leaps and the constraints of one corner.
fn survives_at<L: Layout>(layout: &L, cell: CellOf<L>, corners: [CellOf<L>; 4], digits: DigitSetOf<L>) -> bool {
    // The corner's groups have both digits on the rectangle, but a peer outside them might hold the one that it takes.
    let has_only_groups = layout.peers(cell).is_subset_of(layout.cells_of(layout.groups_of(cell).collect()));
    let side =
        |cell: &CellOf<L>| corners.iter().position(|corner| corner == cell).map_or(0, |at| if at < 2 { 1 } else { -1 });
    let indices = [lowest(digits.bits()), highest(digits.bits())].map(|digit| digit as usize - 1);
    has_only_groups
        && layout
            .constraints_at(cell)
            .all(|own| own.law.survives_swap(indices, &own.cells.iter().map(side).collect::<Vec<_>>()))
}

/// The line through `cell` that runs the same way as `line`.
pub(crate) fn along<L: Layout>(line: UnitOf<L>, cell: CellOf<L>) -> UnitOf<L> {
    if line.group_kind() == GroupKind::Row { cell.row() } else { cell.column() }
}

/// The line through `cell` that crosses `line`.
pub(crate) fn across<L: Layout>(line: UnitOf<L>, cell: CellOf<L>) -> UnitOf<L> {
    if line.group_kind() == GroupKind::Row { cell.column() } else { cell.row() }
}

/// The cell in the row of one cell and the column of another.
pub(crate) fn crossing<L: Layout>(in_row: CellOf<L>, in_column: CellOf<L>) -> CellOf<L> {
    CellOf::at(in_row.row().number(), in_column.column().number())
}

/// The first two of `cells`.
pub(crate) fn ends<T>(cells: impl Set<T>) -> Option<(T, T)> {
    let mut cells = cells.iter();
    cells.next().zip(cells.next())
}
