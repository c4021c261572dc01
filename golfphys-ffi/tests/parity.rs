//! Each public call is in every language, or `docs/languages.md` says why it is not.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use syn::{ImplItem, Item, Type, Visibility};

/// The types whose methods every language has, with their prefixes in C.
const OWNERS: [(&str, &str); 3] =
    [("World", "gp_world"), ("Batch", "gp_batch"), ("AimSearch", "gp_aim_search")];

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The text of each file with this extension, at or below `path`.
fn sources(path: &Path, extension: &str) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| sources(&entry.unwrap().path(), extension)).collect();
    }
    let is_wanted = path.extension().is_some_and(|it| it == extension);
    Vec::from_iter(is_wanted.then(|| fs::read_to_string(path).unwrap()))
}

fn text(path: &str, extension: &str) -> String {
    sources(&in_repository(path), extension).concat()
}

fn rust_items(folder: &str) -> impl Iterator<Item = Item> {
    let files = sources(&in_repository(folder), "rs");
    files.into_iter().flat_map(|file| syn::parse_file(&file).unwrap().items)
}

fn c_functions() -> BTreeSet<String> {
    let exported = |item| match item {
        Item::Fn(function) if function.sig.abi.is_some() => Some(function.sig.ident.to_string()),
        _ => None,
    };
    rust_items("golfphys-ffi/src").filter_map(exported).collect()
}

fn public_methods(owner: &str) -> Vec<String> {
    let mut names = Vec::new();
    for item in rust_items("golfphys/src") {
        let Item::Impl(block) = item else { continue };
        if !matches!(&*block.self_ty, Type::Path(it) if it.path.is_ident(owner)) {
            continue;
        }
        for member in block.items {
            if let ImplItem::Fn(method) = member
                && matches!(method.vis, Visibility::Public(_))
            {
                names.push(method.sig.ident.to_string());
            }
        }
    }
    names
}

/// A cell of the row for `call` in the section with this heading, or "".
fn cell(heading: &str, call: &str, column: usize) -> String {
    let (page, start) = (text("docs/languages.md", "md"), format!("| `{call}` |"));
    let section = page.split("\n## ").find(|it| it.lines().next() == Some(heading)).unwrap();
    let row = section.lines().find_map(|line| line.strip_prefix(&start));
    row.and_then(|row| row.split('|').nth(column)).unwrap_or_default().trim().to_owned()
}

fn exception(call: &str, column: usize) -> String {
    cell("Exceptions", call, column)
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap().to_owned();
    words.fold(first, |all, word| all + &word[..1].to_uppercase() + &word[1..])
}

#[test]
fn each_call_of_rust_is_in_c_and_javascript() {
    let (c, javascript) = (c_functions(), text("bindings/js/src", "ts"));
    let declared = javascript.lines().filter_map(|line| line.strip_prefix("  "));
    let declared = declared.map(|it| it.trim_start_matches("static ").trim_start_matches("get "));
    let javascript =
        BTreeSet::from_iter(declared.filter_map(|it| Some(it.split_once(['(', '<'])?.0)));
    let mut lacking = Vec::new();
    for (owner, prefix) in OWNERS {
        let methods = public_methods(owner);
        assert!(methods.len() > 2, "the methods of {owner} were not found");
        for name in methods {
            let call = format!("{owner}::{name}");
            let in_c = vec![format!("{prefix}_{name}"), format!("{prefix}_get_{name}")];
            let languages = [("C", in_c), ("JavaScript", vec![camel_case(&name)])];
            let exists = |name: &str| c.contains(name) || javascript.contains(name);
            for (column, (language, by_rule)) in languages.into_iter().enumerate() {
                let is_covered = match exception(&call, column).as_str() {
                    "" => by_rule.iter().any(|name| exists(name)),
                    other if other.starts_with('`') => exists(other.trim_matches('`')),
                    _reason => true,
                };
                if !is_covered {
                    lacking.push(format!("{call} in {language}"));
                }
            }
        }
    }
    assert!(lacking.is_empty(), "bind these, or add a row to docs/languages.md: {lacking:#?}");
}

#[test]
fn each_c_function_is_called_by_cpp_csharp_and_godot() {
    let cpp = text("include/golfphys.hpp", "hpp");
    let (csharp, godot) =
        (text("bindings/csharp/GolfPhys", "cs"), text("bindings/godot/addons", "gd"));
    let cpp = BTreeSet::from_iter(cpp.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let handles = [
        "aim_search",
        "batch",
        "course",
        "fit",
        "map_solver",
        "mesh",
        "player",
        "prediction",
        "scene",
        "stroke_map",
        "world",
    ];
    let functions = c_functions();
    assert!(functions.len() > 100);
    for function in &functions {
        let name = function.trim_start_matches("gp_");
        // C++ calls the functions on plain structs as they are.
        let is_method = handles.iter().any(|it| name.starts_with(it)) && !name.ends_with("_init");
        assert!(!is_method || cpp.contains(function.as_str()), "C++ lacks {function}");
        if exception(function, 0).is_empty() {
            assert!(csharp.contains(&format!("Native.{function}(")), "C# lacks {function}");
            // Godot frees a handle with its last reference.
            let in_godot =
                godot.contains(&format!("invoke(\"{name}\"")) || name.ends_with("_destroy");
            assert!(in_godot, "Godot lacks {function}");
        }
    }
}

/// `scripts/check-python` holds the stubs to what the module has.
#[test]
fn each_call_of_rust_is_in_python() {
    let stubs = text("bindings/python/python/golfphys/_native.pyi", "pyi");
    let mut lacking = Vec::new();
    for owner in ["World", "Batch", "AimSearch", "MapSolver"] {
        let class =
            stubs.split("\nclass ").find(|it| it.starts_with(&format!("{owner}:"))).unwrap();
        for name in public_methods(owner) {
            let call = format!("{owner}::{name}");
            let is_covered = match cell("Exceptions in Python", &call, 0).as_str() {
                "" => class.contains(&format!("def {name}(")),
                other if other.starts_with('`') => {
                    class.contains(&format!("def {}(", other.trim_matches('`')))
                }
                _reason => true,
            };
            lacking.extend((!is_covered).then_some(call));
        }
    }
    assert!(lacking.is_empty(), "bind these, or add a row to docs/languages.md: {lacking:#?}");
}
