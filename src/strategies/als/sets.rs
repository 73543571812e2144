use crate::strategies::chains::{Graph, WeakLinks};
use crate::strategies::prelude::*;
use crate::strategies::toolkit::geometry::is_last_to_hold;
use crate::strategies::toolkit::subsets::largest_set;

/// A strong set for every almost locked set of a group.
pub(super) fn graph_of_sets<L: Layout>(board: &BoardOf<L>) -> Graph<'_, L> {
    let layout = board.layout();
    let most_digits = largest_set(layout) + 1;
    let mut graph = Graph::new(board, WeakLinks::InUnits);
    let mut subsets: Vec<(L::Cells, DigitSetOf<L>, u8)> = Vec::with_capacity(512);
    for unit in layout.groups().take_while(|_| !layout.is_spent()) {
        subsets.clear();
        subsets.push((L::Cells::EMPTY, DigitSetOf::EMPTY, 0));
        for cell in board.empty_in(unit) {
            for index in 0..subsets.len() {
                let (cells, digits, size) = subsets[index];
                let (cells, digits, size) = (cells.with(cell), digits | board.candidates(cell), size + 1);
                if digits.len() > most_digits {
                    continue;
                }
                subsets.push((cells, digits, size));
                if digits.len() == usize::from(size) + 1 && is_last_to_hold(layout, unit, cells) {
                    add_set(&mut graph, unit, cells, digits);
                }
            }
        }
        layout.spend((subsets.len() / 128 + graph.nodes.len() / 512) as u32);
    }
    graph
}

fn add_set<L: Layout>(graph: &mut Graph<L>, unit: UnitOf<L>, cells: L::Cells, digits: DigitSetOf<L>) {
    let layout = graph.board.layout();
    for digit in digits {
        let places = graph.board.places(digit);
        // A digit that the set can't take from any other cell links it to nothing.
        if (places - cells).intersects(layout.cells_in(unit)) || layout.common_peers(places & cells).intersects(places)
        {
            graph.add_member(digit, places & cells);
        }
    }
    let size = digits.len() - 1;
    graph.close_strong_set(cells, if size > 1 { L::Units::only(unit) } else { L::Units::EMPTY }, size - 1);
}
