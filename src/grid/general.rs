use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::areas::{Area, list_areas};
use super::layout::Sealed;
use super::table::Item;
use super::wide_set::{WideCellSet, WideUnitSet};
use super::{CellOf, DigitSetOf, GroupKind, Layout, Rules, Set, UnitOf, each_combination};

type Cell = CellOf<General>;
type Unit = UnitOf<General>;

/// The layout of any [`Rules`], with tables made at run time. Clones share them.
///
/// ```
/// use sudokuru_core::grid::{BoardOf, CellOf, General, Layout, Rules};
///
/// let layout = General::new(&Rules::of_size(4)?.with_diagonals());
/// let puzzle = layout.grid(&[
///     1, 0, 0, 0,
///     0, 0, 0, 0,
///     0, 0, 0, 2,
///     0, 0, 0, 0,
/// ])?;
/// let board = BoardOf::of_puzzle(&layout, &puzzle);
/// assert_eq!(format!("{:?}", board.candidates(CellOf::at(3, 3))), "{3, 4}");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
#[derive(Clone)]
pub struct General(Arc<Tables>);

struct Tables {
    rules: Rules,
    /// `u32::MAX` is no bound.
    work_left: AtomicU32,
    all_cells: WideCellSet,
    units: Vec<Unit>,
    /// By slot, so with empty ones for the units that the rules lack.
    groups: Vec<Group>,
    cells: Box<[Surroundings; 256]>,
    areas: OnceLock<Vec<Area<General>>>,
}

#[derive(Default)]
struct Group {
    cells: WideCellSet,
    members: Vec<Cell>,
    // Most calls need neither of these.
    crossings: OnceLock<Vec<Unit>>,
    combinations: OnceLock<Vec<DigitSetOf<General>>>,
}

#[derive(Clone, Copy)]
struct Surroundings {
    peers: WideCellSet,
    /// A cell can lie in a row, a column, a region and two of the diagonals and windows.
    units: [Unit; 5],
    unit_count: u8,
    cage: Option<Unit>,
}

impl General {
    /// The layout that `rules` describe.
    pub fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let alone = Surroundings { peers: Set::EMPTY, units: [Unit::in_slot(0); 5], unit_count: 0, cage: None };
        let mut tables = Tables {
            rules: rules.clone(),
            work_left: AtomicU32::new(u32::MAX),
            all_cells: Set::EMPTY,
            units: Vec::new(),
            groups: Vec::new(),
            cells: Box::new([alone; 256]),
            areas: OnceLock::new(),
        };
        let cell_at = |&index: &u8| Cell::at(usize::from(index) / size, usize::from(index) % size);
        for (kind, number, indices) in rules.units() {
            tables.add(Unit::of_kind(kind, number), indices.iter().map(cell_at).collect());
        }
        for (number, cage) in rules.cages().iter().enumerate() {
            tables.add(Unit::of_kind(GroupKind::Cage, number), cage.cells.iter().map(cell_at).collect());
        }
        Self(Arc::new(tables))
    }

    /// Bounds all that is done with this layout and its clones from now on. See [`Layout::work_left`].
    pub fn allow_work(&self, max_work: u32) {
        self.0.work_left.store(max_work, Relaxed);
    }

    /// What the layout was made from.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    #[inline]
    fn group(&self, group: Unit) -> &Group {
        &self.0.groups[group.slot()]
    }
}

impl Tables {
    /// Groups must come in order.
    fn add(&mut self, group: Unit, members: Vec<Cell>) {
        let cells: WideCellSet = members.iter().copied().collect();
        for &cell in &members {
            let around = &mut self.cells[cell.slot()];
            around.peers = (around.peers | cells).without(cell);
            if group.is_cage() {
                around.cage = Some(group);
            } else {
                around.units[usize::from(around.unit_count)] = group;
                around.unit_count += 1;
            }
        }
        if !group.is_cage() {
            self.units.push(group);
        }
        self.all_cells |= cells;
        self.groups.resize_with(group.slot(), Group::default);
        self.groups.push(Group { cells, members, ..Group::default() });
    }
}

