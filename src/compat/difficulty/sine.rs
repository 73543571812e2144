//! The sine and cosine of whole numbers. The standard library's would add 4 kB for angles that never come up.

/// Pi over two in three parts. The first two are so short that their products with a quadrant count are exact.
const HALF_PI: [f64; 3] =
    [26_353_589.0 / (1_u64 << 24) as f64, 8_947_107.0 / (1_u64 << 49) as f64, 6.123233995736766e-17];

/// `(sin, cos)` of `angle` radians, to about the last bit for angles below 2^27.
pub(super) fn sin_cos(angle: u32) -> (f64, f64) {
    let angle = f64::from(angle);
    let quadrant = (angle * std::f64::consts::FRAC_2_PI + 0.5).floor();
    let rest = HALF_PI.iter().fold(angle, |rest, part| rest - quadrant * part);
    let square = rest * rest;
    let (mut sin, mut cos) = (1.0, 1.0);
    for [sin_factor, cos_factor] in &TAYLOR {
        sin = 1.0 - sin * (square * sin_factor);
        cos = 1.0 - cos * (square * cos_factor);
    }
    sin *= rest;
    match quadrant as u32 & 3 {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

/// The ratios between successive terms of the two series, last term first.
const TAYLOR: [[f64; 2]; 8] = {
    let mut ratios = [[0.0; 2]; 8];
    let mut index = 0;
    while index < 8 {
        let power = (16 - 2 * index) as f64;
        ratios[index] = [1.0 / (power * (power + 1.0)), 1.0 / (power * (power - 1.0))];
        index += 1;
    }
    ratios
};
