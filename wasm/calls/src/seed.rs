use sudokuru_bridge::with_exchange;
use sudokuru_core::Random;

/// The generator for the seed that `packSeed` left in the exchange buffer: `length` UTF-16 code units, or a
/// negative length for a fresh seed.
pub fn random_from_seed(length: i32) -> Random {
    match usize::try_from(length) {
        Ok(length) => with_exchange(|exchange| from_bytes(&exchange.rest, length)),
        Err(_) => from_bytes(&fresh_seed(), usize::MAX),
    }
}

fn from_bytes(bytes: &[u8], length: usize) -> Random {
    Random::from_code_units(bytes.chunks_exact(2).take(length).map(|pair| u16::from_le_bytes([pair[0], pair[1]])))
}

fn fresh_seed() -> [u8; 16] {
    let mut seed = [0; 16];
    // Hermes has no `crypto`.
    if getrandom::fill(&mut seed).is_err() {
        seed.fill_with(|| (js_sys::Math::random() * 256.0) as u8);
    }
    seed
}
