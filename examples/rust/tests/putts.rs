//! A slice of the aim solver's measurement.

#[test]
fn the_solver_holes_random_putts_on_breaking_greens() {
    let output =
        std::process::Command::new(env!("CARGO_BIN_EXE_putts")).arg("40").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && text.starts_with("40 of 40 putts holed"), "{text}");
}
