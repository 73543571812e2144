//! Replays a killer step from its evidence alone: the arithmetic from the rules, and the rest by trying every filling.

use std::collections::BTreeSet;

use sudokuru_core::grid::{BoardOf, CandidateOf, CellOf, DigitSetOf, General, Layout, Set};
use sudokuru_core::strategies::forms::{CageDigitForm, CombinationForm, SideForm, SplitForm};
use sudokuru_core::strategies::{DeductionOf, PartOf, Role, Strategy};

type Board = BoardOf<General>;
type Cells = <General as Layout>::Cells;
type Digits = DigitSetOf<General>;
type Note = CandidateOf<General>;
type Part = PartOf<General>;

/// One note for each open cell of a sum.
type Filling = Vec<Note>;

/// The open innies less the open outies make the total. A cage's cells count as innies.
struct Sum {
    is_cage: bool,
    innies: Cells,
    outies: Cells,
    total: i32,
    placed: Digits,
}

struct Reader<'a> {
    board: &'a Board,
    parts: &'a [Part],
}

impl Reader<'_> {
    fn next_if(&mut self, role: Role) -> Option<Part> {
        let part = *self.parts.first().filter(|part| part.role == role)?;
        self.parts = &self.parts[1..];
        Some(part)
    }

    fn next(&mut self, role: Role) -> Part {
        self.next_if(role).unwrap_or_else(|| panic!("no {role:?} comes next"))
    }

    fn sum(&mut self) -> Sum {
        let layout = self.board.layout();
        let cage = self.next_if(Role::Cage);
        let (mut innies, mut outies, mut total) = if let Some(part) = cage {
            let cage = part.units.single().unwrap();
            assert!(cage.is_cage() && layout.cells_in(cage) == part.cells, "not a cage");
            (part.cells, Cells::EMPTY, layout.sum_of(cage) as i32)
        } else {
            let [area, innies, outies] = [Role::Area, Role::Innies, Role::Outies].map(|role| self.next(role));
            let (inside, size) = (layout.cells_of(area.units), layout.size());
            assert!(
                area.units.iter().all(|unit| !unit.is_cage()) && inside.len() == area.units.len() * size,
                "units overlap"
            );
            let counted: Vec<_> = layout.cages().filter(|&cage| layout.cells_in(cage).intersects(area.cells)).collect();
            assert_eq!(layout.cells_of(counted.iter().copied().collect()), area.cells, "a cage is counted in part");
            assert_eq!([innies.cells, outies.cells], [inside - area.cells, area.cells - inside]);
            let cages: u32 = counted.iter().map(|&cage| layout.sum_of(cage)).sum();
            (innies.cells, outies.cells, (area.units.len() * size * (size + 1) / 2) as i32 - cages as i32)
        };
        let mut placed = Digits::EMPTY;
        while let Some(part) = self.next_if(Role::Blocker) {
            let (cell, digit) = (part.cells.single().unwrap(), part.digits.single().unwrap());
            assert!(
                (innies | outies).contains(cell) && self.board.values().digit_in(cell) == Some(digit),
                "not filled so"
            );
            total += if innies.contains(cell) { -1 } else { 1 } * i32::from(digit.value());
            (innies, outies, placed) = (innies.without(cell), outies.without(cell), placed.with(digit));
        }
        assert!((innies | outies).is_subset_of(self.board.empty_cells()), "a filled cell is not told");
        Sum { is_cage: cage.is_some(), innies, outies, total, placed }
    }

    /// A sum whose open cells all see each other.
    fn cage(&mut self) -> Sum {
        let sum = self.sum();
        assert!(sum.acts_as_cage(self.board), "no hidden cage");
        sum
    }

    /// The cells of a sum or of a lone cell, and the ways to fill them.
    fn member(&mut self) -> (Cells, Vec<Filling>) {
        if let Some(part) = self.next_if(Role::Wing) {
            assert_eq!(part.digits, self.board.candidates(part.cells.single().unwrap()));
            return (
                part.cells,
                self.board.candidates_among(part.cells, part.digits).into_iter().map(|note| vec![note]).collect(),
            );
        }
        let sum = self.cage();
        let fillings = sum.fillings(self.board);
        assert_lists(&self.combinations(), fillings.iter().map(digits_of));
        (sum.open(), fillings)
    }

    fn combinations(&mut self) -> Vec<Digits> {
        std::iter::from_fn(|| self.next_if(Role::Set)).map(|part| part.digits).collect()
    }
}

