use super::graph::{Graph, Hop};
use crate::strategies::clues::{by_rule, rule_between};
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
        hops.windows(2).for_each(|pair| removals.add_all(&graph.common_rivals(pair[0].on, pair[1].off)));
        // Each set of a loop loses one of its two linking digits, and so keeps all its others.
        for hop in hops {
            for member in graph.members(&graph.strong_sets[hop.set as usize]) {
                if member.node != hop.off && member.node != hop.on {
                    removals.add(graph.node(member.node).digit, graph.node(member.node).sees);
                }
            }
        }
        if L::IS_STANDARD || !removals.is_empty() {
            form = ChainForm::Loop;
            // The first node comes after its set, if it has one.
            evidence.link_weakly(graph.board, evidence.parts.len() - 1, usize::from(has_sets));
        }
    } else if first.off == last.on && start.cells.len() == 1 && !has_sets {
        form = ChainForm::Placing;
    }
    if !L::IS_STANDARD && form == ChainForm::Open {
        remove_by_rules(graph, [first.off, last.on], &mut evidence, &mut removals);
    }
    let mut deduction = evidence.conclude(strategy, form, &removals);
    if let (ChainForm::Placing, Some(cell)) = (form, start.cells.first()) {
        deduction.placements = vec![CandidateOf::new(cell, start.digit)];
    }
    deduction
}

/// Adds the notes that both ends rule out, where one or both do so through a law.
fn remove_by_rules<L: Layout>(graph: &Graph<L>, ends: [u32; 2], evidence: &mut Evidence<L>, removals: &mut NoteSet<L>) {
    for (lane, &target) in graph.targets.iter().enumerate() {
        let rules_out =
            |&end: &u32| graph.rivals[lane / Lanes::COUNT * graph.nodes.len() + end as usize].contains(lane);
        if removals.contains(target) || !ends.iter().all(rules_out) {
            continue;
        }
        removals.add_each(&[target]);
        for end in ends.map(|end| graph.node(end)) {
            let part =
                PartOf::new(Role::Cover, L::Cells::only(target.cell), DigitSetOf::only(target.digit), L::Units::EMPTY);
            let rule = end
                .cells
                .single()
                .and_then(|cell| rule_between(graph.board, CandidateOf::new(cell, end.digit), target));
            evidence.add(rule.map_or(part, |rule| by_rule(part, rule)));
        }
    }
}
