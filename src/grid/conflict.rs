use serde::Serialize;

use super::{Constraint, DigitOf, DigitSetOf, Grid, GridOf, Layout, Set, Source, Standard, UnitOf};
use crate::clues::Law;
use crate::{Error, ErrorCode};

/// A digit that stands more than once in a row, column or box.
pub type Conflict = ConflictOf<Standard>;

/// A digit that stands more than once in a group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConflictOf<L: Layout> {
    /// The repeated digit.
    pub digit: DigitOf<L>,
    /// The group that repeats it.
    pub unit: UnitOf<L>,
    /// Every cell of the group that holds it.
    pub cells: L::Cells,
}

impl<L: Layout> Copy for ConflictOf<L> {}

/// Any rule that a grid's digits break, as JavaScript's `Conflict`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(bound = "")]
pub struct BrokenRule<L: Layout> {
    /// The digit that stands twice, if that is the fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<DigitOf<L>>,
    /// The unit, cage or clue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<UnitOf<L>>,
    /// The field of the rules, for one that has no group.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<&'static str>,
    /// The cells that hold the digit, a cage's filled cells, or all the cells of a clue.
    pub cells: L::Cells,
    /// What a cage should add up to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<i32>,
    /// What its digits do add up to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<i32>,
}

impl<L: Layout> BrokenRule<L> {
    fn of(group: Option<UnitOf<L>>, cells: L::Cells) -> Self {
        Self { digit: None, group, rule: None, cells, sum: None, total: None }
    }
}

impl<L: Layout> GridOf<L> {
    /// Every repeated digit, in the order of [`Layout::groups`], and then by digit.
    pub fn conflicts(&self, layout: &L) -> impl Iterator<Item = ConflictOf<L>> {
        layout.groups().flat_map(move |unit| {
            self.repeated_in(layout, unit).iter().map(move |digit| {
                let cells = layout.cells_in(unit).iter().filter(|&cell| self.digit_in(cell) == Some(digit)).collect();
                ConflictOf { digit, unit, cells }
            })
        })
    }

    /// Every broken rule: the repeats in groups, those a leap apart, the cages, the clues and the unmarked neighbours.
    pub fn broken_rules(&self, layout: &L) -> Vec<BrokenRule<L>> {
        let (mut broken, filled) = (Vec::new(), self.filled());
        for ConflictOf { digit, unit, cells } in self.conflicts(layout) {
            broken.push(BrokenRule { digit: Some(digit), ..BrokenRule::of(Some(unit), cells) });
        }
        for cell in filled {
            let digit = self.digit_in(cell);
            for other in
                (layout.peers(cell) & filled).iter().filter(|&other| other > cell && self.digit_in(other) == digit)
            {
                let (cells, leap) = (L::Cells::only(cell).with(other), layout.leap_between(cell, other));
                broken.extend(leap.map(|flag| BrokenRule {
                    digit,
                    rule: Some(flag.id()),
                    ..BrokenRule::of(None, cells)
                }));
            }
        }
        for constraints in
            layout.constraints().chunk_by(|one, other| one.group().is_some() && one.source == other.source)
        {
            let Constraint { law, set, source, .. } = constraints[0];
            let fault = match (source, law) {
                (Source::Group(cage), Law::Combination { total: sum }) => {
                    let total =
                        set.iter().filter_map(|cell| self.digit_in(cell)).map(|digit| i32::from(digit.value())).sum();
                    let is_wrong = if set.is_subset_of(filled) { total != sum } else { total >= sum };
                    is_wrong.then_some(BrokenRule {
                        sum: Some(sum),
                        total: Some(total),
                        ..BrokenRule::of(Some(cage), set & filled)
                    })
                }
                (Source::Group(clue), _) => {
                    let cells = layout.cells_in(clue);
                    let is_news = cells.intersects(filled) && broken.iter().all(|known| known.group != Some(clue));
                    (is_news && layout.is_broken(clue, self)).then_some(BrokenRule::of(Some(clue), cells))
                }
                (Source::Unmarked(_), _) => {
                    let fault = BrokenRule { rule: Some("allMarked"), ..BrokenRule::of(None, set) };
                    let is_broken = set.is_subset_of(filled) && Constraint::are_broken(constraints, self);
                    (is_broken && !broken.contains(&fault)).then_some(fault)
                }
            };
            broken.extend(fault);
        }
        broken
    }

    fn repeated_in(&self, layout: &L, unit: UnitOf<L>) -> DigitSetOf<L> {
        let (mut seen, mut repeated) = (DigitSetOf::EMPTY, DigitSetOf::EMPTY);
        for digit in layout.members(unit).iter().filter_map(|&cell| self.digit_in(cell)) {
            repeated |= seen & DigitSetOf::only(digit);
            seen.insert(digit);
        }
        repeated
    }
}

impl Grid {
    /// Fails with [`ErrorCode::DuplicateValue`], naming the first conflict, if there is one.
    pub fn check_no_duplicates(&self) -> Result<(), Error> {
        let Some(Conflict { digit, unit, cells }) = self.conflicts(&Standard).next() else { return Ok(()) };
        let mut message = format!("The digit {digit} stands more than once in {unit}");
        for (joint, cell) in [": in ", " and "].into_iter().zip(cells) {
            message += &format!("{joint}{cell}");
        }
        Err(Error::new(ErrorCode::DuplicateValue, message + ".")
            .in_unit([unit.group_kind() as u8, unit.number() as u8]))
    }
}
