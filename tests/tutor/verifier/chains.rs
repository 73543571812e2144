use sudokuru_core::strategies::{Role, Strategy};

use super::{Case, Note, Statement, Verdict, ensure};

/// If `off` is false then `on` is true, by `set` if there is one.
struct Hop<'a> {
    set: Option<&'a Statement>,
    off: &'a Statement,
    on: &'a Statement,
}

fn places_in(case: &Case, set: &Statement, digit: u8) -> Vec<Note> {
    case.notes.iter().copied().filter(|note| note.1 == digit && set.cells.contains(&note.0)).collect()
}

fn check_hop(case: &Case, Hop { set, off, on }: &Hop) -> Verdict {
    ensure(matches!(off.role, Role::Off | Role::AssumedOff) && on.role == Role::On, "the roles do not alternate")?;
    ensure(off.digits.len() == 1 && on.digits.len() == 1, "a node has several digits")?;
    let Some(set) = set else {
        let is_covered = |note: &Note| off.notes().contains(note) || on.notes().contains(note);
        return ensure(case.constraint(on).iter().all(is_covered), "a strong link has a third way out");
    };
    let digits: Vec<u8> = (1..=16).filter(|&digit| !places_in(case, set, digit).is_empty()).collect();
    let is_in_unit =
        |&cell: &usize| set.units.first().map_or(set.cells == [cell], |&unit| case.shape.holds(unit, cell));
    let is_empty = |&cell: &usize| case.notes.iter().any(|note| note.0 == cell);
    ensure(set.role == Role::Set && set.cells.iter().all(is_in_unit), "a set is not in one unit")?;
    ensure(set.cells.iter().all(is_empty), "a set has a filled cell")?;
    ensure(digits == set.digits && digits.len() == set.cells.len() + 1, "a set is not almost locked")?;
    ensure(off.digits != on.digits, "a set links a digit to itself")?;
    ensure([off, on].iter().all(|node| node.notes() == places_in(case, set, node.digits[0])), "a node lacks a place")
}

pub fn chain(case: &Case) -> Verdict {
    let has_sets = matches!(case.strategy, Strategy::AlsXz | Strategy::AlsXyWing | Strategy::AlsChain);
    let width = 2 + usize::from(has_sets);
    ensure(case.parts.len().is_multiple_of(width), "a link is incomplete")?;
    let hops: Vec<Hop> = (case.parts.chunks(width))
        .map(|parts| Hop { set: has_sets.then(|| &parts[0]), off: &parts[width - 2], on: &parts[width - 1] })
        .collect();
    hops.iter().try_for_each(|hop| check_hop(case, hop))?;
    check_shape(case, &hops)?;

    let (first, last) = (hops[0].off, hops[hops.len() - 1].on);
    let mut weak: Vec<_> = hops.windows(2).map(|pair| (pair[0].on, pair[1].off)).collect();
    let nodes: Vec<usize> = (0..case.parts.len()).filter(|&index| case.parts[index].role != Role::Set).collect();
    let mut links: Vec<_> = nodes.windows(2).enumerate().map(|(at, pair)| (pair[0], pair[1], at % 2 == 0)).collect();
    if case.variant == 1 {
        weak.push((last, first));
        links.push((case.parts.len() - 1, nodes[0], false));
    }
    ensure(weak.iter().all(|(on, off)| case.excludes(on, off)), "a weak link does not hold")?;
    ensure(links == case.links, "the links do not join the nodes in order")?;

    match case.variant {
        0 if case.strategy == Strategy::RemotePair => {
            let sees_ends = |&(cell, digit): &Note| {
                [first, last].iter().all(|end| case.shape.clash((end.cells[0], digit), (cell, digit)))
            };
            let follows = |note: &Note| sees_ends(note) && [first.digits[0], hops[0].on.digits[0]].contains(&note.1);
            ensure(case.placements.is_empty() && case.removals.iter().all(follows), "a removal does not follow")
        }
        0 => case.follows_from_each(&[first, last]),
        1 => {
            let is_locked_out = |hop: &Hop, note: Note| {
                let places = hop.set.map(|set| places_in(case, set, note.1)).unwrap_or_default();
                let is_link = [hop.off.digits[0], hop.on.digits[0]].contains(&note.1);
                !is_link && !places.is_empty() && places.iter().all(|&place| case.shape.clash(place, note))
            };
            let follows = |&note: &Note| {
                weak.iter().any(|(on, off)| on.rules_out(note) && off.rules_out(note))
                    || hops.iter().any(|hop| is_locked_out(hop, note))
            };
            ensure(case.placements.is_empty() && case.removals.iter().all(follows), "a removal does not follow")
        }
        _ => {
            ensure(first.cells.len() == 1 && first.notes() == last.notes(), "the ends differ")?;
            ensure(case.placements == first.notes(), "it places another note")?;
            ensure(case.removals.iter().all(|&note| first.rules_out(note)), "a removal does not follow")
        }
    }
}

