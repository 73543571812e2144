use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::areas::{Area, list_areas};
use super::layout::Sealed;
use super::table::Item;
use super::wide_set::{WideCellSet, WideUnitSet};
use super::{
    CellOf, Constraint, DigitSetOf, Flag, GridOf, GroupKind, Layout, Origin, Rules, Set, Source, StatedGroup, UnitOf,
};
use crate::clues::Clue;

type Cell = CellOf<General>;
type Unit = UnitOf<General>;

/// The layout of any [`Rules`], with tables made at run time. Clones share them.
///
/// ```
/// use sudokuru_core::grid::{BoardOf, CellOf, Flag, General, Layout, Rules};
///
/// let layout = General::new(&Rules::of_size(4)?.with(Flag::Diagonals)?);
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
    partial_groups: Vec<Unit>,
    /// By slot, so with empty ones for the units that the rules lack.
    groups: Vec<Group>,
    peers: Box<[WideCellSet; 256]>,
    units_of: ByCell<Unit>,
    partial_groups_of: ByCell<Unit>,
    laws: OnceLock<Laws>,
    areas: OnceLock<Vec<Arc<Area<General>>>>,
}

#[derive(Default)]
struct Group {
    cells: WideCellSet,
    members: Vec<Cell>,
    is_unit: bool,
    crossings: OnceLock<Vec<Unit>>,
}

struct Laws {
    constraints: Vec<Constraint<General>>,
    places: ByCell<u16>,
}

/// A list for each cell, all in one allocation.
struct ByCell<T> {
    items: Vec<T>,
    starts: [u16; 257],
}

impl<T: Copy> ByCell<T> {
    fn new(entries: &[(Cell, T)]) -> Self {
        let mut starts = [0; 257];
        entries.iter().for_each(|(cell, _)| starts[cell.slot()] += 1);
        (1..starts.len()).for_each(|slot| starts[slot] += starts[slot - 1]);
        let mut items: Vec<T> = entries.iter().map(|&(_, item)| item).collect();
        for &(cell, item) in entries.iter().rev() {
            starts[cell.slot()] -= 1;
            items[usize::from(starts[cell.slot()])] = item;
        }
        Self { items, starts }
    }

    #[inline]
    fn of(&self, cell: Cell) -> &[T] {
        &self.items[self.starts[cell.slot()].into()..self.starts[cell.slot() + 1].into()]
    }
}

impl General {
    /// The layout that `rules` describe.
    pub fn new(rules: &Rules) -> Self {
        let cell_at = |&index: &u8| cell_at(rules, index);
        let (mut groups, mut peers) = (Vec::new(), Box::new([WideCellSet::EMPTY; 256]));
        // Each of these has a list for the partial groups, and one for the units.
        let (mut listed, mut entries) =
            ([Vec::new(), Vec::new()], [Vec::new(), Vec::with_capacity(3 * rules.cell_count())]);
        let mut add = |StatedGroup { kind, number, cells, is_unit }: StatedGroup, differs: bool| {
            let group = Unit::of_kind(kind, number);
            let cells: WideCellSet = cells.iter().map(cell_at).collect();
            let mut members = Vec::with_capacity(rules.size());
            cells.iter().for_each(|cell| members.push(cell));
            if differs {
                listed[usize::from(is_unit)].push(group);
                for &cell in &members {
                    peers[cell.slot()] |= cells;
                    entries[usize::from(is_unit)].push((cell, group));
                }
            }
            groups.resize_with(groups.len().max(group.slot() + 1), Group::default);
            groups[group.slot()] = Group { cells, members, is_unit, crossings: OnceLock::new() };
        };
        rules.each_group(&mut |group| add(group, true));
        for (number, clue) in rules.clues().iter().enumerate().filter(|(_, clue)| !clue.kind.differs()) {
            add(StatedGroup { kind: GroupKind::Clue, number, cells: &clue.cells, is_unit: false }, false);
        }
        rules.each_leap(&mut |_, [one, other]| {
            peers[cell_at(&one).slot()].insert(cell_at(&other));
            peers[cell_at(&other).slot()].insert(cell_at(&one));
        });
        let all_cells = groups[..rules.size()].iter().fold(WideCellSet::EMPTY, |all, row| all | row.cells);
        all_cells.iter().for_each(|cell| peers[cell.slot()].remove(cell));
        let [partial_groups, units] = listed;
        Self(Arc::new(Tables {
            rules: rules.clone(),
            all_cells,
            units,
            partial_groups,
            groups,
            peers,
            units_of: ByCell::new(&entries[1]),
            partial_groups_of: ByCell::new(&entries[0]),
            laws: OnceLock::new(),
            areas: OnceLock::new(),
            work_left: AtomicU32::new(u32::MAX),
        }))
    }

