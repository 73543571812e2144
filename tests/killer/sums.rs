//! Reads the sums in a step's evidence, and holds their arithmetic to the rules. It uses none of the engine's.

use std::collections::{BTreeMap, BTreeSet};

use sudokuru_core::grid::{BoardOf, CandidateOf, CellOf, DigitSetOf, General, Layout, Set};
use sudokuru_core::strategies::forms::SideForm;
use sudokuru_core::strategies::{PartOf, Role};

pub type Board = BoardOf<General>;
pub type Cells = <General as Layout>::Cells;
pub type Digits = DigitSetOf<General>;
pub type Note = CandidateOf<General>;
pub type Part = PartOf<General>;
type Cell = CellOf<General>;

/// One note for each open cell of a sum.
pub type Filling = Vec<Note>;

/// The open cells, each times its weight, make the total.
#[derive(Clone)]
pub struct Sum {
    pub is_cage: bool,
    pub weights: BTreeMap<Cell, i32>,
    pub total: i32,
    placed: Digits,
    /// How many combinations the step says that there are, and how many by the total alone.
    counts: [i32; 2],
    /// Whether the step marks no notes, and so claims not to rest on any.
    pub is_plain: bool,
}

pub struct Reader<'a> {
    pub board: &'a Board,
    pub parts: &'a [Part],
}

pub fn numbers(part: Part) -> Vec<i32> {
    part.numbers().collect()
}

