//! The shortest chains in a [`Graph`].
//!
//! A chain removes a note exactly when supposing the note true leads, link by link, to a node that rules it out. So
//! every target is supposed at once, each in its lane, and each round adds one strong link to all their walks. That
//! settles which notes fall, and to how short a chain, before any path is traced.

use crate::strategies::prelude::*;
use std::ops::RangeInclusive;

use super::Graph;
use super::chain::deduce;
use super::tracer::Tracer;
use super::walks::Walks;

/// The rounds to go on for after the walks reach nothing new, if a target has a walk but no chain yet.
const EXTRA_ROUNDS: usize = 4;

/// Reports chains with this many strong links, shortest first, until every note that can fall has one.
pub(crate) fn find_chains<L: Layout>(
    mut graph: Graph<L>,
    strategy: Strategy,
    lengths: RangeInclusive<usize>,
    findings: &mut Findings<L>,
) -> ControlFlow<()> {
    if graph.strong_sets.len() < *lengths.start() {
        return ControlFlow::Continue(());
    }
    graph.connect();
    if graph.targets.is_empty() {
        return ControlFlow::Continue(());
    }
    let mut walks = Walks::new(&graph);
    let mut removed = NoteSet::new();
    let (mut idle_rounds, mut patience) = (0, 0);
    for length in 1..=*lengths.end() {
        idle_rounds += usize::from(!walks.lengthen());
        let layout = graph.board.layout();
        layout.spend((graph.size() / 200) as u32);
        let mut chains = Shortlist::unbounded();
        let mut limit = u32::MAX;
        for target in walks.fallen_targets() {
            if removed.contains(graph.targets[target]) || layout.is_spent() {
                continue;
            }
            layout.spend(5 + graph.nodes.len() as u32 / 100);
            let trace = || Tracer::new(&walks, strategy, target, limit).trace(length);
            let Some((weight, mut path)) = lengths.contains(&length).then(trace).flatten() else {
                patience = EXTRA_ROUNDS;
                continue;
            };
            let chain = deduce(&graph, strategy, &mut path);
            if findings.is_too_hard(&chain) {
                return ControlFlow::Continue(());
            }
            removed.add_each(&chain.removals);
            // The easiest to see comes first, and then the one that does most.
            chains.offer((weight as usize + 1) * layout.note_slots() - chain.removals.len(), chain);
            if !findings.wants_all() {
                limit = weight + 1;
            }
        }
        chains.report(findings)?;
        if idle_rounds > patience || layout.is_spent() {
            break;
        }
    }
    ControlFlow::Continue(())
}
