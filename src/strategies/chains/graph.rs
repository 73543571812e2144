use crate::strategies::clues::each_rival;
use crate::strategies::prelude::*;

/// Ends a linked list.
const END: u32 = u32::MAX;

/// The claim that one of some cells holds a digit.
pub(crate) struct Node<L: Layout> {
    pub cells: L::Cells,
    pub digit: DigitOf<L>,
    /// The digit's places that see all of `cells`.
    pub sees: L::Cells,
    /// The next node with the same digit and first cell.
    sibling: u32,
    /// The node's latest entry in `Graph::members`.
    membership: u32,
}

/// Nodes of which at most one is false, so that any two are strongly linked: a cell's two notes, the two halves of a
/// digit's places in a unit, or the digits of an almost locked set.
pub(crate) struct StrongSet<L: Layout> {
    pub cells: L::Cells,
    /// The unit that makes it hold. Empty for a cell.
    pub units: L::Units,
    /// How much harder it is to see than a plain strong link.
    pub weight: u32,
    start: u32,
    end: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub node: u32,
    set: u32,
    /// The same node's entry for an earlier strong set.
    earlier: u32,
}

/// One strong link of a chain: if the node `off` is false, then by `set` the node `on` is true.
#[derive(Clone, Copy)]
pub(crate) struct Hop {
    pub off: u32,
    pub set: u32,
    pub on: u32,
}

/// Which notes count as weakly linked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WeakLinks {
    /// Those of one digit that see each other.
    InUnits,
    /// Those, the notes of one cell, and notes in the last two empty cells of a law that would break it.
    InUnitsAndCells,
}

/// The strong and weak links among some nodes. Every chain, of notes or of sets, is a path in one of these.
///
/// Add the strong sets and then call [`Self::connect`]. Each note that some node rules out is a *target* with a lane of its
/// own. Tables of [`Lanes`] hold a row of all nodes for each batch of 128 targets.
pub(crate) struct Graph<'a, L: Layout> {
    pub board: &'a BoardOf<L>,
    pub nodes: Vec<Node<L>>,
    pub strong_sets: Vec<StrongSet<L>>,
    pub targets: Vec<CandidateOf<L>>,
    /// The targets that each node rules out, which are also those that rule it out.
    pub rivals: Vec<Lanes>,
    links_in_cells: bool,
    members: Vec<Member>,
    /// The latest node for each digit and first cell.
    by_first_note: Vec<u32>,
    weak: Vec<u32>,
    weak_starts: Vec<u32>,
}

impl<'a, L: Layout> Graph<'a, L> {
    pub fn new(board: &'a BoardOf<L>, weak_links: WeakLinks) -> Self {
        Self {
            board,
            nodes: Vec::with_capacity(256),
            strong_sets: Vec::with_capacity(256),
            targets: Vec::with_capacity(256),
            rivals: Vec::new(),
            links_in_cells: weak_links == WeakLinks::InUnitsAndCells,
            members: Vec::with_capacity(512),
            by_first_note: vec![END; board.layout().note_slots()],
            weak: Vec::with_capacity(1024),
            weak_starts: Vec::new(),
        }
    }

    /// Puts a node in the strong set that [`Self::close_strong_set`] will finish.
    pub fn add_member(&mut self, digit: DigitOf<L>, cells: L::Cells) {
        let Some(first) = cells.first() else { return };
        let latest = &mut self.by_first_note[CandidateOf::new(first, digit).slot()];
        let mut node = *latest;
        while let Some(other) = self.nodes.get(node as usize).filter(|other| other.cells != cells) {
            node = other.sibling;
        }
        if node == END {
            node = self.nodes.len() as u32;
            let sees = self.board.layout().common_peers(cells) & self.board.places(digit);
            self.nodes.push(Node { cells, digit, sees, sibling: std::mem::replace(latest, node), membership: END });
        }
        let earlier = std::mem::replace(&mut self.nodes[node as usize].membership, self.members.len() as u32);
        self.members.push(Member { node, set: self.strong_sets.len() as u32, earlier });
    }

    pub fn close_strong_set(&mut self, cells: L::Cells, units: L::Units, weight: usize) {
        let start = self.strong_sets.last().map_or(0, |set| set.end);
        self.strong_sets.push(StrongSet { cells, units, weight: weight as u32, start, end: self.members.len() as u32 });
    }

