//! The `garns` command. Its code is in a library, which Cargo can build while it still builds the
//! crates below it. A program has to wait for them all.

fn main() -> std::process::ExitCode {
    garns_cli::run()
}
