//! The bindings of the standard grid's tutor, rater and generator. No Sudoku logic lives here.

mod dig;
mod make;
mod rating;

use sudokuru_core::grid::Standard;

sudokuru_calls::export_tutor!(Standard);
sudokuru_calls::export_planner!(Standard);
