//! Small sets as plain bits, for code that counts places or digits with no need to tell them apart.

/// The numbers of the set bits, lowest first.
#[inline(always)]
pub fn bits(set: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Gives each of `sets` one of its own bits among `stock`, and no two the same, if that can be done. The result says
/// for each bit which set has it.
pub fn share_out(sets: &[u16], stock: u16) -> Option<[u8; 16]> {
    /// Finds `set` a bit, moving other sets to other bits where it must.
    fn seat(set: usize, sets: &[u16], owners: &mut [u8; 16], free: &mut u16, untried: &mut u16) -> bool {
        if let Some(bit) = bits(sets[set] & *free).next() {
            *free &= !(1 << bit);
            owners[bit] = set as u8;
            return true;
        }
        while let Some(bit) = bits(sets[set] & *untried).next() {
            *untried &= !(1 << bit);
            if seat(owners[bit].into(), sets, owners, free, untried) {
                owners[bit] = set as u8;
                return true;
            }
        }
        false
    }
    let (mut owners, mut free) = ([0; 16], stock);
    (0..sets.len()).all(|set| seat(set, sets, &mut owners, &mut free, &mut { stock })).then_some(owners)
}

/// The lowest of a set of digits, in which bit `i` is the digit `i + 1`.
#[inline(always)]
pub fn lowest(digits: u16) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

/// The highest of a set of digits.
#[inline(always)]
pub fn highest(digits: u16) -> i32 {
    16 - digits.leading_zeros() as i32
}

/// The digits from `least` to `most`, either of which may lie outside 1 to 16.
#[inline(always)]
pub fn between(least: i32, most: i32) -> u16 {
    let up_to = |digit: i32| (1u32 << digit.clamp(0, 16)) - 1;
    (up_to(most) & !up_to(least - 1)) as u16
}
