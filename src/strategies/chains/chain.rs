use std::cmp::Reverse;

use super::graph::Graph;
use super::notes::{Notes, shared_unit};
use crate::grid::{Candidate, CellSet, DigitSet, UnitSet};
use crate::strategies::{Deduction, Link, Part, Role, Strategy};

/// One strong link of a chain: if the node `off` is false, then by `bond` the node `on` is true.
#[derive(Clone, Copy)]
pub(in crate::strategies) struct Hop {
    pub off: u32,
    pub bond: u32,
    pub on: u32,
}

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

/// A path through a [`Graph`], and what it proves.
pub(super) struct Chain {
    hops: Vec<Hop>,
    shape: Shape,
    pub weight: u32,
    pub removals: Notes,
}

fn is_of_sets(strategy: Strategy) -> bool {
    matches!(strategy, Strategy::AlsXz | Strategy::AlsXyWing | Strategy::AlsChain)
}

impl Chain {
    pub fn new(graph: &Graph, strategy: Strategy, mut hops: Vec<Hop>) -> Self {
        if let (Strategy::AlsXz, &[_, _, back]) = (strategy, &hops[..]) {
            hops[0].off = back.off;
            hops.pop();
        }
        let (first, last) = (hops[0].off, hops[hops.len() - 1].on);
        let mut removals = graph.common_rivals(first, last);
        let mut shape = Shape::Open;
        if strategy == Strategy::RemotePair {
            let other = graph.node(hops[0].on);
            removals.add(other.digit, other.sees & graph.node(hops[hops.len() - 1].off).sees);
        } else if graph.weak_links(last).contains(&first) {
            shape = Shape::Loop;
            hops.windows(2).for_each(|pair| removals.add_all(&graph.common_rivals(pair[0].on, pair[1].off)));
            // Each set of a loop loses one of its two linking digits, and so keeps all its others.
            for hop in hops.iter().filter(|_| is_of_sets(strategy)) {
                for member in graph.members(&graph.bonds[hop.bond as usize]) {
                    if member.node != hop.off && member.node != hop.on {
                        removals.add(graph.node(member.node).digit, graph.node(member.node).sees);
                    }
                }
            }
        } else if first == last && graph.node(first).cells.len() == 1 && !is_of_sets(strategy) {
            shape = Shape::Placing;
        }
        let weight = hops.iter().map(|hop| graph.bonds[hop.bond as usize].weight).sum();
        Self { hops, shape, weight, removals }
    }

    /// Orders chains of one length: the easiest to see first, and then the one that does most.
    pub fn rank(&self) -> (u32, Reverse<usize>) {
        (self.weight, Reverse(self.removals.len()))
    }

    pub fn to_deduction(&self, graph: &Graph, strategy: Strategy) -> Deduction {
        let mut evidence = Evidence::default();
        for hop in &self.hops {
            evidence.add_hop(graph, *hop, is_of_sets(strategy));
        }
        let (first, last) = (usize::from(is_of_sets(strategy)), evidence.parts.len() - 1);
        evidence.parts[first].role = Role::AssumedOff;
        if self.shape == Shape::Loop {
            evidence.parts[first].units = shared_unit(evidence.parts[first].cells | evidence.parts[last].cells);
            evidence.link(last, first, false);
        }
        let mut deduction = evidence.conclude(strategy, self.shape as u8, &self.removals);
        if self.shape == Shape::Placing {
            let end = graph.node(self.hops[0].off);
            deduction.placements.extend(end.cells.first().map(|cell| Candidate::new(cell, end.digit)));
        }
        deduction
    }
}

/// The parts and links of a deduction, as they are written down.
#[derive(Default)]
pub(in crate::strategies) struct Evidence {
    pub parts: Vec<Part>,
    links: Vec<Link>,
}

impl Evidence {
    /// Adds a part and gives its place.
    pub fn add(&mut self, part: Part) -> usize {
        self.parts.push(part);
        self.parts.len() - 1
    }

    pub fn add_note(&mut self, role: Role, note: Candidate, units: UnitSet) -> usize {
        self.add(Part { role, cells: CellSet::only(note.cell), digits: DigitSet::only(note.digit), units })
    }

    pub fn link(&mut self, from: usize, to: usize, strong: bool) {
        self.links.push(Link { from: from as u16, to: to as u16, strong });
    }

    /// Adds a strong link, after its set if it has one, and the weak link to it from the part before.
    pub fn add_hop(&mut self, graph: &Graph, hop: Hop, with_set: bool) {
        let before = self.parts.len().checked_sub(1);
        let (bond, off, on) = (graph.bonds[hop.bond as usize], graph.node(hop.off), graph.node(hop.on));
        if with_set {
            let digits = graph.board.digits_in(bond.cells);
            self.add(Part { role: Role::Set, cells: bond.cells, digits, units: bond.units });
        }
        let units = before.map_or(UnitSet::EMPTY, |before| shared_unit(self.parts[before].cells | off.cells));
        let from = self.add(Part { role: Role::Off, cells: off.cells, digits: DigitSet::only(off.digit), units });
        let to =
            self.add(Part { role: Role::On, cells: on.cells, digits: DigitSet::only(on.digit), units: bond.units });
        if let Some(before) = before {
            self.link(before, from, false);
        }
        self.link(from, to, true);
    }

    pub fn conclude(self, strategy: Strategy, variant: u8, removals: &Notes) -> Deduction {
        let Self { parts, links } = self;
        Deduction { strategy, variant, placements: Vec::new(), removals: removals.to_vec(), parts, links }
    }
}