impl Sum {
    fn open(&self) -> Cells {
        self.innies | self.outies
    }

    fn acts_as_cage(&self, board: &Board) -> bool {
        let sees_all = |cell| self.open().without(cell).is_subset_of(board.layout().peers(cell));
        (self.innies.is_empty() || self.outies.is_empty()) && self.open().iter().all(sees_all)
    }

    fn side(&self) -> SideForm {
        assert!(!self.is_cage);
        if self.outies.is_empty() { SideForm::Innies } else { SideForm::Outies }
    }

    fn fillings(&self, board: &Board) -> Vec<Filling> {
        let mut found = Vec::new();
        self.fill(board, &self.open().iter().collect::<Vec<_>>(), self.total, &mut Vec::new(), &mut found);
        found
    }

    fn fill(
        &self,
        board: &Board,
        cells: &[CellOf<General>],
        total: i32,
        chosen: &mut Filling,
        found: &mut Vec<Filling>,
    ) {
        let [cell, rest @ ..] = cells else { return found.extend((total == 0).then(|| chosen.clone())) };
        for note in board.candidates(*cell).iter().map(|digit| Note::new(*cell, digit)) {
            if !chosen.iter().any(|&other| clash(board, note, other)) {
                chosen.push(note);
                let sign = if self.innies.contains(*cell) { 1 } else { -1 };
                self.fill(board, rest, total - sign * i32::from(note.digit.value()), chosen, found);
                chosen.pop();
            }
        }
    }
}

fn clash(board: &Board, note: Note, other: Note) -> bool {
    note.digit == other.digit && board.layout().sees(note.cell, other.cell)
}

fn digits_of(filling: &Filling) -> Digits {
    filling.iter().map(|note| note.digit).collect()
}

/// The listed combinations are the first twelve of these, in the order of their digits.
fn assert_lists(listed: &[Digits], all: impl IntoIterator<Item = Digits>) {
    let sorted: BTreeSet<Vec<_>> = all.into_iter().map(|digits| digits.iter().collect()).collect();
    assert!(!listed.is_empty(), "no combination");
    assert_eq!(listed, sorted.into_iter().take(12).map(Digits::from_iter).collect::<Vec<_>>());
}

