//! The example does what it says.

#[test]
fn the_putt_is_holed() {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_putt")).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && text.starts_with("holed after"), "{text}");
}
