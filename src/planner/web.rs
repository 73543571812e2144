//! The steps that have been seen on the way from a board, and for each a short way to it through the others.
//!
//! A step needs all the premises of one of its ways, and any step that removes a premise will do for it. The least
//! set that gets there is as hard to find as a least cover, so each step builds greedily on the routes of the others.

use super::replay::{Notes, Plan, Planned};
use super::scout::Scout;
use crate::Random;
use crate::grid::{BoardOf, CellOf, DigitSetOf, Layout, Set};
use crate::strategies::{DeductionOf, ways_to_single};

/// A step's place in the web.
type Id = usize;

/// How many looks at a step make a unit of the scout's work.
const LOOKS_A_UNIT: usize = 200;
/// The looks after which the routes are taken as they are.
const MOST_LOOKS: usize = 2_000_000;

pub(super) struct Web<'a, L: Layout> {
    start: &'a BoardOf<L>,
    /// The cell to reach. Without one, a route ends at its first digit.
    cell: Option<CellOf<L>>,
    nodes: Vec<Node<L>>,
    /// For each note, the steps that take it off the board.
    removers: Vec<Vec<Id>>,
    random: Random,
}

struct Node<L: Layout> {
    planned: Planned<L>,
    /// The premises of each way to see the step. Only a single has several.
    ways: Vec<Notes<L>>,
    price: u32,
    /// The cheapest route that is known, in order. It ends with this step, unless it is empty.
    route: Vec<Id>,
    cost: u32,
}

impl<'a, L: Layout> Web<'a, L> {
    pub fn new(start: &'a BoardOf<L>, cell: Option<CellOf<L>>) -> Self {
        let removers = vec![Vec::new(); start.layout().note_slots()];
        Self { start, cell, nodes: Vec::new(), removers, random: Random::from_seed("") }
    }

    /// Adds a step, unless its like is there.
    pub fn add(&mut self, planned: Planned<L>, scout: &Scout) {
        let (start, step) = (self.start, &planned.step);
        let single = step.placements.first().filter(|_| step.strategy.is_single());
        let is_alike = |Node { planned: other, .. }: &Node<L>| match single {
            Some(_) => other.step.placements == step.placements && other.step.strategy.is_single(),
            None => other.stands_for(&planned),
        };
        if self.nodes.iter().any(is_alike) {
            return;
        }
        let mut removed = step.removals.clone();
        for note in &step.placements {
            removed.append(&mut start.candidates_among(L::Cells::only(note.cell), start.layout().all_digits()));
            removed.append(&mut start.candidates_among(start.layout().peers(note.cell), DigitSetOf::only(note.digit)));
        }
        if self.cell.is_some() || step.placements.is_empty() {
            removed.iter().for_each(|note| self.removers[note.slot()].push(self.nodes.len()));
        }
        let ways = single
            .map_or_else(|| vec![planned.premises.clone()], |&note| ways_to_single(start, note, &scout.strategies));
        self.nodes.push(Node { price: planned.price(), planned, ways, route: Vec::new(), cost: u32::MAX });
    }

    /// A route to each step that places a wanted digit.
    pub fn routes(&mut self, work: &mut u32) -> Vec<Vec<&Planned<L>>> {
        let mut looks = 0;
        // The steps came in an order in which they hold, so the first pass gives each a route.
        while self.shorten_routes(&mut looks) && looks < MOST_LOOKS {}
        *work += (looks / LOOKS_A_UNIT) as u32;
        self.start.layout().spend((looks / LOOKS_A_UNIT) as u32);
        let goals = self.nodes.iter().filter(|node| !node.route.is_empty() && is_goal(&node.planned.step, self.cell));
        goals.map(|goal| goal.route.iter().map(|&id| &self.nodes[id].planned).collect()).collect()
    }

    /// Forgets the routes, and makes most steps of `plan` cheap, so that the next ones share them and replace the rest.
    pub fn favour_some_of(&mut self, plan: &Plan<L>) {
        for node in &mut self.nodes {
            let is_favoured =
                plan.iter().any(|other| other.does_the_same_as(&node.planned)) && self.random.below(10) < 7;
            let percent = if is_favoured { 30 } else { 100 - self.random.below(20) };
            (node.price, node.cost) = (node.planned.price() * percent / 100, u32::MAX);
            node.route.clear();
        }
    }

    /// Tries each way to each step once. Tells whether any route got cheaper.
    fn shorten_routes(&mut self, looks: &mut usize) -> bool {
        let mut is_shorter = false;
        let (mut route, mut is_taken) = (Vec::new(), vec![false; self.nodes.len()]);
        for id in 0..self.nodes.len() {
            for way in 0..self.nodes[id].ways.len() {
                if let Some(cost) = self.cheaper_route(id, way, &mut route, &mut is_taken, looks) {
                    self.nodes[id].route.clone_from(&route);
                    self.nodes[id].cost = cost;
                    is_shorter = true;
                }
                route.drain(..).for_each(|id| is_taken[id] = false);
            }
        }
        is_shorter
    }

    /// Builds a route to a step by one of its ways, and gives its cost if that is the lowest yet.
    ///
    /// The dearest premise is seen to first, since the route to it often passes the others.
    fn cheaper_route(
        &self,
        goal: Id,
        way: usize,
        route: &mut Vec<Id>,
        is_taken: &mut [bool],
        looks: &mut usize,
    ) -> Option<u32> {
        let node = &self.nodes[goal];
        let mut cost = node.price;
        while cost < node.cost {
            let mut dearest = (0, goal);
            for note in &node.ways[way] {
                let mut cheapest = (u32::MAX, goal);
                for &remover in &self.removers[note.slot()] {
                    let steps = &self.nodes[remover].route;
                    *looks += 1;
                    if is_taken[remover] {
                        cheapest.0 = 0;
                        break;
                    } else if !steps.is_empty() && !steps.contains(&goal) {
                        *looks += steps.len();
                        let extra = steps.iter().filter(|&&id| !is_taken[id]).map(|&id| self.nodes[id].price).sum();
                        cheapest = cheapest.min((extra, remover));
                    }
                }
                if cheapest.0 >= node.cost - cost {
                    return None;
                }
                dearest = dearest.max(cheapest);
            }
            if dearest.0 == 0 {
                route.push(goal);
                return Some(cost);
            }
            cost += dearest.0;
            for &id in &self.nodes[dearest.1].route {
                if !std::mem::replace(&mut is_taken[id], true) {
                    route.push(id);
                }
            }
        }
        None
    }
}

/// Whether the step places a digit in `cell`, or in any cell.
pub(super) fn is_goal<L: Layout>(step: &DeductionOf<L>, cell: Option<CellOf<L>>) -> bool {
    step.placements.iter().any(|note| cell.is_none_or(|cell| cell == note.cell))
}
