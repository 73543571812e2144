//! Writes the lists that TypeScript shares with Rust, and checks that the committed ones are fresh.
//! `npm run generate` rewrites them.

use std::fmt::Debug;
use std::mem::offset_of;
use std::path::Path;
use std::{env, fs};

use sudokuru_bridge::Exchange;
use sudokuru_calls::packing::{DIGITS_SHIFT, MISSING_NOTE, WRONG_VALUE};
use sudokuru_core::ErrorCode;
use sudokuru_core::clues::ClueKind;
use sudokuru_core::deal::Symmetry;
use sudokuru_core::formats;
use sudokuru_core::grid::{Flag, Rules};
use sudokuru_core::rating::Level;
use sudokuru_core::strategies::{Family, Role, Strategy};

#[test]
fn the_exchange_layout_is_fresh() {
    let numbers = [
        ("VALUES", offset_of!(Exchange, values)),
        ("SECOND", offset_of!(Exchange, second)),
        ("NOTES", offset_of!(Exchange, notes)),
        ("REST", offset_of!(Exchange, rest)),
        ("SCRATCH", offset_of!(Exchange, scratch)),
        ("MAX_WORK", offset_of!(Exchange, max_work)),
        ("RULES", offset_of!(Exchange, rules)),
        ("EXCHANGE_BYTES", size_of::<Exchange>()),
        ("DIGITS_SHIFT", DIGITS_SHIFT as usize),
        ("WRONG_VALUE", WRONG_VALUE as usize),
        ("MISSING_NOTE", MISSING_NOTE as usize),
        ("LOWEST_SIZE", *Rules::SIZES.start()),
        ("HIGHEST_SIZE", *Rules::SIZES.end()),
    ];
    keep_fresh("exchange.ts", &numbers.map(|(name, value)| format!("export const {name} = {value};\n")));
}

#[test]
fn the_lists_are_fresh() {
    keep_fresh(
        "lists.ts",
        &[
            list("ENGINE_ERROR_CODES", ErrorCode::ALL.iter().map(screaming_case)),
            list("LEVEL_IDS", Level::ALL.iter().map(|level| level.id())),
            list("SYMMETRY_IDS", Symmetry::ALL.iter().map(camel_case)),
            list("ROLES", Role::ALL.iter().map(|role| role.id())),
            list("FAMILY_IDS", Family::ALL.iter().map(|family| family.id())),
            list("GRID_ROLES", formats::Role::ALL.iter().map(camel_case)),
        ],
    );
}

#[test]
fn the_rules_are_fresh() {
    let facts = ClueKind::ALL.iter().map(|kind| {
        let (id, shape, markable) = (kind.id(), camel_case(&kind.shape()), kind.is_markable());
        let number = kind.number().map_or("undefined".to_owned(), |number| format!("{:?}", number.id()));
        format!("{id}: {{ shape: {shape:?}, number: {number}, markable: {markable}, differs: {} }}", kind.differs())
    });
    let limits = [("MOST_CLUES", Rules::MOST_CLUES), ("MOST_CLUE_CELLS", Rules::MOST_CLUE_CELLS)];
    keep_fresh(
        "rules.ts",
        &[
            limits.map(|(name, value)| format!("export const {name} = {value};\n")).concat(),
            list("RULE_FLAGS", Flag::ALL.iter().map(|flag| flag.id())),
            list("CLUE_TYPES", ClueKind::ALL.iter().map(|kind| kind.id())),
            list("MARK_TYPES", ClueKind::ALL.iter().filter(|kind| kind.is_markable()).map(|kind| kind.id())),
            record("CLUE_FACTS", facts),
        ],
    );
}

#[test]
fn the_strategies_are_fresh() {
    let facts = Strategy::EVERY.iter().map(|strategy| {
        let [min, max] =
            [*strategy.ratings().start(), *strategy.ratings().end()].map(|tenths| f64::from(tenths) / 10.0);
        format!("{}: {{ family: {:?}, rating: {{ min: {min}, max: {max} }} }}", strategy.id(), strategy.family().id())
    });
    let forms = Strategy::EVERY.iter().filter(|strategy| strategy.forms().len() > 1).map(|strategy| {
        let names: Vec<_> = strategy.forms().iter().map(|form| format!("{}: {:?}", form.variant, form.id)).collect();
        format!("{}: {{ {} }}", strategy.id(), names.join(", "))
    });
    keep_fresh(
        "strategies.ts",
        &[
            list("STRATEGY_IDS", Strategy::ALL.iter().map(|strategy| strategy.id())),
            list("EVERY_STRATEGY_ID", Strategy::EVERY.iter().map(|strategy| strategy.id())),
            record("STRATEGY_FACTS", facts),
            record("FORMS", forms),
        ],
    );
}

fn record(name: &str, entries: impl Iterator<Item = String>) -> String {
    let lines: String = entries.map(|entry| format!("  {entry},\n")).collect();
    format!("\nexport const {name} = {{\n{lines}}} as const;\n")
}

/// A member crosses the boundary as its place in the list.
fn list(name: &str, members: impl Iterator<Item = impl Debug>) -> String {
    let lines: String = members.map(|member| format!("  {member:?},\n")).collect();
    format!("\nexport const {name} = [\n{lines}] as const;\n")
}

fn camel_case(member: &impl Debug) -> String {
    let name = format!("{member:?}");
    name[..1].to_lowercase() + &name[1..]
}

fn screaming_case(member: &impl Debug) -> String {
    let spell = |letter: char| letter.is_uppercase().then_some('_').into_iter().chain(letter.to_uppercase());
    camel_case(member).chars().flat_map(spell).collect()
}

fn keep_fresh(file: &str, pieces: &[String]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../pkg-template/src/generated").join(file);
    let text = format!("// Written from Rust by `npm run generate`. Don't edit it.\n{}", pieces.concat());
    if env::var_os("REWRITE_GENERATED").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap() == text, "{file} is stale: run `npm run generate`");
}