/// Panics unless the evidence is true of the board, and the step's effect is all that follows from it.
pub fn verify(board: &Board, step: &DeductionOf<General>) {
    let (layout, mut reader) = (board.layout(), Reader { board, parts: &step.parts });
    let unused = |cells: Cells, fillings: &[Filling]| {
        let used: BTreeSet<_> = fillings.iter().flatten().collect();
        let mut notes = board.candidates_among(cells, layout.all_digits());
        notes.retain(|note| !used.contains(note));
        notes
    };
    let (mut placements, mut removals) = (Vec::new(), Vec::new());
    match step.strategy {
        Strategy::CageLastCell | Strategy::InnieOutie => {
            let sum = reader.sum();
            assert!(if step.strategy == Strategy::InnieOutie { step.has_form(sum.side()) } else { sum.is_cage });
            assert_eq!(sum.open().len(), 1);
            placements = sum.fillings(board).concat();
        }
        Strategy::CageSum => {
            let sum = reader.sum();
            let value = |digits: Digits| digits.iter().map(|digit| i32::from(digit.value())).sum::<i32>();
            let fits = |digits: &Digits| {
                digits.len() == sum.open().len() && !digits.intersects(sum.placed) && value(*digits) == sum.total
            };
            let all: Vec<_> = (0..=layout.all_digits().bits()).map(Digits::from_bits).filter(fits).collect();
            removals =
                board.candidates_among(sum.open(), all.iter().fold(layout.all_digits(), |rest, &digits| rest - digits));
            assert!(sum.is_cage);
            assert_lists(&reader.combinations(), all);
        }
        Strategy::CageCombinations | Strategy::HiddenCage => {
            let sum = reader.cage();
            let fillings = sum.fillings(board);
            assert_lists(&reader.combinations(), fillings.iter().map(digits_of));
            removals = unused(sum.open(), &fillings);
            if step.strategy == Strategy::HiddenCage {
                assert!(step.has_form(sum.side()));
            } else {
                let in_use: Digits = fillings.iter().flat_map(digits_of).collect();
                let is_misplaced = removals.iter().any(|note| in_use.contains(note.digit));
                assert!(sum.is_cage && step.has_form(CombinationForm::Misplaced) == is_misplaced);
            }
        }
        Strategy::CageDigit => {
            let sum = reader.cage();
            let fillings = sum.fillings(board);
            assert_lists(&reader.combinations(), fillings.iter().map(digits_of));
            let Part { cells, digits, .. } = reader.next(Role::Base);
            let digit = digits.single().unwrap();
            assert!(
                cells == board.places(digit) & sum.open() && fillings.iter().all(|way| digits_of(way).contains(digit))
            );
            if step.has_form(CageDigitForm::Placing) {
                placements.push(Note::new(cells.single().unwrap(), digit));
            } else {
                removals = board.candidates_among(layout.common_peers(cells), digits);
            }
        }
        Strategy::LockedInCage => {
            let (sum, listed) = (reader.cage(), reader.combinations());
            let Part { cells, digits, units, .. } = reader.next(Role::Cover);
            let (unit, digit) = (units.single().unwrap(), digits.single().unwrap());
            assert!(
                !unit.is_cage()
                    && !cells.is_empty()
                    && cells == board.places_in(unit, digit)
                    && cells.is_subset_of(sum.open())
            );
            let mut fillings = sum.fillings(board);
            fillings.retain(|way| way.iter().any(|note| note.digit == digit && cells.contains(note.cell)));
            assert_lists(&listed, fillings.iter().map(digits_of));
            removals = unused(sum.open(), &fillings);
        }
        Strategy::CageConflict => {
            let (sum, listed) = (reader.cage(), reader.combinations());
            let mut fillings = sum.fillings(board);
            while let Some(Part { digits, .. }) = reader.next_if(Role::Off) {
                let is_taken = |note: &Note| {
                    digits.contains(note.digit)
                        && (board.places(note.digit) & sum.open()).is_subset_of(layout.peers(note.cell))
                };
                assert!(reader.member().1.iter().all(|way| way.iter().any(is_taken)), "the rival has a way left");
                assert!(fillings.iter().any(|way| digits_of(way) == digits), "the combination was gone already");
                fillings.retain(|way| digits_of(way) != digits);
            }
            assert_lists(&listed, fillings.iter().map(digits_of));
            removals = unused(sum.open(), &fillings);
        }
        Strategy::KillerSet => {
            let Part { digits, units, .. } = reader.next(Role::Base);
            let mut rest = layout.cells_in(units.single().unwrap());
            assert_eq!(digits.len(), usize::from(step.variant));
            for _ in digits {
                let (cells, fillings) = reader.member();
                assert!(cells.is_subset_of(rest) && fillings.iter().all(|way| digits_of(way).intersects(digits)));
                rest -= cells;
            }
            removals = board.candidates_among(rest, digits);
        }
        Strategy::SplitSum => {
            let sum = reader.sum();
            let is_difference = !sum.innies.is_empty() && !sum.outies.is_empty();
            assert!(if is_difference { step.has_form(SplitForm::Difference) } else { step.has_form(sum.side()) });
            assert!(!sum.acts_as_cage(board) && sum.open().len() <= 6);
            removals = unused(sum.open(), &sum.fillings(board));
        }
        Strategy::SumBlocker => {
            let sum = reader.sum();
            let Part { cells, digits, .. } = reader.next(Role::Cover);
            let is_there = |note: &Note| digits.single() == Some(note.digit) && cells.contains(note.cell);
            assert!(sum.fillings(board).iter().all(|way| way.iter().any(is_there)), "the total can be made without it");
            removals = board.candidates_among(layout.common_peers(cells), digits);
        }
        Strategy::SumConflict => {
            let note_of = |part: Part| Note::new(part.cells.single().unwrap(), part.digits.single().unwrap());
            let (sum, note) = (reader.sum(), note_of(reader.next(Role::AssumedOn)));
            assert!(sum.open().contains(note.cell) && board.has(note));
            for way in sum.fillings(board).iter().filter(|way| way.contains(&note)) {
                way.iter().filter(|&&own| own != note).for_each(|&own| assert_eq!(note_of(reader.next(Role::On)), own));
                let is_taken = |theirs: &Note| {
                    way.iter().any(|&own| clash(board, own, *theirs) || (own.cell == theirs.cell && own != *theirs))
                };
                assert!(reader.member().1.iter().all(|way| way.iter().any(is_taken)), "the rival has a way left");
            }
            removals.push(note);
        }
        other => panic!("{other:?} is not a killer strategy"),
    }
    assert!(reader.parts.is_empty() && step.links.is_empty(), "evidence is left over");
    assert_eq!((&step.placements, &step.removals), (&placements, &removals));
    assert!(placements.len() + removals.len() > 0, "the step does nothing");
}
