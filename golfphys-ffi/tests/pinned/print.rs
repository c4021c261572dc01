//! Prints the pinned scenes' hashes. `scripts/regenerate --repin` stores them.

mod scenes;

fn main() -> golfphys::Result<()> {
    print!("{}", scenes::report()?);
    Ok(())
}

/// The same text for WebAssembly, which has nowhere to print.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn pinned_report() -> *const u8 {
    (scenes::report().unwrap_or_else(|error| error.to_string()) + "\0").leak().as_ptr()
}
