//! A model player, who fills singles in waves: all at once, of the kinds that it is in the habit of looking for.

use crate::grid::scan::{after_pointing, alone_in_box, alone_in_column, alone_in_row};
use crate::grid::{Board, CellSet, Digit, DigitSet};
use crate::strategies::Deduction;

/// Which singles a player fills before looking for any other kind.
#[derive(Clone, Copy)]
pub enum Habit {
    /// Those in boxes.
    Boxes,
    /// Also those that a pointing pair or triplet leaves in a box.
    Pointing,
    /// Also those in lines.
    Lines,
}

pub const HABITS: [Habit; 3] = [Habit::Boxes, Habit::Pointing, Habit::Lines];

/// The board as a player found it before filling a batch of singles.
pub struct Wave {
    pub filled: u8,
    pub empty: u8,
    pub candidates: u16,
    /// Singles in boxes; the lines in which those are singles too; other singles in lines; the rest.
    pub singles: [u8; 4],
}

/// A digit's places, and those among them that are singles of each kind.
#[derive(Clone, Copy, Default)]
struct View {
    places: CellSet,
    in_box: CellSet,
    in_row: CellSet,
    in_column: CellSet,
    /// In a box, perhaps only after pointing.
    pointed_at: CellSet,
}

impl View {
    fn update(&mut self, places: CellSet) {
        *self = if places.is_empty() {
            Self::default()
        } else {
            Self {
                places,
                in_box: alone_in_box(places),
                in_row: alone_in_row(places),
                in_column: alone_in_column(places),
                pointed_at: alone_in_box(after_pointing(places)),
            }
        };
    }

    /// Says whether any of `cells` was a place.
    #[inline]
    fn rule_out(&mut self, cells: CellSet) -> bool {
        let changes = self.places.intersects(cells);
        if changes {
            self.update(self.places - cells);
        }
        changes
    }
}

pub struct Player {
    habit: Habit,
    views: [View; 9],
}

impl Player {
    pub fn new(board: &Board, habit: Habit) -> Self {
        let mut views = [View::default(); 9];
        Digit::all().for_each(|digit| views[digit.index()].update(board.places(digit)));
        Self { habit, views }
    }

    /// Draws the step's conclusion, and says whether that was news.
    pub fn take_step(&mut self, step: &Deduction) -> bool {
        let mut ruled_out = [CellSet::EMPTY; 9];
        for removal in &step.removals {
            ruled_out[removal.digit.index()].insert(removal.cell);
        }
        for placement in &step.placements {
            (!DigitSet::only(placement.digit)).iter().for_each(|other| ruled_out[other.index()].insert(placement.cell));
        }
        self.views.iter_mut().zip(ruled_out).fold(false, |news, (view, cells)| view.rule_out(cells) | news)
    }

    /// Fills singles until there are none, and records each wave.
    pub fn fill_singles(&mut self, waves: &mut Vec<Wave>) {
        while let Some(wave) = self.fill_wave() {
            waves.push(wave);
        }
    }

    fn fill_wave(&mut self) -> Option<Wave> {
        let [mut empty, mut undecided, mut in_box, mut in_row, mut in_column, mut pointed_at] = [CellSet::EMPTY; 6];
        let mut candidates = 0;
        for view in &self.views {
            undecided |= empty & view.places;
            empty |= view.places;
            candidates += view.places.len();
            in_box |= view.in_box;
            in_row |= view.in_row;
            in_column |= view.in_column;
            pointed_at |= view.pointed_at;
        }
        let (in_line, obvious) = (in_row | in_column, empty - undecided);
        let habitual = match self.habit {
            Habit::Boxes => in_box,
            Habit::Pointing => pointed_at,
            Habit::Lines => pointed_at | in_line,
        };
        let filled = if habitual.is_empty() { pointed_at | in_line | obvious } else { habitual };
        if filled.is_empty() {
            return None;
        }
        for view in &mut self.views {
            let own = (view.in_row | view.in_column | view.pointed_at | (view.places & obvious)) & filled;
            view.rule_out(own.iter().fold(filled, |cells, cell| cells | cell.peers()));
        }
        let singles = [
            in_box.len(),
            (in_box & in_row).len() + (in_box & in_column).len(),
            (in_line - in_box).len(),
            (pointed_at - in_box).len() + (obvious - in_box).len(),
        ];
        Some(Wave {
            filled: filled.len() as u8,
            empty: empty.len() as u8,
            candidates: candidates as u16,
            singles: singles.map(|count| count as u8),
        })
    }
}
