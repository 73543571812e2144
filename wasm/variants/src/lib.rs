//! The bindings of `sudokuru-wasm/variants`. Each call reads its rules from the exchange buffer. No Sudoku logic lives
//! here.

mod killer;
mod make;
mod rating;
mod solver;

use sudokuru_core::grid::General;

sudokuru_calls::export_play!(General);
sudokuru_calls::export_tutor!(General);
sudokuru_calls::export_planner!(General);
