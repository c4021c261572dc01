//! The source keeps to the design in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use golfphys::{Batch, Course, Error, Mesh, Prediction, Shape, World};

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Each file's top module and its code, without comments and tests.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let source = |path: PathBuf| {
        let top = path.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let text = read(&path);
        let code = text.lines().take_while(|line| *line != "mod tests {");
        let code = Vec::from_iter(code.map(|line| line.split("//").next().unwrap())).join("\n");
        (top.trim_end_matches(".rs").to_owned(), code)
    };
    let is_code = |path: &PathBuf| !path.ends_with("tests.rs") && !path.ends_with("lib.rs");
    files_in(&root).into_iter().filter(is_code).map(source).collect()
}

/// The names in what follows each `start`: one name, or all of a list in braces.
fn names_after<'a>(code: &'a str, start: &str) -> BTreeSet<&'a str> {
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let names = |rest: &'a str| {
        let end = if rest.starts_with('{') { rest.find(';') } else { rest.find(is_gap) };
        rest[..end.unwrap()].split(is_gap).filter(|name| !name.is_empty())
    };
    code.split(start).skip(1).flat_map(names).collect()
}

/// Each module's row in the table of layers.
fn layers() -> BTreeMap<String, usize> {
    let page = read("../docs/architecture.md");
    let (_, section) = page.split_once("## Layers").unwrap();
    let rows = section.split("\n## ").next().unwrap().lines().filter(|it| it.starts_with("| `"));
    let cells = rows.map(|row| row.split('|').nth(1).unwrap()).zip(0..);
    let modules = cells.flat_map(|(cell, row)| {
        cell.split('`').skip(1).step_by(2).map(move |module| (module.to_owned(), row))
    });
    modules.collect()
}

#[test]
fn the_table_of_layers_has_every_module() {
    let modules = BTreeSet::from_iter(sources().into_iter().map(|(module, _)| module));
    assert_eq!(modules, layers().into_keys().collect());
}

#[test]
fn no_module_uses_a_layer_below_its_own() {
    let (layers, root) = (layers(), read("src/lib.rs"));
    // A name may also come by way of the crate's root.
    let mut homes = BTreeMap::new();
    for (module, row) in &layers {
        let exported = names_after(&root, &format!("pub use {module}::"));
        homes.extend(exported.into_iter().chain([&**module]).map(|name| (name, (module, row))));
    }
    let mut breaches = BTreeSet::new();
    for (module, code) in sources() {
        let used = names_after(&code, "crate::").into_iter().filter_map(|name| homes.get(name));
        let below = used.filter(|(_, row)| layers.get(&module).is_some_and(|own| *row > own));
        breaches.extend(below.map(|(other, _)| format!("{module} uses {other}")));
    }
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn detection_calls_nothing_of_response() {
    for (_, code) in sources().iter().filter(|(module, _)| module == "collision") {
        let plain_values = BTreeSet::from(["Twist"]);
        let used = names_after(code, "response::");
        assert!(used.is_subset(&plain_values), "{used:?}");
    }
}

#[test]
fn only_the_importers_open_files_and_one_file_speaks_to_parry() {
    let holding = |word| {
        let files = sources().into_iter().filter(move |(_, code)| code.contains(word));
        Vec::from_iter(files.map(|(module, _)| module))
    };
    assert_eq!(BTreeSet::from_iter(holding("fs::")), ["import".to_owned()].into());
    assert!(holding("parry3d").len() <= 1, "{:?}", holding("parry3d"));
}

#[test]
fn nothing_public_is_hidden() {
    let hiding = sources().into_iter().filter(|(_, code)| code.contains("doc(hidden)"));
    assert_eq!(Vec::from_iter(hiding.map(|(module, _)| module)), [""; 0]);
}

/// Cargo joins features, so one turned on here would change a game's own copy of the crate.
#[test]
fn no_feature_changes_the_arithmetic_of_nalgebra_or_parry() {
    let manifest = read("Cargo.toml");
    for feature in ["libm-force", "enhanced-determinism", "simd-stable", "simd-nightly"] {
        assert!(!manifest.contains(feature), "{feature}");
    }
}

/// It is enough that this compiles.
const _: () = {
    const fn crosses_threads<T: Send + Sync>() {}
    crosses_threads::<(Batch, Course, Error, Mesh, Prediction, Shape, World)>();
};

/// Likewise, as `cargo clippy --all-features` does.
#[cfg(feature = "mint")]
const _: () = {
    const fn converts<T: Into<U>, U>() {}
    converts::<mint::Vector3<f64>, golfphys::Vec3>();
    converts::<golfphys::Vec3, mint::Vector3<f64>>();
    converts::<golfphys::Quat, mint::Quaternion<f64>>();
};
