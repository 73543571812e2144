use std::ops::ControlFlow;

use super::graph_of_sets;
use crate::grid::{Board, Candidate, Cell, CellSet, UnitSet};
use crate::strategies::chains::{Graph, Hop};
use crate::strategies::toolkit::{Evidence, Lanes, NoteSet, Shortlist};
use crate::strategies::{Deduction, Findings, Part, Role, Strategy};

/// Whichever digit a cell takes, a set loses it and must then hold another digit, the same for all the sets.
///
/// The parts are the stem as `Pivot`, and for each of its digits `AssumedOn` and then a set's three parts. If the stem
/// has the removed digit too, that case needs no set.
pub(crate) fn death_blossom(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut graph = graph_of_sets(board);
    graph.connect();
    if graph.targets.is_empty() {
        return ControlFlow::Continue(());
    }
    let count = graph.nodes.len();
    let mut on = vec![Lanes::NONE; graph.rivals.len()];
    graph.follow_strong(&graph.rivals, &mut on);

    let mut blossoms = Shortlist::unbounded();
    for (on, targets) in on.chunks_exact(count).zip(graph.targets.chunks(Lanes::COUNT)) {
        // The targets that rule out each note, through one set or by seeing it.
        let mut off = vec![Lanes::NONE; Candidate::COUNT];
        for (node, &lanes) in graph.nodes.iter().zip(on) {
            node.sees.iter().for_each(|cell| off[Candidate::new(cell, node.digit).index()] |= lanes);
        }
        for (lane, target) in targets.iter().enumerate() {
            for cell in board.places(target.digit) & target.cell.peers() {
                off[Candidate::new(cell, target.digit).index()].insert(lane);
            }
        }
        for stem in board.empty_cells() {
            let cases = board.candidates(stem).iter().map(|digit| off[Candidate::new(stem, digit).index()]);
            let mut fallen = cases.reduce(|all, lanes| all & lanes).unwrap_or_default();
            while let Some(lane) = fallen.pop() {
                let is_on = |node: u32| on[node as usize].contains(lane);
                if let Some((cells, blossom)) = gather(&graph, stem, targets[lane], is_on) {
                    blossoms.offer(cells, blossom);
                }
            }
        }
    }

    let mut removed = NoteSet::default();
    for blossom in blossoms.into_items() {
        if blossom.removals.iter().any(|&note| !removed.contains(note)) {
            removed.add_each(&blossom.removals);
            findings.add(blossom)?;
        }
    }
    ControlFlow::Continue(())
}

/// The blossom with the smallest set for each digit of the stem, and the number of cells in its sets. `is_on` tells the
/// nodes that the target makes true.
fn gather(graph: &Graph, stem: Cell, target: Candidate, is_on: impl Fn(u32) -> bool) -> Option<(usize, Deduction)> {
    let digits = graph.board.candidates(stem);
    let mut evidence = Evidence::default();
    evidence.add(Part::new(Role::Pivot, CellSet::only(stem), digits, UnitSet::EMPTY));
    let (mut losers, mut petals, mut cells) = (CellSet::ALL, 0, 0);
    for digit in digits {
        if digit == target.digit && stem.sees(target.cell) {
            losers &= stem.peers();
            continue;
        }
        let (mut best, mut lightest) = (None, u32::MAX);
        for (off, node) in (0..).zip(&graph.nodes) {
            if node.digit != digit || !is_on(off) || !node.sees.contains(stem) {
                continue;
            }
            for bond in graph.bonds_of(off) {
                let set = &graph.bonds[bond as usize];
                for on in graph.members(set).iter().map(|member| member.node) {
                    let end = graph.node(on);
                    if set.weight < lightest && on != off && end.digit == target.digit && end.sees.contains(target.cell)
                    {
                        (best, lightest) = (Some(Hop { off, bond, on }), set.weight);
                    }
                }
            }
        }
        let petal = best?;
        evidence.add_note(Role::AssumedOn, Candidate::new(stem, digit), UnitSet::EMPTY);
        graph.write_hop(&mut evidence, petal, true);
        losers &= graph.node(petal.on).sees;
        petals += 1;
        cells += lightest as usize + 1;
    }
    let removals = NoteSet::of(target.digit, losers);
    (petals >= 2).then(|| (cells, evidence.conclude(Strategy::DeathBlossom, 0, &removals)))
}