    /// Finds the targets and the weak links. If the work runs out, there are no targets.
    pub fn connect(&mut self) {
        let count = self.nodes.len();
        let mut lanes = vec![u16::MAX; self.by_first_note.len()];
        self.weak_starts.reserve(count + 1);
        self.weak_starts.push(0);
        for (index, node) in self.nodes.iter().enumerate() {
            if self.board.layout().is_spent() {
                return self.targets.clear();
            }
            let mut looks = 0;
            let mut meet = |rival: CandidateOf<L>, within: L::Cells| {
                let slot = rival.slot();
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
                    (next, looks) = (other.sibling, looks + 1);
                }
            };
            for cell in node.sees {
                meet(CandidateOf::new(cell, node.digit), node.sees);
            }
            if let Some(cell) = node.cells.single().filter(|_| self.links_in_cells) {
                for digit in self.board.candidates(cell).without(node.digit) {
                    meet(CandidateOf::new(cell, digit), node.cells);
                }
                if !L::IS_STANDARD {
                    each_rival(self.board, CandidateOf::new(cell, node.digit), &mut |rival, _| {
                        meet(rival, L::Cells::only(rival.cell))
                    });
                }
            }
            self.board.layout().spend(looks / 64);
            self.weak_starts.push(self.weak.len() as u32);
        }
    }

    /// About how many steps it takes to follow every link in every lane.
    pub fn size(&self) -> usize {
        (self.weak.len() + 4 * self.members.len()) * self.targets.len().div_ceil(Lanes::COUNT)
    }

    #[inline]
    pub fn node(&self, node: u32) -> &Node<L> {
        &self.nodes[node as usize]
    }

    #[inline]
    pub fn members(&self, set: &StrongSet<L>) -> &[Member] {
        &self.members[set.start as usize..set.end as usize]
    }

    /// The strong sets that hold `node`, the latest first.
    #[inline]
    pub fn strong_sets_of(&self, node: u32) -> impl Iterator<Item = u32> {
        let entry = |index: u32| self.members.get(index as usize);
        std::iter::successors(entry(self.node(node).membership), move |member| entry(member.earlier))
            .map(|member| member.set)
    }

    /// The nodes that are false if `node` is true.
    #[inline]
    pub fn weak_links(&self, node: u32) -> &[u32] {
        &self.weak[self.weak_starts[node as usize] as usize..self.weak_starts[node as usize + 1] as usize]
    }

    /// The notes that each of two nodes rules out.
    pub fn common_rivals(&self, a: u32, b: u32) -> NoteSet<L> {
        let rivals = |node: &Node<L>| match node.cells.single() {
            Some(cell) if self.links_in_cells => NoteSet::rivals(self.board, CandidateOf::new(cell, node.digit)),
            _ => NoteSet::of(node.digit, node.sees),
        };
        let mut common = rivals(self.node(a));
        common.keep_only(&rivals(self.node(b)));
        common
    }

    /// Writes down a strong link, after its set if it has one. It hangs on the part before, or else is assumed.
    pub fn write_hop(&self, evidence: &mut Evidence<L>, hop: Hop, with_set: bool) {
        let before = evidence.parts.len().checked_sub(1);
        let (set, off, on) = (&self.strong_sets[hop.set as usize], self.node(hop.off), self.node(hop.on));
        if with_set {
            evidence.add(PartOf::new(Role::Set, set.cells, self.board.digits_in(set.cells), set.units));
        }
        let from = match before {
            Some(cause) => evidence.add_ruled_out(self.board, cause, off.cells, off.digit),
            None => {
                evidence.add(PartOf::new(Role::AssumedOff, off.cells, DigitSetOf::only(off.digit), L::Units::EMPTY))
            }
        };
        let to = evidence.add(PartOf::new(Role::On, on.cells, DigitSetOf::only(on.digit), set.units));
        evidence.link(from, to, true);
    }

    /// Given the lanes in which each node is false, adds to `on` those in which a strong link makes it true.
    pub fn follow_strong(&self, off: &[Lanes], on: &mut [Lanes]) {
        let count = self.nodes.len();
        for (off, on) in off.chunks_exact(count).zip(on.chunks_exact_mut(count)) {
            for set in &self.strong_sets {
                let members = self.members(set);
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
