//! The shortest chains in a [`Graph`].
//!
//! A chain removes a note exactly when supposing the note true leads, link by link, to a node that rules it out. So
//! every target is supposed at once, each in its lane, and each round adds one strong link to all their walks. That
//! settles which notes fall, and to how short a chain, before any path is traced.

use std::ops::{ControlFlow, RangeInclusive};

use super::Graph;
use super::chain::deduce;
use super::tracer::Tracer;
use super::walks::Walks;
use crate::grid::Candidate;
use crate::strategies::toolkit::{NoteSet, Shortlist};
use crate::strategies::{Findings, Strategy};

/// The rounds to go on for after the walks reach nothing new, if a target has a walk but no chain yet.
const EXTRA_ROUNDS: usize = 4;

/// Reports chains with this many strong links, shortest first, until every note that can fall has one.
pub(crate) fn find_chains(
    mut graph: Graph,
    strategy: Strategy,
    lengths: RangeInclusive<usize>,
    findings: &mut Findings,
) -> ControlFlow<()> {
    if graph.bonds.len() < *lengths.start() {
        return ControlFlow::Continue(());
    }
    graph.connect();
    if graph.targets.is_empty() {
        return ControlFlow::Continue(());
    }
    let mut walks = Walks::new(&graph);
    let mut removed = NoteSet::default();
    let (mut idle_rounds, mut patience) = (0, 0);
    for length in 1..=*lengths.end() {
        idle_rounds += usize::from(!walks.lengthen());
        let mut chains = Shortlist::unbounded();
        let mut limit = u32::MAX;
        for target in walks.fallen_targets() {
            if removed.contains(graph.targets[target]) {
                continue;
            }
            let trace = || Tracer::new(&walks, strategy, target, limit).trace(length);
            let Some((weight, mut path)) = lengths.contains(&length).then(trace).flatten() else {
                patience = EXTRA_ROUNDS;
                continue;
            };
            let chain = deduce(&graph, strategy, &mut path);
            removed.add_each(&chain.removals);
            // The easiest to see comes first, and then the one that does most.
            chains.offer((weight as usize + 1) * Candidate::COUNT - chain.removals.len(), chain);
            if !findings.wants_all() {
                limit = weight + 1;
            }
        }
        chains.report(findings)?;
        if idle_rounds > patience {
            break;
        }
    }
    ControlFlow::Continue(())
}
