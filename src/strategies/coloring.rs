//! Cells joined by one digit's strong links take two colours by turns, and one colour holds the digit throughout.
//!
//! There is a part for each cell, `On` or `Off` by its colour, and each after the first has a strong link from an
//! earlier one, in the part's unit. A [`ColoringForm::Trap`] removes the notes that see both colours. A wrap removes the
//! colour `On`, and its last part is the `Contradiction`: cells of that colour in one unit.

use super::prelude::*;
use super::toolkit::geometry::shared_group;

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 9 o   . . 3   o . 7
///     3 6 o   . . 4   o . 2
///     5 2 .   . . 1   . . .
///
///     1 7 3   . . 6   4 5 8
///     2 5 .   4 . 8   7 . .
///     . 8 .   7 . 5   x 2 .
///
///     9 4 2   3 8 7   6 1 5
///     . 1 .   5 4 2   9 7 3
///     7 3 5   1 6 9   2 8 4
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::SimpleColoring.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "1 in r6c7");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn simple<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let layout = board.layout();
    let mut found = Shortlist::unbounded();
    for digit in findings.changed.digits {
        let places = board.places(digit);
        let links = layout.units_with_two(places);
        if links.len() < 3 {
            continue;
        }
        let mut left = places & layout.cells_of(links);
        while let Some(start) = left.first() {
            let cluster = Cluster::grow(layout, places, links, start, None);
            left -= cluster.cells();
            if let Some(deduction) = cluster.deduce(layout, digit, places, links) {
                found.offer_by_size(deduction);
            }
        }
    }
    found.report(findings)
}

struct Cluster<L: Layout> {
    colors: [L::Cells; 2],
    /// The cells that see each colour.
    seen: [L::Cells; 2],
}

impl<L: Layout> Cluster<L> {
    /// Colours outwards from `start`, which takes the first colour, and adds each link to `evidence`, if there is
    /// any, in which `start` must be the only part.
    fn grow(
        layout: &L,
        places: L::Cells,
        links: L::Units,
        start: CellOf<L>,
        mut evidence: Option<&mut Evidence<L>>,
    ) -> Self {
        let mut cluster = Self { colors: [L::Cells::only(start), L::Cells::EMPTY], seen: [L::Cells::EMPTY; 2] };
        let (mut frontier, mut color) = (L::Cells::only(start), 0);
        while !frontier.is_empty() {
            for cell in std::mem::take(&mut frontier) {
                cluster.seen[color] |= layout.peers(cell);
                for unit in layout.units_of(cell).iter().copied().filter(|&unit| links.contains(unit)) {
                    if let Some(partner) = ((places & layout.cells_in(unit)) - cluster.cells()).first() {
                        cluster.colors[1 - color].insert(partner);
                        frontier.insert(partner);
                        if let Some(evidence) = &mut evidence {
                            let from = evidence.parts.iter().take_while(|part| !part.cells.contains(cell)).count();
                            let role = [Role::Off, Role::On][color];
                            let to = evidence.add(PartOf::new(
                                role,
                                L::Cells::only(partner),
                                evidence.parts[0].digits,
                                L::Units::only(unit),
                            ));
                            evidence.link(from, to, true);
                        }
                    }
                }
            }
            color = 1 - color;
        }
        cluster
    }

    fn cells(&self) -> L::Cells {
        self.colors[0] | self.colors[1]
    }

    fn deduce(&self, layout: &L, digit: DigitOf<L>, places: L::Cells, links: L::Units) -> Option<DeductionOf<L>> {
        let clash = (0..2).find_map(|color| Some((color, (self.colors[color] & self.seen[color]).first()?)));
        let trapped = (places & self.seen[0] & self.seen[1]) - self.cells();
        if self.cells().len() < 4 || clash.is_none() && trapped.is_empty() {
            return None;
        }
        let on = self.colors[clash.map_or(0, |(color, _)| color)];
        let start = clash.map(|(_, cell)| cell).or(on.first())?;
        let mut evidence = Evidence::new();
        evidence.add_note(Role::On, CandidateOf::new(start, digit), L::Units::EMPTY);
        Self::grow(layout, places, links, start, Some(&mut evidence));
        if clash.is_some() {
            let cells = L::Cells::only(start).with((on & layout.peers(start)).first()?);
            let (digits, units) = (DigitSetOf::only(digit), shared_group(layout, cells));
            evidence.add(PartOf::new(Role::Contradiction, cells, digits, units));
        }
        let (form, doomed) = if clash.is_some() { (ColoringForm::Wrap, on) } else { (ColoringForm::Trap, trapped) };
        Some(evidence.conclude(Strategy::SimpleColoring, form, &NoteSet::of(digit, doomed)))
    }
}