impl Reader<'_> {
    pub fn next_if(&mut self, role: Role) -> Option<Part> {
        let part = *self.parts.first().filter(|part| part.role == role)?;
        self.parts = &self.parts[1..];
        Some(part)
    }

    pub fn next(&mut self, role: Role) -> Part {
        self.next_if(role).unwrap_or_else(|| panic!("no {role:?} comes next"))
    }

    fn cells(&self, indices: &[u8]) -> Cells {
        indices.iter().map(|&index| self.board.layout().cell(index.into())).collect()
    }

    pub fn sum(&mut self) -> Sum {
        let cage = self.next_if(Role::Cage);
        let (head, mut weights, mut total) = if let Some(part) = cage {
            let group = part.units.single().filter(|group| group.is_cage()).unwrap();
            let cage = &self.board.layout().rules().cages()[group.number()];
            assert_eq!(self.cells(&cage.cells), part.cells, "not a cage");
            (part, part.cells.iter().map(|cell| (cell, 1)).collect(), cage.sum as i32)
        } else {
            self.area()
        };
        let mut placed = Digits::EMPTY;
        while let Some(part) = self.next_if(Role::Blocker) {
            let (cell, digit) = (part.cells.single().unwrap(), part.digits.single().unwrap());
            assert_eq!(self.board.values().digit_in(cell), Some(digit), "not filled so");
            total -= weights.remove(&cell).unwrap() * i32::from(digit.value());
            placed.insert(digit);
        }
        weights.retain(|_, weight| *weight != 0);
        assert!(weights.keys().all(|&cell| self.board.empty_cells().contains(cell)), "a filled cell is not told");
        let [told, open, ways, plain] = numbers(head)[..] else { panic!("a sum has four numbers") };
        assert_eq!([told, open], [total, weights.len() as i32]);
        let (is_cage, is_plain) = (cage.is_some(), head.digits.is_empty());
        Sum {
            is_cage,
            weights,
            total,
            placed: if is_cage { placed } else { Digits::EMPTY },
            counts: [ways, plain],
            is_plain,
        }
    }

    /// The innies' part, and the equation of the units less those of the counted cages and clues.
    fn area(&mut self) -> (Part, BTreeMap<Cell, i32>, i32) {
        let layout = self.board.layout();
        let [area, innies, outies] = [Role::Area, Role::Innies, Role::Outies].map(|role| self.next(role));
        let (inside, size) = (layout.cells_of(area.units), layout.size());
        assert!(area.units.iter().all(|unit| layout.is_unit(unit)) && inside.len() == area.units.len() * size);
        let cages = layout.rules().cages().iter().filter(|cage| self.cells(&cage.cells).intersects(area.cells));
        let (mut added, in_cages) = cages
            .fold((Cells::EMPTY, 0), |(cells, sum), cage| (cells | self.cells(&cage.cells), sum + cage.sum as i32));
        assert_eq!(added, area.cells, "a cage is counted in part");
        let each = (1..=size as i32).sum::<i32>();
        assert_eq!(numbers(area), [each, each * area.units.len() as i32, in_cages]);

        let (mut total, mut circles) = (each * area.units.len() as i32 - in_cages, Vec::new());
        while let Some(part) = self.next_if(Role::Clue) {
            let (cells, circle, sum) = self.equation_of(part.units.single().unwrap().number());
            assert!(cells == part.cells && numbers(part) == [sum] && !cells.intersects(added), "not the clue's sum");
            (added, total) = (added | cells, total - sum);
            let told: Vec<_> = std::iter::from_fn(|| self.next_if(Role::Pivot)).collect();
            assert_eq!(
                told.iter().map(|&end| (end.cells.single().unwrap(), numbers(end)[0])).collect::<BTreeMap<_, _>>(),
                circle
            );
            circles.extend(told);
        }
        assert_eq!([innies.cells, outies.cells], [inside - added, added - inside]);
        let mut weights: BTreeMap<_, _> = innies.cells.iter().map(|cell| (cell, 1)).collect();
        weights.extend(outies.cells.iter().map(|cell| (cell, -1)));
        circles.iter().for_each(|&end| *weights.entry(end.cells.single().unwrap()).or_default() += numbers(end)[0]);
        assert!(circles.iter().all(|&end| weights[&end.cells.single().unwrap()] == numbers(end)[1]));
        (innies, weights, total)
    }

    /// The cells that a clue adds up, and the weighted circle and the number that they make.
    fn equation_of(&self, number: usize) -> (Cells, BTreeMap<Cell, i32>, i32) {
        let layout = self.board.layout();
        let clue = &layout.rules().clues()[number];
        let (stated, cell) = (clue.number.map(i32::from), |place: usize| layout.cell(clue.cells[place].into()));
        let holds = |place, value| {
            self.board.values().digit_in(cell(place)).is_some_and(|own| usize::from(own.value()) == value)
        };
        match (clue.kind.id(), stated) {
            ("x", _) => (self.cells(&clue.cells), BTreeMap::new(), 10),
            ("v", _) => (self.cells(&clue.cells), BTreeMap::new(), 5),
            ("littleKiller", Some(sum)) => (self.cells(&clue.cells), BTreeMap::new(), sum),
            ("arrow", Some(2)) => (self.cells(&clue.cells[2..]), [(cell(0), 10), (cell(1), 1)].into(), 0),
            ("arrow", _) => (self.cells(&clue.cells[1..]), [(cell(0), 1)].into(), 0),
            ("sandwich", Some(sum)) => {
                let ends: Vec<_> = (0..layout.size()).filter(|&at| holds(at, 1) || holds(at, layout.size())).collect();
                (self.cells(&clue.cells[ends[0] + 1..ends[1]]), BTreeMap::new(), sum)
            }
            (other, _) => panic!("{other} has no sum"),
        }
    }

    /// A sum whose open cells all see each other, and the combinations that it lists.
    pub fn cage(&mut self) -> (Sum, Vec<Digits>) {
        let sum = self.sum();
        assert!(sum.acts_as_cage(self.board), "no hidden cage");
        (sum, std::iter::from_fn(|| self.next_if(Role::Set)).map(|part| part.digits).collect())
    }

    /// The same with all that it can be filled with, which it must list.
    pub fn whole_cage(&mut self) -> (Sum, Vec<Filling>) {
        let (sum, listed) = self.cage();
        let fillings = sum.fillings(self.board);
        if sum.is_plain {
            sum.assert_lists(self.board, &listed, sum.plain_combinations(self.board));
        } else {
            sum.assert_lists(self.board, &listed, fillings.iter().map(digits_of));
        }
        (sum, fillings)
    }
}

