use std::ops::ControlFlow;

use super::graph_of_sets;
use crate::grid::{Board, Candidate, Cell, CellSet, UnitSet};
use crate::strategies::chains::{Evidence, Graph, Hop, Lanes, Notes, slot};
use crate::strategies::{Deduction, Findings, Part, Role, Strategy};

/// Whichever digit a cell takes, a set loses it and must then hold another digit, the same for all the sets.
///
/// The parts are the stem as `Pivot`, and for each of its digits `AssumedOn` and then a set's three parts. If the stem
/// has the removed digit too, that case needs no set.
pub(in crate::strategies) fn death_blossom(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut graph = graph_of_sets(board);
    graph.connect();
    if graph.targets.is_empty() {
        return ControlFlow::Continue(());
    }
    let count = graph.nodes.len();
    let mut on = vec![Lanes::NONE; graph.rivals.len()];
    graph.follow_strong(&graph.rivals, &mut on);

    let mut blossoms: Vec<Blossom> = Vec::new();
    for (on, targets) in on.chunks_exact(count).zip(graph.targets.chunks(Lanes::COUNT)) {
        // The targets that rule out each note, through one set or by seeing it.
        let mut off = vec![Lanes::NONE; 729];
        for (node, &lanes) in graph.nodes.iter().zip(on) {
            node.sees.iter().for_each(|cell| off[slot(cell, node.digit)] |= lanes);
        }
        for (lane, target) in targets.iter().enumerate() {
            for cell in board.places(target.digit) & target.cell.peers() {
                off[slot(cell, target.digit)].insert(lane);
            }
        }
        for stem in board.empty_cells() {
            let cases = board.candidates(stem).iter().map(|digit| off[slot(stem, digit)]);
            let mut fallen = cases.reduce(|all, lanes| all & lanes).unwrap_or_default();
            while let Some(lane) = fallen.pop() {
                blossoms.extend(Blossom::gather(&graph, stem, targets[lane], |node| on[node as usize].contains(lane)));
            }
        }
    }

    let mut removed = Notes::default();
    while let Some(lightest) = (0..blossoms.len()).min_by_key(|&index| blossoms[index].weight) {
        let (deduction, removals) = blossoms.swap_remove(lightest).to_deduction(&graph);
        findings.add(deduction)?;
        removed.add_all(&removals);
        blossoms.retain(|blossom| !removed.contains(blossom.target));
    }
    ControlFlow::Continue(())
}

struct Blossom {
    stem: Cell,
    target: Candidate,
    petals: Vec<Hop>,
    /// The number of cells in the petals.
    weight: u32,
}

impl Blossom {
    /// Picks the smallest set for each digit of the stem. `is_on` tells the nodes that the target makes true.
    fn gather(graph: &Graph, stem: Cell, target: Candidate, is_on: impl Fn(u32) -> bool) -> Option<Self> {
        let mut blossom = Self { stem, target, petals: Vec::new(), weight: 0 };
        for digit in graph.board.candidates(stem) {
            if digit == target.digit && stem.sees(target.cell) {
                continue;
            }
            let mut best: Option<(u32, Hop)> = None;
            for (off, node) in (0..).zip(&graph.nodes) {
                if node.digit != digit || !is_on(off) || !node.sees.contains(stem) {
                    continue;
                }
                for bond in graph.bonds_of(off) {
                    let set = &graph.bonds[bond as usize];
                    let hits = |&on: &u32| {
                        on != off && graph.node(on).digit == target.digit && graph.node(on).sees.contains(target.cell)
                    };
                    if let Some(on) = graph.members(set).iter().map(|member| member.node).find(hits)
                        && best.is_none_or(|(weight, _)| set.weight < weight)
                    {
                        best = Some((set.weight, Hop { off, bond, on }));
                    }
                }
            }
            let (weight, petal) = best?;
            blossom.weight += weight + 1;
            blossom.petals.push(petal);
        }
        (blossom.petals.len() >= 2).then_some(blossom)
    }

    fn to_deduction(&self, graph: &Graph) -> (Deduction, Notes) {
        let digits = graph.board.candidates(self.stem);
        let mut evidence = Evidence::default();
        evidence.add(Part { role: Role::Pivot, cells: CellSet::only(self.stem), digits, units: UnitSet::EMPTY });
        let mut cells = if digits.len() > self.petals.len() { self.stem.peers() } else { CellSet::ALL };
        for &petal in &self.petals {
            evidence.add_note(Role::AssumedOn, Candidate::new(self.stem, graph.node(petal.off).digit), UnitSet::EMPTY);
            evidence.add_hop(graph, petal, true);
            cells &= graph.node(petal.on).sees;
        }
        let mut removals = Notes::default();
        removals.add(self.target.digit, cells);
        (evidence.conclude(Strategy::DeathBlossom, 0, &removals), removals)
    }
}
