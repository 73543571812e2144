//! The simd128 lanes against their scalar twin. On other grids they are all that differs between the two builds.
#![cfg(target_feature = "simd128")]

#[path = "../../../src/grid/lanes/scalar.rs"]
mod scalar;
#[path = "../../../src/grid/lanes/vector.rs"]
mod vector;

use sudokuru_core::Random;
use wasm_bindgen_test::wasm_bindgen_test;

/// What every operation of one twin makes of two lists of lanes.
macro_rules! results {
    ($twin:ident, $inputs:expr) => {{
        use $twin::{Lanes, Stored};
        let [a, b] = $inputs.map(|lanes| {
            let mut stored = Lanes::splat(0x1234).store();
            (0..8).for_each(|lane| stored.set(lane, lanes[lane]));
            stored.load()
        });
        let mut vectors = vec![a & b, a | b, a ^ b, !a, a.without_lowest(), a.where_zero(), Stored::default().load()];
        vectors.extend([a.max(b), (a & Lanes::splat(0x7fff)).plus(b & Lanes::splat(0x7fff))]);
        for (by, mask) in [(1, 0x5555), (2, 0x3333), (4, 0x0f0f), (8, 0x00ff)] {
            vectors.extend([a.shifted_down(by, mask), (a & Lanes::splat(mask)).shifted_up(by)]);
        }
        let read = |vector: Lanes| [0, 1, 2, 3, 4, 5, 6, 7].map(|lane| vector.store().get(lane));
        vectors.push(Lanes::of_words(a.words().map(|word| word.rotate_left(3))));
        let described =
            |own: Lanes| (read(own), own.words(), own.zero_lanes_with(b), own.any(), own.union(), own.count());
        vectors.into_iter().map(described).collect::<Vec<_>>()
    }};
}

#[wasm_bindgen_test]
fn every_operation_agrees() {
    let mut random = Random::from_seed("lanes");
    for round in 0..20_000 {
        let mut lane = || (0..=round % 6).fold(u16::MAX, |bits, _| bits & random.next_u32() as u16);
        let inputs = [[(); 8]; 2].map(|lanes| lanes.map(|()| lane()));
        assert_eq!(results!(scalar, inputs), results!(vector, inputs), "{inputs:?}");
    }
}
