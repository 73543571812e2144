use crate::grid::{Board, Candidate, CellSet, Digit, DigitSet, UnitSet};
use crate::strategies::toolkit::{Evidence, Lanes, NoteSet, Tally};
use crate::strategies::{Part, Role};

/// Ends a linked list.
const END: u32 = u32::MAX;

/// The claim that one of some cells holds a digit.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub cells: CellSet,
    pub digit: Digit,
    /// The digit's places that see all of `cells`.
    pub sees: CellSet,
    /// The next node with the same digit and first cell.
    sibling: u32,
    /// The node's latest entry in `Graph::members`.
    membership: u32,
}

/// Nodes of which at most one is false, so that any two are strongly linked: a cell's two notes, the two halves of a
/// digit's places in a unit, or the digits of an almost locked set.
#[derive(Clone, Copy)]
pub(crate) struct Bond {
    pub cells: CellSet,
    /// The unit that makes it hold. Empty for a cell.
    pub units: UnitSet,
    /// How much harder it is to see than a plain strong link.
    pub weight: u32,
    start: u32,
    end: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub node: u32,
    bond: u32,
    /// The same node's entry for an earlier bond.
    earlier: u32,
}

/// One strong link of a chain: if the node `off` is false, then by `bond` the node `on` is true.
#[derive(Clone, Copy)]
pub(crate) struct Hop {
    pub off: u32,
    pub bond: u32,
    pub on: u32,
}

/// Which notes count as weakly linked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WeakLinks {
    /// Those of one digit that see each other.
    InUnits,
    /// Those, and the notes of one cell.
    InUnitsAndCells,
}

