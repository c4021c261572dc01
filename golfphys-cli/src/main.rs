//! The `golfphys` command.

fn main() -> std::process::ExitCode {
    golfphys_cli::main()
}
