//! Makes a compiled module ready for JavaScript: `golfphys-bindgen MODULE FOLDER NAME [SPLIT_FOLDER]`.
//!
//! It writes the module, its glue and its types to `FOLDER`. With `SPLIT_FOLDER`, the functions that
//! are marked `#[deferred]` first go into modules of their own there. That needs the relocations which
//! the linker's `--emit-relocs` keeps.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use walrus::ModuleConfig;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (module, folder, name) = match &arguments[..] {
        [module, folder, name] => (module.into(), folder, name),
        [module, folder, name, parts] => (split(module, parts.as_ref())?, folder, name),
        _ => bail!("usage: golfphys-bindgen MODULE FOLDER NAME [SPLIT_FOLDER]"),
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).remove_name_section(true).keep_lld_exports(true);
    bindgen.web(true)?.typescript(true).generate(folder)
}

/// Gives the path of the main module.
fn split(module: &str, folder: &Path) -> Result<PathBuf> {
    let (bytes, main) = (fs::read(module)?, folder.join("main.wasm"));
    let mut options = Options::new(&bytes);
    (options.output_dir, options.main_out_path) = (folder, &main);
    for part in transform(options).map_err(|error| anyhow!("{error:?}"))?.split_modules {
        // This drops the names and the padding of relocations, as wasm-bindgen does for the main one.
        ModuleConfig::new().generate_name_section(false).parse_file(&part)?.emit_wasm_file(part)?;
    }
    Ok(main)
}
