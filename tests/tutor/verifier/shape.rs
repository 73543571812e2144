use std::collections::BTreeMap;

use sudokuru_core::grid::{BoardOf, Layout, Set};
use sudokuru_core::strategies::{PartOf, Role};

use super::{Note, ensure};

/// A hidden cage is numbered from here, by the place of its `Area` among the parts.
pub const HIDDEN: usize = 1000;

/// A board's groups and values, as plain numbers.
pub struct Shape {
    /// For each cell, the units and the cage that hold it.
    groups: Vec<Vec<usize>>,
    /// The cells and the sum of each cage.
    cages: BTreeMap<usize, (Vec<usize>, u32)>,
    values: Vec<u8>,
}

/// What a cage or a unit adds up to.
fn sum_of<L: Layout>(layout: &L, group: sudokuru_core::grid::UnitOf<L>) -> u32 {
    let stated = layout.constraints_of(group).first().and_then(|cage| cage.law.equation());
    stated.map_or(layout.size() * (layout.size() + 1) / 2, |equation| equation.total as usize) as u32
}

impl Shape {
    pub fn of<L: Layout>(board: &BoardOf<L>) -> Self {
        let (layout, values) = (board.layout(), board.layout().values(board.values()));
        let (mut groups, mut cages) = (vec![Vec::new(); values.len()], BTreeMap::new());
        for group in layout.groups() {
            let cells: Vec<_> = layout.members(group).iter().map(|&cell| layout.index_of(cell)).collect();
            cells.iter().for_each(|&cell| groups[cell].push(group.slot()));
            if group.is_cage() {
                cages.insert(group.slot(), (cells, sum_of(layout, group)));
            }
        }
        Self { groups, cages, values }
    }

    /// Adds the hidden cages among `parts`, with the sums that the rule of 45 gives them.
    pub fn with_hidden_cages<L: Layout>(mut self, layout: &L, parts: &[PartOf<L>]) -> Result<Self, String> {
        for (place, area) in parts.iter().enumerate().filter(|(_, part)| part.role == Role::Area) {
            let inside = layout.cells_of(area.units);
            let counted: L::Units =
                area.cells.iter().filter_map(|cell| layout.groups_of(cell).find(|group| group.is_cage())).collect();
            let sides = [inside - area.cells, area.cells - inside];
            let are_units =
                area.units.iter().all(|unit| !unit.is_cage()) && inside.len() == area.units.len() * layout.size();
            ensure(are_units && layout.cells_of(counted) == area.cells, "an area is not whole units and cages")?;
            ensure(parts[place + 1..].iter().map(|part| part.cells).take(2).eq(sides), "other cells are left over")?;

            let total = |groups: L::Units| groups.iter().map(|group| sum_of(layout, group) as i32).sum::<i32>();
            let [innies, outies] =
                sides.map(|cells| cells.iter().map(|cell| layout.index_of(cell)).collect::<Vec<_>>());
            let filled = |cells: &[usize]| cells.iter().map(|&cell| i32::from(self.values[cell])).sum::<i32>();
            let sum = total(area.units) - total(counted) - filled(&innies) + filled(&outies);
            let open: Vec<_> = innies.iter().chain(&outies).copied().filter(|&cell| self.values[cell] == 0).collect();
            let side = if sum > 0 { innies } else { outies };
            let fits = |&cell: &usize| {
                side.contains(&cell) && open.iter().all(|&other| other == cell || self.clash((cell, 1), (other, 1)))
            };
            ensure(open.iter().all(fits), "the open cells are no hidden cage")?;
            self.cages.insert(HIDDEN + place, (open, sum.unsigned_abs()));
        }
        Ok(self)
    }

    pub fn holds(&self, group: usize, cell: usize) -> bool {
        self.groups[cell].contains(&group)
    }

    pub fn is_cage(&self, group: usize) -> bool {
        self.cages.contains_key(&group)
    }

    /// Whether two notes can't both be true, whatever the sums.
    pub fn clash(&self, a: Note, b: Note) -> bool {
        if a.0 == b.0 { a.1 != b.1 } else { a.1 == b.1 && self.groups[a.0].iter().any(|&group| self.holds(group, b.0)) }
    }

    /// Whether the two notes would fill the cage, with a wrong sum.
    pub fn miss_the_sum(&self, cage: usize, a: Note, b: Note) -> bool {
        let mut empty = self.cages[&cage].0.iter().filter(|&&cell| self.values[cell] == 0);
        empty.clone().count() == 2 && empty.all(|&cell| cell == a.0 || cell == b.0) && !self.can_fill(cage, &[a, b])
    }

    /// Whether some of `notes` fill the cage's empty cells with different digits that make its sum.
    pub fn can_fill(&self, cage: usize, notes: &[Note]) -> bool {
        let (cells, sum) = &self.cages[&cage];
        self.completes(cells, notes, &mut Vec::new(), *sum)
    }

    fn completes(&self, cells: &[usize], notes: &[Note], chosen: &mut Vec<u8>, sum: u32) -> bool {
        let Some((&cell, rest)) = cells.split_first() else { return sum == 0 };
        let own = notes.iter().filter(|note| note.0 == cell).map(|note| note.1);
        own.chain([self.values[cell]]).any(|digit| {
            if digit == 0 || u32::from(digit) > sum || chosen.contains(&digit) {
                return false;
            }
            chosen.push(digit);
            let completes = self.completes(rest, notes, chosen, sum - u32::from(digit));
            chosen.pop();
            completes
        })
    }
}
