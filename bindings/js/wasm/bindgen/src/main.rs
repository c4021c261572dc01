//! Writes a WebAssembly module's JavaScript glue and its types: `golfphys-bindgen MODULE FOLDER NAME`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        bail!("usage: golfphys-bindgen MODULE FOLDER NAME");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).remove_name_section(true);
    bindgen.web(true)?.typescript(true).generate(folder)
}
