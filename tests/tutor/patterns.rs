//! Wings, two-link patterns, rectangles, Sue de Coq and ALS-XZ miss nothing that their plain definitions find.

use sudokuru_core::grid::{Board, Cell, CellSet, Digit, DigitSet, Unit, UnitSet};
use sudokuru_core::strategies::Strategy::*;
use sudokuru_core::strategies::forms::ChainForm;

use crate::definitions::{Notes, assert_defined_by, assert_on_boards, choices, removed_by};

fn with_notes(board: &Board, count: usize) -> CellSet {
    Cell::all().filter(|&cell| board.candidates(cell).len() == count).collect()
}

/// `digits` in the cells that see all of `cells`.
fn seen_by(board: &Board, cells: impl IntoIterator<Item = Cell>, digits: DigitSet) -> Notes {
    board.candidates_among(CellSet::from_iter(cells).common_peers(), digits).into_iter().collect()
}

/// Every two different cells, both ways round.
fn pairs(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    cells.iter().flat_map(move |one| cells.without(one).iter().map(move |other| (one, other)))
}

/// Every subset of `cells` but the empty one.
fn subsets(cells: CellSet) -> Vec<CellSet> {
    let members: Vec<_> = cells.iter().collect();
    (1..=members.len()).flat_map(|size| choices(&members, size)).map(CellSet::from_iter).collect()
}

#[test]
fn wings() {
    for (strategy, size) in [(XyWing, 2), (XyzWing, 3)] {
        assert_defined_by(strategy, |board| {
            let mut removed = Notes::new();
            for pivot in with_notes(board, size) {
                for (one, other) in pairs(with_notes(board, 2) & pivot.peers()).filter(|(a, b)| !a.sees(*b)) {
                    let [own, a, b] = [pivot, one, other].map(|cell| board.candidates(cell));
                    if (a & b).len() == 1 && own == if size == 2 { a ^ b } else { a | b } {
                        removed.extend(seen_by(board, [one, other, pivot][..size].iter().copied(), a & b));
                    }
                }
            }
            removed
        });
    }
    assert_defined_by(WWing, |board| {
        let mut removed = Notes::new();
        for (one, other) in pairs(with_notes(board, 2)) {
            let notes = board.candidates(one);
            for linked in notes.iter().filter(|_| notes == board.candidates(other) && !one.sees(other)) {
                let mut links = strong_links(board, linked, UnitSet::ALL);
                if links.any(|(_, near, far)| near.sees(one) && far.sees(other)) {
                    removed.extend(seen_by(board, [one, other], notes.without(linked)));
                }
            }
        }
        removed
    });
}

/// Each of `units` with two places for `digit`, and those places, both ways round.
fn strong_links(board: &Board, digit: Digit, units: UnitSet) -> impl Iterator<Item = (Unit, Cell, Cell)> {
    let units = units.iter().filter(move |&unit| board.places_in(unit, digit).len() == 2);
    units.flat_map(move |unit| pairs(board.places_in(unit, digit)).map(move |(one, other)| (unit, one, other)))
}

/// What follows from each strong link that joins two boxes along a line. `partners` gets its digit, its line and its
/// inner and outer ends, and gives the inner and outer ends of each second link.
fn two_links(board: &Board, partners: impl Fn(Digit, Unit, Cell, Cell) -> Vec<(CellSet, CellSet)>) -> Notes {
    let mut removed = Notes::new();
    for digit in Digit::all() {
        for (line, inner, outer) in strong_links(board, digit, !UnitSet::BOXES).filter(|(_, a, b)| a.box_() != b.box_())
        {
            for (other_inner, other_outer) in partners(digit, line, inner, outer) {
                let seen = seen_by(board, other_outer.with(outer), DigitSet::only(digit));
                removed.extend(seen.into_iter().filter(|note| !other_inner.with(inner).contains(note.cell)));
            }
        }
    }
    removed
}

