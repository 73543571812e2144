//! The shortest chains in a [`Graph`].
//!
//! A chain removes a note exactly when supposing the note true leads, link by link, to a node that rules it out. So
//! every target is supposed at once, each in its lane, and each round adds one strong link to all their walks. That
//! settles which notes fall, and to how short a chain, before any path is traced.

use std::ops::{ControlFlow, RangeInclusive};

use super::chain::deduce;
use super::{Graph, Hop};
use crate::strategies::toolkit::{Lanes, NoteSet, Shortlist};
use crate::strategies::{Findings, Strategy};

/// The hops tried for one target and length. A walk may repeat a bond and a chain may not, so tracing can fail.
const TRACING_EFFORT: u32 = 2000;
/// The hops spent on looking for a lighter chain, once one is in hand.
const POLISHING_EFFORT: u32 = 60;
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
    let (count, size) = (graph.nodes.len(), graph.rivals.len());
    // Two tables for each round: where each node is false, and then where it is true.
    let mut walks = Vec::with_capacity(size * 12);
    walks.extend_from_slice(&graph.rivals);
    let mut reached = vec![Lanes::NONE; size];
    let mut removed = NoteSet::default();
    let mut idle_rounds = 0;
    let mut untraced = false;
    for length in 1.. {
        let start = walks.len();
        walks.resize(start + 2 * size, Lanes::NONE);
        let (earlier, fresh) = walks.split_at_mut(start);
        graph.follow_strong(&earlier[start - size..], &mut fresh[..size]);

        let mut news = Lanes::NONE;
        let mut chains = Shortlist::unbounded();
        let mut limit = u32::MAX;
        for batch in 0..graph.targets.len().div_ceil(Lanes::COUNT) {
            let mut fallen = Lanes::NONE;
            let row = batch * count;
            let on = &walks[start + row..][..count];
            for ((&on, &rivals), reached) in on.iter().zip(&graph.rivals[row..]).zip(&mut reached[row..]) {
                fallen |= on & rivals;
                news |= on - *reached;
                *reached |= on;
            }
            while let Some(lane) = fallen.pop() {
                let target = batch * Lanes::COUNT + lane;
                if removed.contains(graph.targets[target]) {
                    continue;
                }
                let mut tracer = Tracer::new(&graph, strategy, &walks, target, limit);
                if length < *lengths.start() || !tracer.trace(length) {
                    untraced = true;
                    continue;
                }
                let chain = deduce(&graph, strategy, &mut tracer.best);
                removed.add_each(&chain.removals);
                // The easiest to see comes first, and then the one that does most.
                chains.offer(((tracer.limit as usize + 1) << 10) - chain.removals.len(), chain);
                if !findings.wants_all() {
                    limit = tracer.limit + 1;
                }
            }
        }
        chains.report(findings)?;

        idle_rounds += usize::from(news.is_empty());
        if length == *lengths.end() || idle_rounds > if untraced { EXTRA_ROUNDS } else { 0 } {
            break;
        }
        let (on, off) = walks[start..].split_at_mut(size);
        graph.follow_weak(on, off);
    }
    ControlFlow::Continue(())
}

/// Follows one target's walks backwards. Read that way a chain is just as true, so the path needs no reversing.
struct Tracer<'a> {
    graph: &'a Graph<'a>,
    strategy: Strategy,
    walks: &'a [Lanes],
    target: usize,
    path: Vec<Hop>,
    best: Vec<Hop>,
    /// A chain must weigh less than this.
    limit: u32,
    effort: u32,
}

impl<'a> Tracer<'a> {
    fn new(graph: &'a Graph, strategy: Strategy, walks: &'a [Lanes], target: usize, limit: u32) -> Self {
        let effort = if limit == u32::MAX { TRACING_EFFORT } else { POLISHING_EFFORT };
        Self { graph, strategy, walks, target, path: Vec::new(), best: Vec::new(), limit, effort }
    }

    /// Tells whether it found a chain, which is then `best` and weighs `limit`.
    fn trace(&mut self, length: usize) -> bool {
        for node in 0..self.graph.nodes.len() as u32 {
            if self.is_marked(0, node) && self.is_marked(2 * length - 1, node) {
                self.extend(node, length, 0);
            }
        }
        !self.best.is_empty()
    }

    #[inline]
    fn is_marked(&self, table: usize, node: u32) -> bool {
        let row = table * self.graph.rivals.len() + self.target / Lanes::COUNT * self.graph.nodes.len();
        self.walks[row + node as usize].contains(self.target)
    }

    /// Adds `left` more hops, the first of them from the node `off`.
    fn extend(&mut self, off: u32, left: usize, weight: u32) {
        let graph = self.graph;
        for bond in graph.bonds_of(off) {
            let weight = weight + graph.bonds[bond as usize].weight;
            if weight >= self.limit || !self.may_enter(bond) {
                continue;
            }
            for on in graph.members(&graph.bonds[bond as usize]).iter().map(|member| member.node) {
                if on == off || !self.is_marked(2 * left - 2, on) || self.is_target(on) {
                    continue;
                }
                if self.effort == 0 || weight >= self.limit {
                    break;
                }
                self.effort -= 1;
                self.path.push(Hop { off, bond, on });
                if left > 1 {
                    for &next in graph.weak_links(on) {
                        if self.is_marked(2 * left - 3, next) && !self.is_target(next) {
                            self.extend(next, left - 1, weight);
                        }
                    }
                } else if weight > 0 || self.strategy != Strategy::GroupedAic {
                    self.best.clone_from(&self.path);
                    self.limit = weight;
                    self.effort = self.effort.min(POLISHING_EFFORT);
                }
                self.path.pop();
            }
        }
    }

    fn may_enter(&self, bond: u32) -> bool {
        match self.path[..] {
            // Doubly linked sets show as a walk that returns to the first.
            [first, _] if self.strategy == Strategy::AlsXz => bond == first.bond,
            _ => self.path.iter().all(|hop| hop.bond != bond),
        }
    }

    fn is_target(&self, node: u32) -> bool {
        let (node, target) = (self.graph.node(node), self.graph.targets[self.target]);
        node.digit == target.digit && node.cells.single() == Some(target.cell)
    }
}
