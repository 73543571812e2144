use std::any::Any;
use std::collections::BTreeMap;

use sudokuru_core::grid::{BoardOf, Flag, General, GroupKind, Layout, Set};
use sudokuru_core::strategies::{DeductionOf, Role};

use super::conditions::{Condition, adding_up, of_clue, of_unmarked};
use super::sums::Reader;
use super::{Note, ensure};

/// A negative rule is numbered from here by its kind, and a hidden cage from the next by the place of its `Area`.
pub const UNMARKED: usize = 900;
pub const HIDDEN: usize = 1000;

/// A board's groups, rules and values, as plain numbers.
pub struct Shape {
    size: usize,
    /// For each cell, the groups of different digits that hold it.
    groups: Vec<Vec<usize>>,
    units: Vec<usize>,
    /// The rows times the columns that a leap crosses: 1 for a king, and 2 for a knight.
    leaps: Vec<usize>,
    /// What each cage, clue and negative rule asks.
    pub rules: BTreeMap<usize, Vec<Condition>>,
    pub values: Vec<u8>,
}

impl Shape {
    pub fn of<L: Layout>(board: &BoardOf<L>, step: &DeductionOf<L>) -> Result<Self, String> {
        let (layout, values) = (board.layout(), board.layout().values(board.values()));
        let mut groups = vec![Vec::new(); values.len()];
        for group in layout.groups() {
            layout.members(group).iter().for_each(|&cell| groups[layout.index_of(cell)].push(group.slot()));
        }
        let units = layout.units().map(|unit| unit.slot()).collect();
        let mut shape = Self { size: layout.size(), groups, units, leaps: Vec::new(), rules: BTreeMap::new(), values };
        if let Some((board, step)) = (board as &dyn Any).downcast_ref().zip((step as &dyn Any).downcast_ref()) {
            shape.add_rules(board);
            shape.add_hidden_cages(board, step)?;
        }
        Ok(shape)
    }

    fn add_rules(&mut self, board: &BoardOf<General>) {
        let (layout, rules) = (board.layout(), board.layout().rules());
        self.leaps.extend(
            [(Flag::AntiKing, 1), (Flag::AntiKnight, 2)].iter().filter(|leap| rules.has(leap.0)).map(|leap| leap.1),
        );
        for (group, cage) in layout.groups().filter(|group| group.group_kind() == GroupKind::Cage).zip(rules.cages()) {
            let cells: Vec<_> = cage.cells.iter().map(|&cell| cell.into()).collect();
            self.rules.insert(group.slot(), vec![adding_up(&cells, cage.sum as i32)]);
        }
        for (group, clue) in layout.clue_groups().zip(rules.clues()) {
            self.rules.insert(group.slot(), of_clue(clue, self.size));
        }
        for &kind in rules.all_marked() {
            self.rules.insert(UNMARKED + kind as usize, of_unmarked(kind.id(), rules.clues(), self.size));
        }
    }

    /// Adds the hidden cages among a step's parts, with the sums that the rule of 45 gives them.
    fn add_hidden_cages(&mut self, board: &BoardOf<General>, step: &DeductionOf<General>) -> Result<(), String> {
        for place in (0..step.parts.len()).filter(|&place| step.parts[place].role == Role::Area) {
            let sum = Reader { board, parts: &step.parts[place..] }.sum();
            ensure(sum.acts_as_cage(board), "the open cells are no hidden cage")?;
            let open: Vec<_> = sum.open().iter().map(|cell| board.layout().index_of(cell)).collect();
            self.rules.insert(HIDDEN + place, vec![adding_up(&open, sum.total.abs())]);
        }
        Ok(())
    }

    pub fn holds(&self, group: usize, cell: usize) -> bool {
        self.groups[cell].contains(&group)
    }

    pub fn is_unit(&self, group: usize) -> bool {
        self.units.contains(&group)
    }

    pub fn are_a_leap_apart(&self, a: usize, b: usize) -> bool {
        self.leaps.contains(&((a / self.size).abs_diff(b / self.size) * (a % self.size).abs_diff(b % self.size)))
    }

    /// Whether two notes can't both be true, whatever the cages' sums and the clues are.
    pub fn clash(&self, a: Note, b: Note) -> bool {
        let are_peers =
            || self.groups[a.0].iter().any(|&group| self.holds(group, b.0)) || self.are_a_leap_apart(a.0, b.0);
        if a.0 == b.0 { a.1 != b.1 } else { a.1 == b.1 && are_peers() }
    }

    /// Whether some of `notes` keep what `rule` asks of `cell`.
    pub fn can_keep(&self, rule: usize, cell: usize, notes: &[Note]) -> bool {
        let conditions: Vec<_> = self.rules[&rule].iter().filter(|own| own.cells.contains(&cell)).cloned().collect();
        self.can_meet(&conditions, notes)
    }

    /// Whether some of `notes` fill the cells of all `conditions`, with no clash, so that each holds.
    pub fn can_meet(&self, conditions: &[Condition], notes: &[Note]) -> bool {
        let mut cells = Vec::new();
        for &cell in conditions.iter().flat_map(|own| &own.cells) {
            cells.extend(Some(cell).filter(|cell| !cells.contains(cell)));
        }
        self.completes(&cells, conditions, notes, &mut Vec::new())
    }

    fn completes(&self, cells: &[usize], conditions: &[Condition], notes: &[Note], chosen: &mut Vec<Note>) -> bool {
        let Some((&cell, rest)) = cells.split_first() else { return true };
        let own = notes.iter().copied().filter(|note| note.0 == cell);
        own.chain([(cell, self.values[cell])]).any(|note| {
            if note.1 == 0 || chosen.iter().any(|&other| self.clash(note, other)) {
                return false;
            }
            chosen.push(note);
            let digit_in = |&cell: &usize| chosen.iter().find(|note| note.0 == cell).map(|note| i32::from(note.1));
            let may_hold = |own: &Condition| {
                own.cells.iter().map(digit_in).collect::<Option<Vec<_>>>().is_none_or(|all| (own.holds)(&all))
            };
            let completes = conditions.iter().filter(|own| own.cells.contains(&cell)).all(may_hold)
                && self.completes(rest, conditions, notes, chosen);
            chosen.pop();
            completes
        })
    }
}

/// `notes`, with the cell of `known` left only that digit, or if it is not `true` left without it.
pub fn given(notes: &[Note], known: Note, is_true: bool) -> Vec<Note> {
    notes.iter().copied().filter(|&note| note.0 != known.0 || (note == known) == is_true).collect()
}