    /// What the layout was made from.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    #[inline]
    fn group(&self, group: Unit) -> &Group {
        &self.0.groups[group.slot()]
    }

    fn laws(&self) -> &Laws {
        self.0.laws.get_or_init(|| {
            let (rules, mut constraints, mut entries) = (self.rules(), Vec::new(), Vec::new());
            rules.each_law(&mut |origin, cells, law| {
                let source = match origin {
                    Origin::Group(kind, number) => Source::Group(Unit::of_kind(kind, number)),
                    Origin::Unmarked(kind) => Source::Unmarked(kind),
                };
                let cells: Vec<_> = cells.iter().map(|&index| cell_at(rules, index)).collect();
                cells.iter().for_each(|&cell| entries.push((cell, constraints.len() as u16)));
                constraints.push(Constraint::new(*law, cells, source, rules.size()));
            });
            Laws { constraints, places: ByCell::new(&entries) }
        })
    }
}

fn cell_at(rules: &Rules, index: u8) -> Cell {
    Cell::at(usize::from(index) / rules.size(), usize::from(index) % rules.size())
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

    fn allow_work(&self, max_work: u32) {
        self.0.work_left.store(max_work, Relaxed);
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
        self.0.units_of.of(cell)
    }

    #[inline]
    fn groups_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Unit> {
        self.units_of(cell).iter().chain(self.0.partial_groups_of.of(cell)).copied()
    }

    #[inline]
    fn peers(&self, cell: Cell) -> WideCellSet {
        self.0.peers[cell.slot()]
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
    fn partial_groups(&self) -> &[Unit] {
        &self.0.partial_groups
    }

    #[inline]
    fn is_unit(&self, group: Unit) -> bool {
        self.0.groups.get(group.slot()).is_some_and(|group| group.is_unit)
    }

    fn leap_between(&self, cell: Cell, other: Cell) -> Option<Flag> {
        let apart = |line: fn(Cell) -> Unit| line(cell).number().abs_diff(line(other).number());
        self.rules().leap_over(apart(Cell::row), apart(Cell::column))
    }

    fn has_only_units(&self) -> bool {
        let has_leaps = self.rules().has(Flag::AntiKnight) || self.rules().has(Flag::AntiKing);
        !has_leaps && self.partial_groups().is_empty() && self.constraints().is_empty()
    }

    #[inline]
    fn constraints(&self) -> &[Constraint<Self>] {
        &self.laws().constraints
    }

    fn constraints_of(&self, group: Unit) -> &[Constraint<Self>] {
        let all = self.constraints();
        let later = &all[all.partition_point(|other| other.group().is_some_and(|other| other < group))..];
        &later[..later.iter().take_while(|own| own.group() == Some(group)).count()]
    }

    #[inline]
    fn constraint_places(&self, cell: Cell) -> &[u16] {
        self.laws().places.of(cell)
    }

    #[inline]
    fn clues(&self) -> &[Clue] {
        self.rules().clues()
    }

    fn candidates(&self, grid: &GridOf<Self>) -> [DigitSetOf<Self>; 256] {
        let (mut candidates, mut seen) = ([DigitSetOf::EMPTY; 256], [WideCellSet::EMPTY; 16]);
        let mut empty = self.all_cells();
        for cell in self.all_cells() {
            if let Some(digit) = grid.digit_in(cell) {
                seen[digit.index()] |= self.peers(cell);
                empty.remove(cell);
            }
        }
        for digit in self.digits() {
            (empty - seen[digit.index()]).iter().for_each(|cell| candidates[cell.slot()].insert(digit));
        }
        candidates
    }

    fn areas(&self) -> &[Arc<Area<Self>>] {
        self.0.areas.get_or_init(|| list_areas(self, Vec::new()))
    }

    fn alone_in_a_unit(&self, places: WideCellSet) -> WideCellSet {
        if places.is_empty() {
            return places;
        }
        let others = self.0.units[2 * self.size()..].iter().map(|&unit| places & self.cells_in(unit));
        others.filter(|own| own.len() == 1).fold(places.alone_in_a_line(), |alone, own| alone | own)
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