impl Sum {
    pub fn open(&self) -> Cells {
        self.weights.keys().copied().collect()
    }

    pub fn acts_as_cage(&self, board: &Board) -> bool {
        let sees_all = |cell| self.open().without(cell).is_subset_of(board.layout().peers(cell));
        [1, -1].iter().any(|sign| self.weights.values().all(|own| own == sign)) && self.open().iter().all(sees_all)
    }

    pub fn side(&self) -> SideForm {
        assert!(!self.is_cage);
        if self.weights.values().all(|&weight| weight > 0) { SideForm::Innies } else { SideForm::Outies }
    }

    pub fn plain_combinations(&self, board: &Board) -> Vec<Digits> {
        let value = |digits: Digits| digits.iter().map(|digit| i32::from(digit.value())).sum::<i32>();
        let fits = |digits: &Digits| {
            digits.len() == self.weights.len() && !digits.intersects(self.placed) && value(*digits) == self.total.abs()
        };
        (0..=board.layout().all_digits().bits()).map(Digits::from_bits).filter(fits).collect()
    }

    /// The listed combinations are the first twelve of these, in the order of their digits.
    pub fn assert_lists(&self, board: &Board, listed: &[Digits], all: impl IntoIterator<Item = Digits>) {
        let sorted: BTreeSet<Vec<_>> = all.into_iter().map(|digits| digits.iter().collect()).collect();
        assert!(!listed.is_empty(), "no combination");
        assert_eq!(self.counts, [sorted.len(), self.plain_combinations(board).len()].map(|count| count as i32));
        assert_eq!(listed, sorted.into_iter().take(12).map(Digits::from_iter).collect::<Vec<_>>());
    }

    /// Calls `visit` with each way to give the open cells a note, and what that comes to.
    pub fn each_filling(&self, board: &Board, chosen: &mut Filling, made: i32, visit: &mut dyn FnMut(&Filling, i32)) {
        let Some((&cell, weight)) = self.weights.iter().nth(chosen.len()) else { return visit(chosen, made) };
        for note in board.candidates(cell).iter().map(|digit| Note::new(cell, digit)) {
            if !chosen.iter().any(|&other| clash(board, note, other)) {
                chosen.push(note);
                self.each_filling(board, chosen, made + weight * i32::from(note.digit.value()), visit);
                chosen.pop();
            }
        }
    }

    /// Those that make the total.
    pub fn fillings(&self, board: &Board) -> Vec<Filling> {
        let mut found = Vec::new();
        self.each_filling(board, &mut Vec::new(), 0, &mut |way, made| {
            found.extend((made == self.total).then(|| way.clone()))
        });
        found
    }

    /// The total, and unless a filling that passes the test makes it, the nearest below and above that one does.
    pub fn miss(&self, board: &Board, test: impl Fn(&Filling) -> bool) -> Vec<i32> {
        let mut totals = BTreeSet::new();
        self.each_filling(board, &mut Vec::new(), 0, &mut |way, made| totals.extend(test(way).then_some(made)));
        let nearest = [totals.range(..self.total).next_back(), totals.range(self.total..).next()];
        let nearest = nearest.into_iter().flatten().filter(|_| !totals.contains(&self.total));
        std::iter::once(&self.total).chain(nearest).copied().collect()
    }
}

pub fn clash(board: &Board, note: Note, other: Note) -> bool {
    note.digit == other.digit && board.layout().sees(note.cell, other.cell)
}

pub fn digits_of(filling: &Filling) -> Digits {
    filling.iter().map(|note| note.digit).collect()
}
