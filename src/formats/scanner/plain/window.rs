//! Grids that are read but not yet trusted.
//!
//! Once a row of a stack is lost, every later grid is made of two puzzles, and about three in four of those repeat a
//! digit. So a grid is given only when the stack has come out even, or many sound grids have followed it.

use super::row::Row;
use super::table;
use crate::collector::{Collector, Role};
use crate::fault::{Fault, Located};
use crate::sheet::{Place, Sheet};
use crate::state::{Queue, saved};

/// How many grids are held back.
pub const WINDOW: usize = 50;

/// The grids that stand side by side in some rows.
#[derive(Default)]
struct Held {
    line: u32,
    sheets: Vec<Sheet>,
    /// The rows themselves, if they have a fault to report.
    rows: Vec<Row>,
    /// Whether the bounds or the layout were inferred, so that a repeated digit is a sign of a misreading.
    inferred: bool,
}
saved!(Held { line, sheets, rows, inferred });

#[derive(Default)]
pub struct Window {
    held: Queue,
    length: usize,
    /// How many grids must still come before the last that repeated a digit has left.
    suspicion: usize,
    /// Of the last row of the last grid.
    last_line: u32,
}
saved!(Window { held, length, suspicion, last_line });

impl Window {
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Whether it holds grids, and all lie above `line`.
    pub fn ends_before(&self, line: u32) -> bool {
        self.length > 0 && self.last_line < line
    }

    /// Reads a grid. One that repeats a digit may be mistyped, but a second in the window means a misalignment.
    pub fn hold(&mut self, rows: &[&Row], mut inferred: bool, out: &mut Collector) -> Result<(), Located> {
        let is_puzzle = !matches!(out.heading, Role::Notes | Role::Colours);
        let sheets = table::read(rows, !is_puzzle, &mut inferred).unwrap_or_default();
        let faulty = if sheets.is_empty() { rows.iter().map(|&row| row.clone()).collect() } else { Vec::new() };
        let held = Held { line: rows[0].line, sheets, rows: faulty, inferred: inferred && is_puzzle };
        if held.inferred && held.sheets.iter().any(|sheet| sheet.repeated_given().is_some()) {
            if self.suspicion > 0 {
                return Err((held.line, Fault::Misaligned { line: rows[rows.len() - 1].line }));
            }
            self.suspicion = WINDOW + 1;
        }
        self.suspicion = self.suspicion.saturating_sub(1);
        self.held.push(held);
        (self.length, self.last_line) = (self.length + 1, rows[rows.len() - 1].line);
        self.release(WINDOW, out);
        Ok(())
    }

    /// Gives all but the last `kept` grids.
    #[inline(never)]
    pub fn release(&mut self, kept: usize, out: &mut Collector) {
        while self.length > kept {
            self.length -= 1;
            let Held { line, sheets, rows, inferred } = self.held.pop();
            let rows: Vec<&Row> = rows.iter().collect();
            if let Some(Err(fault)) =
                (!rows.is_empty()).then(|| table::read(&rows, out.heading == Role::Notes, &mut false))
            {
                out.fail(fault);
            }
            for sheet in sheets {
                match sheet.repeated_given().filter(|_| inferred) {
                    Some((first, second)) => {
                        let size = sheet.size();
                        out.fail((line, Fault::RepeatedGiven(Place::of(first, size), Place::of(second, size))));
                    }
                    None => out.add(line, sheet),
                }
            }
        }
        self.suspicion = self.suspicion.min(kept);
    }

    /// Drops every grid, and widens a fault in their alignment so that it covers them.
    pub fn discard(&mut self, (line, fault): Located) -> Located {
        let Self { mut held, length, .. } = std::mem::take(self);
        let first_line = if length > 0 { held.pop::<Held>().line } else { line };
        match fault {
            Fault::RowCount { size, rows, last_line } => {
                (first_line, Fault::RowCount { size, rows: rows + length * size, last_line })
            }
            _ => (
                first_line,
                if length > 0 && !matches!(fault, Fault::Misaligned { .. }) { Fault::Unsure { line } } else { fault },
            ),
        }
    }
}
