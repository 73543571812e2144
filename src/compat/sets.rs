//! Obvious and hidden sets of one to eight cells.
//!
//! Some empty cells of a unit *qualify* as an obvious set if their options are as many as they are, and as a hidden
//! set if as many unplaced digits have all their places among them. They *count* if they qualify and no subset of
//! one cell fewer counts. They are an *instance* if they count and remove a note.

use super::sheet::Sheet;
use super::strategy::SetKind;
use super::{Hint, HintStrategy};
use crate::bits::bits;
use crate::grid::{Candidate, CellSet, DigitSet, Unit, UnitKind, UnitSet};

/// Some cells of a unit: bit `i` is its `i`-th member.
type Slots = u32;

/// What one unit holds of one kind and size of set.
pub(super) struct Instances {
    /// For the lexicographically first: an obvious set's cells, or the empty cells that are *not* in a hidden one.
    pub cause: CellSet,
    pub several: bool,
}

pub(super) fn first(sheet: &Sheet, strategy: HintStrategy, kind: SetKind, size: usize) -> Option<Hint> {
    if kind == SetKind::Obvious && size == 1 {
        let cell = sheet.with_at_most(1).first()?;
        let placement = sheet.options(cell).first().map(|digit| Candidate::new(cell, digit));
        return Some(Hint { placement, ..Hint::new(strategy, CellSet::only(cell)) });
    }
    let able = (kind == SetKind::Obvious).then(|| sheet.with_at_most(size));
    let mut units =
        Unit::all().filter(|&unit| able.is_none_or(|able| within(able, unit).count_ones() as usize >= size));
    let (unit, cause) = units.find_map(|unit| Some((unit, in_unit(sheet, unit, kind, size)?.cause)))?;
    let mut digits = cause.iter().fold(DigitSet::EMPTY, |digits, cell| digits | sheet.options(cell));
    if kind == SetKind::Hidden {
        digits -= sheet.placed_in(unit);
    }
    let noting = sheet.noting(digits) - cause;
    let mut hint = Hint::new(strategy, cause).removing(digits, noting & unit.cells(), UnitSet::only(unit));

    let box_ = cause.first()?.box_();
    let off_the_line = (noting & box_.cells()) - unit.cells();
    let reaches_into_box = kind == SetKind::Obvious && unit.kind() != UnitKind::Box && cause.is_subset_of(box_.cells());
    if reaches_into_box && !off_the_line.is_empty() {
        hint.targets[1] = off_the_line;
        hint.groups.insert(box_);
    }
    Some(hint)
}

/// The instances in `unit`, for any set but the obvious single.
#[inline(never)]
pub(super) fn in_unit(sheet: &Sheet, unit: Unit, kind: SetKind, size: usize) -> Option<Instances> {
    if within(sheet.empty, unit).count_ones() as usize <= size {
        return None;
    }
    // Only cells with few options, or digits with few places, can be in a set.
    let (mut items, mut count) = ([Item { bit: 0, reach: 0 }; 9], 0);
    let mut offer = |item: usize, reach: u32| {
        items[count] = Item { bit: 1 << item, reach };
        count += usize::from((reach.count_ones() as usize).wrapping_sub(1) < size);
    };
    match kind {
        SetKind::Obvious => (0..9).for_each(|slot| offer(slot, sheet.options(unit.members()[slot]).bits().into())),
        SetKind::Hidden => {
            let digits =
                !sheet.placed_in(unit) & if size <= 2 { rare_digits(sheet, unit, size) } else { DigitSet::ALL };
            if digits.len() < size {
                return None;
            }
            for digit in digits {
                offer(digit.index(), within(sheet.places(digit), unit));
            }
        }
    }
    if count < size {
        return None;
    }
    let mut search = Search { sheet, unit, kind, size: size as u32, view: None, first: 0, several: false };
    search.extend(&items[..count], 0, 0, size);
    let Search { view: Some(view), first: first @ 1.., several, .. } = search else { return None };
    let cause = if kind == SetKind::Obvious { first } else { view.empty & !first };
    Some(Instances { cause: bits(cause).map(|slot| unit.members()[slot]).collect(), several })
}

/// A bit for each of `cells` in `unit`. A column's cells have the same bits in each band, so the bands are staggered.
#[inline(always)]
fn within(cells: CellSet, unit: Unit) -> u32 {
    let [top, middle, bottom] = (cells & unit.cells()).bands();
    top | middle << 1 | bottom << 2
}

