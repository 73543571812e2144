/// A seeded source of random numbers that gives the same sequence on every platform.
///
/// It is Blackman and Vigna's xoshiro128++, chosen because it needs no 64-bit arithmetic, which is slow in the
/// plain-JS build. Seeded solutions are promised for good, so neither the generator nor the seeding may change.
///
/// ```
/// use sudokuru_core::Random;
///
/// assert_eq!(Random::from_seed("2027-01-01").below(1000), Random::from_seed("2027-01-01").below(1000));
/// ```
#[derive(Clone, Debug)]
pub struct Random([u32; 4]);

impl Random {
    /// The sequence that belongs to `seed`, as in JavaScript for the same string.
    pub fn from_seed(seed: &str) -> Self {
        Self::from_code_units(seed.encode_utf16())
    }

    /// The sequence for a seed given as UTF-16 code units, the form that JavaScript strings have.
    pub fn from_code_units(units: impl IntoIterator<Item = u16>) -> Self {
        // The first digits of the fractional parts of the square roots of 2, 3, 5 and 7.
        Self::absorb([0x6a09_e667, 0xbb67_ae85, 0x3c6e_f372, 0xa54f_f53a], units)
    }

    /// A sequence for one order, unrelated to the one that any other order would get from the same seed.
    pub(crate) fn for_order(&mut self, order: impl IntoIterator<Item = u16>) -> Self {
        Self::absorb(std::array::from_fn(|_| self.next_u32()), order)
    }

    fn absorb(mut state: [u32; 4], units: impl IntoIterator<Item = u16>) -> Self {
        for unit in units {
            let mut carry = u32::from(unit) + 1;
            for word in &mut state {
                *word = scramble(word.wrapping_add(carry));
                carry = *word;
            }
        }
        // A state of all zeros would never leave zero.
        state[0] |= 1;
        Self(state)
    }

    /// The next 32 random bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        let [a, b, c, d] = self.0;
        let (c, e) = (c ^ a, d ^ b);
        self.0 = [a ^ e, b ^ c, c ^ (b << 9), e.rotate_left(11)];
        a.wrapping_add(d).rotate_left(7).wrapping_add(a)
    }

    /// A uniform number in `0..bound`. Panics if `bound` is zero.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let bits = self.next_u32();
            let value = bits % bound;
            // The last, incomplete run of `bound` values would favour small results.
            if bits - value <= bound.wrapping_neg() {
                return value;
            }
        }
    }

    /// A random one of the items, if there is any.
    pub fn pick<I: IntoIterator<IntoIter: Clone>>(&mut self, items: I) -> Option<I::Item> {
        let mut items = items.into_iter();
        let count = items.clone().count();
        items.nth(self.below(count.max(1) as u32) as usize)
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// A bijection in which every input bit affects every output bit.
fn scramble(mut x: u32) -> u32 {
    x = (x ^ (x >> 16)).wrapping_mul(0x85eb_ca6b);
    x = (x ^ (x >> 13)).wrapping_mul(0xc2b2_ae35);
    x ^ (x >> 16)
}
