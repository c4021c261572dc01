//! Prints the pinned scenes' hashes. After a change of the physics on purpose:
//!
//! `cargo run -p golfphys-ffi --example pinned > golfphys-ffi/tests/pinned/hashes.txt`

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
