//! Predicts a typical player's solving time.
//!
//! Most of that time goes on looking for singles, which takes longer the emptier the board is and the fewer there are
//! to find. So three model players solve the puzzle in waves, each filling every single of the kinds that it looks for,
//! and each cell is charged for how scarce singles were in its wave. `examples/fit_effort.rs` fits the constants.

use super::player::{HABITS, Player, Wave};
use crate::grid::Board;
use crate::tutor::RatedStep;

/// The constants of the prediction.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    /// The seconds that any puzzle of the usual size takes, for reading it and writing the digits.
    pub base: f64,
    /// The seconds for each unit of searching.
    pub searching: f64,
    /// The seconds for each unit of reasoning beyond singles.
    pub reasoning: f64,
    /// How much each kind of single catches the eye.
    pub salience: [f64; 4],
}

/// As `examples/fit_effort.rs` prints it.
pub const FITTED: Model =
    Model { base: 130.388, searching: 0.836, reasoning: 26.219, salience: [1.0, 2.205, 1.016, 0.449] };

/// The fewest empty cells in the puzzles of the fit. Fuller grids get their share of the base.
const USUAL_EMPTY_CELLS: usize = 49;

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
            let mut player = Player::new(board, habit);
            player.fill_singles(&mut workload.waves);
            for step in steps {
                if player.take_step(&step.deduction) {
                    workload.strain += step.rating * step.rating;
                    player.fill_singles(&mut workload.waves);
                }
            }
        }
        workload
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
