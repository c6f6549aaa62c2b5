//! The `qipan` program.

fn main() -> std::process::ExitCode {
    qipan::run()
}
