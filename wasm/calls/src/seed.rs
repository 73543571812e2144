use sudokuru_bridge::with_exchange;
use sudokuru_core::Random;

/// 128 bits, as many as the generator's state has.
const FRESH_LENGTH: usize = 8;

/// The generator for the seed that `packSeed` left in the exchange buffer: `length` UTF-16 code units, or a
/// negative length for a fresh seed.
pub fn random_from_seed(length: i32) -> Random {
    with_exchange(|exchange| {
        let length = usize::try_from(length).unwrap_or_else(|_| {
            fill_at_random(&mut exchange.rest[..2 * FRESH_LENGTH]);
            FRESH_LENGTH
        });
        Random::from_code_units(exchange.rest.as_chunks().0.iter().take(length).map(|&pair| u16::from_le_bytes(pair)))
    })
}

fn fill_at_random(bytes: &mut [u8]) {
    // Hermes has no `crypto`.
    if getrandom::fill(bytes).is_err() {
        bytes.fill_with(|| (js_sys::Math::random() * 256.0) as u8);
    }
}
