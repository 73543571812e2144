//! A reader's state as plain numbers, so that JavaScript can own it and the module keeps nothing between calls.

/// Saves or restores, so that each type lists its fields once for both directions.
pub enum Tape<'a> {
    Saving(&'a mut Vec<u16>),
    Restoring(&'a [u16]),
}

/// Part of the state. Implement it with [`saved!`].
pub trait Saved: Default {
    fn transfer(&mut self, tape: &mut Tape);
}

/// Implements [`Saved`] from a list of a struct's fields or an enum's variants. It does not compile if one is missing.
macro_rules! saved {
    ($name:ident { $($field:ident),* $(,)? } $(except $passing:ident)?) => {
        impl $crate::state::Saved for $name {
            fn transfer(&mut self, tape: &mut $crate::state::Tape) {
                let Self { $($field,)* $($passing: _)? } = self;
                $($crate::state::Saved::transfer($field, tape);)*
            }
        }
    };
    (enum $name:ident { $($variant:ident),* }) => {
        impl $crate::state::Saved for $name {
            fn transfer(&mut self, tape: &mut $crate::state::Tape) {
                let mut code = match self { $(Self::$variant => Self::$variant as u16),* };
                $crate::state::Saved::transfer(&mut code, tape);
                $(if code == Self::$variant as u16 { *self = Self::$variant; })*
            }
        }
    };
}
pub(crate) use saved;

impl Saved for u16 {
    #[inline(never)]
    fn transfer(&mut self, tape: &mut Tape) {
        match tape {
            Tape::Saving(words) => words.push(*self),
            Tape::Restoring(words) => *self = words.split_off_first().map_or(0, |&word| word),
        }
    }
}

/// `value` as it is saved, or what is restored in its place.
fn through(mut value: u16, tape: &mut Tape) -> u16 {
    value.transfer(tape);
    value
}

impl Saved for u8 {
    fn transfer(&mut self, tape: &mut Tape) {
        *self = through((*self).into(), tape) as u8;
    }
}

impl Saved for bool {
    fn transfer(&mut self, tape: &mut Tape) {
        *self = through((*self).into(), tape) != 0;
    }
}

impl Saved for u32 {
    #[inline(never)]
    fn transfer(&mut self, tape: &mut Tape) {
        *self = u32::from(through(*self as u16, tape)) | u32::from(through((*self >> 16) as u16, tape)) << 16;
    }
}

/// A count, which never exceeds the length of a line.
impl Saved for usize {
    #[inline(never)]
    fn transfer(&mut self, tape: &mut Tape) {
        let mut count = *self as u32;
        count.transfer(tape);
        *self = count as usize;
    }
}

impl<T: Saved> Saved for Option<T> {
    fn transfer(&mut self, tape: &mut Tape) {
        if through(self.is_some().into(), tape) != 0 {
            self.get_or_insert_default().transfer(tape);
        }
    }
}

/// A list of at most 65,535 items.
impl<T: Saved> Saved for Vec<T> {
    #[inline(never)]
    fn transfer(&mut self, tape: &mut Tape) {
        let length = through(self.len() as u16, tape).into();
        self.resize_with(length, T::default);
        self.iter_mut().for_each(|item| item.transfer(tape));
    }
}

/// A queue that keeps its items as they are saved. `readPuzzles` saves the state after every line, and this way a
/// full window of grids costs it one copy.
#[derive(Default)]
pub struct Queue(Vec<u16>);

impl Queue {
    pub fn push(&mut self, mut item: impl Saved) {
        item.transfer(&mut Tape::Saving(&mut self.0));
    }

    pub fn pop<T: Saved>(&mut self) -> T {
        let (mut item, mut tape) = (T::default(), Tape::Restoring(&self.0));
        item.transfer(&mut tape);
        if let Tape::Restoring(rest) = tape {
            self.0.drain(..self.0.len() - rest.len());
        }
        item
    }
}

impl Saved for Queue {
    fn transfer(&mut self, tape: &mut Tape) {
        let mut length = self.0.len();
        length.transfer(tape);
        match tape {
            Tape::Saving(words) => words.extend_from_slice(&self.0),
            Tape::Restoring(words) => self.0 = words.split_off(..length).unwrap_or_default().to_vec(),
        }
    }
}