fn check_shape(case: &Case, hops: &[Hop]) -> Verdict {
    let has_group = case.parts.iter().any(|part| part.cells.len() > 1);
    let is_of_cells = hops.iter().all(|hop| hop.on.units.is_empty())
        && hops[1..].iter().all(|hop| hop.off.units.len() <= 1 && !hop.off.is_by_rule);
    let is_as_named = match case.strategy {
        Strategy::RemotePair => {
            let is_alike =
                hops.iter().all(|hop| [hops[0].off, hops[0].on].iter().any(|node| node.digits == hop.on.digits));
            !has_group && is_of_cells && is_alike && hops.len() >= 4 && hops.len().is_multiple_of(2)
        }
        Strategy::XChain => !has_group && case.parts.iter().all(|part| part.digits == case.parts[0].digits),
        Strategy::XyChain => !has_group && is_of_cells,
        Strategy::Aic => !has_group,
        Strategy::GroupedAic => has_group,
        Strategy::AlsXz => hops.len() == 2,
        Strategy::AlsXyWing => hops.len() == 3,
        Strategy::AlsChain => hops.len() >= 4,
        _ => false,
    };
    ensure(is_as_named && hops.len() >= 2, "it is not the kind of chain that it claims")
}

pub fn blossom(case: &Case) -> Verdict {
    let (stem, petals) = (&case.parts[0], &case.parts[1..]);
    ensure(
        stem.role == Role::Pivot && stem.units.is_empty() && stem.notes() == case.constraint(stem),
        "there is no stem",
    )?;
    ensure(petals.len().is_multiple_of(4), "a petal is incomplete")?;
    let mut left = stem.notes();
    for petal in petals.chunks(4) {
        check_hop(case, &Hop { set: Some(&petal[1]), off: &petal[2], on: &petal[3] })?;
        ensure(
            petal[0].role == Role::AssumedOn && case.excludes(&petal[0], &petal[2]),
            "a petal does not hang on its note",
        )?;
        left.retain(|&note| petal[0].notes() != [note]);
    }
    let links = (1..case.parts.len()).step_by(4).flat_map(|at| [(at, at + 2, false), (at + 2, at + 3, true)]);
    ensure(links.eq(case.links.iter().copied()), "the links do not join the petals")?;
    ensure(left.iter().all(|&own| case.removals.iter().all(|&note| case.shape.clash(own, note))), "a case is missing")?;
    case.follows_from_each(&petals.chunks(4).map(|petal| &petal[3]).collect::<Vec<_>>())
}

pub fn coloring(case: &Case) -> Verdict {
    let colored = &case.parts[..case.parts.len() - usize::from(case.variant > 0)];
    let is_node = |part: &Statement| part.notes().len() == 1;
    let has_one_digit = colored.iter().all(|part| part.digits == colored[0].digits);
    ensure(has_one_digit == (case.strategy == Strategy::SimpleColoring), "it is the other kind of colouring")?;
    ensure(colored.iter().all(|part| is_node(part) && matches!(part.role, Role::On | Role::Off)), "a node is odd")?;
    ensure(case.links.len() + 1 == colored.len(), "a cell is not linked")?;
    for (&(from, to, strong), next) in case.links.iter().zip(1..) {
        ensure(strong && from < to && to == next, "the links do not form a tree")?;
        let mut pair = [colored[from].notes(), colored[to].notes()].concat();
        pair.sort();
        ensure(case.constraint(&colored[to]) == pair, "a strong link has a third way out")?;
        ensure(colored[from].role != colored[to].role, "linked cells have one colour")?;
    }
    let color = |role| colored.iter().filter(|part| part.role == role).flat_map(Statement::notes).collect::<Vec<_>>();
    let (on, off) = (color(Role::On), color(Role::Off));
    ensure(case.placements.is_empty(), "it places a digit without proof")?;
    if case.variant == 2 {
        let emptied = &case.parts[colored.len()];
        let is_ruled_out = |&note: &Note| on.iter().any(|&own| case.shape.clash(own, note));
        ensure(
            emptied.notes() == case.constraint(emptied) && emptied.notes().iter().all(is_ruled_out),
            "a note is left",
        )?;
        return ensure(case.removals.iter().all(|note| on.contains(note)), "a removal has another colour");
    }
    if case.variant == 1 {
        let pair = case.parts[colored.len()].notes();
        ensure(
            pair.len() == 2 && pair.iter().all(|note| on.contains(note)) && case.shape.clash(pair[0], pair[1]),
            "no clash",
        )?;
        return ensure(case.removals.iter().all(|note| on.contains(note)), "a removal has another colour");
    }
    let sees_both = |&note: &Note| [&on, &off].iter().all(|color| color.iter().any(|&own| case.shape.clash(own, note)));
    ensure(case.removals.iter().all(sees_both), "a removal does not see both colours")
}
