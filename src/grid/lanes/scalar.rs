//! Eight 16-bit lanes, which the general solver and the sets of the general layout compute with.
//!
//! With simd128, `vector.rs` takes this file's place. Nothing else differs between the two builds, so they take the
//! same path through every search and count the same work.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Two lanes to a word, the even one in the low half.
#[derive(Clone, Copy)]
pub struct Lanes([u32; 4]);

/// Lanes as they lie in memory, where one can be read alone.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stored([u32; 4]);

const LOW: u32 = 0x0001_0001;
const HIGH: u32 = 0x8000_8000;

impl Stored {
    #[inline(always)]
    pub fn load(&self) -> Lanes {
        Lanes(self.0)
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> u16 {
        (self.0[lane / 2] >> (lane % 2 * 16)) as u16
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, bits: u16) {
        self.0[lane / 2] ^= u32::from(self.get(lane) ^ bits) << (lane % 2 * 16);
    }
}

impl Lanes {
    #[inline(always)]
    pub fn splat(bits: u16) -> Self {
        Self([u32::from(bits) * LOW; 4])
    }

    #[inline(always)]
    pub fn store(self) -> Stored {
        Stored(self.0)
    }

    #[inline(always)]
    pub fn of_words(words: [u32; 4]) -> Self {
        Self(words)
    }

    #[inline(always)]
    pub fn words(self) -> [u32; 4] {
        self.0
    }

    /// The number of set bits.
    #[inline(always)]
    pub fn count(self) -> u32 {
        let [a, b, c, d] = self.map(u32::count_ones).0;
        a + b + c + d
    }

    /// Each lane without its lowest bit.
    #[inline(always)]
    pub fn without_lowest(self) -> Self {
        // Setting the high bit keeps a borrow within its lane, and that bit then survives only if another is set.
        self.map(|word| word & ((word | HIGH) - LOW))
    }

    /// All ones in the lanes that are zero, and zero in the others.
    #[inline(always)]
    pub fn where_zero(self) -> Self {
        self.map(|word| (zero_flags(word) >> 15) * 0xffff)
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        let [a, b, c, d] = self.map(zero_flags).0;
        let flags = a >> 15 | b >> 13 | c >> 11 | d >> 9;
        (flags | flags >> 15) & 0xff
    }

    /// A bit for each lane that is zero, of these eight and then the `next`.
    #[inline(always)]
    pub fn zero_lanes_with(self, next: Self) -> u32 {
        self.zero_lanes() | next.zero_lanes() << 8
    }

    /// Each lane's sum, which must fit it.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }

    /// The greater number in each lane.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, |own, other| own.max(other) & !0xffff | (own & 0xffff).max(other & 0xffff))
    }

    /// Whether any bit is set.
    #[inline(always)]
    pub fn any(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d != 0
    }

    /// The bits that any lane has.
    #[inline(always)]
    pub fn union(self) -> u16 {
        let [a, b, c, d] = self.0;
        let word = a | b | c | d;
        (word | word >> 16) as u16
    }

    /// The bits of each lane under `mask << by`, moved down under `mask`.
    #[inline(always)]
    pub fn shifted_down(self, by: u32, mask: u16) -> Self {
        self.map(|word| word >> by) & Self::splat(mask)
    }

    /// Each lane shifted up. No set bit may leave its lane.
    #[inline(always)]
    pub fn shifted_up(self, by: u32) -> Self {
        self.map(|word| word << by)
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u32) -> u32) -> Self {
        let [a, b, c, d] = self.0;
        Self([change(a), change(b), change(c), change(d)])
    }

    #[inline(always)]
    fn zip(self, Self([e, f, g, h]): Self, join: impl Fn(u32, u32) -> u32) -> Self {
        let [a, b, c, d] = self.0;
        Self([join(a, e), join(b, f), join(c, g), join(d, h)])
    }
}

/// The high bit of each half that is zero.
#[inline(always)]
fn zero_flags(word: u32) -> u32 {
    !(((word | HIGH) - LOW) | word) & HIGH
}

macro_rules! operator {
    ($op:ident $method:ident) => {
        impl $op for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u32::$method)
            }
        }
    };
}

operator!(BitAnd bitand);
operator!(BitOr bitor);
operator!(BitXor bitxor);

impl Not for Lanes {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self.map(|word| !word)
    }
}
