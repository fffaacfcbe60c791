//! The `garns` command. Its code is in a library, because Cargo can start on a library before its
//! dependencies are fully built, while a binary has to wait for them.

fn main() -> std::process::ExitCode {
    garns_cli::run()
}
