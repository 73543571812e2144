//! The steps of the argument for uniformity, each checked against plain enumeration.

use super::*;

fn pack(sets: [u32; 3]) -> Lines {
    sets[0] | sets[1] << 10 | sets[2] << 20
}

/// All 1,680 ways to deal nine digits to three lines.
fn all_lines() -> Vec<Lines> {
    let threes = || (0..512u32).filter(|set| set.count_ones() == 3);
    threes().flat_map(|a| threes().filter(move |b| a & b == 0).map(move |b| pack([a, b, 511 ^ a ^ b]))).collect()
}

/// The 216 of `all` that have one digit in common with each of `lines`.
fn all_across(all: &[Lines], lines: Lines) -> Vec<Lines> {
    let crosses = |other: &Lines| (0..9).all(|n| (line(lines, n / 3) & line(*other, n % 3)).count_ones() == 1);
    all.iter().copied().filter(crosses).collect()
}

/// Whether the first of `lines` meets the three lines `across` in ascending order.
fn ascends(lines: Lines, across: Lines) -> bool {
    [0, 1, 2].map(|index| line(lines, 0) & line(across, index)).is_sorted()
}

fn sorted(items: impl Iterator<Item = Lines>) -> Vec<Lines> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items
}

#[test]
fn splits_and_crossings_give_every_possibility_once() {
    let all = all_lines();
    for &lines in &all {
        let apart = all.iter().copied().filter(|next| next & lines == 0);
        assert_eq!(sorted((0..SPLITS).map(|choice| split(lines, choice))), sorted(apart));
        let across = all_across(&all, lines).into_iter().filter(|&across| ascends(lines, across));
        assert_eq!(sorted((0..CROSSINGS).map(|choice| cross(lines, choice))), sorted(across));
    }
}

#[test]
fn proposals_give_every_band_once() {
    let all = all_lines();
    let mut random = Random::from_seed("columns");
    let mut any = || all[random.below(1680) as usize];
    // Every second box, with a third that is the same as it and one that is random.
    for &second in &all {
        let first = any();
        for columns in [[first, second, second], [first, second, any()]] {
            let [lefts, middles, rights] = columns.map(|columns| all_across(&all, columns));
            let mut expected = Vec::new();
            for &left in lefts.iter().filter(|&&left| ascends(first, left)) {
                for &middle in middles.iter().filter(|&middle| left & middle == 0) {
                    let fitting = rights.iter().filter(|&right| right & (left | middle) == 0);
                    expected.extend(fitting.map(|&right| [left, middle, right]));
                }
            }
            let mut proposed: Vec<_> = (0..PROPOSALS).filter_map(|n| Some(propose_rows(columns, n)?.rows)).collect();
            proposed.sort();
            expected.sort();
            assert_eq!(proposed, expected);
        }
    }
}

/// Felgenhauer and Jarvis counted the grids. If each comes from one list of choices, the share of tries that succeed
/// must reproduce their number.
#[test]
fn the_success_rate_counts_all_grids() {
    const TRIES: u32 = 10_000_000;
    let mut random = Random::from_seed("count");
    let successes = (0..TRIES).filter(|_| try_bands(&mut random).is_some()).count() as f64;
    let lists = [SPLITS.pow(4), CROSSINGS.pow(2), PROPOSALS.pow(2), 362_880, 6u32.pow(4)].map(f64::from);
    let expected = f64::from(TRIES) * 6_670_903_752_021_072_936_960.0 / lists.iter().product::<f64>();
    println!("{:.4} times the known number of grids", successes / expected);
    assert!((successes - expected).abs() < 4.0 * expected.sqrt(), "{successes} successes, expected {expected}");
}
