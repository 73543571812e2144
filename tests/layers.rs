//! The crate's modules depend on each other one way.

use std::fs;
use std::path::Path;

/// Each may name only those before it.
const LAYERS: &str =
    "error random bits clues grid search formats compat deal strategies tutor play planner rating generate";

fn check(path: &Path, layer: &str) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| check(&entry.unwrap().path(), layer));
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]").next().unwrap().lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: String = code.collect();
    for later in LAYERS.split(' ').skip_while(|&name| name != layer).skip(1) {
        assert!(path.ends_with("tests.rs") || !code.contains(&format!("crate::{later}::")), "{path:?} uses {later}");
    }
}

#[test]
fn no_module_uses_a_later_one() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let layer = path.file_stem().unwrap().to_str().unwrap();
        assert!(layer == "lib" || LAYERS.split(' ').any(|name| name == layer), "{layer} has no place in LAYERS");
        check(&path, layer);
    }
}