/// The digits with one place in `unit` or, if `size` is 2, with one or two. This rules most units out cheaply.
fn rare_digits(sheet: &Sheet, unit: Unit, size: usize) -> DigitSet {
    let [mut once, mut twice, mut thrice] = [DigitSet::EMPTY; 3];
    for &cell in unit.members() {
        let options = sheet.options(cell);
        thrice |= twice & options;
        twice |= once & options;
        once |= options;
    }
    once - if size == 1 { twice } else { thrice }
}

/// A cell with its options, or a digit with its places.
#[derive(Clone, Copy)]
struct Item {
    bit: u32,
    reach: u32,
}

struct Search<'a> {
    sheet: &'a Sheet,
    unit: Unit,
    kind: SetKind,
    size: u32,
    /// Made only once the search meets a likely set.
    view: Option<View>,
    first: Slots,
    several: bool,
}

impl Search<'_> {
    /// Adds `missing` more items from `rest`, in every way that keeps their joint reach within the size.
    fn extend(&mut self, rest: &[Item], chosen: u32, reach: u32, missing: usize) {
        let size = self.size;
        for (at, item) in rest[..rest.len() + 1 - missing].iter().enumerate() {
            let (chosen, reach, later) = (chosen | item.bit, reach | item.reach, &rest[at + 1..]);
            match missing {
                _ if reach.count_ones() > size => {}
                1 => self.examine(chosen),
                // The last item is added without a call, which takes 6% from a hint's time in Hermes.
                2 => {
                    for last in later.iter().filter(|last| (reach | last.reach).count_ones() <= size) {
                        self.examine(chosen | last.bit);
                    }
                }
                _ => self.extend(later, chosen, reach, missing - 1),
            }
        }
    }

    #[inline(never)]
    fn examine(&mut self, chosen: u32) {
        let view = self.view.get_or_insert_with(|| View::new(self.sheet, self.unit));
        let core =
            if self.kind == SetKind::Obvious { chosen } else { view.holding(DigitSet::from_bits(chosen as u16)) };
        // On a board with mistakes, hidden digits may fit in fewer cells; then any other cells make up the number.
        let spare = if core.count_ones() < self.size { view.empty & !core } else { 0 };
        let mut padding = spare;
        loop {
            let set = core | padding;
            if set.count_ones() == self.size && view.removes_a_note(self.kind, set) && view.counts(self.kind, set) {
                let differing = set ^ self.first;
                self.several |= self.first != 0 && differing != 0;
                if differing & differing.wrapping_neg() & set != 0 {
                    self.first = set;
                }
            }
            if padding == 0 {
                return;
            }
            padding = (padding - 1) & spare;
        }
    }
}

/// One unit, by slot.
struct View {
    options: [DigitSet; 9],
    empty: Slots,
    noted: Slots,
    placed: DigitSet,
}

impl View {
    fn new(sheet: &Sheet, unit: Unit) -> Self {
        let mut view = Self { options: [DigitSet::EMPTY; 9], empty: 0, noted: 0, placed: sheet.placed_in(unit) };
        for (options, &cell) in view.options.iter_mut().zip(unit.members()) {
            *options = sheet.options(cell);
        }
        view.empty = view.holding(DigitSet::ALL);
        view.noted = view.empty;
        for cell in (sheet.empty - sheet.noted) & unit.cells() {
            view.noted ^= unit.members().iter().position(|&member| member == cell).map_or(0, |slot| 1 << slot);
        }
        view
    }

    fn holding(&self, digits: DigitSet) -> Slots {
        self.options.iter().rev().fold(0, |set, options| set << 1 | Slots::from(options.intersects(digits)))
    }

    fn options(&self, set: Slots) -> DigitSet {
        bits(set).fold(DigitSet::EMPTY, |digits, slot| digits | self.options[slot])
    }

    fn removes_a_note(&self, kind: SetKind, set: Slots) -> bool {
        let rest = self.empty & !set;
        let (digits, losers) = match kind {
            SetKind::Obvious => (self.options(set), rest & self.noted),
            SetKind::Hidden => (self.options(rest) - self.placed, set & self.noted),
        };
        bits(losers).any(|slot| self.options[slot].intersects(digits))
    }

    fn counts(&self, kind: SetKind, set: Slots) -> bool {
        let digits = match kind {
            SetKind::Obvious => self.options(set),
            SetKind::Hidden => self.options(set) - self.options(self.empty & !set) - self.placed,
        };
        let size = set.count_ones() as usize;
        digits.len() == size && (size == 1 || !bits(set).any(|slot| self.counts(kind, set ^ 1 << slot)))
    }
}
