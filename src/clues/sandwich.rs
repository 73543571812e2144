//! A whole line in which the digits between the 1 and the highest, its two crusts, add up to a total.

use super::filling::{Notes, each_combination, union};
use crate::bits::bits;

/// Calls `visit(first, last, filling)` for each way that a line's notes seem to leave: the places of the two crusts, and
/// the set of digits between them. Each cell has a note in its part of the line, and each digit has a cell.
pub fn sandwich_spans(notes: &[u16], total: i32, visit: &mut dyn FnMut(usize, usize, u16)) {
    let size = notes.len();
    let crusts = 1 | 1 << (size - 1);
    let others = (u16::MAX >> (16 - size)) & !crusts;
    let places = |digit: usize| notes.iter().rev().fold(0, |places, own| places << 1 | own >> digit & 1);
    let (low, high) = (places(0), places(size - 1));
    for gap in 1..size {
        let firsts = low & high >> gap | high & low >> gap;
        if firsts == 0 {
            continue;
        }
        let available = bits(firsts).fold(0, |digits, first| digits | union(&notes[first + 1..first + gap]));
        each_combination(available & others, gap - 1, total, &mut |filling| {
            let holds = |cells: &[u16], digits: u16| {
                cells.iter().try_fold(0, |held, own| (own & digits != 0).then_some(held | own & digits))
            };
            let rest = others & !filling;
            for first in bits(firsts) {
                let last = first + gap;
                let outside = || Some(holds(&notes[..first], rest)? | holds(&notes[last + 1..], rest)?);
                if holds(&notes[first + 1..last], filling) == Some(filling) && outside() == Some(rest) {
                    visit(first, last, filling);
                }
            }
        });
    }
}

/// The notes that take part in one of those ways.
pub(super) fn used(notes: &[u16], total: i32) -> Notes {
    let top = 1 << (notes.len() - 1);
    let mut used = [0; 16];
    sandwich_spans(notes, total, &mut |first, last, filling| {
        for (low, high) in [(first, last), (last, first)] {
            if notes[low] & 1 != 0 && notes[high] & top != 0 {
                used[low] |= 1;
                used[high] |= top;
            }
        }
        used[first + 1..last].iter_mut().for_each(|own| *own |= filling);
        (0..first).chain(last + 1..notes.len()).for_each(|place| used[place] |= !(filling | 1 | top));
    });
    used
}
