//! The text of `include/golfphys.h`.

use std::error::Error;

use cbindgen::{Bindings, Config};

const VERSION: &str = concat!(
    "\n// This header's version. See gp_check_version.",
    "\n#define GP_VERSION_MAJOR ",
    env!("CARGO_PKG_VERSION_MAJOR"),
    "\n#define GP_VERSION_MINOR ",
    env!("CARGO_PKG_VERSION_MINOR"),
    "\n#define GP_VERSION_PATCH ",
    env!("CARGO_PKG_VERSION_PATCH"),
    "\n#define GP_VERSION (GP_VERSION_MAJOR * 1000000 + GP_VERSION_MINOR * 1000 + GP_VERSION_PATCH)",
);

pub fn config() -> Result<Config, Box<dyn Error>> {
    let mut config = Config::from_file("bindings/describe/cbindgen.toml")?;
    config.header = Some(include_str!("../preamble.h").trim_end().to_owned());
    config.after_includes = Some(VERSION.to_owned());
    Ok(config)
}

pub fn text(parsed: &Bindings) -> Result<String, Box<dyn Error>> {
    let mut header = Vec::new();
    parsed.write(&mut header);
    Ok(tidy(&String::from_utf8(header)?))
}

/// Drops the `struct` before each use of a typedef's name, and puts each constant on one line.
fn tidy(header: &str) -> String {
    let header = header.replace("struct gp_", "gp_").replace("typedef gp_", "typedef struct gp_");
    let mut tidied = String::new();
    let mut last_family = String::new();
    for block in header.split("\n\n") {
        let constant = block.strip_prefix("// ").and_then(|rest| rest.split_once("\n#define GP_"));
        match constant.filter(|(_, definition)| !definition.contains('\n')) {
            Some((comment, definition)) => {
                let definition = typed(definition);
                let family = definition.split(['_', ' ']).next().unwrap_or_default();
                let gap = if family == last_family { "" } else { "\n" };
                tidied += &format!("{gap}#define GP_{definition:<36} // {comment}\n");
                last_family = family.to_owned();
            }
            None => tidied += &format!("\n{}\n", block.trim_end()),
        }
    }
    tidied.trim_start().to_owned()
}

/// cbindgen prints bare numbers, which makes `u32::MAX` a `long` and leaves a minus sign loose.
fn typed(definition: &str) -> String {
    match definition.split_once(' ') {
        Some((name, value)) if value.starts_with('-') => format!("{name} ({value})"),
        Some((name, value)) if value.parse() == Ok(u32::MAX) => format!("{name} {value}u"),
        _ => definition.to_owned(),
    }
}
