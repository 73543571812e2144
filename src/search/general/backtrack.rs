//! The search: settle, guess, and on a dead end take the last guess back.

use super::blame::Blame;
use super::geometry::{Geometry, Units};
use super::laws::Laws;
use super::matching::can_be_matched;
use super::state::{DeadEnd, State, Trail};
use super::task::{Preference, Solutions, Task};
use crate::bits::bits;
use crate::grid::Rules;

const TICKS_PER_WORK: u32 = 100;

/// The dead ends before the first restart. Each later one waits half as long again.
const FIRST_PATIENCE: u32 = 1000;

#[derive(Clone, Copy)]
struct Guess {
    cell: u8,
    digit: usize,
    /// How many solutions had been counted when it was made.
    count: u32,
}

pub struct Search<const V: usize> {
    geometry: Geometry<V>,
    laws: Laws,
    /// The state before each guess, and then the present one. Those beyond are spare.
    states: Vec<State<V>>,
    guesses: Vec<Guess>,
    trail: Trail,
    blame: Blame,
}

impl<const V: usize> Search<V> {
    pub fn new(rules: &Rules, units: Units) -> Box<Self> {
        let geometry = Geometry::new(rules, units);
        let laws = Laws::new(rules, &geometry);
        let (states, guesses) = (Vec::with_capacity(16), Vec::with_capacity(16));
        Box::new(Self { geometry, laws, states, guesses, trail: Trail::default(), blame: Blame::new() })
    }

    /// Counts solutions, adding to `work`, or gives nothing once that is over the task's bound.
    pub fn run(&mut self, task: &mut Task, work: &mut u32) -> Option<Solutions> {
        let mut found = Solutions::NONE;
        self.blame.forget();
        self.trail.ticks = 0;
        if task.limit == 0 || task.rules.check_total().is_err() || !self.start(task) {
            return Some(found);
        }
        let (mut guesses, mut dead_ends, mut patience) = (0u32, 0u32, FIRST_PATIENCE);
        loop {
            let settled = self.settle();
            *work = work.saturating_add(self.trail.ticks / TICKS_PER_WORK);
            self.trail.ticks %= TICKS_PER_WORK;
            if *work > task.max_work {
                return None;
            }
            match settled {
                Ok(()) if !self.states[self.guesses.len()].is_solved() => {
                    guesses = guesses.saturating_add(1);
                    if guesses > self.laws.patience && self.laws.deepen(task.rules, &self.geometry, &mut self.trail) {
                        // The first guesses were made blind, but those that led to a solution have to stay.
                        self.guesses.truncate(if found.count == 0 { 0 } else { usize::MAX });
                    } else {
                        self.guess(&mut task.preference, found.count);
                    }
                    continue;
                }
                Ok(()) => {
                    self.record(&mut found);
                    if found.count == task.limit {
                        return Some(found);
                    }
                }
                Err(dead_end) => {
                    self.lay_blame(dead_end);
                    dead_ends = dead_ends.saturating_add(1);
                }
            }
            let Some(guess) = self.guesses.pop() else { return Some(found) };
            self.laws.rest();
            self.refute(guess, found.count);
            // Restarts end with the first solution, which they would count again.
            if dead_ends > patience && found.count == 0 {
                (dead_ends, patience) = (0, patience.saturating_add(patience / 2));
                self.guesses.clear();
                if !can_be_matched(&self.geometry, &self.states[0], &mut self.trail) {
                    return Some(found);
                }
            }
        }
    }

    /// Sets up the first state. Tells whether the values keep clear of each other.
    fn start(&mut self, task: &Task) -> bool {
        self.guesses.clear();
        self.states.clear();
        self.states.push(State::new(&self.geometry));
        let state = &mut self.states[0];
        self.laws.begin(&self.geometry, state);
        for (cell, &value) in (0..=u8::MAX).zip(task.values).filter(|(_, value)| **value != 0) {
            let digit = usize::from(value - 1) % 16;
            if !state.planes[digit].places.meets(&self.geometry.site(cell).itself) {
                return false;
            }
            state.place(&self.geometry, &mut self.trail, cell, digit, 0);
        }
        if let Some((cell, value)) = task.forbidden {
            state.forbid(&self.geometry, cell as u8, 1 << (value - 1));
        }
        true
    }