impl Sealed for General {}

impl Layout for General {
    const SIDE: usize = 16;
    const IS_STANDARD: bool = false;
    const NO_VALUES: [u8; 256] = [0; 256];

    type Cells = WideCellSet;
    type Units = WideUnitSet;
    type PerCell<T: Item> = [T; 256];
    type PerDigit<T: Item> = [T; 16];
    type Numbers = [i16; 6];

    #[inline]
    fn size(&self) -> usize {
        self.rules().size()
    }

    #[inline]
    fn work_left(&self) -> u32 {
        self.0.work_left.load(Relaxed)
    }

    fn spend(&self, work: u32) {
        if self.work_left() != u32::MAX {
            self.allow_work(self.work_left().saturating_sub(work));
        }
    }

    #[inline]
    fn all_cells(&self) -> WideCellSet {
        self.0.all_cells
    }

    #[inline]
    fn units(&self) -> impl Iterator<Item = Unit> + Clone {
        self.0.units.iter().copied()
    }

    #[inline]
    fn cells_in(&self, group: Unit) -> WideCellSet {
        self.group(group).cells
    }

    #[inline]
    fn members(&self, group: Unit) -> &[Cell] {
        &self.group(group).members
    }

    #[inline]
    fn units_of(&self, cell: Cell) -> &[Unit] {
        let around = &self.0.cells[cell.slot()];
        &around.units[..around.unit_count.into()]
    }

    #[inline]
    fn peers(&self, cell: Cell) -> WideCellSet {
        self.0.cells[cell.slot()].peers
    }

    fn crossings(&self, unit: Unit) -> &[Unit] {
        self.group(unit).crossings.get_or_init(|| {
            let crosses = |&other: &Unit| other != unit && (self.cells_in(unit) & self.cells_in(other)).len() >= 2;
            let crossings: Vec<_> = self.units().filter(crosses).collect();
            let mut kinds: Vec<_> =
                crossings.chunk_by(|a, b| a.group_kind() == b.group_kind()).map(<[_]>::iter).collect();
            let mut by_turns = Vec::new();
            while by_turns.len() < crossings.len() {
                by_turns.extend(kinds.iter_mut().filter_map(Iterator::next));
            }
            by_turns
        })
    }

    #[inline]
    fn is_jigsaw(&self) -> bool {
        self.rules().box_shape().is_none()
    }

    #[inline]
    fn cage_count(&self) -> usize {
        self.rules().cages().len()
    }

    #[inline]
    fn cage_of(&self, cell: Cell) -> Option<Unit> {
        self.0.cells[cell.slot()].cage
    }

    #[inline]
    fn sum_of(&self, group: Unit) -> u32 {
        let size = self.size() as u32;
        if group.is_cage() { self.rules().cages()[group.number()].sum } else { size * (size + 1) / 2 }
    }

    fn areas(&self) -> &[Area<Self>] {
        self.0.areas.get_or_init(|| list_areas(self))
    }

    fn combinations(&self, cage: Unit) -> &[DigitSetOf<Self>] {
        self.group(cage).combinations.get_or_init(|| {
            let mut found = Vec::new();
            let (count, total) = (self.members(cage).len(), self.sum_of(cage) as i32);
            each_combination(self.all_digits().bits(), count, total, &mut |digits| {
                found.push(DigitSetOf::from_bits(digits))
            });
            found
        })
    }

    #[inline]
    fn rows_of(cells: WideCellSet) -> [u16; 16] {
        std::array::from_fn(|row| (cells.vectors.as_flattened()[row / 2] >> (row % 2 * 16)) as u16)
    }
}

impl PartialEq for General {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.rules() == other.rules()
    }
}

impl Eq for General {}

impl fmt::Debug for General {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().fmt(f)
    }
}
