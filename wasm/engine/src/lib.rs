//! The bindings of the main entry, beyond the drop-in API. No Sudoku logic lives here.

mod make;
mod rating;
mod solver;

use sudokuru_core::grid::Standard;

sudokuru_calls::export_play!(Standard);
sudokuru_calls::export_tutor!(Standard);
sudokuru_calls::export_planner!(Standard);