    fn settle(&mut self) -> Result<(), DeadEnd> {
        let Self { geometry, trail, laws, .. } = self;
        let state = &mut self.states[self.guesses.len()];
        let mut is_stale = true;
        loop {
            is_stale |= state.fill_singles(geometry, trail)?;
            if !laws.is_empty() && laws.narrow(geometry, state, trail, is_stale)? {
                is_stale = false;
                continue;
            }
            if state.is_solved() {
                return Ok(());
            }
            state.lock(geometry, trail, |state, digit, cells| {
                laws.pairs.lock(digit, cells, |cell, lost| state.forbid(geometry, cell, lost & state.notes.get(cell)));
            });
            if state.shrunk == 0 {
                return Ok(());
            }
            is_stale = true;
        }
    }

    fn guess(&mut self, preference: &mut Preference, count: u32) {
        let depth = self.guesses.len();
        let (geometry, state) = (&self.geometry, &mut self.states[depth]);
        if self.laws.is_empty() {
            state.update_notes(&self.trail);
        }
        let (cell, digit) = self.blame.choose(geometry, state, self.laws.leverage(state, &mut self.trail));
        let digits = state.digits_of(cell);
        let digit = digit.unwrap_or_else(|| match preference {
            Preference::Like(solution) if digits >> (solution[usize::from(cell)] - 1) & 1 == 1 => {
                usize::from(solution[usize::from(cell)] - 1)
            }
            Preference::Random(random) => bits(digits).nth(random.below(digits.count_ones()) as usize).unwrap_or(0),
            _ => digits.trailing_zeros() as usize,
        });
        if let Some([state, next]) = self.states.get_mut(depth..depth + 2) {
            next.copy_from(state, self.geometry.size());
        } else {
            self.states.extend_from_within(depth..);
        }
        self.states[depth + 1].place(&self.geometry, &mut self.trail, cell, digit, digits);
        self.guesses.push(Guess { cell, digit, count });
        self.trail.ticks += (V * self.geometry.size()) as u32;
    }

    fn lay_blame(&mut self, dead_end: DeadEnd) {
        let Self { blame, geometry, .. } = self;
        match dead_end {
            DeadEnd::Cell(cell) => blame.add(cell),
            DeadEnd::Unit(unit, digit) => {
                let unit = usize::from(unit);
                // Without pairs, guessing by units takes about a fifth more guesses.
                if !self.laws.pairs.is_empty() {
                    blame.add_unit(unit, digit.into());
                }
                let open = self.states[self.guesses.len().saturating_sub(1)].open.in_unit(unit);
                bits(open).for_each(|place| blame.add(geometry.units.cells[unit][place]));
            }
            DeadEnd::Pair(one, other) => [one, other].into_iter().for_each(|cell| blame.add(cell)),
            DeadEnd::Sum(sum) => self.laws.cells_of(sum.into()).for_each(|cell| blame.add(cell)),
        }
        self.guesses.last().inspect(|guess| blame.add(guess.cell));
        blame.age();
    }

    /// Rules out a guess, in the state from which it was made.
    fn refute(&mut self, Guess { cell, digit, count }: Guess, count_now: u32) {
        let state = &mut self.states[self.guesses.len()];
        // Unless a law tells them apart, digits that no unit holds yet and that have the same places fail alike.
        let plane = state.planes[digit];
        let is_unused = plane.wanted[0].trailing_ones() as usize >= self.geometry.size();
        if is_unused && count == count_now && self.laws.treats_digits_alike() {
            for twin in 0..self.geometry.size() {
                if state.planes[twin].places == plane.places && state.planes[twin].wanted == plane.wanted {
                    state.forbid(&self.geometry, cell, 1 << twin);
                }
            }
        }
        state.forbid(&self.geometry, cell, 1 << digit);
    }

    fn record(&self, found: &mut Solutions) {
        found.count += 1;
        let slot = match found.count {
            1 => &mut found.first,
            2 => &mut found.second,
            _ => return,
        };
        let cells = 0..self.geometry.cell_count();
        *slot = Some(cells.map(|cell| self.trail.placed.get(cell as u8).trailing_zeros() as u8 + 1).collect());
    }
}
