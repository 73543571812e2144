//! Fish: a digit's places on some lines lie on as many crossing lines, and so use those up.
//!
//! A finned fish has further places, the fins, in one box. Either a fin is true or the fish is, so it removes what
//! the fish would remove within that box.
//!
//! Parts: the `Base` (the body and its lines), the `Cover` (the crossing lines), and the fins as `Extra`, with their
//! box. Variant 1 is a sashimi fish: one that has a line with a single place but for the fins.

use std::ops::ControlFlow;

use super::toolkit::geometry::{cells_of, rows_of};
use super::toolkit::subsets::{bits, each_tight_subset, transpose};
use super::{Deduction, Findings, Part, Role, Strategy};
use crate::grid::{Board, CellSet, Digit, DigitSet, UnitSet};

const PLAIN: [Strategy; 3] = [Strategy::XWing, Strategy::Swordfish, Strategy::Jellyfish];
const FINNED: [Strategy; 3] = [Strategy::FinnedXWing, Strategy::FinnedSwordfish, Strategy::FinnedJellyfish];

/// The lines of each band, or of each stack.
const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];

pub(super) fn plain<const SIZE: u32>(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    find(board, findings, SIZE, false)
}

pub(super) fn finned<const SIZE: u32>(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    find(board, findings, SIZE, true)
}

#[inline(never)]
fn find(board: &Board, findings: &mut Findings, size: u32, finned: bool) -> ControlFlow<()> {
    for digit in Digit::all() {
        // A fish needs a line to spare, or there is nothing to remove.
        if board.placed(digit).len() + size as usize >= 9 {
            continue;
        }
        let rows = rows_of(board.places(digit));
        let columns = transpose(&rows);
        for (lines, crossing, by_rows) in [(&rows, &columns, true), (&columns, &rows, false)] {
            let pond = Pond { board, digit, lines, crossing, by_rows };
            each_tight_subset(lines, size, if finned { size + 2 } else { size }, &mut |base, reach| {
                if finned {
                    pond.try_fins(findings, base, reach)
                } else if pond.lines_meeting(reach) != base {
                    findings.add(pond.fish(base, reach))
                } else {
                    ControlFlow::Continue(())
                }
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// One digit's places, seen along the rows or along the columns. Sets of lines are bits.
struct Pond<'a> {
    board: &'a Board,
    digit: Digit,
    /// For each line, the crossing lines on which it has a place.
    lines: &'a [u16; 9],
    /// The same for each crossing line.
    crossing: &'a [u16; 9],
    by_rows: bool,
}

impl Pond<'_> {
    fn lines_meeting(&self, crossing: u16) -> u16 {
        bits(crossing).fold(0, |lines, index| lines | self.crossing[index])
    }

    /// Tries each way to split the crossing lines that `base` reaches into a cover and the lines of the fins.
    fn try_fins(&self, findings: &mut Findings, base: u16, reach: u16) -> ControlFlow<()> {
        let spare = reach.count_ones().saturating_sub(base.count_ones());
        for third in THIRDS {
            let shared = reach & third;
            if spare == 0 || shared.count_ones() <= spare {
                continue;
            }
            for index in bits(shared) {
                let fins = if spare == 1 { 1 << index } else { shared ^ 1 << index };
                let with_fins = self.lines_meeting(fins) & base;
                let band = THIRDS[with_fins.trailing_zeros() as usize / 3];
                let cover = reach ^ fins;
                if with_fins & !band == 0
                    && self.lines_meeting(shared ^ fins) & band & !base != 0
                    && bits(with_fins).all(|line| self.lines[line] & cover != 0)
                {
                    findings.add(self.fish(base, cover))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[cold]
    fn fish(&self, base: u16, cover: u16) -> Deduction {
        let lines = |set: u16, rows: bool| UnitSet::from_bits(u32::from(set) << if rows { 0 } else { 9 });
        let places = |units| self.board.places(self.digit) & cells_of(units);
        let (base_units, cover_units) = (lines(base, self.by_rows), lines(cover, !self.by_rows));
        let (in_base, in_cover) = (places(base_units), places(cover_units));
        let (fins, digits) = (in_base - in_cover, DigitSet::only(self.digit));
        let parts = [
            Part::new(Role::Base, in_base & in_cover, digits, base_units),
            Part::new(Role::Cover, CellSet::EMPTY, digits, cover_units),
            Part::new(Role::Extra, fins, digits, fins.iter().map(|fin| fin.box_()).collect()),
        ];
        let removals = self.board.candidates_among((in_cover - in_base) & fins.common_peers(), digits);
        let rank = base.count_ones() as usize - 2;
        if fins.is_empty() {
            return Deduction::removing(PLAIN[rank], removals, &parts[..2]);
        }
        let sashimi = bits(base).any(|line| (self.lines[line] & cover).count_ones() == 1);
        Deduction::removing(FINNED[rank], removals, &parts).with_variant(u8::from(sashimi))
    }
}
