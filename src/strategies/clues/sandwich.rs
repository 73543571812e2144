//! A sandwich's sum tells how far apart its ends, the 1 and the highest digit, can stand, and what lies between them.
//!
//! The clue's numbers are the fewest and the most digits that can make its sum.

use super::bounds::{extreme, total_of};
use super::moves::*;
use crate::bits::share_out;
use crate::clues::filling::each_combination;

/// The most pairs of places for the ends, and the most fillings in all, that a step goes through.
const MOST_SPANS: usize = 8;
const MOST_FILLINGS: usize = 14;

struct Sandwich {
    total: i32,
    /// The two ends, and the other digits.
    ends: [u16; 2],
    fillers: u16,
    fewest: usize,
    most: usize,
}

impl Sandwich {
    fn new<L: Layout>(rule: &Constraint<L>) -> Option<Self> {
        let (Law::Sandwich { total }, size) = (rule.law, rule.cells.len()) else { return None };
        let fillers = (1 << (size - 1)) - 2;
        // The lowest fillers start from 2, the highest from one below the size, and every sum between can be made.
        let size = size as i32;
        let mut counts = (0..size - 1).filter(|n| (n * (n + 3) / 2..=n * (2 * size - n - 1) / 2).contains(&total));
        let fewest = counts.next()? as usize;
        let most = counts.next_back().map_or(fewest, |count| count as usize);
        Some(Self { total, ends: [1, 1 << (size - 1)], fillers, fewest, most })
    }

    fn part<L: Layout>(&self, layout: &L, rule: &Constraint<L>) -> PartOf<L> {
        clue_part(layout, rule).with_numbers(&[self.fewest as i32, self.most as i32])
    }

    /// The pairs of places that are the right distance apart and can take the ends, with the ends that each can take.
    fn spans(&self, notes: &[u16]) -> Vec<[(usize, u16); 2]> {
        let mut spans = Vec::new();
        for first in 0..notes.len() {
            for last in (first + self.fewest + 1..notes.len()).take(self.most - self.fewest + 1) {
                let mut span = [(first, 0), (last, 0)];
                for [one, other] in [self.ends, [self.ends[1], self.ends[0]]] {
                    if notes[first] & one != 0 && notes[last] & other != 0 {
                        (span[0].1, span[1].1) = (span[0].1 | one, span[1].1 | other);
                    }
                }
                spans.extend(Some(span).filter(|span| span[0].1 != 0));
            }
        }
        spans
    }

    /// What each cell may hold, if the ends are in one of the spans and any filling will do.
    fn kept_by_distance(&self, notes: &[u16]) -> [u16; 16] {
        let mut kept = [0; 16];
        for span in self.spans(notes) {
            for (at, kept) in kept.iter_mut().enumerate() {
                *kept |= span.iter().find(|end| end.0 == at).map_or(self.fillers, |end| end.1);
            }
        }
        kept
    }
}

/// Where the distance lets the ends stand. Parts: the clue; the places of each end, unless the grid's edges are reason
/// enough; a `Cover` with the cells that lose an end, and a `Wing` with those that must be one.
pub(in crate::strategies) fn ends<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut moves = Moves::new(Strategy::SandwichEnds);
    for rule in unfinished(board, findings, Needs::Sandwiches) {
        let Some(sandwich) = Sandwich::new(rule) else { continue };
        let notes = rule.notes(board);
        for (by_notes, known) in [(false, &vec![u16::MAX; notes.len()]), (true, &notes)] {
            let (mut lost, mut parts) = (NoteSet::new(), vec![sandwich.part(board.layout(), rule)]);
            let crusts = sandwich.ends[0] | sandwich.ends[1];
            let [mut cover, mut wing] = [Role::Cover, Role::Wing].map(|role| part::<L>(role, L::Cells::EMPTY, 0));
            for ((&cell, own), kept) in rule.cells.iter().zip(&notes).zip(sandwich.kept_by_distance(known)) {
                keep(board, &mut lost, cell, kept);
                if own & !kept & crusts != 0 {
                    cover = part(Role::Cover, cover.cells.with(cell), cover.digits.bits() | own & !kept & crusts);
                }
                if own & !kept & !crusts != 0 {
                    wing = part(Role::Wing, wing.cells.with(cell), wing.digits.bits() | own & kept);
                }
            }
            for end in sandwich.ends.into_iter().filter(|_| by_notes) {
                let places: L::Cells =
                    rule.cells.iter().zip(&notes).filter(|(_, own)| *own & end != 0).map(|(&cell, _)| cell).collect();
                parts.push(part(
                    if places.intersects(board.empty_cells()) { Role::Base } else { Role::Blocker },
                    places,
                    end,
                ));
            }
            parts.extend([cover, wing]);
            moves.remove(0, &lost, &parts);
        }
    }
    moves.report(findings)
}

/// Goes through the places for the ends. Parts: the clue, and for each a `Pivot` with the two cells. That is followed by
/// a `Set` for each filling that fits, or else by an `Off` with the cells between and any bound that misses the sum.
pub(in crate::strategies) fn filling<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut moves = Moves::new(Strategy::SandwichFilling);
    for rule in unfinished(board, findings, Needs::Sandwiches) {
        let Some(sandwich) = Sandwich::new(rule) else { continue };
        let notes = rule.notes(board);
        let spans = Some(sandwich.spans(&notes)).filter(|spans| spans.len() <= MOST_SPANS);
        let (mut kept, mut parts) = ([0; 16], vec![sandwich.part(board.layout(), rule)]);
        for &[(first, first_ends), (last, last_ends)] in spans.iter().flatten() {
            let fillers = |notes: &[u16]| notes.iter().map(|own| own & sandwich.fillers).collect::<Vec<_>>();
            let (inside, outside) = (fillers(&notes[first + 1..last]), [&notes[..first], &notes[last + 1..]].concat());
            let between = rule.cells[first + 1..last].iter().copied().collect();
            let ends = L::Cells::only(rule.cells[first]).with(rule.cells[last]);
            parts.push(part(Role::Pivot, ends, first_ends | last_ends));
            let told = parts.len();
            each_combination(sandwich.fillers, inside.len(), sandwich.total, &mut |filling| {
                board.layout().spend(1);
                let rest = sandwich.fillers & !filling;
                if share_out(&inside, filling).is_some() && share_out(&outside, rest).is_some() {
                    parts.push(part(Role::Set, between, filling));
                    for (at, kept) in kept.iter_mut().enumerate() {
                        let own = if (first..last).contains(&at) { filling } else { rest };
                        *kept |= if at == first {
                            first_ends
                        } else if at == last {
                            last_ends
                        } else {
                            own
                        };
                    }
                }
            });
            if parts.len() == told {
                let [least, most] = [false, true].map(|is_high| extreme(&inside, is_high).map(total_of));
                let bound =
                    least.filter(|&least| least > sandwich.total).or(most.filter(|&most| most < sandwich.total));
                parts.push(part(Role::Off, between, 0).with_numbers(bound.as_slice()));
            }
        }
        if (1..=MOST_FILLINGS).contains(&parts.iter().filter(|part| part.role == Role::Set).count()) {
            let mut lost = NoteSet::new();
            rule.cells.iter().zip(kept).for_each(|(&cell, kept)| _ = keep(board, &mut lost, cell, kept));
            moves.remove(0, &lost, &parts);
        }
    }
    moves.report(findings)
}
