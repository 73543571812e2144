use sudokuru_core::clues::ClueKind;
use sudokuru_core::generate::Shape;
use sudokuru_core::grid::Flag;

/// The size, the box's height or 0, whether it is a jigsaw and a killer, and a bit for each flag. Then two bytes for
/// each kind of clue: whether to place it, and whether all are marked.
pub fn read_shape(bytes: &[u8]) -> Shape {
    let [size, box_height, jigsaw, killer, flags, ref kinds @ ..] = *bytes else {
        panic!("a shape has five bytes or more")
    };
    let chosen = |at: usize| ClueKind::ALL.iter().copied().filter(|&kind| kinds[2 * kind as usize + at] != 0).collect();
    Shape {
        size: size.into(),
        box_height: (box_height != 0).then_some(box_height.into()),
        jigsaw: jigsaw != 0,
        killer: killer != 0,
        flags: Flag::ALL.iter().copied().filter(|&flag| flags >> flag as u8 & 1 == 1).collect(),
        clues: chosen(0),
        all_marked: chosen(1),
    }
}
