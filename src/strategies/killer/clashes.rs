//! Sums that compete for digits with the cells and cages around them.

use super::listing::{Kind, sums};
use super::member::{Known, Losses, Member, known_cages};
use super::telling::{digits_part, miss};
use crate::bits::bits;
use crate::clues::filling::{Notes, union};
use crate::strategies::prelude::*;

/// The most combinations that one step rules out.
const MOST_RULED_OUT: usize = 4;

/// A combination would leave a cell without a note, or another cage without a combination.
///
#[doc = example!()]
/// // 3+4 in the second cage would leave the first neither 1+4 nor 2+3.
/// let board = board(&[(5, &[0, 1]), (7, &[2, 3])], &[CageSum]);
/// let step = CageConflict.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.removals), "3 in r1c3, 4 in r1c3, 3 in r1c4, 4 in r1c4");
/// ```
pub(in crate::strategies) fn conflict<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let cages = known_cages(board);
    for Known { sum, notes, combinations, .. } in cages.iter().filter(|known| known.combinations.len() > 1) {
        // For each digit, the cells that lose it if the cage holds it.
        let mut losers = [L::Cells::EMPTY; 16];
        for digit in DigitSetOf::from_bits(union(combinations)) {
            let places = board.places(digit);
            losers[digit.index()] = board.layout().common_peers(places & sum.open) & places;
        }
        let rival_of = |&digits: &u16| {
            let mut losses = Losses::new();
            bits(digits).for_each(|digit| losses.add(losers[digit], 1 << digit));
            losses.starved(board, &cages)
        };
        let rivals: Vec<_> = combinations.iter().map(rival_of).collect();
        if rivals.iter().all(Option::is_none) {
            continue;
        }
        // Of the notes whose combinations all have rivals, the one with the fewest decides which are worth telling.
        let used: Vec<_> = combinations.iter().map(|&digits| sum.used_by(notes, &[digits])).collect();
        let among =
            |test: &dyn Fn(usize) -> bool| (0..used.len()).fold(0u16, |set, at| set | u16::from(test(at)) << at);
        let doomed = among(&|at| rivals[at].is_some());
        let every_note = (0..sum.open.len()).flat_map(|cell| bits(notes[cell]).map(move |digit| (cell, digit)));
        let supports = every_note.map(|(cell, digit)| among(&|at| used[at][cell] >> digit & 1 == 1));
        let fewest = supports.filter(|&set| set != 0 && set & !doomed == 0).min_by_key(|set| set.count_ones());
        let Some(lost) = fewest.filter(|lost| lost.count_ones() as usize <= MOST_RULED_OUT) else { continue };

        let kept: Vec<_> = bits(among(&|_| true) & !lost).map(|at| combinations[at]).collect();
        let mut parts = sum.parts(board, &kept);
        for at in bits(lost) {
            parts.push(digits_part(Role::Off, combinations[at]));
            parts.extend(rivals[at].iter().flat_map(|rival| rival.parts(board)));
        }
        findings.add_in_order(sum.keeping(board, Strategy::CageConflict, notes, &kept, parts))?;
    }
    ControlFlow::Continue(())
}

