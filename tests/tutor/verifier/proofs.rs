use sudokuru_core::strategies::{Role, Strategy};

use super::shape::{HIDDEN, given};
use super::{Case, Note, Verdict, ensure};

/// Drops the sums that follow a trial's lines, and gives each line that rests on one its hidden cage as a unit.
pub fn without_sums(mut case: Case) -> Case {
    let lines = case.parts.iter().take_while(|part| part.role != Role::Area).count();
    for (from, to, _) in case.links.extract_if(.., |link| link.0 >= lines) {
        case.parts[to].units = vec![HIDDEN + from];
    }
    case.parts.truncate(lines);
    case
}

pub fn proof(case: &Case) -> Verdict {
    let parts = &case.parts;
    let assumptions: Vec<usize> = (0..parts.len()).filter(|&index| parts[index].role == Role::AssumedOn).collect();
    match case.variant {
        0 => {
            ensure(case.strategy != Strategy::ForcingChain, "a forcing chain has no cases")?;
            ensure(assumptions.len() == 1 || case.strategy == Strategy::Trial, "only a trial may nest")?;
            replay(case, 0, parts.len())?;
            ensure(parts[parts.len() - 1].role == Role::Contradiction, "it ends in no contradiction")?;
            ensure(case.removals == parts[0].notes() && case.placements.is_empty(), "it refutes another note")
        }
        1 | 2 => {
            let cases: Vec<Note> = assumptions.iter().flat_map(|&index| parts[index].notes()).collect();
            ensure(parts[0].role == Role::Pivot && assumptions.first() == Some(&1), "there is no pivot")?;
            ensure(parts[0].units.len() + 1 == usize::from(case.variant), "the pivot is of the other kind")?;
            ensure(parts[0].notes() == case.constraint(&parts[0]), "the pivot lacks a note")?;
            ensure(cases.len() == parts[0].notes().len(), "the cases are not the pivot's")?;
            ensure(parts[0].notes().iter().all(|note| cases.contains(note)), "a case is missing")?;
            let mut outcomes = Vec::new();
            for (&start, end) in assumptions.iter().zip(assumptions[1..].iter().copied().chain([parts.len()])) {
                replay(case, start, end)?;
                ensure(matches!(parts[end - 1].role, Role::On | Role::AssumedOn), "a case ends on no true note")?;
                outcomes.push(&parts[end - 1]);
            }
            case.follows_from_each(&outcomes)
        }
        _ => {
            let roles = parts.iter().map(|part| part.role);
            ensure(roles.eq([Role::AssumedOff, Role::Contradiction]), "it is no last note")?;
            ensure(
                parts[0].notes().len() == 1 && case.constraint(&parts[1]) == parts[0].notes(),
                "another note is left",
            )?;
            ensure(case.placements == parts[0].notes() && case.removals.is_empty(), "it places another note")
        }
    }
}

/// Checks each line under the assumption at `start`, which must be the only one still open at the end.
fn replay(case: &Case, start: usize, end: usize) -> Verdict {
    let parts = &case.parts;
    ensure(parts[start].role == Role::AssumedOn, "it starts with no assumption")?;
    // The lines that hold, and among them the open assumptions.
    let (mut standing, mut open) = (Vec::<usize>::new(), Vec::<usize>::new());
    for index in start..end {
        let part = &parts[index];
        let links: Vec<_> = case.links.iter().filter(|link| link.1 == index).collect();
        ensure(links.iter().all(|link| standing.contains(&link.0)), "a line rests on one that does not hold there")?;
        ensure(part.role == Role::Contradiction || part.notes().len() == 1, "a line has several notes")?;
        let is_off = |line: usize, note: Note| parts[line].role == Role::Off && parts[line].notes() == [note];
        match part.role {
            Role::Off if parts[index - 1].role == Role::Contradiction => {
                let assumption = open.pop().filter(|&line| line != start).ok_or("it closes the first assumption")?;
                ensure(parts[assumption].notes() == part.notes(), "it refutes what was not assumed")?;
                standing.retain(|&line| line < assumption);
            }
            Role::Off | Role::Contradiction if part.is_by_rule => check_rule(case, index)?,
            Role::Off => {
                let [&(from, _, false)] = links[..] else { return Err("a false note has no one weak link".into()) };
                let is_true = matches!(parts[from].role, Role::On | Role::AssumedOn);
                ensure(is_true && case.excludes(&parts[from], part), "a weak link does not hold")?;
            }
            Role::On => {
                let mut others = case.constraint(part);
                ensure(others.contains(&part.notes()[0]), "a single is outside its unit")?;
                others.retain(|&note| part.notes() != [note]);
                let is_linked = |&note: &Note| links.iter().any(|link| link.2 && is_off(link.0, note));
                ensure(others.len() == links.len() && others.iter().all(is_linked), "a single has a rival left")?;
                ensure(links.len() == 1 || case.strategy != Strategy::ForcingChain, "a chain branches")?;
            }
            Role::Contradiction => {
                let is_gone = |&note: &Note| standing.iter().any(|&line| is_off(line, note));
                ensure(case.constraint(part) == part.notes() && part.notes().iter().all(is_gone), "a note is left")?;
            }
            Role::AssumedOn => open.push(index),
            _ => return Err("a line has a role that proofs do not use".into()),
        }
        standing.push(index);
    }
    ensure(open == [start], "an inner assumption is never closed")
}

/// Tries every filling of the cage or clue that agrees with the line's premises, and has its note if there is one.
fn check_rule(case: &Case, line: usize) -> Verdict {
    let part = &case.parts[line];
    let premises = case.links.iter().filter(|link| link.1 == line).map(|link| &case.parts[link.0]);
    let facts = premises.map(|premise| (premise.notes()[0], premise.role != Role::Off));
    let facts = facts.chain(part.notes().into_iter().map(|note| (note, true)));
    let notes = facts.fold(case.notes.clone(), |notes, (known, is_true)| given(&notes, known, is_true));
    ensure(!case.shape.can_keep(part.units[0], part.cells[0], &notes), "a rule can still be kept")
}
