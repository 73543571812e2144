use std::fmt::Debug;
use std::sync::Arc;

use super::areas::Area;
use super::table::Item;
use super::{CellOf, Constraint, DigitOf, DigitSetOf, Flag, GridOf, GroupKind, Set, Table, UnitOf};
use crate::clues::Clue;
use crate::{Error, ErrorCode};

/// The shape of a grid: which cells, digits, groups and constraints it has, and so which cells are peers.
///
/// The finders, the tutor and the rated path are written once against this. [`Standard`](super::Standard) is 9×9
/// with its tables fixed at compile time, and replaces the scans at the end with tricks on its bands.
/// [`General`](super::General) is any grid that [`Rules`](super::Rules) can describe.
///
/// ```
/// use sudokuru_core::grid::{CellOf, Flag, General, Layout, Rules, Set, Standard};
///
/// fn peers_of_corner<L: Layout>(layout: &L) -> usize {
///     layout.peers(CellOf::at(0, 0)).len()
/// }
/// assert_eq!(peers_of_corner(&Standard), 20);
/// assert_eq!(peers_of_corner(&General::new(&Rules::standard().with(Flag::Diagonals).unwrap())), 26);
/// ```
pub trait Layout: Clone + Debug + Eq + Sealed + 'static {
    /// The largest size. Cells lie in tables as if every row were this long.
    const SIDE: usize;
    /// Lets the standard grid leave out at compile time what only other grids have.
    const IS_STANDARD: bool;

    /// A set of cells.
    type Cells: Set<CellOf<Self>>;
    /// A set of groups.
    type Units: Set<UnitOf<Self>>;
    /// A table by [`CellOf::slot`].
    type PerCell<T: Item>: Table<T>;
    /// A table by digit, or by place in a unit.
    type PerDigit<T: Item>: Table<T>;
    /// Room for the numbers in a piece of evidence. The standard grid has none to tell.
    type Numbers: Table<i16>;

    /// The values of a grid with no digit. Constants can't call [`Table::filled`].
    #[doc(hidden)]
    const NO_VALUES: Self::PerCell<u8>;

    /// The number of rows, of columns and of digits.
    fn size(&self) -> usize;

    /// Every cell.
    fn all_cells(&self) -> Self::Cells;

    /// The groups that hold every digit, in order.
    fn units(&self) -> impl Iterator<Item = UnitOf<Self>> + Clone;

    /// The cells of a group.
    fn cells_in(&self, group: UnitOf<Self>) -> Self::Cells;

    /// The same in reading order.
    fn members(&self, group: UnitOf<Self>) -> &[CellOf<Self>];

    /// The cell's row, column and region, and then any other units.
    fn units_of(&self, cell: CellOf<Self>) -> &[UnitOf<Self>];

    /// The cells that can't hold the same digit as `cell`: those in its [groups](Self::groups_of), or a leap away.
    fn peers(&self, cell: CellOf<Self>) -> Self::Cells;

    /// The other units that share two or more cells with `unit`: the first of each kind, then the second, and so on.
    fn crossings(&self, unit: UnitOf<Self>) -> &[UnitOf<Self>];

    /// Whether the regions are a jigsaw's pieces rather than boxes.
    fn is_jigsaw(&self) -> bool;

    /// The groups whose cells differ: the units, and then the [partial groups](Self::partial_groups).
    #[inline]
    fn groups(&self) -> impl Iterator<Item = UnitOf<Self>> + Clone {
        self.units().chain(self.partial_groups().iter().copied())
    }

    /// Those of them that need not hold every digit, such as thermometers.
    #[inline]
    fn partial_groups(&self) -> &[UnitOf<Self>] {
        &[]
    }

    /// Whether a group is among the [units](Self::units).
    #[inline]
    fn is_unit(&self, _group: UnitOf<Self>) -> bool {
        true
    }

    /// The rule by which two cells are peers whatever groups they share: a knight's move or a king's.
    #[inline]
    fn leap_between(&self, _cell: CellOf<Self>, _other: CellOf<Self>) -> Option<Flag> {
        None
    }

    /// Whether the units are all the rules that there are.
    #[inline]
    fn has_only_units(&self) -> bool {
        true
    }

    /// All that the rules ask beyond digits that differ: in order of group, and then for unmarked neighbours.
    #[inline]
    fn constraints(&self) -> &[Constraint<Self>] {
        &[]
    }

    /// Those that come from one group.
    #[inline]
    fn constraints_of(&self, _group: UnitOf<Self>) -> &[Constraint<Self>] {
        &[]
    }

    /// The places among the [constraints](Self::constraints) of those that have this cell, in order.
    #[inline]
    fn constraint_places(&self, _cell: CellOf<Self>) -> &[u16] {
        &[]
    }

    /// The constraints that have this cell.
    #[inline]
    fn constraints_at(&self, cell: CellOf<Self>) -> impl Iterator<Item = &Constraint<Self>> + Clone {
        self.constraint_places(cell).iter().map(|&place| &self.constraints()[usize::from(place)])
    }

    /// The clues, as the rules state them.
    #[inline]
    fn clues(&self) -> &[Clue] {
        &[]
    }

    /// Each clue as a group.
    #[inline]
    fn clue_groups(&self) -> impl Iterator<Item = UnitOf<Self>> + Clone {
        (0..self.clues().len()).map(|number| UnitOf::of_kind(GroupKind::Clue, number))
    }

    /// The clue that a group stands for, if it does.
    #[inline]
    fn clue(&self, group: UnitOf<Self>) -> Option<&Clue> {
        self.clues().get(group.number()).filter(|_| group.group_kind() == GroupKind::Clue)
    }

    /// Whether `values` leave a group's constraints no way to hold, whatever else is on the grid.
    fn is_broken(&self, group: UnitOf<Self>, values: &GridOf<Self>) -> bool {
        !Self::IS_STANDARD && Constraint::are_broken(self.constraints_of(group), values)
    }

    /// Where the rule of 45 applies.
    #[doc(hidden)]
    fn areas(&self) -> &[Arc<Area<Self>>] {
        &[]
    }

    /// The work that the call in hand may still do, in units of about a microsecond as WebAssembly. Work is counted,
    /// not timed, so a call ends alike on every platform.
    fn work_left(&self) -> u32;

    /// Bounds all that is done with this layout and its clones from now on. `u32::MAX` lifts the bound. The standard
    /// layout has no state to hold one, and takes its bound from [`Standard::within`](super::Standard::within).
    #[inline]
    fn allow_work(&self, _max_work: u32) {}

    /// Takes `work` from what is left.
    fn spend(&self, work: u32);

    /// Whether no work is left. Finders then find nothing, so their silence proves nothing.
    #[inline]
    fn is_spent(&self) -> bool {
        self.work_left() == 0
    }

    /// The units in the order that people scan them: regions and windows, then lines.
    #[inline]
    fn units_blocks_first(&self) -> impl Iterator<Item = UnitOf<Self>> {
        self.units().filter(|unit| unit.is_block()).chain(self.units().filter(|unit| !unit.is_block()))
    }

    /// The digits, from 1.
    #[inline]
    fn digits(&self) -> impl Iterator<Item = DigitOf<Self>> + Clone + use<Self> {
        (0..self.size()).map(DigitOf::in_slot)
    }

    /// The same as a set.
    #[inline]
    fn all_digits(&self) -> DigitSetOf<Self> {
        DigitSetOf::from_bits(u16::MAX >> (16 - self.size()))
    }

    /// The cell with this place in reading order. Panics if there is none.
    #[inline]
    fn cell(&self, index: usize) -> CellOf<Self> {
        assert!(index < self.size() * self.size());
        CellOf::in_slot(index / self.size() * Self::SIDE + index % self.size())
    }

    /// The cell's place in reading order.
    #[inline]
    fn index_of(&self, cell: CellOf<Self>) -> usize {
        cell.row().number() * self.size() + cell.column().number()
    }

    /// The length of a table by [`CandidateOf::slot`](super::CandidateOf::slot).
    #[inline]
    fn note_slots(&self) -> usize {
        self.size() * Self::SIDE * Self::SIDE
    }

    /// The box or jigsaw piece that holds `cell`.
    #[inline]
    fn region_of(&self, cell: CellOf<Self>) -> UnitOf<Self> {
        self.units_of(cell)[2]
    }

    /// The [groups](Self::groups) that hold the cell, its units first.
    #[inline]
    fn groups_of(&self, cell: CellOf<Self>) -> impl DoubleEndedIterator<Item = UnitOf<Self>> {
        self.units_of(cell).iter().copied()
    }

    /// Whether the two cells are peers.
    #[inline]
    fn sees(&self, cell: CellOf<Self>, other: CellOf<Self>) -> bool {
        self.peers(cell).contains(other)
    }

    /// The cells that see all of `cells`. For none, that is every cell.
    fn common_peers(&self, cells: Self::Cells) -> Self::Cells {
        cells.iter().fold(self.all_cells(), |common, cell| common & self.peers(cell))
    }

    /// The cells that lie in any of `groups`.
    fn cells_of(&self, groups: Self::Units) -> Self::Cells {
        groups.iter().fold(Self::Cells::EMPTY, |cells, group| cells | self.cells_in(group))
    }

    /// The [groups](Self::groups) that hold all of `cells`. For no cells there are none.
    fn groups_holding(&self, cells: Self::Cells) -> Self::Units {
        let Some(first) = cells.first() else { return Self::Units::EMPTY };
        self.groups_of(first).filter(|&group| cells.is_subset_of(self.cells_in(group))).collect()
    }

    /// The grid with these values in reading order, 0 for empty. Fails unless they fit the size.
    fn grid(&self, values: &[u8]) -> Result<GridOf<Self>, Error> {
        let (size, mut grid) = (self.size(), GridOf::EMPTY);
        let invalid = |message| Err(Error::new(ErrorCode::InvalidInput, message));
        if values.len() != size * size {
            return invalid(format!("A grid of size {size} has {} cells, not {}.", size * size, values.len()));
        }
        for (cell, &value) in self.all_cells().iter().zip(values) {
            if usize::from(value) > size {
                return invalid(format!("A grid of size {size} can't have {value} in {cell}."));
            }
            grid.write(cell, DigitOf::new(value));
        }
        Ok(grid)
    }

    /// The grid's values in reading order, 0 for empty.
    fn values(&self, grid: &GridOf<Self>) -> Vec<u8> {
        self.all_cells().iter().map(|cell| grid.digit_in(cell).map_or(0, DigitOf::value)).collect()
    }

    /// For each empty cell the digits that no peer holds, and for each filled cell none. Constraints play no part.
    fn candidates(&self, grid: &GridOf<Self>) -> Self::PerCell<DigitSetOf<Self>>;

    /// Those candidates, less what each constraint by itself rules out of them. One that is broken rules out nothing.
    fn narrowed(&self, grid: &GridOf<Self>) -> Self::PerCell<DigitSetOf<Self>> {
        let candidates = self.candidates(grid);
        let mut left = candidates;
        for constraint in self.constraints() {
            let mut notes = constraint.notes_with(grid, &|cell| candidates[cell.slot()].bits());
            if constraint.law.narrow(&mut notes) {
                for (cell, kept) in constraint.cells.iter().zip(notes) {
                    left[cell.slot()] &= DigitSetOf::from_bits(kept);
                }
            }
        }
        left
    }

    /// The cells of `grid` that hold a digit.
    fn filled(grid: &GridOf<Self>) -> Self::Cells {
        (0..Self::SIDE * Self::SIDE).map(CellOf::in_slot).filter(|&cell| grid.digit_in(cell).is_some()).collect()
    }

    /// For each row, the columns in which it has one of `cells`, as bits.
    fn rows_of(cells: Self::Cells) -> Self::PerDigit<u16>;

    /// Those of a digit's `places` that are alone in one of their units.
    fn alone_in_a_unit(&self, places: Self::Cells) -> Self::Cells;

    /// The units that hold exactly two of `cells`.
    fn units_with_two(&self, cells: Self::Cells) -> Self::Units {
        self.units().filter(|&unit| (cells & self.cells_in(unit)).len() == 2).collect()
    }

    /// The blocks, or else the other units, in which all of a digit's `places` lie in one other group, which has further
    /// places. Units with a single place may or may not be among them.
    fn confining_units(&self, places: Self::Cells, are_blocks: bool) -> Self::Units {
        let mut confining = Self::Units::EMPTY;
        for unit in self.units().filter(|unit| unit.is_block() == are_blocks) {
            let own = places & self.cells_in(unit);
            let Some(first) = (own.len() > 1).then(|| own.first()).flatten() else { continue };
            for group in self.groups_of(first) {
                let shared = places & self.cells_in(group);
                if own.is_subset_of(shared) && shared != own {
                    confining.insert(unit);
                }
            }
        }
        confining
    }
}

/// Keeps other crates from implementing a layout, so that it can gain methods.
pub trait Sealed {}
