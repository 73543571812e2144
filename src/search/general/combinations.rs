//! What one sum leaves of its cells' digits.

use crate::clues::Law;
use crate::grid::lanes::{Lanes, Stored};

/// Appends a law's sets of `count` digits up to `size`, eight to a vector. Spare lanes repeat a set.
pub fn list_combinations(size: usize, count: usize, law: &Law, list: &mut Vec<Stored>) {
    let (start, mut listed) = (list.len(), 0);
    law.each_combination(u16::MAX >> (16 - size), count, &mut |digits| {
        if listed % 8 == 0 {
            list.push(Lanes::splat(digits).store());
        }
        list[start + listed / 8].set(listed % 8, digits);
        listed += 1;
    });
}

/// Adds to `kept` those `digits` of cells that see each other that, with the `fixed` ones, fit one of the combinations.
/// Gives the digits that these cells must hold, if any combination fits. Each lane tries one combination, by the naked
/// and hidden singles that it would leave.
#[inline(always)]
pub fn narrow_distinct(digits: &[u16], fixed: u16, combinations: &[Stored], kept: &mut [u16; 16]) -> Option<u16> {
    let (fixed, zero) = (Lanes::splat(fixed), Lanes::splat(0));
    let (mut any_fits, mut optional) = (zero, zero);
    for combination in combinations {
        let rest = combination.load() & !fixed;
        let mut faults = fixed & !combination.load();
        let [mut once, mut twice, mut singles] = [zero; 3];
        for &own in digits {
            let own = rest & Lanes::splat(own);
            let single = own & own.without_lowest().where_zero();
            faults = faults | own.where_zero() | singles & single;
            singles = singles | single;
            twice = twice | once & own;
            once = once | own;
        }
        let fits = (faults | once ^ rest).where_zero();
        any_fits = any_fits | fits;
        optional = optional | fits & !rest;
        for (kept, &own) in kept.iter_mut().zip(digits) {
            let own = fits & rest & Lanes::splat(own);
            let hidden = own & !twice;
            let free = own & (!singles | own.without_lowest().where_zero());
            *kept |= (hidden | hidden.where_zero() & free).union();
        }
    }
    any_fits.any().then(|| !optional.union())
}

/// The same for digits that may repeat and are added or subtracted, by the least and the most that the others can
/// make. Tells whether the total is within reach.
#[inline(always)]
pub fn narrow_by_bounds(digits: &[u16], signs: &[i8], total: i32, kept: &mut [u16; 16]) -> bool {
    let ends = |digits: u16| (digits.trailing_zeros() as i32 + 1, 16 - digits.leading_zeros() as i32);
    let (mut least, mut most) = (0, 0);
    for (&own, &sign) in digits.iter().zip(signs) {
        let (low, high) = ends(own);
        least += if sign > 0 { low } else { -high };
        most += if sign > 0 { high } else { -low };
    }
    let (up, down) = (total - least, most - total);
    if up < 0 || down < 0 {
        return false;
    }
    if let (&[first, second], &[one, other]) = (digits, signs) {
        // Each digit of one cell goes with exactly one of the other.
        let partners = |own: u16, sign: i8| {
            let target = i32::from(sign) * total;
            let shifted = if one == other {
                u32::from(own.reverse_bits()) << 15 >> (32 - target)
            } else {
                u32::from(own) << 15 >> (15 - target)
            };
            shifted as u16
        };
        (kept[0], kept[1]) = (first & partners(second, one), second & partners(first, other));
        return true;
    }
    for ((kept, &own), &sign) in kept.iter_mut().zip(digits).zip(signs) {
        let (low, high) = ends(own);
        let (rise, fall) = if sign > 0 { (up, down) } else { (down, up) };
        *kept = own & u16::MAX >> (16 - high.min(low + rise)) & u16::MAX << (low.max(high - fall) - 1);
    }
    true
}
