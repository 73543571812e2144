use super::sets::graph_of_sets;
use crate::strategies::chains::{Graph, Hop};
use crate::strategies::prelude::*;

/// Whichever digit a cell takes, a set loses it and must then hold another digit, the same for all the sets.
///
/// The parts are the stem as `Pivot`, and for each of its digits `AssumedOn` and then a set's three parts. If the stem
/// has the removed digit too, that case needs no set.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     7 . 9   . . .   . . .
///     4 . 1   . . 7   . 9 .
///     8 5 6   4 9 1   7 2 3
///
///     9 6 .   7 1 o   3 o 2
///     2 7 8   6 4 3   1 5 9
///     3 1 .   9 . .   . . .
///
///     6 9 2   3 . o   8 x .
///     1 8 3   . . .   9 . 5
///     5 4 7   1 8 9   2 3 6
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::DeathBlossom.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "4 in r7c8");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(crate) fn death_blossom<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut graph = graph_of_sets(board);
    graph.connect();
    if graph.targets.is_empty() {
        return ControlFlow::Continue(());
    }
    board.layout().spend((graph.size() / 200) as u32);
    let count = graph.nodes.len();
    let mut on = vec![Lanes::NONE; graph.rivals.len()];
    graph.follow_strong(&graph.rivals, &mut on);

    let mut blossoms = Shortlist::unbounded();
    for (on, targets) in on.chunks_exact(count).zip(graph.targets.chunks(Lanes::COUNT)) {
        // The targets that rule out each note, through one set or by seeing it.
        let mut off = vec![Lanes::NONE; board.layout().note_slots()];
        for (node, &lanes) in graph.nodes.iter().zip(on) {
            node.sees.iter().for_each(|cell| off[CandidateOf::new(cell, node.digit).slot()] |= lanes);
        }
        for (lane, target) in targets.iter().enumerate() {
            for cell in board.places(target.digit) & board.layout().peers(target.cell) {
                off[CandidateOf::new(cell, target.digit).slot()].insert(lane);
            }
        }
        for stem in board.empty_cells() {
            let cases = board.candidates(stem).iter().map(|digit| off[CandidateOf::new(stem, digit).slot()]);
            let mut fallen = cases.reduce(|all, lanes| all & lanes).unwrap_or_default();
            while let Some(lane) = fallen.pop().filter(|_| !board.layout().is_spent()) {
                let is_on = |node: u32| on[node as usize].contains(lane);
                if let Some((cells, blossom)) = gather(&graph, stem, targets[lane], is_on) {
                    blossoms.offer(cells, blossom);
                }
            }
        }
    }

    let mut removed = NoteSet::new();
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
fn gather<L: Layout>(
    graph: &Graph<L>,
    stem: CellOf<L>,
    target: CandidateOf<L>,
    is_on: impl Fn(u32) -> bool,
) -> Option<(usize, DeductionOf<L>)> {
    let (layout, digits) = (graph.board.layout(), graph.board.candidates(stem));
    let mut evidence = Evidence::new();
    evidence.add(PartOf::new(Role::Pivot, L::Cells::only(stem), digits, L::Units::EMPTY));
    let (mut losers, mut petals, mut cells) = (layout.all_cells(), 0, 0);
    for digit in digits {
        if digit == target.digit && layout.sees(stem, target.cell) {
            losers &= layout.peers(stem);
            continue;
        }
        let (mut best, mut lightest, mut looks) = (None, u32::MAX, graph.nodes.len());
        for (off, node) in (0..).zip(&graph.nodes) {
            if node.digit != digit || !is_on(off) || !node.sees.contains(stem) {
                continue;
            }
            for through in graph.strong_sets_of(off) {
                let set = &graph.strong_sets[through as usize];
                looks += graph.members(set).len();
                for on in graph.members(set).iter().map(|member| member.node) {
                    let end = graph.node(on);
                    if set.weight < lightest && on != off && end.digit == target.digit && end.sees.contains(target.cell)
                    {
                        (best, lightest) = (Some(Hop { off, set: through, on }), set.weight);
                    }
                }
            }
        }
        layout.spend((looks / 256) as u32);
        let petal = best?;
        evidence.add_note(Role::AssumedOn, CandidateOf::new(stem, digit), L::Units::EMPTY);
        graph.write_hop(&mut evidence, petal, true);
        losers &= graph.node(petal.on).sees;
        petals += 1;
        cells += lightest as usize + 1;
    }
    let removals = NoteSet::of(target.digit, losers);
    (petals >= 2).then(|| (cells, evidence.conclude(Strategy::DeathBlossom, OneForm::Plain, &removals)))
}
