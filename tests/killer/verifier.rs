//! Replays a killer step from its evidence alone: the arithmetic from the rules, and the rest by trying every filling.

#[path = "sums.rs"]
mod sums;

use std::collections::BTreeSet;

use sudokuru_core::grid::{General, Layout, Set};
use sudokuru_core::strategies::forms::{CageDigitForm, CombinationForm, SplitForm};
use sudokuru_core::strategies::{DeductionOf, Role, Strategy};
use sums::{Board, Cells, Digits, Filling, Note, Part, Reader, Sum, clash, digits_of, numbers};

impl Reader<'_> {
    /// The cells of a sum or of a lone cell, and the ways to fill them.
    fn member(&mut self) -> (Cells, Vec<Filling>) {
        let Some(part) = self.next_if(Role::Wing) else {
            let (sum, fillings) = self.whole_cage();
            return (sum.open(), fillings);
        };
        assert_eq!(part.digits, self.board.candidates(part.cells.single().unwrap()));
        (part.cells, self.board.candidates_among(part.cells, part.digits).into_iter().map(|note| vec![note]).collect())
    }

    /// Each reason is true of the notes on `board`, and every `lost` note has one for each combination with its digit.
    fn reasons(&mut self, board: &Board, sum: &Sum, fillings: &[Filling], lost: &[Note]) {
        let combinations: BTreeSet<_> = fillings.iter().map(digits_of).collect();
        let pairs = combinations.iter().flat_map(|&way| lost.iter().map(move |&note| (way, note)));
        let mut untold: Vec<_> = pairs.filter(|(way, note)| way.contains(note.digit) && board.has(*note)).collect();
        while let Some(Part { digits: way, .. }) = self.next_if(Role::AssumedOn) {
            let reason @ Part { cells, digits, .. } = self.next(Role::Base);
            let is_confined = numbers(reason) == [1];
            assert!(cells.len() == digits.len() && cells.is_subset_of(sum.open()) && digits.is_subset_of(way));
            if is_confined {
                assert!(!board.digits_in(sum.open() - cells).intersects(digits), "another cell can take one");
            } else {
                assert_eq!(board.digits_in(cells) & way, digits, "the cells can take another");
            }
            let is_told = |note: &Note| [cells.contains(note.cell), !digits.contains(note.digit)] == [is_confined; 2];
            let before = untold.len();
            untold.retain(|(own, note)| *own != way || !is_told(note));
            assert!(untold.len() < before, "a reason tells nothing");
        }
        assert_eq!(untold, [], "some notes go without a reason");
    }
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
    let note_of = |part: Part| Note::new(part.cells.single().unwrap(), part.digits.single().unwrap());
    let (mut placements, mut removals) = (Vec::new(), Vec::new());
    match step.strategy {
        Strategy::CageLastCell | Strategy::InnieOutie => {
            let sum = reader.sum();
            assert!(if step.strategy == Strategy::InnieOutie { step.has_form(sum.side()) } else { sum.is_cage });
            assert_eq!(sum.open().len(), 1);
            placements = sum.fillings(board).concat();
        }
        Strategy::CageSingle => {
            let ((sum, fillings), note) = (reader.whole_cage(), step.placements[0]);
            assert!(sum.is_cage && fillings.iter().all(|way| way.contains(&note)));
            sum.open().iter().for_each(|cell| assert_eq!(reader.member().0, Cells::only(cell)));
            reader.reasons(board, &sum, &fillings, &unused(Cells::only(note.cell), &fillings));
            placements.push(note);
        }
        Strategy::CageHiddenSingle => {
            let [single, Part { cells: mut others, .. }] = [Role::Base, Role::Off].map(|role| reader.next(role));
            let (unit, digit) = (single.units.single().unwrap(), single.digits.single().unwrap());
            assert!(layout.is_unit(unit) && board.places_in(unit, digit) == single.cells | others);
            while !others.is_empty() {
                let (sum, fillings) = reader.whole_cage();
                let lost = board.candidates_among(others & sum.open(), single.digits);
                assert!(!lost.is_empty() && !fillings.iter().flatten().any(|note| lost.contains(note)));
                assert!(!sum.is_plain || sum.plain_combinations(board).iter().all(|way| !way.contains(digit)));
                reader.reasons(board, &sum, &fillings, &lost);
                others -= sum.open();
            }
            placements.push(Note::new(single.cells.single().unwrap(), digit));
        }
        Strategy::CageSum => {
            let (sum, _) = reader.whole_cage();
            let absent = sum.plain_combinations(board).iter().fold(layout.all_digits(), |rest, &digits| rest - digits);
            assert!(sum.is_cage && sum.is_plain);
            removals = board.candidates_among(sum.open(), absent);
        }
        Strategy::CageCombinations | Strategy::HiddenCage => {
            let (sum, fillings) = reader.whole_cage();
            removals = unused(sum.open(), &fillings);
            reader.reasons(board, &sum, &fillings, &removals);
            if step.strategy == Strategy::HiddenCage {
                assert!(step.has_form(sum.side()));
            } else {
                let in_use: Digits = fillings.iter().flat_map(digits_of).collect();
                let is_misplaced = removals.iter().any(|note| in_use.contains(note.digit));
                assert!(sum.is_cage && step.has_form(CombinationForm::Misplaced) == is_misplaced);
            }
        }
        Strategy::CageDigit => {
            let (sum, fillings) = reader.whole_cage();
            while let Some(Part { cells, digits, .. }) = reader.next_if(Role::Base) {
                assert!(digits.iter().all(|digit| cells == board.places(digit) & sum.open()));
                assert!(fillings.iter().all(|way| digits.is_subset_of(digits_of(way))));
                if step.has_form(CageDigitForm::Placing) {
                    placements.push(Note::new(cells.single().unwrap(), digits.single().unwrap()));
                } else {
                    removals.extend(board.candidates_among(layout.common_peers(cells), digits));
                }
            }
            removals.sort();
        }
        Strategy::LockedInCage => {
            let (sum, listed) = reader.cage();
            let Part { cells, digits, units, .. } = reader.next(Role::Cover);
            let (unit, digit) = (units.single().unwrap(), digits.single().unwrap());
            assert!(
                layout.is_unit(unit)
                    && !cells.is_empty()
                    && cells == board.places_in(unit, digit)
                    && cells.is_subset_of(sum.open())
            );
            let mut fillings = sum.fillings(board);
            fillings.retain(|way| way.iter().any(|note| note.digit == digit && cells.contains(note.cell)));
            sum.assert_lists(board, &listed, fillings.iter().map(digits_of));
            removals = unused(sum.open(), &fillings);
            let mut narrowed = board.clone();
            (sum.open() - cells).iter().for_each(|cell| narrowed.remove(Note::new(cell, digit)));
            reader.reasons(&narrowed, &sum, &fillings, &removals);
        }
        Strategy::CageConflict => {
            let (sum, listed) = reader.cage();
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
            sum.assert_lists(board, &listed, fillings.iter().map(digits_of));
            removals = unused(sum.open(), &fillings);
            reader.reasons(board, &sum, &fillings, &removals);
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
            let is_difference = [1, -1].iter().all(|&sign| sum.weights.values().any(|weight| weight.signum() == sign));
            assert!(if is_difference { step.has_form(SplitForm::Difference) } else { step.has_form(sum.side()) });
            assert!(!sum.acts_as_cage(board) && sum.open().len() <= 6);
            removals = unused(sum.open(), &sum.fillings(board));
            for note in &removals {
                let (told, mut others) = (reader.next(Role::Off), sum.clone());
                others.total -= others.weights.remove(&note.cell).unwrap() * i32::from(note.digit.value());
                assert_eq!((note_of(told), numbers(told)), (*note, others.miss(board, |_| true)));
            }
        }
        Strategy::SumBlocker => {
            let sum = reader.sum();
            let told @ Part { cells, digits, .. } = reader.next(Role::Cover);
            let is_there = |note: &Note| digits.single() == Some(note.digit) && cells.contains(note.cell);
            assert!(sum.fillings(board).iter().all(|way| way.iter().any(is_there)), "the total can be made without it");
            assert_eq!(numbers(told), sum.miss(board, |way| !way.iter().any(is_there)));
            removals = board.candidates_among(layout.common_peers(cells), digits);
        }
        Strategy::SumConflict => {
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