#[test]
fn patterns_of_two_links() {
    let parallel = |line| if UnitSet::ROWS.contains(line) { UnitSet::ROWS } else { UnitSet::COLUMNS };
    let across = |line, cell: Cell| if UnitSet::ROWS.contains(line) { cell.column() } else { cell.row() };
    let as_sets = |(_, inner, outer)| (CellSet::only(inner), CellSet::only(outer));
    assert_defined_by(Skyscraper, |board| {
        two_links(board, |digit, line, base, top| {
            let is_level = |one, other| across(line, one) == across(line, other);
            let links = strong_links(board, digit, parallel(line).without(line));
            links.filter(|&(_, inner, outer)| is_level(inner, base) && !is_level(outer, top)).map(as_sets).collect()
        })
    });
    assert_defined_by(TwoStringKite, |board| {
        two_links(board, |digit, line, knot, _| {
            let links = strong_links(board, digit, !UnitSet::BOXES - parallel(line));
            let is_tied =
                |inner: Cell, outer: Cell| inner != knot && inner.box_() == knot.box_() && outer.box_() != knot.box_();
            links.filter(|&(_, inner, outer)| is_tied(inner, outer)).map(as_sets).collect()
        })
    });
    assert_defined_by(EmptyRectangle, |board| {
        two_links(board, |digit, line, inner, _| {
            let mut crosses = Vec::new();
            for places in UnitSet::BOXES.without(inner.box_()).iter().map(|box_| board.places_in(box_, digit)) {
                for [near, far] in
                    parallel(line).iter().map(|arm| [across(line, inner), arm].map(|line| places & line.cells()))
                {
                    if near | far == places && near != places && far != places {
                        crosses.push((near - far, far));
                    }
                }
            }
            crosses
        })
    });
}

/// The corners of each rectangle in two boxes that has two digits throughout and a corner with no others.
fn rectangles(board: &Board) -> Vec<(CellSet, DigitSet)> {
    let mut found = Vec::new();
    for (a, b) in pairs(board.empty_cells()).filter(|(a, b)| a.row() < b.row() && a.column() < b.column()) {
        let corners = (a.row().cells() | b.row().cells()) & (a.column().cells() | b.column().cells());
        if corners.iter().map(Cell::box_).collect::<UnitSet>().len() == 2 {
            let is_everywhere =
                |digits: &DigitSet| corners.iter().all(|cell| digits.is_subset_of(board.candidates(cell)));
            let notes = corners.iter().map(|cell| board.candidates(cell));
            found.extend(notes.filter(|digits| digits.len() == 2).find(is_everywhere).map(|digits| (corners, digits)));
        }
    }
    found
}

fn unique_rectangle(board: &Board, corners: CellSet, digits: DigitSet) -> Notes {
    let (roof, extras) = (corners - with_notes(board, 2), board.digits_in(corners) - digits);
    let is_confined = |digit, unit| board.places_in(unit, digit).is_subset_of(corners);
    let mut removed = Notes::new();
    if roof.len() == 1 {
        removed.extend(board.candidates_among(roof, digits));
    } else if extras.len() == 1 {
        removed.extend(seen_by(board, roof, extras));
    }
    if roof.len() != 2 {
        return removed;
    }
    let shared: Vec<_> = Unit::all().filter(|unit| roof.is_subset_of(unit.cells())).collect();
    for digit in digits {
        if shared.iter().any(|&unit| is_confined(digit, unit)) {
            removed.extend(board.candidates_among(roof, digits.without(digit)));
        }
        let is_confined_in = |line: fn(Cell) -> Unit| roof.iter().all(|cell| is_confined(digit, line(cell)));
        if shared.is_empty() && (is_confined_in(Cell::row) || is_confined_in(Cell::column)) {
            removed.extend(board.candidates_among(roof, DigitSet::only(digit)));
        }
    }
    for set in shared.iter().flat_map(|&unit| subsets(board.empty_in(unit) - roof)) {
        if extras.len() > 1 && (board.digits_in(set) | extras).len() == set.len() + 1 {
            removed.extend(seen_by(board, set | roof, board.digits_in(set) | extras));
        }
    }
    removed
}

