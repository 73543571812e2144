//! The sets of different digits that make a sum. In a set, bit `i` is the digit `i + 1`.

/// Calls `visit` with each set of `count` of the `available` digits that makes `total`, in the order of their digits.
pub(crate) fn each_combination(available: u16, count: usize, total: i32, visit: &mut dyn FnMut(u16)) {
    complete(0, available, count as i32, total, visit);
}

fn complete(chosen: u16, mut available: u16, count: i32, total: i32, visit: &mut dyn FnMut(u16)) {
    if count == 0 && total == 0 {
        visit(chosen);
    } else if count == 1 && (1..=16).contains(&total) && available >> (total - 1) & 1 == 1 {
        visit(chosen | 1 << (total - 1));
    }
    let (others, highest) = (count - 1, 16 - available.leading_zeros() as i32);
    // What the others, which all differ, make beyond as many copies of their lowest.
    let spread = others * (others - 1) / 2;
    while others > 0 && available.count_ones() as i32 >= count {
        let lowest = available.trailing_zeros() as i32 + 1;
        available &= available - 1;
        if total - lowest < others * (lowest + 1) + spread {
            break;
        }
        if total - lowest <= others * highest - spread {
            complete(chosen | 1 << (lowest - 1), available, others, total - lowest, visit);
        }
    }
}
