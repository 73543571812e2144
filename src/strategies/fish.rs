//! Fish: a digit's places on some lines lie on as many crossing lines, and so use those up.
//!
//! A finned fish has further places, the fins, in one box. Either a fin is true or the fish is, so it removes what
//! the fish would remove within that box.
//!
//! Parts: the `Base` (the body and its lines), the `Cover` (the crossing lines), and the fins as `Extra`, with their
//! box. A finned fish has a [`FinForm`].

use super::prelude::*;
use super::toolkit::subsets::{each_tight_subset, transpose};
use crate::bits::bits;

const PLAIN: [Strategy; 3] = [Strategy::XWing, Strategy::Swordfish, Strategy::Jellyfish];
const FINNED: [Strategy; 3] = [Strategy::FinnedXWing, Strategy::FinnedSwordfish, Strategy::FinnedJellyfish];

/// The most crossing lines that fins may lie on. A 3×3 box has room for no more beside a line of the cover.
const MOST_FIN_LINES: u32 = 2;

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     6 . 8   7 . 3   4 5 1
///     7 . 1   4 8 5   2 . 6
///     5 . 4   1 . .   . . .
///
///     o 7 6   9 5 4   8 1 o
///     8 5 .   2 1 7   . 6 4
///     4 1 .   6 3 8   5 . 7
///
///     o 8 5   3 . .   . 4 o
///     9 6 .   5 4 2   1 . .
///     x 4 .   8 . .   6 . 5
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::XWing.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "2 in r9c1");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn plain<L: Layout, const SIZE: u32>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, SIZE, false)
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 8 5   7 . 3   . . 1
///     . 1 .   . . 8   . . 7
///     . 2 .   . . 9   8 6 .
///
///     . 9 3   . . 1   6 5 4
///     1 4 .   6 o 5   . o o
///     . 5 .   3 . 4   1 . x
///
///     . 6 .   . 3 7   . . .
///     5 7 8   9 4 2   3 1 6
///     . 3 .   5 o 6   7 4 o
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::FinnedXWing.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "8 in r6c9");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn finned<L: Layout, const SIZE: u32>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, SIZE, true)
}

fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>, size: u32, finned: bool) -> ControlFlow<()> {
    let layout = board.layout();
    let spans = if finned { RegionSpans::of(layout) } else { RegionSpans::default() };
    for digit in findings.changed.digits {
        // A fish needs a line to spare, or there is nothing to remove.
        if board.placed(digit).len() + size as usize >= layout.size() {
            continue;
        }
        let rows = L::rows_of(board.places(digit));
        let columns = transpose(&rows);
        for (lines, crossing, by_rows) in [(&rows, &columns, true), (&columns, &rows, false)] {
            let view = DigitByLines { board, digit, lines, crossing, by_rows };
            let most_crossing = if finned { size + MOST_FIN_LINES } else { size };
            each_tight_subset(lines.items(), size, most_crossing, &mut |base, reach| {
                if finned {
                    view.try_fins(findings, &spans, base, reach)
                } else if view.lines_meeting(reach) != base {
                    view.report(findings, base, reach)
                } else {
                    ControlFlow::Continue(())
                }
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// The lines that the regions reach across, as bits.
#[derive(Default)]
struct RegionSpans {
    /// Each set of rows that some region has: on the standard grid, the bands.
    rows: Vec<u16>,
    /// The same for columns: the stacks.
    columns: Vec<u16>,
}

impl RegionSpans {
    fn of<L: Layout>(layout: &L) -> Self {
        let mut spans = Self::default();
        for number in 0..layout.size() {
            let (mut rows, mut columns) = (0, 0);
            let by_row = L::rows_of(layout.cells_in(UnitOf::of_kind(GroupKind::Region, number)));
            for (row, &in_row) in by_row.items().iter().enumerate() {
                rows |= u16::from(in_row != 0) << row;
                columns |= in_row;
            }
            for (known, span) in [(&mut spans.rows, rows), (&mut spans.columns, columns)] {
                if !known.contains(&span) {
                    known.push(span);
                }
            }
        }
        spans
    }
}

/// One digit's places, seen along the rows or along the columns. Sets of lines are bits.
struct DigitByLines<'a, L: Layout> {
    board: &'a BoardOf<L>,
    digit: DigitOf<L>,
    /// For each line, the crossing lines on which it has a place.
    lines: &'a L::PerDigit<u16>,
    /// The same for each crossing line.
    crossing: &'a L::PerDigit<u16>,
    by_rows: bool,
}

impl<L: Layout> DigitByLines<'_, L> {
    fn lines_meeting(&self, crossing: u16) -> u16 {
        bits(crossing).fold(0, |lines, index| lines | self.crossing[index])
    }

    /// Tries each way to split the crossing lines that `base` reaches into a cover and the lines of the fins.
    fn try_fins(&self, findings: &mut Findings<L>, spans: &RegionSpans, base: u16, reach: u16) -> ControlFlow<()> {
        let spare = reach.count_ones().saturating_sub(base.count_ones());
        let (bands, stacks) = if self.by_rows { (&spans.rows, &spans.columns) } else { (&spans.columns, &spans.rows) };
        for shared in stacks.iter().map(|stack| reach & stack) {
            if spare == 0 || shared.count_ones() <= spare {
                continue;
            }
            let mut try_lines = |fins: u16| {
                let (with_fins, cover) = (self.lines_meeting(fins) & base, reach ^ fins);
                let has_targets = |band: &u16| self.lines_meeting(shared ^ fins) & band & !base != 0;
                if bands.iter().filter(|&band| with_fins & !band == 0).any(has_targets)
                    && bits(with_fins).all(|line| self.lines[line] & cover != 0)
                {
                    self.report(findings, base, cover)?;
                }
                ControlFlow::Continue(())
            };
            if spare == 1 {
                bits(shared).try_for_each(|line| try_lines(1 << line))?;
            } else {
                pairs_downwards(shared).try_for_each(try_lines)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Reports the fish, if its fins lie in one region and it removes something.
    #[cold]
    fn report(&self, findings: &mut Findings<L>, base: u16, cover: u16) -> ControlFlow<()> {
        let layout = self.board.layout();
        let lines = |set: u16, rows: bool| -> L::Units {
            bits(set).map(|line| UnitOf::of_kind(if rows { GroupKind::Row } else { GroupKind::Column }, line)).collect()
        };
        let places = |units| self.board.places(self.digit) & layout.cells_of(units);
        let (base_units, cover_units) = (lines(base, self.by_rows), lines(cover, !self.by_rows));
        let (in_base, in_cover) = (places(base_units), places(cover_units));
        let (fins, digits) = (in_base - in_cover, DigitSetOf::only(self.digit));
        let regions: L::Units = fins.iter().map(|fin| layout.region_of(fin)).collect();
        let parts = [
            PartOf::new(Role::Base, in_base & in_cover, digits, base_units),
            PartOf::new(Role::Cover, L::Cells::EMPTY, digits, cover_units),
            PartOf::new(Role::Extra, fins, digits, regions),
        ];
        let targets = regions.iter().fold(in_cover - in_base, |targets, region| targets & layout.cells_in(region));
        let rank = base.count_ones() as usize - 2;
        findings.add_removing(self.board.candidates_among(targets, digits), |removals| {
            if fins.is_empty() {
                return DeductionOf::removing(PLAIN[rank], removals, &parts[..2]);
            }
            let is_sashimi = bits(base).any(|line| (self.lines[line] & cover).count_ones() == 1);
            let form = if is_sashimi { FinForm::Sashimi } else { FinForm::Finned };
            DeductionOf::removing(FINNED[rank], removals, &parts).with_form(form)
        })
    }
}

/// Each two of the set bits, the highest first.
fn pairs_downwards(mask: u16) -> impl Iterator<Item = u16> {
    let downwards = |mask: u16| bits(mask.reverse_bits()).map(|index| 0x8000u16 >> index);
    downwards(mask).flat_map(move |high| downwards(mask & (high - 1)).map(move |low| high | low))
}