#[test]
fn unique_and_hidden_rectangles() {
    assert_defined_by(UniqueRectangle, |board| {
        rectangles(board).into_iter().flat_map(|(corners, digits)| unique_rectangle(board, corners, digits)).collect()
    });
    assert_defined_by(HiddenRectangle, |board| {
        let mut removed = Notes::new();
        for (corners, digits) in rectangles(board) {
            let floor = corners & with_notes(board, 2);
            for (_, far) in
                pairs(corners).filter(|&(near, far)| floor.len() <= 2 && floor.contains(near) && !near.sees(far))
            {
                let lines = far.row().cells() | far.column().cells();
                for digit in digits.iter().filter(|&digit| (board.places(digit) & lines).is_subset_of(corners)) {
                    removed.extend(board.candidates_among(CellSet::only(far), digits.without(digit)));
                }
            }
        }
        removed
    });
}

#[test]
fn sue_de_coq() {
    assert_defined_by(SueDeCoq, |board| {
        let mut removed = Notes::new();
        for (line, box_) in
            (!UnitSet::BOXES).iter().flat_map(|line| UnitSet::BOXES.iter().map(move |box_| (line, box_)))
        {
            for core in subsets(board.empty_in(line) & box_.cells()).into_iter().filter(|core| core.len() >= 2) {
                let digits = board.digits_in(core);
                // A wing is not locked by itself, and can't be filled without the core's digits.
                let [line_wings, box_wings] = [line, box_].map(|unit| {
                    let wings =
                        subsets(board.empty_in(unit) - core).into_iter().map(|wing| (wing, board.digits_in(wing)));
                    wings
                        .filter(|&(wing, own)| own.len() > wing.len() && (own - digits).len() < wing.len())
                        .collect::<Vec<_>>()
                });
                for (&(a, in_a), &(b, in_b)) in line_wings.iter().flat_map(|a| box_wings.iter().map(move |b| (a, b))) {
                    let (cells, in_core_only) = (core | a | b, digits - in_a - in_b);
                    if !a.intersects(b)
                        && !(in_a & in_b).intersects(digits)
                        && in_a.len() + in_b.len() + in_core_only.len() == cells.len()
                    {
                        removed.extend(board.candidates_among(line.cells() - cells, in_a | in_core_only));
                        removed.extend(board.candidates_among(box_.cells() - cells, in_b | in_core_only));
                    }
                }
            }
        }
        removed
    });
}

#[test]
fn als_xz() {
    assert_on_boards(AlsXz, |board| {
        let sets = Unit::all().flat_map(|unit| subsets(board.empty_in(unit))).map(|set| (set, board.digits_in(set)));
        let sets: Vec<_> = sets.filter(|(set, digits)| digits.len() == set.len() + 1).collect();
        let mut removed = Notes::new();
        for (index, &(a, in_a)) in sets.iter().enumerate() {
            for &(b, in_b) in sets[..index].iter().filter(|(_, in_b)| (in_a & *in_b).len() > 1) {
                let is_restricted =
                    |&x: &Digit| (b & board.places(x)).is_subset_of((a & board.places(x)).common_peers());
                for z in (in_a & in_b).iter().filter(is_restricted).flat_map(|x| (in_a & in_b).without(x)) {
                    removed.extend(seen_by(board, (a | b) & board.places(z), DigitSet::only(z)));
                }
            }
        }
        // Two restricted digits make a loop, which removes more. The verifier vouches for that.
        let mut open = AlsXz.find_all(board).into_iter().filter(|step| step.has_form(ChainForm::Open));
        assert!(open.all(|step| step.removals.iter().all(|note| removed.contains(note))), "{:?}", board.to_position());
        assert!(removed.is_subset(&removed_by(AlsXz, board)), "{:?}", board.to_position());
        removed
    });
}
