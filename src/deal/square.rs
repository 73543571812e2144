//! The geometry of a square of cells, which are indices in reading order.

/// The cells that share a side with `cell`.
pub(crate) fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> + Clone {
    let (row, column) = (cell / size, cell % size);
    let sides = [
        (row > 0).then(|| cell - size),
        (column > 0).then(|| cell - 1),
        (column + 1 < size).then_some(cell + 1),
        (row + 1 < size).then_some(cell + size),
    ];
    sides.into_iter().flatten()
}
