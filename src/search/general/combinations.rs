//! What a list of combinations leaves of the digits of cells that all differ.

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