/// As many cages and cells of a unit as there are digits must each hold one of them, and so use them up.
///
#[doc = example!()]
/// // 1+4 or 2+3, and 1+5 or 2+4: each cage has a 1 or a 2.
/// let board = board(&[(5, &[0, 1]), (6, &[3, 4])], &[CageSum]);
/// let step = KillerSet.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.removals[..3]), "1 in r1c3, 2 in r1c3, 1 in r1c6");
/// ```
pub(in crate::strategies) fn killer_set<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, cages) = (board.layout(), known_cages(board));
    for (form, with_hidden) in
        [KillerSetForm::Pair, KillerSetForm::Triplet].into_iter().flat_map(|form| [(form, false), (form, true)])
    {
        let choices = subsets(layout.all_digits().bits(), form as usize);
        for unit in layout.units_blocks_first() {
            let empty = board.empty_in(unit);
            let is_inside =
                |known: &&Known<L>| known.sum.open.is_subset_of(empty) && (with_hidden || known.sum.is_cage());
            let inside: Vec<_> = cages.iter().filter(is_inside).collect();
            let small: Vec<_> = empty.iter().filter(|&cell| board.candidates(cell).len() <= form as usize).collect();
            let has_news = inside.iter().any(|known| !with_hidden || !known.sum.is_cage());
            if !has_news || inside.len() + small.len() < form as usize {
                continue;
            }
            let missing = board.digits_in(empty).bits();
            for &digits in choices.iter().filter(|&digits| digits & !missing == 0) {
                // A cage that needs one digit for certain is simpler told on its own.
                let holds_one = |known: &&&Known<L>| {
                    known.combinations.iter().all(|own| own & digits != 0)
                        && known.combinations.iter().fold(digits, |needed, own| needed & own) == 0
                };
                let mut members: Vec<_> = inside.iter().filter(holds_one).map(|known| Member::Cage(known)).collect();
                let (cage_count, digits) = (members.len(), DigitSetOf::from_bits(digits));
                if cage_count > 0 {
                    let cells = small.iter().copied().filter(|&cell| board.candidates(cell).is_subset_of(digits));
                    members.extend(cells.map(Member::Cell));
                }
                for first in 0..cage_count.min((members.len() + 1).saturating_sub(digits.len())) {
                    let (mut chosen, mut taken) = (Vec::new(), L::Cells::EMPTY);
                    for member in &members[first..] {
                        if chosen.len() < digits.len() && !member.cells().intersects(taken) {
                            chosen.push(member);
                            taken |= member.cells();
                        }
                    }
                    if chosen.len() == digits.len() {
                        findings.add_removing(board.candidates_among(empty - taken, digits), |removals| {
                            let mut parts =
                                vec![PartOf::new(Role::Base, L::Cells::EMPTY, digits, L::Units::only(unit))];
                            parts.extend(chosen.iter().flat_map(|member| member.parts(board)));
                            DeductionOf::removing(Strategy::KillerSet, removals, &parts).with_form(form)
                        })?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn subsets(digits: u16, count: usize) -> Vec<u16> {
    (0..count).fold(vec![0], |smaller, _| {
        let grown = |set: u16| bits(digits).filter(move |digit| set >> digit == 0).map(move |digit| set | 1 << digit);
        smaller.into_iter().flat_map(grown).collect()
    })
}

/// A split sum can't be made without a digit in some of its cells, so no cell that sees those can take it.
///
#[doc = example!()]
/// // The cages of box 1 make 48, so r1c4 and r4c1 make 3, and one of them is 1.
/// let board = board(&[(20, &[0, 1, 2, 3, 11]), (28, &[9, 10, 18, 19, 20, 27])], &[]);
/// let step = SumBlocker.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.removals), "1 in r1c1, 1 in r4c4");
/// ```
pub(in crate::strategies) fn blocker<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let layout = board.layout();
    for sum in sums(board, &[Kind::Split], findings.changed.cells) {
        let (notes, ways) = (sum.notes(board), sum.ways(layout));
        // Only a note that clashes with this one way can clash with all.
        let Some(way) = ways.solve(&notes) else { continue };
        for digit in DigitSetOf::from_bits(union(&way)) {
            let places = board.places(digit) & sum.open;
            let holders = |way: Notes| sum.open.iter().zip(way).filter(|(_, own)| own >> digit.index() & 1 == 1);
            let seeing = |way: Notes| holders(way).fold(L::Cells::EMPTY, |cells, (cell, _)| cells | layout.peers(cell));
            let mut suspects = seeing(way) & (board.places(digit) - sum.open);
            while let Some(suspect) = suspects.first() {
                let seen = places & layout.peers(suspect);
                if let Some(way) = ways.solve(&sum.without(notes, digit, seen)) {
                    suspects &= seeing(way);
                    continue;
                }
                let (victims, digits) = (layout.common_peers(seen), DigitSetOf::only(digit));
                suspects -= victims;
                let (mut parts, numbers) =
                    (sum.parts_marking(board, &[], digits), miss(sum.ways(layout), &sum.without(notes, digit, seen)));
                parts.push(PartOf::new(Role::Cover, seen, digits, L::Units::EMPTY).with_numbers(&numbers));
                findings.add_in_order(DeductionOf::removing(
                    Strategy::SumBlocker,
                    board.candidates_among(victims, digits),
                    &parts,
                ))?;
            }
        }
    }
    ControlFlow::Continue(())
}
