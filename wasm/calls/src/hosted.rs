use sudokuru_bridge::with_exchange;
use sudokuru_core::Error;
use sudokuru_core::grid::{DigitSetOf, General, Grid, GridOf, Layout, Position, PositionOf, Rules, Set, Standard};
use sudokuru_core::search::general::DEFAULT_MAX_WORK;
use sudokuru_core::tutor::Solvable;

/// A layout whose grids and positions pass through the exchange buffer.
pub trait Hosted: Solvable {
    /// The layout of the call in hand.
    fn read() -> Result<Self, Error>;

    /// Makes the call in hand, within the caller's bound on its work.
    fn bounded<T>(call: impl FnOnce() -> T) -> T {
        call()
    }

    /// The first grid.
    fn read_values(&self) -> Result<GridOf<Self>, Error>;

    /// The position whose givens are the second grid.
    fn read_position(&self) -> Result<PositionOf<Self>, Error>;

    /// Leaves `grid` as the first grid.
    fn leave_values(&self, grid: &GridOf<Self>);

    /// Leaves a position in the form that [`Self::read_position`] reads.
    fn leave_position(&self, position: &PositionOf<Self>);
}

/// The caller's bound on the whole call, if there is one. The standard grid is always quick, and has none by default.
pub fn max_work() -> Option<u32> {
    Some(with_exchange(|exchange| exchange.max_work)).filter(|&work| work > 0)
}

/// The rules of the call in hand. Fails if they are malformed.
pub fn read_rules() -> Result<Rules, Error> {
    with_exchange(|exchange| Rules::unpack(&exchange.rules))
}

impl Hosted for Standard {
    fn read() -> Result<Self, Error> {
        Ok(Self)
    }

    fn bounded<T>(call: impl FnOnce() -> T) -> T {
        Self::within(max_work().unwrap_or(u32::MAX), call)
    }

    fn read_values(&self) -> Result<Grid, Error> {
        with_exchange(|exchange| exchange.values())
    }

    fn read_position(&self) -> Result<Position, Error> {
        with_exchange(|exchange| exchange.position())
    }

    fn leave_values(&self, grid: &Grid) {
        with_exchange(|exchange| exchange.set_values(grid));
    }

    fn leave_position(&self, position: &Position) {
        with_exchange(|exchange| exchange.set_position(position));
    }
}

impl Hosted for General {
    fn read() -> Result<Self, Error> {
        let layout = Self::new(&read_rules()?);
        layout.allow_work(max_work().unwrap_or(DEFAULT_MAX_WORK));
        Ok(layout)
    }

    fn read_values(&self) -> Result<GridOf<Self>, Error> {
        with_exchange(|exchange| self.grid(&exchange.values[..self.rules().cell_count()]))
    }

    fn read_position(&self) -> Result<PositionOf<Self>, Error> {
        let values = self.read_values()?;
        with_exchange(|exchange| {
            let givens = self.grid(&exchange.second[..self.rules().cell_count()])?;
            let mut position = PositionOf { values, ..PositionOf::of_puzzle(givens) };
            for (cell, &notes) in self.all_cells().iter().zip(&exchange.notes) {
                position.notes[cell.slot()] = DigitSetOf::from_bits(notes) & self.all_digits();
            }
            Ok(position)
        })
    }

    fn leave_values(&self, grid: &GridOf<Self>) {
        with_exchange(|exchange| exchange.values[..self.rules().cell_count()].copy_from_slice(&self.values(grid)));
    }

    fn leave_position(&self, position: &PositionOf<Self>) {
        self.leave_values(&position.values);
        with_exchange(|exchange| {
            exchange.second[..self.rules().cell_count()].copy_from_slice(&self.values(&position.givens));
            for (cell, notes) in self.all_cells().iter().zip(&mut exchange.notes) {
                *notes = position.notes[cell.slot()].bits();
            }
        });
    }
}
