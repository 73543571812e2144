use crate::bits::{between, highest, lowest};

/// A list of cells whose digits, each times its [weight](Self::weight), add up to a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equation {
    /// The first so many cells spell a number that is subtracted, as an arrow's circle is. The others are added.
    pub head: usize,
    /// What it all comes to.
    pub total: i32,
}

impl Equation {
    /// What the digit at this place in the list is multiplied by.
    pub fn weight(&self, place: usize) -> i32 {
        if place < self.head { -(10i32.pow((self.head - 1 - place) as u32)) } else { 1 }
    }

    /// The least and the most that cells with these notes come to, if their digits may repeat. None may lack notes.
    pub fn bounds(&self, notes: &[u16]) -> (i32, i32) {
        let (mut least, mut most) = (0, 0);
        for (place, &own) in notes.iter().enumerate() {
            let ends = [lowest(own), highest(own)].map(|digit| digit * self.weight(place));
            least += ends[0].min(ends[1]);
            most += ends[0].max(ends[1]);
        }
        (least, most)
    }

    /// Drops the digits that the others' bounds rule out, until there are none. Tells whether the total is in reach.
    pub(super) fn narrow(&self, notes: &mut [u16]) -> bool {
        loop {
            let (least, most) = self.bounds(notes);
            let (up, down) = (self.total - least, most - self.total);
            if up < 0 || down < 0 {
                return false;
            }
            let mut changed = false;
            for (place, own) in notes.iter_mut().enumerate() {
                let weight = self.weight(place);
                let (rise, fall) = if weight > 0 { (up, down) } else { (down / -weight, up / -weight) };
                let kept = *own & between(highest(*own) - fall, lowest(*own) + rise);
                if kept == 0 {
                    return false;
                }
                changed |= std::mem::replace(own, kept) != kept;
            }
            if !changed {
                return true;
            }
        }
    }
}
