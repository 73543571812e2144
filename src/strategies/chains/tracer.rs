use super::walks::Walks;
use super::{Graph, Hop};
use crate::strategies::prelude::*;

/// The hops tried for one target and length. A walk may repeat a strong set and a chain may not, so tracing can fail.
const TRACING_EFFORT: u32 = 2000;
/// The hops spent on looking for a lighter chain, once one is in hand.
const POLISHING_EFFORT: u32 = 60;

/// Follows one target's walks backwards. Read that way a chain is just as true, so the path needs no reversing.
pub(super) struct Tracer<'a, L: Layout> {
    graph: &'a Graph<'a, L>,
    strategy: Strategy,
    walks: &'a Walks<'a, L>,
    target: usize,
    path: Vec<Hop>,
    best: Vec<Hop>,
    /// A chain must weigh less than this.
    limit: u32,
    effort: u32,
}

impl<'a, L: Layout> Tracer<'a, L> {
    /// `limit` is `u32::MAX` until some chain is in hand.
    pub fn new(walks: &'a Walks<'a, L>, strategy: Strategy, target: usize, limit: u32) -> Self {
        let effort = if limit == u32::MAX { TRACING_EFFORT } else { POLISHING_EFFORT };
        Self { graph: walks.graph, strategy, walks, target, path: Vec::new(), best: Vec::new(), limit, effort }
    }

    /// The lightest chain of `length` strong links that it can find, with its weight.
    pub fn trace(mut self, length: usize) -> Option<(u32, Vec<Hop>)> {
        for node in 0..self.graph.nodes.len() as u32 {
            if self.walks.is_off(self.target, node, 0) && self.walks.is_on(self.target, node, length) {
                self.extend(node, length, 0);
            }
        }
        (!self.best.is_empty()).then_some((self.limit, self.best))
    }

    /// Adds `left` more hops, the first of them from the node `off`.
    fn extend(&mut self, off: u32, left: usize, weight: u32) {
        let graph = self.graph;
        for set in graph.strong_sets_of(off) {
            let weight = weight + graph.strong_sets[set as usize].weight;
            if weight >= self.limit || !self.may_enter(set) {
                continue;
            }
            for on in graph.members(&graph.strong_sets[set as usize]).iter().map(|member| member.node) {
                if on == off || !self.walks.is_off(self.target, on, left - 1) || self.is_target(on) {
                    continue;
                }
                if self.effort == 0 || weight >= self.limit {
                    break;
                }
                self.effort -= 1;
                self.path.push(Hop { off, set, on });
                if left > 1 {
                    for &next in graph.weak_links(on) {
                        if self.walks.is_on(self.target, next, left - 1) && !self.is_target(next) {
                            self.extend(next, left - 1, weight);
                        }
                    }
                } else if weight > 0 || self.strategy != Strategy::GroupedAic {
                    // Only groups weigh anything, so a grouped chain of no weight would be a plain one.
                    self.best.clone_from(&self.path);
                    self.limit = weight;
                    self.effort = self.effort.min(POLISHING_EFFORT);
                }
                self.path.pop();
            }
        }
    }

    fn may_enter(&self, set: u32) -> bool {
        match self.path[..] {
            // Doubly linked sets show as a walk that returns to the first.
            [first, _] if self.strategy == Strategy::AlsXz => set == first.set,
            _ => self.path.iter().all(|hop| hop.set != set),
        }
    }

    fn is_target(&self, node: u32) -> bool {
        let (node, target) = (self.graph.node(node), self.graph.targets[self.target]);
        node.digit == target.digit && node.cells.single() == Some(target.cell)
    }
}