/// The strong and weak links among some nodes. Every chain, of notes or of sets, is a path in one of these.
///
/// Add the bonds and then call [`Self::connect`]. Each note that some node rules out is a *target* with a lane of its
/// own. Tables of [`Lanes`] hold a row of all nodes for each batch of 128 targets.
pub(crate) struct Graph<'a> {
    pub board: &'a Board,
    pub nodes: Vec<Node>,
    pub bonds: Vec<Bond>,
    pub targets: Vec<Candidate>,
    /// The targets that each node rules out, which are also those that rule it out.
    pub rivals: Vec<Lanes>,
    links_in_cells: bool,
    members: Vec<Member>,
    /// The latest node for each digit and first cell.
    by_first_note: [u32; Candidate::COUNT],
    weak: Vec<u32>,
    weak_starts: Vec<u32>,
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Board, weak_links: WeakLinks) -> Self {
        Self {
            board,
            nodes: Vec::with_capacity(256),
            bonds: Vec::with_capacity(256),
            targets: Vec::with_capacity(256),
            rivals: Vec::new(),
            links_in_cells: weak_links == WeakLinks::InUnitsAndCells,
            members: Vec::with_capacity(512),
            by_first_note: [END; Candidate::COUNT],
            weak: Vec::with_capacity(1024),
            weak_starts: Vec::new(),
        }
    }

    /// Puts a node in the bond that [`Self::close_bond`] will finish.
    pub fn add_member(&mut self, digit: Digit, cells: CellSet) {
        let Some(first) = cells.first() else { return };
        let latest = &mut self.by_first_note[Candidate::new(first, digit).index()];
        let mut node = *latest;
        while let Some(other) = self.nodes.get(node as usize).filter(|other| other.cells != cells) {
            node = other.sibling;
        }
        if node == END {
            node = self.nodes.len() as u32;
            let sees = cells.common_peers() & self.board.places(digit);
            self.nodes.push(Node { cells, digit, sees, sibling: std::mem::replace(latest, node), membership: END });
        }
        let earlier = std::mem::replace(&mut self.nodes[node as usize].membership, self.members.len() as u32);
        self.members.push(Member { node, bond: self.bonds.len() as u32, earlier });
    }

    pub fn close_bond(&mut self, cells: CellSet, units: UnitSet, weight: usize) {
        let start = self.bonds.last().map_or(0, |bond| bond.end);
        self.bonds.push(Bond { cells, units, weight: weight as u32, start, end: self.members.len() as u32 });
    }

    /// Finds the targets and the weak links.
    pub fn connect(&mut self) {
        let count = self.nodes.len();
        let mut lanes = [u16::MAX; Candidate::COUNT];
        self.weak_starts.reserve(count + 1);
        self.weak_starts.push(0);
        for (index, node) in self.nodes.iter().enumerate() {
            let mut meet = |rival: Candidate, within: CellSet| {
                let slot = rival.index();
                if lanes[slot] == u16::MAX {
                    if self.targets.len().is_multiple_of(Lanes::COUNT) {
                        self.rivals.resize(self.rivals.len() + count, Lanes::NONE);
                    }
                    lanes[slot] = self.targets.len() as u16;
                    self.targets.push(rival);
                }
                let lane = usize::from(lanes[slot]);
                self.rivals[lane / Lanes::COUNT * count + index].insert(lane);
                let mut next = self.by_first_note[slot];
                while let Some(other) = self.nodes.get(next as usize) {
                    if other.cells.is_subset_of(within) {
                        self.weak.push(next);
                    }
                    next = other.sibling;
                }
            };
            for cell in node.sees {
                meet(Candidate::new(cell, node.digit), node.sees);
            }
            if let Some(cell) = node.cells.single().filter(|_| self.links_in_cells) {
                for digit in self.board.candidates(cell).without(node.digit) {
                    meet(Candidate::new(cell, digit), node.cells);
                }
            }
            self.weak_starts.push(self.weak.len() as u32);
        }
    }

    #[inline]
    pub fn node(&self, node: u32) -> &Node {
        &self.nodes[node as usize]
    }

    #[inline]
    pub fn members(&self, bond: &Bond) -> &[Member] {
        &self.members[bond.start as usize..bond.end as usize]
    }

    /// The bonds that hold `node`, the latest first.
    #[inline]
    pub fn bonds_of(&self, node: u32) -> impl Iterator<Item = u32> {
        let entry = |index: u32| self.members.get(index as usize);
        std::iter::successors(entry(self.node(node).membership), move |member| entry(member.earlier))
            .map(|member| member.bond)
    }

    /// The nodes that are false if `node` is true.
    #[inline]
    pub fn weak_links(&self, node: u32) -> &[u32] {
        &self.weak[self.weak_starts[node as usize] as usize..self.weak_starts[node as usize + 1] as usize]
    }

    /// The notes that each of two nodes rules out.
    pub fn common_rivals(&self, a: u32, b: u32) -> NoteSet {
        let rivals = |node: &Node| match node.cells.single() {
            Some(cell) if self.links_in_cells => NoteSet::rivals(self.board, Candidate::new(cell, node.digit)),
            _ => NoteSet::of(node.digit, node.sees),
        };
        let mut common = rivals(self.node(a));
        common.keep_only(&rivals(self.node(b)));
        common
    }

    /// Writes down a strong link, after its set if it has one. It hangs on the part before, or else is assumed.
    #[inline(never)]
    pub fn write_hop(&self, evidence: &mut Evidence, hop: Hop, with_set: bool) {
        let before = evidence.parts.len().checked_sub(1);
        let (bond, off, on) = (&self.bonds[hop.bond as usize], self.node(hop.off), self.node(hop.on));
        if with_set {
            evidence.add(Part::new(Role::Set, bond.cells, self.board.digits_in(bond.cells), bond.units));
        }
        let from = match before {
            Some(cause) => evidence.add_ruled_out(cause, off.cells, off.digit),
            None => evidence.add(Part::new(Role::AssumedOff, off.cells, DigitSet::only(off.digit), UnitSet::EMPTY)),
        };
        let to = evidence.add(Part::new(Role::On, on.cells, DigitSet::only(on.digit), bond.units));
        evidence.link(from, to, true);
    }

    /// Given the lanes in which each node is false, adds to `on` those in which a strong link makes it true.
    pub fn follow_strong(&self, off: &[Lanes], on: &mut [Lanes]) {
        let count = self.nodes.len();
        for (off, on) in off.chunks_exact(count).zip(on.chunks_exact_mut(count)) {
            for bond in &self.bonds {
                let members = self.members(bond);
                if let [a, b] = members {
                    on[a.node as usize] |= off[b.node as usize];
                    on[b.node as usize] |= off[a.node as usize];
                    continue;
                }
                let mut tally = Tally::default();
                members.iter().for_each(|member| tally.add(off[member.node as usize]));
                for member in members {
                    on[member.node as usize] |= tally.besides(off[member.node as usize]);
                }
            }
        }
    }

    /// Given the lanes in which each node is true, sets `off` to those in which a weak link makes it false.
    pub fn follow_weak(&self, on: &[Lanes], off: &mut [Lanes]) {
        let count = self.nodes.len();
        for (on, off) in on.chunks_exact(count).zip(off.chunks_exact_mut(count)) {
            for (off, span) in off.iter_mut().zip(self.weak_starts.windows(2)) {
                let links = &self.weak[span[0] as usize..span[1] as usize];
                *off = links.iter().fold(Lanes::NONE, |lanes, &other| lanes | on[other as usize]);
            }
        }
    }
}
