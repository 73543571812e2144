use crate::Random;
use crate::grid::{Candidate, Cell, Digit, Grid, Unit};
use crate::strategies::Deduction;

/// A change that leaves a puzzle's logic alone: it reorders bands, stacks and the lines within them, may transpose,
/// and renames the digits.
///
/// ```
/// use sudokuru_core::{Random, grid::Grid, rating::Disguise};
///
/// let grid: Grid = format!("123{}", ".".repeat(78)).parse()?;
/// let disguise = Disguise::random(&mut Random::from_seed("mask"));
/// assert_eq!(disguise.inverse().grid(&disguise.grid(&grid)), grid);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disguise {
    /// Where each cell goes.
    cells: [Cell; 81],
    /// What each digit becomes.
    digits: [Digit; 9],
}

impl Disguise {
    /// Sends row `r` to `rows[r]`, column `c` to `columns[c]` and the digit with index `d` to `digits[d]`, and then
    /// transposes if asked.
    pub(super) fn new(rows: &[u8; 9], columns: &[u8; 9], digits: &[u8; 9], transposed: bool) -> Self {
        let cells = std::array::from_fn(|index| {
            let (row, column) = (rows[index / 9].into(), columns[index % 9].into());
            if transposed { Cell::at(column, row) } else { Cell::at(row, column) }
        });
        Self { cells, digits: digits.map(|index| Digit::from_index(index.into())) }
    }

    /// One of the 1,218,998,108,160 disguises, each as likely as the next.
    pub fn random(random: &mut Random) -> Self {
        let (rows, columns) = (random_lines(random), random_lines(random));
        let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        random.shuffle(&mut digits);
        Self::new(&rows, &columns, &digits, random.below(2) == 1)
    }

    /// The disguise that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        Cell::all().for_each(|cell| inverse.cells[self.cell(cell).index()] = cell);
        Digit::all().for_each(|digit| inverse.digits[self.digit(digit).index()] = digit);
        inverse
    }

    /// The grid in disguise.
    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut disguised = Grid::EMPTY;
        for cell in Cell::all() {
            if let Some(digit) = grid.get(cell) {
                disguised.set(self.cell(cell), self.digit(digit));
            }
        }
        disguised
    }

    /// Makes a deduction about a board into the same deduction about that board in disguise.
    pub fn turn(&self, deduction: &mut Deduction) {
        self.turn_candidates(&mut deduction.placements);
        self.turn_candidates(&mut deduction.removals);
        for part in &mut deduction.parts {
            part.cells = part.cells.iter().map(|cell| self.cell(cell)).collect();
            part.digits = part.digits.iter().map(|digit| self.digit(digit)).collect();
            part.units = part.units.iter().map(|unit| self.unit(unit)).collect();
        }
    }

    /// Leaves the list in order of cell and then digit.
    fn turn_candidates(&self, candidates: &mut [Candidate]) {
        // An insertion sort, since the standard library's would add 8 kB to the module.
        for next in 0..candidates.len() {
            let turned = Candidate::new(self.cell(candidates[next].cell), self.digit(candidates[next].digit));
            let place = candidates[..next].partition_point(|&earlier| earlier < turned);
            candidates.copy_within(place..next, place + 1);
            candidates[place] = turned;
        }
    }

    fn cell(&self, cell: Cell) -> Cell {
        self.cells[cell.index()]
    }

    fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    /// A unit's first and last cells share no other unit, so their images pin its image down.
    fn unit(&self, unit: Unit) -> Unit {
        let [first, .., last] = *unit.members();
        let ([row, column, box_], last) = (self.cell(first).units(), self.cell(last));
        if row == last.row() {
            row
        } else if column == last.column() {
            column
        } else {
            box_
        }
    }
}

/// An order of nine lines that keeps each band together.
fn random_lines(random: &mut Random) -> [u8; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| random.shuffle(band));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
