//! A reader's state as plain numbers, so that JavaScript can own it and the module keeps nothing between calls.

use super::slot::Slot;

/// Saves or restores, so that each type lists its fields once for both directions.
pub enum Tape<'a> {
    Saving(&'a mut Vec<u16>),
    Restoring(&'a [u16]),
}

impl Tape<'_> {
    #[inline(never)]
    fn word(&mut self, value: u16) -> u16 {
        match self {
            Self::Saving(words) => {
                words.push(value);
                value
            }
            Self::Restoring(words) => words.split_off_first().map_or(0, |&word| word),
        }
    }

    #[inline(never)]
    pub fn number(&mut self, value: &mut u32) {
        *value = u32::from(self.word(*value as u16)) | u32::from(self.word((*value >> 16) as u16)) << 16;
    }

    #[inline(never)]
    pub fn byte(&mut self, value: &mut u8) {
        *value = self.word((*value).into()) as u8;
    }

    #[inline(never)]
    pub fn flag(&mut self, value: &mut bool) {
        *value = self.word((*value).into()) != 0;
    }

    pub fn slot(&mut self, slot: &mut Slot) {
        slot.0 = self.word(slot.0);
    }

    /// A list of at most 65,535 items.
    pub fn list<T: Default>(&mut self, items: &mut Vec<T>, each: fn(&mut Self, &mut T)) {
        for index in 0..usize::from(self.word(items.len() as u16)) {
            if index == items.len() {
                items.push(T::default());
            }
            each(self, &mut items[index]);
        }
    }

    #[inline(never)]
    pub fn slots(&mut self, slots: &mut Vec<Slot>) {
        self.list(slots, Self::slot);
    }
}
