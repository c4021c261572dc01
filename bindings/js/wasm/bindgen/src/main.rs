//! Makes a compiled module ready for JavaScript: `golfphys-bindgen MODULE FOLDER NAME [SCRATCH]`.
//!
//! It writes the module, its glue and its types to `FOLDER`. Given a `SCRATCH` folder, it first
//! moves the functions that are marked `#[deferred]` into modules of their own. That needs the relocations
//! which the linker's `--emit-relocs` keeps.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use walrus::{FunctionKind, Module, ModuleConfig};
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

/// How the names of the standard library's functions that only panic begin.
const PANICS: &[&str] = &[
    "alloc::alloc::handle_alloc_error",
    "alloc::raw_vec::handle_error",
    "core::cell::panic_",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::panicking::",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (module, folder, name) = match &arguments[..] {
        [module, folder, name] => (module.into(), folder, name),
        [module, folder, name, scratch] => {
            (split(module, scratch.as_ref(), folder.as_ref())?, folder, name)
        }
        _ => bail!("usage: golfphys-bindgen MODULE FOLDER NAME [SCRATCH]"),
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).keep_lld_exports(true);
    let mut output = bindgen.web(true)?.typescript(true).generate_output()?;
    trap_at_panics(output.wasm_mut());
    output.emit(folder)
}

/// On this target a panic formats a message that nothing prints, and then traps. Trapping at once
/// lets the optimiser drop the arguments at each of the thousands of checks. The checks stay.
fn trap_at_panics(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|start| name.starts_with(start))
            && let FunctionKind::Local(code) = &mut function.kind
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Writes the parts to `folder/golfphys`, and their list to `folder/modules.js`. Gives the path of the
/// main module.
fn split(module: &str, scratch: &Path, folder: &Path) -> Result<PathBuf> {
    let (bytes, main) = (fs::read(module)?, scratch.join("main.wasm"));
    let mut options = Options::new(&bytes);
    (options.output_dir, options.main_out_path) = (scratch, &main);
    let split = transform(options).map_err(|error| anyhow!("{error:?}"))?;
    let parts = BTreeMap::from_iter(split.prefetch_map);
    // Code that several parts use, and the engine does not, is in a file that is named after them all.
    let file_of = |stem: &String| {
        let users = parts.iter().filter(|(_, stems)| stems.contains(stem));
        Vec::from_iter(users.map(|(part, _)| part.as_str())).join("-") + ".wasm"
    };
    fs::create_dir_all(folder.join("golfphys"))?;
    let mut files = vec!["golfphys.wasm".to_owned()];
    for stem in BTreeSet::from_iter(parts.values().flatten()) {
        // This drops the names and the padding of relocations.
        let path = scratch.join(stem).with_extension("wasm");
        let mut part = ModuleConfig::new().generate_name_section(false).parse_file(path)?;
        part.emit_wasm_file(folder.join("golfphys").join(file_of(stem)))?;
        files.push(file_of(stem));
    }
    // Each text is both a path from the script and an export of the package. Vite 7's dev server moves
    // the script away from the modules, and then finds them as exports.
    let url = |file| format!("{file:?}: () => new URL(\"golfphys/{file}\", import.meta.url),\n");
    let urls = String::from_iter(files.iter().map(url));
    let list = |(part, stems): (_, &Vec<_>)| (part, Vec::from_iter(stems.iter().map(file_of)));
    let lists = BTreeMap::from_iter(parts.iter().map(list));
    let script = format!("export const URLS = {{\n{urls}}};\nexport const PARTS = {lists:?};\n");
    let types = format!(
        "export const URLS: Record<{files:?}[number], () => URL>;\nexport const PARTS: {lists:?};\n"
    );
    fs::write(folder.join("modules.js"), script)?;
    fs::write(folder.join("modules.d.ts"), types)?;
    Ok(main)
}
