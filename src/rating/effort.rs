//! Predicts a typical player's solving time.
//!
//! Most of that time goes on looking for singles, which takes longer the emptier the board is and the fewer there are
//! to find. So three model players solve the puzzle in waves, each filling every single of the kinds that it looks for,
//! and each cell is charged for how scarce singles were in its wave. `examples/fit_effort.rs` fits the constants.

use super::RatedStep;
use super::scan::{after_pointing, alone_in_box, alone_in_column, alone_in_row};
use crate::grid::{Board, CellSet, Digit, DigitSet};
use crate::strategies::Deduction;

/// Where each digit may still go.
type Places = [CellSet; 9];

/// The constants of the prediction.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    /// The seconds that any puzzle of the usual size takes, for reading it and writing the digits.
    pub base: f64,
    /// The seconds for each unit of searching.
    pub searching: f64,
    /// The seconds for each unit of reasoning beyond singles.
    pub reasoning: f64,
    /// How much each kind of single in [`Wave::singles`] catches the eye.
    pub salience: [f64; 4],
}

/// As `examples/fit_effort.rs` prints it.
pub const FITTED: Model =
    Model { base: 129.684, searching: 0.878, reasoning: 26.649, salience: [1.0, 2.327, 1.079, 0.479] };

/// The fewest empty cells in the puzzles of the fit. Fuller grids get their share of the base.
const USUAL_EMPTY_CELLS: usize = 49;

/// The board as a player found it before filling a batch of singles.
struct Wave {
    filled: u8,
    empty: u8,
    candidates: u16,
    /// Singles in boxes; the lines in which those are singles too; other singles in lines; the rest.
    singles: [u8; 4],
}

/// Which singles a player fills before looking for any other kind.
#[derive(Clone, Copy)]
enum Habit {
    /// Those in boxes.
    Boxes,
    /// Also those that a pointing pair or triplet leaves in a box.
    Pointing,
    /// Also those in lines.
    Lines,
}

const HABITS: [Habit; 3] = [Habit::Boxes, Habit::Pointing, Habit::Lines];

/// What solving a puzzle asks of all the players together.
pub struct Workload {
    empty_cells: usize,
    waves: Vec<Wave>,
    /// Grows with the number and the ratings of the steps beyond singles.
    strain: f64,
}

impl Workload {
    /// `steps` are those beyond singles that solve `board`. A player who runs out of singles takes the next of them.
    pub fn of(board: &Board, steps: &[RatedStep]) -> Self {
        let mut workload = Self { empty_cells: board.empty_cells().len(), waves: Vec::with_capacity(64), strain: 0.0 };
        for habit in HABITS {
            let mut places = std::array::from_fn(|index| board.places(Digit::from_index(index)));
            workload.fill_singles(&mut places, habit);
            for step in steps {
                if take_step(&mut places, &step.deduction) {
                    workload.strain += step.rating * step.rating;
                    workload.fill_singles(&mut places, habit);
                }
            }
        }
        workload
    }

    fn fill_singles(&mut self, places: &mut Places, habit: Habit) {
        while let Some(wave) = fill_wave(places, habit) {
            self.waves.push(wave);
        }
    }

    /// The predicted time. It uses only operations that every platform rounds alike.
    pub fn seconds(&self, model: &Model) -> f64 {
        let mut search = 0.0;
        for wave in &self.waves {
            let in_sight: f64 = wave.singles.iter().zip(model.salience).map(|(&n, each)| f64::from(n) * each).sum();
            let empty = f64::from(wave.empty);
            let haystack = empty * empty * empty.sqrt() / f64::from(wave.candidates);
            search += f64::from(wave.filled) * haystack / (in_sight + 0.2);
        }
        let size = self.empty_cells.min(USUAL_EMPTY_CELLS) as f64 / USUAL_EMPTY_CELLS as f64;
        let players = HABITS.len() as f64;
        model.base * size + model.searching * search / players + model.reasoning * (self.strain / players).sqrt()
    }
}

/// Makes the step's conclusion, and says whether that was news.
fn take_step(places: &mut Places, step: &Deduction) -> bool {
    let before = *places;
    for removal in &step.removals {
        places[removal.digit.index()].remove(removal.cell);
    }
    for placement in &step.placements {
        for other in !DigitSet::only(placement.digit) {
            places[other.index()].remove(placement.cell);
        }
    }
    *places != before
}

fn fill_wave(places: &mut Places, habit: Habit) -> Option<Wave> {
    let [mut empty, mut undecided, mut in_box, mut in_row, mut in_column, mut pointed_at] = [CellSet::EMPTY; 6];
    let mut own_singles = [CellSet::EMPTY; 9];
    let mut candidates = 0;
    for (&places, own) in places.iter().zip(&mut own_singles) {
        let (row, column, pointed) =
            (alone_in_row(places), alone_in_column(places), alone_in_box(after_pointing(places)));
        undecided |= empty & places;
        empty |= places;
        candidates += places.len();
        in_box |= alone_in_box(places);
        in_row |= row;
        in_column |= column;
        pointed_at |= pointed;
        *own = row | column | pointed;
    }
    let (in_line, obvious) = (in_row | in_column, empty - undecided);
    let all = pointed_at | in_line | obvious;
    if all.is_empty() {
        return None;
    }
    let habitual = match habit {
        Habit::Boxes => in_box,
        Habit::Pointing => pointed_at,
        Habit::Lines => pointed_at | in_line,
    };
    let filled = if habitual.is_empty() { all } else { habitual };
    for (places, own) in places.iter_mut().zip(own_singles) {
        let placed = (own | (*places & obvious)) & filled;
        *places = placed.iter().fold(*places - filled, |left, cell| left - cell.peers());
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
