use super::graph::{Graph, Hop};
use crate::grid::Candidate;
use crate::strategies::toolkit::Evidence;
use crate::strategies::toolkit::geometry::shared_unit;
use crate::strategies::{Deduction, Strategy};

/// How a chain's ends meet, which is the deduction's variant.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// One end or the other is true.
    Open,
    /// The ends are weakly linked, so every weak link has a true end.
    Loop,
    /// Both ends are one note, which is therefore true.
    Placing,
}

/// All that a path through the graph proves.
#[inline(never)]
pub(super) fn deduce(graph: &Graph, strategy: Strategy, path: &mut [Hop]) -> Deduction {
    let hops = match path {
        // Doubly linked sets are traced as a return to the first set, which the loop then enters by its second link.
        [first, _, back] if strategy == Strategy::AlsXz => {
            first.off = back.off;
            &path[..2]
        }
        _ => path,
    };
    let has_sets = matches!(strategy, Strategy::AlsXz | Strategy::AlsXyWing | Strategy::AlsChain);
    let mut evidence = Evidence::default();
    hops.iter().for_each(|&hop| graph.write_hop(&mut evidence, hop, has_sets));

    let (first, last) = (hops[0], hops[hops.len() - 1]);
    let (start, end) = (graph.node(first.off), graph.node(last.on));
    let mut removals = graph.common_rivals(first.off, last.on);
    let mut shape = Shape::Open;
    if strategy == Strategy::RemotePair {
        removals.add(graph.node(first.on).digit, graph.node(first.on).sees & graph.node(last.off).sees);
    } else if graph.weak_links(last.on).contains(&first.off) {
        shape = Shape::Loop;
        // The first node comes after its set, if it has one.
        let first_part = usize::from(has_sets);
        evidence.parts[first_part].units = shared_unit(start.cells | end.cells);
        evidence.link(evidence.parts.len() - 1, first_part, false);
        hops.windows(2).for_each(|pair| removals.add_all(&graph.common_rivals(pair[0].on, pair[1].off)));
        // Each set of a loop loses one of its two linking digits, and so keeps all its others.
        for hop in hops {
            for member in graph.members(&graph.bonds[hop.bond as usize]) {
                if member.node != hop.off && member.node != hop.on {
                    removals.add(graph.node(member.node).digit, graph.node(member.node).sees);
                }
            }
        }
    } else if first.off == last.on && start.cells.len() == 1 && !has_sets {
        shape = Shape::Placing;
    }
    let mut deduction = evidence.conclude(strategy, shape as u8, &removals);
    if let (Shape::Placing, Some(cell)) = (shape, start.cells.first()) {
        deduction.placements = vec![Candidate::new(cell, start.digit)];
    }
    deduction
}
