use super::moves::*;
use super::{bounds, pairs, runs, sums};

/// The move by which `notes` break a rule, as its form and parts, if a simple one shows that they do.
pub(super) fn why_broken<L: Layout>(
    board: &BoardOf<L>,
    rule: &Constraint<L>,
    notes: &[u16],
) -> Option<(MoveForm, Vec<PartOf<L>>)> {
    match rule.law {
        Law::Pair(_) => Some((MoveForm::Pair, pairs::why_broken(board, rule, notes)?)),
        Law::Run => {
            Some(runs::list(board, rule, notes)).filter(|runs| runs.any == 0).map(|runs| (MoveForm::Run, runs.parts))
        }
        Law::Sum(equation) => match bounds::why_broken(board, rule, equation, notes) {
            Some(parts) => Some((MoveForm::Bounds, parts)),
            None => Some((MoveForm::Sum, sums::why_broken(board, rule, equation, notes)?)),
        },
        _ => None,
    }
}
