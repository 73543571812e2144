use super::graph::{Graph, Hop};
use crate::strategies::prelude::*;

/// All that a path through the graph proves.
pub(super) fn deduce<L: Layout>(graph: &Graph<L>, strategy: Strategy, path: &mut [Hop]) -> DeductionOf<L> {
    let hops = match path {
        // Doubly linked sets are traced as a return to the first set, which the loop then enters by its second link.
        [first, _, back] if strategy == Strategy::AlsXz => {
            first.off = back.off;
            &path[..2]
        }
        _ => path,
    };
    let has_sets = matches!(strategy, Strategy::AlsXz | Strategy::AlsXyWing | Strategy::AlsChain);
    let mut evidence = Evidence::new();
    hops.iter().for_each(|&hop| graph.write_hop(&mut evidence, hop, has_sets));

    let (first, last) = (hops[0], hops[hops.len() - 1]);
    let start = graph.node(first.off);
    let mut removals = graph.common_rivals(first.off, last.on);
    let mut form = ChainForm::Open;
    if strategy == Strategy::RemotePair {
        removals.add(graph.node(first.on).digit, graph.node(first.on).sees & graph.node(last.off).sees);
    } else if graph.weak_links(last.on).contains(&first.off) {
        form = ChainForm::Loop;
        // The first node comes after its set, if it has one.
        let first_part = usize::from(has_sets);
        evidence.link_weakly(graph.board.layout(), evidence.parts.len() - 1, first_part);
        hops.windows(2).for_each(|pair| removals.add_all(&graph.common_rivals(pair[0].on, pair[1].off)));
        // Each set of a loop loses one of its two linking digits, and so keeps all its others.
        for hop in hops {
            for member in graph.members(&graph.strong_sets[hop.set as usize]) {
                if member.node != hop.off && member.node != hop.on {
                    removals.add(graph.node(member.node).digit, graph.node(member.node).sees);
                }
            }
        }
    } else if first.off == last.on && start.cells.len() == 1 && !has_sets {
        form = ChainForm::Placing;
    }
    let mut deduction = evidence.conclude(strategy, form, &removals);
    if let (ChainForm::Placing, Some(cell)) = (form, start.cells.first()) {
        deduction.placements = vec![CandidateOf::new(cell, start.digit)];
    }
    deduction
}
