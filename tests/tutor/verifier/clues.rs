//! A move on a clue must follow from the notes, the peers and the clues and unit that it names, and from nothing else.

use std::rc::Rc;

use sudokuru_core::strategies::Role;

use super::conditions::Condition;
use super::shape::{UNMARKED, given};
use super::{Case, Verdict, ensure};

pub fn clue_move(case: &Case) -> Verdict {
    let mut conditions = Vec::new();
    let is_named = |cell: &usize| case.parts.iter().any(|part| part.cells.contains(cell));
    // The cells that fail come first, so that the search ends soon.
    for part in case.parts.iter().rev() {
        let cells = part.cells.clone();
        if part.role == Role::Clue {
            let rule = part.units[0];
            let is_meant = |own: &&Condition| rule < UNMARKED || own.cells.iter().all(is_named);
            conditions.extend(case.shape.rules[&rule].iter().filter(is_meant).cloned());
        } else if part.role == Role::Contradiction {
            let is_whole_house = part.digits.len() == 1
                && part.units.first().is_some_and(|&unit| case.shape.is_unit(unit))
                && case.constraint(part) == part.notes();
            let needed = part.digits.first().map(|&digit| i32::from(digit)).filter(|_| is_whole_house);
            conditions.push(Condition {
                cells,
                holds: Rc::new(move |digits| needed.is_none_or(|digit| digits.contains(&digit))),
            });
        }
    }
    ensure(case.parts.iter().any(|part| part.role == Role::Clue), "it names no clue")?;
    for (effects, is_true) in [(&case.removals, true), (&case.placements, false)] {
        for &note in effects {
            let cell = Condition { cells: vec![note.0], holds: Rc::new(|_| true) };
            let opposite = given(&case.notes, note, is_true);
            ensure(!case.shape.can_meet(&[&[cell], &conditions[..]].concat(), &opposite), "an effect does not follow")?;
        }
    }
    Ok(())
}
